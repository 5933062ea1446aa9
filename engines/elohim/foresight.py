"""What is about to tip an elohim over, worked out by the rules themselves."""

from functools import lru_cache

from msgspec.structs import replace

from engines.core.play import Play
from engines.elohim import scroll, turn
from engines.elohim.game import GAME
from engines.elohim.model import Condition, Elohim, War, WarState, worse


def tipped_by_opening(war: War | None, who: Elohim) -> Elohim | None:
    """Them after their next Turn's opening, if it will worsen their Condition."""
    if not (war and who.fighting and (who.effects or who.building or who.exertion)) or who.defeated:
        return None
    return _tipped(who, *scroll.next_turn(war, who))


@lru_cache(maxsize=1024)
def _tipped(who: Elohim, ap: int, first: bool) -> Elohim | None:
    after = turn.opening(Play(GAME, WarState(seed=""), preview=True), who, ap, first)
    return after if worse(after.condition, who.condition) else None


@lru_cache(maxsize=1024)
def tipping_wear(who: Elohim) -> tuple[tuple[int, Condition], ...]:
    """The least Wear to Endurance that brings each worse Condition, short of Defeat."""
    found: list[tuple[int, Condition]] = []
    reached, stamina = who.condition, who.current_stamina
    for wear in range(1, who.current_endurance if who.exertion and not who.defeated else 0):
        worn = replace(who, current_endurance=who.current_endurance - wear)
        if worn.current_stamina < stamina and worse(worn.level, reached):
            found.append((wear, reached := worn.level))
    return tuple(found)
