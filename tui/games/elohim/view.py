"""A War's face to the dashboard."""

from collections.abc import Sequence

from engines.core.refusal import Refusal
from engines.elohim import numbers as n
from engines.elohim import scroll
from engines.elohim.actions import price
from engines.elohim.exertion import upkeep
from engines.elohim.foresight import tipped_by_opening
from engines.elohim.game import GAME
from engines.elohim.model import POOLS, Elohim, War, WarState, speed_from, stamina_from, worse
from tui.games.elohim.keys import KEYS
from tui.games.elohim.roster import flags_of, roster_columns, tone_at
from tui.games.elohim.timeline import next_up, scroll_grid
from tui.games.elohim.turn import priced, standing, wear_warnings
from tui.keys import Keymap
from tui.views.charts import columns
from tui.views.game_view import GameView, SheetRow, as_logged
from tui.views.rows import Row, beside, figure, hint, pad_name, paragraph

# The turn view lists these while it has room, and then gives the rest one row between them.
ACTIONS = ("strike", "effect", "maneuver", "target", "move", "rest", "ready", "carry", "stance", "immediate", "finish")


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
