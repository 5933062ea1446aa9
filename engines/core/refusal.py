"""Saying no: why, and what would work."""

from collections.abc import Iterable

from engines.core.wording import listed, shown


class Refusal(Exception):
    """Something that cannot be done. The message is for the user; `brief` is the same in a few words."""

    def __init__(self, message: str, brief: str = "") -> None:
        super().__init__(message)
        self.brief = brief or message


def nearest(typed: str, known: Iterable[str], cutoff: float = 0.6) -> str | None:
    """The known word that this is most likely a slip for."""
    from difflib import get_close_matches

    words = {word.casefold(): word for word in known}
    typed = typed.casefold()[:60]
    begun = [word for word in words if word.startswith(typed)]
    close = begun if len(begun) == 1 else get_close_matches(typed, words, 1, cutoff)
    return words[close[0]] if close else None


def unknown(what: str, typed: str, known: Iterable[str], otherwise: str = "") -> Refusal:
    """A refusal of a word that is not known, with the nearest that is, or else all of them."""
    known = list(known)
    if guess := nearest(typed, known):
        advice = f"Did you mean {guess}?"
    else:
        advice = otherwise or f"Try {listed(known, 'or', most=30)}."
    return Refusal(f"No {what} {shown(typed)}. {advice}")
