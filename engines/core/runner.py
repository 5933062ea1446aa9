"""The way into an engine: a state and a line in, a finished Play or a Refusal out."""

from collections import Counter, defaultdict
from typing import Any

from msgspec.structs import replace

from engines.core import asks, fight, passage, secrecy
from engines.core.game import AnyGame, Game
from engines.core.language import Order, parse
from engines.core.model import AnyState, C, F, State
from engines.core.names import GROUPS, find, find_all, fold, quoted
from engines.core.play import AnyPlay, Play, Undecided
from engines.core.refusal import Refusal

MOST_ROUTINE_LINES, LAST_ROUTINE_LINES = 100, 12


def perform(game: Game[C, F], state: State[C, F], line: str, preview: bool = False, go_on: bool = True) -> Play[C, F]:
    """Plays one command, and then all that it set going. A preview is the same call, but stops at the first roll."""
    order = parse(game, line)
    play = Play(game, state, preview)
    if refusal := out_of_place(game, state, order.command.name):
        raise refusal
    try:
        order.command.run(play, **_actor(play, order), **_targets(play, order), **order.values)
        if go_on:
            _go_on(play)
    except Undecided as why:
        play.undecided = str(why)
    if len(play.routine) > MOST_ROUTINE_LINES:
        _count_routine(play)
    return play


def _go_on(play: AnyPlay) -> None:
    """Rolls, then time, then the next turn, until there is none of those or the table must roll."""
    while asks.roll_due(play):
        if play.state.passage:
            passage.run(play)
        elif play.state.fight and not play.fight.turn and fight.anyone_can_act(play):
            play.game.advance(play)
        else:
            return


def _count_routine(play: AnyPlay) -> None:
    """Keeps the log of a long wait readable: all but the last few routine lines become one for each character."""
    places = list(play.routine)[:-LAST_ROUTINE_LINES]
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    samples = {}
    for place in places:
        event = samples[play.events[place].who] = play.events[place]
        counts[event.who][play.routine[place]] += 1
    summaries = [
        replace(
            samples[name],
            time=play.events[places[-1]].time,
            text="meanwhile",
            detail=", ".join(f"{what} ×{count}" for what, count in count.items()),
            tone="plain",
        )
        for name, count in counts.items()
    ]
    dropped, last = set(places), places[-1]
    kept = [event for place, event in enumerate(play.events[:last]) if place not in dropped]
    play.events = [*kept, *summaries, *play.events[last + 1 :]]


def out_of_place(game: AnyGame, state: AnyState, verb: str) -> Refusal | None:
    """Why a command cannot be given now, whatever its words."""
    when, word = game.commands[verb].when, game.fight_word
    if state.asks and verb not in asks.TAKEN_MEANWHILE:
        name = state.characters[state.asks[0].who].name
        said = f"A roll of {name}'s is being waited for. `result N` answers it, and `result` has the app roll it."
        return Refusal(said, "a roll is due")
    if when == "fight" and not state.fight:
        return Refusal(f"{verb} needs a {word}, and there is none. `start` begins one.", f"needs a {word}")
    if when == "peace" and state.fight:
        return Refusal(f"{verb} cannot be done during a {word}. `end` ends it.", f"not during a {word}")
    return None


def _actor(play: AnyPlay, order: Order) -> dict[str, Any]:
    command, name = order.command, order.actor
    if name is not None and fold(name) in GROUPS:
        raise Refusal(f"One character acts at a time. A group goes after the verb: {command.name} … @{fold(name)}.")
    actor = None if name is None else find(play.state, name)
    if command.by == "nobody":
        if actor and not order.targets:
            raise Refusal(f"{command.name} is not done by anyone. Type: {command.usage}.")
        return {}
    if command.by == "actor" and not (actor := actor or play.state.acting):
        if command.when == "fight":
            raise Refusal(f"Nobody is left to act. `end` ends the {play.game.fight_word}.", "nobody is left")
        raise Refusal(f"Say who does it: @NAME {command.name}.")
    if actor and actor.hidden and actor.ambush and command.by == "actor" and not command.quiet:
        actor = secrecy.come_into_sight(play, actor)
    return {"actor": actor}


def _targets(play: AnyPlay, order: Order) -> dict[str, Any]:
    command = order.command
    if command.to == "nobody":
        if order.targets:
            usage = command.usage if command.by == "nobody" else f"@{quoted(order.targets[0])} {command.name}"
            raise Refusal(f"{command.name} is not done to anyone. Type: {usage}.")
        return {}
    targets = find_all(play.state, order.targets)
    if command.to == "targets" and not targets:
        if not play.state.acting:
            raise Refusal(f"Say to whom: {command.usage}.")
        targets = [play.state.acting]
    return {"targets": targets}


def report(game: AnyGame, state: AnyState) -> dict[str, Any]:
    """STATE, as scripts read it."""
    characters = [
        {"name": who.name, "side": who.side, "tags": [tag.name for tag in who.tags]}
        | {"hidden": who.hidden, "fighting": who.fighting}
        | {name: getattr(who, name) for name in game.fields}
        | game.report_on(state, who)
        for who in state.characters.values()
    ]
    turn = state.acting.name if state.acting else None
    shared: dict[str, Any] = {"game": game.name, "clock": state.clock, "turn": turn, "ask": None}
    for ask in state.asks[:1]:
        asked = {"who": state.characters[ask.who].name, "dice": ask.dice, "difficulty": ask.difficulty}
        shared["ask"] = asked | {"what": ask.what}
    return shared | game.report(state) | {"characters": characters}
