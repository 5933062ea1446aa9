"""Allies of Majesty, as the core sees it."""

from collections.abc import Iterator
from types import MappingProxyType
from typing import Any

from msgspec.structs import replace

from engines.core.dice import show_faces
from engines.core.fields import Field
from engines.core.game import Game
from engines.core.kinds import one_of
from engines.core.wording import harm_word, step
from engines.elohim import actions, choices, demo, harm, scroll, sheet, turn
from engines.elohim import numbers as n
from engines.elohim.exertion import settle, stood_down
from engines.elohim.model import POOLS, Elohim, War, WarPlay, WarState


def score(faces: list[int]) -> tuple[int, int, int]:
    """Dice for, dice against, and the 12s that count twice because no 1 cancels them."""
    bonus = max(faces.count(n.ROLL_SIDES) - faces.count(1), 0)
    return sum(face >= n.FOR_FROM for face in faces), sum(face <= n.AGAINST_UP_TO for face in faces), bonus


class AlliesOfMajesty(Game[Elohim, War]):
    name = "elohim"
    character = Elohim
    state_type = WarState
    fight_word = "War"
    round_word = "Cycle"
    round_seconds = n.CYCLE_SECONDS
    own_commands = (actions.commands, choices.commands, harm.commands)
    house_rules = (
        Field(
            "hindered_until",
            one_of("exceeds", "double"),
            "The hindrance ends 7 below 2 × Stamina + 1 (exceeds), or 7 below 2 × Stamina (double)",
            "exceeds",
        ),
    )
    conditions = ("Weakened", "Surprised", "Poisoned")
    abbreviations = MappingProxyType(
        {"spd": "speed", "swf": "swiftness", "mgt": "might", "ctl": "control", "ctrl": "control", "stm": "stamina"}
    )
    demo_title = demo.TITLE
    demo = demo.SCRIPT

    def values(self, state: WarState, who: Elohim) -> dict[str, Any]:
        # A given Speed or Stamina that has moved with its formula may be stored outside its range.
        speed = None if who.speed is None else who.current_speed
        return super().values(state, who) | {
            "speed": speed,
            "stamina": None if who.stamina is None else max(who.stamina, 1),
        }

    def create(self, play: WarPlay, who: Elohim, given: dict[str, Any]) -> None:
        play.put(sheet.revised(who, given))

    def edit(self, play: WarPlay, who: Elohim, values: dict[str, Any]) -> None:
        sheet.edit(play, who, values)

    def rules_changed(self, play: WarPlay) -> None:
        for who in play.everyone:
            if who.hindered:
                settle(play, who)

    def summary(self, who: Elohim) -> str:
        return f"Stamina {who.current_stamina}, Speed {who.current_speed}"

    def new_fight(self, state: WarState) -> War:
        return War(place=(1, 0))

    def enter(self, play: WarPlay, who: Elohim) -> None:
        if not who.line:
            tokens = n.TOKENS_BY_TIER[who.tier - 1] if who.side == "party" else 0
            play.put(who, line=scroll.line_for(who), tokens=tokens, allowance=n.ALLOWANCE, history=())
        elif who.last_cycle != play.fight.cycle:
            # Coming back to the same War gives no new tokens, and no second go at a Segment.
            play.put(who, line=scroll.line_for(who))

    def leave(self, play: WarPlay, who: Elohim) -> None:
        who = replace(stood_down(who), falter=0)
        play.put(who if play.state.fight else replace(who, line=(), last_cycle=0, tokens=0))

    def takes_turns(self, who: Elohim) -> bool:
        return not who.defeated

    def end_turn(self, play: WarPlay, who: Elohim) -> None:
        play.put(turn.close(play, who))

    def advance(self, play: WarPlay) -> None:
        turn.advance(play)

    def moment(self, state: WarState) -> str:
        return f"{state.fight.cycle}.{state.fight.segment}" if state.fight else ""

    def time_passed(self, play: WarPlay, seconds: int) -> None:
        for who in play.everyone if seconds >= n.RECOVERY_SECONDS else ():
            if who.exertion or who.hindered or who.condition != "normal":
                play.log(who, "has recovered", f"Exertion {who.exertion} → 0", "good")
                play.put(who, exertion=0, condition="normal", hindered=False)

    def usual_roll(self, play: WarPlay) -> str:
        faces = sorted(play.roll(n.ROLL_DICE, n.ROLL_SIDES))
        good, bad, bonus = score(faces)
        steps = f"{good} for −{bad} against{step(bonus, 'for 12s')}"
        return f"{n.ROLL_DICE}d{n.ROLL_SIDES} {show_faces(faces)} {steps} = {good - bad + bonus}"

    def word_for(self, who: Elohim) -> str:
        worst = min(POOLS, key=lambda pool: who.current(pool) / getattr(who, pool))
        tired = "" if who.condition == "normal" else f", {who.condition.title()}"
        return "Defeated" if who.defeated else harm_word(who.current(worst), getattr(who, worst)) + tired

    def upcoming(self, state: WarState) -> Iterator[tuple[str, Elohim]]:
        for each in scroll.coming(state, state.fight) if state.fight else ():
            yield each.moment, state.characters[each.who]

    def staged_fight(self, state: WarState, party: dict[str, Elohim], turn: str) -> War:
        war = state.fight
        assert war
        if turn:
            return replace(war, turn=turn, place=(*war.place[:2], *party[turn].line[1:]), rows=())
        # A foe's place holds their Swiftness, so play stands just after the last of the party to have gone.
        gone = [who.line[1:] for who in party.values() if who.fighting and who.line[1:-1] <= war.place[2:-1]]
        return War(place=(*war.place[:2], *max(gone, default=())))

    def staged(self, who: Elohim) -> Elohim:
        return replace(who, line=(*who.line[:-1], int(who.id))) if who.line else who

    def may_interrupt(self, who: Elohim) -> bool:
        return who.readied > 0

    def report(self, state: WarState) -> dict[str, Any]:
        war = state.fight
        return {"cycle": war.cycle if war else None, "segment": war.segment if war else None}

    def report_on(self, state: WarState, who: Elohim) -> dict[str, Any]:
        derived = {"stamina": who.current_stamina, "speed": who.current_speed, "defeated": who.defeated}
        return derived | {"effects": len(who.effects), "effect_names": list(who.effects)}


GAME = AlliesOfMajesty()
