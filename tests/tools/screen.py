"""The dashboard without a terminal: press keys, read the screen."""

import re

from saves import config, shelf
from tui.desk.session import Session
from tui.views.panels import flatten
from tui.views.rows import row_width, text_of

NAMED = {"⏎": "enter", "⇥": "tab", "⎋": "escape", "⌫": "backspace", " ": "space"}
NAMED |= {"↑": "up", "↓": "down", "←": "left", "→": "right"}


class Screen:
    def __init__(self, campaign=None, size=(120, 40)):
        self.session = Session(campaign, config.load())
        self.size = size
        self.pressed = 0
        self.draw()

    @classmethod
    def of(cls, game, *commands, size=(120, 40)):
        campaign = shelf.open_to_write(shelf.create(shelf.free_name("Test"), game, seed=1), dashboard=True)
        for command in commands:
            campaign.do(command)
        return cls(campaign, size)

    @classmethod
    def demo(cls, game="elohim", size=(120, 40)):
        return cls(shelf.open_to_write(shelf.demo(game, fresh=True)[0], dashboard=True), size)

    def draw(self):
        self.frame = self.session.draw(*self.size)
        for name, (rect, rows) in self.frame.items():
            assert len(rows) == rect.height and {row_width(row) for row in rows} <= {rect.width}, name
            assert rect.x + rect.width <= self.size[0] and 0 <= rect.y <= self.size[1] - rect.height, name
        said = "".join(self.pane(name) for name in ("footer", "notice") if name in self.frame)
        self.crashed = "has a bug" in said
        return self

    def press(self, keys):
        """One key a character; ⏎ ⇥ ⎋ ⌫ and arrows are those keys, and <ctrl+w> names any other."""
        for name, key in re.findall(r"<([\w+]+)>|(.)", keys):
            self.session.key(name or NAMED.get(key, key))
            self.pressed += 1
            self.draw()
        return self

    def paste(self, text):
        self.session.paste(text)
        return self.draw()

    def click(self, words, pane):
        rect, rows = self.frame[pane]
        y, line = next((y, text_of(row)) for y, row in enumerate(rows) if words in text_of(row))
        self.session.click(rect.x + line.index(words), rect.y + y)
        return self.draw()

    def pane(self, name):
        return "\n".join(text_of(row) for row in self.frame[name].rows)

    def row(self, words, pane="roster"):
        """The first row of a pane that holds these words, with its spaces closed up."""
        rows = [line for line in self.pane(pane).splitlines() if words in line]
        assert rows, f"{words!r} is not in the {pane} pane:\n{self.text}"
        return " ".join(rows[0].strip("│ ").split())

    @property
    def footer(self):
        return " ".join(self.pane("notice" if "notice" in self.frame else "footer").split())

    @property
    def log(self):
        return " ".join(self.pane("log").replace("│", " ").split())

    @property
    def text(self):
        return "\n".join(text_of(row) for row in flatten(self.frame, *self.size))

    @property
    def state(self):
        return self.session.desk.campaign.state
