"""The log pane: it follows its tail, scrolls back and filters, and reads only what comes into view."""

from collections.abc import Iterator
from itertools import islice

from engines.core.model import day_of
from engines.core.names import fold
from saves.campaign import Campaign
from tui.views.log import event_rows
from tui.views.panels import Panel, Rect, panel
from tui.views.rows import Row

SEARCHED_WHILE_TYPING = 250  # lines; Enter searches the rest
FURTHEST = 20_000  # rows back; a filter reaches the rest
Mark = tuple[int, int]  # an entry's number, and a row of it


class LogPane:
    def __init__(self, campaign: Campaign) -> None:
        self.campaign = campaign
        self.wanted = ""
        self.everything = True
        self.back = 0  # rows scrolled back from the tail
        self._anchor: Mark = (0, 0)  # the top row while following
        self._source: tuple[object, ...] = ()
        self._rows: list[tuple[Mark, Row]] = []  # newest first
        self._older: Iterator[tuple[Mark, Row]] = iter(())

    def filter(self, wanted: str, everything: bool = True) -> None:
        self.wanted, self.everything, self.back = wanted.strip(), everything, 0

    def scroll(self, rows: int) -> None:
        self.back = min(max(self.back - rows, 0), FURTHEST)

    def _walk(self, width: int) -> Iterator[tuple[Mark, Row]]:
        wanted, day, searched = fold(self.wanted), 0, 0
        for entry in self.campaign.history():
            if wanted and not self.everything and searched >= SEARCHED_WHILE_TYPING:
                return
            searched += len(entry.events) or 1
            if wanted and self.campaign.progress:
                self.campaign.progress(1 - entry.n / self.campaign.head)
            events = [event for event in entry.events if not wanted or wanted in fold.__wrapped__(str(event))]
            place = 0
            for event in reversed(events):
                if day != (earlier := day_of(event.time)) and day:
                    yield (entry.n, place := place - 1), ((f"Day {day} ".ljust(width, "┈"), "dim"),)
                day = earlier
                for row in reversed(event_rows(event, width)):
                    yield (entry.n, place := place - 1), row

    def _newest(self, count: int, width: int) -> list[tuple[Mark, Row]]:
        source = (self.campaign.head, self.wanted, self.everything, width)
        if source != self._source:
            self._source, self._rows, self._older = source, [], self._walk(width)
        self._rows += islice(self._older, max(count - len(self._rows), 0))
        return self._rows

    def panel(self, rect: Rect, focused: bool) -> Panel:
        width, height = rect.inner
        rows = self._newest(self.back + height + 1, width)
        self.back = min(self.back, max(len(rows) - height, 0))
        shown = rows[self.back : self.back + height]
        if not self.back and not self.wanted and height >= 8:
            shown = self._following(rows, height)
        title: Row = (("Log", "title"), (f"  /{self.wanted}" if self.wanted else "", "accent"))
        note: Row = ((f"↓{self.back} newer", "accent"),) if self.back else ()
        empty: list[Row] = [(("Nothing matches that." if self.everything else "Enter searches further back.", "dim"),)]
        return panel(rect, [row for _, row in reversed(shown)] or empty * bool(self.wanted), title, note, focused)

    def _following(self, rows: list[tuple[Mark, Row]], height: int) -> list[tuple[Mark, Row]]:
        """Scrolls a third of the pane at a time, and back only when nearly empty, so that few keys repaint it all."""
        count = sum(mark >= self._anchor for mark, _ in rows[: height + 1])
        if rows and not min(3, len(rows)) <= count <= height:
            newest = sum(mark[0] == rows[0][0][0] for mark, _ in rows[:height])
            count = min(max(height - height // 3, newest), len(rows))
            self._anchor = rows[count - 1][0]
        return rows[:count]
