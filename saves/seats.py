"""The players' codes. They are kept apart from the campaign, where only their owner can read them."""

import os
from base64 import b32encode
from hashlib import sha256
from pathlib import Path

import msgspec
from msgspec import Struct, field

from engines.core.refusal import Refusal
from saves.journal import read_header
from saves.paths import data_folder

CODE_BYTES = 10  # 80 bits
SPECTATORS = ""  # their seat's key; a player's is their character's id
USUAL_PORT = 2222


def new_code() -> str:
    return b32encode(os.urandom(CODE_BYTES)).decode().lower()


def digest(code: str) -> str:
    """The server is told only this."""
    return sha256(code.encode()).hexdigest()


class Seat(Struct):
    name: str
    code: str = field(default_factory=new_code)
    watch_only: bool = False


class Seats(Struct):
    seats: dict[str, Seat] = {}
    port: int = USUAL_PORT
    host: str = ""
    sharing: str = ""  # the address, for as long as it is shared; left set if the dashboard dies


def folder() -> Path:
    return data_folder() / "sharing"


def host_key_path() -> Path:
    """One for all campaigns, so that players' SSH never warns of a changed key."""
    return folder() / "host_key"


def path_for(campaign: Path) -> Path:
    """A copy, or a new campaign of the same name, has codes of its own."""
    key = os.fsencode(campaign.resolve()) + read_header(campaign)[0].seed.encode()
    return folder() / f"{sha256(key).hexdigest()[:32]}.json"


def load(path: Path) -> Seats:
    try:
        return msgspec.json.decode(path.read_bytes(), type=Seats)
    except FileNotFoundError:
        return Seats()
    except msgspec.DecodeError:
        raise Refusal(f"{path} is damaged. Remove it, and `share` makes new codes.") from None


def write_private(path: Path, content: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
    part = path.with_name(f"{path.name}.{os.getpid()}")
    with open(part, "wb", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
        file.write(content)
        file.flush()
        os.fsync(file.fileno())
    part.replace(path)


def save(path: Path, seats: Seats) -> None:
    write_private(path, msgspec.json.encode(seats))
