"""The form that adds or edits a character. It is built from the sheet's fields, and ends as `add` or `set`."""

from typing import TYPE_CHECKING

from engines.core.fields import Field
from engines.core.kinds import spell
from engines.core.model import Character
from engines.core.names import fold, quoted
from engines.core.refusal import Refusal
from engines.core.roster import HOW_MANY, JOIN
from engines.core.wording import listed
from tui.desk.editor import Editor, typed
from tui.desk.mode import Mode, foretold
from tui.desk.prompts import as_word
from tui.views.panels import Panel, centred, panel
from tui.views.rows import Row, fit, hints, joined, window

if TYPE_CHECKING:
    from tui.desk.desk import Desk

COPIES = Field("copies", HOW_MANY, "For a mob: they are numbered", 1)
LABELS = {"copies": "How many", "ap": "AP", "hp": "HP", "ht": "HT", "dv": "DV"}
MOST_SHOWN_CHOICES = 3
VALUE = 22


class Form(Mode):
    def __init__(self, desk: "Desk", who: Character | None = None) -> None:
        super().__init__(desk)
        game, self.who = desk.campaign.game, who
        first = [game.sheet["side"], game.sheet["name"]]
        rest = [field for field in (game.fields if who else game.sheet).values() if field not in first]
        rest.sort(key=lambda field: field.name in ("hidden", "ambush", "actions"))
        self.fields = [*first, *rest] if who else [*first, COPIES, *rest, JOIN]
        self.given = {field.name: Editor() for field in self.fields}
        if who:
            values = game.values(desk.state, who)
            self.shown = {field.name: spell(values[field.name]) for field in self.fields}
        else:
            self.shown = {field.name: spell(field.default) for field in self.fields} | {"name": ""}
            has_party = any(each.side == "party" for each in desk.state.characters.values())
            self.given["side"].put("foe" if has_party else "party")
        self.at = self.top = 0
        self.editor = self.given["side"]

    def go(self, index: int) -> None:
        self.at = index % len(self.fields)
        self.editor = self.given[self.fields[self.at].name]

    def suggestion(self) -> str:
        """A template whose name begins as the one being typed does."""
        begun = fold(self.editor.text) if self.at == 1 and not self.who else None
        kept = self.desk.state.templates.items() if begun is not None else ()
        return next((each.name for key, each in kept if key.startswith(begun or "") and key != begun), "")

    def usual(self, field: Field) -> str:
        """What it is if nothing is typed: their own value, their template's, or the default."""
        kept = None if self.who else self.desk.state.templates.get(fold(self.given["name"].text))
        return (kept.sheet if kept else {}).get(field.name, self.shown[field.name])

    def value(self, field: Field) -> str:
        return self.given[field.name].text.strip() or self.usual(field)

    def key(self, key: str) -> None:
        field = self.fields[self.at]
        if key == "end" and self.who and not self.editor.text and not _is_switch(field):
            self.editor.put(self.shown[field.name])  # to change a long value rather than type over it
        elif key == "enter" and not self.value(self.fields[1]) and self.at != 1:
            self.go(1)
        elif key == "enter":
            self.desk.run(self.line())
            self.close()
        elif key in ("tab", "down", "shift+tab", "up"):
            self.go(self.at + (1 if key in ("tab", "down") else -1))
        elif _is_switch(field):
            self.switch(field, key)
        elif key == "right" and not self.editor.after and (name := self.suggestion()):
            self.editor.put(name)
        elif key in ("left", "right") and field.kind.choices:
            self.turn(field, key)
        else:
            self.editor.key(key)

    def turn(self, field: Field, key: str) -> None:
        choices, value = field.kind.choices, self.value(field)
        at = choices.index(value) if value in choices else -1
        self.editor.put(choices[(at + (-1 if key == "left" else 1)) % len(choices)])

    def switch(self, field: Field, key: str) -> None:
        """A first letter picks and moves on."""
        if key in ("left", "right", "space"):
            self.turn(field, key)
        elif picked := [choice for choice in field.kind.choices if choice[0] == key]:
            self.editor.put(picked[0])
            self.go(self.at + 1)
        elif typed(key):
            picks = listed((f"{choice[0]} for {choice}" for choice in field.kind.choices), "or")
            raise Refusal(f"Press {picks}, or Tab to keep {self.value(field)}.")

    def paste(self, text: str) -> None:
        if self.at == 0:
            self.go(1)
        if not _is_switch(self.fields[self.at]):
            super().paste(text)

    def click(self, row: int) -> None:
        if self.top + row < len(self.fields):
            self.go(self.top + row)

    def line(self) -> str:
        given = {name: text for name, editor in self.given.items() if (text := editor.text.strip())}
        if self.who:
            pairs = [f"{name}={as_word(text)}" for name, text in given.items() if text != self.shown[name]]
            if not pairs:
                raise Refusal("Nothing is changed yet. Type over a value, or press Esc.")
            return f"set @{quoted(self.who.name)} {' '.join(pairs)}"
        if "name" not in given:
            raise Refusal("Pick a side, then type a name. The rest can wait.")
        copies = HOW_MANY.read(given.pop("copies", "1"), "How many")
        start = ["add", as_word(given.pop("name")), *[f"x{copies}"] * (copies > 1)]
        return " ".join([*start, *(f"{name}={as_word(text)}" for name, text in given.items())])

    def footer(self, width: int) -> tuple[Row, Row]:
        try:
            outlook = foretold(self.desk.preview(self.line()))
        except Refusal as refusal:
            outlook = foretold(refusal)
        choices = self.fields[self.at].kind.choices
        pick = [(choice[0], choice) for choice in choices] if _is_switch(self.fields[self.at]) else []
        pick = [("→", name)] if (name := self.suggestion()) else pick
        pick = pick or [("←→", "choose")] * bool(choices) or [("End", "amend")] * bool(self.who)
        return outlook, hints(*pick, ("Tab", "next field"), ("Enter", "save" if self.who else "add"), ("Esc", "cancel"))

    def overlay(self, width: int, height: int) -> Panel:
        rect = centred(width, height, 88, len(self.fields) + 2)
        count = rect.inner[1]
        self.top = window(len(self.fields), count, self.at, self.top)
        rows = [self.field_row(field) for field in self.fields[self.top : self.top + count]]
        more = len(self.fields) - self.top - count
        title = f"Edit {self.who.name}" if self.who else "Add a character"
        return panel(rect, rows, ((title, "title"),), ((f"↓{more}", "accent"),) if more > 0 else (), focused=True)

    def field_row(self, field: Field) -> Row:
        active, editor = field is self.fields[self.at], self.given[field.name]
        if _is_switch(field):
            chosen = self.value(field)
            value = joined(
                ((f"({'●' if each == chosen else ' '}) {each}", "bold" if each == chosen else "dim"),)
                for each in field.kind.choices
            )
        elif editor.text:
            value = editor.row(VALUE) if active else ((editor.text, "bold"),)
        else:
            value = ((" " * active, "cursor"), (self.usual(field), "dim"))
        label = " ".join(LABELS.get(word, word) for word in field.name.split("_"))
        label = label[0].upper() + label[1:]
        start = (f"{'▶' if active else ' '} {label:<18}", "key" if active else "")
        width = max(VALUE, sum(len(each) + 5 for each in field.kind.choices) * _is_switch(field))
        return (start, *fit(value, width), (f" {field.help}", "dim"))


def _is_switch(field: Field) -> bool:
    return 0 < len(field.kind.choices) <= MOST_SHOWN_CHOICES
