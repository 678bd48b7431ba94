"""Linked lists, trees and graphs: lists of values in a case, and nodes in a solution's hands."""

from .show import show


class ListNode:
    def __init__(self, val=0, next=None):
        self.val = val
        self.next = next

    def __repr__(self):
        return show(self, 200)


class TreeNode:
    def __init__(self, val=0, left=None, right=None):
        self.val = val
        self.left = left
        self.right = right

    def __repr__(self):
        return show(self, 200)


class Node:
    def __init__(self, val=0, neighbors=None):
        self.val = val
        self.neighbors = [] if neighbors is None else neighbors

    def __repr__(self):
        return show(self, 200)


# The nodes that were built last, in the order in which the case writes them.
_built = []


def _holds(shape, forms):
    form = shape.get("as", shape["kind"])
    return _holds(shape["item"], forms) if form == "list" else form in forms


def build_arguments(shapes, values):
    """What a solution is passed for a case's values."""
    args = []
    for shape, value in zip(shapes, values):
        if shape.get("as") != "loop":
            args.append(_build(shape, value))
        elif value >= 0:
            _built[-1].next = _built[value]
    return args


def _build(shape, value):
    global _built
    form = shape.get("as", shape["kind"])
    if not _holds(shape, ("float", "node", *_BUILDERS)):
        return value
    if form == "list":
        return [_build(shape["item"], item) for item in value]
    if form == "float":
        return float(value)
    if form == "node":
        return next(node for node in _built if node.val == value)
    _built = _BUILDERS[form](value)
    return _built[0] if _built else None


def _build_chain(values):
    nodes = [ListNode(value) for value in values]
    for node, after in zip(nodes, nodes[1:]):
        node.next = after
    return nodes


def _build_tree(values):
    if not values or values[0] is None:
        return []
    nodes = [TreeNode(values[0])]
    for index, value in enumerate(values[1:]):
        if value is not None:
            nodes.append(TreeNode(value))
            setattr(nodes[index // 2], "right" if index % 2 else "left", nodes[-1])
    return nodes


def _build_network(lists):
    nodes = [Node(index + 1) for index in range(len(lists))]
    for node, values in zip(nodes, lists):
        node.neighbors = [nodes[value - 1] for value in values]
    return nodes


_BUILDERS = {"chain": _build_chain, "tree": _build_tree, "network": _build_network}


def not_json(text):
    return {"notJson": text}


def flatten(shape, value):
    """The inverse of building, for whatever a solution gave. Nodes go by their fields."""
    if not shape or not _holds(shape, _FLATTENERS):
        return value
    form = shape.get("as", shape["kind"])
    if form == "list":
        is_list = isinstance(value, (list, tuple))
        return [flatten(shape["item"], item) for item in value] if is_list else value
    if value is not None and not hasattr(value, "val"):
        return not_json(f"{show(value, 200)} (not a node)")
    if shape.get("mayShare"):
        return _flatten_tree(value, _MOST_WRITTEN)
    return _FLATTENERS[form](value)


def _flatten_chain(node):
    places, values = {}, []
    while node is not None:
        if id(node) in places:
            back = places[id(node)]
            return not_json(f"{show(values, 200)}, which then loops back to index {back}")
        places[id(node)] = len(values)
        values.append(getattr(node, "val", node))
        node = getattr(node, "next", None)
    return values


# Written out, a tree that shares subtrees may be vast, and one with a cycle is endless.
_MOST_WRITTEN = 400_000


def _flatten_tree(root, shared_up_to=0):
    slots, seen = [root], set()
    for node in slots:
        if node is None:
            continue
        if (id(node) in seen and len(slots) > shared_up_to) or not hasattr(node, "val"):
            is_node = hasattr(node, "val")
            fault = f"node {show(node.val, 40)} has two ways in" if is_node else "a child is no node"
            return not_json(f"a tree in which {fault}")
        seen.add(id(node))
        slots += getattr(node, "left", None), getattr(node, "right", None)
    while slots and slots[-1] is None:
        slots.pop()
    return [None if node is None else node.val for node in slots]


def _flatten_network(start):
    if start is None:
        return []
    if start.val != 1:
        return not_json(f"node {show(start.val, 40)}, and not node 1")
    originals = {id(node) for node in _built}
    lists = [[] for _ in _built]
    copies, waiting = {1: start}, [start]
    for node in waiting:
        fault = _fault_in_copy(node, originals, copies, waiting)
        if fault:
            return not_json(f"a graph in which node {show(node.val, 40)} {fault}")
        lists[node.val - 1] = [other.val for other in node.neighbors]
    return lists


def _fault_in_copy(node, originals, copies, waiting):
    neighbors = getattr(node, "neighbors", None)
    if id(node) in originals:
        return "is the original, and no copy"
    if type(node.val) is not int or not 1 <= node.val <= len(originals):
        return "has a value that the original lacks"
    if not isinstance(neighbors, (list, tuple)) or not all(hasattr(n, "val") for n in neighbors):
        return "has neighbors that are not all nodes"
    for other in neighbors:
        if id(other) in originals:
            return f"links to the original node {show(other.val, 40)}"
        if other.val not in copies:
            copies[other.val] = other
            waiting.append(other)
        if copies[other.val] is not other:
            return f"links to a second node {show(other.val, 40)}"
    return None


_FLATTENERS = {
    "chain": _flatten_chain,
    "tree": _flatten_tree,
    "network": _flatten_network,
    "node": lambda node: None if node is None else node.val,
}
