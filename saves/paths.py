"""Where things live."""

import os
import re
from collections.abc import Iterator
from itertools import count
from pathlib import Path

from engines.core.language import UNPRINTABLE
from engines.core.refusal import Refusal
from engines.core.wording import shown

SUFFIX = ".winded"
LONGEST_TITLE = 60


def data_folder() -> Path:
    if home := os.environ.get("WINDED_HOME"):
        return Path(home).expanduser()
    from platformdirs import user_data_path

    return user_data_path("winded", appauthor=False)


def config_path() -> Path:
    if os.environ.get("WINDED_HOME"):
        return data_folder() / "config.toml"
    from platformdirs import user_config_path

    return user_config_path("winded", appauthor=False) / "config.toml"


def aside_folder() -> Path:
    return data_folder() / "set aside"


def error_log() -> Path:
    return data_folder() / "errors.log"


def campaign_path(name: str) -> Path:
    """A name in the data folder, or a path that ends in .winded."""
    if name.endswith(SUFFIX):
        return Path(name).expanduser()
    name = name.strip()
    if not 0 < len(name) <= LONGEST_TITLE or re.search(r'^[.-]|[/\\:*?"<>|]', name) or UNPRINTABLE.search(name):
        raise Refusal(
            f"{shown(name)} cannot name a campaign. Use up to {LONGEST_TITLE} letters, digits and spaces, "
            f"or a path that ends in {SUFFIX}."
        )
    return data_folder() / f"{name}{SUFFIX}"


def numbered(path: Path) -> Iterator[Path]:
    """The path, and then the same with 2, 3 and so on."""
    return (path.with_stem(f"{path.stem} {number}") if number > 1 else path for number in count(1))


def first_free(path: Path) -> Path:
    return next(each for each in numbered(path) if not each.exists())
