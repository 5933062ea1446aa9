"""The conditions that tire people."""

from typing import Any

from engines.core.command import Table
from engines.core.kinds import spell
from engines.core.model import Character
from engines.core.play import AnyPlay
from engines.core.refusal import Refusal

commands = Table("Time")


@commands(
    "Set the conditions, for those named or for the party and all who join it",
    fields=lambda game: game.scene.values(),
    to="anyone",
)
def scene(play: AnyPlay, targets: list[Character], **values: Any) -> None:
    if not play.game.scene:
        raise Refusal("This game has no conditions that tire people. `tag` puts on a reminder.")
    if not values:
        now = play.game.scene_of(play.state)
        play.answer = [
            f"{name}={spell(now[name])}  {each.help} ({each.kind.wanted})" for name, each in play.game.scene.items()
        ]
        return
    said = ", ".join(f"{name} {spell(value)}" for name, value in values.items())
    if not targets:
        play.log(None, "The scene changes", said)
        play.change(scene=play.state.scene | values)
    for who in targets or play.party:
        if targets:
            play.log(who, "has a scene of their own", said)
        play.game.edit(play, play.latest(who), dict(values))
