"""A real program in a pty, with its screen."""

import fcntl
import os
import select
import signal
import struct
import subprocess
import sys
import termios
import time
from pathlib import Path

import pyte

ROOT = Path(__file__).parents[2]
WINDED = [sys.executable, "-m", "tui"]


def environment(home, **more):
    kept = {k: v for k, v in os.environ.items() if k not in ("NO_COLOR", "COLUMNS", "LINES", "PYTHONDONTWRITEBYTECODE")}
    return kept | {"WINDED_HOME": str(home), "TERM": "xterm-256color", "PYTHONPATH": str(ROOT)} | more


def winded(home, *args, **options):
    """Runs a call that draws no dashboard."""
    options.setdefault("encoding", "utf-8")
    options.setdefault("env", environment(home))
    return subprocess.run([*WINDED, *args], capture_output=True, timeout=120, **options)


class Terminal:
    def __init__(self, argv, env, size=(120, 40)):
        self.fd, child = os.openpty()
        self.screen = pyte.Screen(*size)
        self.stream = pyte.ByteStream(self.screen)
        self.output = b""
        self._fed = 0
        self.resize(*size)
        self.started = time.perf_counter()
        self.process = subprocess.Popen(
            argv,
            env=env,
            stdin=child,
            stdout=child,
            stderr=child,
            start_new_session=True,
            preexec_fn=lambda: fcntl.ioctl(0, termios.TIOCSCTTY, 0),
        )
        os.close(child)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.kill()
        self.hang_up()

    def resize(self, width, height):
        self.screen.resize(height, width)
        fcntl.ioctl(self.fd, termios.TIOCSWINSZ, struct.pack("HHHH", height, width, 0, 0))

    def send(self, keys):
        os.write(self.fd, keys if isinstance(keys, bytes) else keys.encode())

    def read(self, timeout):
        """What it has written, as soon as there is any."""
        try:
            data = os.read(self.fd, 1 << 16) if select.select([self.fd], [], [], timeout)[0] else b""
        except OSError:
            data = b""
        self.output += data
        return data

    @property
    def lines(self):
        # pyte does not know the keyboard protocol's requests, and would print them.
        fresh = self.output[self._fed :].replace(b"\x1b[>25u", b"").replace(b"\x1b[<u", b"")
        self._fed = len(self.output)
        self.stream.feed(fresh)
        buffer, screen = self.screen.buffer, self.screen
        return ["".join(buffer[y][x].data for x in range(screen.columns)) for y in range(screen.lines)]

    @property
    def text(self):
        return "\n".join(self.lines)

    def until(self, wanted, timeout=30):
        """Waits for some text on the screen, or for a test of the screen to hold."""
        holds = wanted if callable(wanted) else lambda text: wanted in text
        deadline = time.monotonic() + timeout
        while not holds(self.text):
            assert time.monotonic() < deadline, f"never saw {wanted!r}:\n{self.text}"
            self.read(0.05)
        return self

    def settle(self, quiet=0.15):
        while self.read(quiet):
            pass
        return self

    def wait(self, timeout=30):
        deadline = time.monotonic() + timeout
        while self.process.poll() is None:
            assert time.monotonic() < deadline, f"it did not exit:\n{self.text}"
            self.read(0.02)
        self.read(0)
        return self.process.returncode

    def hang_up(self):
        if self.fd is not None:
            os.close(self.fd)
            self.fd = None

    def kill(self):
        if self.process.poll() is None:
            self.process.send_signal(signal.SIGKILL)
        self.process.wait()

    def peak_megabytes(self):
        status = Path(f"/proc/{self.process.pid}/status").read_text()
        return int(status.split("VmHWM:")[1].split()[0]) / 1024


def dashboard(home, *args, size=(120, 40), **env):
    return Terminal([*WINDED, *args], environment(home, **env), size)
