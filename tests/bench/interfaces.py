"""One measure for each way into Winded. Each yields lines of the report."""

import json
import subprocess
import time
from functools import partial
from pathlib import Path
from statistics import mean, median

from saves import shelf
from tests.bench.campaigns import attempt
from tests.bench.timing import bare, launch, milliseconds, press
from tests.tools.terminal import WINDED, dashboard, environment, winded

RUNS = 31


def as_installed(home):
    """Has it look its folders up, as it does for a user with no WINDED_HOME."""
    return {"WINDED_HOME": "", "XDG_DATA_HOME": str(Path(home).parent), "XDG_CONFIG_HOME": str(Path(home).parent)}


def _bare_launch(home):
    with bare(home) as terminal:
        return launch(terminal, "Ready")


def _against_bare(home, timed, runs=RUNS):
    """Medians of the two, taken turn about. The first of each only warms the caches."""
    theirs, ours = zip(*[(_bare_launch(home), timed()) for _ in range(runs + 1)][1:], strict=True)
    return f"{median(ours) * 1000:,.0f} ms, {median(ours) / median(theirs):.2f}x bare ({median(theirs) * 1000:.0f} ms)"


def launching(home, name):
    def timed():
        with dashboard(home, "open", name, **as_installed(home)) as terminal:
            return launch(terminal, "Roster")

    yield f"launch: {_against_bare(home, timed)}"


def set_scene(name, commands):
    with shelf.open_to_write(shelf.locate(name)) as campaign:
        for command in commands:
            attempt(campaign, command)


def keys(home, name, label, tasks, rounds, first=""):
    with bare(home) as yardstick, dashboard(home, "open", name) as terminal:
        for each, words in ((yardstick, "Ready"), (terminal, "Roster")):
            launch(each, words)
            each.settle(0.5)
        for key in first:
            press(terminal, key)
        theirs, ours, sizes = [], [], []
        for _ in range(rounds):
            for _, pressed in tasks():
                # Of a task with several keys, only the slowest counts: the rest would flatter the median.
                paints = [press(terminal, key) for key in pressed]
                ours.append(max(paints)[0])
                sizes += [size for _, size in paints]
                theirs.append(press(yardstick, "x")[0])
        idle = len(terminal.settle().read(1))
        (base, _), (middle, slow) = milliseconds(theirs), milliseconds(ours)
        yield (
            f"{label}: {middle:.1f} ms, {middle / base:.2f}x bare ({base:.1f} ms), p95 {slow:.1f} ms, "
            f"{mean(sizes):,.0f} B a key, {idle} B idle, {terminal.peak_megabytes():.0f} MB"
        )


def search(home, name, rounds):
    """For a line at the very start of the log."""
    typing = [("type", key) for key in [*"needle", "\x15"]]
    yield from keys(home, name, "log search, typing", lambda: typing, rounds, first="\t/")
    with dashboard(home, "open", name) as terminal:
        launch(terminal, "Roster")
        terminal.settle(0.5).send("\t/needl")
        terminal.settle(0.5)
        terminal.output, start = b"", time.perf_counter()
        terminal.send("\r")
        while b"q\x1b" not in terminal.output:  # the footer's keys come back when it is done
            assert terminal.read(60)
        took = time.perf_counter() - start
        assert b"Nothing matches" not in terminal.settle().output
        yield f"log search, the whole log: {took * 1000:,.0f} ms, {terminal.peak_megabytes():.0f} MB"


def _timed(home, *args):
    start = time.perf_counter()
    subprocess.run([*WINDED, *args], env=environment(home, **as_installed(home)), stdout=subprocess.DEVNULL, check=True)
    return time.perf_counter() - start


def year(home, seed):
    """Exalted's clock at its busiest: six in armour, for 365 days."""
    shelf.create("year", "exalted", seed)
    set_scene("year", ["add Exalt x6 side=party stamina=5 resistance=5 essence=5 armor=breastplate"])

    def timed():
        took = _timed(home, "do", "year", "days 365")
        assert json.loads(winded(home, "show", "year", "--json").stdout)["clock"] == 365 * 24 * 3600
        set_scene("year", ["undo"])
        return took

    yield f"days 365: {_against_bare(home, timed, runs=3)}"


def scripts(home, name):
    timed = partial(_timed, home)
    sheets = Path(home) / "sheets.toml"
    sheets.write_text(winded(home, "export", name, "--format", "toml").stdout, "utf-8")
    yield f"show: {_against_bare(home, lambda: timed('show', name))}"
    yield f"do: {_against_bare(home, lambda: timed('do', name, 'heal 1 @party'))}"
    yield f"import: {_against_bare(home, lambda: timed('import', name, str(sheets)), runs=3)}"
    yield f"export: {_against_bare(home, lambda: timed('export', name), runs=1)}"
