"""The players' view as panels. It draws from `Seen` alone."""

from typing import Any

from engines.core.names import LETTERS
from engines.core.seen import Figure, Seen
from tui.keys import Keymap
from tui.views import board, roster
from tui.views.game_view import AnyView
from tui.views.log import event_rows
from tui.views.panels import Frame, Panel, Rect, layout, panel, recent_calls
from tui.views.rows import Row, joined, pad_name, window

AnySeen = Seen[Any, Any]


def in_rows(seen: AnySeen) -> list[Figure]:
    return sorted(seen.figures, key=lambda each: each.side != "party")


def roster_rows(view: AnyView, seen: AnySeen, width: int) -> list[Row]:
    stage, wide, rows = seen.stage, width >= roster.WIDE, list[Row]()
    names = roster.name_width(view, stage, width)
    for index, each in enumerate(figures := in_rows(seen)):
        if index and each.side != figures[index - 1].side:
            rows.append(roster.row(view, stage, "foes", width))
        start: Row = (
            (LETTERS[index : index + 1] or " ", "letter"),
            (f" {'▶' if each.id == seen.turn else ' '} ", "key"),
        )
        tags: list[Row] = [((name, "tag"), (f" {left}" * bool(left), "dim")) for name, left in each.tags]
        if who := stage.characters.get(each.id):
            major, minor = view.flags(stage, who, wide)
            rest = (*view.columns(stage, who, wide), (" ", ""), *joined([*major, *tags, *minor]))
            rows.append((*start, (pad_name(each.name, names), ""), *rest))
        else:
            rows.append((*start, (pad_name(each.name, max(names, 14)), "foe"), (f" {each.word}  ", ""), *joined(tags)))
    return rows


def timeline(view: AnyView, seen: AnySeen, width: int, height: int) -> tuple[str, list[Row]]:
    if not seen.stage.fight:
        title, rows = view.timeline(seen.stage, width, height, 0)
        return title, list(rows)
    figures = {each.id: each for each in seen.figures}
    return "Next", [
        ((f"{when:<5}", "dim"), (figures[key].name, figures[key].side)) for when, key in seen.order[:height]
    ]


@recent_calls
def _shared(view: AnyView, seen: AnySeen, rects: dict[str, Rect]) -> Frame:
    """The panes that are the same for every player at one size."""
    rect = rects["roster"]
    rows = roster_rows(view, seen, rect.inner[0])
    at = next((index for index, row in enumerate(rows) if row[1:2] == ((" ▶ ", "key"),)), 0)
    title, coming = timeline(view, seen, *rects["timeline"].inner)
    return {
        "roster": panel(
            rect,
            rows[window(len(rows), rect.inner[1], at) :],
            roster.heads(view, seen.stage, rect.inner[0], rect.frame),
        ),
        "timeline": panel(rects["timeline"], coming, ((title, "title"),)),
    }


@recent_calls
def _log(seen: AnySeen, back: int, rect: Rect) -> Panel:
    width, height = rect.inner
    rows = [row for line in seen.log[-(back + height) :] for row in event_rows(line.event, width)]
    end = max(len(rows) - back, height)
    return panel(
        rect, rows[end - height : end], (("Log", "title"),), (("↓ newer", "accent"),) if end < len(rows) else ()
    )


def draw(
    view: AnyView, seen: AnySeen, keys: Keymap, title: str, own: str, right: Row, back: int, width: int, height: int
) -> Frame:
    """Spectators get the turn view of whichever of the party is acting."""
    stage = seen.stage
    rects = layout(width, height, len(seen.figures) + 1, view.turn_height + roster.listed(stage).most_actions)
    who = stage.characters.get(own) or stage.acting or next(iter(stage.characters.values()), None)
    frame = {"header": board.header(view, stage, title, right, rects["header"]), **_shared(view, seen, rects)}
    frame["turn"] = board.turn_pane(view, stage, keys, who, False, rects["turn"])
    frame["log"] = _log(seen, back, rects["log"])
    if "detail" in rects:
        frame["detail"] = board.detail_pane(view, stage, who, rects["detail"])
    return frame
