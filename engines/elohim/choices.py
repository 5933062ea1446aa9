"""What an elohim does that costs no AP: Stance, Songs, dropping Effects and Inspiration."""

from typing import Literal

from msgspec.structs import replace

from engines.core.command import Table, needed
from engines.core.fields import Field
from engines.core.fight import need_turn
from engines.core.kinds import NAME, number, one_of
from engines.core.names import pick
from engines.core.refusal import Refusal
from engines.core.wording import counted, listed, shown
from engines.elohim import numbers as n
from engines.elohim.actions import ACTION, held, need_able
from engines.elohim.exertion import add_exertion, settle
from engines.elohim.model import Elohim, WarPlay
from engines.elohim.turn import can_reopen, in_stance, reopen, singing

commands = Table("Free choices")


@commands("Defensive Stance, before any AP is spent; `full` lasts the Cycle", Field("full", one_of("full")), **ACTION)
def stance(play: WarPlay, actor: Elohim, full: str = "") -> None:
    need_able(play, actor)
    need_turn(play, actor)
    if actor.full_stance or (actor.stance and not full):
        raise Refusal(f"{actor.name} is already in Defensive Stance.", "already in it")
    if play.fight.spent:
        raise Refusal("Defensive Stance comes before any AP is spent. `undo` goes back to then.", "AP already spent")
    if full and not play.fight.first:
        raise Refusal("A full Stance begins in a Cycle's first Turn. `stance` lasts one Turn.", "first Turn only")
    kind: Literal["turn", "full"] = "full" if full else "turn"
    guard = "no Guard while hindered" if actor.hindered else f"+{n.STANCE_GUARD} Guard"
    play.log(actor, f"takes {'full ' if full else ''}Defensive Stance", f"{guard}, half movement, Strikes +1 AP")
    play.put(in_stance(actor, kind))
    play.change_fight(chosen_stance=kind)


@commands("Sing 0 to 3 Songs, from a Cycle's first Turn; they build Exertion", needed("songs", number(0, 3)), **ACTION)
def sing(play: WarPlay, actor: Elohim, songs: int) -> None:
    need_able(play, actor)
    own_turn = play.has_turn(actor)
    first = own_turn and play.fight.first
    if songs and actor.condition == "fatigued":
        raise Refusal(f"{actor.name} is Fatigued and cannot sing. They must Rest first.", "must Rest")
    if songs and not first:
        raise Refusal("Songs begin in the singer's first Turn of a Cycle. `sing 0` stops them.", "first Turn only")
    who = play.put(singing(actor, songs, first))
    text = f"sings {counted(songs, 'Song')}" if songs else "stops singing"
    play.log(who, text, f"building {actor.building} → {who.building}")
    if own_turn:
        play.change_fight(chosen_songs=songs)


@commands("End an Effect (the newest by default); as a Turn starts, it costs nothing", Field("name", NAME), **ACTION)
def drop(play: WarPlay, actor: Elohim, name: str = "") -> None:
    effects = list(droppable(play, actor))
    dropped = effects.pop(_which(actor, effects, name))
    if can_reopen(play, actor):
        reopen(play, actor, f"drops {dropped}", "", effects=tuple(effects))
    else:
        play.log(actor, f"drops {dropped}", f"Effects {len(effects) + 1} → {len(effects)}")
        settle(play, replace(actor, effects=tuple(effects)))


def droppable(play: WarPlay, who: Elohim) -> tuple[str, ...]:
    """As a Turn starts, this includes Effects that its opening ended."""
    return (can_reopen(play, who) or who).effects


def _which(who: Elohim, effects: list[str], name: str) -> int:
    if not effects:
        raise Refusal(f"{who.name} maintains no Effect. `effect` begins one.", "no Effects")
    if not (meant := pick(name, effects) if name else effects[-1]):
        raise Refusal(f"{who.name} has no one Effect {shown(name)}. Try {listed(effects, 'or')}.")
    return -1 - effects[::-1].index(meant)


@commands(
    "Use an Inspiration token: 3 less Exertion, 3 less Falter, or 2 more AP",
    needed("use", one_of("exertion", "falter", "ap")),
    **ACTION,
)
def token(play: WarPlay, actor: Elohim, use: str) -> None:
    need_able(play, actor)
    if not actor.tokens:
        raise Refusal(f"{actor.name} has no Inspiration token. `inspire` gives one.", "no tokens")
    who = replace(actor, tokens=actor.tokens - 1)
    before = can_reopen(play, who)
    if use == "falter":
        falter = (before or who).falter
        who = replace(who, falter=max(falter - n.TOKEN_FALTER, 0))
        working = f"Falter {falter} −{falter - who.falter} → {who.falter}"
    elif use == "exertion":
        who, working = add_exertion(who, -n.TOKEN_EXERTION, own=False)
    else:
        has = held(play, who)
        who = replace(who, ap=has + n.TOKEN_AP) if play.has_turn(who) else replace(who, readied=has + n.TOKEN_AP)
        working = f"{'AP' if play.has_turn(who) else 'Readied'} {has} +{n.TOKEN_AP} → {has + n.TOKEN_AP}"
    working = f"tokens {actor.tokens} → {who.tokens}, {working}"
    if use == "falter" and before:
        reopen(play, who, "is Inspired", f"{working}; ", falter=who.falter)
    else:
        play.log(who, "is Inspired", working)
        settle(play, who)
