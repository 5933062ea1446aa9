"""A sheet's own named actions. Each stands for a command, so it costs and previews as that does."""

from typing import TYPE_CHECKING

from msgspec.structs import replace

from engines.core.command import Command, Table, needed
from engines.core.kinds import NAME
from engines.core.language import Order, parse
from engines.core.model import Character
from engines.core.names import pick
from engines.core.orders import carry_out
from engines.core.play import AnyPlay
from engines.core.refusal import Refusal
from engines.core.wording import listed, shown

if TYPE_CHECKING:
    from engines.core.game import AnyGame

commands = Table("The fight")


def read(game: "AnyGame", action: str) -> tuple[str, Order]:
    """One action's name, and the command that it stands for."""
    name, _, line = action.partition(": ")
    try:
        order = parse(game, line)
    except Refusal as refusal:
        raise Refusal(f"In the action {name}: {refusal}") from None
    if not _may_stand_for(order.command) or order.actor or order.targets:
        verbs = listed((verb for verb, each in game.commands.items() if _may_stand_for(each)), "or", most=30)
        raise Refusal(f"The action {name} must be one of these, with no @names: {verbs}.")
    return name, order


def meant(game: "AnyGame", who: Character, name: str) -> tuple[str, Order]:
    """The one of their actions that has that name or number."""
    own = {action.partition(": ")[0]: action for action in who.actions}
    by_number = dict(zip("123456789", who.actions, strict=False))
    if not (found := by_number.get(name) or own.get(pick(name, own) or "")):
        advice = f"Try {listed(own, 'or')}." if own else "`set` gives a sheet its own actions."
        raise Refusal(f"{who.name} has no action {shown(name)}. {advice}")
    return read(game, found)


def _may_stand_for(command: Command) -> bool:
    return command.by == "actor" and command.players and command.name not in ("use", "next")


@commands(
    "Use one of their sheet's own actions, by name or number (keys 1 to 9)",
    needed("name", NAME),
    by="actor",
    to="anyone",
    players=True,
    quiet=True,
)
def use(play: AnyPlay, actor: Character, targets: list[Character], name: str) -> None:
    label, order = meant(play.game, actor, name)
    takes_name = any(word.name == "name" for word in order.command.words)
    aimed = tuple(who.name for who in targets) if order.command.to != "nobody" else ()
    line = len(play.events)
    carry_out(
        play,
        replace(
            order,
            actor=actor.name,
            targets=aimed,
            values={"name": label} | order.values if takes_name else order.values,
        ),
    )
    if not takes_name:
        play.log(play.latest(actor), f"uses {label}")
        play.lift(line + (actor.hidden > play.latest(actor).hidden))
