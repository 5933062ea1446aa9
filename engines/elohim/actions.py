"""What an elohim does with AP."""

from typing import Any

from msgspec.structs import replace

from engines.core.command import Table
from engines.core.fields import Field
from engines.core.fight import need_fighting, need_turn, next_
from engines.core.kinds import NAME, either, number, one_of
from engines.core.names import fold
from engines.core.refusal import Refusal
from engines.elohim import numbers as n
from engines.elohim import scroll
from engines.elohim.exertion import add_exertion, settle, take_rest
from engines.elohim.model import SMALL, Elohim, WarPlay

AP = number(1, 99)
COUNT = Field("count", AP)
REPRICED = (Field("ap", SMALL), Field("exertion", SMALL))
ACTION: dict[str, Any] = {"by": "actor", "when": "fight", "players": True}
AIMED: dict[str, Any] = ACTION | {"fields": REPRICED, "to": "anyone"}

commands = Table("Actions")


@commands("Strike: 3 AP and 3 Exertion", Field("name", NAME), **AIMED)
def strike(play: WarPlay, actor: Elohim, name: str = "", **terms: Any) -> None:
    _act(play, actor, "strike", f"Strikes with {name}" if name else "Strikes", **terms)


@commands("A Maneuver that is no Strike: 3 AP and 3 Exertion", Field("name", NAME), **AIMED)
def maneuver(play: WarPlay, actor: Elohim, name: str = "", **terms: Any) -> None:
    _act(play, actor, "maneuver", f"uses {name or 'a Maneuver'}", **terms)


@commands("Begin an Ongoing Effect: 2 AP and 2 Exertion, then upkeep each Turn", Field("name", NAME), **AIMED)
def effect(play: WarPlay, actor: Elohim, name: str = "", **terms: Any) -> None:
    if len(actor.effects) >= n.MOST_EFFECTS:
        raise Refusal(f"{actor.name} maintains {n.MOST_EFFECTS} Effects, the most. `drop` one first.", "12 is the most")
    name = name or unnamed_effect(actor.effects)
    _act(play, replace(actor, effects=(*actor.effects, name)), "effect", f"begins {name}", **terms)


@commands("An Immediate Effect: 2 AP and 2 Exertion, no upkeep", Field("name", NAME), **AIMED)
def immediate(play: WarPlay, actor: Elohim, name: str = "", **terms: Any) -> None:
    _act(play, actor, "immediate", f"uses {name or 'an Immediate Effect'}", **terms)


@commands("More Targets for an Effect: 1 AP and 1 Exertion each", COUNT, **AIMED)
def target(play: WarPlay, actor: Elohim, count: int = 1, **terms: Any) -> None:
    _act(play, actor, "target", "adds a Target" if count == 1 else "adds Targets", count, **terms)


@commands("Move: 1 AP each, no Exertion", COUNT, fields=REPRICED, **ACTION)
def move(play: WarPlay, actor: Elohim, count: int = 1, **terms: Any) -> None:
    _act(play, actor, "move", "Moves at half pace" if actor.stance or actor.hindered else "Moves", count, **terms)


@commands("Spend AP on anything else, with no Exertion", COUNT, fields=REPRICED, **ACTION)
def spend(play: WarPlay, actor: Elohim, count: int = 1, **terms: Any) -> None:
    _act(play, actor, "spend", "spends AP", count, **terms)


@commands("Rest: each AP takes off 1 Exertion", Field("count", either(AP, one_of("all"))), **ACTION)
def rest(play: WarPlay, actor: Elohim, count: int | str = 1) -> None:
    ap = count if isinstance(count, int) else held(play, actor) or 1
    who, paid = _pay(play, actor, ap, resting=True)
    who, working = take_rest(who, ap)
    play.log(who, "Rests", f"{paid}, {working}")
    settle(play, who)


@commands("Rest with every AP left, then end the Turn", quiet=True, **ACTION)
def finish(play: WarPlay, actor: Elohim) -> None:
    need_turn(play, actor)
    if actor.ap:
        rest(play, actor, actor.ap)
    next_(play, play.latest(actor))


