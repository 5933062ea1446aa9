"""What one player's keys do. The dashboard decides; this only asks it."""

import time
from collections.abc import Callable

from engines.core.model import Character
from engines.core.names import LETTERS, quoted
from tui.desk.editor import Editor
from tui.keys import Binding, Choice, Option, Rows
from tui.remote.room import Room
from tui.remote.wire import LONGEST_COMMAND, Chair
from tui.views import players
from tui.views.panels import SMALLEST, Frame, Rect, centred, panel
from tui.views.rows import Row, as_many_as_fit, hint, hints, paragraph, spread

REPEAT_SECONDS = 1.0  # within which a second press of a key that ends the turn is taken as lag
ENDS_TURN = ("next", "finish")


class Guest:
    def __init__(self, room: Room, digest: str, give: Callable[[str, int], bool]) -> None:
        self.room, self.digest, self._give = room, digest, give
        self.notice = ("", "")
        self.line: Editor | None = None
        self.options: list[Option] = []
        self.began = 0  # the moment at which the line or the options were opened
        self.helping = self.leaving = False
        self.back = 0  # rows of the log
        self.pressed = ("", 0.0, 0)  # the last key's command, when, and at which moment

    @property
    def chair(self) -> Chair:
        return self.room.chairs.get(self.digest, Chair("", False))

    @property
    def who(self) -> Character | None:
        return self.room.seen.stage.characters.get(self.chair.figure)

    @property
    def is_asked(self) -> bool:
        return any(ask.who == self.chair.figure for ask in self.room.seen.stage.asks)

    @property
    def is_up(self) -> int:
        """The moment, while the turn or a roll is theirs; else 0."""
        mine = self.is_asked or (self.who and self.room.seen.turn == self.who.id and not self.room.seen.stage.asks)
        return self.room.moment if mine else 0

    def give(self, line: str) -> None:
        if len(line) > LONGEST_COMMAND:
            self.notice = (f"A command takes at most {LONGEST_COMMAND} characters.", "bad")
        elif not self._give(line, self.began):
            self.notice = ("Too many at once. That one was not sent.", "bad")

    def key(self, key: str) -> None:
        self.notice = ("", "")
        options, self.options, helping, self.helping = self.options, [], self.helping, False
        if self.line:
            self._type(self.line, key)
        elif options:
            for option in options:
                if option.key == key:
                    self.give(option.words)
        elif not helping:
            self.began = self.room.moment
            self._route(key)

    def paste(self, text: str) -> None:
        """It goes to the command line, and is never taken as keys."""
        self.options, self.helping = [], False
        if self.chair.plays:
            if not self.line:
                self.line, self.began = Editor(), self.room.moment
            self.line.insert(text.strip()[: max(LONGEST_COMMAND + 1 - len(self.line.text), 0)])

    def _type(self, line: Editor, key: str) -> None:
        if key in ("enter", "escape", "ctrl+c"):
            self.line = None
            if key == "enter" and line.text.strip():
                self.give(line.text.strip())
        elif len(line.text) <= LONGEST_COMMAND or len(key) > 1:
            line.key(key)

    def _route(self, key: str) -> None:
        answers = {option.key: option.words for option in self.room.view.answers} | {"enter": "result"}
        if key in ("q", "ctrl+c"):
            self.leaving = True
        elif step := {"k": 1, "up": 1, "j": -1, "down": -1, "escape": -self.back}.get(key):
            self.back = min(max(self.back + step, 0), 2 * len(self.room.seen.log))
        elif not self.chair.plays:
            self.notice = ("This seat only watches. ↑↓ scroll the log, and q leaves.", "dim")
        elif key == "?":
            self.helping = True
        elif self.is_asked and key in answers:
            self.give(answers[key])
        elif key == ":" or (self.is_asked and key in "0123456789="):
            self.line = Editor("" if key == ":" else f"result {key}")
        elif binding := self.room.keys.by_key.get(key):
            self._press(binding)
        elif key != "escape":
            self.notice = ("That key does nothing here. ? lists yours.", "dim")

    def _press(self, binding: Binding) -> None:
        ask, verb = binding.ask, binding.command
        if isinstance(ask, Choice) and self.who:
            found = ask.options(self.room.seen.stage, [self.who])
            self.options = [Option(each.key, each.label, f"{verb} {each.words}") for each in found]
            self.notice = ("", "") if found else (f"You have nothing to {verb}.", "bad")
        elif isinstance(ask, Rows):
            lettered = zip(LETTERS, players.in_rows(self.room.seen), strict=False)
            others = [(letter, each.name) for letter, each in lettered if each.side == "foe"]
            self.options = [Option(letter, name, f"{verb} @{quoted(name)}") for letter, name in others]
            self.options.append(Option("enter", "no target", verb))
        elif ask:
            self.line = Editor(f"{verb} ")
        else:
            (last, at, moment), now = self.pressed, time.monotonic()
            if last != verb or now - at > REPEAT_SECONDS or (verb not in ENDS_TURN and moment == self.began):
                self.pressed = (verb, now, self.began)
                self.give(verb)

    def draw(self, width: int, height: int) -> Frame:
        room = self.room
        if width < SMALLEST[0] or height < SMALLEST[1]:
            return {
                "roster": panel(Rect(0, 0, width, height), paragraph("Make the window larger, or q to leave.", width))
            }
        seat = (
            "watching" if not self.chair.plays else "YOUR ROLL" if self.is_asked else "YOUR TURN" if self.is_up else ""
        )
        right: Row = (
            (seat, "bold cursor" if self.is_up and self.chair.plays else "dim"),
            (f" {self.who.name}" if self.who else "", "bold"),
        )
        frame = players.draw(
            room.view, room.seen, room.keys, room.title, self.chair.figure, right, self.back, width, height
        )
        frame["footer"] = panel(Rect(0, height - 2, width, 2), self._footer(width))
        if self.helping:
            commands = room.view.game.commands
            rows: list[Row] = [
                (
                    (f"{room.keys.key(each.name):>2} ", "key"),
                    (f"{each.label:<14}", ""),
                    (commands[each.verb].help, "dim"),
                )
                for each in room.keys.by_name.values()
            ]
            frame["overlay"] = panel(
                centred(width, height, 100, len(rows) + 2), rows, (("Your keys", "title"),), focused=True
            )
        return frame

    def _footer(self, width: int) -> list[Row]:
        text, tone = self.notice
        upper: Row = ((f" {self.room.keys.spelled_out(text)}", tone),)
        if self.is_asked and tone != "bad":
            ask = self.room.seen.stage.asks[0]
            upper = ((f" {ask.what}: ", "key"), (self.room.view.game.question(ask), ""))
        if self.line:
            return [upper, ((" :", "key"), *self.line.row(width - 3))]
        if self.options:
            return [
                upper,
                ((" ", ""), *as_many_as_fit([hint(each.key, each.label) for each in self.options], width - 1)),
            ]
        keys = [("↑↓", "log")]
        if self.chair.plays and self.is_asked:
            keys = [
                ("0-9", "your result"),
                ("Enter", "app rolls"),
                *((each.key, each.label) for each in self.room.view.answers),
            ]
        elif self.chair.plays:
            keys = [
                *[(self.room.keys.key("next"), "end turn")] * bool(self.room.seen.stage.fight),
                (self.room.keys.key("roll"), "roll"),
                (":", "command"),
                ("?", "keys"),
                *keys,
            ]
        return [upper, spread(hints(*keys), (*hint("q", "leave"), (" ", "")), width)]
