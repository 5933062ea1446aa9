"""Sharing: what connected players cost the GM, and how soon they see a key. All on loopback."""

import select
import time
from statistics import median

from saves import shelf, upkeep
from tests.bench.timing import QUIET, milliseconds
from tests.remote.shared_game import SharedGame, megabytes


def press(game, key):
    """Seconds until the GM's paint ends, and until the last player's does (0 if they were sent nothing)."""
    terminals = {terminal.fd: terminal for terminal in (game.gm, *game.players)}
    start, ended = time.perf_counter(), {}
    game.gm.send(key)
    while ready := select.select(list(terminals), [], [], 2 * QUIET if ended else 10)[0]:
        for fd in ready:
            terminals[fd].read(0)
            terminals[fd].output, ended[fd] = b"", time.perf_counter() - start
    return ended.pop(game.gm.fd), max(ended.values(), default=0)


def report(home, name, tasks, rounds):
    """A copy of the campaign that is not shared gets each key too."""
    upkeep.copy(shelf.locate(name), "alone")
    with SharedGame(home, name) as game, SharedGame(home, "alone") as lone:
        game.share()
        empty, seats = megabytes(game.server_pid), list(game.codes)
        for count in (6, 20):
            while len(game.players) < count:
                game.join(seats[len(game.players) % len(seats)], size=(120, 40))
            pressed = [keys for _ in range(rounds) for _, keys in tasks()]
            paints = [[max(press(each, key) for key in keys) for each in (lone, game)] for keys in pressed]
            alone, gm = (median(paint[side][0] for paint in paints) for side in (0, 1))
            seen = [shared[1] for _, shared in paints if shared[1]]
            middle, slow = milliseconds(seen)
            each = (megabytes(game.server_pid) - empty) / count
            yield (
                f"{count} players: GM {gm / alone:.2f}x alone, all see it in {middle:.1f} ms (p95 {slow:.1f}), "
                f"{each:.1f} MB each"
            )
        game.gm.send("q")
        game.gm.wait()
