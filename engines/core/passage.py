"""Time passing. It jumps from one thing that falls due to the next, so one long wait equals many short ones."""

from typing import Any

from msgspec.structs import replace

from engines.core import asks, tags
from engines.core.kinds import HOUR, spell_duration
from engines.core.model import Passage, Sleeper
from engines.core.play import AnyPlay, Undecided
from engines.core.wording import listed

WAKING, NIGHT = 16 * HOUR, 8 * HOUR  # an ordinary day
PREVIEWED_STEPS = 600  # counted once for each of the party


def begin(play: AnyPlay, passage: Passage) -> None:
    """It runs once the command that begins it is done."""
    watched = {who.id: play.game.fatigue(who) for who in play.party} if passage.careful else {}
    play.change(passage=replace(passage, fatigue=watched), paused=play.state.paused if play.state.fight else None)
    for sleeper in passage.sleepers:
        play.game.fall_asleep(play, play.state.characters[sleeper.who], sleeper)
    before = play.state
    play.game.time_begins(play)
    if play.state is not before:  # That may be trouble already.
        play.change(passage=replace(before.passage or passage, unfinished=True))


def run(play: AnyPlay) -> None:
    """Until the passage ends, or a roll is left for the table."""
    game, party, steps = play.game, [who.id for who in play.party], 0
    tag_ends = tags.next_ending(play.state)
    whole = time_left(play.state.passage) if play.state.passage else 0
    while asks.roll_due(play) and (passage := play.state.passage):
        if passage.unfinished:
            for each in party:
                game.finish_instant(play, play.state.characters[each])
            if play.state.clock == tag_ends:
                tags.clock_moved(play)
                tag_ends = tags.next_ending(play.state)
            _after_instant(play, replace(play.state.passage, unfinished=False), party)
            continue
        if play.preview and (steps := steps + len(party) + 1) > PREVIEWED_STEPS:
            raise Undecided("and so on")
        if play.progress:
            play.progress(1 - time_left(passage) / whole)
        clock, people = play.state.clock, [play.state.characters[each] for each in party]
        dues = [seconds for who in people for seconds, _ in game.dues(play.state, who)]
        step = min([passage.left, *dues, *(at - clock for at in (tag_ends, passage.pause_at) if at and at > clock)])
        passage = replace(passage, left=passage.left - step, done=passage.done + step, unfinished=True)
        passed = {who.id: game.elapse(play.state, who, step) for who in people}
        play.change(clock=clock + step, passage=passage, characters=play.state.characters | passed)
        for who in passed.values():
            game.begin_instant(play, who)


def _after_instant(play: AnyPlay, passage: Passage, party: list[str]) -> None:
    play.change(passage=passage)
    if play.state.fight:
        play.change(passage=passage if passage.left else None)
        return
    near = _on_the_brink(play, passage, party) if passage.careful else []
    stops = play.troubled or near or passage.stopping or play.state.clock == passage.pause_at
    if passage.left and not stops:
        return
    play.change(passage=None)
    for sleeper in passage.sleepers:
        play.game.wake(play, play.state.characters[sleeper.who], sleeper, passage)
    play.game.time_passed(play, passage.done)
    rest = passage if passage.left else _next_stretch(passage, party)
    if rest and stops:
        text = f"Time {'stops' if play.troubled or passage.stopping else 'pauses'}"
        names = listed(play.troubled or near)
        left = f"{spell_duration(time_left(rest))} left"
        unseen = bool(names) and {who.name for who in play.party if who.hidden}.issuperset(play.troubled or near)
        play.log(None, text, left, "warn", secret=unseen, aside=names and f"for {names}")
        play.change(paused=replace(rest, stopping=False, fatigue={}, pause_at=None))
    elif rest:
        begin(play, rest)


def _on_the_brink(play: AnyPlay, passage: Passage, party: list[str]) -> list[str]:
    """Those whose fatigue has just risen to a step short of trouble."""
    people: list[Any] = [play.state.characters[each] for each in party]
    now = {who.id: play.game.fatigue(who) for who in people}
    if now == passage.fatigue:
        return []
    play.change(passage=replace(passage, fatigue=now))
    near = [who for who in people if now[who.id] > passage.fatigue[who.id] and play.game.on_brink(play.state, who)]
    for who in near:
        play.log(who, "is on the brink", tone="warn")
    return [who.name for who in near]


def _next_stretch(passage: Passage, party: list[str]) -> Passage | None:
    if not passage.stretches:
        return None
    night = passage.stretches % 2
    sleepers = tuple(Sleeper(each) for each in party) if night else ()
    return Passage(NIGHT if night else WAKING, 0, sleepers, passage.stretches - 1, passage.careful)


def time_left(passage: Passage) -> int:
    days, night = divmod(passage.stretches, 2)
    return passage.left + days * (WAKING + NIGHT) + night * NIGHT
