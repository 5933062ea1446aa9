"""An open campaign: its state, its log, and undo and redo."""

import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Self

import msgspec
from msgspec import Raw, Struct
from msgspec.structs import replace

import engines
from engines.core.clock import CAREFUL
from engines.core.language import UNPRINTABLE, parse
from engines.core.model import AnyState, Event
from engines.core.play import AnyPlay
from engines.core.refusal import Refusal
from engines.core.runner import perform
from engines.core.wording import counted, listed
from saves.diff import AFTER, BEFORE, diff, patch
from saves.journal import Journal
from saves.loading import Flaw, changes_of, load, position_after, route
from saves.records import Checkpoint, Entry, Line, Move, seal, unseal

if TYPE_CHECKING:
    from saves.lock import Lock

LEAST_BETWEEN_CHECKPOINTS = 1 << 16  # bytes
CHECKPOINT_SPACING = 5  # times the last one's size


class Done(Struct, frozen=True):
    """What a command came to: new lines of the log, or an answer that is not kept."""

    events: tuple[Event, ...] = ()
    answer: tuple[str, ...] = ()

    @property
    def lines(self) -> list[str]:
        return [*map(str, self.events), *self.answer]


class Unconfirmed(Refusal):
    """A command that is sure to bring one of the party down."""


class Campaign:
    """Without a lock it only reads. saves.shelf opens campaigns, and mends what is flawed."""

    def __init__(self, path: Path, lock: "Lock | None" = None) -> None:
        self.path, self.lock = path, lock
        self.journal = Journal(path, write=lock is not None)
        self.game = engines.load(self.journal.header.game)
        self.state: AnyState = self.game.state_type(seed=self.journal.header.seed)
        self.head = 0  # the entry that the state follows
        self.redo = 0  # the line whose place a redo goes back to
        self.at = 0  # the last entry or move
        self.count = 0  # the last line
        self.flaw: Flaw | None = None
        self.progress: Callable[[float], None] | None = None  # told how much of some long work is done
        self.notice = ""  # of anything mended on opening
        self._checkpoint = (self.journal.start, 0)  # where the last one ends, and its size
        try:
            self._load()
        except (msgspec.DecodeError, TypeError, LookupError, ValueError) as error:
            self.journal.close()
            raise Refusal(f"{path.name} holds something that this Winded cannot read ({error}).") from None

    @property
    def name(self) -> str:
        return self.path.stem

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self.journal.close()
        if self.lock:
            self.lock.release()

    def _load(self) -> None:
        found = load(self.journal, self.game.state_type)
        self.state, self.flaw, self.count = found.state, found.flaw, found.last
        self.head, self.redo, self.at = found.position
        self._checkpoint = found.checkpoint

    def do(self, command: str, confirmed: bool = True, player: str = "") -> Done:
        """Plays a command and saves it. If it raises, nothing has changed."""
        order = parse(self.game, command)
        plain = order.actor is None and not order.targets
        if order.command.name == "undo" and plain and self.head:
            entry = self._entry(self.head)
            self._write(Move(self.count + 1, entry.parent, self.at))
            return self._done((), f"Undid: {describe(entry)}")
        if order.command.name == "redo" and plain and self.redo:
            head, redo, _ = position_after(self._line(self.redo))
            entry = self._entry(head)
            self._write(Move(self.count + 1, head, redo))
            return self._done((), f"Redid: {describe(entry)}")
        return self._play(command.strip(), command, confirmed, player)

    def import_sheets(self, path: Path, confirmed: bool = True) -> Done:
        """One step of undo, however many there are."""
        from engines.core.importing import import_all
        from saves import sheets

        found, passed_over = sheets.read(path, self.game)
        label = f"import {UNPRINTABLE.sub('?', path.name)}"
        done = self._play(label, lambda play: import_all(play, found), confirmed)
        said = f"Read {counted(len(found), 'sheet')}. {sheets.passed_over_note(passed_over)}"
        return replace(done, answer=(said.strip(), *done.answer))

    def _play(self, label: str, command: str | Callable[[AnyPlay], None], confirmed: bool, player: str = "") -> Done:
        play = perform(self.game, self.state, command, progress=self.progress)
        if play.sure and not confirmed:
            raise Unconfirmed(f"Then {listed(f'{event.who} {event.text}' for event in play.sure)}.")
        if not play.answer:
            changes = Raw(msgspec.json.encode(diff(self.state, play.state)))
            for first in play.events[:1] if player else ():
                play.events[0] = replace(first, aside=f"{first.aside}; by {player}'s player".removeprefix("; "))
            self._write(Entry(self.count + 1, self.head, label, tuple(play.events), changes, int(time.time()), player))
        return self._done(tuple(play.events), *play.answer)

    def _done(self, events: tuple[Event, ...], *answer: str) -> Done:
        if self.journal.put_back:
            self.journal.put_back = False
            answer += (f"{self.path.name} had been removed or moved. It is back, with nothing lost.",)
        return Done(events, answer)

    def _write(self, new: Entry | Move) -> None:
        """The live state is made from the bytes to be saved, so it is what reopening will give."""
        assert self.lock
        if not (line := unseal(text := seal(new))):
            raise ValueError(f"line {new.n} would not load")
        steps = [(changes_of(line), AFTER)] if isinstance(line, Entry) else route(self.journal, self.head, line.head)
        assert steps
        state = patch(self.state, self.game.state_type, *steps)
        try:
            self.journal.append(text)
        except OSError as error:
            raise Refusal(
                f"That was not done, as it could not be saved: {error.strerror}. Mend that and try again."
            ) from None
        self.journal.sync_soon()
        self.state = state
        self.journal.remember(line)
        (self.head, self.redo, self.at), self.count = position_after(line), line.n
        ended, size = self._checkpoint
        # If something else has been at the file, the state must not depend on what came before.
        if self.journal.touched or self.journal.size - ended > max(
            CHECKPOINT_SPACING * size, LEAST_BETWEEN_CHECKPOINTS
        ):
            self._write_checkpoint()

    def _write_checkpoint(self) -> None:
        text = seal(Checkpoint(self.count + 1, self.head, self.redo, self.at, Raw(msgspec.json.encode(self.state))))
        try:
            self.journal.append(text)
        except OSError:
            return  # It only speeds up opening, and the next command tries again.
        self.count += 1
        self._checkpoint = (self.journal.size, len(text))

    def _line(self, number: int) -> Line:
        if not (line := self.journal.find(number)):
            raise Refusal(f"Line {number} of {self.path.name} is damaged, so its history ends there. Play can go on.")
        return line

    def _entry(self, number: int) -> Entry:
        if not isinstance(entry := self._line(number), Entry):
            raise Refusal(f"Line {number} of {self.path.name} is out of place, so its history ends there.")
        return entry

    def before(self, state: AnyState, entry: Entry) -> AnyState:
        """The state that an entry was made from."""
        return patch(state, self.game.state_type, (changes_of(entry), BEFORE))

    def entries(self, numbers: set[int]) -> Iterator[Entry]:
        """Those entries, oldest first."""
        for line in self.journal.onwards(min(numbers)) if numbers else ():
            if line.n in numbers and isinstance(line, Entry):
                yield line

    def history(self) -> Iterator[Entry]:
        """The commands that stand, newest first. Older ones are read only when reached."""
        number = self.head
        while number:
            try:
                entry = self._entry(number)
            except Refusal as damage:
                yield Entry(number, 0, "", (Event(0, str(damage), moment="!", tone="bad", sight="gm"),), Raw(b"{}"))
                return
            yield entry
            number = entry.parent if entry.parent < number else 0


def describe(entry: Entry) -> str:
    """The command, and who it concerned if it does not say."""
    if entry.player:
        return f"{entry.command}, given by {entry.player}'s player"
    command = entry.command.removesuffix(f" {CAREFUL.name}=yes")
    who = entry.events[0].who if entry.events else ""
    return command if "@" in command or not who or who in command else f"{command} ({who})"
