"""The prompt for a roll that the table makes. It stays until answered, and lets other keys through."""

from engines.core.refusal import Refusal
from tui.desk.mode import Mode
from tui.keys import Option
from tui.views.rows import Row, hints, spread

ALL, STOP = Option("A", "roll all", "result all"), Option("S", "stop after", "stop")


class RollPrompt(Mode):
    @property
    def options(self) -> dict[str, Option]:
        stop = [STOP] if self.desk.state.passage and not self.desk.state.fight else []
        return {option.key: option for option in (*self.desk.view.answers, ALL, *stop)}

    def takes(self, key: str) -> bool:
        return bool(self.editor.text) or key.isdecimal() or key in ("=", "enter", *self.options)

    def key(self, key: str) -> None:
        typed = self.editor.text
        if key == "escape":
            self.editor.put("")
        elif key == "enter":
            self.editor.put("")
            self.desk.run(f"result {typed}")
        elif key in self.options and not typed:
            self.desk.run(self.options[key].words)
        elif len(key) > 1 or key.isdecimal() or key in "=-":
            self.editor.key(key)
        else:
            raise Refusal("Type the result as a number, then Enter. Esc clears it.")

    def footer(self, width: int) -> tuple[Row, Row]:
        state = self.desk.state
        ask, more = state.asks[0], len(state.asks) - 1
        question = self.desk.campaign.game.question(ask)
        upper: Row = ((f" {state.characters[ask.who].name} ", "key"), (f"{ask.what}: ", "bold"), (question, ""))
        keys = hints(
            ("Enter", "answer" if self.editor.text else "app rolls"),
            *((option.key, option.label) for option in self.options.values()),
        )
        entry: Row = ((" result ", "key"), *self.editor.row(12), (f"  +{more} more" * bool(more), "dim"))
        return upper, spread(entry, (*keys, (" ", "")), width)
