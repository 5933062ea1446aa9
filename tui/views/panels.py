"""Framed rectangles of rows, and where the dashboard's go."""

from collections import deque
from collections.abc import Callable, Sequence
from functools import lru_cache, wraps
from typing import Any, NamedTuple, TypeVar, cast

from tui.views.rows import Row, cut, fit, row_width

ROOMY = (100, 32)  # from this size up, panes are boxed
SMALLEST = (60, 16)
COVERS = ("overlay", "notice")
Function = TypeVar("Function", bound=Callable[..., Any])


class Rect(NamedTuple):
    x: int
    y: int
    width: int
    height: int
    frame: str = "none"  # or "box", or "rule" for a title rule alone

    @property
    def inner(self) -> tuple[int, int]:
        """The width and height inside the frame."""
        across, down = {"none": (0, 0), "box": (4, 2), "rule": (2 if self.x else 1, 1)}[self.frame]
        return max(self.width - across, 1), max(self.height - down, 0)

    def holds(self, x: int, y: int) -> bool:
        return 0 <= x - self.x < self.width and 0 <= y - self.y < self.height


class Panel(NamedTuple):
    rect: Rect
    rows: Sequence[Row]  # each exactly as wide as the rect


Frame = dict[str, Panel]  # all that is on screen; only the COVERS overlap the rest


@lru_cache(maxsize=16)
def layout(width: int, height: int, roster_rows: int, turn_rows: int) -> dict[str, Rect]:
    body = height - 3
    rects = {"header": Rect(0, 0, width, 1), "footer": Rect(0, height - 2, width, 2)}
    if width >= ROOMY[0] and height >= ROOMY[1]:
        right = min(max(width * 43 // 100, 44), 72)
        left, detail = width - right, 6 if height < 40 else 7 if height < 50 else 9
        roster = min(max(roster_rows + 2, 8), body - detail - max(body // 3, 9))
        turn = min(turn_rows + 2, body - 8)
        return rects | {
            "roster": Rect(0, 1, left, roster, "box"),
            "detail": Rect(0, 1 + roster, left, detail, "box"),
            "log": Rect(0, 1 + roster + detail, left, body - roster - detail, "box"),
            "turn": Rect(left, 1, right, turn, "box"),
            "timeline": Rect(left, 1 + turn, right, body - turn, "box"),
        }
    right, timeline = min(width * 44 // 100, 56), min(max(width * 3 // 10, 18), 34)
    top = min(max(14, min(max(roster_rows, turn_rows) + 1, body * 3 // 5)), body - 3)
    return rects | {
        "roster": Rect(0, 1, width - right, top, "rule"),
        "turn": Rect(width - right, 1, right, top, "rule"),
        "log": Rect(0, 1 + top, width - timeline, body - top, "rule"),
        "timeline": Rect(width - timeline, 1 + top, timeline, body - top, "rule"),
    }


def centred(width: int, height: int, wanted_width: int, wanted_height: int) -> Rect:
    """A box over the panes, clear of the header and footer."""
    across, down = wanted_width if wanted_width + 12 <= width else width, min(wanted_height, height - 3)
    return Rect((width - across) // 2, 1 + (height - 3 - down) // 2, across, down, "box")


def docked(width: int, height: int, wanted_width: int, wanted_height: int) -> Rect:
    """A box just above the prompt and over the log alone, if it fits there; else a centred one."""
    log = layout(width, height, 0, 0)["log"]
    if log.frame == "box" and wanted_width <= log.width and wanted_height <= log.height:
        return Rect(log.x, log.y + log.height - wanted_height, log.width, wanted_height, "box")
    return centred(width, height, wanted_width, wanted_height)


def panel(rect: Rect, rows: Sequence[Row], title: Row = (), note: Row = (), focused: bool = False) -> Panel:
    """The rows in their frame. The title is at the left of its top, and the note at the right."""
    width, height = rect.inner
    line = "accent" if focused else "line"
    left, right = {"none": ("", ""), "box": ("│ ", " │"), "rule": ("│ ", "") if rect.x else ("", " ")}[rect.frame]
    framed = [_framed(row, width, left, right, line) for row in rows[:height]]
    framed += [_framed((), width, left, right, line)] * (height - len(framed))
    if rect.frame != "none":
        framed.insert(0, _top(rect, title, note, focused))
    if rect.frame == "box":
        framed.append(((f"╰{'─' * (rect.width - 2)}╯", line),))
    return Panel(rect, framed)


@lru_cache(maxsize=2048)
def _framed(row: Row, width: int, left: str, right: str, line: str) -> Row:
    return ((left, line),) * bool(left) + fit(row, width) + ((right, line if right.strip() else ""),) * bool(right)


@lru_cache(maxsize=256)
def _top(rect: Rect, title: Row, note: Row, focused: bool) -> Row:
    line, rule = ("accent", "━") if focused else ("line", "─")
    start, end = (f"╭{rule}", f"{rule}╮") if rect.frame == "box" else (f"┬{rule}" if rect.x else rule, "")
    room = rect.width - len(start) - len(end) - 2
    title = fit(title, min(row_width(title), room))
    room -= row_width(title)
    note = ((" ", ""), *note, (" ", "")) if note and row_width(note) + 2 <= room else ()
    return ((f"{start} ", line), *title, (f" {rule * (room - row_width(note))}", line), *note, (end, line))


def covered(frame: Frame) -> Frame:
    """With the overlay and the notice drawn into the panels under them, so that no two overlap."""
    panes = {name: each for name, each in frame.items() if name not in COVERS}
    for cover in [frame[name] for name in COVERS if name in frame]:
        panes = {name: _under(each, cover) for name, each in panes.items()}
    return panes


def _under(pane: Panel, cover: Panel) -> Panel:
    (x, y, width, height, _), over = pane.rect, cover.rect
    start, end = max(over.x - x, 0), min(over.x + over.width - x, width)
    if start >= end or over.y >= y + height or over.y + over.height <= y:
        return pane
    rows = list(pane.rows)
    for line in range(max(over.y, y), min(over.y + over.height, y + height)):
        row, middle = rows[line - y], cut(cover.rows[line - over.y], start + x - over.x, end + x - over.x)
        rows[line - y] = (*cut(row, 0, start), *middle, *cut(row, end, width))
    return Panel(pane.rect, rows)


def flatten(frame: Frame, width: int, height: int) -> list[Row]:
    """The whole screen, a row a line. The panels fill it between them."""
    screen: list[Row] = [()] * height
    for rect, rows in sorted(covered(frame).values(), key=lambda each: each.rect.x):
        for y, row in enumerate(rows, rect.y):
            screen[y] += row
    return screen


def recent_calls(function: Function, kept: int = 8) -> Function:
    """Remembers a few results. Unlike `cache` it takes a state, which cannot be hashed but is quick to compare."""
    recent: deque[tuple[Any, Any]] = deque(maxlen=kept)

    @wraps(function)
    def remembering(*args: Any) -> Any:
        for earlier, result in recent:
            if args == earlier:
                return result
        recent.appendleft((args, result := function(*args)))
        return result

    return cast(Function, remembering)


def last_call(function: Function) -> Function:
    return recent_calls(function, 1)
