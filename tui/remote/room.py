"""All that the server knows: the latest view, the chairs, and who is in them."""

import sys
from contextlib import suppress
from itertools import count
from typing import TYPE_CHECKING, Any

import msgspec

from engines.core.seen import Seen
from tui import games
from tui.keys import Keymap
from tui.remote.wire import Chair, FromServer, Present, Reply, ToServer

if TYPE_CHECKING:
    from tui.remote.connection import Connection


class Room:
    def __init__(self, game: str) -> None:
        self.view = games.load(game)
        self.keys = Keymap(self.view.keys).for_players(self.view.game)
        self.title, self.moment = "", 0
        self.seen: Seen[Any, Any] = Seen(self.view.game.state_type(seed=""), (), "", (), ())
        self.chairs: dict[str, Chair] = {}
        self.connections: dict[int, Connection] = {}
        self.numbers = count()
        self._decode = msgspec.json.Decoder(Seen[self.view.game.state_type.__args__]).decode  # type: ignore[misc,name-defined]

    def hear(self, message: ToServer) -> None:
        if isinstance(message, Reply):
            if connection := self.connections.get(message.guest):
                connection.guest.notice = (message.text, "bad" if message.refused else "dim")
                connection.paint_soon()
            return
        moved_on = message.moment != self.moment
        self.title, self.chairs, self.moment = message.title, message.chairs, message.moment
        self.seen = self._decode(message.seen)
        for connection in list(self.connections.values()):
            if moved_on:
                connection.guest.notice = ("", "")
            if connection.digest in self.chairs:
                connection.paint_soon()
            else:
                connection.leave("That code has been revoked, or its character has left the party.")

    def tell(self, message: FromServer) -> None:
        with suppress(OSError):
            sys.stdout.buffer.write(msgspec.json.encode(message) + b"\n")
            sys.stdout.buffer.flush()

    def count_heads(self) -> None:
        self.tell(Present(tuple(connection.digest for connection in self.connections.values())))
