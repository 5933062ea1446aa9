"""The kinds of value that a command takes, and how each is read from a word."""

import re
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from msgspec import Struct

from engines.core.refusal import Refusal
from engines.core.wording import listed, shown

MINUTE, HOUR, DAY = 60, 3600, 86400
UNITS = {"d": DAY, "h": HOUR, "m": MINUTE, "s": 1}
LONGEST_DURATION = 3650 * DAY
LONGEST_NAME = 40
MOST_ACTIONS = 9


class Kind(Struct, frozen=True):
    label: str  # in a usage line
    wanted: str  # in a refusal
    parse: Callable[[str], Any]  # raises ValueError
    choices: tuple[str, ...] = ()

    def read(self, word: str, what: str) -> Any:
        try:
            return self.parse(word)
        except ValueError:
            raise Refusal(f"{what} takes {self.wanted}, not {shown(word) if word else 'nothing'}.") from None


def number(low: int, high: int, label: str = "N") -> Kind:
    def parse(word: str) -> int:
        if not re.fullmatch(r"[-+−]?\d{1,12}", word) or not low <= (value := int(word.replace("−", "-"))) <= high:
            raise ValueError
        return value

    return Kind(label, f"a whole number from {low} to {high}", parse)


def one_of(*choices: str) -> Kind:
    """One of some words, or the start of just one."""

    def parse(word: str) -> str:
        word = word.casefold()
        (found,) = [word] if word in choices else [choice for choice in choices if word and choice.startswith(word)]
        return found

    return Kind("|".join(choices), listed(choices, "or", most=30), parse, choices)


def either(*kinds: Kind) -> Kind:
    def parse(word: str) -> Any:
        for kind in kinds:
            with suppress(ValueError):
                return kind.parse(word)
        raise ValueError

    label, wanted = "|".join(kind.label for kind in kinds), ", or ".join(kind.wanted for kind in kinds)
    return Kind(label, wanted, parse, tuple(choice for kind in kinds for choice in kind.choices))


def or_auto(kind: Kind) -> Kind:
    """The same, or `auto` to leave it to the rules."""
    return Kind(
        kind.label,
        f"{kind.wanted}, or auto",
        lambda word: None if word.casefold() == "auto" else kind.parse(word),
        kind.choices,
    )


def _yes_no(word: str) -> bool:
    return ("no", "yes", "n", "y", "false", "true").index(word.casefold()) % 2 == 1


def _name(word: str) -> str:
    name = re.sub('["“”]', "'", " ".join(word.split()))
    if not 0 < len(name) <= LONGEST_NAME:
        raise ValueError
    return name


def _actions(word: str) -> tuple[str, ...]:
    actions = [] if word.casefold() == "none" else [each.split(":", 1) for each in word.split(";") if each.strip()]
    if len(actions) > MOST_ACTIONS or len(word) > 100 * MOST_ACTIONS:
        raise ValueError
    return tuple(f"{_name(name)}: {' '.join(line.split())}" for name, line in actions)


class Seconds(int):
    """A duration, where a bare number would mean something else."""


def _duration(word: str) -> Seconds:
    word = word.casefold()
    if not re.fullmatch(r"(\d{1,9}(\.\d{1,3})?[dhms]){1,4}", word):
        raise ValueError
    seconds = round(sum(float(amount) * UNITS[unit] for amount, unit in re.findall(r"([\d.]+)(.)", word)))
    if not 0 < seconds <= LONGEST_DURATION:
        raise ValueError
    return Seconds(seconds)


def spell_duration(seconds: int, brief: bool = False) -> str:
    """As it would be typed. A brief one counts in hours up to four days, and drops seconds from long times."""
    parts = []
    if brief and seconds >= 10 * MINUTE:
        seconds = round(seconds / MINUTE) * MINUTE
    for unit, size in UNITS.items():
        if not (brief and unit == "d" and seconds < 4 * DAY):
            amount, seconds = divmod(seconds, size)
            parts += [f"{amount}{unit}"] if amount else []
    return "".join(parts) or "0s"


def spell(value: object) -> str:
    """A value as it would be typed."""
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, tuple):
        return ("; " if ":" in str(value) else ",").join(map(str, value)) or "none"
    return "auto" if value is None else str(value)


YES_NO = Kind("yes|no", "yes or no", _yes_no, ("yes", "no"))
NAME = Kind("NAME", f"a name of 1 to {LONGEST_NAME} characters", _name)
ACTIONS = Kind("ACTIONS", f"none, or up to {MOST_ACTIONS} as NAME: command with ; between them", _actions)
TEXT = Kind("TEXT", "some text", str)
DURATION = Kind("DURATION", "a duration such as 90s, 45m, 8h, 1h30m or 2d (3650d at most)", _duration)
