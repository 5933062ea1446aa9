"""Exalted's face to the dashboard."""

from collections.abc import Sequence

from engines.core import clock
from engines.core.kinds import DAY, HOUR
from engines.core.language import Order
from engines.core.model import day_of, hour_of
from engines.core.names import quoted
from engines.core.orders import out_of_place
from engines.core.refusal import Refusal
from engines.exalted import fatigue, forecast, ticks
from engines.exalted import numbers as n
from engines.exalted.game import GAME
from engines.exalted.model import WOUNDS, Battle, DayState, Exalt, tick_of
from tui.games.exalted.keys import KEYS
from tui.games.exalted.roster import roster_columns
from tui.games.exalted.timeline import tick_rows
from tui.games.exalted.turn import penalty_change, soon, standing, timing
from tui.keys import Keymap, Offer, Option
from tui.views import hours, scene
from tui.views.charts import columns
from tui.views.game_view import GameView, SheetRow, as_logged, flagged
from tui.views.rows import Row, beside

IN_FIGHT = ("attack", "guard", "dash", "aim", "misc", "charm", "flurry", "willpower", "channel")
IN_PEACE = ("hour", "skip", "willpower", "channel", "armor", "rest", "sleep")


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
        if state.asks and (refusal := out_of_place(GAME, state, "scene")):
            return refusal
        if name == "skip":
            return hours.next_due(GAME, state)
        if name == "rest":
            return (("the party; −1 each 3h", "dim"),)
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
        by = hour_of(state.time + even) + f", day {day_of(state.time + even)}" * (even >= DAY)
        likely = f"{forecast.percent(found.chance_by(even))} by {by}" * bool(even)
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
