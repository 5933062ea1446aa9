"""The prompt in which one key picks an option."""

from typing import TYPE_CHECKING

from engines.core.names import quoted
from engines.core.refusal import Refusal
from engines.core.wording import listed
from tui.desk.mode import Mode, foretold
from tui.keys import Binding, Choice
from tui.views.panels import Panel, docked, panel
from tui.views.rows import Row, hint, hints, joined, pad, row_width, window

if TYPE_CHECKING:
    from tui.desk.desk import Desk


class ChoicePrompt(Mode):
    """One key picks, at once. The arrows show what each would do."""

    def __init__(self, desk: "Desk", binding: Binding, choice: Choice) -> None:
        super().__init__(desk)
        self.binding, self.capitals, self.outcome, self.at = binding, choice.capitals, choice.outcome, 0
        self.top = 0
        if choice.capitals:
            self.whose = desk.targets() if desk.marks else []
        elif desk.campaign.game.commands[binding.verb].to == "targets":
            self.whose = desk.targets()
        elif desk.campaign.game.commands[binding.verb].by == "nobody":
            self.whose = []
        else:
            self.whose = [desk.actor or desk.need_selected()]
        offered = choice.options(desk.state, self.whose)
        self.options = [option for option in offered if option.label]
        self.unlisted = {option.key: option for option in offered if not option.label}
        if not self.options:
            raise Refusal(f"{self.whose[0].name} has nothing to {binding.verb}.")
        first = desk.preview(self.line(0))
        others = (desk.preview(self.line(index)) for index in range(1, len(self.options)))
        if isinstance(first, Refusal) and all(isinstance(result, Refusal) for result in others):
            raise first

    def key(self, key: str) -> None:
        keys = [option.key for option in self.options]
        if key in keys or key == "enter":
            self.close()
            self.desk.run(self.line(self.at if key == "enter" else keys.index(key)))
        elif key in self.unlisted:
            self.close()
            self.desk.run(f"{self.binding.command} {self.unlisted[key].words}")
        elif self.capitals and key.lower() in keys:
            self.close()
            self.desk.run(f"{self.line(keys.index(key.lower()))} @{quoted(self.desk.need_selected().name)}")
        elif key in ("left", "up", "shift+tab", "right", "down", "tab"):
            self.at = (self.at + (1 if key in ("right", "down", "tab") else -1)) % len(keys)
        else:
            raise Refusal(f"Press {listed(keys, 'or')}, or Esc.")

    def line(self, index: int) -> str:
        return f"{self.binding.command} {self.options[index].words}"

    def footer(self, width: int) -> tuple[Row, Row]:
        whose = listed((who.name for who in self.whose), most=3)
        label: Row = ((f" {self.binding.label} ", "key"), (f"{whose} " * bool(whose) + " ", "bold"))
        if self.outcome:
            number = [(f"{min(self.unlisted)}-{max(self.unlisted)}", "that many")] if self.unlisted else []
            keys = hints(("↑↓", "choose"), ("Enter", "or its key"), *number, ("Esc", "cancel"))
            return foretold(self.desk.preview(self.line(self.at))), (*label, *keys)
        parts = [hint(option.key, option.label) for option in self.options]
        parts[self.at] = (parts[self.at][0], (" ", ""), (self.options[self.at].label, "underline"))
        while row_width((*label, *joined(parts[: self.at + 1], ("  ", "")))) > width and any(parts[: self.at]):
            parts[next(index for index, part in enumerate(parts) if part)] = ()
        upper = foretold(self.desk.preview(self.line(self.at)))
        if self.capitals and self.desk.chosen:
            upper = ((f" For {whose or 'the party'}. A capital letter is for {self.desk.chosen.name} alone.", "dim"),)
        return upper, (*label, *joined(parts, ("  ", "")))

    def click(self, row: int) -> None:
        if self.top + row < len(self.options):
            self.key(self.options[self.top + row].key)

    def overlay(self, width: int, height: int) -> Panel | None:
        if not self.outcome:
            return None
        rows: list[Row] = []
        rect = docked(width, height, 102 if len(self.whose) > 1 else 68, len(self.options) + 2)
        self.top = window(len(self.options), rect.inner[1], self.at, self.top)
        for index, option in enumerate(self.options[self.top :][: rect.inner[1]], self.top):
            play = self.desk.preview(self.line(index))
            outcome = foretold(play) if isinstance(play, Refusal) else self.outcome(play, self.whose)
            label = (pad(f" {option.label}", 16), "cursor" if index == self.at else "")
            rows.append(((option.key, "key"), label, (" ", ""), *outcome))
        return panel(rect, rows, ((self.binding.label, "title"),), focused=True)
