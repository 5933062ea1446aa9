"""Which field a column's heading or a TOML key means."""

import re
from collections.abc import Mapping

from engines.core.fields import Field
from engines.core.names import fold
from engines.core.refusal import Refusal, nearest
from engines.core.wording import listed, shown

SHORTEST_ABBREVIATION = 3
NEAR_MISS = 0.78  # difflib's ratio: "Endurence" is one, and "Weight" is not one of "might"
MOST_PASSED_OVER = 200
SYNONYMS = {"character": "name", "charactername": "name", "pc": "name", "qty": "count", "howmany": "count"}


def _plain(heading: str) -> str:
    """Without case, spacing, punctuation, or a unit in brackets."""
    return re.sub(r"\(.*?\)|[\W_]", "", fold(heading[:80]))


class Headings:
    def __init__(self, fields: dict[str, Field], abbreviations: Mapping[str, str]) -> None:
        self.fields = fields
        self.known = {**SYNONYMS, **abbreviations} | {_plain(name): name for name in fields}
        self.passed_over: dict[str, None] = {}

    def exact(self, heading: str) -> str | None:
        return self.known.get(_plain(heading))

    def fields_for(self, headings: list[str], where: str) -> list[Field | None]:
        found = [self._meaning(heading, where) for heading in headings]
        for name in self.fields:
            if found.count(name) > 1:
                twins = listed(shown(each) for each, meant in zip(headings, found, strict=True) if meant == name)
                raise Refusal(f"{where}: {twins} both mean {name}. Keep one.")
        return [self.fields[name] if name else None for name in found]

    def _meaning(self, heading: str, where: str) -> str | None:
        if (name := self.exact(heading)) or not (plain := _plain(heading)) or heading.strip() in self.passed_over:
            return name
        begun = [name for name in self.fields if _plain(name).startswith(plain)]
        if len(begun) == 1 and len(plain) >= SHORTEST_ABBREVIATION:
            return begun[0]
        jumbled = [name for name in self.fields if sorted(_plain(name)) == sorted(plain)]
        close = nearest(plain, map(_plain, self.fields), NEAR_MISS)
        if guesses := (begun if len(plain) > 1 else []) or jumbled or ([self.known[close]] if close else []):
            said = f"{where}: {shown(heading.strip())} is not a field. Did you mean {listed(guesses, 'or')}?"
            raise Refusal(f"{said} If not, give it a heading less like that.")
        self.passed_over[heading.strip()] = None
        if len(self.passed_over) > MOST_PASSED_OVER:
            raise Refusal(f"it has more than {MOST_PASSED_OVER} headings that are not fields.")
        return None
