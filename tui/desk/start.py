"""The start screen: resume, new, demo."""

import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from engines import GAMES
from saves import shelf
from saves.campaign import Campaign
from saves.faults import explain
from saves.lock import InUse
from tui.desk.editor import Editor
from tui.views.panels import Frame, Rect, centred, panel
from tui.views.rows import Row, hints, joined, pad, paragraph, window

BANNER = (
    "╻ ╻ ╻ ┏┓╻ ╺┳┓ ┏━╸ ╺┳┓",
    "┃╻┃ ┃ ┃┗┫  ┃┃ ┣╸   ┃┃",
    "┗┻┛ ╹ ╹ ╹ ╺┻┛ ┗━╸ ╺┻┛",
)
TAGLINE = "Turns and fatigue, kept for you"
ABOVE = len(BANNER) + 3  # rows above the list


class Item(NamedTuple):
    label: str
    about: str
    choose: Callable[[], None]


class StartScreen:
    def __init__(self, in_use: InUse | None = None) -> None:
        self.in_use = in_use
        self.name: Editor | None = None  # of a new campaign, while it is being typed
        self.game = 0
        self.notice = ""
        self.opened: Campaign | None = None
        self.leaving = ""
        self.at = self.top = 0
        self.items = [Item(each.path.stem, _about(each), partial(self.open, each.path)) for each in shelf.listings()]
        self.items.append(Item("New campaign", "", self.ask_name))
        self.items += [
            Item(f"Demo: {title}", "a scene to try", partial(self.demo, game)) for game, title in GAMES.items()
        ]

    def open(self, path: Path, take_over: bool = False) -> None:
        try:
            self.opened = shelf.open_to_write(path, dashboard=True, take_over=take_over)
        except InUse as in_use:
            if take_over or not in_use.holder:
                raise
            self.in_use = in_use

    def demo(self, game: str) -> None:
        self.open(shelf.demo(game, fresh=True)[0])

    def ask_name(self) -> None:
        self.name = Editor()

    def key(self, key: str) -> None:
        self.notice = ""
        try:
            self._route(key)
        except Exception as error:
            self.notice = explain(error, key)

    def _route(self, key: str) -> None:
        if in_use := self.in_use:
            if key in ("y", "n", "escape", "q", "ctrl+c"):
                self.in_use, self.leaving = None, "quit" if key == "q" else ""
            if key == "y":
                self.open(in_use.path, take_over=True)
        elif self.name:
            self._name_key(self.name, key)
        elif step := {"j": 1, "down": 1, "tab": 1, "k": -1, "up": -1, "shift+tab": -1}.get(key):
            self.at = (self.at + step) % len(self.items)
        elif key == "enter":
            self.items[self.at].choose()
        elif key == "n":
            self.ask_name()
        elif key == "d":
            first = len(self.items) - len(GAMES)
            self.items[max(self.at, first)].choose()
        elif key in ("q", "ctrl+c"):
            self.leaving = "quit"

    def _name_key(self, name: Editor, key: str) -> None:
        if key in ("escape", "ctrl+c"):
            self.name = None
        elif key in ("tab", "down", "up"):
            self.game = (self.game + (-1 if key == "up" else 1)) % len(GAMES)
        elif key == "enter":
            self.open(shelf.create(name.text.strip() or shelf.free_name("My campaign"), list(GAMES)[self.game]))
        else:
            name.key(key)

    def paste(self, text: str) -> None:
        if self.name:
            self.name.insert(text.strip())

    def click(self, row: int) -> None:
        if not self.name and not self.in_use and row >= ABOVE and (at := self.top + row - ABOVE) < len(self.items):
            self.at = at
            self.key("enter")

    def draw(self, width: int, height: int) -> Frame:
        rect = centred(width, height, 76, ABOVE + max(len(self.items), 6) + 3)
        across, down = rect.inner
        rows: list[Row] = [(), *(((line.center(across), "accent"),) for line in BANNER)]
        rows += [((TAGLINE.center(across), "dim"),), ()]
        if self.in_use:
            rows += paragraph(
                f"{self.in_use.path.stem} is open in another dashboard, perhaps one left by a dropped line. "
                "Taking over closes that one. All that it showed is saved.",
                across,
                "warn",
            )
            keys = hints(("y", "take over"), ("Esc", "leave it"))
        elif self.name:
            rows.append((("  Name  ", "key"), *self.name.row(across - 10)))
            for index, title in enumerate(GAMES.values()):
                chosen = index == self.game
                rows.append(
                    (
                        ("  Game  " if not index else " " * 8, ""),
                        (f"({'●' if chosen else ' '}) {title}", "bold" * chosen),
                    )
                )
            keys = hints(("Enter", "create"), ("Tab", "game"), ("Esc", "back"))
        else:
            count = max(down - ABOVE, 1)
            self.top = window(len(self.items), count, self.at, self.top)
            for index, item in enumerate(self.items[self.top : self.top + count], self.top):
                label = (pad(f" {item.label}", across - 38), "cursor" if index == self.at else "")
                rows.append(joined([(label,), ((item.about, "dim"),)]))
            keys = hints(("Enter", "open"), ("n", "new"), ("d", "demo"), ("↑↓", "choose"), ("q", "quit"))
        notice = paragraph(self.notice, width - 1, "bad")[: rect.y + 2]
        foot = [*(((" ", ""), *row) for row in notice), keys]
        return {
            "roster": panel(Rect(0, 0, width, height), []),
            "overlay": panel(rect, rows, (("Winded", "title"),)),
            "notice": panel(Rect(0, height - len(foot), width, len(foot)), foot),
        }


def _about(listing: shelf.Listing) -> str:
    if not listing.game:
        return "cannot be read"
    played = time.strftime("%d %b %H:%M", time.localtime(listing.played))
    return f"{GAMES[listing.game]:<17} {played}{'  demo' * listing.demo}"
