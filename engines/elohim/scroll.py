"""The War Scroll: who acts when, with how many AP."""

from bisect import bisect_right
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from engines.core.model import Place
from engines.elohim import numbers as n
from engines.elohim.model import Elohim, War, WarState


class Turn(NamedTuple):
    place: Place
    who: str
    ap: int

    @property
    def moment(self) -> str:
        return f"{self.place[0]}.{n.PLAY_ORDER[self.place[1]]}"


@cache
def fill(speed: int) -> tuple[int, ...]:
    """A Cycle's AP in each Segment, in the order played."""
    return tuple(min(max(speed - n.TURN_AP * n.FILL_ORDER.index(segment), 0), n.TURN_AP) for segment in n.PLAY_ORDER)


def line_for(who: Elohim) -> tuple[int, ...]:
    """Speed, then rank: higher Swiftness, the Host's tiebreak, the party, the order added."""
    return (who.current_speed, -who.swiftness, -who.tiebreak, int(who.side != "party"), int(who.id))


@lru_cache(maxsize=8)
def _drawn(lines: tuple[tuple[int, ...], ...]) -> list[Turn]:
    turns = (
        Turn((segment, *line[1:]), str(line[-1]), ap)
        for line in lines
        for segment, ap in enumerate(fill(line[0]))
        if ap
    )
    return sorted(turns)


def turns_left(state: WarState, war: War) -> Iterator[Turn]:
    """The Turns of this Cycle that fall after the current one. Those of the Defeated are skipped."""
    drawn = _drawn(tuple(who.line for who in state.characters.values() if who.fighting))
    for index in range(bisect_right(drawn, war.place[1:], key=lambda turn: turn.place), len(drawn)):
        turn = drawn[index]
        if not state.characters[turn.who].defeated:
            yield turn._replace(place=(war.cycle, *turn.place))


def coming(state: WarState, war: War) -> Iterator[Turn]:
    """The rest of this Cycle, then the next as it would be drawn now."""
    yield from turns_left(state, war)
    lines = tuple(_next_line(who) for who in state.characters.values() if who.fighting and not who.defeated)
    for turn in _drawn(lines):
        yield turn._replace(place=(war.cycle + 1, *turn.place))


_next_line = lru_cache(maxsize=1024)(line_for)


def next_turn(war: War, who: Elohim) -> tuple[int, bool]:
    """The AP that the Scroll gives their next Turn, and whether it will be their first of a Cycle."""
    speed, *rank = who.line
    for segment, ap in enumerate(fill(speed)):
        if ap and (segment, *rank) > war.place[1:]:
            return ap, who.last_cycle != war.cycle
    return fill(who.current_speed)[0], True
