import pytest

from engines.exalted.pools import score
from tests.tools.table import Table


def battle(*results):
    sun = "add Sun side=party dexterity=4 dodge=4 essence=5 parry=10 weapon_speed=4 stamina=5"
    return Table(
        "exalted", "rule dice=table", "add Boss", sun, "start", *(f"result {each}" for each in results or (0, 3))
    )


@pytest.mark.parametrize(
    ("faces", "extra", "wanted"),
    [
        ([7, 6, 10, 1], False, (3, False)),
        ([7, 10], True, (2, False)),
        ([1, 6], False, (0, True)),
        ([2, 6], False, (0, False)),
    ],
)
def test_successes_and_botches(faces, extra, wanted):
    assert score(faces, extra)[:2] == wanted


@pytest.mark.parametrize(
    ("results", "boss", "sun", "turn"),
    [((1, 4), 3, 0, "Sun"), ((9, 0), 0, 6, "Boss"), (("botch", 0), 6, 0, "Sun"), (("botch", "botch"), 6, 6, "Sun")],
)
def test_join_battle(results, boss, sun, turn):
    battle(*results).has("Boss", next_tick=boss).has("Sun", next_tick=sun).has(turn=turn, tick=min(boss, sun), clock=0)


def test_a_late_arrival_counts_from_now_and_never_takes_the_turn():
    table = (
        battle()
        .do("attack", "add Ally side=party", "result 5", "add Slow", "result 1")
        .has(turn="Boss", tick=3, clock=3)
    )
    table.has("Ally", next_tick=3).has("Slow", next_tick=5).do("@ally dash").has(turn="Boss")


@pytest.mark.parametrize(
    ("action", "speed", "penalty"),
    [
        ("attack", 4, 1),
        ("flurry 3", 4, 3),
        ("guard", 3, 0),
        ("next", 3, 0),
        ("aim", 3, 1),
        ("dash", 3, 2),
        ("misc", 5, 1),
        ("charm", 6, 1),
        ("attack speed=2 dv=4", 2, 4),
    ],
)
def test_speed_and_dv_penalty(action, speed, penalty):
    battle(2, 3).do(action).has(turn="Boss").has("Sun", next_tick=speed, dodge_dv=7 - penalty, parry_dv=5 - penalty)


def test_the_penalty_lasts_until_their_tick_but_aims_stays():
    battle().do("dash").has(turn="Sun", tick=3).has("Sun", dodge_dv=7)
    table = battle(0, 9).do("aim", "aim").has("Sun", dodge_dv=6).do("attack")
    assert "+3 aimed" in table.log
    table.has("Sun", dodge_dv=5)


def test_a_flurry_shows_what_each_attack_loses():
    assert "dice −3, −4, −5; victim's DV −0, −1, −2" in battle().do("flurry 3").log


def test_aborts():
    table = battle(2, 3).do("guard").refuses("@sun aim", "anything but").do("@sun dash").has(turn="Boss")
    table.has("Sun", next_tick=4).refuses("@sun attack", "not due until tick 4")
    table = battle(2, 3).do("aim").refuses("@sun dash", "attack or a flurry").do("@sun attack")
    assert "+1 aimed" in table.has("Sun", next_tick=5, dodge_dv=5).log


@pytest.mark.parametrize(
    ("sheet", "dodge"),
    [("", 3), ("essence=1", 2), ("mortal=yes", 1), ("extra=yes", 1), ("armor=lamellar", 1), ("mobility=9", 0)],
)
def test_dodge_dv(sheet, dodge):
    Table("exalted", f"add A dexterity=2 dodge=1 {sheet}").has("A", dodge_dv=dodge)


def test_health_levels():
    table = Table("exalted", "add A")
    assert [table.do("damage 1 bashing @a")["A"]["wound_penalty"] for _ in range(7)] == [0, 1, 1, 2, 2, 4, 4]
    table.has("A", conscious=False, dying=False, dodge_dv=0).do("damage 2 bashing @a").has("A", bashing=5, lethal=2)
    table.do("damage 1 aggravated @a", "heal 5 @a").has("A", bashing=0, lethal=1, aggravated=1, conscious=True)
    table.do("damage 99 @a").has("A", lethal=6, dying=True)
    Table("exalted", "add E extra=yes", "damage 2 @e").has("E", wound_penalty=3).do("damage 1 @e").has(
        "E", conscious=False
    )


def test_the_unconscious_lose_their_turn_and_are_due_when_they_wake():
    table = battle().do("damage 7").has(turn="Boss").has("Sun", next_tick=None).refuses("@sun attack", "unconscious")
    table.do("damage 7").has(turn=None).refuses("next", "Nobody").do("heal 1 @sun").has(turn="Sun", tick=3)
    table.do("heal 9 @sun", "end", "start").has("Boss", next_tick=None).do("result 1").has(ask=None, turn="Sun")


def test_a_fight_is_strenuous_and_a_check_can_fall_due_in_it():
    table = Table(
        "exalted", "add A side=party fatigue_value=1", "rule dice=table", "wait 3h59m56s", "start", "result 1"
    )
    table.do("attack").has(tick=2, turn=None).refuses("attack", "waited for").do("result 1").has(tick=5, turn="A")
