"""A campaign's file: appended to at its end, and read from its end backwards."""

import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from threading import Event, Thread

import msgspec

from engines import GAMES
from engines.core.refusal import Refusal
from engines.core.wording import listed, shown
from saves.records import FORMAT, Header, Line, unseal

BLOCK = 1 << 16
LONGEST_RECORD = 1 << 25
MOST_CACHED = 4000
SYNC_EVERY = 0.05  # seconds


class _Version(msgspec.Struct):
    winded: int


def read_header(path: Path) -> tuple[Header, int]:
    """The header, and where the line after it starts."""
    if not path.is_file():
        raise Refusal(f"{path} is not a campaign file. `winded list` shows the campaigns.")
    with path.open("rb") as file:
        first = file.readline(1024)
    try:
        text = first.decode("utf-8-sig")
        if (version := msgspec.json.decode(text, type=_Version).winded) > FORMAT:
            raise Refusal(f"{path.name} is in save format {version}, from a newer Winded. Upgrade to open it.")
        header = msgspec.json.decode(text, type=Header)
    except (msgspec.DecodeError, UnicodeDecodeError):
        if b'"winded"' in first or b'"seed"' in first:
            sample = '{"winded":1,"game":"GAME","seed":"any text"}'
            raise Refusal(f"The first line of {path.name} is damaged. In a text editor, make it {sample}.") from None
        raise Refusal(f"{path.name} is not a Winded campaign. `winded list` shows those that are.") from None
    if header.game not in GAMES:
        raise Refusal(f"{path.name} is for the game {shown(header.game)}, and this Winded has {listed(GAMES)}.")
    return header, len(first)


class Journal:
    def __init__(self, path: Path, write: bool) -> None:
        self.path = path
        self.header, self.start = read_header(path)
        self.file = path.open("r+b" if write else "rb", buffering=0)
        self.size = self.file.seek(0, os.SEEK_END)
        self.sync_fault = ""
        self.touched = False  # by something else, between the last two writes
        self.put_back = False  # it was removed, and nobody has been told yet
        self._modified = os.fstat(self.file.fileno()).st_mtime_ns
        self._cache: dict[int, Line | None] = {}
        self._syncer: Thread | None = None
        self._unsynced, self._closing = False, Event()

    def read(self, start: int, end: int) -> bytes:
        self.file.seek(start)
        return self.file.read(end - start)

    def backwards(self, end: int) -> Iterator[tuple[int, bytes]]:
        """Each line that ends by `end`, last first, with where it starts."""
        block = BLOCK
        while end > self.start:
            start = max(end - block, self.start)
            lines = self.read(start, end).split(b"\n")
            if start > self.start and len(lines) < 3:
                if (block := block * 2) > LONGEST_RECORD:
                    raise Refusal(f"{self.path.name} has a line of over 32 MB, so Winded did not write it.")
                continue
            position = end + 1
            for text in reversed(lines[start > self.start :]):
                position -= len(text) + 1
                if text.strip():
                    yield position, text
            end, block = position, BLOCK

    def find(self, number: int) -> Line | None:
        """The line of that number, or None if it is damaged. Its neighbours are kept for the next call."""
        if number not in self._cache:
            self._make_room()
            end = self._bisect(number)[1]
            for position, text in self.backwards(end):
                if line := unseal(text):
                    self._cache[line.n] = line
                    if line.n <= number and end - position > 2 * BLOCK:
                        break
        return self._cache.setdefault(number, None)

    def onwards(self, number: int) -> Iterator[Line]:
        """The sound lines from a little before that one to the end."""
        position = self._bisect(number)[0]
        with self.path.open("rb") as reader:
            reader.seek(position)
            while position < self.size and (text := reader.readline(LONGEST_RECORD)):
                position += len(text)
                yield from filter(None, [unseal(text)])

    def _bisect(self, number: int) -> tuple[int, int]:
        """The starts of two lines, close on either side of the line of that number. Numbers only go up."""
        low, high, end = self.start, self.size, self.size
        with open(self.file.fileno(), "rb", closefd=False) as reader:
            while high - low > BLOCK // 4:
                middle = (low + high) // 2
                reader.seek(middle)
                position, line = middle + len(reader.readline(LONGEST_RECORD)), None
                while position < end and not (line := unseal(text := reader.readline(LONGEST_RECORD))) and text:
                    position += len(text)
                if line and line.n <= number:
                    low = position
                else:
                    high, end = middle, min(position, end)
        return low, end

    def remember(self, line: Line) -> None:
        self._make_room()
        self._cache[line.n] = line

    def _make_room(self) -> None:
        if len(self._cache) > MOST_CACHED:
            self._cache.clear()

    def append(self, text: bytes) -> None:
        """Writes all of it or none. The disk is synced just after, on another thread."""
        self._keep_in_place()
        try:
            self.file.seek(self.size)
            written = 0
            while written < len(text):
                written += self.file.write(text[written:])
        except OSError:
            with suppress(OSError):
                self.file.truncate(self.size)
            raise
        self.size += len(text)
        self._modified = os.fstat(self.file.fileno()).st_mtime_ns

    def _keep_in_place(self) -> None:
        """A file removed while open is put back from the handle. One that was replaced is not written to."""
        try:
            there = self.path.stat()
        except FileNotFoundError:
            self.path.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
            self.copy(self.path, self.size)
            removed, self.file = self.file, self.path.open("r+b", buffering=0)
            removed.close()
            self.put_back = True
            return
        if not os.path.samestat(there, os.fstat(self.file.fileno())) or there.st_size != self.size:
            raise Refusal(f"Another program changed {self.path.name}, so nothing was done. Quit and open it again.")
        self.touched = self._modified != there.st_mtime_ns

    def copy(self, to: Path, end: int) -> None:
        """Writes the file as far as `end` to a new path, which appears only when whole."""
        part = to.with_name(f"{to.name}.part")
        try:
            with part.open("wb") as copy:
                part.chmod(0o600)
                for start in range(0, end, BLOCK):
                    copy.write(self.read(start, min(start + BLOCK, end)))
                copy.flush()
                os.fsync(copy.fileno())
            part.replace(to)
        finally:
            part.unlink(missing_ok=True)

    def set_aside(self, start: int) -> Path:
        """Moves the file's end to a file beside it."""
        aside = self.path.with_name(f"{self.path.name}.torn")
        with aside.open("ab") as file:
            aside.chmod(0o600)
            file.write(self.read(start, self.size) + b"\n")
            file.flush()
            os.fsync(file.fileno())
        self.size = self.file.truncate(start)
        return aside

    def sync_soon(self) -> None:
        """Sets a flag and no more, as starting or waking a thread would delay the paint."""
        self._unsynced = True
        if not self._syncer:
            self._syncer = Thread(target=self._keep_synced, daemon=True)
            self._syncer.start()

    def _keep_synced(self) -> None:
        while not self._closing.wait(SYNC_EVERY):
            if self._unsynced:
                self._sync()

    def _sync(self) -> None:
        self._unsynced = False
        try:
            os.fsync(self.file.fileno())
        except ValueError:
            pass  # closed meanwhile, which syncs
        except OSError as error:
            self.sync_fault = error.strerror or str(error)

    def close(self) -> None:
        self._closing.set()
        if not self.file.closed and self.file.writable():
            self._sync()
        self.file.close()
