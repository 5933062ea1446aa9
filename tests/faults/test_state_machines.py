"""Each game played at random, against all that must always hold."""

import shutil
import tempfile
from typing import ClassVar

import msgspec
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule

from engines.core.refusal import Refusal
from engines.core.runner import perform, report
from saves import shelf
from saves.public import players_view

SHARED = [
    *(
        "start",
        "start",
        "end",
        "next",
        "next",
        "next",
        "undo",
        "redo",
        "clear",
        "roll 2d6",
        "note x",
        "rule dice=table",
        "rule dice=app",
    ),
    *(
        "result",
        "result all",
        "result 2",
        "stop",
        "continue",
        "wait 1h",
        "wait 7h careful=yes",
        "skip",
        "sleep",
        "sleep 3h geared",
        "days 1",
    ),
    *(
        "damage {n} {who}",
        "damage d4 {who}",
        "heal {n} {who}",
        "tag Wet {n} {who}",
        "tag Lit end=ari {who}",
        "tag Ill 2h {who}",
        "untag Wet {who}",
    ),
    *(
        "leave {who}",
        "join {who}",
        "remove {who}",
        "add Imp",
        "add Bel side=party",
        "damage 1 {spy}",
        "tag Wet 2 {spy}",
        "tag Lit start={spy} {who}",
    ),
]
ROSTER_CHANGES = [
    "add Rat",
    "add Cat x2 join=no",
    "hide {who}",
    "reveal {who}",
    "remove {who}",
    "leave {who}",
    "set {who} side=foe",
]


class Played(RuleBasedStateMachine):
    """Two campaigns get the same commands. They differ only in a hidden foe's name and private numbers."""

    game, sheet, spies, commands = "", "", {}, ()

    def __init__(self):
        super().__init__()
        self.folder = tempfile.mkdtemp()
        self.campaigns = {}
        for spy, numbers in self.spies.items():
            path = shelf.create(f"{self.folder}/{spy}.winded", self.game, seed=7)
            self.campaigns[spy] = campaign = shelf.open_to_write(path)
            campaign.journal.sync_soon = lambda: None
            for command in (
                f"add Ari side=party {self.sheet}",
                f"add {spy} hidden=yes {numbers}",
                "add Imp x2",
                "add Cas side=party",
            ):
                campaign.do(command)
        self.campaign = next(iter(self.campaigns.values()))

    def teardown(self):
        for campaign in self.campaigns.values():
            campaign.close()
        shutil.rmtree(self.folder)

    def someone(self, data, but=None):
        others = [
            who for who in self.campaign.state.characters.values() if who.name not in self.spies and who is not but
        ]
        return f'@"{data.draw(st.sampled_from([who.name for who in others] or ["nobody"]))}"'

    def do(self, command, **words):
        for spy, campaign in self.campaigns.items():
            line, before, size = command.format(spy=f"@{spy}", **words), campaign.state, campaign.journal.size
            try:
                done = campaign.do(line)
            except Refusal:
                assert campaign.state is before and campaign.journal.size == size
                continue
            if line not in ("undo", "redo"):
                self.check_preview(campaign, before, line, done)
                after = campaign.state
                if not done.answer:
                    campaign.do("undo")
                    assert campaign.state == before and list(campaign.state.characters) == list(before.characters)
                    campaign.do("redo")
                    assert campaign.state == after

    def check_preview(self, campaign, before, line, done):
        preview = perform(campaign.game, before, line, preview=True)
        assert preview.events == list(done.events[: len(preview.events)]) or any(
            e.text == "meanwhile" for e in done.events
        )
        assert preview.undecided or (preview.state == campaign.state and len(preview.events) == len(done.events))

    @rule(data=st.data(), n=st.integers(1, 12))
    def any_command(self, data, n):
        self.do(data.draw(st.sampled_from(SHARED)), n=n, who=self.someone(data))

    @rule(data=st.data(), n=st.integers(1, 12))
    def own_commands(self, data, n):
        for command in data.draw(st.lists(st.sampled_from(self.commands), min_size=1, max_size=4)):
            self.do(command, n=n, who=self.someone(data))

    @precondition(lambda self: self.campaign.state.acting)
    @rule(data=st.data(), change=st.sampled_from(ROSTER_CHANGES))
    def the_turn_stays_put(self, data, change):
        fight = self.campaign.state.fight
        self.do(change, who=self.someone(data, but=self.campaign.state.acting))
        assert (self.campaign.state.fight.turn, self.campaign.state.fight.place) == (fight.turn, fight.place)

    @rule()
    def reopened_is_the_same(self):
        with shelf.open_to_read(self.campaign.path) as reopened:
            assert (reopened.state, reopened.head, reopened.redo) == (
                self.campaign.state,
                self.campaign.head,
                self.campaign.redo,
            )
            assert [each.events for each in reopened.history()] == [each.events for each in self.campaign.history()]

    @invariant()
    def the_players_cannot_tell_them_apart(self):
        first, second = (msgspec.json.encode(players_view(campaign)) for campaign in self.campaigns.values())
        assert first == second and not any(spy.encode() in first for spy in self.spies)

    @invariant()
    def the_bounds_hold(self):
        state = report(self.campaign.game, self.campaign.state)
        for who in state["characters"]:
            self.check_bounds(state, who)


