"""The benchmark: the real program in a 120x40 pty, key for key beside a bare Textual app.

python -m tests.bench [--game GAME ...] [--size usual|huge ...] [--rounds N] [--seed N]
"""

import argparse
import os
import random
import tempfile
from statistics import mean, median

from saves import shelf
from tests.bench.campaigns import PLAYERS, SIZES, attempt, generate
from tests.bench.timing import bare, launch, milliseconds, press
from tests.tools.terminal import dashboard

LAUNCHES = 9


def launches(home, name):
    """The median launch of each, in seconds. The first of each only warms the disk's cache."""
    theirs, ours = [], []
    for _ in range(LAUNCHES + 1):
        with bare(home) as terminal:
            theirs.append(launch(terminal, "Ready"))
        with dashboard(home, "open", name) as terminal:
            ours.append(launch(terminal, "Roster"))
    return median(theirs[1:]), median(ours[1:])


def keys(home, name, player, mix, rounds, dice):
    with shelf.open_to_write(shelf.locate(name)) as campaign:
        for command in player.mixes(dice)[mix][0]:
            attempt(campaign, command)
    with bare(home) as yardstick, dashboard(home, "open", name) as terminal:
        for each, words in ((yardstick, "Ready"), (terminal, "Roster")):
            launch(each, words)
            each.settle(0.5)
        theirs, ours, sizes = [], [], []
        for _ in range(rounds):
            for _, pressed in player.mixes(dice)[mix][1]:
                # Of a task with several keys, only the slowest counts: the rest would flatter the median.
                paints = [press(terminal, key) for key in pressed]
                ours.append(max(paints)[0])
                sizes += [size for _, size in paints]
                theirs.append(press(yardstick, "x")[0])
        idle = len(terminal.settle().read(2))
        (base, _), (middle, slow) = milliseconds(theirs), milliseconds(ours)
        return (
            f"key {middle:.1f} ms, {middle / base:.2f}x bare ({base:.1f} ms), p95 {slow:.1f} ms, "
            f"{mean(sizes):,.0f} B a key, {idle} B idle, {terminal.peak_megabytes():.0f} MB"
        )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", nargs="+", choices=PLAYERS, default=list(PLAYERS))
    parser.add_argument("--size", nargs="+", choices=SIZES, default=["usual"])
    parser.add_argument("--only", nargs="+", default=["ssh"])
    parser.add_argument("--rounds", type=int, default=40)
    parser.add_argument("--seed", type=int, default=random.randrange(10**6))
    options = parser.parse_args()
    print(f"seed {options.seed}")
    dice = random.Random(options.seed)
    with tempfile.TemporaryDirectory() as home:
        os.environ["WINDED_HOME"] = home
        for game in options.game:
            for size in options.size:
                name = f"{game} {size}"
                generate(name, game, size, options.seed)
                theirs, ours = launches(home, name)
                print(f"{name}\n  launch {ours * 1000:.0f} ms, {ours / theirs:.2f}x bare ({theirs * 1000:.0f} ms)")
                for mix in PLAYERS[game].mixes(dice):
                    print(f"  {mix}: {keys(home, name, PLAYERS[game], mix, options.rounds, dice)}", flush=True)


main()
