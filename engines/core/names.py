"""Finding characters by what the user typed, and the order and letters of their rows."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from string import ascii_letters
from typing import Any

from engines.core.model import AnyState, C, State
from engines.core.refusal import Refusal, unknown
from engines.core.wording import listed, shown

GROUPS = {"party": ("party",), "foes": ("foe",), "all": ("party", "foe")}
LETTERS = ascii_letters
_PLAIN = dict(zip("øłđı’", "oldi'", strict=True))  # marks that Unicode does not take apart
_MARKS = re.compile(f"[\u0300-\u036f{''.join(_PLAIN)}]")


@lru_cache(maxsize=4096)
def fold(name: str) -> str:
    """A name without its case, accents and spaces."""
    closed_up = "".join(unicodedata.normalize("NFKD", name).casefold().split())
    return _MARKS.sub(lambda mark: _PLAIN.get(mark[0], ""), closed_up)


def quoted(word: str) -> str:
    """A name or value as a command must spell it."""
    return word if re.fullmatch(r"[^\s@=]+", word) else f'"{word}"'


def find(state: State[C, Any], typed: str) -> C:
    """The one character meant: an exact match, else a unique prefix."""
    wanted, everyone = fold(typed), state.characters.values()
    if not wanted:
        raise Refusal("Put a name straight after the @, as in @ari.")
    for who in everyone:
        if fold(who.name) == wanted:
            return who
    found = [who for who in everyone if fold(who.name).startswith(wanted)]
    if len(found) > 1:
        raise Refusal(f"{shown(typed)} could be {listed((who.name for who in found), 'or')}. Type more of the name.")
    if not found:
        names = [who.name for who in everyone]
        advice = f"Try {listed(names, 'or', most=8)}." if names else "Add someone first: add NAME side=party."
        raise unknown("one is called", typed, names, advice)
    return found[0]


def find_all(state: State[C, Any], typed: tuple[str, ...]) -> list[C]:
    """Everyone named, each once. A name may be a group."""
    found: dict[str, C] = {}
    for name in typed:
        if sides := GROUPS.get(fold(name)):
            group = {who.id: who for who in state.characters.values() if who.side in sides}
            if not group:
                raise Refusal(f"Nobody is in @{fold(name)} yet. Add someone first: add NAME side={sides[0]}.")
            found |= group
        else:
            who = find(state, name)
            found[who.id] = who
    return list(found.values())


def sections(state: State[C, Any]) -> dict[str, list[C]]:
    """The roster from top to bottom: the party, the foes, and those who are out of the fight."""
    found: dict[str, list[C]] = {"party": [], "foe": [], "out": []}
    fight = state.fight is not None
    for who in state.characters.values():
        found["out" if who.sits_out or (fight and not who.fighting) else who.side].append(who)
    return found


def lettered(state: AnyState) -> tuple[str, ...]:
    """Who has each row letter. They run down the roster, but stay put during a fight."""
    if state.fight:
        rows: tuple[str, ...] = state.fight.rows
        return rows
    return tuple(who.id for section in sections(state).values() for who in section)[: len(LETTERS)]


def numbered(name: str) -> tuple[str, int]:
    """A name's stem and number. A plain name counts as 1."""
    found = re.fullmatch(r"(.*?\S) ?(\d{1,6})", name)
    return (found[1], int(found[2])) if found else (name, 1)


def with_number(highest: dict[str, int], name: str) -> dict[str, int]:
    """The highest number of each stem, now that this name is used."""
    stem, number = numbered(name)
    return highest | {fold(stem): max(number, highest.get(fold(stem), 0))}


def pick(typed: str, names: Iterable[str]) -> str | None:
    """The one of some names that is meant: an exact match, else a unique prefix."""
    wanted, known = fold(typed), {fold(name): name for name in names}
    begun = [key for key in known if key.startswith(wanted)]
    return known.get(wanted) or (known[begun[0]] if len(begun) == 1 else None)
