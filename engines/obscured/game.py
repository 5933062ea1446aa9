"""Obscured, as the core sees it."""

from collections.abc import Iterator
from types import MappingProxyType
from typing import Any

from msgspec.structs import replace

from engines.core.fields import Field
from engines.core.game import Game
from engines.core.kinds import YES_NO, number
from engines.core.model import Ask, Passage, Sleeper
from engines.core.wording import harm_word, signed
from engines.obscured import checks, demo, harm, rest, rounds, sheet, strains
from engines.obscured import numbers as n
from engines.obscured.fatigue import bear_load, margin
from engines.obscured.model import Encounter, Hunter, HuntPlay, HuntState


class Obscured(Game[Hunter, Encounter]):
    name = "obscured"
    character = Hunter
    state_type = HuntState
    round_seconds = n.ROUND_SECONDS
    tires = True
    own_commands = (harm.commands, rest.commands, checks.commands)
    house_rules = (
        Field("clock_fatigue", YES_NO, "Sleeplessness, effort, exposure and oppression repeat by the clock", True),
        Field("rest_heals", YES_NO, "A full rest restores HP", True),
        Field("least_dice", number(0, 9), "The fewest ability dice and charges", 1),
    )
    conditions = tuple(n.CONDITIONS.split())
    usual_rounds = n.USUAL_ROUNDS
    abbreviations = MappingProxyType(
        {
            "hp": "max_hp",
            "hitpoints": "max_hp",
            "hitthreshold": "ht",
            "lvl": "level",
            "awr": "awareness",
            "chr": "charm",
            "coreattribute": "core",
        }
    )
    demo_title = demo.TITLE
    demo = demo.SCRIPT

    def create(self, play: HuntPlay, who: Hunter, given: dict[str, Any]) -> None:
        sheet.create(play, who, given)

    def edit(self, play: HuntPlay, who: Hunter, values: dict[str, Any]) -> None:
        sheet.edit(play, who, values)

    def wounds_kept(self, who: Hunter, values: dict[str, Any]) -> dict[str, Any]:
        most = sheet.revised(who, values).hp_limit
        return {"hp": min(max(who.hp + most - who.hp_limit, 1), most)} if who.hp and not who.dead else {}

    def summary(self, who: Hunter) -> str:
        return f"HP {who.hp}, HT {who.hit_threshold}, CT {who.ct}, Pace {signed(who.pace_bonus)}"

    def new_fight(self, state: HuntState) -> Encounter:
        return Encounter(place=(1, rounds.TOP))

    def enter(self, play: HuntPlay, who: Hunter) -> None:
        rounds.call_for_pace(play, who)

    def leave(self, play: HuntPlay, who: Hunter) -> None:
        if not play.state.fight:
            play.put(who, pace=None, pace_tie=0)

    def takes_turns(self, who: Hunter) -> bool:
        return rounds.takes_turns(who)

    def advance(self, play: HuntPlay) -> None:
        rounds.advance(play)

    def moment(self, state: HuntState) -> str:
        return f"r{state.fight.place[0]}" if state.fight else ""

    def time_begins(self, play: HuntPlay) -> None:
        for who in play.party:
            if who.sleeping == "no":
                bear_load(play, who)

    def dues(self, state: HuntState, who: Hunter) -> list[tuple[int, str]]:
        coming = strains.dues(who) if self.rule(state, "clock_fatigue") else []
        return [(seconds, f"{name} +{n.STRAINS[name].points}") for seconds, name in coming]

    def elapse(self, state: HuntState, who: Hunter, seconds: int) -> Hunter:
        return strains.elapse(who, seconds) if self.rule(state, "clock_fatigue") else who

    def finish_instant(self, play: HuntPlay, who: Hunter) -> None:
        strains.finish_instant(play, who)

    def fall_asleep(self, play: HuntPlay, who: Hunter, sleeper: Sleeper) -> None:
        play.put(who, sleeping="safe" if sleeper.safe else "unsafe")

    def wake(self, play: HuntPlay, who: Hunter, sleeper: Sleeper, sleep: Passage) -> None:
        rest.wake(play, who, sleeper, sleep)

    def needs_sleep(self, state: HuntState, who: Hunter, seconds: int) -> bool:
        return any(due <= seconds and what.startswith("sleepless") for due, what in self.dues(state, who))

    def fatigue(self, who: Hunter) -> int:
        return who.fatigue

    def on_brink(self, state: HuntState, who: Hunter) -> bool:
        left, gain = margin(who), strains.next_gain(who)
        return left is not None and left.safe < (gain[1] if gain else 1)

    def settle(self, play: HuntPlay, who: Hunter, ask: Ask, typed: str) -> None:
        checks.settle(play, who, ask, typed)

    def question(self, ask: Ask) -> str:
        return checks.question(ask)

    def word_for(self, who: Hunter) -> str:
        worst = "dead" if who.dead else "Downed" if who.downed else "incapacitated" if who.incapacitated else ""
        return worst or harm_word(who.hp, who.hp_limit)

    def upcoming(self, state: HuntState) -> Iterator[tuple[str, Hunter]]:
        return ((f"r{round_}", who) for round_, who in rounds.coming(state))

    def staged_fight(self, state: HuntState, party: dict[str, Hunter], turn: str) -> Encounter:
        assert state.fight
        place = state.fight.place[:1]
        return replace(state.fight, turn=turn, place=place, rows=()) if turn else Encounter(place=place)

    def forbids_player(self, state: HuntState, verb: str, targets: list[Hunter]) -> str:
        if verb == "attack" and (not state.fight or state.fight.acted or len(targets) > 1):
            return "You have one attack a turn, on one target. Ask the GM for more."
        return f"{targets[0].name} is dead." if targets and targets[0].dead else ""

    def report(self, state: HuntState) -> dict[str, Any]:
        return {"round": state.fight.place[0] if state.fight else None}

    def report_on(self, state: HuntState, who: Hunter) -> dict[str, Any]:
        left = margin(who)
        return {
            "modifiers": dict(who.modifiers),
            "max_hp": who.hp_limit,
            "ht": who.hit_threshold,
            "cm": who.cm,
            "ct": who.ct,
            "ability_dice": who.ability_dice(self.rule(state, "least_dice")),
            "capacity": who.capacity,
            "pace_bonus": who.pace_bonus,
            "pace": who.pace if who.fighting else None,
            "downed": who.downed,
            "incapacitated": who.incapacitated,
            "can_take": left.safe if left else None,
        }


GAME = Obscured()
