"""Character sheets in TOML and CSV, as people save and type them."""

import csv
import io
import re
import tomllib
from collections.abc import Iterator
from pathlib import Path

from engines.core.fields import Field
from engines.core.game import AnyGame
from engines.core.importing import Sheet, columns
from engines.core.kinds import YES_NO, spell
from engines.core.language import UNPRINTABLE
from engines.core.refusal import Refusal
from engines.core.roster import MOST_CHARACTERS
from engines.core.wording import listed, shown
from saves.headings import Headings

LARGEST = 1 << 20  # bytes
HEADER_WITHIN = 20  # rows that are not empty
MOST_COLUMNS = 200
BLANKS = ("", "-", "–", "—", "n/a")
SUMS = ("total", "totals", "sum", "average", "grand total")
_SECTION = re.compile(r"(?:the )?(?:party|players|n?pcs|heroes|allies|foes|enemies|villains|monsters)|#\D.*|.*:", re.I)
_FENCE = re.compile(r"^```\w*$", re.MULTILINE)
TICKS = {"1": "yes", "x": "yes", "✓": "yes", "0": "no"}
# tomllib takes the square of a dotted key's length.
_DEEP_KEY = re.compile(r"""(?:\.[ \t]*+(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+){32}""")


def read(path: Path, game: AnyGame) -> tuple[list[Sheet], list[str]]:
    """The sheets, and the headings that were passed over."""
    if not path.is_file():
        raise Refusal(f"There is no file {path}. Give the path of a .toml or .csv file.")
    with path.open("rb") as file:
        content = file.read(LARGEST + 1)
    try:
        return parse(content, path.suffix.casefold() == ".toml", game)
    except Refusal as refusal:
        raise Refusal(f"{path.name}: {refusal}") from None


def parse(content: bytes, is_toml: bool, game: AnyGame) -> tuple[list[Sheet], list[str]]:
    if len(content) > LARGEST:
        raise Refusal("a file of sheets takes at most 1 MB.")
    try:
        text = io.TextIOWrapper(io.BytesIO(content), "utf-8-sig").read()
    except UnicodeDecodeError:
        text = "\0"
    if "\0" in text:
        raise Refusal("it is not UTF-8 text. Save it as “CSV UTF-8” from a spreadsheet, or as UTF-8 from an editor.")
    text = _FENCE.sub("", text.replace("\xa0", " "))  # as pasted from a page or a chat
    headings = Headings(columns(game), game.abbreviations)
    sheets = []
    for sheet in _toml(text, headings) if is_toml or "[[character]]" in text else _csv(text, headings):
        if "name" not in sheet.values:
            raise Refusal(f"{sheet.where} has no name. Give it one, or remove it.")
        sheets.append(sheet)
        if len(sheets) > MOST_CHARACTERS:
            raise Refusal(f"a campaign holds at most {MOST_CHARACTERS} characters.")
    if sum(headings.exact(sheet.values["name"]) in game.sheet for sheet in sheets if len(sheet.values["name"]) > 3) > 1:
        raise Refusal("its characters run across the top. Give each character a row, and each field a column.")
    if not sheets:
        raise Refusal(f"it holds no character. `winded example {game.name}` prints a sheet to start from.")
    return sheets, list(headings.passed_over)


def _cell(field: Field, text: str, where: str) -> dict[str, object]:
    text = " ".join(text.split())
    if text.casefold() in BLANKS and (field.name != "name" or not text):
        return {}
    if found := UNPRINTABLE.search(text):
        raise Refusal(f"{where} holds the control character U+{ord(found[0]):04X}. Type it as plain text.")
    if field.kind.label == "N":
        text = re.sub(r"^'|(?<=\d)[.,]00?$", "", text)  # as spreadsheets write whole numbers
        if re.fullmatch(r"-?\d\.\d+[Ee]\+0?\d", text) and float(text).is_integer():
            text = str(int(float(text)))
    elif field.kind is YES_NO:
        text = TICKS.get(text.casefold(), text)
    try:
        return {field.name: field.kind.read(text, field.name)}
    except Refusal as refusal:
        raise Refusal(f"{where}: {refusal}") from None


