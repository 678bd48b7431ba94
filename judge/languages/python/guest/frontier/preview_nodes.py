"""What the replay draws of linked lists, trees and tries."""

from itertools import islice

from .preview_parts import ATOMS, cell_of, entries_of, is_node
from .show import base_of, fields_of, is_instance_of_users_class

_MOST_NODES = 48
_MOST_FIELDS = 128
_ALPHABET = "abcdefghijklmnopqrstuvwxyz"
_HOLDERS = ("child", "next", "kids", "links")


def nodes_of(start):
    fields = fields_of(start) if is_node(start) else {}
    links = ["left", "right"] if "left" in fields and "right" in fields else ["next"]
    if links[0] not in fields:
        return {}
    nodes, reached, seen, others = [], [start], {id(start)}, {}
    for node in reached:
        fields = fields_of(node)
        targets = [fields.get(name) for name in links]
        ids = [id(to) if is_instance_of_users_class(to) else None for to in targets]
        nodes.append([id(node), cell_of(fields.get("val"), 2), *ids])
        for to, key in zip(targets, ids):
            if key and key not in seen and len(reached) < _MOST_NODES:
                seen.add(key)
                reached.append(to)
        others |= {name: True for name, to in fields.items() if name not in links and is_node(to)}
    return {"nodes": nodes, "otherLinks": list(others)}


def _is_keyed(value):
    return base_of(value) is dict or (not base_of(value) and is_instance_of_users_class(value))


def _fields(owner):
    """What a dict or an instance holds under its keys, or a list with a slot for each letter."""
    if type(owner) is list and len(owner) == len(_ALPHABET):
        return [(letter, child) for letter, child in zip(_ALPHABET, owner) if _is_keyed(child)]
    entries = islice(entries_of(owner)[1], _MOST_FIELDS) if _is_keyed(owner) else ()
    return [(key if type(key) is str else cell_of(key, 2), value) for key, value in entries]


def _is_branch(key, child):
    """An empty dict under a sign such as `#` marks an end, and is no node."""
    is_child = len(key) == 1 and _is_keyed(child) and not is_node(child)
    return is_child and (key.isalnum() or entries_of(child)[0] > 0)


def _has_branches(fields):
    return any(_is_branch(*field) for field in fields)


def _parts(node):
    """A node holds its children itself, or in one of its fields."""
    own = _fields(node)
    if not base_of(node):
        # An instance's field may have one letter for a name, and be no child.
        own = [(f".{k}" if _is_keyed(v) and type(v) is not type(node) else k, v) for k, v in own]
    if _has_branches(own):
        return own
    held = [(key.lower(), _fields(field)) for key, field in own]
    holders = [fields for _, fields in held if _has_branches(fields)]
    holders += [fields for key, fields in held if any(word in key for word in _HOLDERS)]
    return own + (holders[0] if holders else [])


def trie_of(owner):
    if not _is_keyed(owner) or is_node(owner):
        return {}
    kept = fields_of(owner) if base_of(owner) is None else {}
    root = next(filter(_is_keyed, (kept.get("root"), kept.get("trie"), owner)))
    reached, seen, trie = [(root, -1, "")], {id(root)}, []
    for node, parent, letter in reached:
        fields, is_cut = [], False
        for key, value in _parts(node):
            if not _is_branch(key, value):
                fields.append([key, cell_of(value) if type(value) in ATOMS else "…"])
            elif id(value) in seen:
                # What shares a node is no trie.
                return {}
            elif len(reached) < _MOST_NODES:
                seen.add(id(value))
                reached.append((value, len(trie), key))
            else:
                is_cut = True
        trie.append([id(node), parent, letter, fields, is_cut])
    return {"trie": trie}
