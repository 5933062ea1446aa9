"""Renaming, copying and setting aside. None of these overwrites or removes a campaign."""

import os
from contextlib import closing
from pathlib import Path

from engines.core.refusal import Refusal
from saves import seats
from saves.journal import Journal
from saves.lock import Lock
from saves.paths import SUFFIX, aside_folder, campaign_path, data_folder, first_free


def _free(name: str) -> Path:
    if (path := campaign_path(name.removesuffix(SUFFIX))).exists():
        raise Refusal(f"There is already a campaign called {path.stem}. Choose another name.")
    return path


def _move(path: Path, to: Path) -> Path:
    """The players' codes go with it."""
    lock = Lock(path, dashboard=False)
    try:
        codes = seats.path_for(path)
        to.parent.mkdir(exist_ok=True, mode=0o700)
        path.rename(to)
        if codes.exists():
            codes.rename(seats.path_for(to))
    finally:
        lock.release()
    return to


def rename(path: Path, name: str) -> Path:
    return _move(path, _free(name))


def copy(path: Path, name: str) -> Path:
    with closing(Journal(path, write=False)) as journal:
        journal.copy(to := _free(name), journal.size)
    os.utime(to, (played := path.stat().st_mtime - 1, played))  # `winded` still resumes the original
    return to


def set_aside(path: Path) -> Path:
    """Moves it to the folder of those set aside, or back from there."""
    folder = data_folder() if path.parent == aside_folder() else aside_folder()
    return _move(path, first_free(folder / path.name))