def _toml(text: str, headings: Headings) -> Iterator[Sheet]:
    try:
        if _DEEP_KEY.search(text):
            raise RecursionError
        document = tomllib.loads(text)
    except RecursionError:
        raise Refusal("it is nested too deeply to be a sheet.") from None
    except ValueError as error:
        raise Refusal(f"it is not valid TOML: {error}. Text goes in straight double quotes.") from None
    for title, tables in document.items():
        if title.casefold() not in ("character", "characters"):
            if isinstance(tables, dict | list):
                raise Refusal(f"[{title[:40]}] is not known. Each character begins with [[character]].")
            if headings.exact(title) not in (None, "name"):
                raise Refusal(f"{title} stands above the first [[character]]. Give it under each one.")
            headings.passed_over[title] = None
            continue
        for number, table in enumerate(tables if isinstance(tables, list) else [tables], 1):
            where = f"character {number}"
            if not isinstance(table, dict):
                raise Refusal(f"{where} is not a table. Each character begins with [[character]].")
            values: dict[str, object] = {}
            for field, value in zip(headings.fields_for(list(table), where), table.values(), strict=True):
                if isinstance(value, dict) and not field:
                    raise Refusal(f"{where} has a table inside it. Put its fields straight under [[character]].")
                values |= _cell(field, _as_text(value, field), f"{where}, {field.name}") if field else {}
            yield Sheet(where, values)


def _as_text(value: object, field: Field) -> str:
    if isinstance(value, dict):
        value = [f"{name}: {each}" for name, each in value.items()]
    if isinstance(value, list):
        return ("; " if field.name == "actions" else ",").join(map(str, value)) or "none"
    return spell(value)


def _csv(text: str, headings: Headings) -> Iterator[Sheet]:
    _, mark, start = max(_header(text, mark, headings) for mark in ",;\t")
    if not start:
        raise Refusal("no row of headings has a Name column. The first row names the columns: Name, and any fields.")
    heads: list[str] = []
    for number, cells in _rows(text, mark):
        if number == start:
            heads, fields = cells, headings.fields_for(cells, f"row {number}")
        elif heads and (label := next(filter(None, map(str.strip, cells)))).casefold().rstrip(":") in SUMS:
            headings.passed_over[f"row {number} ({label})"] = None
        elif heads and cells != heads:
            values: dict[str, object] = {}
            for column, cell in enumerate(cells):
                where = f"row {number}, column {_letters(column)}"
                if column >= len(heads) and cell.strip():
                    raise Refusal(f"{where} has no heading. If a cell holds “{mark}”, put it in double quotes.")
                if column < len(heads) and (field := fields[column]):
                    values |= _cell(field, cell, f"{where} ({heads[column].strip()})")
                elif cell.strip() and not heads[column].strip():
                    headings.passed_over[f"column {_letters(column)}"] = None
            if list(values) == ["name"] and _SECTION.fullmatch(name := str(values["name"])):
                raise Refusal(
                    f"row {number}: {shown(name)} looks like a heading or a comment. Remove it, and give foes "
                    "the word foe in a Side column. If it is a character, fill in another cell."
                )
            if values:
                yield Sheet(f"row {number}", values)


def _header(text: str, mark: str, headings: Headings) -> tuple[int, str, int]:
    """With this separator: how many columns the likeliest header knows, and its row (0 if there is none)."""
    best = (0, 0)
    try:
        for count, (number, cells) in enumerate(_rows(text, mark, strict=False)):
            if count == HEADER_WITHIN:
                break
            known = [headings.exact(cell) for cell in cells[:MOST_COLUMNS]]
            if "name" in known:
                best = max(best, (sum(map(bool, known)), -number))
    except Refusal:
        pass
    return best[0] * 2 + (mark == "," and bool(best[0])), mark, -best[1]


def _rows(text: str, mark: str, strict: bool = True) -> Iterator[tuple[int, list[str]]]:
    """Those that are neither empty nor comments, numbered as a spreadsheet would."""
    number = 0
    try:
        for number, cells in enumerate(
            csv.reader(io.StringIO(text, newline=""), delimiter=mark, skipinitialspace=True, strict=strict), 1
        ):
            if "".join(cells).strip() and not cells[0].startswith("# "):
                yield number, cells
    except csv.Error as error:
        raise Refusal(
            f"row {number + 1} cannot be read ({error}). Look for a double quote that is not closed."
        ) from None


def _letters(column: int) -> str:
    return (_letters(column // 26 - 1) if column >= 26 else "") + chr(ord("A") + column % 26)


def passed_over_note(headings: list[str]) -> str:
    return f"Passed over: {listed(heading[:40] for heading in headings)}." if headings else ""
