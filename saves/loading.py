"""Finding the state that a campaign file ends in. No rule is played again.

The entries make a tree, and the head alone fixes the state. So a damaged line matters only if it lies on the way from
a checkpoint to the head.
"""

from typing import Literal, NamedTuple

import msgspec

from engines.core.model import AnyState
from saves.diff import AFTER, BEFORE, Changes, patch
from saves.journal import Journal
from saves.records import SEAL, Checkpoint, Entry, Line, unseal

MOST_CHECKPOINTS_TRIED = 3
_CHANGES = msgspec.json.Decoder(Changes).decode


class Position(NamedTuple):
    head: int = 0  # the entry that the state follows
    redo: int = 0  # the line whose position a redo goes back to
    at: int = 0  # the last entry or move


class Flaw(NamedTuple):
    # "torn": only the last line is bad. "passed": the state needs none of the damage. "fatal": it does.
    kind: Literal["torn", "passed", "fatal"]
    offset: int  # where the lines that were used end
    after: int  # the last of those


class Loaded(NamedTuple):
    state: AnyState
    position: Position
    last: int  # the last line used
    checkpoint: tuple[int, int]  # where the last one ends, and its size
    flaw: Flaw | None


def changes_of(entry: Entry) -> Changes:
    return _CHANGES(entry.changes)


def position_after(line: Line) -> Position:
    if isinstance(line, Entry):
        return Position(line.n, 0, line.n)
    return Position(line.head, line.redo, line.at if isinstance(line, Checkpoint) else line.n)


def _way(journal: Journal, start: int, end: int) -> tuple[list[Entry], list[Entry]] | None:
    """The entries from each of two heads back to where they meet. None if one of those is damaged."""
    back: list[Entry] = []
    on: list[Entry] = []
    while start != end:
        entry = journal.find(max(start, end))
        if not isinstance(entry, Entry) or entry.parent >= entry.n:
            return None
        (back if start > end else on).append(entry)
        start, end = (entry.parent, end) if start > end else (start, entry.parent)
    return back, on


def route(journal: Journal, start: int, end: int) -> list[tuple[Changes, int]] | None:
    """The changes that lead from one head to another."""
    if not (way := _way(journal, start, end)):
        return None
    return [(changes_of(each), BEFORE) for each in way[0]] + [(changes_of(each), AFTER) for each in reversed(way[1])]


def load(journal: Journal, kind: type[AnyState]) -> Loaded:
    sound: list[tuple[int, Line]] = []  # each with where the next line starts, newest first
    bases: list[Checkpoint | None] = []  # None for the empty campaign
    damaged: list[tuple[int, bytes]] = []
    end, last_checkpoint = journal.size, (journal.start, 0)
    for start, text in journal.backwards(journal.size):
        if line := unseal(text):
            journal.remember(line)
            sound.append((end, line))
        else:
            damaged.append((start, text))
        if isinstance(line, Checkpoint):
            last_checkpoint = last_checkpoint if bases else (end, len(text))
            bases.append(line)
            # An earlier one is wanted only if the way from this one leads through damage.
            if len(bases) == MOST_CHECKPOINTS_TRIED or _way(journal, line.head, position_after(sound[0][1]).head):
                break
        end = start
    else:
        bases.append(None)
    for place, (end, line) in enumerate(sound):
        if state := next(filter(None, (_state(journal, kind, base, line) for base in bases)), None):
            return Loaded(state, position_after(line), line.n, last_checkpoint, _flaw(damaged, place, end, line.n))
    flaw = _flaw(damaged, len(sound), journal.start, 0)
    return Loaded(kind(seed=journal.header.seed), Position(), 0, last_checkpoint, flaw)


def _state(journal: Journal, kind: type[AnyState], base: Checkpoint | None, line: Line) -> AnyState | None:
    """As a line leaves it, if that can be reached from this checkpoint."""
    if (steps := route(journal, base.head if base else 0, position_after(line).head)) is None:
        return None
    return patch(msgspec.json.decode(base.state, type=kind) if base else kind(seed=journal.header.seed), kind, *steps)


def _flaw(damaged: list[tuple[int, bytes]], unused: int, end: int, after: int) -> Flaw | None:
    beyond = [text for start, text in damaged if start >= end]
    if unused or len(beyond) > 1 or any(SEAL in text[1:] for text in beyond):
        return Flaw("fatal", end, after)
    return Flaw("torn" if beyond else "passed", end, after) if damaged else None
