"""One player's terminal: their keys in, changed rows out, and bounds on both."""

import asyncio
import time
from codecs import getincrementaldecoder
from collections.abc import Mapping
from functools import lru_cache

import asyncssh
from rich.color import ColorSystem

from tui.escapes import ESC, Splitter, pasted
from tui.remote.guest import Guest
from tui.remote.room import Room
from tui.remote.wire import Given
from tui.views.panels import flatten
from tui.views.rows import Row
from tui.views.theme import style

LARGEST = (240, 80)  # a larger terminal is drawn at this size
BYTES_A_SECOND, BYTES_AT_ONCE = 500, 4000
COMMANDS_A_SECOND, COMMANDS_AT_ONCE = 2, 10
RESIZE_BYTES = 4  # what a resize counts as
MOST_UNSENT = 1 << 16  # bytes; past this, frames are dropped
ENTER, LEAVE = "\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?2004h", "\x1b[?2004l\x1b[?7h\x1b[?25h\x1b[?1049l"
KEYS = {"\r": "enter", "\n": "enter", "\x7f": "backspace", "\b": "backspace", " ": "space", "\t": "tab", ESC: "escape"}
KEYS |= {"\x03": "ctrl+c", "\x15": "ctrl+u", "\x17": "ctrl+w"}
KEYS |= {
    f"\x1b{lead}{end}": name for end, name in zip("ABCD", ("up", "down", "right", "left"), strict=True) for lead in "[O"
}


class Allowance:
    """So much at once, refilled at so much a second."""

    def __init__(self, rate: float, most: float) -> None:
        self.rate, self.most, self.left, self.at = rate, most, most, time.monotonic()

    def take(self, amount: float) -> bool:
        now = time.monotonic()
        self.left, self.at = min(self.left + (now - self.at) * self.rate, self.most), now
        if enough := amount <= self.left:
            self.left -= amount
        return enough


@lru_cache(maxsize=2048)
def ansi(row: Row, theme: str) -> str:
    looks = ((text, style(roles, theme)) for text, roles in row)
    return "".join(look.render(text, color_system=ColorSystem.EIGHT_BIT) if look else text for text, look in looks)


class Connection(asyncssh.SSHServerSession[bytes]):
    """Commands and subsystems are refused, as asyncssh does unless told otherwise."""

    def __init__(self, room: Room, digest: str, conn: asyncssh.SSHServerConnection) -> None:
        self.room, self.digest, self.conn, self.number = room, digest, conn, next(room.numbers)
        self.guest = Guest(room, digest, self.give)
        self.size: tuple[int, int] | None = None
        self.rows: list[Row] = []
        self.stalled = self.due = False
        self.was_up = 0
        self.splitter, self.decode = Splitter(), getincrementaldecoder("utf-8")("ignore").decode
        self.typing, self.commands = (
            Allowance(BYTES_A_SECOND, BYTES_AT_ONCE),
            Allowance(COMMANDS_A_SECOND, COMMANDS_AT_ONCE),
        )
        self.lone_escape: asyncio.TimerHandle | None = None

    def connection_made(self, chan: asyncssh.SSHServerChannel[bytes]) -> None:
        self.channel = chan
        chan.set_write_buffer_limits(MOST_UNSENT)

    def pty_requested(
        self, term_type: str, term_size: tuple[int, int, int, int], term_modes: Mapping[int, int]
    ) -> bool:
        self.terminal_size_changed(*term_size)
        return True

    def terminal_size_changed(self, width: int, height: int, pixwidth: int, pixheight: int) -> None:
        self.size, self.rows = (min(width or 80, LARGEST[0]), min(height or 24, LARGEST[1])), []
        if self.within_rate(RESIZE_BYTES):
            self.paint_soon()

    def shell_requested(self) -> bool:
        return True

    def session_started(self) -> None:
        if not self.size:
            self.channel.write(b"Winded needs a terminal: add -t to the ssh line.\r\n")
            self.channel.exit(1)
            return
        self.theme = "mono" if self.channel.get_environment().get("NO_COLOR") else "auto"
        self.room.connections[self.number] = self
        self.room.count_heads()
        self.channel.write(ENTER.encode())
        self.paint_soon()

    def connection_lost(self, exc: Exception | None) -> None:
        if self.room.connections.pop(self.number, None):
            self.room.count_heads()
        asyncio.get_running_loop().call_later(0.5, self.conn.close)  # One session a connection.

    def within_rate(self, amount: int) -> bool:
        if not (within := self.typing.take(amount)):
            self.leave("That was more input than anyone types.")
        return within

    def data_received(self, data: bytes, datatype: asyncssh.DataType) -> None:
        if self.lone_escape:
            self.lone_escape.cancel()
        if self.number in self.room.connections and self.within_rate(len(data)):
            self.press(self.splitter.feed(self.decode(data)))
            if self.splitter.held:
                self.lone_escape = asyncio.get_running_loop().call_later(
                    self.splitter.patience, lambda: self.press(self.splitter.flush())
                )

    def press(self, pieces: list[str]) -> None:
        for piece in pieces:
            if (text := pasted(piece)) is not None:
                self.guest.paste(text)
            for key in [piece] if piece.startswith(ESC) else piece:
                if not self.guest.leaving and (key in KEYS or (len(key) == 1 and key.isprintable())):
                    self.guest.key(KEYS.get(key, key))
        if self.guest.leaving:
            self.leave("")
        self.paint_soon()

    def give(self, line: str, moment: int) -> bool:
        if allowed := self.commands.take(1):
            self.room.tell(Given(self.number, self.digest, line, moment))
        return allowed

    def leave(self, why: str) -> None:
        if self.room.connections.pop(self.number, None):
            self.room.count_heads()
            if not self.channel.is_closing():
                self.channel.write(f"{LEAVE}{why}\r\n".encode())
                self.channel.exit(0)
        asyncio.get_running_loop().call_later(0.5, self.conn.abort)

    def pause_writing(self) -> None:
        self.stalled = True

    def resume_writing(self) -> None:
        self.stalled = False
        self.paint_soon()

    def paint_soon(self) -> None:
        if not self.due:
            self.due = True
            asyncio.get_running_loop().call_soon(self.paint)

    def paint(self) -> None:
        self.due = False
        if self.stalled or not self.size or self.number not in self.room.connections or self.channel.is_closing():
            return
        rows = flatten(self.guest.draw(*self.size), *self.size)
        changed = [y for y, row in enumerate(rows) if not self.rows or row != self.rows[y]]
        text = "\x1b[2J" * (not self.rows) + "".join(f"\x1b[{y + 1}H{ansi(rows[y], self.theme)}" for y in changed)
        up = self.guest.is_up
        text += "\a" * (bool(up) and up != self.was_up)
        self.rows, self.was_up = rows, up
        if text:
            self.channel.write(text.encode())
