"""Dice, notes, house rules and help: commands that change no character."""

from typing import Any

from engines.core.command import Table, needed
from engines.core.dice import DICE, Dice
from engines.core.fields import Field
from engines.core.kinds import NAME, TEXT, YES_NO, spell
from engines.core.model import Character
from engines.core.play import AnyPlay
from engines.core.refusal import unknown

PUBLIC = Field("public", YES_NO)

commands = Table("At the table")


@commands("Roll dice", Field("dice", DICE), fields=(PUBLIC,), by="anyone", whole_line=True, players=True)
def roll(play: AnyPlay, actor: Character | None, dice: Dice | None = None, public: bool = False) -> None:
    working = dice.total(play.roll)[1] if dice else play.game.usual_roll(play)
    play.log(actor, "rolls" if actor else "Roll", working, secret=not public, kind="said")


@commands("Write a line in the log", needed("text", TEXT), fields=(PUBLIC,), whole_line=True)
def note(play: AnyPlay, text: str, public: bool = False) -> None:
    if text.count('"') == 2 and text[0] == text[-1] == '"':
        text = text[1:-1]
    play.log(None, "Note", text, secret=not public)


@commands("Set a house rule, or list them", fields=lambda game: game.rules.values())
def rule(play: AnyPlay, **values: Any) -> None:
    for name, value in values.items():
        play.log(None, "House rule", f"{name} {spell(play.rule(name))} → {spell(value)}")
    if values:
        play.change(rules=play.state.rules | values)
        play.game.rules_changed(play)
    else:
        play.answer = [
            f"{name}={spell(play.rule(name))}  {field.help} ({field.kind.wanted})"
            for name, field in play.game.rules.items()
        ]


@commands("List the commands, or explain one", Field("verb", NAME))
def help_(play: AnyPlay, verb: str = "") -> None:
    known = play.game.commands
    if verb and verb not in known:
        raise unknown("command", verb, known, "`help` lists them all.")
    play.answer = [f"{each.usage}  {each.help}" for each in known.values() if verb in ("", each.name)]
    if verb and callable(known[verb].fields):
        fields = known[verb].fields_in(play.game).values()
        play.answer += [f"  {field.name}  {field.help} ({field.kind.wanted})" for field in fields]
