"""Bars and small charts."""

from collections.abc import Sequence

from tui.views.rows import Row, Span

BLOCKS = " ▁▂▃▄▅▆▇█"


def bar(value: int, most: int, width: int, roles: str) -> Row:
    """Anything above 0 shows, and only the most fills it."""
    filled = width if value >= most else min(-(-max(value, 0) * width // most), width - 1)
    return (("━" * filled, roles), ("┄" * (width - filled), "dim"))


def pips(full: int, of: int, roles: str = "accent") -> Row:
    return (("●" * min(full, 12), roles), ("○" * max(min(of, 12) - full, 0), "dim"))


def columns(values: Sequence[tuple[float, str]], most: float, height: int, each: int = 1) -> list[Row]:
    """A column for each (value, roles), `each` cells wide with a gap if there is room. Top row first."""
    eighths = [(min(max(round(value * height * 8 / most), 1), height * 8), roles) for value, roles in values]
    gap = " " * (each > 1)
    rows = []
    for level in reversed(range(height)):
        spans: list[Span] = []
        for size, roles in eighths:
            text = BLOCKS[min(max(size - level * 8, 0), 8)] * (each - len(gap)) + gap
            spans.append((spans.pop()[0] + text if spans and spans[-1][1] == roles else text, roles))
        rows.append(tuple(spans))
    return rows
