"""The dashboard's panes, one under another, for `winded show`."""

from itertools import islice

from saves.campaign import Campaign
from tui import games
from tui.views import board, roster
from tui.views.rows import Row, text_of
from tui.views.text import plain

WIDTH = 100
LAST_COMMANDS, LAST_LINES = 5, 20


def for_gm(campaign: Campaign) -> list[Row]:
    view, state = games.load(campaign.game.name), campaign.state
    rows: list[Row] = [board.headline(view, state, campaign.name, WIDTH), ()]
    if state.characters:
        rows.append(roster.heads(view, state, WIDTH, "none"))
        for line in roster.listed(state).lines:
            # With no edge to stop at, a row can carry every flag.
            rows.append(roster.row(view, state, line, WIDTH if isinstance(line, str) else 10 * WIDTH))
        title, timeline = view.timeline(state, 70, len(state.characters) + 8, 0)
        rows += [(), ((title, ""),), *timeline]
    else:
        rows.append((("Nobody yet. To add someone: add NAME side=party", ""),))
    if entries := list(islice(campaign.history(), LAST_COMMANDS)):
        rows += [(), (("Log", ""),)]
        rows += [((str(event), ""),) for entry in reversed(entries) for event in entry.events]
    return rows


def for_players(campaign: Campaign) -> list[Row]:
    from saves.public import players_view
    from tui.views import players

    view, seen = games.load(campaign.game.name), players_view(campaign)
    title, timeline = players.timeline(view, seen, 70, len(seen.figures) + 8)
    return [
        *(board.headline(view, seen.stage, campaign.name, WIDTH), ()),
        *(roster.heads(view, seen.stage, WIDTH, "none"), *players.roster_rows(view, seen, WIDTH), ()),
        *(((title, ""),), *timeline, ()),
        *((("Log", ""),), *(((str(line.event), ""),) for line in seen.log[-LAST_LINES:])),
    ]


def as_text(rows: list[Row]) -> str:
    return "\n".join(plain(text_of(row)).rstrip() for row in rows)
