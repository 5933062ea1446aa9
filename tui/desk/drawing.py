"""A Desk as panels."""

from tui.desk.desk import Desk
from tui.views import board, roster
from tui.views.panels import Frame, Rect, layout, panel
from tui.views.rows import Row, hints, row_width, window, wrap

OUT_OF_TURN = " Out of turn: select who acts, then press the action's key. Esc cancels."


def draw(desk: Desk, width: int, height: int) -> Frame:
    view, state, keys = desk.view, desk.state, desk.keys
    lines = roster.listed(state).lines
    rects = layout(width, height, len(lines), view.turn_height + roster.listed(state).most_actions)
    shown = rects["roster"].inner[1]
    at = next((index for index, line in enumerate(lines) if line is desk.chosen), 0) if len(lines) > shown else 0
    desk.roster_top = window(len(lines), shown, at, desk.roster_top)
    fault = desk.campaign.journal.sync_fault
    saved: Row = ((f"NOT ON DISK: {fault}", "bold bad"),) if fault else (("saved", "dim"),)
    if host := desk.players.host:
        waiting = " held" if host.held else f", {len(host.queued)} waiting" if host.queued else ""
        saved = ((f"{host.present.total()} connected{waiting}  ", "warn" if waiting else "good"), *saved)
    frame = {
        "header": board.header(view, state, desk.campaign.name, saved, rects["header"]),
        "roster": board.roster_pane(view, state, keys, desk.selected, desk.marks, desk.roster_top, rects["roster"]),
        "turn": board.turn_pane(
            view, state, keys, desk.actor, desk.out_of_turn and desk.actor is not state.acting, rects["turn"]
        ),
        "timeline": board.timeline_pane(view, state, desk.timeline_top, desk.focus == "timeline", rects["timeline"]),
        "log": desk.log.panel(rects["log"], desk.focus == "log"),
    }
    if "detail" in rects:
        frame["detail"] = board.detail_pane(view, state, desk.chosen, rects["detail"])
    if mode := desk.mode or (desk.roll if state.asks else None):
        upper, lower = mode.footer(width)
    else:
        upper = () if "detail" in rects else board.detail_line(view, state, desk.chosen, width)
        upper = ((OUT_OF_TURN, "accent"),) if desk.out_of_turn else upper
        lower = board.key_row(keys, view.hints if state.fight else view.peace_hints, width)
    text, tone = desk.notice
    if offer := desk.offer:
        text, tone = (
            f"{text.removesuffix('.')}{'. ' * bool(text)}{offer.text}",
            "bold bad" if offer.grave or tone == "bad" else "accent",
        )
        lower = hints(*((option.key, option.label) for option in offer.options), ("Esc", "no"))
    if text:
        upper = ((f" {text}", tone),)
    frame["footer"] = panel(rects["footer"], [upper, lower])
    if desk.mode and (overlay := desk.mode.overlay(width, height)):
        frame["overlay"] = overlay
    if text and row_width(upper) > width:
        # A message is never cut short: it grows upwards over the panes.
        rows = wrap(upper, width, 3)[: height - 2]
        frame["notice"] = panel(Rect(0, height - 1 - len(rows), width, len(rows)), rows)
    return frame
