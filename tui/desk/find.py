"""Finding a character, or lines of the log."""

from typing import TYPE_CHECKING

from engines.core.model import Character
from engines.core.names import fold
from engines.core.wording import listed
from tui.desk.mode import Mode
from tui.views import roster
from tui.views.rows import Row, hints, spread

if TYPE_CHECKING:
    from tui.desk.desk import Desk


class FindPrompt(Mode):
    """Selects a character as their name is typed, or filters the log."""

    def __init__(self, desk: "Desk") -> None:
        super().__init__(desk)
        self.in_log = desk.focus == "log"

    def key(self, key: str) -> None:
        if key == "tab":
            self.in_log = not self.in_log
        elif key != "enter":
            self.editor.key(key)
        self.desk.focus = "log" if self.in_log else "roster"
        self.desk.log.filter(self.editor.text if self.in_log else "", everything=key == "enter")
        if not self.in_log and (found := self.found()):
            self.desk.selected = found[0].id
        if key == "enter":
            self.close()

    def cancel(self) -> None:
        self.desk.focus = "roster"
        self.desk.log.filter("")
        self.close()

    def found(self) -> list[Character]:
        wanted, state = fold(self.editor.text), self.desk.state
        everyone = [state.characters[held] for held in roster.listed(state).ids] if wanted else []
        return sorted(
            (who for who in everyone if wanted in fold(who.name)), key=lambda who: fold(who.name).find(wanted)
        )

    def footer(self, width: int) -> tuple[Row, Row]:
        names = listed((who.name for who in self.found()), most=6) or "Nobody has that in their name."
        label: Row = ((" find in the log " if self.in_log else " find ", "key"),)
        keys = hints(("Tab", "a character" if self.in_log else "in the log"), ("Enter", "done"))
        above: Row = ((f" {names}", "dim"),) if self.editor.text and not self.in_log else ()
        return above, spread((*label, *self.editor.row(width // 2)), (*keys, (" ", "")), width)
