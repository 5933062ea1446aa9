"""Writes docs/commands.md from the tables of commands, keys and fields.

python -m tests.tools.reference
"""

from itertools import groupby

import engines
from engines.core.game import SHARED
from engines.core.kinds import spell
from tests.tools.terminal import ROOT
from tui import games
from tui.keys import Keymap

PAGE = ROOT / "docs" / "commands.md"


def table(heads, rows):
    lines = [heads, ["---"] * len(heads), *rows]
    return "\n".join("| " + " | ".join(cell.replace("|", "\\|") for cell in line) + " |" for line in lines) + "\n"


def shown_key(keys, binding, verb=""):
    """With its name for the config, where that is not the command's."""
    return f"`{keys.key(binding.name)}`" + (f" ({binding.name})" if binding.name != verb else "")


def command_rows(commands, keys):
    for command in commands:
        bound = [shown_key(keys, each, command.name) for each in keys.by_name.values() if each.verb == command.name]
        yield " ".join(bound), f"`{'[@who] ' * (command.by != 'nobody')}{command.usage}`", command.help


def then_keys(binding):
    return ", ".join(f"`{each.key}` {each.label}" for each in binding.ask.options(None, [])) if binding.ask else ""


def field_table(title, fields):
    rows = [
        (f"`{each.name}`", each.help, each.kind.wanted, spell(each.default) if each.name != "name" else "")
        for each in fields
    ]
    return [f"### {title}\n", table(("Name", "Meaning", "Takes", "Default"), rows)] if rows else []


def page():
    views = [games.load(name) for name in engines.GAMES]
    shared = [command for commands in SHARED for command in commands]
    keys = Keymap(())
    parts = [
        "# Commands and keys\n",
        "<!-- Written by `python -m tests.tools.reference`. Edit the tables in the code. -->\n",
        "A key is a shortcut for a command. [The dashboard](dashboard.md) explains prompts and targets, and\n"
        "[the command line](cli.md) the language. In [the config](config.md) a key goes by its command's name, or the\n"
        "name in brackets.\n",
        "## Every game\n",
        "### Moving about\n",
        table(
            ("Key", "Does"),
            [(shown_key(keys, each), each.help) for each in keys.by_name.values() if not each.verb],
        ),
    ]
    for group, commands in groupby(shared, lambda command: command.group):
        parts += [f"### {group}\n", table(("Key", "Command", "Does"), command_rows(commands, keys))]
    for view in views:
        game, keys = view.game, Keymap(view.keys)
        parts.append(f"## {engines.GAMES[game.name]}\n")
        for commands in game.own_commands:
            parts += [f"### {commands.group}\n", table(("Key", "Command", "Does"), command_rows(commands, keys))]
        if scene_keys := [each for each in view.keys if each.verb == "scene"]:
            rows = [(shown_key(keys, each), each.help, then_keys(each)) for each in scene_keys]
            parts += ["### Keys for the scene\n", table(("Key", "Does", "Then (a capital for the selected one)"), rows)]
        parts += field_table("The sheet: `add` and `set`", game.sheet.values())
        parts += field_table("The scene: `scene` and `set`", game.scene.values())
        stored = [each for each in game.fields.values() if not each.on_sheet and not each.in_scene]
        parts += field_table("Stored values: `set`", stored)
        parts += field_table("House rules: `rule`", game.rules.values())
    return "\n".join(parts)


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")
