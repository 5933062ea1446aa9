"""The recap in Markdown: what happened by day and by fight, with who tired and who fell."""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby

from engines.core.language import UNPRINTABLE
from engines.core.model import Event, day_of, hour_of

_MARKUP = re.compile(r"[\\`*_\[\]<>|~&#!$]|:(?=//)|(?<=www)\.")
_TOTAL = re.compile(r"^[a-z]+ \+\d+|penalty \d+/\d+")  # the cause of some fatigue, or what it comes to


def escaped(text: str) -> str:
    return _MARKUP.sub(r"\\\g<0>", UNPRINTABLE.sub("\ufffd", text))


def recap(title: str, fight_word: str, events: Iterable[Event]) -> Iterator[str]:
    """Its lines. The arithmetic is left to the log."""
    yield f"# {escaped(title)}"
    for day, of_day in groupby(_with_fights(events), lambda each: day_of(each[1].time)):
        yield f"\n## Day {day}"
        fought = False
        for fight, part in groupby(of_day, lambda each: each[0]):
            toll: dict[str, dict[str, None]] = {"tired": {}, "fell": {}}
            for place, line in enumerate(_bullets((event for _, event in part), toll)):
                if not place:
                    heading = f"{fight_word.title()} {fight}" if fight else f"After the {fight_word}"
                    yield f"\n### {heading}\n" if (fought := fought or bool(fight)) else ""
                yield line
            for label, names in toll.items():
                if names:
                    yield f"\n**Who {label}:** {escaped(', '.join(names))}"


def _with_fights(events: Iterable[Event]) -> Iterator[tuple[int, Event]]:
    """Each event with a number for the fight that it is in, or 0."""
    fight = 0
    for event in events:
        fight += event.kind == "start" or (bool(event.moment) and not fight)
        yield fight if event.moment or event.kind == "start" else 0, event


def _bullets(events: Iterable[Event], toll: dict[str, dict[str, None]]) -> Iterator[str]:
    """What one character does without a break makes one line."""
    told = (event for event in events if event.kind != "routine" and (event.tone != "turn" or not event.moment))
    for (who, when), run in groupby(told, lambda event: (event.who, "" if event.moment else hour_of(event.time))):
        phrases = []
        for event in run:
            if event.kind in toll:
                toll[event.kind][event.who] = None
            phrases.append(_phrase(event))
        start = f"- {when} " if when else "- "
        if who:
            repeats = ((phrase, len(list(alike))) for phrase, alike in groupby(phrases))
            yield f"{start}**{escaped(who)}** {'; '.join(f'{p} (×{n})' if n > 1 else p for p, n in repeats)}."
        else:
            yield from (f"{start}{phrase}" for phrase in phrases)


def _phrase(event: Event) -> str:
    headline = escaped(event.headline)
    if event.kind == "harm" and event.detail:
        return f"{headline} ({escaped(event.detail.partition(', ')[0])})"
    if event.kind == "tired" and (total := _TOTAL.search(event.detail)):
        return f"{headline} ({escaped(total[0])})"
    if event.tone == "turn":  # Its detail says when time was meant to end, which trouble may have changed.
        return headline
    if event.kind == "fell":
        return f"*{headline}*"
    return (
        f"{headline}: {escaped(event.detail)}" if event.detail and (event.kind == "said" or not event.who) else headline
    )
