"""One past each stated limit, in a process with a cap on its memory and its time."""

import resource

import pytest

from tests.tools.terminal import winded

MEGABYTE = 1 << 20


def capped():
    resource.setrlimit(resource.RLIMIT_DATA, (400 * MEGABYTE,) * 2)
    resource.setrlimit(resource.RLIMIT_CPU, (10, 10))


@pytest.fixture
def refused(home):
    winded(home, "new", "c", "--game", "exalted")

    def refused(*args, **options):
        done = winded(home, *args, preexec_fn=capped, **options)
        assert done.returncode == 1 and done.stderr.count("\n") == 1 and "bug" not in done.stderr
        return done.stderr

    return refused


@pytest.mark.parametrize(
    ("commands", "limit"),
    [
        (["note " + "x" * 3996], "4,000"),
        (["note " + "x" * 50 * MEGABYTE], "4,000"),
        (["add " + "x" * 41], "40"),
        (["add A x201"], "x200"),
        (["add A x200", "add B x200", "add C x101"], "500"),
        (["add A", *(f"tag t{n} @a" for n in range(21))], "20"),
        (['add A actions="' + "a: attack;" * 10 + '"'], "9"),
        ([f"template t{n}" for n in range(201)], "200"),
        (["prepare F A x200", "prepare F B"], "200"),
        (["roll 1001d6"], "1,000"),
        (["roll d1001"], "1,000"),
        (["roll " + "+".join(["d6"] * 21)], "20"),
        (["wait 3651d"], "3650"),
        (["add A x200 side=party", "days 201"], "200 days"),
    ],
    ids=lambda value: value if isinstance(value, str) else value[-1][:20],
)
def test_commands(refused, commands, limit):
    assert limit in refused("do", "c", input="\n".join(commands))


@pytest.mark.parametrize(
    ("name", "content", "limit"),
    [
        ("big.csv", "name\n" + "x" * MEGABYTE, "1 MB"),
        ("many.csv", "name\n" + "".join(f"n{n}x\n" for n in range(501)), "500"),
        ("wide.csv", "name," + ",".join(f"col{n}" for n in range(90_000)) + "\nA", "200"),
        ("keys.toml", "a" + ".a" * 200_000 + " = 1", "nested"),
        ("nest.toml", "a = " + "[" * 200_000, "nested"),
    ],
    ids=lambda value: value[:9],
)
def test_sheets(refused, tmp_path, name, content, limit):
    (tmp_path / name).write_text(content)
    assert limit in refused("import", "c", str(tmp_path / name))


def test_a_campaign_with_an_endless_line(refused, home):
    with (home / "c.winded").open("ab") as file:
        file.truncate(200 * MEGABYTE)
    assert "32 MB" in refused("show", "c")


def test_a_campaigns_name_and_the_config(refused, home):
    assert "60" in refused("new", "n" * 61, "--game", "elohim")
    (home / "config.toml").write_text("#" * 8193)
    assert "8 KB" in refused("menu")
