"""The user's campaigns: listing, making and opening them."""

import os
from itertools import count
from pathlib import Path

import msgspec
from msgspec import Struct

import engines
from engines.core.refusal import Refusal, unknown
from saves.campaign import Campaign
from saves.journal import read_header
from saves.paths import SUFFIX, aside_folder, campaign_path, data_folder
from saves.records import FORMAT, Header


class Listing(Struct, frozen=True):
    path: Path
    game: str  # "" if it cannot be read
    demo: bool
    played: float


def listings(aside: bool = False) -> list[Listing]:
    """Newest first."""
    found = []
    for path in (aside_folder() if aside else data_folder()).glob(f"*{SUFFIX}"):
        try:
            header, _ = read_header(path)
            found.append(Listing(path, header.game, header.demo, path.stat().st_mtime))
        except (Refusal, OSError):
            found.append(Listing(path, "", False, 0))
    return sorted(found, key=lambda listing: (-listing.played, listing.path))


def locate(name: str) -> Path:
    """The file of a campaign that must exist."""
    if (path := campaign_path(name)).exists():
        return path
    names = [] if name.endswith(SUFFIX) else [listing.path.stem for listing in listings()]
    raise unknown("campaign", name, names, "`winded list` shows the campaigns, and `winded new` makes one.")


def create(name: str, game: str, seed: int | None = None, demo: bool = False) -> Path:
    path = campaign_path(name)
    path.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
    header = Header(FORMAT, game, os.urandom(16).hex() if seed is None else str(seed), demo)
    try:
        # It holds the GM's secrets, so only its owner reads it.
        file = open(path, "xb", buffering=0, opener=lambda name, flags: os.open(name, flags, 0o600))  # noqa: SIM115
    except FileExistsError:
        raise Refusal(f"There is already a campaign called {path.stem}. Open it, or choose another name.") from None
    try:
        with file:
            file.write(msgspec.json.encode(header) + b"\n")
            os.fsync(file.fileno())
    except OSError:
        path.unlink()
        raise
    return path


def free_name(name: str) -> str:
    names = (f"{name} {number}" if number > 1 else name for number in count(1))
    return next(name for name in names if not campaign_path(name).exists())


def demo(game_name: str, fresh: bool) -> tuple[Path, bool]:
    """The demo last played, or else a new one. Also whether it is new."""
    played = [listing.path for listing in listings() if listing.demo and listing.game == game_name]
    if played and not fresh:
        return played[0], False
    game = engines.load(game_name)
    path = create(free_name(game.demo_title), game_name, seed=1, demo=True)
    with open_to_write(path) as campaign:
        for command in game.demo.strip().splitlines():
            campaign.do(command)
    return path, True


def open_to_read(path: Path) -> Campaign:
    """Neither locks nor mends."""
    campaign = Campaign(path)
    if campaign.flaw and not campaign.flaw.torn:
        campaign.notice = f"{_damage(campaign)} This is the campaign as it stood there."
    return campaign


def open_to_write(path: Path, dashboard: bool = False, take_over: bool = False) -> Campaign:
    """Sets a torn last line aside. For worse damage, a dashboard gets a copy of what is sound."""
    from saves.lock import Lock

    read_header(path)
    if not os.access(path, os.W_OK, effective_ids=os.access in os.supports_effective_ids):
        raise Refusal(
            f"{path} cannot be written to. `winded show` and `export` can read it; to play, copy it elsewhere."
        )
    try:
        lock = Lock(path, dashboard, take_over)
    except OSError as error:
        raise Refusal(
            f"{path.parent} cannot be written to ({error.strerror}). To play, copy {path.name} elsewhere."
        ) from None
    try:
        campaign = Campaign(path, lock)
    except BaseException:
        lock.release()
        raise
    journal, flaw = campaign.journal, campaign.flaw
    if flaw and not flaw.torn:
        with campaign:
            copy = path.with_stem(f"{path.stem} (sound to line {flaw.after})")
            if not copy.exists():
                journal.copy(copy, flaw.offset)
        said = f"{_damage(campaign)} It is left untouched, and all before that is in “{copy.stem}”."
        if not dashboard:
            raise Refusal(said)
        campaign = open_to_write(copy, dashboard, take_over)
        campaign.notice = said
        return campaign
    try:
        if flaw:
            aside = journal.set_aside(flaw.offset)
            campaign.notice = (
                f"The last line of {path.name} was cut short or damaged, and is set aside in {aside.name}."
            )
        if journal.read(journal.size - 1, journal.size) != b"\n":
            journal.append(b"\n")
        if dashboard:
            path.touch()  # so that `winded` comes back to it
    except BaseException:
        campaign.close()
        raise
    return campaign


def _damage(campaign: Campaign) -> str:
    assert campaign.flaw
    return f"{campaign.path.name} is damaged after line {campaign.flaw.after}."
