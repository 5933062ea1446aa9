"""What each role looks like. Colour only repeats what the words and shapes say."""

import os
from functools import cache
from typing import NamedTuple

from rich.style import Style

HUES = ("accent", "good", "warn", "bad", "foe", "dim")
# Numbers among the 256 colours, on the terminal's own background. Those of `auto` read on both white and black.
PALETTES = {
    "auto": (32, 29, 136, 196, 134, 244),
    "dark": (75, 78, 214, 203, 177, 247),
    "light": (25, 28, 130, 160, 90, 242),
    "terminal": (6, 2, 3, 1, 5, None),
    "mono": (None,) * len(HUES),
}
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
# One cell for one, so that columns stay where they are.
_PLAIN = {
    "+": "╭╮╰╯┬┏┓┗┛┳┻┣┫", "-": "─−–—┄╺╸", "=": "━═▄▅", "|": "│┃╻╹", ".": "┈·░▂", ">": "▶▸→≥", "<": "◂←≤",
    "#": "█▆▇", "%": "▒", "_": "▁", ":": "▃", "*": "●✓☀", "o": "○", "x": "×✗", "~": "…♪", "^": "↑", "v": "↓",
    '"': "“”", "(": "☾", "8": "∞", "/": "÷",
}  # fmt: skip
ASCII = str.maketrans({drawn: plain for plain, drawings in _PLAIN.items() for drawn in drawings})


class Look(NamedTuple):
    theme: str = "auto"
    ascii: bool = False


def look_for(theme: str, ascii: bool) -> Look:
    return Look("mono" if os.environ.get("NO_COLOR") else theme, ascii)


@cache
def style(roles: str, theme: str) -> Style | None:
    words = " ".join(ROLES.get(role, role) for role in roles.split()).split()
    parts = [word for word in words if word not in HUES]
    if hues := [word for word in words if word in HUES]:
        colour = PALETTES[theme][HUES.index(hues[-1])]
        parts.append(f"color({colour})" if colour else "dim" if hues[-1] == "dim" else "")
    return Style.parse(" ".join(parts)) or None
