"""A value's items, and the few characters that stand for it in a drawing."""

from itertools import islice

from .show import PLAIN, base_of, fields_of, is_instance_of_users_class, show

ATOMS = {*PLAIN, str, bytes}

_CELL_LENGTH = 16
_CELL_PARTS = 4
_CELL_WORDS = {"True": "T", "False": "F", "inf": "∞", "-inf": "-∞", "None": "∅"}
_LINKS = ("next", "left", "right", "children", "neighbors")


def entries_of(value):
    """The size of a value that can be opened, and its items with their keys."""
    base = base_of(value)
    if base is dict:
        return dict.__len__(value), dict.items(value)
    if base:
        return base.__len__(value), enumerate(base.__iter__(value))
    if is_instance_of_users_class(value):
        return len(fields_of(value)), fields_of(value).items()
    if type(value).__name__ in ("SortedList", "SortedKeyList", "SortedSet", "array", "bytearray"):
        return len(value), enumerate(value)
    return None


def is_node(value):
    fields = fields_of(value) if is_instance_of_users_class(value) else {}
    return "val" in fields and any(name in fields for name in _LINKS)


def cell_of(value, depth=0):
    """A number is never cut, since a part of one reads as another. A node goes by its value."""
    if type(value) is str:
        return f'"{value[:_CELL_LENGTH]}"' + "…" * (len(value) > _CELL_LENGTH)
    if is_node(value):
        val = fields_of(value)["val"]
        return f"node {cell_of(val) if type(val) in ATOMS else '…'}"
    found = entries_of(value)
    if found is None:
        text = show(value, 200 if type(value) in PLAIN else _CELL_LENGTH)
        return _CELL_WORDS.get(text, text)

    size, entries = found
    base = base_of(value)
    is_instance = not base and is_instance_of_users_class(value)
    parts = []
    for key, item in islice(entries, _CELL_PARTS if depth < 2 else 0):
        label = f"{key}=" if is_instance else f"{cell_of(key, 2)}: " if base is dict else ""
        parts.append(label + cell_of(item, depth + 1))
    text = ", ".join(parts + ["…"] * (size > len(parts)))
    if is_instance:
        return f"{type(value).__name__}({text})"
    if base is tuple:
        return f"({text})"
    return f"{{{text}}}" if base in (dict, set, frozenset) else f"[{text}]"
