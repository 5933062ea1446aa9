"""How a War looks, and its keys."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import islice

from engines.core.play import Play
from engines.core.refusal import Refusal
from engines.core.wording import counted
from engines.elohim import numbers as n
from engines.elohim import scroll
from engines.elohim.actions import price
from engines.elohim.choices import droppable
from engines.elohim.exertion import hindrance_ends_at, upkeep
from engines.elohim.foresight import tipped_by_opening, tipping_wear
from engines.elohim.game import GAME
from engines.elohim.model import POOLS, Elohim, War, WarPlay, WarState, speed_from, stamina_from, worse
from engines.elohim.turn import can_reopen
from tui.keys import Amount, Binding, Choice, Keymap, Option, Words, command, numbered
from tui.views.charts import bar, columns, pips
from tui.views.game_view import GameView, SheetRow, as_logged, flagged
from tui.views.rows import Row, Span, as_many_as_fit, beside, figure, hint, joined, pad, pad_name, paragraph, spread

TONES = {"normal": "good", "weary": "warn", "fatigued": "bad"}
# The turn view lists these while it has room, and then gives the rest one row between them.
ACTIONS = ("strike", "effect", "maneuver", "target", "move", "rest", "ready", "carry", "stance", "immediate", "finish")
SONGS = [Option(str(songs), label, str(songs)) for songs, label in enumerate(("stop", "a Song", "Songs", "Songs"))]
TOKENS = [Option("e", "Exertion −3", "exertion"), Option("f", "Falter −3", "falter"), Option("a", "AP +2", "ap")]

KEYS = (
    command("strike", "s", "Strike"),
    command("maneuver", "v", "Maneuver"),
    command("effect", "e", "Effect"),
    Binding("named_effect", "E", "named Effect", "effect", Words("its name", is_name=True)),
    command("immediate", "I", "Immediate"),
    command("target", "t", "Target"),
    command("move", "m", "Move"),
    command("spend", "p", "spend AP"),
    command("rest", "r", "Rest"),
    command("finish", "R", "Rest+next"),
    command("ready", "b", "Ready"),
    command("carry", "B", "Carry"),
    command("stance", "S", "Stance"),
    command("sing", "g", "Sing", Choice(lambda state, actors: SONGS)),
    command("drop", "D", "drop", Choice(lambda state, actors: numbered(droppable(Play(GAME, state), actors[0])[::-1]))),
    command("token", "T", "token", Choice(lambda state, actors: TOKENS)),
    command("damage", "d", "damage", Amount(POOLS)),
    command("heal", "h", "heal", Amount(POOLS)),
    command("exert", "x", "exert", Amount()),
    command("falter", "l", "Falter", Amount()),
)


def tone_at(exertion: int, stamina: int) -> str:
    return "good" if exertion <= stamina else "warn" if exertion <= 2 * stamina else "bad"


def word(condition: str) -> Span:
    return ("FATIGUED", "bold bad") if condition == "fatigued" else (condition.title(), TONES[condition])


@lru_cache(maxsize=1024)
def roster_columns(who: Elohim, wide: bool) -> Row:
    pools = [
        (f"{who.current(pool):>4}", "bad" if who.current(pool) * 4 <= getattr(who, pool) else "") for pool in POOLS
    ]
    stamina = who.current_stamina
    gauge = ((" ", ""), *bar(who.exertion, 2 * stamina + 1, 9, TONES[who.level])) if wide else ()
    return (
        *pools,
        *gauge,
        (f"{who.exertion:>3}", TONES[who.level] if who.exertion else ""),
        (f"/{stamina:<2}"[:3], "dim"),
    )


@lru_cache(maxsize=1024)
def flags_of(who: Elohim, wide: bool, tipped: str) -> tuple[list[Row], list[Row]]:
    if who.defeated:
        return [(("Defeated", "dim"),)], []
    major: list[Row] = [(word(who.condition),)] if who.condition != "normal" else []
    if tipped:
        major.insert(len(major) * wide, ((f"→{word(tipped)[0]}", word(tipped)[1]),))
    minor = (
        (who.hindered and who.condition != "fatigued", "hindered", "hind", "warn"),
        (who.falter, f"Falter {who.falter}", f"F{who.falter}", "warn"),
        (who.stance, "full Stance" if who.full_stance else "Stance", "St", "accent"),
        (who.readied, f"Ready {who.readied}", f"R{who.readied}", "accent"),
        (who.songs or who.building, f"{'♪' * who.songs}+{who.building}", f"♪{who.building}", "accent"),
        (who.effects, counted(len(who.effects), "Effect"), f"E{len(who.effects)}", "accent"),
        (who.carried, f"Carry {who.carried}", f"C{who.carried}", "dim"),
    )
    return major, flagged(*((holds, long if wide else short, roles) for holds, long, short, roles in minor))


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


def scroll_grid(state: WarState, war: War, width: int, height: int, skip: int) -> list[Row]:
    """Everyone's AP in each Segment of this Cycle."""
    fighters = sorted([who for who in state.characters.values() if who.fighting], key=lambda who: who.line[1:])
    fighters = [who for who in fighters if not who.defeated or who.id == war.turn]
    speed = max(who.line[0] for who in fighters)
    used = tuple(segment for segment, ap in enumerate(scroll.fill(speed)) if ap)
    names = min(width - 3 * len(used), 14)
    at = next(index for index, who in enumerate(fighters) if who.id == war.turn)
    top = max(min(at - at % (height - 1) + skip, len(fighters) - height + 1), 0)
    heads = [(f" {n.PLAY_ORDER[segment]} ", "key" if segment == war.place[1] else "dim") for segment in used]
    rows: list[Row] = [((" " * names, ""), *heads)]
    for who in fighters[top : top + height - 1]:
        ahead = (who.line[1:] > war.place[2:]) - (who.line[1:] < war.place[2:])
        rows.append(_grid_row(pad_name(who.name, names), who.side, who.line[0], used, war.place[1], ahead))
    return rows


