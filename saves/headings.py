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
# Words that people put beside a field's name.
_PADDING = re.compile(r"\b(?:max(?:imum)?|total|base|full|score|rating|dots|type|perm(?:anent)?)\b", re.IGNORECASE)


def _plain(heading: str) -> str:
    """Without case, spacing, punctuation, or a unit in brackets. Other words in brackets may change its meaning."""
    return re.sub(r"\((?:lbs?|pounds|score|dots|base|max|h|hours)\.?\)|[\W_]", "", fold(heading[:80]))


class Headings:
    def __init__(self, fields: dict[str, Field], abbreviations: Mapping[str, str]) -> None:
        self.fields = fields
        self.shapes = {_plain(name): name for name in fields}
        self.known = {**SYNONYMS, **abbreviations} | self.shapes
        self.passed_over: dict[str, None] = {}

    def exact(self, heading: str) -> str | None:
        return self.known.get(_plain(heading)) or None

    def fields_for(self, headings: list[str], where: str) -> list[Field | None]:
        found = [self._meaning(heading, where) for heading in headings]
        for heading, name in zip(headings, found, strict=True):
            bare = _plain(_PADDING.sub("", heading[:80].replace("_", " ")))
            if not name and (guess := self._spelt(bare)) and guess not in found:
                raise self._near_miss(heading, [guess], where)
        for name in self.fields:
            if found.count(name) > 1:
                twins = listed(shown(each) for each, meant in zip(headings, found, strict=True) if meant == name)
                raise Refusal(f"{where}: {twins} both mean {name}. Keep one.")
        return [self.fields[name] if name else None for name in found]

    def _meaning(self, heading: str, where: str) -> str | None:
        if (name := self._spelt(plain := _plain(heading))) or not plain or heading.strip() in self.passed_over:
            return name
        begun = self._begun(plain) if len(plain) > 1 else []
        if plain not in self.known and (guesses := begun or self._slips_for(plain)):
            raise self._near_miss(heading, guesses, where)
        self.passed_over[heading.strip()] = None
        if len(self.passed_over) > MOST_PASSED_OVER:
            raise Refusal(f"it has more than {MOST_PASSED_OVER} headings that are not fields.")
        return None

    def _begun(self, plain: str) -> list[str]:
        return [name for shape, name in self.shapes.items() if shape.startswith(plain)]

    def _spelt(self, plain: str) -> str | None:
        """The field that this spells, in full or for short."""
        if plain in self.known or len(plain) < SHORTEST_ABBREVIATION:
            return self.known.get(plain) or None
        # A field's first word is no abbreviation: "Fatigue" need not be the fatigue value.
        begun = self._begun(plain)
        return begun[0] if len(begun) == 1 and not begun[0].startswith(f"{plain}_") else None

    def _near_miss(self, heading: str, guesses: list[str], where: str) -> Refusal:
        meant = listed((f"{name} ({self.fields[name].help})" for name in guesses), "or", most=3)
        return Refusal(f"{where}: {shown(heading.strip())} is not a field. Did you mean {meant}? If not, rename it.")

    def _slips_for(self, plain: str) -> list[str]:
        """Fields with letters swapped or left out, or otherwise spelt much the same."""
        shapes = self.shapes
        swapped = [name for shape, name in shapes.items() if sorted(shape[: len(plain)]) == sorted(plain)]
        consonants = re.sub("[aeiou]", "", plain)
        vowelless = [name for shape, name in shapes.items() if re.sub("[aeiou]", "", shape).startswith(plain)]
        close = nearest(plain, shapes, NEAR_MISS)
        alike = swapped + vowelless * (plain == consonants) if len(plain) >= SHORTEST_ABBREVIATION else []
        return [name for name in alike if name[0] == plain[0]] or ([shapes[close]] if close else [])
