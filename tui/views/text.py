"""Keeping users' text as text."""

from engines.core.language import UNPRINTABLE


def plain(text: str) -> str:
    """Commands refuse control characters, but file names and files from elsewhere may hold them."""
    return text if text.isprintable() else UNPRINTABLE.sub("\ufffd", text)
