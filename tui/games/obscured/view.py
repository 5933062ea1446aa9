"""Obscured's face to the dashboard."""

from collections.abc import Sequence
from functools import lru_cache

from msgspec.structs import replace

from engines.core.kinds import spell_duration
from engines.core.names import quoted
from engines.core.refusal import Refusal
from engines.core.wording import signed
from engines.obscured import numbers as n
from engines.obscured import rounds, strains
from engines.obscured.fatigue import gained, margin
from engines.obscured.game import GAME
from engines.obscured.model import Encounter, Hunter, HuntState
from tui.games.obscured.keys import KEYS
from tui.games.obscured.outcomes import THEN, change, fate
from tui.keys import Keymap
from tui.views import hours, scene
from tui.views.charts import columns
from tui.views.game_view import GameView, SheetRow, as_logged, flagged
from tui.views.rows import Row, beside, figure, joined, pad_name, spread

IN_FIGHT = ("attack", "fatigue", "charge", "action", "bonus", "check")
IN_PEACE = ("hour", "skip", "fatigue", "rest", "recover", "charge", "check")
OF_FATIGUE = ("hour", "fatigue", "rest", "recover")


def tone_of(who: Hunter) -> str:
    left = margin(who)
    return "" if not who.fatigue else "bad" if not left or left.safe <= 1 else "warn"


@lru_cache(maxsize=1024)
def roster_columns(who: Hunter, wide: bool) -> Row:
    left, hunter = margin(who), who.side == "party"
    tired: Row = (
        (f"{who.fatigue - who.overload if hunter else '':>3}", tone_of(who)),
        (f"{f'+{who.overload}' if who.overload else '':<3}", "foe"),
        (f"{left.safe if left else '∞' if hunter and not who.dead else '':>3}", tone_of(who)),
    )
    hp: Row = ((f"{who.hp:>5}", "bad" if who.hp * 4 <= who.hp_limit else ""), (f"/{who.hp_limit:<3}"[:4], "dim"))
    more = f"{who.ct:>3}{signed(who.pace_bonus):>5}" if wide else ""
    return (*tired, *hp, (f"{who.hit_threshold:>2}{more}", ""))


@lru_cache(maxsize=256)
def standing(who: Hunter, least_dice: int, width: int) -> list[Row]:
    left, dice = margin(who), who.ability_dice(least_dice)
    if who.side == "party":
        ordinary: Row = (("Fatigue ", "bold"), (str(who.fatigue - who.overload), f"bold {tone_of(who)}"))
        overload: Row = ((f" +{who.overload} overload" * bool(who.overload), "foe"),)
        first = spread(
            (*ordinary, *overload), figure("can take", left.safe if left else "∞") if not who.dead else (), width
        )
    else:
        first = (("A Horror takes no Fatigue", "dim"),)
    values = (
        ("HP", f"{who.hp}/{who.hp_limit}"),
        ("HT", who.hit_threshold),
        ("CT", who.ct),
        ("Pace", signed(who.pace_bonus)),
    )
    each = 4 if width < 40 else 6
    now = [
        (f"{signed(who.modifier(a)):>{each}}", "bold bad" if who.modifier(a) == n.LEAST_MODIFIER else "bold")
        for a in n.ATTRIBUTES
    ]
    kit = (("Dice", dice), ("Charges", max(dice - who.charges_spent, 0)), ("Load", f"{who.load}/{who.capacity}"))
    return [
        first,
        joined((figure(*value) for value in values), ("  " if width > 34 else " ", "")),
        (("    ", ""), *((f"{a[:3].title():>{each}}", "accent" if a == who.core else "dim") for a in n.ATTRIBUTES)),
        (("base" + "".join(f"{signed(who.base(a)):>{each}}" for a in n.ATTRIBUTES), "dim"),),
        (("now ", ""), *now),
        joined((figure(*value) for value in kit), ("  ", "")),
    ]


def pace_rows(state: HuntState, fight: Encounter, width: int, height: int, skip: int) -> list[Row]:
    """The order from now on, into the next round."""
    turns = rounds.coming(state)
    later, order = ([who for at, who in turns if (at > fight.place[0]) == beyond] for beyond in (False, True))
    lines = [*filter(None, [state.acting]), *later, None, *order] if turns else []
    rows: list[Row] = []
    skip = min(skip, max(len(lines) - height, 0))
    for index, who in enumerate(lines[skip : skip + height], skip):
        if who:
            tags = ", ".join(tag.name for tag in who.tags) if width >= 40 else ""
            name = (pad_name(who.name, min(width - 4, 16)), who.side + " bold" * (not index and who is state.acting))
            rows.append(((f"{who.pace:>3} ", "dim"), name, (f" {tags}", "tag")))
        else:
            rows.append(((f"    round {fight.place[0] + 1} ".ljust(width, "┈"), "dim"),))
    return rows