class Elohim(Played):
    game, sheet = "elohim", "swiftness=50 endurance=25"
    spies: ClassVar = {
        "Spy": "endurance=900 resolve=900 passion=900 might=1",
        "Wraith": "endurance=800 resolve=700 passion=850 tier=4",
    }
    commands = (
        *(
            "start",
            "next",
            "strike",
            "strike",
            "strike {spy}",
            "effect",
            "effect",
            "drop",
            "sing 3",
            "sing 0",
            "stance",
            "stance full",
            "rest",
        ),
        *(
            "ready",
            "carry",
            "finish",
            "token ap",
            "token falter",
            "token exertion",
            "{who} strike",
            "exert {n} {who}",
            "exert -{n} {who}",
        ),
        *(
            "falter {n} {who}",
            "set {who} endurance={n}0",
            "set {who} speed={n}",
            "set {who} effects={n}",
            "set {who} stamina={n}",
        ),
    )

    def check_bounds(self, state, who):
        stamina, exertion = who["stamina"], who["exertion"]
        assert (
            stamina >= 1 and 0 <= exertion <= 2 * stamina + 7 and 0 <= who["allowance"] <= 3 and 3 <= who["speed"] <= 49
        )
        assert ["normal", "weary", "fatigued"].index(who["condition"]) <= (exertion > stamina) + (
            exertion > 2 * stamina
        )
        assert 0 <= who["falter"] <= 7 and not (who["falter"] and who["ap"] + who["readied"]) and who["effects"] <= 12
        assert who["ap"] >= 0 and (who["name"] == state["turn"] or not who["ap"]) and who["current_endurance"] >= -40
        assert not (who["condition"] == "fatigued" and (who["songs"] or not who["hindered"]))


class Exalted(Played):
    game, sheet = "exalted", "stamina=3 resistance=2 armor=lamellar"
    spies: ClassVar = {"Spy": "parry=3 stamina=9 dodge=9", "Wraith": "parry=30 dexterity=9 personal=40"}
    commands = (
        *(
            "start",
            "attack",
            "attack {spy}",
            "guard",
            "aim",
            "dash",
            "flurry 2",
            "{who} attack",
            "{who} willpower",
            "{who} channel",
            "{who} pool {n} 2",
        ),
        *(
            "scene effort=strenuous",
            "scene effort=resting",
            "scene temperature=hot light=sun",
            "armor {who}",
            "wait 5h",
            "result all",
        ),
        *(
            "damage {n} bashing {who}",
            "set {who} activity_fatigue={n}",
            "set {who} stamina={n}",
            "regain willpower {who}",
        ),
    )

    def check_bounds(self, state, who):
        assert (
            min(who["activity_fatigue"], who["armor_fatigue"], who["dodge_dv"], who["parry_dv"], who["willpower_left"])
            >= 0
        )
        assert who["bashing"] + who["lethal"] + who["aggravated"] <= len(who["health"]) + 1
        assert who["check_interval"] in (None, 1800, 3600, 7200, 14400, 28800)
        assert who["next_tick"] is None or (who["conscious"] and who["next_tick"] >= state["tick"])
        if who["conscious"] and not state["ask"]:
            assert who["penalty"] < who["stamina"] + who["resistance"] + (not who["armor_fatigue"])


class Obscured(Played):
    game, sheet = "obscured", "level=3 durability=16 load=90"
    spies: ClassVar = {"Spy": "max_hp=900 strength=20", "Wraith": "max_hp=800 charm=3 level=9"}
    commands = (
        *(
            "start",
            "next",
            "attack {who}",
            "{who} check dex 11 edge",
            "{who} charge",
            "bonus",
            "fatigue injury {who}",
            "fatigue 1 {who}",
        ),
        *(
            "recover {n} {who}",
            "kill {who}",
            "set {who} dead=no",
            "set {who} load={n}0",
            "set {who} durability={n}",
            "set {who} fatigue={n}",
        ),
        *(
            "scene effort=strenuous",
            "scene oppressive=yes {who}",
            "sleep safe=no",
            "sleep 5h resume",
            "wait 20h",
            "result all",
        ),
    )

    def check_bounds(self, state, who):
        assert 0 <= who["overload"] <= who["fatigue"] and 0 <= who["hp"] <= who["max_hp"] and who["ability_dice"] >= 1
        assert min(who["modifiers"].values()) >= -5 and who["load"] <= who["capacity"] * 1.5
        assert not (who["dead"] and (who["incapacitated"] or who["downed"])) and (
            who["side"] == "party" or not who["fatigue"]
        )


TestElohim, TestExalted, TestObscured = Elohim.TestCase, Exalted.TestCase, Obscured.TestCase
for case in (TestElohim, TestExalted, TestObscured):
    case.settings = settings(max_examples=max(settings().max_examples // 4, 1), stateful_step_count=60)
