"""The start screen: resume, new, demo, and looking after campaigns."""

import time
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from engines import GAMES
from engines.core.refusal import Refusal
from saves import shelf, upkeep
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
STEPS = {"j": 1, "down": 1, "tab": 1, "k": -1, "up": -1, "shift+tab": -1}


class Item(NamedTuple):
    label: str
    about: str
    choose: Callable[[], None]
    path: Path | None = None


class Naming(NamedTuple):
    verb: str  # "create", "rename" or "copy"
    editor: Editor
    done: Callable[[str], None]


class StartScreen:
    def __init__(self, in_use: InUse | None = None, notice: str = "") -> None:
        self.in_use = in_use
        self.naming: Naming | None = None
        self.game = 0
        self.aside = False  # it lists those set aside
        self.notice = (notice, "bad")
        self.opened: Campaign | None = None
        self.leaving = ""
        self.at = self.top = 0
        self.relist()

    def relist(self, select: Path | None = None) -> None:
        choose = self.set_aside if self.aside else self.open
        self.items = [
            Item(each.path.stem, _about(each), partial(choose, each.path), each.path)
            for each in shelf.listings(self.aside)
        ]
        if self.aside:
            self.items.append(Item("Back", "", self.turn_over))
        else:
            self.items.append(Item("New campaign", "", self.ask_new))
            self.items += [
                Item(f"Demo: {title}", "a scene to try", partial(self.demo, game)) for game, title in GAMES.items()
            ]
            if count := len(shelf.listings(aside=True)):
                self.items.append(Item(f"Set aside ({count})", "kept, out of the way", self.turn_over))
        self.at = next(
            (at for at, item in enumerate(self.items) if select and item.path == select),
            min(self.at, len(self.items) - 1),
        )

    def turn_over(self) -> None:
        self.aside, self.at = not self.aside, 0
        self.relist()

    def open(self, path: Path, take_over: bool = False) -> None:
        try:
            self.opened = shelf.open_to_write(path, dashboard=True, take_over=take_over)
        except InUse as in_use:
            if take_over or not in_use.holder:
                raise
            self.in_use = in_use

    def demo(self, game: str) -> None:
        self.open(shelf.demo(game, fresh=True)[0])

    def ask_new(self) -> None:
        def create(name: str) -> None:
            self.open(shelf.create(name or shelf.free_name("My campaign"), [*GAMES][self.game]))

        self.naming = Naming("create", Editor(), create)

    def set_aside(self, path: Path) -> None:
        moved = upkeep.set_aside(path)
        self.notice = (f"{moved.stem} is {'back' if self.aside else 'set aside, at the foot of this list'}.", "accent")
        self.aside = False
        self.relist(moved)

    def key(self, key: str) -> None:
        self.notice = ("", "")
        try:
            self._route(key)
        except Exception as error:
            self.notice = (explain(error, key), "bad")

    def _route(self, key: str) -> None:
        if in_use := self.in_use:
            if key in ("y", "n", "escape", "q", "ctrl+c"):
                self.in_use, self.leaving = None, "quit" if key == "q" else ""
            if key == "y":
                self.open(in_use.path, take_over=True)
        elif self.naming:
            self._name_key(self.naming, key)
        elif key in STEPS:
            self.at = (self.at + STEPS[key]) % len(self.items)
        elif key == "enter":
            self.items[self.at].choose()
        elif key in ("q", "ctrl+c"):
            self.leaving = "quit"
        elif self.aside:
            self.turn_over()
        elif key == "n":
            self.ask_new()
        elif key == "d":
            demos = [item for item in self.items if not item.path and item.label.startswith("Demo")]
            (self.items[self.at] if self.items[self.at] in demos else demos[0]).choose()
        elif key in ("r", "c", "s"):
            self._look_after(key)

    def _look_after(self, key: str) -> None:
        if not (path := self.items[self.at].path):
            raise Refusal("Choose a campaign first, with the arrow keys.")
        if key == "s":
            self.set_aside(path)
        elif key == "r":
            self.naming = Naming("rename", Editor(path.stem), lambda name: self.relist(upkeep.rename(path, name)))
        else:
            self.naming = Naming("copy", Editor(f"{path.stem} copy"), lambda name: self.relist(upkeep.copy(path, name)))

    def _name_key(self, naming: Naming, key: str) -> None:
        if key == "enter":
            naming.done(naming.editor.text.strip())
        if key in ("enter", "escape", "ctrl+c"):
            self.naming = None
        elif key in STEPS and len(key) > 1:
            self.game = (self.game + STEPS[key]) % len(GAMES)
        else:
            naming.editor.key(key)

    def paste(self, text: str) -> None:
        if self.naming:
            self.naming.editor.insert(text.strip())

    def click(self, row: int) -> None:
        if self.naming and 0 < row - ABOVE <= len(GAMES):
            self.game = row - ABOVE - 1
        elif not self.naming and not self.in_use and row >= ABOVE and (at := self.top + row - ABOVE) < len(self.items):
            self.at = at
            self.key("enter")

    def draw(self, width: int, height: int) -> Frame:
        rect = centred(width, height, 76, ABOVE + max(len(self.items), 6) + 3)
        across, down = rect.inner
        rows: tuple[Row, ...] = (
            (),
            *(((line.center(across), "accent"),) for line in BANNER),
            ((TAGLINE.center(across), "dim"),),
            (),
        )
        body, keys = self._body(across, max(down - ABOVE, 1))
        notice = paragraph(self.notice[0], width - 1, self.notice[1])[: rect.y + 2]
        foot = [*(((" ", ""), *row) for row in notice), keys]
        return {
            "roster": panel(Rect(0, 0, width, height), []),
            "overlay": panel(rect, [*rows, *body], (("Set aside" if self.aside else "Winded", "title"),)),
            "notice": panel(Rect(0, height - len(foot), width, len(foot)), foot),
        }

    def _body(self, width: int, height: int) -> tuple[Sequence[Row], Row]:
        """The rows under the banner, and the keys."""
        if self.in_use:
            said = f"{self.in_use.path.stem} is open in another dashboard, perhaps one left by a dropped line. "
            said += "Taking over closes that one. All that it showed is saved."
            return paragraph(said, width, "warn"), hints(("y", "take over"), ("Esc", "leave it"))
        if naming := self.naming:
            rows: Sequence[Row] = [(("  Name  ", "key"), *naming.editor.row(width - 10))]
            if naming.verb != "create":
                return rows, hints(("Enter", naming.verb), ("ctrl+u", "clear"), ("Esc", "back"))
            for index, title in enumerate(GAMES.values()):
                chosen = index == self.game
                choice = (f"({'●' if chosen else ' '}) {title}", "bold" * chosen)
                rows = [*rows, (("  Game  " if not index else " " * 8, ""), choice)]
            return rows, hints(("Enter", "create"), ("Tab", "game"), ("Esc", "back"))
        self.top = window(len(self.items), height, self.at, self.top)
        rows = [
            joined(
                [((pad(f" {item.label}", width - 38), "cursor" if index == self.at else ""),), ((item.about, "dim"),)]
            )
            for index, item in enumerate(self.items[self.top : self.top + height], self.top)
        ]
        if self.aside:
            return rows, hints(("Enter", "bring it back"), ("Esc", "back"), ("q", "quit"))
        care = [("r", "rename"), ("c", "copy"), ("s", "set aside")] if self.items[self.at].path else [("↑↓", "choose")]
        return rows, hints(("Enter", "open"), ("n", "new"), ("d", "demo"), *care, ("q", "quit"))


def _about(listing: shelf.Listing) -> str:
    if not listing.game:
        return "cannot be read"
    played = time.strftime("%d %b %H:%M", time.localtime(listing.played))
    return f"{GAMES[listing.game]:<17} {played}{'  demo' * listing.demo}"
