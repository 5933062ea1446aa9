"""Checking a player's command, and putting it in the GM's terms. No refusal here tells of anything hidden."""

from msgspec.structs import replace

from engines.core import own_actions
from engines.core.game import AnyGame
from engines.core.language import Order, parse
from engines.core.model import AnyState, Character
from engines.core.names import find, find_all, quoted
from engines.core.refusal import Refusal
from engines.core.secrecy import alias
from engines.core.seen import in_sight, is_veiled

MOST_OPEN_DICE = 60
WAIT = "The GM has the floor. Try again in a moment."


def vet(game: AnyGame, state: AnyState, who: Character, line: str) -> str:
    """The command to run for the player of this character."""
    order = parse(game, line)
    command = order.command
    if not command.players:
        raise Refusal(f"Only the GM gives {command.name}. ? lists what you can do.")
    if command.name == "roll":
        dice = order.values.get("dice")
        if dice and dice.count > MOST_OPEN_DICE:
            raise Refusal(f"A player rolls at most {MOST_OPEN_DICE} dice at once.")
        return f"@{quoted(who.name)} roll {dice.text if dice else ''} public=yes"
    if given := [name for name in command.fields_in(game) if name in order.values]:
        raise Refusal(f"Only the GM can give {given[0]}=.")
    visible = {each.id: replace(each, name=alias(state, each)) for each in in_sight(state).values()}
    known = replace(state, characters=visible)
    if order.actor is not None and find(known, order.actor).id != who.id:
        raise Refusal(f"You play {alias(state, who)} only.")
    if command.name == "result":
        return _answer(state, who, order)
    if state.asks or is_veiled(state):
        raise Refusal(WAIT)
    if state.fight and state.acting is not who and not game.may_interrupt(who):
        raise Refusal("It is not your turn.")
    verb = own_actions.meant(game, who, order.values["name"])[1].command.name if command.name == "use" else command.name
    victims = find_all(known, order.targets)
    if why := game.forbids_player(state, verb, victims):
        raise Refusal(why)
    targets = [f"@{quoted(state.characters[each.id].name)}" for each in victims]
    words = [quoted(str(order.values[word.name])) for word in command.words if word.name in order.values]
    return " ".join([f"@{quoted(who.name)}", command.name, *words, *targets])


def _answer(state: AnyState, who: Character, order: Order) -> str:
    if not state.asks or state.asks[0].who != who.id:
        raise Refusal("No roll of yours is being waited for.")
    if (answer := order.values.get("answer", "")) == "all":
        raise Refusal("You answer your own rolls, one at a time.")
    return f"result {quoted(answer)}" if answer else "result"
