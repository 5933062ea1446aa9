"""What players are shown, and what they may ask. No server is needed for either."""

import json
import random
from contextlib import suppress

import msgspec
import pytest

import engines
from engines.core.refusal import Refusal
from engines.core.seen import report_seen
from engines.core.vetting import vet
from saves import shelf
from saves.public import players_view
from tests.tools.terminal import winded
from tui.views import printed


@pytest.fixture
def play():
    opened = []

    def play(game, *commands):
        opened.append(campaign := shelf.open_to_write(shelf.create(f"c{len(opened)}", game, seed=987654321)))
        for command in commands:
            campaign.do(command)
        return campaign

    yield play
    for campaign in opened:
        campaign.close()


def sent(campaign):
    return msgspec.json.encode(players_view(campaign))


def names(campaign):
    return [each.name for each in players_view(campaign).figures]


def text(campaign):
    return printed.as_text(printed.for_players(campaign))


@pytest.mark.parametrize("game", engines.GAMES)
def test_secrets_change_nothing_that_is_sent(play, game):
    public = ["add Ari side=party", "add Imp", "add Imp x2", "damage 1 @imp2"]
    secret = ["add Imp x2 hidden=yes", "add Lurker hidden=yes", "note the butler", "roll 9d9", "tag Wet @lurker"]
    plain = play(game, *public)
    veiled = play(game, *secret, *public[:3], "damage 1 @imp4", "damage 1 @lurker", "remove @imp1")
    assert sent(veiled) == sent(plain) and b"987654321" not in sent(veiled)
    assert names(veiled) == ["Ari", "Imp", "Imp 2", "Imp 3"]
    veiled.do("reveal @imp2")
    assert sorted(names(veiled)) == ["Ari", "Imp", "Imp 2", "Imp 3", "Imp 4"]


@pytest.mark.parametrize(
    ("game", "sheet", "blow", "word"),
    [
        ("elohim", "endurance=777 swiftness=777", 555, "badly hurt"),
        ("exalted", "parry=77 personal=777", 1, "hurt"),
        ("obscured", "max_hp=777 ht=77", 777, "Downed"),
    ],
)
def test_a_foe_shows_a_word_and_no_numbers(play, game, sheet, blow, word):
    campaign = play(game, "add Ari side=party", f"add Ogre {sheet}", "start", f"damage {blow} @ogre")
    if game == "obscured":
        campaign.do("@ari attack @ogre")
    assert (
        b"77" not in sent(campaign)
        and b"555" not in sent(campaign)
        and f"Ogre {word}" in " ".join(text(campaign).split())
    )


def test_the_view_stays_as_it_was_during_a_hidden_turn(play):
    campaign = play(
        "elohim", "add Ari side=party swiftness=50", "add Lurker hidden=yes swiftness=30", "add Imp", "start"
    )
    before = sent(campaign)
    for command in ("next", "strike @ari", "damage 3 @ari", "undo", "redo"):
        campaign.do(command)
        assert sent(campaign) == before
    campaign.do("next")
    assert "Ari takes Wear" in text(campaign) and "Lurker" not in text(campaign)
    assert report_seen(campaign.game, players_view(campaign))["turn"] == "Imp"


def test_hiding_someone_takes_back_what_was_said_of_them(play):
    campaign = play("elohim", "add Ari side=party swiftness=50", "add Spy", "start", "strike @spy", "hide @spy")
    assert b"Spy" not in sent(campaign) and "Ari Strikes" in text(campaign)
    campaign.do("remove @spy")
    assert b"Spy" not in sent(campaign)


def test_a_roll_asked_for_during_a_hidden_turn_comes_and_goes(play):
    campaign = play(
        "obscured", "add Ari side=party", "add Spy hidden=yes", "rule dice=table", "start", "result 9", "result 2"
    )
    before = sent(campaign)
    campaign.do("next")
    campaign.do("@ari check awareness 12")
    assert (seen := players_view(campaign)).stage.asks[0].who == seen.turn == "1"
    campaign.do(vet(campaign.game, campaign.state, campaign.state.characters["1"], "result 9"))
    assert sent(campaign) == before


def test_a_rename_does_not_bring_out_the_gms_numbering(play):
    assert b"Imp 3" not in sent(play("elohim", "add Imp x3 hidden=yes", "reveal @imp3", "set @imp3 name=Grix"))


def test_foes_who_only_passed_through_the_roster_are_left_out_but_those_fought_stay(play):
    fought = ["add Hag", "start", "end", "prepare Rematch @hag"]
    seen = sent(play("obscured", "add Ari side=party", *fought, "add Lich", "template @lich", "remove @lich"))
    assert b"Hag" in seen and b"Lich" not in seen


def test_a_player_has_one_attack_a_turn(play):
    campaign = play("obscured", 'add Ari side=party actions="Gun: attack"', "start", "attack")
    with pytest.raises(Refusal, match="one attack a turn"):
        vet(campaign.game, campaign.state, campaign.state.characters["1"], "use gun")


def test_an_ambusher_appears_when_it_first_acts(play):
    campaign = play("elohim", "add Ari side=party", "add Wolf ambush=yes swiftness=50", "start", "next", "next")
    assert names(campaign) == ["Ari"]
    campaign.do("strike @ari")
    assert "Wolf appears as a foe\n1.A Wolf Strikes Ari" in text(campaign)


