"""Join Battle, the order of ticks, and the actions of a fight."""

from typing import Any, Literal

from msgspec.structs import replace

from engines.core import passage
from engines.core.command import Table, needed
from engines.core.fields import Field
from engines.core.fight import give_turn, need_fighting, release_turn
from engines.core.kinds import NAME, number
from engines.core.model import Ask, Passage, Place
from engines.core.refusal import Refusal
from engines.exalted import numbers as n
from engines.exalted import pools
from engines.exalted.model import DayPlay, Exalt, tick_of

JOIN_BATTLE = "Join Battle"
BOTCH = -1
TERMS = (Field("speed", number(0, 99)), Field("dv", number(0, 99)))
ACTION: dict[str, Any] = {"fields": TERMS, "by": "actor", "to": "anyone", "when": "fight", "players": True}
NAMED = Field("name", NAME)

commands = Table("Actions in a fight")


def settle_join_battle(play: DayPlay, who: Exalt, ask: Ask, rolled: pools.Rolled) -> None:
    play.log(who, "joins battle", f"{ask.manner} {rolled}", kind="routine")
    who = play.put(who, join_battle=BOTCH if rolled.botch else rolled.successes)
    if play.fight.reaction is not None:
        _place(play, who, play.fight.reaction, tick_of(play.state))


def _place(play: DayPlay, who: Exalt, reaction: int, now: int) -> None:
    assert who.join_battle is not None
    botched = who.join_battle == BOTCH
    delay = n.LATEST_FIRST_TICK if botched else min(max(reaction - who.join_battle, 0), n.LATEST_FIRST_TICK)
    working = "a botch" if botched else f"reaction count {reaction} −{who.join_battle}"
    play.log(who, "first acts", f"tick {now + delay}", aside=working, kind="routine")
    play.put(who, next_tick=now + delay, join_battle=None)


def place_of(who: Exalt) -> Place:
    return (who.next_tick or 0, int(who.side != "party"), int(who.id))


def advance(play: DayPlay) -> None:
    if play.fight.reaction is None:
        _begin(play)
    waiting = [who for who in play.fighters if who.next_tick is not None]
    who, tick = min(waiting, key=place_of), tick_of(play.state)
    if (gap := place_of(who)[0] - tick) > 0:
        # Someone may pass out or wake on the way, so the clock goes only as far as the next thing due.
        dues = [seconds for each in play.party for seconds, _ in play.game.dues(play.state, each)]
        passage.begin(play, Passage(min([gap, *dues])))
        return
    for each in waiting:
        if place_of(each)[0] <= tick and each.stance != "aim" and (each.dv_penalty or each.stance != "none"):
            play.put(each, dv_penalty=0, stance="none")
    play.log(give_turn(play, who, (tick, *place_of(who)[1:])), "is up", tone="turn")


def _begin(play: DayPlay) -> None:
    rolled = [who for who in play.fighters if who.join_battle is not None]
    reaction = max([0, *(who.join_battle or 0 for who in rolled)])
    for who in rolled:
        _place(play, who, reaction, 0)
    first = min(who.next_tick for who in play.fighters if who.next_tick is not None)
    play.change_fight(reaction=reaction, zero=play.state.clock - first)


@commands("Attack: the weapon's Speed, DV −1", NAMED, **ACTION)
def attack(play: DayPlay, actor: Exalt, name: str = "", **terms: Any) -> None:
    act(play, actor, "attack", f"attacks with {name}" if name else "attacks", **terms)


@commands("A flurry of N attacks: the weapon's Speed, DV −N", needed("count", number(2, 20)), **ACTION)
def flurry(play: DayPlay, actor: Exalt, count: int, **terms: Any) -> None:
    dice = ", ".join(f"−{count + before}" for before in range(count))
    onslaught = ", ".join(f"−{before}" for before in range(count))
    act(play, actor, "flurry", "flurries", count=count, more=f"; dice {dice}; victim's DV {onslaught}", **terms)


