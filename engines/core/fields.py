"""A character's Struct as a table of fields, which feeds `add`, `set`, the form and the docs."""

from functools import cache
from typing import Annotated, Any, get_args, get_origin

import msgspec
from msgspec import Struct

from engines.core.kinds import YES_NO, Kind, one_of


class Stored(Struct, frozen=True):
    """Marks a value that `set` may change. Yes/no fields and Literals need no kind."""

    help: str
    kind: Kind | None = None


class OnSheet(Stored, frozen=True):
    """Marks a value that `add` takes too."""


class InScene(Stored, frozen=True):
    """Marks a value that `scene` takes too."""


class Field(Struct, frozen=True):
    """A named value that a command takes."""

    name: str
    kind: Kind
    help: str = ""
    default: Any = None
    on_sheet: bool = False
    in_scene: bool = False
    required: bool = False


@cache
def fields_of(struct: type[Struct]) -> dict[str, Field]:
    found = {}
    for info in msgspec.structs.fields(struct):
        if get_origin(info.type) is Annotated:
            base, mark = get_args(info.type)
            kind = mark.kind or (YES_NO if base is bool else one_of(*get_args(base)))
            default = None if info.required else info.default
            found[info.name] = Field(
                info.name, kind, mark.help, default, isinstance(mark, OnSheet), isinstance(mark, InScene)
            )
    return found
