"""The names that solutions use without importing them."""

import builtins
import sys
from types import ModuleType

from .code import IMPORT, code_objects, mentions
from .names import MODULES, NAMES
from .nodes import ListNode, Node, TreeNode

_RECURSION_LIMIT = 450_000


def set_up():
    """Runs once, before the image is taken."""
    vars(builtins).update(ListNode=ListNode, TreeNode=TreeNode, Node=Node)
    vars(builtins).update(exit=sys.exit, quit=sys.exit)
    # People use it for infinity, and this 32-bit build's own is too small for that.
    sys.maxsize = 2**63 - 1
    sys.setrecursionlimit(_RECURSION_LIMIT)
    # People call it to get more room, and would only get less.
    sys.setrecursionlimit = lambda limit: None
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
    module = sys.modules[name]
    if name in ("bisect", "copy", "random"):
        module.__class__ = _CallableModule
    if name == "threading":
        _run_threads_in_place(module)
    return module


class _CallableModule(ModuleType):
    """So that both `bisect(…)` and `bisect.bisect_left(…)` work."""

    def __call__(self, *args, **options):
        return getattr(self, self.__name__)(*args, **options)


def _run_threads_in_place(threading):
    """Contest programs start one thread, and only to get a deep stack."""
    threading.stack_size = lambda size=0: 0
    threading.Thread.start = lambda thread: thread.run()
    threading.Thread.join = lambda thread, timeout=None: None