def test_show_players(home):
    winded(home, "new", "c", "--game", "elohim")
    winded(home, "do", "c", "add Ari side=party", "add Spy hidden=yes", "add Imp", "note hush", "note hello public=yes")
    shown = winded(home, "show", "c", "--players").stdout
    assert "Note: hello" in shown and "unhurt" in shown and "hush" not in shown and "Spy" not in shown
    state = json.loads(winded(home, "show", "c", "--players", "--json").stdout)
    assert state["characters"][0]["stamina"] == 5
    assert state["characters"][1:] == [{"name": "Imp", "side": "foe", "tags": [], "state": "unhurt"}]


@pytest.fixture
def war(play):
    foes = ["add Imp hidden=yes swiftness=1", "add Imp", "add Ivy hidden=yes swiftness=1"]
    return play("elohim", "add Ari side=party swiftness=50", "add Bel side=party swiftness=40", *foes, "start")


@pytest.mark.parametrize(
    ("line", "vetted"),
    [
        ("strike @i", '@Ari strike @"Imp 2"'),
        ('@ari effect "a b" @foes', '@Ari effect "a b" @"Imp 2"'),
        ("roll 2d6 public=no", "@Ari roll 2d6 public=yes"),
    ],
)
def test_a_players_names_are_looked_up_among_the_visible(war, line, vetted):
    assert vet(war.game, war.state, war.state.characters["1"], line) == vetted


@pytest.mark.parametrize(
    ("player", "line", "why"),
    [
        ("1", "damage 5 @imp", "Only the GM"),
        ("1", "undo", "Only the GM"),
        ("1", "share", "Only the GM"),
        ("1", "@bel strike", "You play Ari"),
        ("1", "strike ap=0", "Only the GM"),
        ("1", "strike @ivy", "Try Ari, Bel or Imp."),
        ("1", "result 3", "No roll"),
        ("2", "next", "not your turn"),
        ("2", "drop", "not your turn"),
    ],
)
def test_what_a_player_may_not_do(war, player, line, why):
    with pytest.raises(Refusal, match=why):
        vet(war.game, war.state, war.state.characters[player], line)


@pytest.mark.parametrize("hiding", ["hide @imp2", "set @imp2 hidden=yes", "hide @imp1", "hide @imp3"])
def test_hiding_one_of_a_mob_before_it_fights_leaves_no_gap(play, hiding):
    campaign = play("elohim", "add Imp x3", hiding)
    assert sent(campaign) == sent(play("elohim", "add Imp x2"))
    campaign.do(f"reveal {hiding.split()[1]}")
    assert sorted(names(campaign)) == ["Imp 1", "Imp 2", "Imp 3"]


@pytest.mark.parametrize(
    ("commands", "known"),
    [
        (["add Imp x3", "hide @foes", "reveal @imp2"], ["Imp 1"]),
        (["add Imp x3", "hide @foes", "reveal @foes"], ["Imp 1", "Imp 2", "Imp 3"]),
        (["add Imp", "add Imp", "hide @foes", "reveal @imp"], ["Imp"]),
        (["add Imp", "add Imp", "hide @foes", "reveal @imp2"], ["Imp 1"]),
        (["add R2", 'add "Agent 47"', "add Hag", "hide @foes", "reveal @foes"], ["R2", "Agent 47", "Hag"]),
    ],
)
def test_those_hidden_together_come_back_without_a_gap(play, commands, known):
    assert names(play("elohim", *commands)) == known


def test_foes_who_have_fought_keep_their_numbers(play):
    assert names(play("elohim", "add Imp x3", "start", "hide @imp2")) == ["Imp 1", "Imp 3"]


def test_during_a_hidden_turn_no_refusal_contradicts_the_view(play):
    campaign = play("elohim", "add Ari side=party swiftness=50", "add Lurker hidden=yes", "start", "next")
    with pytest.raises(Refusal, match="The GM has the floor"):
        vet(campaign.game, campaign.state, campaign.state.characters["1"], "strike")


def test_a_rename_says_the_name_that_the_players_knew(play):
    campaign = play("elohim", "add Stranger x2 hidden=yes", "reveal @stranger2", "set @stranger2 name=Vlad")
    assert "Vlad was called Stranger 1 until now" in text(campaign)


def test_the_clock_tells_nothing_of_a_hidden_companion(play):
    party = ["add Ari side=party", "add Spy side=party hidden=yes stamina=1", "scene effort=strenuous @spy"]
    campaign = play("exalted", *party, "wait 16h", "sleep @spy")
    assert not any(word in text(campaign) for word in ("Spy", "Time stops", "Sleep"))


@pytest.mark.parametrize("seed", range(10))
def test_those_in_sight_always_have_names_of_their_own(play, seed):
    dice, campaign = random.Random(seed), play("elohim", "add Imp x3")
    plain = ["add Imp", "add Imp x2", "add Imp hidden=yes", "start", "end", "end"]
    aimed = ["hide", "hide", "reveal", "reveal", "remove", "set hidden=yes", "set name=Imp", "set side=party"]
    for _ in range(60):
        who = dice.choice([each.name for each in campaign.state.characters.values()] or ["Imp"])
        with suppress(Refusal):
            campaign.do(dice.choice([*plain, *(f'{command} @"{who}"' for command in aimed)]))
        assert all(known := names(campaign)) and len(set(known)) == len(known)
