"""What each role looks like. Colour only repeats what the words and shapes say."""

import os
from functools import cache

from rich.style import Style

# Mid-tones of the 256 colours, on the terminal's own background: each reads on both white and black.
COLOURS = {"accent": 32, "good": 29, "warn": 136, "bad": 196, "foe": 134, "dim": 244}
ROLES = {
    "key": "bold accent",
    "letter": "accent",
    "line": "dim",
    "title": "bold",
    "party": "",
    "tag": "italic",
    "plain": "",
    "turn": "bold",
    "cursor": "reverse",
}


def colour_wanted() -> bool:
    return not os.environ.get("NO_COLOR")


@cache
def style(roles: str, colour: bool) -> Style | None:
    words = " ".join(ROLES.get(role, role) for role in roles.split()).split()
    parts = [word for word in words if word not in COLOURS]
    if hues := [word for word in words if word in COLOURS]:
        parts.append(f"color({COLOURS[hues[-1]]})" if colour else "dim" if hues[-1] == "dim" else "")
    return Style.parse(" ".join(parts)) or None
