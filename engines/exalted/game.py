"""Exalted, as the core sees it."""

from collections.abc import Iterator
from types import MappingProxyType
from typing import Any

from msgspec.structs import replace

from engines.core import clock
from engines.core.fields import Field
from engines.core.game import Game
from engines.core.kinds import HOUR, YES_NO, number, one_of
from engines.core.model import Ask, Passage, Sleeper
from engines.core.wording import harm_word
from engines.exalted import day, demo, fatigue, forecast, pools, sheet, ticks, traits
from engines.exalted import numbers as n
from engines.exalted.condition import at_ease, settle
from engines.exalted.model import Battle, DayPlay, DayState, Exalt, tick_of

SETTLE = {day.CHECK: day.settle_check, ticks.JOIN_BATTLE: ticks.settle_join_battle, traits.POOL: traits.settle_pool}


class Exalted(Game[Exalt, Battle]):
    name = "exalted"
    character = Exalt
    state_type = DayState
    round_word = "tick"
    round_seconds = 1
    tires = True
    own_commands = (ticks.commands, traits.commands, forecast.commands)
    house_rules = (
        Field(
            "collapse",
            one_of("both", "exceeds"),
            "With armour fatigue, pass out at the Limit (both) or past it",
            "both",
        ),
        Field(
            "armor_difficulty", one_of("fatigue", "mobility"), "Which value is the armour check's difficulty", "fatigue"
        ),
        Field("awake_hours", number(0, 240), "Hours awake before that is strenuous; 0 for never", n.AWAKE_HOURS),
        Field("willpower_removes", YES_NO, "Spending Willpower removes a point of fatigue", True),
    )
    conditions = ("Prone", "Stunned", "Clinched", "Bleeding", "Poisoned", "Blinded", "Crippled")
    abbreviations = MappingProxyType(
        {
            "wp": "willpower",
            "armour": "armor",
            "armourrelief": "armor_relief",
            "speciality": "specialty",
            "stm": "stamina",
        }
        | {
            "fv": "fatigue_value",
            "speed": "weapon_speed",
            "hl": "health",
            "healthlevels": "health",
            "mobilitypenalty": "mobility",
        }
        | dict.fromkeys(("presence", "per", "weapon", "dodgedv"), "")
    )
    demo_title = demo.TITLE
    demo = demo.SCRIPT

    def create(self, play: DayPlay, who: Exalt, given: dict[str, Any]) -> None:
        play.put(sheet.created(who, given))

    def edit(self, play: DayPlay, who: Exalt, values: dict[str, Any]) -> None:
        sheet.edit(play, who, values)

    def rules_changed(self, play: DayPlay) -> None:
        for who in play.everyone:
            settle(play, play.latest(who))

    def summary(self, who: Exalt) -> str:
        return f"Limit {who.limit}, fatigue value {who.armor_value}, DVs {who.dodge_dv(0)}/{who.parry_dv(0)}"

    def new_fight(self, state: DayState) -> Battle:
        return Battle(zero=state.clock)

    def enter(self, play: DayPlay, who: Exalt) -> None:
        if who.up:
            day.call_for_pool(play, who, ticks.JOIN_BATTLE, who.wits + who.awareness, None)

    def leave(self, play: DayPlay, who: Exalt) -> None:
        play.put(at_ease(who))

    def takes_turns(self, who: Exalt) -> bool:
        return who.up

    def end_turn(self, play: DayPlay, who: Exalt) -> None:
        ticks.guard(play, who)

    def advance(self, play: DayPlay) -> None:
        ticks.advance(play)

    def moment(self, state: DayState) -> str:
        return f"t{tick_of(state)}"

    def time_begins(self, play: DayPlay) -> None:
        day.time_begins(play)

    def dues(self, state: DayState, who: Exalt) -> list[tuple[int, str]]:
        return fatigue.dues(who, self.rule(state, "awake_hours"), state.clock)

    def elapse(self, state: DayState, who: Exalt, seconds: int) -> Exalt:
        return fatigue.elapse(who, self.rule(state, "awake_hours"), seconds)

    def begin_instant(self, play: DayPlay, who: Exalt) -> None:
        day.begin_instant(play, who)

    def finish_instant(self, play: DayPlay, who: Exalt) -> None:
        day.finish_instant(play, who)

    def time_passed(self, play: DayPlay, seconds: int) -> None:
        for who in play.everyone:
            if who.side == "foe" and not who.conscious:
                settle(play, who)

    def fall_asleep(self, play: DayPlay, who: Exalt, sleeper: Sleeper) -> None:
        play.put(who, sleeping="geared" if sleeper.geared else "ungeared")

    def wake(self, play: DayPlay, who: Exalt, sleeper: Sleeper, sleep: Passage) -> None:
        settle(play, replace(who, sleeping="no"))

    def needs_sleep(self, state: DayState, who: Exalt, seconds: int) -> bool:
        return who.effort != "asleep" and 0 < self.rule(state, "awake_hours") * HOUR < who.awake + seconds

    def pause_in(self, state: DayState) -> int | None:
        """Sunlight ends at dusk, and that matters to whoever is in armour."""
        party = (who for who in state.characters.values() if who.side == "party")
        if any(who.light == "sun" and who.armor_value for who in party):
            return next(due.seconds for due in clock.coming(self, state) if due.what == "Dusk")
        return None

    def fatigue(self, who: Exalt) -> int:
        return who.penalty

    def on_brink(self, state: DayState, who: Exalt) -> bool:
        return forecast.on_brink(state, who)

    def settle(self, play: DayPlay, who: Exalt, ask: Ask, typed: str) -> None:
        rolled = pools.result_of(play, who, ask, typed)
        SETTLE[ask.what](play, play.latest(who), ask, rolled)

    def question(self, ask: Ask) -> str:
        against = "" if ask.difficulty is None else f" vs {ask.difficulty}"
        return f"{ask.manner}{against}. Successes?"

    def check_interval(self, state: DayState, who: Exalt) -> int | None:
        return (
            fatigue.interval(who, fatigue.effort(who, self.rule(state, "awake_hours"))) if who.side == "party" else None
        )

    def word_for(self, who: Exalt) -> str:
        levels = len(who.health) + 1
        return "dying" if who.dying else harm_word(levels - who.wounds, levels) if who.up else "unconscious"

    def upcoming(self, state: DayState) -> Iterator[tuple[str, Exalt]]:
        due = [who for who in state.characters.values() if who.next_tick is not None and who is not state.acting]
        return ((f"t{who.next_tick}", who) for who in sorted(due, key=ticks.place_of))

    def staged_fight(self, state: DayState, party: dict[str, Exalt], turn: str) -> Battle:
        return Battle(turn=turn, place=(tick_of(state),), zero=state.clock - tick_of(state), reaction=0)

    def report(self, state: DayState) -> dict[str, Any]:
        return {"tick": tick_of(state) if state.fight else None}

    def report_on(self, state: DayState, who: Exalt) -> dict[str, Any]:
        return {
            "penalty": who.penalty,
            "conscious": who.up,
            "dying": who.dying,
            "grace_left": fatigue.grace_left(who),
            "check_interval": self.check_interval(state, who),
            "dodge_dv": who.dodge_dv(state.clock),
            "parry_dv": who.parry_dv(state.clock),
            "wound_penalty": who.wound_penalty,
        }


GAME = Exalted()
