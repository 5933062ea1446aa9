"""Checking an order against the state: whether it can be given now, by whom, and to whom."""

from typing import TYPE_CHECKING, Any

from engines.core import asks, secrecy
from engines.core.language import Order
from engines.core.model import AnyState
from engines.core.names import GROUPS, find, find_all, fold, quoted
from engines.core.play import AnyPlay
from engines.core.refusal import Refusal

if TYPE_CHECKING:
    from engines.core.game import AnyGame


def carry_out(play: AnyPlay, order: Order) -> None:
    if refusal := out_of_place(play.game, play.state, order.command.name):
        raise refusal
    order.command.run(play, **_actor(play, order), **_targets(play, order), **order.values)


def out_of_place(game: "AnyGame", state: AnyState, verb: str) -> Refusal | None:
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
