"""An engine without a file: give commands, read STATE."""

import pytest

import engines
from engines.core.refusal import Refusal
from engines.core.runner import perform, report


class Table:
    def __init__(self, game, *commands, seed="1"):
        self.game = engines.load(game)
        self.state = self.game.state_type(seed=seed)
        self.log = ""
        self.do(*commands)

    def do(self, *commands):
        """Keeps the last command's lines in `log`."""
        for command in commands:
            play = perform(self.game, self.state, command)
            self.state, self.events = play.state, play.events
            self.log = "\n".join([event.sentence for event in play.events] + play.answer)
        return self

    def refuses(self, command, saying=""):
        with pytest.raises(Refusal) as refusal:
            perform(self.game, self.state, command)
        assert saying in str(refusal.value)
        assert "\n" not in str(refusal.value)
        return self

    def __getitem__(self, key):
        """A top-level key of STATE, or a character by name."""
        state = report(self.game, self.state)
        return state[key] if key in state else next(who for who in state["characters"] if who["name"] == key)

    @property
    def names(self):
        return [who["name"] for who in self["characters"]]

    def has(self, name=None, /, **wanted):
        assert {key: self[name][key] if name else self[key] for key in wanted} == wanted
        return self
