"""The mouse does only what keys can."""

from tui.desk.actions import PANES, move
from tui.desk.desk import Desk
from tui.keys import KEY_NAMES
from tui.views import roster
from tui.views.panels import Frame, Panel
from tui.views.rows import width_of

_KEYS = {shown: key for key, shown in KEY_NAMES.items()}


def under(frame: Frame, x: int, y: int) -> tuple[str, Panel] | None:
    return next(((name, panel) for name, panel in reversed(frame.items()) if panel.rect.holds(x, y)), None)


def key_at(panel: Panel, x: int, y: int) -> str | None:
    """The key whose hint is there: the key itself, or the words that follow it."""
    position, key, after = panel.rect.x, None, 0
    for text, roles in panel.rows[y - panel.rect.y]:
        if roles == "key":
            key, after = _KEYS.get(text, text if len(text) == 1 else None), 0
        else:
            after += 1
        if (position := position + width_of(text)) > x:
            return key if after <= 1 and text.strip() else None
    return None


def click(desk: Desk, frame: Frame, x: int, y: int) -> None:
    if not (found := under(frame, x, y)):
        return
    name, panel = found
    row, mode = y - panel.rect.y - 1, desk.mode
    if name == "overlay" and mode and row >= 0:
        desk.guarded("click", lambda: mode.click(row))
    elif (name == "footer" or (name == "turn" and not mode)) and (key := key_at(panel, x, y)):
        desk.key(key)
    elif name in PANES and "overlay" not in frame:
        desk.focus = name
        lines = roster.listed(desk.state).lines[desk.roster_top :][: panel.rect.inner[1]]
        if name == "roster" and 0 <= row < len(lines) and not isinstance(line := lines[row], str):
            desk.selected = line.id


def wheel(desk: Desk, frame: Frame, x: int, y: int, step: int) -> None:
    name = (under(frame, x, y) or ("",))[0]
    if name == "overlay":
        desk.key("down" if step > 0 else "up")
    elif name in PANES and "overlay" not in frame:
        desk.guarded("wheel", lambda: move(desk, step * 2, name))
