import pytest

from tests.tools.table import Table


@pytest.fixture
def table():
    return Table("elohim", "add Ari side=party", "add Imp x2", 'add "Zoë d\'Arc" side=party', "add Arianne", "start")


@pytest.mark.parametrize(
    ("typed", "hit"),
    [
        ("@ARI", ["Ari"]),
        ("@aria", ["Arianne"]),
        ("@imp2", ["Imp 2"]),
        ('@"imp 1"', ["Imp 1"]),
        ("@“Imp 1”", ["Imp 1"]),
        ("@zoed'arc", ["Zoë d'Arc"]),
        ("@party", ["Ari", "Zoë d'Arc"]),
        ("@foes @imp1", ["Imp 1", "Imp 2", "Arianne"]),
        ("", ["Ari"]),
    ],
)
def test_names(table, typed, hit):
    table.do(f"damage 1 {typed}")
    assert [name for name in table.names if table[name]["current_endurance"] == 19] == hit


@pytest.mark.parametrize(
    ("command", "advice"),
    [
        ("strke", "Did you mean strike?"),
        ("xyzzy", "`help` lists"),
        ("", "Type a command"),
        ("damage 1 @imp", "Imp 1 or Imp 2"),
        ("damage 1 @airi", "Did you mean Ari?"),
        ("damage 1 @", "straight after"),
        ("damage -3", "from 0 to 9999"),
        ("damage " + "9" * 500, "from 0 to 9999"),
        ("damage 1.5", "whole number"),
        ("damage", "Type: damage N|DICE"),
        ("damage 3 luck", "endurance, resolve or passion"),
        ("@imp1 damage 3", "@who"),
        ("rest @imp1", "@imp1 rest"),
        ("@party strike", "One character"),
        ("@imp1 next", "own turn"),
        ("add Old Tom", "double quotes"),
        ('add "Old Tom', "not closed"),
        ("add Tom endurence=3", "Did you mean endurance?"),
        ("add Tom tier=9", "from 1 to 4"),
        ("add Tom tier=1 tier=2", "twice"),
        ("add Tom hidden=maybe", "yes or no"),
        ("add Tom x0", "x1 to x200"),
        ("add party", "groups"),
        ('add "Imp 1"', "already"),
        ("add " + "n" * 41, "1 to 40"),
        ("add \x1b[2J", "U+001B"),
        ("note " + "x" * 4000, "4,000"),
        ("set @ari", "field=value"),
        ("set @foes name=Same", "already"),
        ("wait 1h", "`end` ends it"),
        ("start", "`end` ends it"),
        ("rule hindered_until=never", "exceeds or double"),
    ],
)
def test_a_refusal_says_what_would_work(table, command, advice):
    table.refuses(command, advice)


@pytest.mark.parametrize(
    ("typed", "seconds"), [("90s", 90), ("45m", 2700), ("1h30m", 5400), ("2d", 172800), ("1.5H", 5400)]
)
def test_durations(typed, seconds):
    Table("elohim", f"wait {typed}").has(clock=seconds)


@pytest.mark.parametrize("typed", ["5", "-1h", "0s", "9999d", "h", "1y"])
def test_bad_durations(typed):
    Table("elohim").refuses(f"wait {typed}", "1h30m")


def test_a_note_is_kept_as_typed(table):
    assert table.do('note [b]@ari[/] said "x=1').log == 'Note: [b]@ari[/] said "x=1'
    assert [table.do(line).events[0].sight for line in ("note hush", "note hear public=yes")] == ["gm", "all"]


def test_help_and_rule_only_answer(table):
    before = table.state
    assert "damage N|DICE" in table.do("help").log
    assert "hindered_until=exceeds" in table.do("rule").log
    assert table.state is before
