"""The ticks of a battle."""

from engines.exalted import ticks
from engines.exalted.game import GAME
from engines.exalted.model import DayState, tick_of
from tui.views.rows import Row, pad_name


def tick_rows(state: DayState, width: int, height: int, skip: int) -> list[Row]:
    """Who is due when. With room, each one's wait is drawn along the ticks."""
    now = tick_of(state)
    due = [*filter(None, [state.acting]), *(who for _, who in GAME.upcoming(state))]
    names = min(width - 5, 14)
    span = min((width - names - 7) // 3, 9) if width >= 40 else 0
    rows: list[Row] = [
        ((" " * (names + 1) + "".join(f"{now + ahead:>3}"[-3:] for ahead in range(span)), "dim"),)
    ] * bool(span)
    for who in due[min(skip, max(len(due) - height + len(rows), 0)) :][:height]:
        wait, roles = ticks.place_of(who)[0] - now, "key" if who is state.acting else who.side
        name = (pad_name(who.name, names), who.side + " bold" * (who is state.acting))
        if span:
            line = (("┄" * (3 * min(wait, span - 1) + 3), "dim"), ("●" if wait < span else "▸", roles))
            rows.append((name, *line, (f" {who.stance.title()}" * (who.stance != "none"), "dim")))
        else:
            rows.append(((f"t{who.next_tick:<3} ", "dim"), name))
    return rows
