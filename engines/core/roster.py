"""Adding, changing, hiding and removing characters."""

import re
from itertools import groupby
from typing import TYPE_CHECKING, Any

from msgspec.structs import replace

from engines.core import fight, own_actions, secrecy
from engines.core.command import Table, needed
from engines.core.fields import Field
from engines.core.kinds import LONGEST_NAME, NAME, YES_NO, Kind, number, spell
from engines.core.model import Character, Group
from engines.core.names import GROUPS, fold, numbered, with_number
from engines.core.play import AnyPlay
from engines.core.refusal import Refusal
from engines.core.wording import listed, shown

if TYPE_CHECKING:
    from engines.core.game import AnyGame

MOST_CHARACTERS = 500
MOST_COPIES = 200
HOW_MANY = number(1, MOST_COPIES)
JOIN = Field("join", YES_NO, "Take part in fights", True)


def _copies(word: str) -> int:
    if word[:1] not in ("x", "X", "×"):
        raise ValueError
    return int(HOW_MANY.parse(word[1:]))


COPIES = Field("copies", Kind("xN", f"x1 to x{MOST_COPIES} after the name", _copies))


def sheet_fields(game: "AnyGame") -> list[Field]:
    """Those that follow the name."""
    return [field for field in game.sheet.values() if field.name != "name"]


commands = Table("The roster")


@commands(
    "Add a character, or x4 for four. A template of that name gives the sheet",
    needed("name", NAME),
    COPIES,
    fields=lambda game: [*sheet_fields(game), JOIN],
)
def add(play: AnyPlay, name: str, copies: int = 0, join: bool = True, **given: Any) -> None:
    if re.fullmatch(r"[xX]\d+", name) and not copies:
        raise Refusal(f"The name comes first: add Imp {name}.")
    add_sheets(play, name, copies, join, from_template(play, name) | given)


def from_template(play: AnyPlay, name: str) -> dict[str, Any]:
    return read_sheet(play, kept) if (kept := play.state.templates.get(fold(name))) else {}


def read_sheet(play: AnyPlay, kept: Group) -> dict[str, Any]:
    return {name: play.game.sheet[name].kind.read(value, name) for name, value in kept.sheet.items()}


def add_sheets(play: AnyPlay, name: str, copies: int, join: bool, given: dict[str, Any], exact: bool = False) -> None:
    game, party = play.game, given.get("side") == "party"
    if len(play.state.characters) + (copies or 1) > MOST_CHARACTERS:
        raise Refusal(f"A campaign holds at most {MOST_CHARACTERS} characters. `remove` some first.")
    given = given | ({"hidden": True} if given.get("ambush") else {})
    _check_actions(play, given)
    for count, each in enumerate(_new_names(play, name, copies, returning=exact or party)):
        _claim(play, each)
        play.change(added=play.state.added + 1)
        who = game.character(
            id=str(play.state.added), name=each, sits_out=not join, **play.state.scene if party else {}
        )
        if given.get("hidden"):
            who = replace(who, mob=name if each != name else "")
            secrecy.forget(play, who)
        else:
            # It is named as it would be if nobody were hidden.
            first = not copies and (each == name or fold(name) not in play.state.seen_numbering)
            secrecy.name_for_players(play, who, name, "" if first else name)
        line = len(play.events)
        game.create(play, who, given)
        who = play.latest(who)
        play.log(who, secrecy.arrival(who), game.summary(who) + ("" if count else _defaults(game, who, given)))
        play.lift(line)
        if play.state.fight:
            fight.give_row(play, who)
            if join:
                fight.bring_in(play, who)


def _check_actions(play: AnyPlay, values: dict[str, Any]) -> None:
    for action in values.get("actions", ()):
        own_actions.read(play.game, action)


def _defaults(game: "AnyGame", who: Character, given: dict[str, Any]) -> str:
    """The numbers left out, which a GM may have forgotten. Those that default to 0 go without saying."""
    taken = [field.name for field in game.sheet.values() if type(field.default) is int and field.default]
    left_out = sorted((getattr(who, name), place, name) for place, name in enumerate(taken) if name not in given)
    said = [f"{', '.join(name for _, _, name in alike)} {value}" for value, alike in groupby(left_out, lambda x: x[0])]
    return f" (defaults: {'; '.join(reversed(said))})" if said else ""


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
    play.change(numbering=with_number(play.state.numbering, name))


@commands("Change a sheet, or overrule any stored value", fields=lambda game: game.fields.values(), to="targets")
def set_(play: AnyPlay, targets: list[Character], **values: Any) -> None:
    if not values:
        raise Refusal(f"Say what to change, as field=value: {listed(play.game.fields, 'or', most=40)}.")
    _check_actions(play, values)
    for who in targets:
        if "name" in values and fold(values["name"]) != fold(who.name):
            _claim(play, values["name"])
        was = play.game.values(play.state, who)
        moved = (f"{name} {spell(was[name])} → {spell(value)}" for name, value in values.items() if value != was[name])
        play.log(who, "is changed", ", ".join(moved) or "to what it was", secret=True, kind="routine")
        hidden = values.get("hidden", who.hidden or values.get("ambush", False))
        play.game.edit(play, who, values | {"hidden": who.hidden or hidden})
        if hidden and not who.hidden:
            secrecy.close_ranks(play, who)
        if "name" in values:
            renamed, known_as = play.put(play.latest(who), mob=""), secrecy.alias(play.state, who) or who.name
            if play.state.aliases.get(who.id) != "":
                secrecy.name_for_players(play, renamed, renamed.name)
            if renamed.name != who.name:
                play.log(renamed, f"was called {known_as} until now", secret=who.hidden or hidden)
        if who.hidden and not hidden:
            secrecy.come_into_sight(play, play.latest(who))


@commands("Remove someone from the campaign", to="targets")
def remove(play: AnyPlay, targets: list[Character]) -> None:
    for who in targets:
        play.log(who, "is removed", kind="routine")
        if who.hidden or (who.side == "foe" and not who.met):  # such as one made only to be a template
            secrecy.forget(play, who)
    gone = {who.id for who in targets}
    play.change(characters={who.id: who for who in play.everyone if who.id not in gone})
    fight.mend_turn(play)


@commands("Remove the foes who are down")
def clear(play: AnyPlay) -> None:
    if not (down := [who for who in play.everyone if who.side == "foe" and not play.game.takes_turns(who)]):
        raise Refusal("No foe is down. `remove` takes out anyone.", "no foe is down")
    remove(play, down)


def take_back(play: AnyPlay, foes: list[Character]) -> None:
    """Removes them. The numbers of those who have never fought are free again."""
    remove(play, foes)
    foes = [who for who in foes if not who.met]
    for count, name_of in (
        ("numbering", lambda who: who.name),
        ("seen_numbering", lambda who: secrecy.alias(play.state, who)),
    ):
        stems = {fold(numbered(who.name)[0]) for who in foes}
        highest = {stem: number for stem, number in getattr(play.state, count).items() if stem not in stems}
        for name in map(name_of, play.everyone):
            highest = with_number(highest, name) if name and fold(numbered(name)[0]) in stems else highest
        play.change(**{count: highest})
