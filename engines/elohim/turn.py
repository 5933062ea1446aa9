"""A Turn's opening and close, and the choices that count from before the opening."""

from typing import Any, Literal

from msgspec.structs import asdict, replace

from engines.core import passage
from engines.core.fight import give_turn
from engines.core.model import Passage
from engines.core.wording import step
from engines.elohim import numbers as n
from engines.elohim import scroll
from engines.elohim.exertion import add_exertion, review, take_rest, upkeep, waste_ap
from engines.elohim.model import Before, Elohim, WarPlay

HISTORY = 16  # Turns kept for the chart


def advance(play: WarPlay) -> None:
    if not (turn := next(scroll.turns_left(play.state, play.fight), None)):
        _new_cycle(play)
        return
    who = give_turn(play, play.state.characters[turn.who], turn.place)
    first = who.last_cycle != play.fight.cycle
    before = Before(*(getattr(who, name) for name in Before.__struct_fields__))
    ap = min(turn.ap + who.carried, n.TURN_AP)
    carried = f"{turn.ap} +{who.carried} carried{step(ap - turn.ap - who.carried, 'over 7')} → "
    play.log(who, "is up", f"{carried if who.carried else ''}{ap} AP", "turn")
    play.change_fight(ap=ap, first=first, spent=False, before=before, fresh=True, chosen_stance=None, chosen_songs=None)
    play.put(opening(play, who, ap, first), last_cycle=play.fight.cycle)


def _new_cycle(play: WarPlay) -> None:
    play.change_fight(place=(play.fight.cycle + 1, 0))
    passage.begin(play, Passage(n.CYCLE_SECONDS))
    play.log(None, f"Cycle {play.fight.cycle}", tone="turn")
    for who in play.fighters:
        if (line := scroll.line_for(who)) != who.line:
            play.put(who, line=line)


def opening(play: WarPlay, who: Elohim, ap: int, first: bool) -> Elohim:
    """The five steps that open a Turn."""
    if who.readied:
        rested, working = take_rest(who, who.readied)
        play.log(who, "Rests with Readied AP", f"{who.readied} AP, {working}")
        who = review(play, replace(rested, readied=0), may_worsen=False)
    stance = who.full_stance and not first
    who = replace(who, stance=stance, full_stance=stance, allowance=n.ALLOWANCE, ap=ap, carried=0)
    who = review(play, who, may_worsen=True)
    if first:
        who = _land_songs(play, who)
    if who.effects:
        who, working = add_exertion(who, *upkeep(who))
        play.log(who, "pays upkeep", working, kind="routine")
        who = review(play, who, may_worsen=True)
    return waste_ap(play, who)


def _land_songs(play: WarPlay, who: Elohim) -> Elohim:
    if who.building:
        who, working = add_exertion(who, who.building, n.WEARY_SONGS * (who.condition != "normal"))
        play.log(who, "feels the Songs", working, kind="routine")
        who = review(play, who, may_worsen=True)
    if who.songs:
        play.log(who, "sings on", f"building {n.SONG_EXERTION[who.songs]}")
    return replace(who, building=n.SONG_EXERTION[who.songs])


def reopen(play: WarPlay, who: Elohim, text: str, working: str, **changes: Any) -> None:
    """Works this Turn's opening out again, with something changed from before it, and keeps the choices made."""
    war, was, line = play.fight, who, len(play.events)
    assert war.before
    before = replace(war.before, **changes)
    play.change_fight(before=before)
    who = opening(play, replace(who, **asdict(before)), war.ap, war.first)
    if war.chosen_stance:
        who = in_stance(who, war.chosen_stance)
    if war.chosen_songs is not None:
        who = singing(who, war.chosen_songs, war.first)
        play.log(who, "keeps the Songs chosen", f"building {who.building}", kind="routine")
    now = f"Exertion {was.exertion} → {who.exertion}, {who.condition.title()}, {who.ap} AP"
    play.log(play.put(who), text, f"{working}opens again: {now}")
    play.lift(line)


def can_reopen(play: WarPlay, who: Elohim) -> Before | None:
    """How they stood before this Turn's opening, while it can still be worked out again."""
    return play.fight.before if play.has_turn(who) and play.fight.fresh else None


def in_stance(who: Elohim, kind: Literal["turn", "full"]) -> Elohim:
    return replace(who, stance=True, full_stance=kind == "full")


def singing(who: Elohim, songs: int, first: bool) -> Elohim:
    """Stopping Songs that Fatigue has already ended leaves what they built."""
    return replace(
        who, songs=songs, building=n.SONG_EXERTION[songs] if first and (songs or who.songs) else who.building
    )


def close(play: WarPlay, who: Elohim) -> Elohim:
    """A Fatigued elohim must Rest first. Other AP left are lost."""
    if who.condition == "fatigued" and (ap := min(who.ap, max(who.exertion - 2 * who.current_stamina, 0))):
        rested, working = take_rest(who, ap)
        play.log(who, "must Rest", f"{ap} AP, {working}")
        who = review(play, replace(rested, ap=who.ap - ap), may_worsen=True)
    if who.ap:
        play.log(who, "ends the Turn", f"{who.ap} AP lost, not Rested", kind="routine")
    return replace(who, ap=0, history=(*who.history, who.exertion)[-HISTORY:])
