"""How a day and a battle look in Exalted, and their keys."""

from collections.abc import Sequence
from functools import lru_cache

from engines.core import clock
from engines.core.kinds import HOUR, spell_duration
from engines.core.language import Order
from engines.core.model import hour_of
from engines.core.names import quoted
from engines.core.refusal import Refusal
from engines.exalted import fatigue, forecast, pools, ticks
from engines.exalted import numbers as n
from engines.exalted.game import GAME
from engines.exalted.model import WOUNDS, Battle, DayPlay, DayState, Exalt, tick_of
from tui.keys import Amount, Binding, Choice, Keymap, Offer, Option, Words, command
from tui.views import hours, scene
from tui.views.charts import columns
from tui.views.game_view import GameView, SheetRow, as_logged, flagged
from tui.views.rows import Row, beside, figure, fit, joined, pad_name, spread
from tui.views.scene import scene_key

IN_FIGHT = ("attack", "guard", "dash", "aim", "misc", "charm", "flurry", "willpower", "channel")
IN_PEACE = ("hour", "skip", "willpower", "channel", "armor", "rest", "sleep")

KEYS = (
    command("attack", "s", "attack"),
    command("damage", "d", "damage", Amount(("lethal", "bashing", "aggravated"))),
    command("heal", "h", "heal", Amount()),
    scene_key(
        "temperature",
        "t",
        "weather",
        ("h", "hot", "temperature=hot"),
        ("m", "mild", "temperature=mild harsh=0"),
        ("c", "cold", "temperature=cold"),
        *((str(lost), f"harsh {lost}", f"harsh={lost}") for lost in range(4)),
    ),
    scene_key(
        "light",
        "l",
        "light",
        ("s", "sun", "light=sun"),
        ("n", "neutral", "light=neutral"),
        ("d", "shade", "light=shade"),
    ),
    scene_key(
        "effort",
        "e",
        "effort",
        *((effort[0], effort, f"effort={effort}") for effort in ("strenuous", "normal", "resting", "asleep")),
        ("l", "laden", "laden=yes"),
        ("u", "unladen", "laden=no"),
    ),
    Binding("rest", "r", "rest", "scene effort=resting", help="The party, or those marked, rest from now on"),
    command("guard", "g", "Guard"),
    command("dash", "m", "dash"),
    command("aim", "b", "Aim"),
    command("misc", "x", "misc"),
    command("charm", "S", "Charm"),
    command(
        "flurry",
        "v",
        "flurry",
        Choice(lambda state, whose: [Option(str(many), "attacks", str(many)) for many in range(2, 7)]),
    ),
    command("willpower", "W", "Willpower"),
    command("channel", "K", "channel"),
    command("armor", "O", "armour"),
    command("pool", "p", "roll a pool", Words("the base pool, then any difficulty")),
    command("spend", "D", "spend", Words("5 for motes, or 1 willpower")),
    command("regain", "G", "regain", Words("1 willpower, 10 motes, or channels")),
    command("forecast", "B", "forecast"),
)


def tone_of(who: Exalt, rule: str) -> str:
    left = fatigue.collapses_at(who, rule) - who.penalty
    return "" if not who.penalty else "bad" if left <= 1 else "warn"


