"""The SSH server, a child of the dashboard. It has the players' view and digests of their codes, and nothing else."""

import asyncio
import errno
import gc
import os
import signal
import sys
import time
from collections import OrderedDict, deque
from contextlib import suppress
from pathlib import Path
from threading import Thread

import asyncssh
import msgspec

from saves.seats import digest, write_private
from tui.remote.connection import Connection
from tui.remote.room import Room
from tui.remote.wire import Failed, Listening, ToServer

MOST_CONNECTIONS, MOST_OF_ONE_PLAYER, MOST_UNKNOWN, MOST_UNKNOWN_FROM_ONE = 64, 4, 32, 12
LOGIN_SECONDS = 60  # time enough to read the fingerprint and type yes
FREE_FAILURES, FAILURES_KEPT_SECONDS, SLOW_ANSWER_SECONDS = 10, 60, 2
ADDRESSES_KEPT = 1024


class Door(asyncssh.SSHServer):
    """The user name is the code, and nothing else is tried. asyncssh refuses all forwarding unless told otherwise."""

    def __init__(self, room: Room, failures: OrderedDict[str, deque[float]], inside: dict["Door", str]) -> None:
        self.room, self.failures, self.inside = room, failures, inside
        self.digest = ""

    def connection_made(self, conn: asyncssh.SSHServerConnection) -> None:
        self.conn = conn

    def connection_lost(self, exc: Exception | None) -> None:
        self.inside.pop(self, None)

    async def begin_auth(self, username: str) -> bool:
        if self.digest:
            return self.turn_away("One code a connection.")
        self.digest, address = digest(username), self.conn.get_extra_info("peername", ("",))[0]
        failed = self.failures.get(address, deque(maxlen=FREE_FAILURES))
        if len(failed) == FREE_FAILURES and failed[0] > time.monotonic() - FAILURES_KEPT_SECONDS:
            # Slowed rather than barred: behind a tunnel, the players share an address with whoever is guessing.
            await asyncio.sleep(SLOW_ANSWER_SECONDS)
        if not (chair := self.room.chairs.get(self.digest)):
            failed.append(time.monotonic())
            self.failures[address] = failed
            if len(self.failures) > ADDRESSES_KEPT:
                self.failures.popitem(last=False)
            return self.turn_away("That code is not known here. Ask the GM for your line.")
        alike = list(self.inside.values()).count(self.digest)
        watching = sum(not self.room.chairs[each].figure for each in self.inside.values() if each in self.room.chairs)
        # Spectators can fill only half the room, so that the players can always get in.
        full = alike >= MOST_OF_ONE_PLAYER if chair.figure else watching >= MOST_CONNECTIONS // 2
        if full or len(self.inside) >= MOST_CONNECTIONS:
            return self.turn_away("There are too many connections. Close one and try again.")
        if self.conn.is_closed():
            return True
        self.inside[self] = self.digest
        return False

    def turn_away(self, why: str) -> bool:
        self.conn.disconnect(asyncssh.DISC_NO_MORE_AUTH_METHODS_AVAILABLE, why)
        return True

    def session_requested(self) -> Connection | bool:
        return self.digest in self.room.chairs and Connection(self.room, self.digest, self.conn)


def host_key(path: Path) -> asyncssh.SSHKey:
    if not path.exists():
        write_private(path, asyncssh.generate_private_key("ssh-ed25519").export_private_key())
    return asyncssh.read_private_key(path)


async def serve(room: Room, address: str, port: int, key_path: Path) -> None:
    loop, over = asyncio.get_running_loop(), asyncio.Event()
    failures: OrderedDict[str, deque[float]] = OrderedDict()
    inside: dict[Door, str] = {}

    def hear(message: ToServer) -> None:
        room.hear(message)
        for door in [door for door, code in inside.items() if code not in room.chairs]:
            loop.call_later(0.1, door.conn.close)

    def read_dashboard() -> None:
        decode = msgspec.json.Decoder(ToServer).decode
        with suppress(ValueError), open(0, "rb", closefd=False) as pipe:
            for line in pipe:
                loop.call_soon_threadsafe(hear, decode(line))
        loop.call_soon_threadsafe(over.set)

    Thread(target=read_dashboard, daemon=True).start()
    signal.signal(signal.SIGTERM, lambda *_: loop.call_soon_threadsafe(over.set))
    key = host_key(key_path)
    server = await asyncssh.listen(
        address,
        port,
        server_factory=lambda: Door(room, failures, inside),
        server_host_keys=[key],
        config=None,
        gss_host=None,
        agent_forwarding=False,
        line_editor=False,
        encoding=None,
        compression_algs=["none"],
        accept_env=["NO_COLOR"],
        login_timeout=LOGIN_SECONDS,
        keepalive_interval=15,
        keepalive_count_max=3,
        max_startups=MOST_UNKNOWN,
        per_source_max_startups=MOST_UNKNOWN_FROM_ONE,
        max_auth_tries=3,
        max_sessions=1,
        window=1 << 15,
    )
    gc.freeze()
    room.tell(Listening(server.get_port(), key.get_fingerprint()))
    await over.wait()
    server.close()
    for guest in list(room.connections.values()):
        guest.leave("The GM has stopped sharing.")
    await asyncio.sleep(0.05)


def main() -> None:
    game, address, port, key_path = sys.argv[1:]
    if sys.platform != "win32":
        os.nice(5)  # The GM's screen comes first.
    room = Room(game)
    try:
        asyncio.run(serve(room, address, int(port), Path(key_path)))
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            room.tell(Failed(f"Port {port} is in use. Try another: share :{int(port) + 1}"))
        else:
            room.tell(Failed(f"Cannot share on {address}:{port}: {error.strerror or error}. Try plain `share`."))
    except asyncssh.KeyImportError:
        room.tell(Failed(f"{key_path} is damaged. Remove it, and `share` makes a new key."))


if __name__ == "__main__":
    main()
