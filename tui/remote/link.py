"""The server's process, as the dashboard holds it. Threads do the waiting, so a stalled server stalls nothing."""

import os
import subprocess
import sys
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from queue import Queue
from threading import Event, Thread

import msgspec

from tui.remote.wire import LONGEST_FROM_SERVER, Failed, FromServer, Reply, Show

INHERITED = ("PATH", "PYTHONPATH", "LANG", "SYSTEMROOT")
MOST_WAITING = 256  # messages, either way


class Link:
    def __init__(self, arguments: list[str], wake: Callable[[], None]) -> None:
        self.inbox: Queue[FromServer] = Queue(MOST_WAITING)
        self._wake = wake
        self._show: deque[Show] = deque(maxlen=1)  # only the latest matters
        self._replies: deque[Reply] = deque(maxlen=MOST_WAITING)
        self._to_send = Event()
        # It ends when its standard input does, so it cannot outlive this process.
        self.process = subprocess.Popen(
            [sys.executable, "-P", "-m", "tui.remote.server", *arguments],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env={name: os.environ[name] for name in INHERITED if name in os.environ},
            start_new_session=True,
        )
        Thread(target=self._read, daemon=True).start()
        Thread(target=self._write, daemon=True).start()

    def send(self, message: Show | Reply) -> None:
        if isinstance(message, Show):
            self._show.append(message)
        else:
            self._replies.append(message)
        self._to_send.set()

    def _write(self) -> None:
        assert self.process.stdin
        with suppress(OSError), self.process.stdin as pipe:
            while self._to_send.wait() and self.process.poll() is None:
                self._to_send.clear()
                for waiting in (self._show, self._replies):
                    while waiting:
                        pipe.write(msgspec.json.encode(waiting.popleft()) + b"\n")
                pipe.flush()

    def _read(self) -> None:
        assert self.process.stdout
        decode = msgspec.json.Decoder(FromServer).decode
        with suppress(OSError, ValueError), self.process.stdout as pipe:
            while line := pipe.readline(LONGEST_FROM_SERVER):
                self.inbox.put(decode(line))
                self._wake()
        self.inbox.put(Failed("The players' server has stopped. `share` starts it again, with the same lines."))
        self._wake()

    def close(self) -> None:
        """Gives it a moment to put the players' terminals back."""
        self.process.terminate()
        try:
            self.process.wait(1)
        except subprocess.TimeoutExpired:
            self.process.kill()
            self.process.wait()
        self._to_send.set()