def gauge(who: Exalt, rule: str, width: int, marks: str = "▒█░") -> Row:
    """Armour fatigue, then activity, up to where they pass out."""
    most = max(fatigue.collapses_at(who, rule), who.penalty)
    armor, both = (-(-points * width // most) for points in (who.armor_fatigue, who.penalty))
    return (
        (marks[0] * armor, "foe"),
        (marks[1] * (both - armor), tone_of(who, rule)),
        (marks[2] * (width - both), "dim"),
    )


def track(who: Exalt) -> str:
    """The health levels, in the marks of the game's own sheet."""
    return ("*" * who.aggravated + "X" * who.lethal + "/" * who.bashing).ljust(len(who.health) + 1, "·")


@lru_cache(maxsize=1024)
def roster_columns(who: Exalt, rule: str, now: int, wide: bool) -> Row:
    tired = who.side == "party" or who.penalty
    sums = f"{who.activity_fatigue:>3}+{who.armor_fatigue}" if tired else ""
    marks = track(who) if wide and len(who.health) < 10 else f"{len(who.health) + 1 - who.wounds:>2}"
    return (
        (f"{sums:>5}"[-5:], tone_of(who, rule)),
        (f"/{who.limit:<2}" if tired else "   ", "dim"),
        *(fit(gauge(who, rule, 10, "═━┄") if tired else (), 10) if wide else ()),
        (f"{f'{who.dodge_dv(now)}/{who.parry_dv(now)}':>6}", "warn" if who.dv_penalty else ""),
        (f" {marks:<{10 if wide else 2}}", "bad" if who.wounds else "dim"),
    )


def soon(seconds: int) -> str:
    return spell_duration(seconds, brief=True)


def standing(state: DayState, who: Exalt, width: int, tall: bool) -> list[Row]:
    rule, now = GAME.rule(state, "collapse"), state.clock
    kinds: Row = (
        ("Activity ", "dim"),
        (f"{who.activity_fatigue}  ", "bold"),
        ("Armour ", "dim"),
        (str(who.armor_fatigue), "bold foe"),
    )
    total: Row = (
        (f"−{who.penalty}" if who.penalty else "0", f"bold {tone_of(who, rule)}"),
        (f" Limit {who.limit}", "dim"),
    )
    out_at = f" out at {fatigue.collapses_at(who, rule)}"
    rows = [spread(kinds, total, width), (*gauge(who, rule, width - len(out_at)), (out_at, "dim"))]
    rows += _timers(state, who, tall)
    dvs = joined([figure("Dodge", who.dodge_dv(now)), figure("Parry", who.parry_dv(now))])
    wounds: Row = (
        (track(who), "bad" if who.wounds else "dim"),
        (f" −{who.wound_penalty}" * bool(who.wound_penalty), "bad"),
    )
    rows.append(spread(dvs, (("Health " * tall, "dim"), *wounds), width))
    counters = [
        ("Willpower" if tall else "WP", who.willpower_left),
        ("Channels" if tall else "Chan", who.channels_left),
    ]
    motes = [("Motes", f"{who.personal_left}+{who.peripheral_left}")] if who.personal or who.peripheral else []
    rows.append(joined((figure(*each) for each in (*counters, *motes)), ("  ", "")))
    return rows


def _timers(state: DayState, who: Exalt, tall: bool) -> list[Row]:
    """Grace and the next armour check."""
    if who.side != "party":
        return [(("The clock tires no foe", "dim"),), ()]
    dues = {what: seconds for seconds, what in GAME.dues(state, who)}
    grace = fatigue.grace_left(who)
    activity = "".join(
        f" · {what[9:]} in {soon(dues[what])}" for what in ("activity +1", "activity −1") if what in dues
    )
    first: Row = (("Grace ", "dim"), (soon(grace) if grace else "none", "bold" if grace else "warn"), (activity, ""))
    if "armour check" not in dues:
        mends = f" · −1 in {soon(dues['armour −1'])}" if "armour −1" in dues else ""
        return [first, (("No armour checks", "dim"), (mends, ""))]
    dice, against = who.pool(who.limit, state.clock), fatigue.difficulty(who, GAME.rule(state, "armor_difficulty"))
    fails = forecast.percent(pools.odds(dice, against, who.extra)[1])
    odds = f" · {pools.dice_of(dice)} vs {against}" + f" · {fails} to fail" * tall
    return [first, (("Check in ", "dim"), (soon(dues["armour check"]), "bold"), (odds, ""))]


def penalty_change(state: DayState, who: Exalt, play: DayPlay, timed: bool, wide: bool) -> Row:
    if timed and (play.undecided or play.state.asks):
        return ((f"→ {hour_of(state.time + HOUR)}", ""), (", with checks", "dim"))
    after, start = play.latest(who), f"→ {hour_of(play.state.time)}, " if timed else ""
    change = f"{start}{'penalty ' * (wide or not timed)}{who.penalty} → {after.penalty}"
    return ((change, "dim" if after.penalty == who.penalty else ""), (" OUT" * (who.up and not after.up), "bold bad"))


def timing(state: DayState, who: Exalt, after: Exalt, wide: bool) -> Row:
    speed, now = (after.next_tick or 0) - tick_of(state), state.clock
    return (
        (f"{'Speed ' * wide}{speed} → {'tick ' if wide else 't'}{after.next_tick:<3}", ""),
        (f" DV {after.dodge_dv(now)}/{after.parry_dv(now)}", "dim" if after.dv_penalty == who.dv_penalty else ""),
    )


def tick_rows(state: DayState, width: int, height: int, skip: int) -> list[Row]:
    """Who is due when. With room, each one's wait is drawn along the ticks."""
    now = tick_of(state)
    due = [*filter(None, [state.acting]), *(who for _, who in GAME.upcoming(state))]
    names = min(width - 5, 14)
    span = min((width - names - 7) // 3, 9) if width >= 40 else 0
    rows: list[Row] = [
        ((" " * (names + 1) + "".join(f"{now + ahead:>3}"[-3:] for ahead in range(span)), "dim"),)
    ] * bool(span)
    for who in due[min(skip, max(len(due) - height + len(rows), 0)) :][:height]:
        wait, roles = ticks.place_of(who)[0] - now, "key" if who is state.acting else who.side
        name = (pad_name(who.name, names), who.side + " bold" * (who is state.acting))
        if span:
            line = (("┄" * (3 * min(wait, span - 1) + 3), "dim"), ("●" if wait < span else "▸", roles))
            rows.append((name, *line, (f" {who.stance.title()}" * (who.stance != "none"), "dim")))
        else:
            rows.append(((f"t{who.next_tick:<3} ", "dim"), name))
    return rows


class DayView(GameView[Exalt, Battle]):
    game = GAME
    keys = KEYS
    hints = ("damage", "undo", "interrupt", "tag", "pool", "spend", "next", "heal", "add", "end")
    peace_hints = ("temperature", "light", "effort", "wait", "undo", "start", "pool", "forecast", "add", "regain")
    answers = (Option("b", "botch", "result botch"),)
    actions_end_turn = True
    turn_height = 7 + len(IN_FIGHT)

    def status(self, state: DayState) -> Row:
        return ((f"Tick {tick_of(state)}   " if state.fight else "", "bold"), *scene.words(GAME, state))

    def heads(self, wide: bool) -> str:
        return " Act+Arm/Limit        DV Health    " if wide else " Fatigue    DV HL"

    def columns(self, state: DayState, who: Exalt, wide: bool) -> Row:
        # The clock matters only during a channel, so the row can stay cached while it runs on.
        return roster_columns(who, GAME.rule(state, "collapse"), min(state.clock, who.channelled_until), wide)

    def flags(self, state: DayState, who: Exalt, wide: bool) -> tuple[list[Row], list[Row]]:
        rule = GAME.rule(state, "collapse")
        major = flagged(
            (who.incapacitated, "DYING" if who.dying else "Incapacitated" if wide else "Incap.", "bold bad"),
            (not who.conscious, "PASSED OUT" if wide else "OUT", "bold bad"),
            (
                not who.conscious and fatigue.kept_under(who, rule),
                "armour keeps them under" if wide else "armour!",
                "bad",
            ),
            (
                who.side == "party" and who.penalty and forecast.on_brink(state, who),
                "on the brink" if wide else "BRINK",
                "bad",
            ),
            (
                who.stance != "none",
                who.stance.title() + f" +{ticks.aim_dice(who, tick_of(state))}" * (who.stance == "aim"),
                "accent",
            ),
        )
        minor = flagged(
            (who.pushing or who.channelled_until > state.clock, "pushing", "good"),
            (not who.armor_on, "unarmoured", "dim"),
            (who.up and GAME.needs_sleep(state, who, 1), f"awake {who.awake // HOUR}h", "warn"),
        )
        return major, [*scene.own_words(GAME, state, who), *minor]

    def is_down(self, who: Exalt) -> bool:
        return who.incapacitated

    def turn(self, state: DayState, who: Exalt, keys: Keymap, width: int, height: int) -> Sequence[Row]:
        tall = height > 14 and width >= 44
        rows = standing(state, who, width, tall) + [(("┈" * width, "dim"),)] * tall
        names = IN_FIGHT if state.fight else IN_PEACE if who.side == "party" else IN_PEACE[:2]
        return rows + self.action_rows(state, who, keys, names, width, height - len(rows), tall)

    def outcome(self, state: DayState, who: Exalt, name: str, line: str, wide: bool) -> Row | Refusal:
        if name == "skip":
            return hours.next_due(GAME, state)
        if name == "rest":
            return (("−1 each 3h", "dim"),)
        if name == "sleep":
            return ((f"8h; needs {soon(needs)}" if (needs := forecast.recovery(who)) else "8h", "dim"),)
        if name == "armor":
            has = who.fatigue_value or who.mobility
            return (("take it off" if who.armor_on else "put it on", ""),) if has else Refusal("has none")
        usual = "flurry 2" if name == "flurry" else name
        play = self.preview_time(state, who, "wait 1h") if name == "hour" else self.preview(state, who, line or usual)
        if isinstance(play, Refusal):
            return play
        if name in n.ACTIONS:
            return (
                *timing(state, who, play.latest(who), wide),
                ("  for 2" * (wide and usual != name and not line), "dim"),
            )
        return penalty_change(state, who, play, name == "hour", wide) if name in IN_PEACE else as_logged(play)

    def chart(self, state: DayState, who: Exalt, width: int, height: int) -> tuple[str, Sequence[Row]]:
        found, said = forecast.of(state, who), forecast.summary(state, who)
        needs = forecast.recovery(who) if who.penalty else 0
        rest = f"recovers in {soon(needs)} asleep" * bool(needs)
        if not found.steps:
            return "Forecast", [((said, "dim"),), ((rest, "dim"),)][: 2 if needs else 1]
        last = -(-found.steps[-1][0] // HOUR)
        each = 3 if height > 1 else 1
        room = (width - 26) // each if height > 1 else width // 2
        first = max(-(-found.steps[0][0] // HOUR) - 2, 1)
        step = -(-(last - first + 1) // room)
        marks = range(first + (last - first) % step, last + 1, step)
        chances = [found.chance_by(hour * HOUR) for hour in marks]
        bars = columns(
            [(c, "dim" if not c else "warn" if c < 0.5 else "bad") for c in chances], 1, max(height - 1, 1), each
        )
        if height == 1:
            return "", [((f"{said} ", ""), *bars[0])]
        even = next((at for at, chance in found.steps if chance >= 0.5), 0)
        likely = f"{forecast.percent(found.chance_by(even))} by {hour_of(state.time + even)}" * bool(even)
        side: list[Row] = [((said, "bold"),), ((likely, ""),), ((rest, "dim"),)]
        rows = [*bars, (("".join(f"{hour:>2} " for hour in marks), "dim"), ("h", "dim"))]
        return "Chance of passing out, by hours from now", beside(rows, side, width - 24)

    def timeline(self, state: DayState, width: int, height: int, skip: int) -> tuple[str, Sequence[Row]]:
        if state.fight:
            return "Ticks", tick_rows(state, width, height, skip)
        return "Coming hours", hours.coming_rows(GAME, state, width, height, skip)

    def offer(self, before: DayState, state: DayState, order: Order) -> Offer | None:
        whose = "".join(f" @{quoted(name)}" for name in order.targets)
        if order.values.get("temperature") in ("hot", "cold") and "harsh" not in order.values:
            harsh = tuple(Option(str(lost), f"{lost}h", f"scene harsh={lost}{whose}") for lost in range(4))
            return Offer("Harsh enough to cost hours of grace?", harsh)
        night, light = clock.is_night(GAME, state), GAME.scene_of(state)["light"]
        changed = night != clock.is_night(GAME, before) or (night and state.clock - before.clock >= 12 * HOUR)
        if not changed or state.fight or night == (light == "shade"):
            return None
        if night:
            return Offer("Dusk has fallen.", (Option("1", "shade", "scene light=shade"),))
        return Offer(
            "Dawn has come.", (Option("1", "neutral", "scene light=neutral"), Option("2", "sun", "scene light=sun"))
        )

    def sheet(self, state: DayState, who: Exalt) -> list[SheetRow]:
        fresh = Exalt(who.id, who.name, **{name: getattr(who, name) for name in GAME.sheet if name != "name"})
        every, now = GAME.check_interval(state, who), state.clock
        return [
            ("Limit", who.limit, who.limit),
            ("Activity fatigue", "", who.activity_fatigue),
            ("Armour fatigue", "", who.armor_fatigue),
            ("Grace", soon(fatigue.grace_left(fresh)), soon(fatigue.grace_left(who))),
            ("Awake", "", soon(who.awake)),
            ("Fatigue value", who.fatigue_value, who.armor_value),
            ("Check every", "", soon(every) if every else "never"),
            ("Check pool", who.limit, who.pool(who.limit, now)),
            ("Join Battle", who.wits + who.awareness, who.pool(who.wits + who.awareness, now)),
            ("Dodge DV", fresh.dodge_dv(now), who.dodge_dv(now)),
            ("Parry DV", fresh.parry_dv(now), who.parry_dv(now)),
            ("Essence", who.essence, who.essence),
            ("Willpower", who.willpower, who.willpower_left),
            ("Channels", who.conviction, who.channels_left),
            ("Personal motes", who.personal, who.personal_left),
            ("Peripheral motes", who.peripheral, who.peripheral_left),
            (
                "/".join(kind[0].upper() for kind in WOUNDS) + " wounds",
                "",
                "/".join(str(getattr(who, kind)) for kind in WOUNDS),
            ),
            ("Wound penalty", 0, who.wound_penalty),
        ]


VIEW = DayView()
