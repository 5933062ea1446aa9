"""Adding, changing, hiding and removing characters."""

import re
from collections.abc import Iterable
from itertools import groupby
from typing import TYPE_CHECKING, Any

from engines.core import fight
from engines.core.command import Table, needed
from engines.core.fields import Field
from engines.core.kinds import LONGEST_NAME, NAME, YES_NO, Kind, number, spell
from engines.core.model import Character
from engines.core.names import GROUPS, fold
from engines.core.play import AnyPlay
from engines.core.refusal import Refusal
from engines.core.wording import listed, shown

if TYPE_CHECKING:
    from engines.core.game import AnyGame

MOST_CHARACTERS = 500
MOST_COPIES = 200
HOW_MANY = number(1, MOST_COPIES)
JOIN = Field("join", YES_NO, "Take part in fights", True)
_NUMBERED = re.compile(r"(.*?\S) ?(\d{1,6})")


def _copies(word: str) -> int:
    if word[:1] not in ("x", "X", "×"):
        raise ValueError
    return int(HOW_MANY.parse(word[1:]))


def _add_fields(game: "AnyGame") -> Iterable[Field]:
    return [*(field for field in game.sheet.values() if field.name != "name"), JOIN]


commands = Table("The roster")


@commands(
    "Add a character, or x4 for four of them",
    needed("name", NAME),
    Field("copies", Kind("xN", f"x1 to x{MOST_COPIES} after the name", _copies)),
    fields=_add_fields,
)
def add(play: AnyPlay, name: str, copies: int = 0, join: bool = True, **given: Any) -> None:
    game = play.game
    if re.fullmatch(r"[xX]\d+", name) and not copies:
        raise Refusal(f"The name comes first: add Imp {name}.")
    if len(play.state.characters) + (copies or 1) > MOST_CHARACTERS:
        raise Refusal(f"A campaign holds at most {MOST_CHARACTERS} characters. `remove` some first.")
    for count, each in enumerate(_new_names(play, name, copies, returning=given.get("side") == "party")):
        _claim(play, each)
        play.change(added=play.state.added + 1)
        scene = play.state.scene if given.get("side") == "party" else {}
        who = game.character(id=str(play.state.added), name=each, sits_out=not join, **scene)
        line = len(play.events)
        game.create(play, who, given)
        who = play.latest(who)
        defaults = "" if count else _defaults(game, who, given)
        play.log(who, _arrival(who), game.summary(who) + defaults)
        play.lift(line)
        if play.state.fight:
            fight.give_row(play, who)
            if join:
                fight.bring_in(play, who)


def _arrival(who: Character) -> str:
    """The same whether they are new or were hidden, so that players cannot tell."""
    return "joins the party" if who.side == "party" else "appears as a foe"


def _defaults(game: "AnyGame", who: Character, given: dict[str, Any]) -> str:
    """The numbers left out, which a GM may have forgotten. Those that default to 0 go without saying."""
    taken = [field.name for field in game.sheet.values() if type(field.default) is int and field.default]
    left_out = sorted((getattr(who, name), place, name) for place, name in enumerate(taken) if name not in given)
    said = [f"{'/'.join(name for _, _, name in alike)} {value}" for value, alike in groupby(left_out, lambda x: x[0])]
    return f" (defaults: {', '.join(reversed(said))})" if said else ""


def _new_names(play: AnyPlay, name: str, copies: int, returning: bool) -> list[str]:
    """Numbers go on from the highest ever used, but a party member who comes back is themselves."""
    highest = play.state.numbering.get(fold(name), 0)
    if not copies and (not highest or (returning and not _in_use(play, name))):
        return [name]
    return [f"{name} {highest + more}" for more in range(1, (copies or 1) + 1)]


def _in_use(play: AnyPlay, name: str) -> bool:
    key = fold(name)
    return any(fold(who.name) == key for who in play.state.characters.values())


def _claim(play: AnyPlay, name: str) -> None:
    if fold(name) in GROUPS or not fold(name) or name.startswith("@"):
        raise Refusal(f"{shown(name)} cannot be a name: @party, @foes and @all are groups. Choose another.")
    if len(name) > LONGEST_NAME:
        raise Refusal(f"With its number that name passes {LONGEST_NAME} characters. Shorten it.")
    if _in_use(play, name):
        raise Refusal(f"The name {name} is already taken. Choose another.")
    numbered = _NUMBERED.fullmatch(name)
    key, used = (fold(numbered[1]), int(numbered[2])) if numbered else (fold(name), 1)
    play.change(numbering=play.state.numbering | {key: max(used, play.state.numbering.get(key, 0))})


@commands("Change a sheet, or overrule any stored value", fields=lambda game: game.fields.values(), to="targets")
def set_(play: AnyPlay, targets: list[Character], **values: Any) -> None:
    if not values:
        raise Refusal(f"Say what to change, as field=value: {listed(play.game.fields, 'or', most=40)}.")
    for who in targets:
        if "name" in values and fold(values["name"]) != fold(who.name):
            _claim(play, values["name"])
        was = play.game.values(play.state, who)
        changes = ", ".join(f"{name} {spell(was[name])} → {spell(value)}" for name, value in values.items())
        play.log(who, "is changed", changes, secret=True)
        play.game.edit(play, who, dict(values))


@commands("Remove someone from the campaign", to="targets")
def remove(play: AnyPlay, targets: list[Character]) -> None:
    for who in targets:
        play.log(who, "is removed")
    gone = {who.id for who in targets}
    play.change(characters={who.id: who for who in play.everyone if who.id not in gone})
    fight.mend_turn(play)


@commands("Keep someone secret from the players", to="targets")
def hide(play: AnyPlay, targets: list[Character]) -> None:
    for who in _not_yet(targets, hidden=True):
        play.log(play.put(who, hidden=True), "is hidden")


@commands("Let the players see someone", to="targets")
def reveal(play: AnyPlay, targets: list[Character]) -> None:
    for who in _not_yet(targets, hidden=False):
        play.log(play.put(who, hidden=False), _arrival(who))


def _not_yet(targets: list[Character], hidden: bool) -> list[Character]:
    if changing := [who for who in targets if who.hidden != hidden]:
        return changing
    already = "hidden. `reveal` shows" if hidden else "in sight. `hide` hides"
    raise Refusal(f"{listed(who.name for who in targets)}: already {already} someone.")
