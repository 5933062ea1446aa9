"""Pace, and the order of a round."""

from engines.core import passage
from engines.core.asks import call_for
from engines.core.fight import give_turn
from engines.core.model import Ask, Passage, Place
from engines.obscured import numbers as n
from engines.obscured.model import Hunter, HuntPlay, HuntState

PACE = "Pace"
TOP = -999  # of a round: before any Pace


def call_for_pace(play: HuntPlay, who: Hunter) -> None:
    """Whoever comes back to the same fight keeps their Pace. The dead roll none."""
    if who.fighting and who.pace is None and not who.dead:
        call_for(play, Ask(who.id, PACE, n.DICE, bonus=who.pace_bonus))


def takes_turns(who: Hunter) -> bool:
    return not who.dead and (who.side == "party" or not who.downed)


def rank(who: Hunter) -> Place:
    return (-(who.pace or 0), -who.pace_tie, int(who.id))


def coming(state: HuntState) -> list[tuple[int, Hunter]]:
    """The rest of this round and all of the next, each turn with its round."""
    now, *place = state.fight.place if state.fight else (0,)
    rolled = [who for who in state.characters.values() if who.fighting and who.pace is not None and takes_turns(who)]
    order = sorted(rolled, key=rank)
    return [(now, who) for who in order if rank(who) > tuple(place)] + [(now + 1, who) for who in order]


def advance(play: HuntPlay) -> None:
    now = play.fight.place
    in_round, who = coming(play.state)[0]
    if in_round > now[0]:
        play.change_fight(place=(now[0] + 1, TOP))
        play.log(None, f"Round {now[0] + 1}", tone="turn")
        passage.begin(play, Passage(n.ROUND_SECONDS))
        return
    who = give_turn(play, who, (now[0], *rank(who)))
    play.change_fight(acted=False, bonus_acted=False)
    reminders = ["Downed"] * who.downed + ["incapacitated"] * who.incapacitated + [tag.name for tag in who.tags]
    play.log(who, "is up", ", ".join(reminders), "turn")
