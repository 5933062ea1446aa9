"""Templates of foes, and fights prepared beforehand. Both are kept as sheets, and stay out of play until added."""

from typing import Any

from msgspec.structs import replace

from engines.core import roster
from engines.core.command import Table, needed
from engines.core.fields import Field
from engines.core.kinds import NAME, YES_NO, one_of, spell
from engines.core.model import Character, Group, Prepared
from engines.core.names import fold, numbered, pick
from engines.core.play import AnyPlay, Play
from engines.core.refusal import Refusal, unknown
from engines.core.wording import listed

MOST_KEPT = 200  # templates, prepared fights, and groups in one fight

commands = Table("Prepared play")


def group_from(play: AnyPlay, name: str, count: int, given: dict[str, Any]) -> Group:
    """Tried out now, so that it cannot be refused at the table."""
    given = roster.from_template(play, name) | given
    roster.add(Play(play.game, play.game.state_type(seed="")), name, count if count > 1 else 0, **given)
    return Group(name, count, {field: spell(value) for field, value in given.items()})


def _group_of(play: AnyPlay, who: Character) -> Group:
    sheet = {name: value for name, value in play.game.sheet_of(play.state, who).items() if name != "name"}
    stem, number = numbered(who.name)
    return Group(stem if who.name == f"{stem} {number}" else who.name, 1, {k: spell(v) for k, v in sheet.items()})


def _need_room(kept: int, what: str) -> None:
    if kept > MOST_KEPT:
        raise Refusal(f"A campaign keeps at most {MOST_KEPT} {what}. `forget` one first.")


@commands(
    "Keep a sheet, given here or someone's, for `add NAME` to use. Alone, lists them",
    Field("name", NAME),
    fields=roster.sheet_fields,
    to="anyone",
)
def template(play: AnyPlay, targets: list[Character], name: str = "", **given: Any) -> None:
    if not (name or targets):
        play.answer = [f"{each.name}  {_spelled(each)}" for each in play.state.templates.values()]
        play.answer = play.answer or ["There are no templates. `template @who` keeps someone's sheet."]
        return
    if targets and (given or (name and len(targets) > 1)):
        raise Refusal("Give a name and fields, or someone to copy: template Imp endurance=18, or template @imp.")
    groups = [_group_of(play, who) for who in targets] or [group_from(play, name, 1, given)]
    for group in {each.name: replace(each, name=name or each.name) for each in groups}.values():
        play.change(templates=play.state.templates | {fold(group.name): group})
        play.log(None, f"{group.name} is kept as a template", _spelled(group), secret=True)
    _need_room(len(play.state.templates), "templates")


def _spelled(group: Group) -> str:
    return " ".join(f"{name}={value}" for name, value in group.sheet.items()) or "the defaults"


@commands(
    "Put foes in a prepared fight: those named leave the roster for it, or give a NAME. Alone, lists them",
    Field("fight", replace(NAME, label="FIGHT")),
    Field("name", NAME),
    roster.COPIES,
    fields=roster.sheet_fields,
    to="anyone",
)
def prepare(
    play: AnyPlay, targets: list[Character], fight: str = "", name: str = "", copies: int = 1, **given: Any
) -> None:
    if not (fight or targets):
        play.answer = [f"{each.name}  {each}" for each in play.state.prepared.values()]
        play.answer = play.answer or ["No fight is prepared. Try: prepare Ambush Imp x4."]
        return
    if not fight or bool(name) == bool(targets) or (targets and given):
        raise Refusal("Name the fight and who is in it: prepare Ambush Imp x4, or prepare Ambush @foes.")
    if party := [who.name for who in targets if who.side == "party"]:
        raise Refusal(f"{listed(party)}: of the party. Only foes go into a prepared fight.")
    groups = [_group_of(play, who) for who in targets] or [group_from(play, name, copies, given)]
    keep(play, fight, [*play.state.prepared.get(fold(fight), Prepared("", ())).groups, *groups])
    if targets:
        roster.take_back(play, targets)


def keep(play: AnyPlay, fight: str, groups: list[Group]) -> None:
    merged: list[Group] = []
    for group in groups:
        if merged and replace(merged[-1], count=group.count) == group:
            group = replace(group, count=merged.pop().count + group.count)
        merged.append(group)
    _need_room(sum(group.count for group in merged), "foes in one prepared fight")
    play.change(prepared=play.state.prepared | {fold(fight): (kept := Prepared(fight, tuple(merged)))})
    _need_room(len(play.state.prepared), "prepared fights")
    play.log(None, f"{fight} is prepared", str(kept), secret=True)


@commands(
    "Add a prepared fight's foes to the roster. They stay out of a fight in progress, unless join=yes",
    needed("fight", replace(NAME, label="FIGHT")),
    Field("hidden", one_of("hidden")),
    fields=(Field("join", YES_NO),),
)
def bring(play: AnyPlay, fight: str, hidden: str = "", join: bool | None = None) -> None:
    known = play.state.prepared
    if not (meant := pick(fight, known)):
        raise unknown(
            "prepared fight", fight, [each.name for each in known.values()], "" if known else "`prepare` makes one."
        )
    waits = join is None and play.state.fight is not None
    first = play.state.added + 1
    for group in known[meant].groups:
        given = roster.read_sheet(play, group) | ({"hidden": True} if hidden else {})
        roster.add_sheets(
            play, group.name, group.count if group.count > 1 else 0, not waits and join is not False, given
        )
    for key in range(first, play.state.added + 1) if waits else ():
        play.put(play.state.characters[str(key)], sits_out=False)  # They are there for the next `start`.


@commands("Drop a template or a prepared fight", needed("name", NAME))
def forget(play: AnyPlay, name: str) -> None:
    for store in ("templates", "prepared"):
        if kept := (all_kept := getattr(play.state, store)).get(fold(name)):
            play.change(**{store: {key: each for key, each in all_kept.items() if each is not kept}})
            play.log(None, f"{kept.name} is forgotten", secret=True)
            return
    names = [each.name for each in play.state.templates.values()] + [each.name for each in play.state.prepared.values()]
    raise unknown("template or prepared fight", name, names, "" if names else "None is kept.")
