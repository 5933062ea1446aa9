"""What an elohim has in hand, and the price of each action."""

from functools import lru_cache
from itertools import islice

from engines.core.play import Play
from engines.core.wording import counted
from engines.elohim import numbers as n
from engines.elohim import scroll
from engines.elohim.exertion import hindrance_ends_at, upkeep
from engines.elohim.foresight import tipped_by_opening, tipping_wear
from engines.elohim.game import GAME
from engines.elohim.model import Elohim, WarPlay, WarState, worse
from engines.elohim.turn import can_reopen
from tui.games.elohim.roster import TONES, word
from tui.keys import Keymap
from tui.views.charts import pips
from tui.views.rows import Row, Span, as_many_as_fit, figure, hint, joined, pad, spread


@lru_cache(maxsize=256)
def gauge(exertion: int, building: int, stamina: int, width: int) -> tuple[Row, Row]:
    """Exertion, then what is building, in three bands; and under it where each band ends."""
    cap = 2 * stamina + n.CAP_OVER_DOUBLE
    each = (width - 3) / cap
    each = int(each) if int(each) > each * 0.85 else each  # whole cells a point, if that wastes little
    spans: list[Span] = []
    labels = ""
    for low, high, roles, label in (
        (0, stamina, "good", "Weary >"),
        (stamina, 2 * stamina, "warn", "Fatigued >"),
        (2 * stamina, cap, "bad", "cap "),
    ):
        size = max(int((high - low) * each), 1)
        full, built = (
            min(max(-((low - upto) * size // (high - low)), 0), size) for upto in (exertion, exertion + building)
        )
        spans += [("█" * full, roles), ("▒" * (built - full), roles), ("░" * (size - built), "dim"), ("┃", roles)]
        mark = f"{label}{high}"
        labels += " " * max(sum(len(text) for text, _ in spans) - len(labels) - len(mark), bool(labels)) + mark
    if len(labels) > width:
        labels = " ".join(labels.split())
    return tuple(spans), ((labels, "dim"),)


def standing(state: WarState, who: Elohim, keys: Keymap, width: int, tall: bool) -> list[Row]:
    """What they have in hand, and what is about to tip them over."""
    war = state.fight
    if war and war.turn == who.id:
        given = max(war.ap, who.ap)
        hand: Row = (("AP ", "bold"), *pips(who.ap, given), (f" {who.ap}", "bold"), (f" of {given}" * tall, "dim"))
    elif war:
        hand = (("Readied ", "bold"), *pips(who.readied, 0), (f" {who.readied}", "bold"))
    else:
        hand = (("Speed ", "bold"), (str(who.current_speed), ""))
    condition: Row = (("Defeated", "bold bad"),) if who.defeated else (word(who.condition),)
    base, weary = upkeep(who)
    effects = f"  {', '.join(who.effects)}" if who.effects else ""
    songs = f"  {counted(who.songs, 'Song')}" if who.songs else ""
    bands, labels = gauge(who.exertion, who.building, who.current_stamina, width)
    exertion: Row = (("Exertion ", "bold"), (f"{who.exertion} ", f"bold {TONES[who.level]}"))
    rows = [spread(hand, (*exertion, *condition), width), bands, labels]
    if tall:
        rows += [
            spread((*figure("Allowance", who.allowance), (" left", "dim")), figure("Tokens", who.tokens), width),
            spread(
                (*figure("Upkeep", base + weary), (effects, "dim")),
                (*figure("  Building", who.building), (songs, "dim")),
                width,
            ),
        ]
    else:
        values = (("Allowance", who.allowance), ("Upkeep", base + weary), ("Building", who.building))
        rows.append(joined((figure(*each) for each in values), ("  " if width > 34 else " ", "")))
    return [*rows, as_many_as_fit(wear_warnings(who), width, (" · ", "dim")), _warning(state, who, keys, tall)]


def wear_warnings(who: Elohim) -> list[Row]:
    return [((f"{amount} Wear → ", "dim"), word(becomes)) for amount, becomes in tipping_wear(who)]


def _warning(state: WarState, who: Elohim, keys: Keymap, tall: bool) -> Row:
    """Of their own next opening, or else that of whoever is next."""
    war = state.fight
    before = can_reopen(Play(GAME, state), who)
    if before and before.effects and worse(who.condition, before.condition):
        return hint(keys.key("drop"), "drops an Effect before upkeep")
    following = [state.characters[turn.who] for turn in islice(scroll.coming(state, war), 1)] if war else []
    for each in (who, *following):
        if after := tipped_by_opening(war, each):
            whose = ("Next opening" if tall else "Opening") if each is who else f"{pad(each.name, 12).strip()} opens"
            return (
                ("! ", "bold warn"),
                (f"{whose} {each.exertion} → {after.exertion} ", "warn"),
                word(after.condition),
            )
    if who.hindered:
        ends_at = hindrance_ends_at(who, GAME.rule(state, "hindered_until"))
        return ((f"Hindered until Exertion {ends_at}", "warn"),)
    return ()


def priced(name: str, who: Elohim, play: WarPlay, wide: bool) -> Row:
    """An action's price, and how it leaves them."""
    after = play.latest(who)
    if name == "finish":
        rested = after.history[-1]
        return ((f"{who.ap} AP  ", ""), (_change(who.exertion, rested), ""), ("  ends the Turn" * wide, "dim"))
    cost = (f"{(who.ap - after.ap) or (who.readied - after.readied)} AP  ", "")
    if name == "stance":
        return (
            cost,
            ("no Guard" if who.hindered else f"+{n.STANCE_GUARD} Guard", ""),
            (", Strikes +1 AP" * wide, "dim"),
        )
    if name == "ready":
        return (cost, (f"Readied {after.readied}", ""))
    if name == "carry":
        return (cost, ("to the next Turn", ""))
    if name == "rest" and after.building < who.building:
        return (cost, (f"building → {after.building}", ""))
    if name == "rest" and not who.exertion:
        return (cost, ("no Exertion", "dim"))
    row: Row = (cost, (_change(who.exertion, after.exertion), "dim" if after.exertion == who.exertion else ""))
    if after.level != who.level or worse(after.condition, who.condition):
        return (*row, (" ", ""), word(after.level))
    if name == "rest" and wide and (over := who.exertion - who.current_stamina) > 0:
        return (*row, (f"  {over} Rests to Normal", "dim"))
    if wide and (ignored := who.allowance - after.allowance):
        return (*row, (f"  {ignored} ignored", "dim"))
    return row


def _change(was: int, now: int) -> str:
    return f"{'−' if now < was else '+'}{abs(now - was)} → {now}"
