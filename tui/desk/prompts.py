"""The one-line prompts that keys open. Each builds a command, and shows what it would do before Enter."""

import re
from typing import TYPE_CHECKING

from engines.core import tags
from engines.core.dice import DICE
from engines.core.model import Character
from engines.core.names import fold, quoted
from engines.core.refusal import Refusal
from engines.core.wording import listed
from tui.desk.completion import completed_path
from tui.desk.mode import Mode, foretold
from tui.keys import Binding, Words
from tui.views import roster
from tui.views.rows import Row, hints, row_width, spread

if TYPE_CHECKING:
    from tui.desk.desk import Desk

_FIELD = re.compile(r"(?<= )[a-z_]+=\w*")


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
                raise Refusal(f"No row has the letter “{letter}”. Each row's letter is at its left.")
        return [state.characters[rows[letter]] for letter in dict.fromkeys(letters)] or self.desk.targets()

    def at(self, letters: str) -> str:
        return " ".join(f"@{quoted(who.name)}" for who in self.picked(letters))

    def named(self, letters: str) -> Row:
        try:
            names = listed((who.name for who in self.picked(letters)), most=5)
            return ((" → ", "dim"), (names, "bold") if names else ("a row's letter", "dim"))
        except Refusal:
            return ()


class AmountPrompt(Prompt):
    """`7`, `7abc`, dice as `=2d6+1 c`, or a word or a field of the command's, as `all c` or `2 floor=1`."""

    def __init__(self, desk: "Desk", binding: Binding, options: tuple[str, ...]) -> None:
        super().__init__(desk, binding)
        self.options = options or ("",)
        self.kind = desk.campaign.game.commands[binding.verb].words[0].kind

    def parts(self) -> tuple[str, str]:
        """The amount, and the row letters after it."""
        text = _FIELD.sub("", self.editor.text).strip()
        amount = found[0] if (found := re.match("|".join((r"=\S*|-?\d+", *self.kind.choices)), text)) else ""
        return amount, text[len(amount) :]

    @property
    def option(self) -> str:
        return self.options[self.turns % len(self.options)]

    def line(self) -> str:
        amount, letters = self.parts()
        if re.search(r"\d", letters):
            raise Refusal("The number comes first, then row letters. Dice begin with =, as in =2d6.")
        if not amount.strip("="):
            forms = ["a number", *["=dice"] * (DICE.label in self.kind.label), *self.kind.choices]
            raise Refusal(f"Type {listed(forms, 'or')}, then any row letters.")
        words = (as_word(amount.removeprefix("=")), self.option, *_FIELD.findall(self.editor.text), self.at(letters))
        return " ".join(filter(None, (self.binding.command, *words)))

    def footer(self, width: int) -> tuple[Row, Row]:
        after = ((f" {self.option.title()}" * bool(self.option), ""), *self.named(self.parts()[1]))
        tab = [("Tab", self.options[(self.turns + 1) % len(self.options)].title() or "plain")] * (len(self.options) > 1)
        return self.outlook(), self.entry(after, hints(*tab, ("Enter", "do it"), ("Esc", "cancel")), width)


class RowsPrompt(AmountPrompt):
    """For an action whose victims are optional: `c`, `cd`, or nothing."""

    def picked(self, letters: str) -> list[Character]:
        return [who for who in super().picked(letters) if letters.strip() or who is not self.desk.actor]

    def parts(self) -> tuple[str, str]:
        return "", self.editor.text

    def line(self) -> str:
        return " ".join(filter(None, (self.binding.command, self.option, self.at(self.editor.text))))


class ConditionPrompt(Prompt):
    """A name or its first letters, then how long, then row letters: `we3`, `on fire 10m ab`. 0 is no end."""

    def __init__(self, desk: "Desk", binding: Binding) -> None:
        super().__init__(desk, binding)
        self.choice = 0
        game, acting = desk.campaign.game, desk.state.acting
        self.units = [(f"{game.round_word}s", "{}")]
        for who in dict.fromkeys([*desk.targets()[:1], acting] if acting else []):
            for edge in ("end", "start"):
                name = quoted(who.name).replace("{", "{{").replace("}", "}}")
                self.units.append((f"turns of {who.name}, to the {edge}", f"{{}} {edge}={name}"))

    def parts(self) -> tuple[str, str, str]:
        found = re.fullmatch(r"(\D*)((?:\d+[dhms])+\b|\d*)(.*)", self.editor.text)
        assert found
        return found[1].strip(), found[2], found[3]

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
            raise Refusal(f"A name, how long (3, 10m; 0 for no end), row letters. {', '.join(names)}")
        label, unit = self.units[self.turns % len(self.units)]
        lasts = unit.format(count or 1) if count or label.startswith("turns") else ""
        return " ".join(filter(None, ("tag", as_word(names[self.choice % len(names)]), lasts, self.at(letters))))

    def footer(self, width: int) -> tuple[Row, Row]:
        unit = self.units[self.turns % len(self.units)][0] if self.parts()[1].isdecimal() or self.turns else ""
        keys = hints(*[("↓", "another")] * (len(self.names()) > 1), ("Tab", "by turns"), ("Enter", "do it"))
        return self.outlook(), self.entry(((unit, ""), *self.named(self.parts()[2])), keys, width)


class WordsPrompt(Prompt):
    def __init__(self, desk: "Desk", binding: Binding, words: Words) -> None:
        super().__init__(desk, binding)
        self.words = words

    def line(self) -> str:
        text = self.editor.text.strip()
        text += self.words.unit * text.isdecimal()
        return f"{self.binding.command} {as_word(text) if text and self.words.is_name else text}"

    def key(self, key: str) -> None:
        if key == "tab" and self.binding.verb == "import":
            self.editor.put(completed_path(self.editor.text))
        else:
            super().key(key)

    def footer(self, width: int) -> tuple[Row, Row]:
        after: Row = () if self.editor.text else ((f" {self.words.hint}", "dim"),)
        outlook = self.outlook()
        quiet = not self.editor.text and outlook[0][1] == "warn"
        return () if quiet else outlook, self.entry(after, hints(("Enter", "do it"), ("Esc", "cancel")), width)
