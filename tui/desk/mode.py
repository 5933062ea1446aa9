"""A mode takes every key until it closes."""

from typing import TYPE_CHECKING

from engines.core.play import AnyPlay
from engines.core.refusal import Refusal
from tui.desk.editor import Editor
from tui.views.log import said
from tui.views.panels import Panel
from tui.views.rows import Row, joined

if TYPE_CHECKING:
    from tui.desk.desk import Desk


class Mode:
    holds_players = True  # their commands wait until it closes, as they could change what it means

    def __init__(self, desk: "Desk") -> None:
        self.desk = desk
        self.editor = Editor()

    def key(self, key: str) -> None:
        raise NotImplementedError

    def paste(self, text: str) -> None:
        self.editor.insert(text.strip())

    def click(self, row: int) -> None:
        """On that row inside the overlay."""

    def footer(self, width: int) -> tuple[Row, Row]:
        raise NotImplementedError

    def overlay(self, width: int, height: int) -> Panel | None:
        return None

    def close(self) -> None:
        self.desk.mode = None

    def cancel(self) -> None:
        """On Esc."""
        self.close()


def foretold(result: AnyPlay | Refusal) -> Row:
    """A preview in one row. What goes worst comes first, so that it is never cut off."""
    if isinstance(result, Refusal):
        return ((f" {result}", "warn"),)
    grave = sorted((event for event in result.events if event.tone == "bad"), key=lambda event: event.text != "dies")
    parts: list[Row] = [((f"{event.who} {event.text}", "bold bad"),) for event in grave[:4]]
    parts += [said(event) for event in result.events[:8] if event.tone != "bad"]
    parts += [((text, "dim"),) for text in result.answer[:1]]
    if result.undecided:
        parts.append(((result.undecided, "dim"),))
    return ((" ", ""), *joined(parts, (" · ", "dim")))
