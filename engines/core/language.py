"""The command language: `[@ACTOR] verb [words] [field=value ...] [@TARGET ...]`."""

import re
from functools import lru_cache
from typing import TYPE_CHECKING, Any

from msgspec import Struct

from engines.core.command import Command
from engines.core.fields import Field
from engines.core.refusal import Refusal, unknown
from engines.core.wording import shown

if TYPE_CHECKING:
    from engines.core.game import AnyGame

LONGEST_LINE = 4000
# Controls, line separators, direction overrides and undecodable bytes: none may reach a terminal.
UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
_TOKEN = r'(?:[^\s"“”]|["“”][^"“”]*["“”])++'
_OPENING = re.compile(rf"(?:@({_TOKEN})\s*)?(\S*)\s*")
_FIELD = re.compile(r"([A-Za-z_]+)=(.*)")
_NO_QUOTES = str.maketrans("", "", '"“”')


class Order(Struct, frozen=True):
    """A command as typed, read but not yet checked against the state."""

    command: Command
    actor: str | None
    targets: tuple[str, ...]
    values: dict[str, Any]


@lru_cache(maxsize=512)
def parse(game: "AnyGame", line: str) -> Order:
    opening = _OPENING.match(line := _clean(line))
    assert opening  # every part of it is optional
    actor, verb, rest = opening[1], opening[2].casefold(), line[opening.end() :]
    if not verb:
        raise Refusal("Type a command, such as: add Ari side=party. `help` lists them all.")
    if not (command := game.commands.get(verb)):
        raise unknown("command", verb, game.commands, "`help` lists them all.")
    fields = command.fields_in(game)
    words, pairs, targets = _whole_line(rest, fields) if command.whole_line else _split(rest)
    values = _read_words(command, words) | _read_fields(command, fields, pairs)
    return Order(command, actor and actor.translate(_NO_QUOTES), tuple(targets), values)


def _clean(line: str) -> str:
    if len(line) > LONGEST_LINE:
        raise Refusal(f"A command takes at most {LONGEST_LINE:,} characters.")
    line = line.replace("\t", " ").strip()
    if found := UNPRINTABLE.search(line):
        what = "a byte that is not UTF-8" if found[0] >= "\ud800" else f"the control character U+{ord(found[0]):04X}"
        raise Refusal(f"That holds {what}. Type it as plain text.")
    return line


Parts = tuple[list[str], list[tuple[str, str]], list[str]]  # words, fields, targets


def _split(text: str) -> Parts:
    if (len(text) - len(text.translate(_NO_QUOTES))) % 2:
        raise Refusal('A double quote is not closed. Quotes go round a name with spaces: "Old Tom".')
    parts: Parts = ([], [], [])
    words, pairs, targets = parts
    for token in re.findall(_TOKEN, text):
        if token.startswith("@"):
            targets.append(token[1:].translate(_NO_QUOTES))
        elif field := _FIELD.fullmatch(token):
            pairs.append((field[1].casefold(), field[2].translate(_NO_QUOTES)))
        else:
            words.append(token.translate(_NO_QUOTES))
    return parts


def _whole_line(text: str, fields: dict[str, Field]) -> Parts:
    """Free text, less any of the command's own fields at either end of it."""
    words, pairs = text.split(" "), []
    for end in (0, -1):
        while words and (field := _FIELD.fullmatch(words[end])) and field[1] in fields:
            pairs.append((field[1], field[2]))
            words.pop(end)
    text = " ".join(words).strip()
    return [text] if text else [], pairs, []


def _read_words(command: Command, words: list[str]) -> dict[str, Any]:
    """Gives each word to the first free place that takes it."""
    values: dict[str, Any] = {}
    places = list(command.words)
    for word in words:
        faults = []
        for place in places:
            try:
                values[place.name] = place.kind.read(word, command.name)
            except Refusal as fault:
                faults.append(fault)
            else:
                places.remove(place)
                break
        else:
            hint = " Put a name with spaces in double quotes." if "name" in values else ""
            said = faults[0] if faults else f"{shown(word)} is a word too many. Type: {command.usage}."
            raise Refusal(f"{said}{hint}")
    if missing := [place for place in places if place.required]:
        raise Refusal(f"{command.name} needs {missing[0].kind.wanted}. Type: {command.usage}.")
    return values


def _read_fields(command: Command, fields: dict[str, Field], pairs: list[tuple[str, str]]) -> dict[str, Any]:
    values: dict[str, Any] = {}
    for name, word in pairs:
        if name not in fields:
            raise unknown("field", name, fields, "" if fields else f"Type: {command.usage}.")
        if name in values:
            raise Refusal(f"{name} is given twice. Give it once.")
        values[name] = fields[name].kind.read(word, name)
    return values
