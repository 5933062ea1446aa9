"""Beginning and ending fights, who is in them, and passing the turn."""

from typing import Any

from engines.core import tags
from engines.core.command import Table
from engines.core.model import C, Character, Place
from engines.core.names import LETTERS, sections
from engines.core.play import AnyPlay, Play
from engines.core.refusal import Refusal
from engines.core.wording import listed

commands = Table("The fight")


@commands("Begin a fight, with those named or everyone who is not sitting out", to="anyone", when="peace")
def start(play: AnyPlay, targets: list[Character]) -> None:
    game = play.game
    if not play.state.characters:
        raise Refusal("There is nobody to fight. Add someone first: add NAME side=party.", "nobody to fight")
    chosen = {who.id for who in targets or play.everyone if targets or not who.sits_out}
    fighters = [who for who in play.everyone if who.id in chosen]
    if not any(game.takes_turns(who) for who in fighters):
        raise Refusal("None of them can act. `heal` someone, `join` someone or add another.", "nobody can act")
    play.log(None, f"The {game.fight_word} begins", tone="turn", kind="start")
    play.change(fight=game.new_fight(play.state))
    for who in fighters:
        game.enter(play, play.put(who, fighting=True, sits_out=False, met=True))
    rows = [who.id for section in sections(play.state).values() for who in section]
    play.change_fight(rows=tuple(rows[: len(LETTERS)]))


@commands("End the turn and begin the next", by="actor", when="fight", players=True, quiet=True)
def next_(play: AnyPlay, actor: Character) -> None:
    need_turn(play, actor)
    if not anyone_can_act(play):
        word = play.game.fight_word
        raise Refusal(f"Nobody is left to act. `end` ends the {word}, or `heal` someone.", "nobody is left")
    play.game.end_turn(play, actor)
    release_turn(play, actor)


def release_turn(play: AnyPlay, who: Character) -> None:
    """Their turn is over. If they had the turn, the next is given once the command is done."""
    tags.turn_ends(play, who)
    if play.has_turn(who):
        play.change_fight(turn="")


@commands("End the fight", when="fight")
def end(play: AnyPlay) -> None:
    play.log(None, f"The {play.game.fight_word} ends", tone="turn")
    tags.fight_ends(play)
    play.change(fight=None)
    for who in play.everyone:
        play.game.leave(play, play.put(who, fighting=False))


@commands("Bring someone into the fight, or back from sitting out", to="targets")
def join(play: AnyPlay, targets: list[Character]) -> None:
    joining = [who for who in targets if who.sits_out or (play.state.fight and not who.fighting)]
    if not joining:
        raise Refusal(f"{listed(who.name for who in targets)}: not sitting out. `leave` takes someone out.")
    for who in joining:
        play.log(who, f"joins the {play.game.fight_word}" if play.state.fight else "no longer sits out")
        bring_in(play, who)


@commands("Take someone out of the fight; they sit out until they `join`", to="targets")
def leave(play: AnyPlay, targets: list[Character]) -> None:
    leaving = [who for who in targets if not who.sits_out]
    if not leaving:
        raise Refusal(f"{listed(who.name for who in targets)}: already sitting out. `join` brings someone back.")
    for who in leaving:
        play.log(who, f"leaves the {play.game.fight_word}" if who.fighting else "sits out")
        play.game.leave(play, play.put(who, fighting=False, sits_out=True))
    mend_turn(play)


def bring_in(play: AnyPlay, who: Character) -> None:
    fight = play.state.fight is not None
    who = play.put(who, sits_out=False, fighting=fight, met=who.met or fight)
    if who.fighting:
        play.game.enter(play, who)


def give_row(play: AnyPlay, who: Character) -> None:
    """Gives a newcomer to a fight the next letter, or when none is left one that has been freed."""
    rows = list(play.fight.rows)
    if len(rows) < len(LETTERS):
        rows.append(who.id)
    elif freed := [index for index, held in enumerate(rows) if held not in play.state.characters]:
        rows[freed[0]] = who.id
    play.change_fight(rows=tuple(rows))


def give_turn(play: Play[C, Any], who: C, place: Place) -> C:
    """Play reaches a place in the order. Returns whoever stands there, less any conditions that have ended."""
    play.change_fight(turn=who.id, place=place)
    tags.turn_begins(play, who)
    return play.latest(who)


def mend_turn(play: AnyPlay) -> None:
    """If whoever had the turn has gone, begins the next, or ends the fight when nobody can act."""
    acting = play.state.acting
    if play.state.fight and not (acting and acting.fighting):
        if anyone_can_act(play):
            play.change_fight(turn="")
        elif play.fight.turn or not play.fighters:
            end(play)


def anyone_can_act(play: AnyPlay) -> bool:
    return any(who.fighting and play.game.takes_turns(who) for who in play.state.characters.values())


def need_turn(play: AnyPlay, who: Character) -> None:
    if not play.has_turn(who):
        raise Refusal(f"That can be done only in {who.name}'s own turn.", "only in their own turn")


def need_fighting(play: AnyPlay, who: Character) -> None:
    if not who.fighting:
        word = play.game.fight_word
        raise Refusal(f"{who.name} is not in the {word}. `join` brings them in.", f"not in the {word}")