@lru_cache(maxsize=1024)
def _grid_row(name: str, side: str, speed: int, used: tuple[int, ...], now: int, ahead: int) -> Row:
    spans = [(name, side if ahead else f"{side} bold")]
    for segment in used:
        ap, when = scroll.fill(speed)[segment], (segment - now) or ahead
        spans.append(
            ("   ", "") if not ap else (" · ", "dim") if when < 0 else (f" {ap} ", "") if when else (f"[{ap}]", "key")
        )
    return tuple(spans)


def next_up(state: WarState, war: War, width: int, height: int, skip: int) -> list[Row]:
    rows: list[Row] = []
    for turn in islice(scroll.coming(state, war), skip, skip + height):
        who = state.characters[turn.who]
        stamp = f"{turn.moment} "
        warning = ("!", "bold warn") if tipped_by_opening(war, who) else (" ", "")
        name = pad_name(who.name, min(width - len(stamp) - 3, 16))
        rows.append(((stamp, "dim"), (name, who.side), (f" {turn.ap}", "dim"), warning))
    return rows


class WarView(GameView[Elohim, War]):
    game = GAME
    keys = KEYS
    hints = ("next", "damage", "undo", "finish", "interrupt", "tag", "sing", "drop", "token", "heal", "add", "end")
    peace_hints = ("add", "start", "set", "undo", "wait", "damage", "heal", "tag", "open_sheet", "menu")
    turn_height = 8 + len(ACTIONS)

    def status(self, state: WarState) -> Row:
        war = state.fight
        return ((f"Cycle {war.cycle} · Segment {war.segment}" if war else "No War", "bold"),)

    def heads(self, wide: bool) -> str:
        return " End Res Pas" + ("  Exertion/Stam." if wide else " Ex/St")

    def columns(self, state: WarState, who: Elohim, wide: bool) -> Row:
        return roster_columns(who, wide)

    def flags(self, state: WarState, who: Elohim, wide: bool) -> tuple[list[Row], list[Row]]:
        after = tipped_by_opening(state.fight, who)
        pending = who.level if worse(who.level, who.condition) and not who.fighting else ""
        return flags_of(who, wide, after.condition if after else pending)

    def is_down(self, who: Elohim) -> bool:
        return who.defeated

    def turn(self, state: WarState, who: Elohim, keys: Keymap, width: int, height: int) -> Sequence[Row]:
        tall = height > 14 and width >= 40
        rows = standing(state, who, keys, width, tall) + [(("┈" * width, "dim"),)] * tall
        if not state.fight:
            clears = paragraph("One wait of a minute or more clears Exertion.", width, "dim")
            return [*rows, hint(keys.key("start"), "begins a War") if "start" in keys.by_name else (), *clears]
        return rows + self.action_rows(state, who, keys, ACTIONS, width, height - len(rows), tall)

    def outcome(self, state: WarState, who: Elohim, name: str, line: str, wide: bool) -> Row | Refusal:
        play = self.preview(state, who, line or name)
        if isinstance(play, Refusal):
            return Refusal(f"{f'{price(who, name)} AP' if name in n.COSTS and not line else '':<6}{play.brief}")
        return priced(name, who, play, wide) if name in (*ACTIONS, *n.COSTS) else as_logged(play)

    def chart(self, state: WarState, who: Elohim, width: int, height: int) -> tuple[str, Sequence[Row]]:
        stamina, each = who.current_stamina, 3 if height > 1 else 1
        across = width - 24 if height > 1 else width
        values = (*who.history, who.exertion)[-(across // each) :]
        most = max(2 * stamina + 1, *values)
        bars = columns([(value, tone_at(value, stamina)) for value in values], most, max(height - 1, 1), each)
        if height == 1:
            return "", [(*bars[0], (f" {who.exertion}", "")), *wear_warnings(who)[:1], figure("Tokens", who.tokens)]
        rows = [*bars, (("".join(f"{value:>2} " for value in values), "dim"), ("◂ now", "dim"))]
        side = [*wear_warnings(who), *(paragraph(", ".join(who.effects), 19, "accent") if who.effects else ())]
        return "Exertion, Turn by Turn", beside(rows, side[:height], across + 5)

    def timeline(self, state: WarState, width: int, height: int, skip: int) -> tuple[str, Sequence[Row]]:
        war = state.fight
        if not war:
            ready = [who for who in state.characters.values() if not who.sits_out and not who.defeated]
            ready.sort(key=lambda who: scroll.line_for(who)[1:])
            top = min(skip, max(len(ready) - height, 0))
            return "Order of Turns", [
                ((pad_name(who.name, min(width - 9, 16)), ""), (f" Speed {who.current_speed}", "dim"))
                for who in ready[top : top + height]
            ]
        if width < 40 or height < 3:
            return "Next", next_up(state, war, width, height, skip)
        grid = scroll_grid(state, war, width - 20, height, skip)
        coming = [(("next", "dim"),), *next_up(state, war, 19, height - 1, skip)]
        return "War Scroll", beside(grid, coming, width - 19)

    def sheet(self, state: WarState, who: Elohim) -> list[SheetRow]:
        stamina, base = who.current_stamina, who.stamina or stamina_from(who.endurance)
        return [
            *((pool.title(), getattr(who, pool), who.current(pool)) for pool in POOLS),
            *(
                (name.title(), getattr(who, name), getattr(who, name))
                for name in ("swiftness", "might", "control", "tier")
            ),
            ("Speed", speed_from(who.swiftness), who.current_speed),
            ("Stamina", base, stamina),
            ("Exertion", "", who.exertion),
            ("Condition", "", who.condition.title()),
            ("Weary over", base, stamina),
            ("Fatigued over", 2 * base, 2 * stamina),
            ("Allowance", n.ALLOWANCE, who.allowance),
            ("Upkeep", upkeep(who)[0], sum(upkeep(who))),
            ("Building", "", who.building),
            ("Readied AP", "", who.readied),
            ("Tokens", "", who.tokens),
        ]


VIEW = WarView()
