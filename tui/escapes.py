"""Telling the Esc key from the start of a terminal's sequence, by what follows it rather than by timing.

Textual's parser merges Esc with a key that comes soon after, as it does over SSH. A cancelled command would be done.
"""

import re

ESC = "\x1b"
PASTE_START, PASTE_END = "\x1b[200~", "\x1b[201~"
LONGEST_PASTE = 1 << 20
# Seconds to wait for more after a lone Esc, in the middle of a sequence, and in the middle of a paste.
AFTER_ESC, IN_SEQUENCE, IN_PASTE = 0.05, 0.5, 5.0
_SEQUENCE = re.compile(r"\x1b(?:\[\[[A-E]|\[[0-?]{0,28}[ -/]?[@-Z\\-~]|O[A-DFHMP-S])")
_BEGUN = re.compile(r"\x1b(?:\[\[|\[[0-?]{0,28}[ -/]?|O)?\Z")


def pasted(piece: str) -> str | None:
    """The text of a piece that is a paste."""
    return piece[len(PASTE_START) : -len(PASTE_END)] if piece.startswith(PASTE_START) else None


class Splitter:
    """Cuts input into pieces that the parser cannot misread: a lone ESC, a whole sequence, a whole paste or text."""

    def __init__(self) -> None:
        self.held = ""  # the start of a sequence or a paste

    @property
    def pasting(self) -> bool:
        return self.held.startswith(PASTE_START)

    @property
    def patience(self) -> float:
        """How long to wait for more before a `flush`."""
        return IN_PASTE if self.pasting else AFTER_ESC if self.held == ESC else IN_SEQUENCE

    def feed(self, text: str) -> list[str]:
        text, self.held = self.held + text, ""
        pieces, position = [], 0
        while position < len(text):
            if text.startswith(PASTE_START, position):
                end = text.find(PASTE_END, position)
                if end < 0:
                    rest = text[position:]
                    self.held = (
                        rest if len(rest) < 2 * LONGEST_PASTE else rest[:LONGEST_PASTE] + rest[-len(PASTE_END) :]
                    )
                    break
                end += len(PASTE_END)
            elif text[position] != ESC:
                end = found if (found := text.find(ESC, position)) > 0 else len(text)
            elif _BEGUN.match(text, position):
                self.held = text[position:]
                break
            else:
                end = sequence.end() if (sequence := _SEQUENCE.match(text, position)) else position + 1
            pieces.append(text[position:end])
            position = end
        return pieces

    def flush(self) -> list[str]:
        """Nothing more came, so what was held was typed."""
        pasting, held, self.held = self.pasting, self.held, ""
        return [held + PASTE_END] if pasting else [piece for piece in (held[:1], held[1:]) if piece]
