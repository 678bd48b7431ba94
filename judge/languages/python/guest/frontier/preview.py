"""What the replay shows of a variable. judge/wasm/recording.ts has the form."""

from collections import deque
from itertools import chain, islice
from types import ModuleType

from .preview_nodes import nodes_of, trie_of
from .preview_parts import ATOMS, cell_of, entries_of, is_node
from .show import base_of, fields_of, show

_TEXT_LENGTH = 70
_GRID_ROWS = _GRID_COLUMNS = 20
_ROWS_MEASURED = 1000
_STRIP_CELLS = 15
_ROW_CELLS = 60

# Every variable is walked at every step that is looked at, so the walk has to end early.
_MOST_VALUES = 5000

_FORMS = {list: "list", deque: "queue", set: "set", frozenset: "set", dict: "map"}

# The names of the lists that are used as heaps.
heaps = set()


def preview_variable(name, scope, opened):
    if name not in scope:
        return None
    value = scope[name]
    is_code = callable(value) or isinstance(value, ModuleType)
    if is_code or (name == "self" and not fields_of(value)):
        return None
    return preview_result(name, value, opened)


def preview_result(name, value, opened):
    if isinstance(value, BaseException):
        message = ", ".join(show(part, _TEXT_LENGTH) for part in value.args)
        return {"text": f"{type(value).__name__}({message})"}
    return _preview(value, name, name, opened) | _row(value) | nodes_of(value) | trie_of(value)


def _text(value, room):
    holds_nodes = type(value) is tuple and any(map(is_node, value[:_STRIP_CELLS]))
    return cell_of(value) if holds_nodes or is_node(value) else show(value, room)


def _preview(value, name, path, opened):
    shown = {"text": _text(value, _TEXT_LENGTH)}
    found = entries_of(value)
    if found is None:
        is_long = type(value) is str and len(value) > _TEXT_LENGTH
        return shown | _digest(value) if is_long else shown

    shown["size"], entries = found
    shown |= _digest(value) | _drawing(value, name)
    if count := opened.get(path):
        shown["items"] = items = []
        for index, (key, item) in enumerate(islice(entries, count)):
            label = _text(key, 30) if isinstance(value, dict) else str(key)
            items.append([label, _preview(item, label, f"{path}/{index}", opened)])
    return shown


def _digest(root):
    """Changes whenever the value does, at any depth, unless it is partial."""
    words, numbers, waiting = [], {}, [[root]]
    for value in waiting:
        room = _MOST_VALUES - len(words)
        size, entries = entries_of(value) or (0, ())
        for part in chain.from_iterable(islice(entries, max(0, room // 2))):
            if type(part) in ATOMS:
                # Not the number itself, as hash(-1) == hash(-2).
                words.append(hex(part) if type(part) is int else repr(part))
                continue
            if id(part) not in numbers:
                numbers[id(part)] = len(waiting)
                waiting.append(part)
            words.append(numbers[id(part)])
        if 2 * size > room:
            return {"digest": hash(tuple(words)), "partial": True}
        words.append(";")
    return {"digest": hash(tuple(words))}


def _drawing(value, name):
    base = base_of(value)
    form = "heap" if base is list and name in heaps else _FORMS.get(base)
    entries = list(islice(entries_of(value)[1], _STRIP_CELLS)) if form else []
    # A list of plain values reads well enough as text.
    if not any(form != "list" or type(item) not in ATOMS for _, item in entries):
        return {}
    strip = {"form": form, "cells": [cell_of(item) for _, item in entries]}
    if form == "map":
        strip["keys"] = [cell_of(key) for key, _ in entries]
    return {"strip": strip} | (_grid(value) if form == "list" else {})


def _grid(rows):
    top = rows[:_GRID_ROWS]
    if any(type(row) is not list for row in top) or not any(top):
        return {}
    corner = [row[:_GRID_COLUMNS] for row in top]
    if any(type(item) not in ATOMS for row in corner for item in row):
        return {}
    cells = [[cell_of(item) for item in row] for row in corner]
    grid = {"cells": cells, "lengths": [len(row) for row in top], "rows": len(rows)}
    columns = len(top[0])
    if len(rows) <= _ROWS_MEASURED and all(type(r) is list and len(r) == columns for r in rows):
        grid["columns"] = columns
    return {"grid": grid}


def _row(value):
    if type(value) not in (str, list):
        return {}
    first = value[:_ROW_CELLS]
    if any(type(item) not in ATOMS for item in first):
        return {}
    cells = list(first) if type(value) is str else [cell_of(item) for item in first]
    return {"row": {"cells": cells, "length": len(value)}}
