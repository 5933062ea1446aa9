"""The table of commands, which feeds the parser, completion, the help and the reference page."""

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Literal, TypeVar

from msgspec import Struct

from engines.core.fields import Field
from engines.core.kinds import Kind

if TYPE_CHECKING:
    from engines.core.game import AnyGame

Run = TypeVar("Run", bound=Callable[..., None])
Fields = Iterable[Field] | Callable[["AnyGame"], Iterable[Field]]


class Command(Struct, frozen=True):
    name: str
    group: str
    help: str
    run: Callable[..., None]  # takes the Play, then by keyword `actor`, `targets` and whatever was typed
    words: tuple[Field, ...]
    fields: Fields
    by: Literal["nobody", "actor", "anyone"]  # "actor" falls back on whoever's turn it is
    to: Literal["nobody", "targets", "anyone"]  # so does "targets"; "anyone" may be left out
    when: Literal["any", "fight", "peace"]
    whole_line: bool  # its one word is the rest of the line, as typed
    players: bool  # a player may give it for their own character
    quiet: bool  # it is not the kind of act that springs an ambush

    def fields_in(self, game: "AnyGame") -> dict[str, Field]:
        return {field.name: field for field in (self.fields(game) if callable(self.fields) else self.fields)}

    @property
    def usage(self) -> str:
        parts = [self.name, *(word.kind.label if word.required else f"[{word.kind.label}]" for word in self.words)]
        if callable(self.fields):
            parts.append("[field=value …]")
        else:
            parts += [f"[{field.name}={field.kind.label}]" for field in self.fields]
        return " ".join(parts) + {"nobody": "", "targets": " @who", "anyone": " [@who]"}[self.to]


def needed(name: str, kind: Kind) -> Field:
    return Field(name, kind, required=True)


class Table(list[Command]):
    """Some commands that belong together. Calling it decorates a function, whose name is the verb."""

    def __init__(self, group: str) -> None:
        self.group = group

    def __call__(
        self,
        help: str,
        *words: Field,
        fields: Fields = (),
        by: Literal["nobody", "actor", "anyone"] = "nobody",
        to: Literal["nobody", "targets", "anyone"] = "nobody",
        when: Literal["any", "fight", "peace"] = "any",
        whole_line: bool = False,
        players: bool = False,
        quiet: bool = False,
    ) -> Callable[[Run], Run]:
        def register(run: Run) -> Run:
            name = run.__name__.rstrip("_")
            self.append(Command(name, self.group, help, run, words, fields, by, to, when, whole_line, players, quiet))
            return run

        return register
