"""One line of text being typed."""

import re

from engines.core.language import LONGEST_LINE, UNPRINTABLE
from tui.views.rows import Row, width_of


def typed(key: str) -> str:
    """The character that a key types, if any."""
    return " " if key == "space" else key if len(key) == 1 else ""


class Editor:
    def __init__(self, text: str = "") -> None:
        self.put(text)

    def put(self, text: str, after: str = "") -> None:
        """Replaces the text. The cursor goes between the two parts."""
        self.before, self.after = text, after

    @property
    def text(self) -> str:
        return self.before + self.after

    def insert(self, text: str) -> None:
        # One character past the limit is kept, so that a line that is too long is refused rather than cut.
        room = LONGEST_LINE + 1 - len(self.text)
        self.before += UNPRINTABLE.sub(" ", text[:room])

    def key(self, key: str) -> None:
        before, after = self.before, self.after
        match key:
            case "backspace":
                self.put(before[:-1], after)
            case "delete" | "ctrl+d":
                self.put(before, after[1:])
            case "left":
                self.put(before[:-1], before[-1:] + after)
            case "right":
                self.put(before + after[:1], after[1:])
            case "home" | "ctrl+a":
                self.put("", self.text)
            case "end" | "ctrl+e":
                self.put(self.text)
            case "ctrl+u":
                self.put("", after)
            case "ctrl+k":
                self.put(before)
            case "ctrl+w":
                self.put(re.sub(r"^\s*\S+|^\s+", "", before[::-1])[::-1], after)
            case _:
                self.insert(typed(key))

    def row(self, width: int) -> Row:
        """With a steady cursor, scrolled to keep it in view."""
        before = self.before[-max(width - 2, 1) :]
        while len(before) > 1 and width_of(before) > width - 2:
            before = before[1:]
        return ((before, "bold"), (self.after[:1] or " ", "cursor"), (self.after[1:width], "bold"))
