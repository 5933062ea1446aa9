"""Rows of styled text, measured in terminal cells. Text is never parsed, so it cannot be markup."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import zip_longest

from rich.cells import cell_len, chop_cells, set_cell_size

from tui.views.text import plain

Span = tuple[str, str]  # the text, and its roles in the theme
Row = tuple[Span, ...]


def width_of(text: str) -> int:
    return len(text) if text.isascii() else cell_len(text)


def row_width(row: Row) -> int:
    return sum([width_of(text) for text, _ in row])


def text_of(row: Row) -> str:
    return "".join(text for text, _ in row)


def pad(text: str, width: int) -> str:
    """Exactly so wide, with an ellipsis if it was cut."""
    spare = width - width_of(text)
    if spare >= 0:
        return text + " " * spare
    return set_cell_size(text, width - 1) + "…" if width > 0 else ""


@lru_cache(maxsize=4096)
def pad_name(name: str, width: int) -> str:
    """As `pad`, but a mob's number survives the cut."""
    stem, _, number = name.rpartition(" ")
    if width_of(name) > width > len(number) + 1 and number.isdecimal():
        return pad(f"{stem} ", width - width_of(number)) + number
    return pad(name, width)


def fit(row: Row, width: int) -> Row:
    """Exactly so wide, and safe to print. Every row passes through here on its way to a terminal."""
    spans = []
    for index, (text, roles) in enumerate(row):
        text = plain(text)
        size = width_of(text)
        if size > width or (size == width and text_of(row[index + 1 :]).strip()):
            spans.append((pad(text + " ", width) if text.strip() else " " * width, roles))
            return tuple(spans)
        if text:
            spans.append((text, roles))
            width -= size
    return (*spans, (" " * width, "")) if width else tuple(spans)


def spread(left: Row, right: Row, width: int) -> Row:
    """One at each end. The left gives way."""
    return (*fit(left, max(width - row_width(right), 0)), *right)


def joined(parts: Iterable[Row], between: Span = (" ", "")) -> Row:
    return tuple(span for part in parts if part for span in (between, *part))[1:]


def as_many_as_fit(parts: list[Row], width: int, between: Span = ("  ", "")) -> Row:
    """Joined, leaving out whole parts from the end."""
    used, gap = 0, width_of(between[0])
    for count, part in enumerate(parts):
        if (used := used + row_width(part) + gap) > width + gap:
            return joined(parts[: count or 1], between)
    return joined(parts, between)


def wrap(row: Row, width: int, indent: int = 0) -> list[Row]:
    if row_width(row) <= width or width <= indent + 2:
        return [row]
    rows: list[list[Span]] = [[]]
    used = 0
    for text, roles in row:
        for word in re.findall(r"(?:[A-Za-z]+ )?[^ ]+ → [^ ]+ ?|[^ ]+ ?| ", text):
            for piece in chop_cells(word, width - indent) if width_of(word) > width - indent else [word]:
                if used + width_of(piece.rstrip()) > width:
                    rows.append([(" " * indent, "")])
                    used = indent
                line = rows[-1]
                used += width_of(piece)
                piece = piece.rstrip() if used > width else piece
                line.append((line.pop()[0] + piece if line and line[-1][1] == roles else piece, roles))
    return [tuple(line) for line in rows]


@lru_cache(maxsize=1024)
def cut(row: Row, start: int, end: int) -> Row:
    """The cells from `start` up to `end`. Half of a wide character becomes a space."""
    spans, position = [], 0
    for text, roles in row:
        size = width_of(text)
        if start <= position and position + size <= end:
            spans.append((text, roles))
        elif position < end and position + size > start and start < end:
            left, right = max(start - position, 0), min(end - position, size)
            piece = set_cell_size(text, right)
            if left:
                gone = set_cell_size(piece, left)
                piece = piece[len(gone) :] if piece.startswith(gone) else " " + piece[len(gone) :]
            spans.append((set_cell_size(piece, right - left), roles))
        position += size
    return tuple(spans)


def same_tail(one: Row, other: Row) -> int:
    """How many cells at the end of two different rows are alike, by whole spans and then by padding."""
    cells = 0
    for first, second in zip(reversed(one), reversed(other), strict=False):
        if first != second:
            padding = first[1] == second[1] == "" and first[0].isspace() and second[0].isspace()
            return cells + padding * min(len(first[0]), len(second[0]))
        cells += width_of(first[0])
    return 0


def window(count: int, height: int, wanted: int, top: int = 0) -> int:
    """The first row to show so that one is in view, moving from `top` as seldom as it can."""
    if not top <= wanted < top + height:
        top = wanted - height // 2
    return max(min(top, count - height), 0)


def paragraph(text: str, width: int, roles: str = "") -> list[Row]:
    return wrap(((text, roles),), width)


def hint(key: str, label: str) -> Row:
    return ((key, "key"), (f" {label}", ""))


def hints(*pairs: tuple[str, str]) -> Row:
    return ((" ", ""), *joined([hint(*pair) for pair in pairs], ("   ", "")))


def figure(label: str, value: object) -> Row:
    return ((f"{label} ", "dim"), (str(value), "bold" if value else "dim"))


def beside(left: Sequence[Row], right: Sequence[Row], width: int) -> list[Row]:
    """Two blocks side by side, the left one so wide."""
    return [(*fit(first, width), *second) for first, second in zip_longest(left, right, fillvalue=())]
