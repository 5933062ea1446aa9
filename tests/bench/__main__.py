"""The benchmark: the real program in a 120x40 pty, turn about with a bare Textual app.

python -m tests.bench [--game GAME ...] [--size usual|huge ...] [--only PART ...] [--rounds N] [--seed N]
"""

import argparse
import os
import random
import tempfile

from tests.bench import interfaces, remote
from tests.bench.campaigns import PLAYERS, SIZES, generate

PARTS = ("launch", "scripts", "search", "keys", "line", "ssh")
TYPED = [("type", ":"), *(("type", key) for key in "heal 1"), ("run", "\r"), ("undo", "u")]


def measure(home, game, size, options):
    name, player, dice = f"{game} {size}", PLAYERS[game], random.Random(options.seed)
    saved, allowed = generate(name, game, size, options.seed)
    yield f"save: {saved:,.0f} B a command, of {allowed:,.0f} allowed"
    if "launch" in options.only:
        yield from interfaces.launching(home, name)
    if "scripts" in options.only:
        yield from interfaces.scripts(home, name)
        if (game, size) == ("exalted", "usual"):
            yield from interfaces.year(home, options.seed)
    if "search" in options.only:
        yield from interfaces.search(home, name, options.rounds // 3)
    for mix, (scene, _) in player.mixes(dice).items():

        def tasks(mix=mix):
            return player.mixes(dice)[mix][1]

        interfaces.set_scene(name, scene)
        if "keys" in options.only:
            yield from interfaces.keys(home, name, f"keys, {mix}", tasks, options.rounds)
    if "line" in options.only:
        yield from interfaces.keys(home, name, ": line", lambda: TYPED, options.rounds // 3)
    if "ssh" in options.only:
        yield from remote.report(home, name, tasks, options.rounds // 3)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", nargs="+", choices=PLAYERS, default=list(PLAYERS))
    parser.add_argument("--size", nargs="+", choices=SIZES, default=list(SIZES))
    parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS)
    parser.add_argument("--rounds", type=int, default=30)
    parser.add_argument("--seed", type=int, default=random.randrange(10**6))
    options = parser.parse_args()
    print(f"seed {options.seed}")
    for game in options.game:
        for size in options.size:
            with tempfile.TemporaryDirectory() as folder:
                os.environ["WINDED_HOME"] = home = f"{folder}/winded"
                print(game, size)
                for line in measure(home, game, size, options):
                    print(f"  {line}", flush=True)


main()
