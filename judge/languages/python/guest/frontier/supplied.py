"""The names that solutions use without importing them."""

import builtins
import sys

from .code import IMPORT, code_objects, mentions
from .names import MODULES, NAMES
from .nodes import ListNode, Node, TreeNode


def set_up():
    """Runs once, before the image is taken."""
    vars(builtins).update(ListNode=ListNode, TreeNode=TreeNode, Node=Node)
    vars(builtins).update(exit=sys.exit, quit=sys.exit)
    for name in "bisect", "heapq", "math":
        load(name)


def supply(program):
    """Loads what the program names, so that it pays for none of it, and for nothing else."""
    found = (mention for code in code_objects(program) for mention in mentions(code))
    for operation, name in dict.fromkeys(found):
        if operation == IMPORT:
            load(name)
        elif hasattr(builtins, name):
            continue
        elif name in MODULES:
            setattr(builtins, name, load(name))
        elif name in NAMES:
            setattr(builtins, name, getattr(load(NAMES[name]), name))


def load(name):
    try:
        __import__(name)
    except (ImportError, ValueError):
        # The program's own import will raise it, on the right line.
        return None
    return sys.modules[name]
