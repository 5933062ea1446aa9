"""The one-line prompts that keys open. Each builds a command, and shows what it would do before Enter."""

import re
from typing import TYPE_CHECKING

from engines.core import tags
from engines.core.model import Character
from engines.core.names import fold, quoted
from engines.core.refusal import Refusal, listed
from tui.desk.mode import Mode, foretold
from tui.keys import Binding, Option, Words
from tui.views import roster
from tui.views.board import hint, hints
from tui.views.rows import Row, joined, row_width, spread

if TYPE_CHECKING:
    from tui.desk.desk import Desk


def as_word(text: str) -> str:
    """Typed text as one word of a command."""
    return quoted(re.sub('["“”]', "'", text.strip()))


class Prompt(Mode):
    def __init__(self, desk: "Desk", binding: Binding) -> None:
        super().__init__(desk)
        self.binding = binding
        self.turns = 0  # presses of Tab

    def line(self) -> str:
        """The command so far. May raise a Refusal."""
        raise NotImplementedError

    def key(self, key: str) -> None:
        if key == "enter":
            line = self.line()
            self.close()
            self.desk.run(line)
        elif key in ("tab", "shift+tab"):
            self.turns += 1 if key == "tab" else -1
        else:
            self.editor.key(key)

    def outlook(self) -> Row:
        try:
            return foretold(self.desk.preview(self.line()))
        except Refusal as refusal:
            return foretold(refusal)

    def entry(self, after: Row, keys: Row, width: int) -> Row:
        label: Row = ((f" {self.binding.label} ", "key"),)
        left = (*label, *self.editor.row(width * 2 // 3), *after)
        return spread(left, (*keys, (" ", "")) if row_width(left) + row_width(keys) < width else (), width)

    def picked(self, letters: str) -> list[Character]:
        """Those whose row letters were typed, or else the usual targets."""
        state = self.desk.state
        rows = {letter: held for held, letter in roster.listed(state).letters.items() if held in state.characters}
        for letter in (letters := letters.replace(" ", "")):
            if letter not in rows:
                raise Refusal(f"No row has the letter “{letter}”. Dice begin with =, as in =2d6.")
        return [state.characters[rows[letter]] for letter in dict.fromkeys(letters)] or self.desk.targets()

    def at(self, letters: str) -> str:
        return " ".join(f"@{quoted(who.name)}" for who in self.picked(letters))

    def named(self, letters: str) -> Row:
        try:
            return ((" → ", "dim"), (listed((who.name for who in self.picked(letters)), most=5), "bold"))
        except Refusal:
            return ()


class AmountPrompt(Prompt):
    """`7`, `7abc`, or dice as `=2d6+1 c`."""

    def __init__(self, desk: "Desk", binding: Binding, options: tuple[str, ...]) -> None:
        super().__init__(desk, binding)
        self.options = options or ("",)

    def parts(self) -> tuple[str, str]:
        text = self.editor.text.strip()
        found = re.match(r"=\S*", text) or re.search(r"-?\d+", text)
        if found and found[0][0] != "=" and re.search(r"\d", text[found.end() :]):
            return "", text[found.end() :].lstrip("d")
        return (found[0], text[: found.start()] + text[found.end() :]) if found else ("", text)

    @property
    def option(self) -> str:
        return self.options[self.turns % len(self.options)]

    def line(self) -> str:
        amount, letters = self.parts()
        targets = self.at(letters)
        if not amount.strip("="):
            raise Refusal("Type a number (or =dice), then any row letters.")
        return " ".join(filter(None, (self.binding.command, as_word(amount.removeprefix("=")), self.option, targets)))

    def footer(self, width: int) -> tuple[Row, Row]:
        after = ((f" {self.option.title()}" * bool(self.option), ""), *self.named(self.parts()[1]))
        tab = [("Tab", self.options[(self.turns + 1) % len(self.options)].title())] if self.option else []
        return self.outlook(), self.entry(after, hints(*tab, ("Enter", "do it"), ("Esc", "cancel")), width)


class ConditionPrompt(Prompt):
    """A name or its first letters, then how long, then row letters: `we3`, `on fire 2 ab`."""

    def __init__(self, desk: "Desk", binding: Binding) -> None:
        super().__init__(desk, binding)
        self.choice = 0
        game, acting = desk.campaign.game, desk.state.acting
        self.units = [(f"{game.round_word}s", "{}"), ("minutes", "{}m"), ("hours", "{}h")]
        for who in dict.fromkeys([*desk.targets()[:1], acting] if acting else []):
            for edge in ("end", "start"):
                name = quoted(who.name).replace("{", "{{").replace("}", "}}")
                self.units.append((f"turns of {who.name}, to the {edge}", f"{{}} {edge}={name}"))

    def parts(self) -> tuple[str, str, str]:
        name, *rest = re.split(r"(\d+)", self.editor.text, maxsplit=1)
        return (name.strip(), *rest) if rest else (name.strip(), "", "")  # type: ignore[return-value]

    def names(self) -> list[str]:
        """Known conditions that begin so, and then what was typed."""
        begun = self.parts()[0]
        known = [
            name
            for name in tags.offered(self.desk.campaign.game, self.desk.state)
            if fold(name).startswith(fold(begun))
        ]
        known.sort(key=lambda name: fold(name) != fold(begun))
        return known + [begun] * (bool(begun) and fold(begun) not in map(fold, known))

    def key(self, key: str) -> None:
        if key in ("up", "down"):
            self.choice += 1 if key == "down" else -1
            return
        begun = self.parts()[0]
        super().key(key)
        self.choice *= begun == self.parts()[0]

    def line(self) -> str:
        begun, count, letters = self.parts()
        if not (names := self.names()) or not (begun or self.choice):
            raise Refusal(f"Type a name, then how long: {listed(names, 'or')}." if names else "Type a name.")
        label, unit = self.units[self.turns % len(self.units)]
        lasts = unit.format(count or 1) if count or label.startswith("turns") else ""
        return " ".join(filter(None, ("tag", as_word(names[self.choice % len(names)]), lasts, self.at(letters))))

    def footer(self, width: int) -> tuple[Row, Row]:
        unit = self.units[self.turns % len(self.units)][0] if self.parts()[1] or self.turns else ""
        keys = hints(*[("↓", "another")] * (len(self.names()) > 1), ("Tab", "unit"), ("Enter", "do it"))
        return self.outlook(), self.entry(((unit, ""), *self.named(self.parts()[2])), keys, width)


class WordsPrompt(Prompt):
    def __init__(self, desk: "Desk", binding: Binding, words: Words) -> None:
        super().__init__(desk, binding)
        self.words = words

    def line(self) -> str:
        text = self.editor.text.strip()
        return f"{self.binding.command} {as_word(text) if text and self.words.is_name else text}"

    def footer(self, width: int) -> tuple[Row, Row]:
        after: Row = () if self.editor.text else ((f" {self.words.hint}", "dim"),)
        outlook = self.outlook()
        quiet = not self.editor.text and outlook[0][1] == "warn"
        return () if quiet else outlook, self.entry(after, hints(("Enter", "do it"), ("Esc", "cancel")), width)


class ChoicePrompt(Mode):
    """One key picks, at once. The arrows show what each would do."""

    def __init__(self, desk: "Desk", binding: Binding, options: list[Option], whose: list[Character]) -> None:
        super().__init__(desk)
        self.binding, self.options, self.whose = binding, options, whose
        self.at = 0

    def key(self, key: str) -> None:
        keys = [option.key for option in self.options]
        if key in keys or key == "enter":
            self.close()
            self.desk.run(self.line(self.at if key == "enter" else keys.index(key)))
        elif key in ("left", "up", "shift+tab", "right", "down", "tab"):
            self.at = (self.at + (1 if key in ("right", "down", "tab") else -1)) % len(keys)
        else:
            raise Refusal(f"Press {listed(keys, 'or')}, or Esc.")

    def line(self, index: int) -> str:
        return f"{self.binding.command} {self.options[index].words}"

    def footer(self, width: int) -> tuple[Row, Row]:
        label: Row = ((f" {self.binding.label} ", "key"), (f"{listed((w.name for w in self.whose), most=3)}  ", "bold"))
        parts = [hint(option.key, option.label) for option in self.options]
        parts[self.at] = (parts[self.at][0], (" ", ""), (self.options[self.at].label, "underline"))
        while row_width((*label, *joined(parts[: self.at + 1], ("  ", "")))) > width and any(parts[: self.at]):
            parts[next(index for index, part in enumerate(parts) if part)] = ()
        return foretold(self.desk.preview(self.line(self.at))), (*label, *joined(parts, ("  ", "")))


class FindPrompt(Mode):
    """Selects a character as their name is typed, or filters the log."""

    def __init__(self, desk: "Desk") -> None:
        super().__init__(desk)
        self.in_log = desk.focus == "log"

    def key(self, key: str) -> None:
        if key == "tab":
            self.in_log = not self.in_log
        elif key != "enter":
            self.editor.key(key)
        self.desk.focus = "log" if self.in_log else "roster"
        self.desk.log.filter(self.editor.text if self.in_log else "", everything=key == "enter")
        if not self.in_log and (found := self.found()):
            self.desk.selected = found[0].id
        if key == "enter":
            self.close()

    def found(self) -> list[Character]:
        wanted, state = fold(self.editor.text), self.desk.state
        everyone = [state.characters[held] for held in roster.listed(state).ids] if wanted else []
        return sorted(
            (who for who in everyone if wanted in fold(who.name)), key=lambda who: fold(who.name).find(wanted)
        )

    def footer(self, width: int) -> tuple[Row, Row]:
        names = listed((who.name for who in self.found()), most=6) or "Nobody has that in their name."
        label: Row = ((" find in the log " if self.in_log else " find ", "key"),)
        keys = hints(("Tab", "a character" if self.in_log else "in the log"), ("Enter", "done"))
        above: Row = ((f" {names}", "dim"),) if self.editor.text and not self.in_log else ()
        return above, spread((*label, *self.editor.row(width // 2)), (*keys, (" ", "")), width)
