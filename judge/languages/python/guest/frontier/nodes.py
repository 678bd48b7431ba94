"""Linked lists and trees: lists of values in a case, and nodes in a solution's hands."""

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


def _holds(shape, kinds):
    return _holds(shape["item"], kinds) if shape["kind"] == "list" else shape["kind"] in kinds


def build(shape, value):
    kind = shape["kind"]
    if not _holds(shape, ("chain", "tree", "float")):
        return value
    if kind == "list":
        return [build(shape["item"], item) for item in value]
    if kind == "float":
        return float(value)
    return _build_tree(value) if kind == "tree" else _build_chain(value)


def _build_chain(values):
    head = None
    for value in reversed(values):
        head = ListNode(value, head)
    return head


def _build_tree(values):
    if not values or values[0] is None:
        return None
    nodes = [TreeNode(values[0])]
    for index, value in enumerate(values[1:]):
        if value is not None:
            nodes.append(TreeNode(value))
            setattr(nodes[index // 2], "right" if index % 2 else "left", nodes[-1])
    return nodes[0]


def not_json(text):
    return {"notJson": text}


def flatten(shape, value):
    """The inverse of `build`, for whatever a solution gave. Nodes go by their fields."""
    if not shape or not _holds(shape, ("chain", "tree")):
        return value
    if shape["kind"] == "list":
        is_list = isinstance(value, (list, tuple))
        return [flatten(shape["item"], item) for item in value] if is_list else value
    if value is not None and not hasattr(value, "val"):
        return not_json(f"{show(value, 200)} (not a node)")
    return _flatten_tree(value) if shape["kind"] == "tree" else _flatten_chain(value)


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


def _flatten_tree(root):
    slots, seen = [root], set()
    for node in slots:
        if node is None:
            continue
        if id(node) in seen or not hasattr(node, "val"):
            is_node = hasattr(node, "val")
            fault = f"node {show(node.val, 40)} has two ways in" if is_node else "a child is no node"
            return not_json(f"a tree in which {fault}")
        seen.add(id(node))
        slots += getattr(node, "left", None), getattr(node, "right", None)
    while slots and slots[-1] is None:
        slots.pop()
    return [None if node is None else node.val for node in slots]
