"""Events as rows."""

from functools import lru_cache

from engines.core.model import Event
from tui.views.rows import Row, wrap

STAMP = 6


def said(event: Event) -> Row:
    """An event, less its stamp."""
    who = f"{event.who} " if event.who else ""
    if event.tone == "plain":
        words: Row = ((f"{who}{event.headline}", ""),)
    else:
        words = ((f"{who}{event.headline}", "bold bad" if event.tone == "bad" else event.tone),)
    return (*words, (f"  {event.working}", "" if event.text == "Note" else "dim")) if event.working else words


@lru_cache(maxsize=1024)
def event_rows(event: Event, width: int) -> list[Row]:
    return wrap(((f"{event.stamp:<{STAMP - 1}} ", "dim"), *said(event)), width, STAMP + 1)
