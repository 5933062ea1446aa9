"""Conditions: named reminders that end by themselves."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Literal

from msgspec.structs import replace

from engines.core.command import Table, needed
from engines.core.fields import Field
from engines.core.kinds import DURATION, NAME, Seconds, either, number, spell_duration
from engines.core.model import AnyState, Character, Tag
from engines.core.names import find, fold, pick
from engines.core.play import AnyPlay
from engines.core.refusal import Refusal
from engines.core.wording import counted, listed, shown

if TYPE_CHECKING:
    from engines.core.game import AnyGame

MOST_TAGS = 20  # on one character
MOST_KNOWN = 30  # remembered, to offer again

commands = Table("Conditions")


@commands(
    "Put on a condition: for N rounds (0 for no end), a time, or until the start or end of someone's Nth turn",
    needed("name", NAME),
    Field("lasts", either(number(0, 9999), DURATION)),
    fields=(Field("start", replace(NAME, label="WHO")), Field("end", replace(NAME, label="WHO"))),
    to="targets",
)
def tag(
    play: AnyPlay, targets: list[Character], name: str, lasts: int | None = None, start: str = "", end: str = ""
) -> None:
    if start and end:
        raise Refusal("Give start= or end=, not both.")
    if start or end:
        new = _tied(play, name, lasts or 1, "start" if start else "end", start or end)
    else:
        new = _timed(play, name, play.game.usual_rounds.get(fold(name), 0) if lasts is None else lasts)
    for who in targets:
        kept = [old for old in who.tags if fold(old.name) != fold(name)]
        if len(kept) >= MOST_TAGS:
            raise Refusal(f"{who.name} has {MOST_TAGS} conditions, which is the most. `untag` one first.")
        play.put(who, tags=(*kept, new))
        left = time_left(play.game, play.state, new)
        play.log(who, f"is {name}", "" if new.whose else left, "warn", aside=left if new.whose else "")
    if fold(name) not in map(fold, offered(play.game, play.state)):
        play.change(known_tags=(name, *play.state.known_tags)[:MOST_KNOWN])


def _timed(play: AnyPlay, name: str, lasts: int) -> Tag:
    if not lasts:
        return Tag(name)
    if isinstance(lasts, Seconds):
        return Tag(name, until=play.state.clock + lasts)
    if not play.state.fight:
        return Tag(name, until=play.state.clock + lasts * play.game.round_seconds)
    now, *within = play.fight.place
    return Tag(name, place=(now + lasts, *within))


def _tied(play: AnyPlay, name: str, turns: int, edge: Literal["start", "end"], whose: str) -> Tag:
    who = find(play.state, whose.removeprefix("@"))
    if isinstance(turns, Seconds):
        raise Refusal(f"With {edge}=, give a number of turns rather than a duration.")
    if not who.fighting or not play.game.takes_turns(who):
        raise Refusal(f"{who.name} has no turn to come. Give a number of {play.game.round_word}s or a duration.")
    return Tag(name, edge=edge, whose=who.id, turns=turns)


@commands("Take off a condition", needed("name", NAME), to="targets")
def untag(play: AnyPlay, targets: list[Character], name: str) -> None:
    held = dict.fromkeys(tag.name for who in targets for tag in who.tags)
    if not (meant := pick(name, held)):
        has = f"Try {listed(held, 'or')}." if held else "There is none to take off."
        raise Refusal(f"No one condition {shown(name)} on {listed(who.name for who in targets)}. {has}")
    _revise(play, lambda tag: None if fold(tag.name) == fold(meant) else tag, targets)


def offered(game: "AnyGame", state: AnyState) -> tuple[str, ...]:
    return (*game.conditions, *state.known_tags)


def time_left(game: "AnyGame", state: AnyState, tag: Tag, brief: bool = False) -> str:
    if tag.until is not None:
        return spell_duration(tag.until - state.clock)
    if tag.place:
        return str(rounds_left(state, tag)) if brief else counted(rounds_left(state, tag), game.round_word)
    if tag.edge and (who := state.characters.get(tag.whose)):
        whose = who.name
        which = {0: "turn", 1: "next turn"}.get(tag.turns, f"turn, {tag.turns} from now")
        return f"till {whose}" if brief else f"until the {tag.edge} of {whose}'s {which}"
    return ""


def rounds_left(state: AnyState, tag: Tag) -> int:
    """A round that has begun counts as one."""
    assert tag.place and state.fight
    place: tuple[int, ...] = state.fight.place
    return tag.place[0] - place[0] + (tag.place[1:] > place[1:])


def turn_begins(play: AnyPlay, who: Character) -> None:
    def revised(tag: Tag) -> Tag | None:
        if tag.place and tag.place <= play.fight.place:
            return None
        if tag.whose == who.id:
            return None if tag.edge == "start" and tag.turns == 1 else replace(tag, turns=tag.turns - 1)
        if tag.whose:
            owner = play.state.characters.get(tag.whose)
            if not (owner and owner.fighting and play.game.takes_turns(owner)):
                # Their turn will not come, so it runs out by rounds instead.
                return _timed(play, tag.name, tag.turns) if tag.turns else None
        return tag

    _revise(play, revised)


def turn_ends(play: AnyPlay, who: Character) -> None:
    _revise(play, lambda tag: None if tag.whose == who.id and not tag.turns else tag)


def fight_ends(play: AnyPlay) -> None:
    """Rounds still to run go on by the clock."""

    def revised(tag: Tag) -> Tag | None:
        if not tag.place and not tag.whose:
            return tag
        rounds = rounds_left(play.state, tag) if tag.place else tag.turns
        return Tag(tag.name, until=play.state.clock + rounds * play.game.round_seconds) if rounds else None

    _revise(play, revised)


def clock_moved(play: AnyPlay) -> None:
    _revise(play, lambda tag: None if tag.until is not None and tag.until <= play.state.clock else tag)


def next_ending(state: AnyState) -> int | None:
    ends = [tag.until for who in state.characters.values() for tag in who.tags if tag.until is not None]
    return min(ends, default=None)


def _revise(play: AnyPlay, revised: Callable[[Tag], Tag | None], among: list[Character] | None = None) -> None:
    for who in [who for who in among or play.state.characters.values() if who.tags]:
        after = [revised(tag) for tag in who.tags]
        for old, new in zip(who.tags, after, strict=True):
            if not new:
                play.log(who, f"is no longer {old.name}", tone="good")
        if tuple(after) != who.tags:
            play.put(who, tags=tuple(filter(None, after)))
