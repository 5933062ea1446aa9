"""The roster: everyone at a glance."""

from typing import NamedTuple

from engines.core.model import AnyState, Character
from engines.core.names import LETTERS, lettered, sections
from tui.views.game_view import AnyView
from tui.views.panels import last_call
from tui.views.rows import Row, as_many_as_fit, pad_name, row_width, width_of

WIDE = 60
GUTTER = 4  # the letter, the mark, the turn arrow and a space
DIVIDERS = {"foe": "foes", "out": "sitting out"}


class Listed(NamedTuple):
    lines: list[Character | str]  # a str is a divider
    ids: list[str]
    letters: dict[str, str]  # by id
    longest_name: int
    most_actions: int  # on any one sheet


@last_call
def listed(state: AnyState) -> Listed:
    lines: list[Character | str] = []
    for name, section in sections(state).items():
        if section and (lines or name == "out"):
            lines.append(DIVIDERS[name])
        lines += section
    ids = [line.id for line in lines if not isinstance(line, str)]
    longest = max([width_of(who.name) for who in state.characters.values()], default=0)
    actions = max([len(who.actions) for who in state.characters.values()], default=0)
    return Listed(lines, ids, dict(zip(lettered(state), LETTERS, strict=False)), longest, actions)


def name_width(view: AnyView, state: AnyState, width: int) -> int:
    spare = width - GUTTER - len(view.heads(width >= WIDE))
    return max(min(listed(state).longest_name, spare // 2, 24), 11 if width >= WIDE else 7)


def heads(view: AnyView, state: AnyState, width: int, frame: str) -> Row:
    """The title and the column heads, which stand in the pane's top edge."""
    title_at = {"none": 0, "box": 1, "rule": 2}[frame]  # from where the rows start
    gap = GUTTER + name_width(view, state, width) - title_at - len("Roster")
    return (("Roster", "title"), (" " * gap + view.heads(width >= WIDE).rstrip(), "dim"))


def row(
    view: AnyView, state: AnyState, line: Character | str, width: int, selected: bool = False, marked: bool = False
) -> Row:
    if isinstance(line, str):
        return ((f"{'':{GUTTER}}{line} {'┈' * (width - GUTTER - len(line) - 1)}", "dim"),)
    wide, acting = width >= WIDE, line is state.acting
    roles = "dim strike" if view.is_down(line) else f"{line.side} bold" if acting else line.side
    start: Row = (
        (listed(state).letters.get(line.id, " "), "letter"),
        (f"{'✓' if marked else ' '}{'▶' if acting else ' '} ", "key" if marked or acting else ""),
        (pad_name(line.name, name_width(view, state, width)), f"{roles} cursor" if selected else roles),
        *view.columns(state, line, wide),
        (" ", ""),
    )
    flags = view.all_flags(state, line, wide)
    if not flags:
        return start
    room = width - row_width(start)
    shown = as_many_as_fit(flags, room, (" ", ""))
    if len(shown) < sum(map(len, flags)) + len(flags) - 1:
        shown = (*as_many_as_fit(flags, room - 1, (" ", "")), ("…", "dim"))
    return (*start, *shown)
