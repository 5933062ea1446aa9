"""Bringing sheets from a file into a campaign, all or none."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

from engines.core import fight, prepared, roster
from engines.core.fields import Field
from engines.core.game import AnyGame
from engines.core.kinds import NAME
from engines.core.model import Character, Group
from engines.core.names import fold
from engines.core.orders import out_of_place
from engines.core.play import AnyPlay
from engines.core.refusal import Refusal

FIGHT = Field("fight", NAME, "The prepared fight that they belong to")
COUNT = Field("count", roster.HOW_MANY, "How many, in a prepared fight")
SECRECY = ("hidden", "ambush")


class Sheet(NamedTuple):
    where: str  # in the file
    values: dict[str, Any]


def columns(game: AnyGame) -> dict[str, Field]:
    return game.sheet | {field.name: field for field in (roster.JOIN, FIGHT, COUNT)}


@contextmanager
def _at(where: str) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        raise Refusal(f"{where}: {refusal}") from None


def import_all(play: AnyPlay, sheets: list[Sheet]) -> None:
    """Those already here have their sheets updated, and keep their wounds and fatigue."""
    if refusal := out_of_place(play.game, play.state, "add"):
        raise refusal
    here = {fold(who.name): who.id for who in play.everyone}
    met: dict[str, str] = {}
    titles: dict[str, str] = {}  # of fights, as first spelt
    fights: dict[str, list[Group]] = defaultdict(list)
    for where, given in sheets:
        values = dict(given)
        name, in_fight, count, join = (values.pop(key, None) for key in ("name", "fight", "count", "join"))
        with _at(where):
            if in_fight:
                group = prepared.group_from(play, name, count or 1, values)
                fights[titles.setdefault(fold(in_fight), in_fight)].append(group)
            elif count not in (None, 1):
                raise Refusal("count is for a prepared fight. Name one under fight, or give each their own row.")
            elif fold(name) in met:
                raise Refusal(f"{name} is also at {met[fold(name)]}. Give each character a name of their own.")
            elif key := here.get(fold(name)):
                _update(play, play.state.characters[key], values, join)
            else:
                roster.add_sheets(play, name, 0, join is not False, {"side": "party"} | values, exact=True)
        if not in_fight:
            met[fold(name)] = where
    for name, groups in fights.items():
        prepared.keep(play, name, groups)


def _update(play: AnyPlay, who: Character, values: dict[str, Any], join: bool | None) -> None:
    now, before = play.game.values(play.state, who), (play.state, len(play.events))
    # Play decides who is in sight. A file can only hide someone who has not yet fought.
    values = {name: value for name, value in values.items() if name not in SECRECY or (value and not who.met)}
    values |= play.game.wounds_kept(who, values)
    if any(now[name] != value for name, value in values.items()):
        roster.set_(play, [who], **values)
    if join is not None and join == who.sits_out:
        (fight.join if join else fight.leave)(play, [play.latest(who)])
    if play.state == before[0]:
        del play.events[before[1] :]
        play.log(who, "is unchanged", secret=True)
