"""Hiding and revealing, and the names that the players know.

Their numbering counts only those they have seen, so "Imp 3" never tells of a hidden "Imp 2".
"""

from itertools import pairwise

from msgspec.structs import replace

from engines.core.command import Table
from engines.core.fields import Field
from engines.core.kinds import one_of
from engines.core.model import AnyState, Character
from engines.core.names import fold, numbered, with_number
from engines.core.play import AnyPlay
from engines.core.refusal import Refusal
from engines.core.wording import listed

commands = Table("Secrets")


def alias(state: AnyState, who: Character) -> str:
    """What the players call them; nothing if they have never been seen."""
    return state.aliases.get(who.id, who.name)


def name_for_players(play: AnyPlay, who: Character, wanted: str, stem: str = "") -> None:
    """Gives a name that players have not met. With a stem, it is the next number of that mob."""
    state = play.state
    taken = {fold(alias(state, each)) for each in state.characters.values() if each.id != who.id}
    if stem or fold(wanted) in taken:
        stem = stem or numbered(wanted)[0]
        wanted = f"{stem} {state.seen_numbering.get(fold(stem), 0) + 1}"
    play.change(seen_numbering=with_number(state.seen_numbering, wanted))
    # Once they have had another name, the GM's is kept out of their earlier lines too.
    if wanted != who.name or who.id in state.aliases:
        play.change(aliases=state.aliases | {who.id: wanted})


def forget(play: AnyPlay, who: Character) -> None:
    """The players have no name for them, and see no line about them."""
    play.change(aliases=play.state.aliases | {who.id: ""})


def close_ranks(play: AnyPlay, who: Character) -> None:
    """Someone is being hidden. Before their mob has fought, those after them move up, and leave no gap."""
    state = play.state
    stem, number = numbered(known := alias(state, who))
    places = {each.id: numbered(alias(state, each)) for each in play.everyone if each.side == "foe" and not each.met}
    mob = {place: key for key, (name, place) in places.items() if name and fold(name) == fold(stem)}
    last = state.seen_numbering.get(fold(stem), 0)
    ranks = [mob[place] for place in sorted(mob) if place >= number]
    if known not in (stem, f"{stem} {number}") or ranks[:1] != [who.id] or len(ranks) != last - number + 1:
        return
    moved = {behind: alias(state, state.characters[ahead]) for ahead, behind in pairwise(ranks)}
    counts = {name: count for name, count in (state.seen_numbering | {fold(stem): last - 1}).items() if count}
    play.change(aliases=state.aliases | moved, seen_numbering=counts)
    forget(play, play.put(play.latest(who), mob=stem if who.name != stem else ""))


def come_into_sight(play: AnyPlay, who: Character) -> Character:
    play.put(who := replace(who, hidden=False, ambush=False))
    if not alias(play.state, who):
        stem = who.mob or (who.name if fold(who.name) in play.state.seen_numbering else "")
        name_for_players(play, who, who.name, stem)
    play.log(who, arrival(who))
    return who


def arrival(who: Character) -> str:
    """The same whether they are new or were hidden, so that players cannot tell."""
    return "joins the party" if who.side == "party" else "appears as a foe"


@commands(
    "Keep someone from the players; with `ambush`, until they first act",
    Field("ambush", one_of("ambush")),
    to="targets",
)
def hide(play: AnyPlay, targets: list[Character], ambush: str = "") -> None:
    if not (hiding := [who for who in targets if not who.hidden or who.ambush != bool(ambush)]):
        raise Refusal(f"{listed(who.name for who in targets)}: already hidden. `reveal` shows someone.")
    for who in hiding:
        play.log(play.put(who, hidden=True, ambush=bool(ambush)), "is hidden", "until they act" if ambush else "")
        close_ranks(play, who)


@commands("Let the players see someone", to="targets")
def reveal(play: AnyPlay, targets: list[Character]) -> None:
    if not (hidden := [who for who in targets if who.hidden]):
        raise Refusal(f"{listed(who.name for who in targets)}: already in sight. `hide` hides someone.")
    for who in hidden:
        come_into_sight(play, who)
