"""Checking a player's command, and putting it in the GM's terms. No refusal here tells of anything hidden."""

from msgspec.structs import replace

from engines.core.game import AnyGame
from engines.core.language import Order, parse
from engines.core.model import AnyState, Character
from engines.core.names import find, find_all, quoted
from engines.core.refusal import Refusal
from engines.core.secrecy import alias
from engines.core.seen import in_sight, is_veiled

WAIT = "The GM has the floor. Try again in a moment."


def vet(game: AnyGame, state: AnyState, who: Character, line: str) -> str:
    """The command to run for the player of this character."""
    order = parse(game, line)
    command = order.command
    if not command.players:
        raise Refusal(f"Only the GM can {command.name}. ? lists what you can do.")
    if command.name == "roll":
        dice = order.values.get("dice")
        return f"@{quoted(who.name)} roll {dice.text if dice else ''} public=yes"
    if is_veiled(state):
        raise Refusal(WAIT)
    if given := [name for name in command.fields_in(game) if name in order.values]:
        raise Refusal(f"Only the GM can give {given[0]}=.")
    visible = {each.id: replace(each, name=alias(state, each)) for each in in_sight(state).values()}
    known = replace(state, characters=visible)
    if order.actor is not None and find(known, order.actor).id != who.id:
        raise Refusal(f"You play {alias(state, who)} only.")
    if state.asks or command.name == "result":
        return _answer(state, who, order)
    if state.fight and state.acting is not who and not game.may_interrupt(who):
        raise Refusal("It is not your turn.")
    targets = [f"@{quoted(state.characters[each.id].name)}" for each in find_all(known, order.targets)]
    words = [quoted(str(order.values[word.name])) for word in command.words if word.name in order.values]
    return " ".join([f"@{quoted(who.name)}", command.name, *words, *targets])


def _answer(state: AnyState, who: Character, order: Order) -> str:
    if order.command.name != "result":
        raise Refusal("A roll is being waited for.")
    if not state.asks or state.asks[0].who != who.id:
        raise Refusal("No roll of yours is being waited for.")
    if (answer := order.values.get("answer", "")) == "all":
        raise Refusal("You answer your own rolls, one at a time.")
    return f"result {quoted(answer)}" if answer else "result"
