"""The way into an engine: a state and a line in, a finished Play or a Refusal out."""

from typing import Any

from engines.core.game import AnyGame, Game
from engines.core.language import Order, parse
from engines.core.model import AnyState, C, F, State
from engines.core.names import GROUPS, find, find_all, fold, quoted
from engines.core.play import AnyPlay, Play, Undecided
from engines.core.refusal import Refusal


def perform(game: Game[C, F], state: State[C, F], line: str, preview: bool = False) -> Play[C, F]:
    """Plays one command. A preview is the same call, but stops at the first roll."""
    order = parse(game, line)
    play = Play(game, state, preview)
    if refusal := out_of_place(game, state, order.command.name):
        raise refusal
    try:
        order.command.run(play, **_actor(play, order), **_targets(play, order), **order.values)
    except Undecided:
        play.undecided = True
    return play


def out_of_place(game: AnyGame, state: AnyState, verb: str) -> Refusal | None:
    """Why a command cannot be given now, whatever its words."""
    when, word = game.commands[verb].when, game.fight_word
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
        raise Refusal(f"Say who does it: @NAME {command.name}.")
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
        | {name: getattr(who, name) for name in game.sheet}
        | game.report_on(state, who)
        for who in state.characters.values()
    ]
    turn = state.acting.name if state.acting else None
    shared = {"game": game.name, "clock": state.clock, "turn": turn, "ask": None}
    return shared | game.report(state) | {"characters": characters}
