"""Completing the word at the cursor, from the table of commands."""

import glob
import os
import re

from engines.core import tags
from engines.core.game import AnyGame
from engines.core.model import AnyState
from engines.core.names import GROUPS, fold, quoted
from tui.views.text import plain

_WORDS = re.compile(r'(?:[^\s"]|"[^"]*(?:"|$))+')


def completions(game: AnyGame, state: AnyState, text: str) -> tuple[str, list[str]]:
    """The text before its last word, and what that word could become."""
    words = list(_WORDS.finditer(text))
    last = words.pop() if words and words[-1].end() == len(text) else None
    begun = last[0] if last else ""
    earlier = [word[0] for word in words if not word[0].startswith("@")]
    options = _options(game, state, earlier, begun)
    wanted = fold(begun.replace('"', ""))
    return text[: len(text) - len(begun)], [each for each in options if fold(each.replace('"', "")).startswith(wanted)]


def _options(game: AnyGame, state: AnyState, earlier: list[str], begun: str) -> list[str]:
    names = [f"@{quoted(who.name)}" for who in state.characters.values()]
    if begun.startswith("@"):
        return names + [f"@{group}" for group in GROUPS if earlier]
    if not earlier:
        return list(game.commands)
    if not (command := game.commands.get(earlier[0].casefold())) or command.whole_line:
        return []
    fields = command.fields_in(game)
    name, is_field, _ = begun.partition("=")
    if is_field:
        field = fields.get(name)
        values = (
            [each[1:] for each in names] if field and field.kind.label == "WHO" else field.kind.choices if field else ()
        )
        return [f"{name}={value if value.startswith(chr(34)) else quoted(value)}" for value in values]
    if command.name in ("tag", "untag") and len(earlier) == 1:
        return [quoted(name) for name in tags.offered(game, state)]
    if len(earlier) == 1 and command.name in ("bring", "prepare", "forget", "add"):
        fights = [] if command.name == "add" else [each.name for each in state.prepared.values()]
        sheets = [each.name for each in state.templates.values()] if command.name in ("add", "forget") else []
        return [quoted(name) for name in (*fights, *sheets)]
    if len(earlier) == 2 and command.name == "prepare":
        return [quoted(each.name) for each in state.templates.values()]
    if command.name == "use" and state.acting:
        return [quoted(action.partition(": ")[0]) for action in state.acting.actions]
    if command.name == "help":
        return list(game.commands)
    given = {word.partition("=")[0] for word in earlier}
    choices = [choice for word in command.words for choice in word.kind.choices]
    return choices + [f"{name}=" for name in fields if name not in given]


def completed_path(begun: str) -> str:
    """As far as the folders and files of sheets that begin so agree."""
    found = [path + os.sep * os.path.isdir(path) for path in glob.iglob(f"{glob.escape(os.path.expanduser(begun))}*")]
    wanted = [path for path in found if path.casefold().endswith((os.sep, ".toml", ".csv", ".tsv", ".txt"))]
    return plain(os.path.commonprefix(wanted)) or begun  # noqa: RUF071 (by the character, as completion is)
