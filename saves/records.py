"""The lines of a campaign file. docs/save-format.md describes them."""

from zlib import crc32

import msgspec
from msgspec import Raw

from engines.core.model import Event, Record

FORMAT = 1
SEAL = b'{"crc":'  # how each line after the header begins


class Header(Record, frozen=True):
    winded: int  # the format
    game: str
    seed: str
    demo: bool = False


class Entry(Record, frozen=True, tag="entry", tag_field="is"):
    n: int
    parent: int
    command: str
    events: tuple[Event, ...]
    changes: Raw
    played: int = 0  # when, as Unix time
    player: str = ""  # whose player gave it, if the GM did not


class Move(Record, frozen=True, tag="move", tag_field="is"):
    """An undo or a redo."""

    n: int
    head: int
    redo: int  # the line to go back to, or 0


class Checkpoint(Record, frozen=True, tag="checkpoint", tag_field="is"):
    n: int
    head: int
    redo: int
    at: int  # the entry or move that it follows
    state: Raw


Line = Entry | Move | Checkpoint


class _Sealed(Record, frozen=True):
    crc: int
    line: Raw


_UNSEAL = msgspec.json.Decoder(_Sealed).decode
_READ = msgspec.json.Decoder(Line).decode


def seal(line: Line) -> bytes:
    body = msgspec.json.encode(line)
    return b'%b%d,"line":%b}\n' % (SEAL, crc32(body), body)


def unseal(text: bytes) -> Line | None:
    """The line, or None if it is damaged."""
    try:
        sealed = _UNSEAL(text)
        return _READ(sealed.line) if crc32(sealed.line) == sealed.crc else None
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError):
        return None
