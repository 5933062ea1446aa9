"""Timing programs in a pty."""

import sys
import time
from pathlib import Path
from statistics import median, quantiles

from tests.tools.terminal import Terminal, environment

QUIET = 0.025  # a paint is over when nothing follows it for this long; longer than one of Textual's frames


def bare(home):
    return Terminal([sys.executable, str(Path(__file__).with_name("bare.py"))], environment(home))


def launch(terminal, first_words):
    """Seconds from starting the process to its first screen."""
    while first_words.encode() not in terminal.output:
        assert terminal.read(60), terminal.output[-2000:]
    return time.perf_counter() - terminal.started


def press(terminal, key):
    """Seconds from the key to the last byte of its paint, and how many bytes that was."""
    terminal.output = b""
    start = time.perf_counter()
    terminal.send(key)
    assert terminal.read(10), f"{key!r} painted nothing"
    end = time.perf_counter()
    while terminal.read(QUIET):
        end = time.perf_counter()
    return end - start, len(terminal.output)


def milliseconds(seconds):
    """The median and the 95th percentile."""
    return median(seconds) * 1000, quantiles(seconds, n=20, method="inclusive")[-1] * 1000
