from collections import Counter

import pytest

from engines.core import dice
from tests.tools.table import Table


@pytest.mark.parametrize(
    ("typed", "total"),
    [("4d6", 14), ("4d6 + 3", 17), ("4D6-20", -6), ("4d6kh3", 13), ("4d6kl1", 1), ("4d6>=5", 2), ("d6+2d6", 5 + 6)],
)
def test_totals(typed, total):
    assert dice.parse(typed).total(lambda count, sides: [5, 1, 6, 2][:count])[0] == total


@pytest.mark.parametrize(
    ("typed", "advice"),
    [
        ("1001d6", "1,000"),
        ("600d6+401d6", "1,000"),
        ("0d6", "at least one"),
        ("d0", "sides"),
        ("2d6kh3", "Keep"),
        ("2d", "2d6"),
    ],
)
def test_bad_dice(typed, advice):
    Table("elohim").refuses(f"roll {typed}", advice)


def test_dice_are_fair():
    counts = Counter(face for key in range(12) for face in dice.faces(str(key), 1000, 12))
    assert sorted(counts) == list(range(1, 13))
    assert sum((count - 1000) ** 2 / 1000 for count in counts.values()) < 31.3  # χ², 11 degrees, p = 0.001


def test_rolls_follow_from_the_seed_and_the_count_of_rolls():
    first, again, other = (Table("elohim", "roll 20d20", seed=seed) for seed in "112")
    assert first.log == again.log != other.log
    assert first.log != again.do("roll 20d20").log


def test_damage_by_dice_logs_every_die():
    table = Table("elohim", "add A x2", "damage 3d1+2 @all").has("A 2", current_endurance=15)
    assert "3d1+2 [1 1 1] + 2 = 5" in table.log
