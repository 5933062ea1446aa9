"""The user's campaigns: listing, making and opening them."""

import os
from pathlib import Path

import msgspec
from msgspec import Struct

import engines
from engines.core.refusal import Refusal, unknown
from saves.campaign import Campaign
from saves.journal import BLOCK, read_header
from saves.loading import Flaw
from saves.paths import SUFFIX, aside_folder, campaign_path, data_folder, first_free, numbered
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
        file = open(path, "xb", opener=lambda name, flags: os.open(name, flags, 0o600))  # noqa: SIM115
    except FileExistsError:
        raise Refusal(f"There is already a campaign called {path.stem}. Open it, or choose another name.") from None
    try:
        with file:
            file.write(msgspec.json.encode(header) + b"\n")
            file.flush()
            os.fsync(file.fileno())
    except OSError:
        path.unlink()
        raise
    return path


def free_name(name: str) -> str:
    return first_free(campaign_path(name)).stem


def demo(game_name: str, fresh: bool) -> tuple[Path, bool]:
    """The demo last played, or else a new one. Also whether it is new."""
    played = [listing.path for listing in listings() if listing.demo and listing.game == game_name]
    if played and not fresh:
        return played[0], False
    game = engines.load(game_name)
    path = create(free_name(game.demo_title), game_name, seed=1, demo=True)
    try:
        with open_to_write(path) as campaign:
            for command in game.demo.strip().splitlines():
                campaign.do(command)
    except BaseException:
        path.unlink()  # Half a demo would be resumed as if whole.
        raise
    return path, True


def open_to_read(path: Path) -> Campaign:
    """Neither locks nor mends."""
    campaign = Campaign(path)
    if flaw := campaign.flaw:
        campaign.notice = _told(path, flaw) + (
            " This is the campaign as it stood there." if flaw.kind != "passed" else ""
        )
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
        if dashboard:
            path.touch()  # so that `winded` comes back to it
        campaign = Campaign(path, lock)
    except BaseException:
        lock.release()
        raise
    journal, flaw = campaign.journal, campaign.flaw
    if flaw and flaw.kind == "fatal":
        with campaign:
            copy = _sound_copy(campaign, flaw)
        said = f"{_told(path, flaw)} It is left untouched, and all up to there is in “{copy.stem}”."
        if not dashboard:
            raise Refusal(said)
        campaign = open_to_write(copy, dashboard, take_over)
        campaign.notice = said
        return campaign
    try:
        campaign.notice = _told(path, flaw) if flaw else ""
        if flaw and flaw.kind == "torn":
            campaign.notice += f" What follows is set aside in {journal.set_aside(flaw.offset).name}."
        if journal.read(journal.size - 1, journal.size) != b"\n":
            journal.append(b"\n")
    except OSError as error:
        campaign.close()
        raise Refusal(f"{path.name} cannot be written to ({error.strerror}). Mend that and try again.") from None
    return campaign


def _told(path: Path, flaw: Flaw) -> str:
    if flaw.kind == "passed":
        return f"{path.name} has a damaged line, but the campaign as it stands is whole."
    return f"{path.name} is {'cut short or ' * (flaw.kind == 'torn')}damaged, and can be followed to line {flaw.after}."


def _sound_copy(campaign: Campaign, flaw: Flaw) -> Path:
    """One made earlier for the same damage is used again, with whatever has been played in it."""
    journal, path = campaign.journal, campaign.path
    last = max(flaw.offset - BLOCK, 0)
    for copy in numbered(path.with_stem(f"{path.stem[:30].strip()} (sound to line {flaw.after})")):
        if not copy.exists():
            journal.copy(copy, flaw.offset)
            break
        with copy.open("rb") as file:
            if file.seek(last) == last and file.read(flaw.offset - last) == journal.read(last, flaw.offset):
                break
    return copy
