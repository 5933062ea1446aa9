"""The players' view. It is built up from permitted fields, so a new secret field stays out by itself."""

from collections.abc import Container, Iterable, Iterator
from itertools import islice
from typing import Any, Generic

from msgspec.structs import replace

from engines.core import tags
from engines.core.game import AnyGame, Game
from engines.core.model import AnyState, Ask, C, Character, Event, EventKind, F, Record, Side, State, Tone
from engines.core.runner import report
from engines.core.secrecy import alias

TURNS_AHEAD = 40


class Figure(Record, frozen=True):
    """Someone in sight. Their id is their place among those."""

    id: str
    name: str
    side: Side
    word: str  # for their state
    fighting: bool
    tags: tuple[tuple[str, str], ...]  # each with how long it has left


class PublicLine(Record, frozen=True):
    time: int
    moment: str
    who: str
    text: str
    at: tuple[str, ...]
    detail: str
    tone: Tone
    kind: EventKind

    @property
    def event(self) -> Event:
        """To be drawn as the GM's lines are."""
        return Event(
            self.time, self.text, self.who, self.at, self.detail, moment=self.moment, tone=self.tone, kind=self.kind
        )


class Seen(Record, Generic[C, F], frozen=True):
    stage: State[C, F]  # the party alone, with no seed: enough for their turn views and previews
    figures: tuple[Figure, ...]
    turn: str  # a figure's id
    order: tuple[tuple[str, str], ...]  # when, and who
    log: tuple[PublicLine, ...]  # oldest first


def is_veiled(state: AnyState) -> bool:
    """Whether play stands with someone hidden. The players' view then stays as it was."""
    asked = [state.characters[ask.who] for ask in state.asks[:1]]
    return any(who and who.hidden for who in (state.acting, *asked))


def out_of_sight(state: AnyState) -> set[str]:
    hidden = {who.id for who in state.characters.values() if who.hidden}
    return hidden.union(key for key, name in state.aliases.items() if not name)


def in_sight(state: State[C, F], unseen: Container[str] = ()) -> dict[str, C]:
    """By the ids that players know them by."""
    visible = (who for who in state.characters.values() if not who.hidden and who.id not in unseen)
    return {str(place): who for place, who in enumerate(visible, 1)}


def public_lines(state: AnyState, events: Iterable[Event]) -> Iterator[PublicLine]:
    """What players may read of some events. Nothing is said of whoever is hidden now."""
    unseen = out_of_sight(state)
    for event in events:
        if event.sight == "gm" or event.about in unseen:
            continue
        aimed = zip(event.at_ids, event.at, strict=False)
        at = tuple(state.aliases.get(key, name) for key, name in aimed if key and key not in unseen)
        who, detail = state.aliases.get(event.about, event.who), event.detail if event.sight == "all" else ""
        yield PublicLine(event.time, event.moment, who, event.text, at, detail, event.tone, event.kind)


def see(
    game: Game[C, F], state: State[C, F], unseen: Container[str], log: tuple[PublicLine, ...], asks: tuple[Ask, ...]
) -> Seen[C, F]:
    """`state` may be an earlier one, while the view stands still. The rolls waited for are always the present ones."""
    visible = in_sight(state, unseen)
    ids = {who.id: key for key, who in visible.items()}
    party = {key: _staged(game, state, who, key) for key, who in visible.items() if who.side == "party"}
    turn = ids.get(state.fight.turn, "") if state.fight else ""
    ask = asks[0] if asks and ids.get(asks[0].who) in party else None
    stage = game.state_type(
        seed="",
        clock=state.clock,
        began=state.began,
        characters=party,
        fight=game.staged_fight(state, party, turn if turn in party else "") if state.fight else None,
        rules=state.rules,
        scene=state.scene,
        asks=(_staged_ask(ask, ids[ask.who]),) if ask else (),
    )
    figures = tuple(_figure(game, state, who, key) for key, who in visible.items())
    coming = ((when, ids[who.id]) for when, who in game.upcoming(state) if who.id in ids) if state.fight else ()
    return Seen(stage, figures, turn, tuple(islice(coming, TURNS_AHEAD)), log)


def _figure(game: AnyGame, state: AnyState, who: Character, key: str) -> Figure:
    held = tuple((tag.name, "" if tag.whose else tags.time_left(game, state, tag, brief=True)) for tag in who.tags)
    return Figure(key, alias(state, who), who.side, game.word_for(who), who.fighting, held)


def _staged(game: Game[C, F], state: State[C, F], who: C, key: str) -> C:
    """The game's own numbers of one of the party are the players' to see."""
    own = {name: getattr(who, name) for name in who.__struct_fields__ if name not in Character.__struct_fields__}
    return game.staged(
        game.character(id=key, name=alias(state, who), side="party", fighting=who.fighting, actions=who.actions, **own)
    )


def _staged_ask(ask: Ask, key: str) -> Ask:
    return replace(ask, who=key, difficulty=None if ask.secret else ask.difficulty)


def report_seen(game: AnyGame, seen: Seen[Any, Any]) -> dict[str, Any]:
    """STATE as the players may know it, with their log."""
    state = report(game, seen.stage)
    party = dict(zip(seen.stage.characters, state["characters"], strict=True))
    state["characters"] = [
        party.get(each.id, {})
        | {"name": each.name, "side": each.side, "tags": [name for name, _ in each.tags], "state": each.word}
        for each in seen.figures
    ]
    state["turn"] = next((each.name for each in seen.figures if each.id == seen.turn), None)
    return state | {"log": [str(line.event) for line in seen.log]}
