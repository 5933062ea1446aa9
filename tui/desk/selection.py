"""Whom the GM is pointing at, and so who a command is by and to when it does not say."""

from engines.core.clock import CAREFUL
from engines.core.language import parse
from engines.core.model import AnyState, Character
from engines.core.names import quoted
from engines.core.refusal import Refusal
from saves.campaign import Campaign
from tui.views import roster


def turn_of(state: AnyState | None) -> object:
    """Differs whenever another turn has begun."""
    return (state.fight.turn, state.fight.place) if state and state.fight else None


class Selection:
    def __init__(self, campaign: Campaign) -> None:
        self.campaign = campaign
        self.selected = ""
        self.marks: tuple[str, ...] = ()
        self.out_of_turn = False
        self.follow(None)

    @property
    def state(self) -> AnyState:
        return self.campaign.state

    @property
    def chosen(self) -> Character | None:
        return self.state.characters.get(self.selected)

    def need_selected(self) -> Character:
        if not self.chosen:
            raise Refusal("There is nobody yet. `add` someone first.")
        return self.chosen

    @property
    def actor(self) -> Character | None:
        return self.chosen if self.out_of_turn or not self.state.fight else self.state.acting

    def targets(self) -> list[Character]:
        return [self.state.characters[held] for held in self.marks or filter(None, [self.selected])]

    def aimed(self, line: str) -> str:
        """The command with the actor and targets that the screen implies. Its waits are careful ones."""
        game = self.campaign.game
        order = parse(game, line)
        command, line = order.command, line.strip()
        takes_marks = command.to == "anyone" and self.marks
        if not order.targets and (takes_marks or (command.to == "targets" and order.actor is None)):
            line += "".join(f" @{quoted(who.name)}" for who in self.targets())
        if game.tires and CAREFUL.name in command.fields_in(game) and CAREFUL.name not in order.values:
            line += f" {CAREFUL.name}=yes"
        actor = self.actor
        if order.actor is None and command.by == "actor" and actor and actor is not self.state.acting:
            line = line if command.name == "next" else f"@{quoted(actor.name)} {line}"
        return line

    def follow(self, before: AnyState | None) -> None:
        """After a change the selection goes with the turn, or to a newcomer, or stays near where it was."""
        state, moved = self.state, turn_of(self.state) != turn_of(before)
        self.marks = tuple(held for held in self.marks if held in state.characters)
        self.out_of_turn &= not moved
        if state.asks:
            self.selected = state.asks[0].who
        elif state.acting and (moved or (before and before.asks)):
            self.selected = state.acting.id
        elif before and state.added > before.added and str(before.added + 1) in state.characters:
            self.selected = str(before.added + 1)
        elif not self.chosen or (moved and not state.fight):
            was = roster.listed(before).ids if before and not self.chosen else []
            ids = roster.listed(state).ids or [""]
            self.selected = ids[min(was.index(self.selected) if self.selected in was else 0, len(ids) - 1)]

    def select_by(self, step: int) -> None:
        ids = roster.listed(self.state).ids
        at = ids.index(self.need_selected().id) + step
        self.selected = ids[at % len(ids) if abs(step) == 1 else min(max(at, 0), len(ids) - 1)]

    def mark(self) -> None:
        held = self.need_selected().id
        self.marks = tuple(each for each in self.marks if each != held) if held in self.marks else (*self.marks, held)
