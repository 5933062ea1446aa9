"""The players' view of a campaign."""

from collections.abc import Iterator
from itertools import islice
from typing import Any

from engines.core.model import AnyState, Event
from engines.core.seen import Seen, is_veiled, out_of_sight, public_lines, see
from saves.campaign import Campaign
from saves.records import Entry

LOG_LINES = 80
LOOKED_BACK = 2000  # commands


def last_open_moment(campaign: Campaign) -> tuple[AnyState, Iterator[Entry]]:
    """The latest state in which play did not stand with someone hidden, and the history behind it."""
    state, history = campaign.state, campaign.history()
    while is_veiled(state) and (entry := next(history, None)):
        state = campaign.before(state, entry)
    return state, history


def players_view(campaign: Campaign) -> Seen[Any, Any]:
    state, history = last_open_moment(campaign)
    events: Iterator[Event] = (event for entry in islice(history, LOOKED_BACK) for event in reversed(entry.events))
    log = tuple(islice(public_lines(campaign.state, events), LOG_LINES))[::-1]
    return see(campaign.game, state, out_of_sight(campaign.state), log, campaign.state.asks)
