"""A character's whole sheet."""

from engines.core import tags
from engines.core.kinds import spell
from engines.core.model import AnyState, Character
from tui.views.game_view import AnyView
from tui.views.rows import Row, fit, joined, pad, wrap

COLUMN = 36


def sheet_rows(view: AnyView, state: AnyState, who: Character, width: int) -> list[Row]:
    """Base and effective values side by side, in two columns if there is room."""
    cells = [_cell(*each) for each in view.sheet(state, who)]
    across = 2 if width >= 2 * COLUMN else 1
    down = -(-len(cells) // across)
    rows: list[Row] = [((pad(f"{'':18}{'base':>7}{'now':>9}", COLUMN) * across, "dim"),)]
    rows += [joined([fit(cell, COLUMN) for cell in cells[index::down]], ("", "")) for index in range(down)]
    major, minor = view.flags(state, who, True)
    title, chart = view.chart(state, who, width, 4)
    rows += [(), ((title, "dim"),), *chart, *wrap(joined([*major, *minor], (" · ", "dim")), width)]
    for tag in who.tags:
        rows.append(((tag.name, "tag"), (f"  {tags.time_left(view.game, state, tag)}", "dim")))
    return rows


def _cell(label: str, base: object, now: object) -> Row:
    changed = "" not in (base, now) and base != now
    return ((f"{label:<18}", ""), (f"{spell(base):>7}", "dim"), (f"{spell(now):>9}", "bold warn" if changed else ""))
