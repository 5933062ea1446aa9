"""Keeping remote players and the GM out of each other's way."""

import time
from collections.abc import Callable
from typing import TYPE_CHECKING

from engines.core.language import Order
from engines.core.refusal import Refusal
from saves.campaign import Done
from tui.desk.selection import turn_of

if TYPE_CHECKING:
    from tui.desk.desk import Desk
    from tui.remote.host import Host

REACTION_SECONDS = 0.8  # a key this soon after a player moved play on was meant for how things stood before


class Players:
    def __init__(self, desk: "Desk", wake: Callable[[], None]) -> None:
        self.desk = desk
        self.wake = wake  # asks, from any thread, for a call of `listen`
        self.host: Host | None = None  # while it is shared
        self._moved_at = 0.0

    @property
    def must_wait(self) -> bool:
        """Whether the GM has begun something whose meaning a player's command could change."""
        desk = self.desk
        begun = desk.out_of_turn or desk.roll.editor.text or (desk.offer and desk.offer.grave)
        return bool(begun or (desk.mode and desk.mode.holds_players))

    def listen(self, publish: bool = False) -> None:
        """If the server fails, sharing stops and the game goes on."""
        try:
            if self.host:
                self.host.publish() if publish else self.host.listen()
        except Exception as error:
            self.desk.report(error, "sharing")
            self.stop(meant=False)

    def stop(self, meant: bool) -> None:
        host, self.host = self.host, None
        if host:
            self.desk.mode = None if getattr(self.desk.mode, "host", None) is host else self.desk.mode
            host.close(meant)

    def run(self, line: str, player: str) -> Done:
        """The GM's selection and marks stay where they are."""
        desk, before = self.desk, self.desk.state
        done = desk.campaign.do(line, player=player)
        if before.asks != desk.state.asks or turn_of(before) != turn_of(desk.state):
            self._moved_at, desk.just_passed = time.monotonic(), False
        if desk.offer and any("undo" in option.words for option in desk.offer.options):
            desk.offer = None
        return done

    def need_no_surprise(self, order: Order) -> None:
        """Refuses a command of the GM's that leans on whose turn or roll it is, just after a player changed that."""
        implied = order.command.name == "result" or (order.command.by == "actor" and order.actor is None)
        if implied and time.monotonic() - self._moved_at < REACTION_SECONDS:
            self._moved_at = 0.0
            raise Refusal("A player has just moved play on, so that was not done. Look, and give it again.")
