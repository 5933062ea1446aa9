"""An elohim's row of the roster."""

from functools import lru_cache

from engines.core.wording import counted
from engines.elohim.model import POOLS, Elohim
from tui.views.charts import bar
from tui.views.game_view import flagged
from tui.views.rows import Row, Span

TONES = {"normal": "good", "weary": "warn", "fatigued": "bad"}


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
