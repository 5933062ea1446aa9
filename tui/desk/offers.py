"""What the dashboard offers to do next, in one key."""

from contextlib import suppress

from engines.core import clock
from engines.core.kinds import spell_duration
from engines.core.language import Order
from engines.core.model import AnyState
from engines.core.passage import time_left
from engines.core.refusal import Refusal
from saves import seats
from saves.campaign import Campaign
from tui.keys import Offer, Option
from tui.views.game_view import AnyView

HELD = Offer("The players are held until your next command.", (Option("y", "let them go on", "unhold"),))


def on_opening(campaign: Campaign) -> Offer | None:
    with suppress(Refusal, OSError):
        if seats.folder().exists() and (address := seats.load(seats.path_for(campaign.path)).sharing):
            return Offer(
                f"It was shared on {address} when it last closed.", (Option("y", "share again", f"share {address}"),)
            )
    return None


def after(view: AnyView, before: AnyState, state: AnyState, order: Order) -> Offer | None:
    """`before` is the last state with no roll waited for and no time left over."""
    if order.command.name in ("undo", "redo") or state.asks:
        return None
    offers = []
    if state.paused and not state.fight and state.clock != before.clock:
        left = spell_duration(time_left(state.paused), brief=True)
        offers.append(Offer(f"{left} is left.", (Option("y", "go on", "continue"),)))
    if order.command.name == "wait" and clock.keeps_awake(view.game, before, seconds := order.values["duration"]):
        days = f"days {clock.days_in(seconds)}"
        offers.append(Offer("Nobody slept.", (Option("Y", f"make it {days}", f"undo\n{days}"),)))
    offers += filter(None, [view.offer(before, state, order)])
    options = tuple(option for offer in offers for option in offer.options)
    return Offer(" ".join(offer.text for offer in offers), options) if offers else None
