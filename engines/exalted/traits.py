"""Commands on a character's own traits: pushing on, armour, pools of dice, motes and health."""

from typing import Any

from msgspec.structs import replace

from engines.core.command import Table, needed
from engines.core.dice import AMOUNT, Dice
from engines.core.fields import Field
from engines.core.kinds import either, number, one_of
from engines.core.model import Ask
from engines.core.refusal import Refusal
from engines.exalted import numbers as n
from engines.exalted import pools
from engines.exalted.condition import moved, settle
from engines.exalted.day import call_for_pool
from engines.exalted.model import WOUNDS, DayPlay, Exalt

POOL = "Roll"
# What can be spent, and the rating that each is regained up to.
RATINGS = {"willpower": "willpower", "channels": "conviction", "personal": "personal", "peripheral": "peripheral"}
COUNTER = Field("what", one_of("motes", *RATINGS))
MOTES = ("personal", "peripheral")  # in the order spent

commands = Table("Traits")


@commands("Spend Willpower: 1 less activity fatigue, and none felt for one action", by="actor", players=True)
def willpower(play: DayPlay, actor: Exalt) -> None:
    who = replace(_pushed(actor, int(play.rule("willpower_removes"))), pushing=True)
    play.log(who, "pushes on", f"Willpower {actor.willpower_left} → {who.willpower_left}, {moved(actor, who)}")
    settle(play, who)


@commands("Channel Conviction: its rating less activity fatigue, and none felt for a minute", by="actor", players=True)
def channel(play: DayPlay, actor: Exalt) -> None:
    who = _pushed(actor, actor.conviction)
    if not who.channels_left:
        raise Refusal(f"{who.name} has no channel of Conviction left. `regain channels` begins a story.", "no channels")
    who = replace(who, channels_left=who.channels_left - 1, channelled_until=play.state.clock + n.CHANNEL_SECONDS)
    left = (
        f"Willpower {actor.willpower_left} → {who.willpower_left}, channels {actor.channels_left} → {who.channels_left}"
    )
    play.log(who, "channels Conviction", f"{left}, {moved(actor, who)}")
    settle(play, who)


def _pushed(who: Exalt, removes: int) -> Exalt:
    _need_up(who)
    if not who.willpower_left:
        raise Refusal(f"{who.name} has no Willpower left. `regain 1 willpower` gives some back.", "no Willpower")
    return replace(who, willpower_left=who.willpower_left - 1, activity_fatigue=max(who.activity_fatigue - removes, 0))


def _need_up(who: Exalt) -> None:
    if not who.up:
        advice = "`heal` them" if who.incapacitated else "Let time pass, and they will wake"
        raise Refusal(f"{who.name} is unconscious. {advice}.", "unconscious")


@commands("Put armour on or take it off; alone, whichever changes it", Field("how", one_of("on", "off")), to="targets")
def armor(play: DayPlay, targets: list[Exalt], how: str = "") -> None:
    on = how == "on" if how else not any(who.armor_on for who in targets)
    for who in targets:
        play.log(who, "is in armour" if on else "is out of armour")
        settle(play, replace(who, armor_on=on))


@commands(
    "Roll a pool, less their fatigue and wounds, against a difficulty if one is given",
    needed("base", number(1, 99)),
    Field("difficulty", number(1, 99, "DIFFICULTY")),
    by="actor",
    players=True,
)
def pool(play: DayPlay, actor: Exalt, base: int, difficulty: int | None = None) -> None:
    _need_up(actor)
    call_for_pool(play, actor, POOL, base, difficulty)


def settle_pool(play: DayPlay, who: Exalt, ask: Ask, rolled: pools.Rolled) -> None:
    if ask.difficulty is None:
        play.log(who, "rolls", f"{ask.manner} {rolled}", kind="said")
    else:
        verdict = "succeeds" if rolled.successes >= ask.difficulty else "fails"
        play.log(who, verdict, f"{ask.manner} vs {ask.difficulty} {rolled}", kind="said")


@commands(
    "Spend motes (personal first), Willpower or a channel",
    needed("count", number(1, 999)),
    COUNTER,
    by="actor",
    players=True,
)
def spend(play: DayPlay, actor: Exalt, count: int, what: str = "motes") -> None:
    counters = MOTES if what == "motes" else (what,)
    if count > (has := sum(getattr(actor, f"{each}_left") for each in counters)):
        raise Refusal(f"{actor.name} has {has} {what} left. `regain` gives some back.", f"has {has}")
    _count(play, actor, f"spends {what}", counters, -count)


@commands(
    "Regain Willpower, channels or motes (all, unless a number is given)",
    Field("count", either(number(1, 999), one_of("all"))),
    replace(COUNTER, required=True),
    to="targets",
)
def regain(play: DayPlay, targets: list[Exalt], what: str, count: int | str = "all") -> None:
    for who in targets:
        _count(
            play,
            who,
            f"regains {what}",
            MOTES[::-1] if what == "motes" else (what,),
            9999 if count == "all" else int(count),
        )


def _count(play: DayPlay, who: Exalt, text: str, counters: tuple[str, ...], change: int) -> None:
    """Spreads a change over the counters in turn, each between 0 and its rating."""
    values: dict[str, Any] = {}
    steps = []
    for each in counters:
        was, rating = getattr(who, f"{each}_left"), getattr(who, RATINGS[each])
        now = values[f"{each}_left"] = min(max(was + change, 0), max(rating, was))
        change -= now - was
        steps.append(f"{each} {was} → {now} of {rating}")
    play.log(play.put(who, **values), text, ", ".join(steps))


@commands("Fill health levels (lethal by default)", AMOUNT, Field("kind", one_of(*WOUNDS)), to="targets")
def damage(play: DayPlay, targets: list[Exalt], amount: int | Dice, kind: str = "lethal") -> None:
    levels = play.amount(amount)
    for who in targets:
        values: dict[str, Any] = {kind: getattr(who, kind) + levels}
        hurt = replace(who, **values)
        # Bashing that does not fit turns bashing to lethal.
        turned = max(hurt.wounds - len(who.health) - 1, 0) if kind == "bashing" else 0
        hurt = trimmed(hurt)
        turned = min(turned, hurt.bashing)
        hurt = replace(hurt, bashing=hurt.bashing - turned, lethal=hurt.lethal + turned)
        turning = f", {turned} bashing now lethal" if turned else ""
        play.log(who, "is hurt", f"{levels} {kind}{turning}, {_track(who, hurt)}", kind="harm")
        settle(play, hurt)


@commands("Clear health levels, the mildest first", AMOUNT, to="targets")
def heal(play: DayPlay, targets: list[Exalt], amount: int | Dice) -> None:
    levels = play.amount(amount)
    for who in targets:
        healed = _less(who, levels)
        play.log(who, "is healed", _track(who, healed), "good")
        settle(play, healed)


def trimmed(who: Exalt) -> Exalt:
    """The worst wounds fill the track first, and those that do not fit are dropped."""
    return _less(who, max(who.wounds - len(who.health) - 1, 0))


def _less(who: Exalt, levels: int) -> Exalt:
    values: dict[str, Any] = {}
    for kind in WOUNDS:
        cleared = min(levels, getattr(who, kind))
        values[kind], levels = getattr(who, kind) - cleared, levels - cleared
    return replace(who, **values)


def _track(was: Exalt, now: Exalt) -> str:
    return f"levels {was.wounds} → {now.wounds} of {len(now.health) + 1}, wound penalty {now.wound_penalty}"
