import math

import pytest
from msgspec.structs import replace

from engines.core.runner import perform
from engines.exalted import forecast, pools
from tests.tools.table import Table

HOUR = 3600


def test_the_odds_of_a_pool():
    assert pools.odds(3, 1, False)[1] == pytest.approx(0.6**3)
    assert pools.odds(2, 2, False)[1] == pytest.approx(0.6**2 + 2 * 0.6 * 0.3)
    assert pools.odds(2, 3, True)[0] == 0


@pytest.mark.parametrize(
    "setup",
    [
        ["add A side=party stamina=3 resistance=2 fatigue_value=2", "scene temperature=hot effort=strenuous harsh=2"],
        [
            "add A side=party stamina=4 armor=lamellar",
            "rule armor_difficulty=mobility collapse=exceeds",
            "wait 50m",
            "damage 2 @a",
        ],
    ],
)
def test_the_forecast_agrees_with_many_seeded_runs(setup):
    table, runs = Table("exalted", *setup), 600
    found = forecast.of(table.state, table.state.characters["1"])
    began = table.state.clock
    ends = [
        perform(table.game, replace(table.state, seed=str(seed)), "wait 4d").state.clock - began for seed in range(runs)
    ]
    assert found.certain and len(found.steps) > 3 and set(ends) <= {at for at, _ in found.steps}
    for at, chance in found.steps:
        spread = math.sqrt(max(chance * (1 - chance), 0) / runs)
        assert abs(sum(end <= at for end in ends) / runs - chance) <= 4 * spread + 1 / runs


def test_without_dice_it_is_one_hour():
    table = Table(
        "exalted", "add A side=party stamina=3 resistance=2 specialty=1", "scene effort=strenuous", "forecast"
    )
    assert "out in 12h (by 12h 100%)" in table.log
    assert "will not pass out" in table.do("scene effort=asleep", "forecast").log


def test_a_full_recovery():
    table = Table("exalted", "add A side=party stamina=9", "set @a activity_fatigue=5", "forecast")
    assert "recovery takes 5h" in table.log
    assert "recovery takes 16h" in table.do("set @a armor_fatigue=2", "forecast").log
