"""The `:` line, with completion, history and paste."""

from os.path import commonprefix
from typing import TYPE_CHECKING

from engines.core.refusal import Refusal
from engines.core.wording import counted
from tui.desk.completion import completions
from tui.desk.mode import Mode, foretold
from tui.views.panels import Panel, centred, panel
from tui.views.rows import Row, as_many_as_fit, hints

if TYPE_CHECKING:
    from tui.desk.desk import Desk

MOST_PASTED = 500  # lines


class CommandLine(Mode):
    def __init__(self, desk: "Desk", text: str = "") -> None:
        super().__init__(desk)
        self.editor.put(text)
        self.back = 0  # how far into the history
        self.draft = ""
        self.cycle: list[str] = []  # whole texts that Tab is going through

    def key(self, key: str) -> None:
        if key in ("tab", "shift+tab"):
            self.complete(1 if key == "tab" else -1)
            return
        self.cycle = []
        if key == "enter":
            self.close()
            if line := self.editor.text.strip().removeprefix(":"):
                self.desk.run_typed(line)
        elif key in ("up", "down"):
            self.recall(1 if key == "up" else -1)
        else:
            self.editor.key(key)

    def complete(self, step: int) -> None:
        editor = self.editor
        if not self.cycle:
            start, options = completions(self.desk.campaign.game, self.desk.state, editor.before)
            if len(options) == 1:
                editor.put(start + options[0] + " " * (not options[0].endswith("=")), editor.after)
                return
            if len(shared := start + commonprefix(options)) > len(editor.before):  # noqa: RUF071 (not paths)
                editor.put(shared, editor.after)
                return
            self.cycle = [start + option for option in options]
        elif editor.before in self.cycle:
            self.cycle = self.cycle[step:] + self.cycle[:step]
        if self.cycle:
            editor.put(self.cycle[0], editor.after)

    def recall(self, step: int) -> None:
        if not self.back:
            self.draft = self.editor.text
        history = self.desk.history
        self.back = min(max(self.back + step, 0), len(history))
        self.editor.put(history[-self.back] if self.back else self.draft)

    def paste(self, text: str) -> None:
        self.cycle = []
        lines = [line for line in text.splitlines() if line.strip()]
        if len(lines) > 1:
            self.desk.mode = PastedLines(self.desk, [self.editor.text + lines[0], *lines[1:]])
        else:
            self.editor.insert("".join(lines))

    def footer(self, width: int) -> tuple[Row, Row]:
        return self.advice(width), ((" :", "key"), *self.editor.row(width - 3))

    def advice(self, width: int) -> Row:
        """What the command would do, or else what could be typed next."""
        game, text = self.desk.campaign.game, self.editor.text
        if not text.strip():
            return hints(("Tab", "complete"), ("↑", "history"), ("Enter", "do it"), ("Esc", "cancel"))
        result = self.desk.preview(text)
        if not isinstance(result, Refusal):
            return foretold(result)
        start, options = completions(game, self.desk.state, self.editor.before)
        verb = next((word for word in text.split() if word in game.commands), "")
        if verb and text.strip().endswith(verb) and game.commands[verb].words:
            return ((f" {game.commands[verb].usage}", ""), (f"  {game.commands[verb].help}", "dim"))
        if options and start != self.editor.before and start + options[0] != self.editor.before:
            return ((" Tab ", "key"), *as_many_as_fit([((option, "dim"),) for option in options], width - 5))
        return foretold(result)


class PastedLines(Mode):
    """Several pasted commands wait for Enter, and then run until one is refused."""

    def __init__(self, desk: "Desk", lines: list[str]) -> None:
        super().__init__(desk)
        if len(lines) > MOST_PASTED:
            raise Refusal(f"Paste at most {MOST_PASTED} lines at a time. `winded do` takes any number.")
        self.lines = [line for line in lines if not line.lstrip().startswith("#")]

    def key(self, key: str) -> None:
        if key != "enter":
            raise Refusal("Enter runs them, and Esc cancels.")
        self.close()
        for done, line in enumerate(self.lines):
            try:
                self.desk.run_typed(line)
                if self.desk.offer and self.desk.offer.grave:
                    warning, self.desk.offer = self.desk.offer.text, None
                    raise Refusal(f"{warning} Give that command by itself.")
            except Refusal as refusal:
                raise Refusal(f"Stopped after {done} of {len(self.lines)}: {refusal}") from None

    def footer(self, width: int) -> tuple[Row, Row]:
        return (), hints(("Enter", f"run {counted(len(self.lines), 'command')}"), ("Esc", "cancel"))

    def overlay(self, width: int, height: int) -> Panel:
        rect = centred(width, height, 76, len(self.lines) + 2)
        return panel(rect, [((line[:200], ""),) for line in self.lines], (("Pasted", "title"),), focused=True)
