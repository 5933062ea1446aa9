"""Draws the real dashboard as an SVG. With no arguments, it makes the README's picture.

python -m tests.tools.picture [OUT.svg] [--game GAME] [--size 120x40] [--keys KEYS] [--light] [--no-color]
"""

import argparse
import tempfile
from html import escape
from itertools import groupby
from pathlib import Path

from tests.tools.terminal import ROOT, dashboard

CELL, LINE, MARGIN = 9, 18, 14
BLOCKS = {block: (eighths / 8, 1) for eighths, block in enumerate("▁▂▃▄▅▆▇█", 1)} | {"░": (1, 0.25), "▒": (1, 0.5)}


def svg(screen, light):
    paper, ink = ("#ffffff", "#202020") if light else ("#14161b", "#dfe2e8")
    width, height = screen.columns * CELL + 2 * MARGIN, screen.lines * LINE + 2 * MARGIN
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" width="{width}" height="{height}" '
        'font-family="DejaVu Sans Mono,Menlo,Consolas,monospace" font-size="14.95">',
        f'<rect width="100%" height="100%" rx="8" fill="{paper}"/>',
    ]
    for y in range(screen.lines):
        cells = [(MARGIN + x * CELL, screen.buffer[y][x]) for x in range(screen.columns)]
        for _, run in groupby(cells, lambda cell: (cell[1]._replace(data=""), BLOCKS.get(cell[1].data))):
            parts += _run(list(run), MARGIN + y * LINE, paper, ink)
    return "\n".join([*parts, "</svg>\n"])


def _run(cells, top, paper, ink):
    left, look = cells[0]
    colour, wide = ink if look.fg == "default" else f"#{look.fg}", len(cells) * CELL
    if look.data in BLOCKS:
        tall, opacity = BLOCKS[look.data]
        box = f'x="{left}" y="{top + LINE * (1 - tall):g}" width="{wide}" height="{LINE * tall:g}"'
        return [f'<rect {box} fill="{colour}" opacity="{opacity}"/>']
    parts = [f'<rect x="{left}" y="{top}" width="{wide}" height="{LINE}" fill="{colour}"/>'] if look.reverse else []
    face = ' font-weight="bold"' * look.bold + ' font-style="italic"' * look.italics
    face += ' text-decoration="line-through"' * look.strikethrough + ' text-decoration="underline"' * look.underscore
    for blank, word in groupby(cells, lambda cell: not cell[1].data.strip()):
        if not blank:
            word = list(word)
            text = escape("".join(cell.data for _, cell in word))
            where = f'x="{word[0][0]}" y="{top + 14}" textLength="{len(word) * CELL}"'
            parts.append(f'<text {where} fill="{paper if look.reverse else colour}"{face}>{text}</text>')
    return parts


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", nargs="?", type=Path, default=ROOT / "docs" / "dashboard.svg")
    parser.add_argument("--game", default="elohim")
    parser.add_argument("--size", default="120x36")
    parser.add_argument("--keys", default="ssd9d\\rnn", help="with \\r for Enter and \\x1b for Esc")
    parser.add_argument("--light", action="store_true")
    parser.add_argument("--no-color", action="store_true")
    options = parser.parse_args()
    size = tuple(map(int, options.size.split("x")))
    env = {"NO_COLOR": "1"} if options.no_color else {}
    with tempfile.TemporaryDirectory() as home, dashboard(home, "demo", options.game, size=size, **env) as terminal:
        terminal.until("Roster").send(options.keys.encode("latin-1", "backslashreplace").decode("unicode_escape"))
        terminal.settle(1).until("")
        options.out.write_text(svg(terminal.screen, options.light), encoding="utf-8")


if __name__ == "__main__":
    main()
