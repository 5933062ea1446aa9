import pytest

from tests.obscured.test_fatigue import david
from tests.tools.table import Table


def fight():
    sheets = [
        "add John side=party dexterity=14 awareness=12",
        "add Amy side=party dexterity=12 awareness=14",
        "add Ghoul",
    ]
    return Table("obscured", "rule dice=table", *sheets, "start", "result 10", "result 10", "result =13")


def order(table, count):
    return [table["turn"], *(table.do("next")["turn"] for _ in range(count - 1))]


def test_pace_ties_go_to_awareness_and_later_fatigue_changes_nothing():
    table = fight().has("Ghoul", pace=13).do("fatigue 3 @amy")
    assert order(table, 4) == ["Amy", "John", "Ghoul", "Amy"]
    table.has(round=2, clock=60).do("end").has("Amy", pace=None, pace_bonus=-3)


def test_a_late_arrival_acts_this_round_only_if_their_place_is_to_come():
    table = fight().do("next", "add Fast", "result 20", "add Slow", "result 2")
    assert order(table, 4) == ["John", "Ghoul", "Slow", "Fast"]


def test_who_keeps_their_turn():
    table = fight().do("kill", "damage 99 @john @ghoul").has(turn="Amy").refuses("charge", "dead")
    assert order(table, 3) == ["Amy", "John", "John"] and "John is up: Downed" in table.log


def test_bleeding_lasts_three_rounds_and_is_a_reminder():
    table = fight().do("tag bleeding @john", "tag Burning 0 @amy", "next")
    assert "John is up: bleeding" in table.log
    table.do(*["next"] * 7).has("John", tags=["bleeding"]).do("next").has("John", tags=[]).has("Amy", tags=["Burning"])


@pytest.mark.parametrize(
    ("dice", "said"), [("11", "succeeds"), ("10", "fails"), ("20", "succeeds, a crit"), ("=11", "fails")]
)
def test_a_check_succeeds_at_or_above_its_threshold(dice, said):
    table = david("", "rule dice=players", "fatigue 1 @david", "@david check dexterity 12")
    assert table["ask"]["dice"] == 2 and table.refuses("result 21", "dice alone").do(f"result {dice}").log.startswith(
        f"David {said}:"
    )


@pytest.mark.parametrize(("manner", "total"), [("edge", 17), ("setback", 5), ("", 5)])
def test_edge_and_setback(manner, total, monkeypatch):
    monkeypatch.setattr("engines.core.dice.faces", lambda key, count, sides: [1, 2, 7, 8][:count])
    assert david("", f"@david check dex {manner}").log.endswith(f"+2 = {total}")


def test_an_attack_is_a_check_against_each_targets_ht_and_takes_the_action():
    table = fight().do("attack dexterity @john @ghoul")
    assert [table.do("result 10").log for _ in range(2)] == [
        "Amy misses: 10 +1 = 11 (HT 12)",
        "Amy hits: 10 +1 = 11 (HT 10)",
    ]
    table.refuses("action", "has taken").do("bonus").refuses("bonus", "has taken").do("next", "action")