@commands("Stand Ready: set AP aside (all, by default) to act outside the Turn", COUNT, quiet=True, **ACTION)
def ready(play: WarPlay, actor: Elohim, count: int = 0) -> None:
    need_turn(play, actor)
    count = count or actor.ap or 1
    who, paid = _pay(play, actor, count)
    play.log(who, "Stands Ready", f"{paid}, Readied {who.readied} +{count} → {who.readied + count}")
    settle(play, replace(who, readied=who.readied + count))


@commands(
    "Carry Over AP (as many as fit, by default) to the next Turn, which may not pass 7", COUNT, quiet=True, **ACTION
)
def carry(play: WarPlay, actor: Elohim, count: int = 0) -> None:
    need_turn(play, actor)
    coming = scroll.next_turn(play.fight, actor)[0] + actor.carried
    room = n.TURN_AP - coming
    count = count or max(min(room, actor.ap), 1)
    who, paid = _pay(play, actor, count)
    if count > room:
        advice = f"Carry {room} at most." if room > 0 else "Rest or Stand Ready instead."
        said = f"{who.name}'s next Turn has {coming} AP and may not pass {n.TURN_AP}. {advice}"
        raise Refusal(said, "next Turn is full")
    play.log(who, "Carries Over", f"{paid}, next Turn {coming} +{count} → {coming + count}")
    settle(play, replace(who, carried=who.carried + count))


def unnamed_effect(effects: tuple[str, ...]) -> str:
    names = (f"Effect {number}" for number in range(1, len(effects) + 2))
    return next(name for name in names if fold(name) not in map(fold, effects))


def held(play: WarPlay, who: Elohim) -> int:
    """The AP that they can spend now: outside their Turn, and only then, the Readied ones."""
    return who.ap if play.has_turn(who) else who.readied


def price(who: Elohim, action: str, normal: int | None = None) -> int:
    cost = n.COSTS[action]
    return (cost.ap if normal is None else normal) + cost.defensive * (who.stance or who.hindered)


def need_able(play: WarPlay, who: Elohim) -> None:
    need_fighting(play, who)
    if who.defeated:
        advice = "`next` ends the Turn" if play.has_turn(who) else "`heal` brings them back"
        raise Refusal(f"{who.name} is Defeated and cannot act. {advice}.", "Defeated")


def _act(
    play: WarPlay,
    who: Elohim,
    action: str,
    text: str,
    count: int = 1,
    targets: list[Elohim] | None = None,
    ap: int | None = None,
    exertion: int | None = None,
) -> None:
    cost = n.COSTS[action]
    normal = cost.ap * count if ap is None else ap
    surcharge = price(who, action, normal) - normal
    who, paid = _pay(play, who, normal + surcharge)
    if surcharge:
        paid += f" ({normal} +{surcharge} {'Stance' if who.stance else 'hindered'})"
    base = normal * cost.exerts if exertion is None else exertion
    if base or cost.exerts:
        who, working = add_exertion(who, base, cost.weary * (who.condition != "normal"))
        paid += f", {working}"
    play.log(who, text, paid, at=tuple(targets or ()))
    settle(play, who)


def _pay(play: WarPlay, who: Elohim, ap: int, resting: bool = False) -> tuple[Elohim, str]:
    need_able(play, who)
    if who.condition == "fatigued" and not resting:
        most = 2 * who.current_stamina
        raise Refusal(f"{who.name} is Fatigued and must Rest until Exertion is {most} or less.", "must Rest")
    own_turn, has = play.has_turn(who), held(play, who)
    unit = "AP" if own_turn else "Readied AP"
    if ap > has:
        advice = "`next` ends the Turn" if own_turn else "Outside their Turn they pay from AP set aside with `ready`"
        raise Refusal(f"That takes {ap} {unit} and {who.name} has {has}. {advice}.", f"has {has} {unit}")
    if not own_turn:
        return replace(who, readied=has - ap), f"{ap} {unit}"
    if ap and not play.fight.spent:
        play.change_fight(spent=True)
    return replace(who, ap=has - ap), f"{ap} {unit}"
