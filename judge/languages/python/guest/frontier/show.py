"""A value as `repr` would give it, in bounded time, and running none of the user's code."""

from collections import deque

PLAIN = (int, float, complex, bool, type(None), range)
COLLECTIONS = (list, tuple, deque, set, frozenset, dict)

_BRACKETS = {list: "[]", tuple: "()", set: "{}", dict: "{}"}
_LONGEST_INT_BITS = 400


def base_of(value):
    """The built-in collection that the value is, if any."""
    return next((base for base in COLLECTIONS if isinstance(value, base)), None)


def fields_of(value):
    """The attributes of an instance."""
    fields = getattr(value, "__dict__", None)
    if type(fields) is dict:
        return fields
    slots = getattr(type(value), "__slots__", ())
    return {name: getattr(value, name) for name in slots if hasattr(value, name)}


def is_instance_of_users_class(value):
    return type(value).__module__ in ("solution", "__main__", "frontier.nodes")


def show(value, room):
    text = ""
    for piece in _pieces(value, room):
        text += piece
        if len(text) > room:
            return text[: room - 1] + "…"
    return text


def _pieces(value, room):
    kind, base = type(value), base_of(value)
    if kind is int and value.bit_length() > _LONGEST_INT_BITS:
        yield f"<int of {value.bit_length():,} bits>"
    elif kind in PLAIN:
        yield repr(value)
    elif kind in (str, bytes, bytearray):
        yield repr(value[:room])
    elif base:
        yield from _collection(value, base, room)
    elif is_instance_of_users_class(value):
        yield f"{kind.__name__}("
        yield from _joined(((f"{name}=", item) for name, item in fields_of(value).items()), room)
        yield ")"
    elif kind.__module__.startswith("sortedcontainers") or kind.__name__ == "array":
        yield f"{kind.__name__}(["
        yield from _joined((("", item) for item in value), room)
        yield "])"
    elif kind.__name__ in ("Fraction", "Decimal"):
        yield repr(value)
    else:
        yield f"<{kind.__name__}>"


def _collection(value, base, room):
    is_bare = type(value) in _BRACKETS and (base is not set or len(value) > 0)
    opening, closing = _BRACKETS.get(base, "{}" if base is frozenset else "[]")
    if base in (set, frozenset) and base.__len__(value) == 0:
        opening = closing = ""
    if base is dict:
        items = ((f"{show(key, room)}: ", item) for key, item in dict.items(value))
    else:
        items = (("", item) for item in base.__iter__(value))
    yield opening if is_bare else f"{type(value).__name__}({opening}"
    yield from _joined(items, room)
    if base is tuple and tuple.__len__(value) == 1:
        yield ","
    yield closing if is_bare else f"{closing})"


def _joined(items, room):
    for index, (label, item) in enumerate(items):
        yield f", {label}" if index else label
        yield from _pieces(item, room)
