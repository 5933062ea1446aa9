"""The War Scroll, and the Turns to come."""

from functools import lru_cache
from itertools import islice

from engines.elohim import numbers as n
from engines.elohim import scroll
from engines.elohim.foresight import tipped_by_opening
from engines.elohim.model import War, WarState
from tui.views.rows import Row, pad_name


def scroll_grid(state: WarState, war: War, width: int, height: int, skip: int) -> list[Row]:
    """Everyone's AP in each Segment of this Cycle."""
    fighters = sorted([who for who in state.characters.values() if who.fighting], key=lambda who: who.line[1:])
    fighters = [who for who in fighters if not who.defeated or who.id == war.turn]
    speed = max(who.line[0] for who in fighters)
    used = tuple(segment for segment, ap in enumerate(scroll.fill(speed)) if ap)
    names = min(width - 3 * len(used), 14)
    at = next(index for index, who in enumerate(fighters) if who.id == war.turn)
    top = max(min(at - at % (height - 1) + skip, len(fighters) - height + 1), 0)
    heads = [(f" {n.PLAY_ORDER[segment]} ", "key" if segment == war.place[1] else "dim") for segment in used]
    rows: list[Row] = [((" " * names, ""), *heads)]
    for who in fighters[top : top + height - 1]:
        ahead = (who.line[1:] > war.place[2:]) - (who.line[1:] < war.place[2:])
        rows.append(_grid_row(pad_name(who.name, names), who.side, who.line[0], used, war.place[1], ahead))
    return rows


@lru_cache(maxsize=1024)
def _grid_row(name: str, side: str, speed: int, used: tuple[int, ...], now: int, ahead: int) -> Row:
    spans = [(name, side if ahead else f"{side} bold")]
    for segment in used:
        ap, when = scroll.fill(speed)[segment], (segment - now) or ahead
        spans.append(
            ("   ", "") if not ap else (" · ", "dim") if when < 0 else (f" {ap} ", "") if when else (f"[{ap}]", "key")
        )
    return tuple(spans)


def next_up(state: WarState, war: War, width: int, height: int, skip: int) -> list[Row]:
    rows: list[Row] = []
    turns = list(islice(scroll.coming(state, war), skip + height))
    firsts = {turn.who: turn for turn in reversed(turns)}
    for turn in turns[skip:]:
        who = state.characters[turn.who]
        ap = min(turn.ap + who.carried * (turn is firsts[who.id]), n.TURN_AP)
        stamp = f"{turn.moment} "
        warning = ("!", "bold warn") if tipped_by_opening(war, who) else (" ", "")
        name = pad_name(who.name, min(width - len(stamp) - 3, 16))
        rows.append(((stamp, "dim"), (name, who.side), (f" {ap}", "dim"), warning))
    return rows
