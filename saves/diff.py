"""What a command changed, in a form that can be applied either way.

A change is a tree. An object is a branch, keyed by field; a pair `[before, after]` is a leaf, where null means absent.
"""

from typing import Any, TypeVar

from msgspec import Struct, convert
from msgspec.structs import asdict

Changes = dict[str, Any]
BEFORE, AFTER = 0, 1
S = TypeVar("S", bound=Struct)


def diff(old: Any, new: Any) -> Changes:
    """Of two Structs of one type, or two dicts. Whatever was not replaced is passed over unread."""
    if isinstance(old, Struct):
        old, new = asdict(old), asdict(new)
    changes: Changes = {}
    for key in old | new:
        before, after = old.get(key), new.get(key)
        if before is after:
            continue
        if type(before) is type(after) and isinstance(before, Struct | dict):
            if inner := diff(before, after):
                changes[key] = inner
        elif before != after:
            changes[key] = [before, after]
    return changes


def patch(state: S, kind: type[S], *steps: tuple[Changes, int]) -> S:
    """Applies decoded changes and checks the types of the result. Untouched parts stay the same objects."""
    tree: Any = state
    for changes, side in steps:
        tree = _patched(tree, changes, side)
    return convert(tree, kind)


def _patched(node: Any, changes: Changes, side: int) -> dict[str, Any]:
    tree = asdict(node) if isinstance(node, Struct) else dict(node or {})
    grew = False
    for key, change in changes.items():
        value = _patched(tree.get(key), change, side) if isinstance(change, dict) else change[side]
        grew = grew or key not in tree
        tree[key] = value
        if value is None:
            del tree[key]
    by_id = grew and all(key.isdecimal() for key in tree)
    # Ids count up, so this puts a character whose removal is undone back in their place.
    return dict(sorted(tree.items(), key=lambda item: (len(item[0]), item[0]))) if by_id else tree
