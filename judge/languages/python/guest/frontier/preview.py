"""What the replay shows of a variable. judge/wasm/recording.ts has the form."""

from collections import deque
from itertools import chain, islice
from types import ModuleType

from .show import PLAIN, base_of, fields_of, is_instance_of_users_class, show

_TEXT_LENGTH = 70
_CELL_LENGTH = 16
_GRID_ROWS, _GRID_COLUMNS = 12, 20
_STRIP_CELLS = 15
_ROW_CELLS = 60
_NODES = 31
_ALPHABET = "abcdefghijklmnopqrstuvwxyz"

# Every variable is walked at every step that is looked at, so the walk has to end early.
_MOST_VALUES = 5000

_ATOMS = {*PLAIN, str, bytes}
_FORMS = {deque: "queue", set: "set", frozenset: "set", dict: "map"}
_CELL_WORDS = {"True": "T", "False": "F", "inf": "∞", "-inf": "-∞", "None": "∅"}

# The names of the lists that are used as heaps.
heaps = set()


def preview_variable(name, scope, opened):
    if name not in scope:
        return None
    value = scope[name]
    is_code = callable(value) or isinstance(value, ModuleType)
    if is_code or (name == "self" and not fields_of(value)):
        return None
    return _preview(value, name, name, opened) | _row(value) | _nodes(value) | _trie(value)


def _entries(value):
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


def _preview(value, name, path, opened):
    shown = {"text": show(value, _TEXT_LENGTH)}
    found = _entries(value)
    if found is None:
        is_long = type(value) is str and len(value) > _TEXT_LENGTH
        return shown | _digest(value) if is_long else shown

    shown["size"], entries = found
    shown |= _digest(value) | _drawing(value, name)
    if count := opened.get(path):
        shown["items"] = items = []
        for index, (key, item) in enumerate(islice(entries, count)):
            label = show(key, 30) if isinstance(value, dict) else str(key)
            items.append([label, _preview(item, label, f"{path}/{index}", opened)])
    return shown


def _digest(root):
    """Changes whenever the value does, at any depth, unless it is partial."""
    words, numbers, waiting = [], {}, [[root]]
    for value in waiting:
        room = _MOST_VALUES - len(words)
        size, entries = _entries(value) or (0, ())
        for part in chain.from_iterable(islice(entries, max(0, room // 2))):
            if type(part) in _ATOMS:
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


def _cell(value):
    """A number is never cut, since a part of one reads as another."""
    if type(value) is str:
        return f'"{value[:_CELL_LENGTH]}"' + "…" * (len(value) > _CELL_LENGTH)
    text = show(value, 200 if type(value) in PLAIN else _CELL_LENGTH)
    return _CELL_WORDS.get(text, text)


def _drawing(value, name):
    base = base_of(value)
    form = "heap" if base is list and name in heaps else _FORMS.get(base)
    if form is None:
        return _grid(value) if base is list else {}
    entries = list(islice(_entries(value)[1], _STRIP_CELLS))
    strip = {"form": form, "cells": [_cell(item) for _, item in entries]}
    if form == "map":
        strip["keys"] = [_cell(key) for key, _ in entries]
    return {"strip": strip} if entries else {}


def _grid(rows):
    top = rows[:_GRID_ROWS]
    if len(rows) < 2 or any(type(row) is not list or len(row) != len(top[0]) for row in top):
        return {}
    columns = len(top[0])
    # A long list of pairs or triples is a queue or a list of edges.
    if columns < 2 or (columns <= 3 and len(rows) > 3):
        return {}
    corner = [row[:_GRID_COLUMNS] for row in top]
    if any(type(item) not in _ATOMS for row in corner for item in row):
        return {}
    cells = [[_cell(item) for item in row] for row in corner]
    return {"grid": {"cells": cells, "rows": len(rows), "columns": columns}}


def _row(value):
    if type(value) not in (str, list):
        return {}
    first = value[:_ROW_CELLS]
    if any(type(item) not in _ATOMS for item in first):
        return {}
    cells = list(first) if type(value) is str else [_cell(item) for item in first]
    return {"row": {"cells": cells, "length": len(value)}}


def _nodes(start):
    fields = fields_of(start) if is_instance_of_users_class(start) else {}
    links = [name for name in ("next", "left", "right") if name in fields]
    if "val" not in fields or links not in (["next"], ["left", "right"]):
        return {}
    nodes, reached, seen = [], [start], {id(start)}
    for node in reached:
        fields = fields_of(node)
        targets = [fields.get(name) for name in links]
        ids = [id(to) if is_instance_of_users_class(to) else None for to in targets]
        nodes.append([id(node), _cell(fields.get("val")), *ids])
        for to, key in zip(targets, ids):
            if key and key not in seen and len(reached) < _NODES:
                seen.add(key)
                reached.append(to)
    return {"nodes": nodes}


def _is_node(value):
    return base_of(value) is dict or (not base_of(value) and is_instance_of_users_class(value))


def _fields(node):
    return list(islice(_entries(node)[1], 2 * len(_ALPHABET)))


def _by_letter(holder):
    """What a dict, or a slot for each letter, holds under single letters."""
    if type(holder) is list and len(holder) == len(_ALPHABET):
        entries = zip(_ALPHABET, holder)
    else:
        entries = _fields(holder) if base_of(holder) is dict else []
    return [
        (key, child)
        for key, child in entries
        if type(key) is str and len(key) == 1 and key.isalpha() and _is_node(child)
    ]


def _branches(node):
    """A node holds its children itself, or in one of its fields."""
    holders = [node, *(field for _, field in _fields(node))]
    return next(filter(None, map(_by_letter, holders)), [])


def _ends_word(node):
    return any(field is True or (type(field) is str and len(field) > 1) for _, field in _fields(node))


def _trie(owner):
    if not _is_node(owner):
        return {}
    kept = fields_of(owner).get("root") if base_of(owner) is None else None
    nodes = [kept if _is_node(kept) else owner]
    trie = [[id(nodes[0]), -1, "", _ends_word(nodes[0])]]
    for place, node in enumerate(nodes):
        for letter, child in _branches(node):
            # A part of a trie would mislead, and what shares a node is no trie.
            if len(nodes) == _NODES or any(child is other for other in nodes):
                return {}
            nodes.append(child)
            trie.append([id(child), place, letter, _ends_word(child)])
    return {"trie": trie}
