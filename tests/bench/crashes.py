"""Kills the real program at random moments, and checks that every command it had acknowledged was saved.

python -m tests.bench.crashes [--runs N] [--seed N]
"""

import argparse
import os
import random
import re
import subprocess
import tempfile
import time

from saves import shelf
from tests.tools.terminal import WINDED, dashboard, environment


def _dashboard(home, name, how, dice, batch):
    with dashboard(home, "open", name) as terminal:
        terminal.until("saved")
        deadline, count = time.monotonic() + dice.uniform(0.05, 0.4), 0
        while time.monotonic() < deadline:
            terminal.send(f"N{batch}x{(count := count + 1)}x\r")
            terminal.read(dice.uniform(0, 0.004))
        getattr(terminal, how)()
        terminal.process.wait(30)
        while how == "kill" and terminal.read(0):
            pass
        # The log's stamp tells a line that was done from the prompt's preview of it.
        return re.findall(
            rf"\d\s+Note\s+({batch}x\d+x)", re.sub(r"\x1b\[[\d;]*m", "", terminal.output.decode(errors="ignore"))
        )


def _script(home, name, dice, batch):
    commands = [f"note {batch}x{count}x" for count in range(3000)]
    with subprocess.Popen(
        [*WINDED, "do", name, "--json", *commands], env=environment(home), stdout=subprocess.PIPE
    ) as script:
        said = b"".join(script.stdout.readline() for _ in range(dice.randint(1, 300)))
        script.kill()
        return re.findall(rf"Note: ({batch}x\d+x)", (said + script.stdout.read()).decode(errors="ignore"))


def crash(home, name, how, dice):
    """How many commands were acknowledged. Raises if one of them is not there afterwards."""
    batch = f"b{dice.randrange(10**9)}"
    acknowledged = set(
        _script(home, name, dice, batch) if how == "script" else _dashboard(home, name, how, dice, batch)
    )
    with shelf.open_to_write(shelf.locate(name)) as campaign:
        saved = {entry.command.removeprefix("note ") for entry in campaign.history()}
    assert acknowledged <= saved, f"lost after {how}: {acknowledged - saved}"
    return len(acknowledged)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=300)
    parser.add_argument("--seed", type=int, default=random.randrange(10**6))
    options = parser.parse_args()
    dice, counts = random.Random(options.seed), dict.fromkeys(("kill", "hang_up", "script"), 0)
    with tempfile.TemporaryDirectory() as home:
        os.environ["WINDED_HOME"] = home
        shelf.create("c", "elohim")
        for run in range(options.runs):
            how = list(counts)[run % len(counts)]
            counts[how] += crash(home, "c", how, dice)
    print(f"seed {options.seed}: {options.runs} crashes, and none of these acknowledged commands lost: {counts}")


if __name__ == "__main__":
    main()