@commands("Guard: Speed 3, and free to abort. `next` does the same", quiet=True, **ACTION)
def guard(play: DayPlay, actor: Exalt, **terms: Any) -> None:
    act(play, actor, "guard", "guards", **terms)


@commands("Aim: Speed 3, DV −1, and a die a tick, 3 at most", **ACTION)
def aim(play: DayPlay, actor: Exalt, **terms: Any) -> None:
    act(play, actor, "aim", "takes aim", **terms)


@commands("Dash: Speed 3, DV −2", **ACTION)
def dash(play: DayPlay, actor: Exalt, **terms: Any) -> None:
    act(play, actor, "dash", "dashes", **terms)


@commands("A miscellaneous action: Speed 5, DV −1", NAMED, **ACTION)
def misc(play: DayPlay, actor: Exalt, name: str = "", **terms: Any) -> None:
    act(play, actor, "misc", f"uses {name}" if name else "acts", **terms)


@commands("A simple Charm: Speed 6, DV −1", NAMED, **ACTION)
def charm(play: DayPlay, actor: Exalt, name: str = "", **terms: Any) -> None:
    act(play, actor, "charm", f"uses {name or 'a Charm'}", **terms)


def aim_dice(who: Exalt, tick: int) -> int:
    return min(tick - who.aim_from, n.MOST_AIM) if who.stance == "aim" else 0


def act(
    play: DayPlay,
    who: Exalt,
    action: str,
    text: str,
    targets: list[Exalt] | None = None,
    speed: int | None = None,
    dv: int | None = None,
    count: int = 1,
    more: str = "",
) -> None:
    """Any action ends their turn. The penalty that they still have, from Aim or an abort, adds to it."""
    tick, clock, usual = tick_of(play.state), play.state.clock, n.ACTIONS[action]
    aborts = _must_abort(play, who, action, tick)
    speed = (usual.speed or who.weapon_speed) if speed is None else speed
    aiming_on = action == who.stance == "aim"
    dv = (0 if aiming_on else usual.dv * count) if dv is None else dv
    if action in ("attack", "flurry"):
        lost = who.felt(clock)
        more += f"; {f'−{lost} fatigue' if lost else 'fatigue ignored'}" if who.penalty else ""
        more += f"; +{bonus} aimed" if (bonus := aim_dice(who, tick)) else ""
    stance: Literal["none", "guard", "aim"] = "aim" if action == "aim" else "guard" if action == "guard" else "none"
    now = replace(who, next_tick=tick + speed, dv_penalty=who.dv_penalty + dv, stance=stance, pushing=False)
    now = play.put(now, aim_from=tick if action == "aim" and not aiming_on else who.aim_from)
    dvs = f"DV −{now.dv_penalty} → {now.dodge_dv(clock)}/{now.parry_dv(clock)}"
    text = f"aborts and {text}" if aborts else text
    play.log(who, text, f"Speed {speed} → tick {tick + speed}, {dvs}{more}", at=tuple(targets or ()))
    release_turn(play, who)


def _must_abort(play: DayPlay, who: Exalt, action: str, tick: int) -> bool:
    need_fighting(play, who)
    if not who.up or who.next_tick is None:
        raise Refusal(f"{who.name} is unconscious and cannot act.", "unconscious")
    if who.next_tick <= tick or play.has_turn(who):
        return False
    if who.stance == "none":
        said = f"{who.name} is not due until tick {who.next_tick}. Only Guard and Aim can be aborted."
        raise Refusal(said, f"due at tick {who.next_tick}")
    if action not in ("attack", "flurry") and (who.stance == "aim" or action in ("guard", "aim")):
        into = "an attack or a flurry" if who.stance == "aim" else "anything but Guard or Aim"
        raise Refusal(f"{who.name} can abort {who.stance.title()} only into {into}.", f"not from {who.stance.title()}")
    return True
