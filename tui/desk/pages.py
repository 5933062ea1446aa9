"""Pages laid over the panes: the help, a sheet, and a long answer."""

from typing import TYPE_CHECKING, NamedTuple

from engines.core.orders import out_of_place
from engines.core.refusal import Refusal
from tui.desk.command_line import CommandLine
from tui.desk.mode import Mode, foretold
from tui.keys import Binding
from tui.views.panels import Panel, centred, panel
from tui.views.rows import Row, hints, pad, paragraph, spread, window, wrap
from tui.views.sheet import sheet_rows

if TYPE_CHECKING:
    from tui.desk.desk import Desk

STEPS = {"down": 1, "up": -1, "pagedown": 10, "pageup": -10}


class Topic(NamedTuple):
    key: str
    label: str
    help: str
    verb: str
    binding: Binding | None


class Help(Mode):
    """Every key and command. Typing searches, and Enter does the one chosen."""

    def __init__(self, desk: "Desk") -> None:
        super().__init__(desk)
        keys, commands = desk.keys, desk.campaign.game.commands
        self.topics = [
            Topic(keys.key(each.name), each.label, each.help or commands[each.verb].help, each.verb, each)
            for each in sorted(keys.by_name.values(), key=lambda each: each.name not in ("next", "undo", "damage"))
        ]
        bound = {topic.verb for topic in self.topics}
        self.topics += [Topic("", name, each.help, name, None) for name, each in commands.items() if name not in bound]
        self.at = self.top = 0

    def found(self) -> list[Topic]:
        """A name that begins so comes before a mention."""
        wanted = self.editor.text.strip().casefold()
        found = [
            topic
            for topic in self.topics
            if all(word in f"{topic.label} {topic.verb} {topic.help}".casefold() for word in wanted.split())
        ]
        return sorted(found, key=lambda t: (t.verb != wanted != "", not t.label.casefold().startswith(wanted)))

    def key(self, key: str) -> None:
        found = self.found()
        if key in STEPS:
            self.at = max(min(self.at + STEPS[key], len(found) - 1), 0)
        elif key == "?" and not self.editor.text:
            self.close()
        elif key not in ("enter", "tab"):
            self.editor.key(key)
            self.at = 0
        elif found:
            topic = found[self.at]
            self.close()
            if topic.binding and (key == "enter" or not topic.verb):
                self.desk.press(topic.binding)
            else:
                self.desk.mode = CommandLine(self.desk, f"{topic.verb} ")

    def paste(self, text: str) -> None:
        super().paste(text)
        self.at = 0

    def click(self, row: int) -> None:
        if self.top + row == self.at:
            self.key("enter")
        elif self.top + row < len(self.found()):
            self.at = self.top + row

    def why_not(self, topic: Topic) -> Refusal | None:
        return out_of_place(self.desk.campaign.game, self.desk.state, topic.verb) if topic.verb else None

    def footer(self, width: int) -> tuple[Row, Row]:
        outlook: Row = ()
        for topic in self.found()[self.at : self.at + 1]:
            if refusal := self.why_not(topic):
                outlook = foretold(refusal)
            elif topic.binding and topic.verb and not topic.binding.ask:
                outlook = foretold(self.desk.preview(topic.binding.at(self.desk.state).command))
        keys = hints(("↑↓", "choose"), ("Enter", "do it"), ("Tab", "type it"), ("Esc", "close"))
        return outlook, spread(((" search ", "key"), *self.editor.row(width // 3)), (*keys, (" ", "")), width)

    def overlay(self, width: int, height: int) -> Panel:
        rect = centred(width, height, 110, len(self.topics) + 6)
        across, down = rect.inner
        found, count = self.found(), down - 4
        self.top = window(len(found), count, self.at, self.top)
        rows: list[Row] = []
        for index, topic in enumerate(found[self.top : self.top + count], self.top):
            roles = "cursor" if index == self.at else "dim" if self.why_not(topic) else ""
            rows.append(((f"{topic.key:>5} ", "key"), (pad(f" {topic.label}", 19), roles), (f" {topic.help}", "dim")))
        rows = rows or [(("Nothing matches that.", "dim"),)]
        rows += [*[()] * (count - len(rows)), (("┈" * across, "dim"),)]
        for topic in found[self.at : self.at + 1]:
            rows += paragraph(topic.help, across)
            if topic.verb:
                rows.append(((":", "dim"), (self.desk.campaign.game.commands[topic.verb].usage, "bold")))
        where = f"{min(self.at + 1, len(found))} of {len(found)}"
        return panel(rect, rows, (("Keys and commands", "title"),), ((where, "dim"),), focused=True)


class Answer(Mode):
    """Lines too many for the footer."""

    holds_players = False

    def __init__(self, desk: "Desk", title: str, lines: tuple[str, ...]) -> None:
        super().__init__(desk)
        self.title, self.lines, self.top = title, lines, 0

    def rows(self, width: int) -> list[Row]:
        halves = (line.strip().partition("  ") for line in self.lines)
        return [row for name, gap, rest in halves for row in wrap(((name, "bold"), (gap + rest, "")), width, 4)]

    def key(self, key: str) -> None:
        if step := (STEPS | {"j": 1, "k": -1}).get(key):
            self.top += step
        else:
            self.close()
            if key not in ("enter", "q"):
                self.desk.key(key)

    def footer(self, width: int) -> tuple[Row, Row]:
        return (), hints(("↑↓", "scroll"), ("Esc", "close"))

    def overlay(self, width: int, height: int) -> Panel:
        rows = self.rows(centred(width, height, 78, 0).inner[0])
        rect = centred(width, height, 78, len(rows) + 2)
        self.top = max(min(self.top, len(rows) - rect.inner[1]), 0)
        more = len(rows) - self.top - rect.inner[1]
        note: Row = ((f"↓{more}", "accent"),) if more > 0 else ()
        return panel(rect, rows[self.top :], ((self.title, "title"),), note, focused=True)


class SheetPage(Answer):
    """The selected character's sheet. Any key that it has no use for closes it and does its usual job."""

    def __init__(self, desk: "Desk") -> None:
        super().__init__(desk, "", ())

    def rows(self, width: int) -> list[Row]:
        who = self.desk.need_selected()
        self.title = f"{who.name} · {who.side}{' · hidden' * who.hidden}"
        return sheet_rows(self.desk.view, self.desk.state, who, width)

    def key(self, key: str) -> None:
        if step := {"j": 1, "down": 1, "k": -1, "up": -1}.get(key):
            self.desk.select_by(step)
        else:
            super().key(key)

    def footer(self, width: int) -> tuple[Row, Row]:
        return (), hints(("↑↓", "another"), (self.desk.keys.key("set"), "edit"), ("Esc", "close"))
