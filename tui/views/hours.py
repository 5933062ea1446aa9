"""The timeline outside a fight: each thing that falls due, by the clock."""

from itertools import groupby

from engines.core import clock
from engines.core.game import AnyGame
from engines.core.kinds import spell_duration
from engines.core.model import AnyState, hour_of
from tui.views.panels import last_call
from tui.views.rows import Row

SIGNS = {"Dawn": "☀ Dawn", "Dusk": "☾ Dusk"}
coming = last_call(clock.coming)


def coming_rows(game: AnyGame, state: AnyState, width: int, height: int, skip: int) -> list[Row]:
    rows: list[Row] = []
    for (seconds, what), dues in groupby(coming(game, state), lambda due: due[:2]):
        names = ", ".join(due.who for due in dues)
        soon = f"{spell_duration(seconds, brief=True):>7}  " if width >= 40 else ""
        roles = "accent" if what in SIGNS else "warn" if "+" in what else "good" if "−" in what else ""
        said: Row = ((SIGNS.get(what, what), roles), (f"  {names}", "dim"))
        rows.append(((f"{hour_of(state.time + seconds)} ", "bold" * (not rows)), (soon, "dim"), *said))
    return rows[min(skip, max(len(rows) - height, 0)) :]


def next_due(game: AnyGame, state: AnyState) -> Row:
    due = coming(game, state)[0]
    return ((f"{spell_duration(due.seconds, brief=True)}: {due.what}", ""),)
