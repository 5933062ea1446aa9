"""2d10: checks, attacks and Pace. Also a turn's two actions, and charges."""

from msgspec.structs import replace

from engines.core.asks import call_for
from engines.core.command import Table
from engines.core.dice import show_faces
from engines.core.fields import Field
from engines.core.fight import need_turn
from engines.core.kinds import NAME, number, one_of
from engines.core.model import Ask
from engines.core.refusal import Refusal
from engines.core.wording import signed
from engines.obscured import numbers as n
from engines.obscured.harm import living
from engines.obscured.model import ATTRIBUTE, Hunter, HuntPlay
from engines.obscured.rounds import PACE

ATTACK = "Attack"
CRIT = n.DICE * n.SIDES
SLACK = 10  # in a total from the table, for bonuses that Winded does not know of
WITH = Field("attribute", ATTRIBUTE)
MANNER = Field("manner", one_of("edge", "setback"))
DICE_ALONE = replace(number(n.DICE, CRIT), wanted=f"the two dice alone, from {n.DICE} to {CRIT}, or =N for a total")

commands = Table("Checks and actions")


@commands(
    "Roll 2d10 and an effective modifier, against a threshold if one is given",
    replace(WITH, required=True),
    Field("threshold", number(0, 99, "THRESHOLD")),
    MANNER,
    by="actor",
    players=True,
)
def check(play: HuntPlay, actor: Hunter, attribute: str, threshold: int | None = None, manner: str = "") -> None:
    _need_alive(actor)
    call_for(play, Ask(actor.id, f"{attribute.title()} check", n.DICE, threshold, actor.modifier(attribute), manner))


@commands(
    "A check against each target's HT, with the core attribute unless another is named",
    WITH,
    MANNER,
    by="actor",
    to="anyone",
    players=True,
)
def attack(play: HuntPlay, actor: Hunter, targets: list[Hunter], attribute: str = "", manner: str = "") -> None:
    _need_alive(actor)
    if targets and not (targets := list(living(play, targets))):
        return
    if play.has_turn(actor):
        play.change_fight(acted=True)
    play.log(actor, "attacks", (attribute or actor.core).title(), at=tuple(targets))
    for threshold in [who.hit_threshold for who in targets] or (None,):
        call_for(play, Ask(actor.id, ATTACK, n.DICE, threshold, actor.modifier(attribute or actor.core), manner, True))


def settle(play: HuntPlay, who: Hunter, ask: Ask, typed: str) -> None:
    dice, shown = _dice(play, who, ask, typed)
    total, who = dice + ask.bonus, play.latest(who)
    working = f"{shown} {signed(ask.bonus)} = {total}"
    crit = ", a crit" if dice == CRIT else ""
    if ask.what == PACE:
        play.log(play.put(who, pace=total, pace_tie=who.modifier("awareness")), "rolls Pace", working, kind="routine")
    elif ask.difficulty is None:
        play.log(who, f"rolls{crit}", f"{ask.what} {working}", kind="said")
    elif ask.what == ATTACK:
        play.log(who, f"{'hits' if total >= ask.difficulty else 'misses'}{crit}", working, aside=f"HT {ask.difficulty}")
    else:
        verdict = "succeeds" if total >= ask.difficulty else "fails"
        play.log(who, f"{verdict}{crit}", f"{ask.what} {working} vs {ask.difficulty}", kind="said")


def _dice(play: HuntPlay, who: Hunter, ask: Ask, typed: str) -> tuple[int, str]:
    """What the two dice come to, and how to show them."""
    if typed:
        total = typed.startswith("=")
        dice = (
            number(ask.bonus - SLACK, CRIT + ask.bonus + SLACK).read(typed[1:], "A total") - ask.bonus
            if total
            else DICE_ALONE.read(typed, "result")
        )
        return dice, str(dice)
    faces = play.roll(n.DICE * (2 if ask.manner else 1), n.SIDES, who)
    pairs = sorted(filter(None, (faces[: n.DICE], faces[n.DICE :])), key=sum, reverse=ask.manner == "edge")
    dropped = f" ({ask.manner}, not {show_faces(pairs[1])})" if ask.manner else ""
    return sum(pairs[0]), show_faces(pairs[0]) + dropped


def question(ask: Ask) -> str:
    manner = f" with {ask.manner}" if ask.manner else ""
    return f"2d10{manner}. The dice alone ({signed(ask.bonus)} is added), or =total"


@commands("Take the turn's action", Field("name", NAME), by="actor", when="fight", players=True)
def action(play: HuntPlay, actor: Hunter, name: str = "") -> None:
    _use(play, actor, "acted", name, "action")


@commands("Take the turn's bonus action", Field("name", NAME), by="actor", when="fight", players=True)
def bonus(play: HuntPlay, actor: Hunter, name: str = "") -> None:
    _use(play, actor, "bonus_acted", name, "bonus action")


def _use(play: HuntPlay, who: Hunter, flag: str, name: str, what: str) -> None:
    _need_alive(who)
    need_turn(play, who)
    if getattr(play.fight, flag):
        raise Refusal(f"{who.name} has taken this turn's {what}. `next` ends the turn.", "taken")
    play.log(who, f"uses {name or f'their {what}'}")
    play.change_fight(**{flag: True})


@commands("Spend a charge of an ability", Field("name", NAME), by="actor", players=True)
def charge(play: HuntPlay, actor: Hunter, name: str = "") -> None:
    _need_alive(actor)
    limit = actor.ability_dice(play.rule("least_dice"))
    if (left := limit - actor.charges_spent) <= 0:
        raise Refusal(
            f"{actor.name} has spent {actor.charges_spent} of {limit} charges. A full rest restores them.", "none left"
        )
    who = play.put(actor, charges_spent=actor.charges_spent + 1)
    play.log(who, f"uses {name or 'a charge'}", f"charges {left} → {left - 1} of {limit}")


def _need_alive(who: Hunter) -> None:
    if who.dead:
        raise Refusal(f"{who.name} is dead. `undo` or set dead=no brings them back.", "dead")