class HuntView(GameView[Hunter, Encounter]):
    game = GAME
    keys = KEYS
    hints = ("next", "damage", "undo", "tag", "interrupt", "heal", "recover", "add", "end")
    peace_hints = ("wait", "effort", "place", "undo", "start", "damage", "heal", "tag", "add", "set")
    turn_height = 7 + len(IN_PEACE)

    def status(self, state: HuntState) -> Row:
        return ((f"Round {state.fight.place[0]}   " if state.fight else "", "bold"), *scene.words(GAME, state))

    def heads(self, wide: bool) -> str:
        return " Fat Spare  HP    HT" + " CT Pace" * wide

    def columns(self, state: HuntState, who: Hunter, wide: bool) -> Row:
        return roster_columns(who, wide)

    def flags(self, state: HuntState, who: Hunter, wide: bool) -> tuple[list[Row], list[Row]]:
        if who.dead:
            return flagged((True, "DEAD", "bold bad")), []
        major = flagged(
            (who.incapacitated, "INCAPACITATED" if wide else "INCAP", "bold bad"),
            (who.downed, "Downed", "bad"),
            (not who.incapacitated and GAME.on_brink(state, who), "on the brink" if wide else "BRINK", "bad"),
        )
        return major, scene.own_words(GAME, state, who)

    def is_down(self, who: Hunter) -> bool:
        return not rounds.takes_turns(who)

    def turn(self, state: HuntState, who: Hunter, keys: Keymap, width: int, height: int) -> Sequence[Row]:
        rows = standing(who, GAME.rule(state, "least_dice"), width) + [(("┈" * width, "dim"),)] * (height > 13)
        tires = who.side == "party" and not who.dead
        names = [name for name in (IN_FIGHT if state.fight else IN_PEACE) if tires or name not in OF_FATIGUE]
        return rows + self.action_rows(state, who, keys, names, width, height - len(rows), width >= 44)

    def outcome(self, state: HuntState, who: Hunter, name: str, line: str, wide: bool) -> Row | Refusal:
        if name == "skip":
            return hours.next_due(GAME, state)
        if name == "check" and not line:
            return (("2d10 + a modifier", "dim"),)
        if name in ("hour", "rest"):
            play = self.preview_time(state, who, "wait 1h" if name == "hour" else "sleep")
        elif name in OF_FATIGUE:
            play = self.preview(state, None, f"{name} 1 @{quoted(who.name)}")
        else:
            play = self.preview(state, who, line or name)
        if isinstance(play, Refusal):
            return play
        if name in OF_FATIGUE:
            return change(who, play.latest(who))
        for ask in play.state.asks:
            against = " vs HT" if name == "attack" else f" vs {ask.difficulty}" if ask.difficulty else ""
            return ((f"2d10 {signed(ask.bonus)}{against} {ask.manner}", ""),)
        return as_logged(play) if name == "charge" else (("not yet taken", ""),)

    def chart(self, state: HuntState, who: Hunter, width: int, height: int) -> tuple[str, Sequence[Row]]:
        if not (left := margin(who)):
            return "", []
        worst = left.safe + 1
        warning: Row = ((f"{worst} more: ", "dim"), (THEN[left.then], "bad"))
        gain = strains.next_gain(who) if GAME.dues(state, who) else None
        due: Row = (
            ((f"+{gain[1]} in {spell_duration(gain[0], brief=True)} ", "warn"), *fate(who, gained(who, gain[1])))
            if gain
            else ()
        )
        if height == 1:
            return "", [warning, due]
        steps = [gained(who, points) for points in range(min(worst + 1, (width - 26) // 4))]
        tones = ["bad" if each.dead or each.incapacitated else "warn" if each.fatigue else "good" for each in steps]
        most = replace(who, fatigue=0).hp_limit
        bars = columns([(each.hp_limit, tone) for each, tone in zip(steps, tones, strict=True)], most, height - 2, 4)
        labels = ([str(each.hp_limit) for each in steps], ["now", *map(signed, range(1, len(steps)))])
        bars += [
            (("".join(f"{label:>3} " for label in row), roles),) for row, roles in zip(labels, ("", "dim"), strict=True)
        ]
        return "Max HP with more Fatigue", beside(bars, [warning, due], width - 26)

    def timeline(self, state: HuntState, width: int, height: int, skip: int) -> tuple[str, Sequence[Row]]:
        if state.fight:
            return "Pace", pace_rows(state, state.fight, width, height, skip)
        return "Falling due", hours.coming_rows(GAME, state, width, height, skip)

    def sheet(self, state: HuntState, who: Hunter) -> list[SheetRow]:
        fresh, least = replace(who, fatigue=0), GAME.rule(state, "least_dice")
        return [
            *((f"{a.title()} {getattr(who, a)}", signed(who.base(a)), signed(who.modifier(a))) for a in n.ATTRIBUTES),
            ("Level", who.level, who.level),
            ("Fatigue", "", who.fatigue - who.overload),
            ("Overload", "", who.overload),
            ("Max HP", fresh.hp_limit, who.hp_limit),
            ("HP", "", who.hp),
            ("Hit Threshold", fresh.hit_threshold, who.hit_threshold),
            ("Core Threshold", fresh.ct, who.ct),
            ("Pace", signed(fresh.pace_bonus), signed(who.pace_bonus)),
            ("Ability dice", fresh.ability_dice(least), who.ability_dice(least)),
            ("Charges spent", "", who.charges_spent),
            (f"Load, of {who.capacity} lb", "", who.load),
            ("Since a full rest", "", spell_duration(who.sleepless, brief=True)),
        ]


VIEW = HuntView()
