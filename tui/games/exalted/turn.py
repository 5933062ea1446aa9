"""An Exalt's fatigue, timers and defences, and what each action would change."""

from engines.core.kinds import HOUR, spell_duration
from engines.core.model import hour_of
from engines.exalted import fatigue, forecast, pools
from engines.exalted.game import GAME
from engines.exalted.model import DayPlay, DayState, Exalt, tick_of
from tui.games.exalted.roster import gauge, tone_of, track
from tui.views.rows import Row, figure, joined, spread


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
