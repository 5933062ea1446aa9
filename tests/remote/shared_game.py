"""A real dashboard that is sharing on loopback, and the real OpenSSH client."""

import re
import subprocess
import time
from pathlib import Path

from tests.tools.terminal import Terminal, dashboard, environment

OPTIONS = [
    "-F",
    "/dev/null",
    "-o",
    "StrictHostKeyChecking=no",
    "-o",
    "UserKnownHostsFile=/dev/null",
    "-o",
    "LogLevel=ERROR",
]


class SharedGame:
    def __init__(self, home, name, **env):
        self.home, self.gm, self.players = home, dashboard(home, "open", name, **env), []
        self.gm.until("saved").settle()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for terminal in (*self.players, self.gm):
            terminal.__exit__()

    def share(self, keys=":share :0\r"):
        """Reads the lines off the screen, as the GM would."""
        self.gm.send(keys)
        self.gm.until("SHA256:").settle()
        self.page = self.gm.text
        found = re.findall(r"│ (\S+) +ssh -p (\d+) ([a-z2-7]+)@127\.0\.0\.1", self.page)
        self.port, self.codes = found[0][1], {name: code for name, _, code in found}
        self.gm.send("\x1b")
        self.gm.until(lambda text: "SHA256:" not in text)
        return self

    def ssh(self, who, *more):
        return ["ssh", *OPTIONS, "-p", self.port, *more, f"{self.codes.get(who, who)}@127.0.0.1"]

    def join(self, who, size=(100, 32)):
        self.players.append(player := Terminal(self.ssh(who), environment(self.home), size))
        return player.until("q leave")

    def attempt(self, argv):
        return subprocess.run(argv, stdin=subprocess.DEVNULL, capture_output=True, text=True, timeout=60)

    @property
    def server_pid(self):
        tasks = Path(f"/proc/{self.gm.process.pid}/task")
        (pid,) = [pid for task in tasks.iterdir() for pid in (task / "children").read_text().split()]
        return int(pid)


def megabytes(pid):
    return int(Path(f"/proc/{pid}/status").read_text().split("VmRSS:")[1].split()[0]) / 1024


def ends(pid, timeout=10):
    deadline = time.monotonic() + timeout
    while time.monotonic() < deadline:
        try:
            if Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] == "Z":
                return True
        except OSError:
            return True
        time.sleep(0.02)
    return False
