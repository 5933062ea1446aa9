"""The clock, and rolls that are waited for."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from tests.tools.table import Table

HOUR = 3600
SETUPS = {
    "obscured": (
        ["add A side=party level=9 ward=20", "add B side=party level=3 load=90 ward=4", "add C side=party"],
        [
            "scene temperature=extreme",
            "scene oppressive=yes @a",
            "scene effort=strenuous",
            "sleep 3h @b",
            "wait 1001s",
            "recover all @all",
            "damage 99 @c",
        ],
    ),
    "exalted": (
        [
            "add A side=party stamina=4 resistance=2 fatigue_value=2",
            "add B side=party stamina=3 armor=lamellar",
            "add C side=party",
        ],
        [
            "scene temperature=hot",
            "scene light=sun @a",
            "scene effort=strenuous",
            "scene effort=resting @b",
            "scene effort=asleep",
            "armor off @a",
            "scene laden=yes",
            "sleep 100m",
            "wait 1001s",
            "set @b activity_fatigue=2 armor_fatigue=1",
            "tag Wet 3h @c",
        ],
    ),
}


def pass_time(table, seconds):
    until = table.state.clock + seconds
    while table.state.clock < until:
        table.do(f"wait {until - table.state.clock}s")
    return replace(table.state, paused=None)


@pytest.mark.parametrize("game", SETUPS)
@given(data=st.data(), waits=st.lists(st.integers(1, 9 * HOUR), min_size=2, max_size=8), seed=st.integers(0, 99))
def test_one_long_wait_equals_many_short_ones(game, data, waits, seed):
    party, changes = SETUPS[game]
    setup = party + data.draw(st.lists(st.sampled_from(changes), max_size=6))
    long, short = (Table(game, *setup, seed=str(seed)) for _ in range(2))
    assert [pass_time(short, seconds) for seconds in waits][-1] == pass_time(long, sum(waits))


def armoured(*commands):
    return Table("exalted", "add A x2 side=party stamina=9 resistance=9 fatigue_value=1", "add Foe", *commands)


def test_days_are_waits_and_sleeps():
    assert armoured("days 3").state == armoured(*["wait 16h", "sleep"] * 3).state


def test_a_year_leaves_a_log_that_can_be_read():
    table = armoured("days 365").has(clock=365 * 24 * HOUR)
    assert len(table.events) < 20 and "armour checks passed ×14" in table.log


def test_rolls_due_together_are_asked_in_the_order_added():
    table = armoured("rule dice=table", "wait 9h").has(clock=4 * HOUR)
    for command in ("wait 1h", "damage 1 @foe", "add B", "start", "rule dice=app"):
        table.refuses(command, "`result N`")
    assert [table.do(command)["ask"]["who"] for command in ("note x", "roll d6", "result 1", "result")] == [
        "A 1",
        "A 1",
        "A 2",
        "A 1",
    ]
    table.refuses("result 99", "botch").do("result all").has(clock=9 * HOUR, ask=None).refuses("result", "No roll")


def test_asking_the_app_to_roll_gives_what_it_would_have_rolled():
    assert armoured("rule dice=table", "wait 9h", "result all").log.endswith(armoured("wait 9h").log.splitlines()[-1])


def test_the_players_roll_for_the_party_only():
    armoured("rule dice=players", "start", "result 1", "result 1").has(ask=None)


def test_stop_ends_a_wait_once_the_rolls_due_are_answered():
    table = armoured("rule dice=table", "wait 9h", "stop", "result 1", "result 1").has(clock=4 * HOUR, ask=None)
    assert "5h left" in table.log
    table.refuses("stop", "No wait").do("continue", "result all").has(clock=9 * HOUR).refuses("continue", "No time")


def test_a_careful_wait_pauses_one_point_short_and_days_go_on_from_there():
    table = Table("exalted", "add A side=party stamina=3", "scene effort=strenuous", "days 2 careful=yes")
    table.has(clock=6 * HOUR).has("A", penalty=3).do("scene effort=normal", "continue").has(clock=48 * HOUR)


def test_those_not_named_carry_on_while_others_sleep():
    table = Table("exalted", "add A x2 side=party stamina=5", "scene effort=strenuous", "sleep @a1")
    table.has("A 1", penalty=0, effort="strenuous").has("A 2", penalty=3)


def test_the_time_of_day_can_be_set_and_skipped_to():
    table = Table("exalted", "time 5:30pm").has(clock=0).do("skip").has(clock=1800)
    assert "until day 2, 07:00" in table.do("rule dawn=7", "skip").log
