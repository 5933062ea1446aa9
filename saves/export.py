"""A campaign as Markdown, CSV or TOML. What was undone is left out."""

import csv
import re
from collections.abc import Callable, Iterator
from datetime import date, datetime, time, timedelta
from typing import TextIO

from engines.core.kinds import DURATION, HOUR
from engines.core.language import UNPRINTABLE
from engines.core.model import Event, day_of, hour_of
from engines.core.refusal import Refusal
from engines.core.seen import public_lines
from engines.core.wording import shown
from saves.campaign import Campaign
from saves.public import last_open_moment, players_view
from saves.recap import recap
from saves.records import Entry

BETWEEN_EVENINGS = 6 * HOUR
Reaches = Callable[[Entry, Entry | None], bool]  # of an entry and the one after it: whether to go back so far


def since(typed: str) -> Reaches:
    """Reads --since: `last`, a real date or time, how long ago, or a day of the game."""
    typed = typed.strip().casefold()
    if typed == "last":
        return lambda entry, later: not later or later.played - entry.played < BETWEEN_EVENINGS
    if game_day := re.fullmatch(r"day ?(\d{1,6})", typed):
        return lambda entry, _: not entry.events or day_of(entry.events[-1].time) >= int(game_day[1])
    try:
        if typed in ("today", "yesterday"):
            start = datetime.combine(date.today() - timedelta(days=typed == "yesterday"), time())
        elif typed[-1:].isalpha() and typed[-1] != "z":
            start = datetime.now() - timedelta(seconds=DURATION.parse(typed))
        else:
            start = datetime.fromisoformat(typed.upper())
        earliest = start.timestamp()
    except (ValueError, OverflowError):
        forms = "last, today, yesterday, a date such as 2027-01-31 or “2027-01-31 19:00”, 5h for that long ago, or day3"
        raise Refusal(f"--since takes {forms}; not {shown(typed)}.") from None
    return lambda entry, _: entry.played >= earliest


def events(
    campaign: Campaign, players: bool, reaches: Reaches | None, progress: Callable[[float], None]
) -> Iterator[Event]:
    """Oldest first. Only the entries' numbers are held, so that memory stays small."""
    standing, later = set(), None
    for entry in last_open_moment(campaign)[1] if players else campaign.history():
        if reaches and not reaches(entry, later):
            break
        if not entry.command:
            raise Refusal(f"{entry.events[0].text} --since can export what follows it.")
        standing.add((later := entry).n)
        progress(0.4 * (1 - entry.n / campaign.head))

    def story() -> Iterator[Event]:
        for done, entry in enumerate(campaign.entries(standing)):
            progress(0.4 + 0.6 * done / len(standing))
            yield from entry.events

    return (line.event for line in public_lines(campaign.state, story())) if players else story()


def write_md(campaign: Campaign, story: Iterator[Event], out: TextIO) -> None:
    out.writelines(f"{line}\n" for line in recap(campaign.name, campaign.game.fight_word, story))


def _cell(text: str) -> str:
    """A spreadsheet takes a cell that starts with one of these as a formula."""
    text = UNPRINTABLE.sub("\ufffd", text)
    return f"'{text}" if text.lstrip().startswith(tuple("=+-@＝＋－＠")) else text


def write_csv(story: Iterator[Event], out: TextIO) -> None:
    writer = csv.writer(out, quoting=csv.QUOTE_NONNUMERIC, lineterminator="\n")
    writer.writerow(("day", "time", "moment", "who", "what", "detail"))
    for event in story:
        words = (event.moment, event.who, event.headline, event.working)
        writer.writerow((day_of(event.time), hour_of(event.time), *map(_cell, words)))


def write_toml(campaign: Campaign, players: bool, out: TextIO) -> None:
    """For players, the party alone."""
    import tomli_w

    state = players_view(campaign).stage if players else campaign.state
    tables = []
    for who in state.characters.values():
        sheet = {"name": who.name, "side": who.side} | campaign.game.sheet_of(state, who, whole=True)
        tables.append("[[character]]\n" + tomli_w.dumps(sheet | ({"join": False} if who.sits_out else {})))
    out.write("\n".join(tables))
