"""The dashboard's panes, each drawn again only when what it shows has changed."""

from engines.core.model import AnyState, Character, day_of, hour_of
from tui.keys import Keymap
from tui.views import roster
from tui.views.game_view import AnyView
from tui.views.panels import Panel, Rect, last_call, panel
from tui.views.rows import Row, as_many_as_fit, hint, joined, pad, row_width, spread, width_of


def headline(view: AnyView, state: AnyState, name: str, width: int) -> Row:
    """The campaign's name gives way to the rest."""
    rest = (("   ", ""), *view.status(state), (f"   Day {day_of(state.time)} ", "dim"), (hour_of(state.time), "bold"))
    return ((pad(name, min(width_of(name), max(width - row_width(rest), 4))), "key"), *rest)


@last_call
def header(view: AnyView, state: AnyState, name: str, right: Row, rect: Rect) -> Panel:
    left = headline(view, state, name, rect.width - row_width(right) - 3)
    return panel(rect, [spread(((" ", ""), *left), (*right, (" ", "")), rect.width)])


@last_call
def roster_pane(
    view: AnyView, state: AnyState, keys: Keymap, selected: str, marks: tuple[str, ...], top: int, rect: Rect
) -> Panel:
    width, height = rect.inner
    lines = roster.listed(state).lines
    if not lines:
        invitation: Row = (("Nobody yet. ", ""), (keys.key("add"), "key"), (" adds a character.", ""))
        or_import: Row = ((keys.key("import"), "key"), (" imports a .csv or .toml file of them.", ""))
        return panel(rect, [(), invitation, or_import], (("Roster", "title"),))
    rows = list(_roster_rows(view, state, top, width, height))
    for index, line in enumerate(lines[top : top + height]):
        if not isinstance(line, str) and (line.id == selected or line.id in marks):
            rows[index] = roster.row(view, state, line, width, line.id == selected, line.id in marks)
    above, below = top, max(len(lines) - top - height, 0)
    more = " ".join(f"{arrow}{count}" for arrow, count in (("↑", above), ("↓", below)) if count)
    return panel(rect, rows, roster.heads(view, state, width, rect.frame), ((more, "accent"),) if more else ())


@last_call
def _roster_rows(view: AnyView, state: AnyState, top: int, width: int, height: int) -> list[Row]:
    return [roster.row(view, state, line, width) for line in roster.listed(state).lines[top : top + height]]


@last_call
def turn_pane(view: AnyView, state: AnyState, keys: Keymap, who: Character | None, aside: bool, rect: Rect) -> Panel:
    if not who:
        return panel(rect, [], (("Turn", "title"),))
    acting = who is state.acting
    title: Row = (("▶ " * acting, "key"), (who.name, "title"), (" out of turn" if aside else "", "bold warn"))
    return panel(rect, view.turn(state, who, keys, *rect.inner), title, focused=aside)


@last_call
def detail_pane(view: AnyView, state: AnyState, who: Character | None, rect: Rect) -> Panel:
    if not who:
        return panel(rect, [], (("Selected", "title"),))
    width, height = rect.inner
    title, rows = view.chart(state, who, width, height - 1)
    flags = joined(view.all_flags(state, who, wide=True), (" · ", "dim"))
    return panel(rect, [*rows, *[()] * (height - 1 - len(rows)), flags], ((who.name, "title"), (f"  {title}", "dim")))


@last_call
def detail_line(view: AnyView, state: AnyState, who: Character | None, width: int) -> Row:
    """The detail pane in one row, for a small terminal."""
    if not who:
        return ()
    parts = [((who.name, "bold"),), *view.chart(state, who, width // 4, 1)[1], *view.all_flags(state, who, wide=True)]
    return ((" ", ""), *joined(parts, ("  ", "")))


@last_call
def timeline_pane(view: AnyView, state: AnyState, scroll: int, focused: bool, rect: Rect) -> Panel:
    title, rows = view.timeline(state, *rect.inner, scroll)
    return panel(rect, rows, ((title, "title"),), focused=focused)


@last_call
def key_row(keys: Keymap, names: tuple[str, ...], width: int) -> Row:
    """As many of these keys as fit, and always the ways to all the rest."""
    rows = [hint(keys.key(name), keys.by_name[name].label) for name in (*names, "command_line", "open_help", "quit")]
    always = joined(rows[-3:], ("  ", ""))
    left = as_many_as_fit(rows[:-3], width - 30, ("  " if width < 100 else "   ", ""))
    return spread(((" ", ""), *left), (*always, (" ", "")), width)
