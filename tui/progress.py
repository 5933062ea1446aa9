"""Showing that long work is going on."""

import time
from collections.abc import Callable

QUIET_SECONDS, EVERY_SECONDS = 0.7, 0.2


class Progress:
    """Call it with the fraction done. It speaks only once the work has taken a while."""

    def __init__(self, say: Callable[[str], None]) -> None:
        self.say = say
        self.begin()

    def begin(self) -> None:
        self.next, self.spoke = time.monotonic() + QUIET_SECONDS, False

    def __call__(self, done: float) -> None:
        if (now := time.monotonic()) > self.next:
            self.next, self.spoke = now + EVERY_SECONDS, True
            self.say(f"Working... {done:.0%}")

    def end(self) -> None:
        if self.spoke:
            self.say("")
        self.begin()
