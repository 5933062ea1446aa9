"""The timeline outside a fight: each thing that falls due, by the clock."""

from itertools import groupby

from engines.core import clock
from engines.core.game import AnyGame
from engines.core.kinds import HOUR, spell_duration
from engines.core.model import AnyState, hour_of
from engines.core.names import LETTERS, lettered
from tui.views.panels import last_call
from tui.views.rows import Row, pad, row_width, width_of

SIGNS = {"Dawn": "☀ Dawn", "Dusk": "☾ Dusk"}
coming = last_call(clock.coming)


def coming_rows(game: AnyGame, state: AnyState, width: int, height: int, skip: int) -> list[Row]:
    rows: list[Row] = []
    party = sum(who.side == "party" for who in state.characters.values())
    letters = {state.characters[key].name: letter for key, letter in zip(lettered(state), LETTERS, strict=False)}
    for (seconds, what), dues in groupby(coming(game, state), lambda due: due[:2]):
        soon = spell_duration(seconds, brief=True)
        when = hour_of(state.time + seconds) if width >= 40 or seconds < 20 * HOUR else f"{seconds // HOUR:>4}h"
        roles = "accent" if what in SIGNS else "warn" if "+" in what else "good" if "−" in what else ""
        row: Row = ((f"{when} ", "bold" * (not rows)), (f"{soon:>7}  " * (width >= 40), "dim"))
        what, names, room = SIGNS.get(what, what), [due.who for due in dues], width - row_width(row)
        if width_of(what + (said := f" {', '.join(names)}")) <= room:
            whom = (said, "dim")
        elif len(names) == party > 1:
            whom = (" all", "dim")
        else:
            whom = (f" {''.join(letters.get(name, '+') for name in names)}", "letter")
        # The first word gives way, as "all" cut short would read as row a.
        first, gap, rest = what.partition(" ")
        first = pad(first, min(width_of(first), max(room - width_of(gap + rest + whom[0]), 4)))
        rows.append((*row, (first + gap + rest, roles), whom))
    return rows[min(skip, max(len(rows) - height, 0)) :]


def next_due(game: AnyGame, state: AnyState) -> Row:
    due = coming(game, state)[0]
    return ((f"{spell_duration(due.seconds, brief=True)}: {due.what}", ""),)
