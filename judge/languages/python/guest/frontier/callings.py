"""How each calling runs a case. Each gives a function to meter, and one that gives the answer."""

import atexit
import sys
from types import FunctionType

from .nodes import build, flatten


def _arguments(signature, values):
    return [build(shape, value) for shape, value in zip(signature["params"].values(), values)]


def find(calling, namespace):
    """Gives a function that fetches what is to be called, or None if the program lacks it."""
    name = calling["name"]
    owner = namespace.get("Solution") or _class_of_loose_methods(namespace)
    if calling["kind"] == "function" and isinstance(owner, type) and hasattr(owner, name):
        return lambda: getattr(owner(), name)
    return (lambda: namespace[name]) if callable(namespace.get(name)) else None


def _class_of_loose_methods(namespace):
    """For methods that were pasted without their class."""
    methods = {
        name: value
        for name, value in namespace.items()
        if isinstance(value, FunctionType) and value.__code__.co_varnames[:1] == ("self",)
    }
    return type("Solution", (), methods)


def call_function(calling, fetch, values):
    args = _arguments(calling, values)
    result = None

    def invoke():
        nonlocal result
        result = fetch()(*args)

    def answer():
        index = calling.get("answerIn")
        if index is None:
            return flatten(calling.get("returns"), result)
        return flatten(list(calling["params"].values())[index], args[index])

    return invoke, answer


def call_class(calling, fetch, values):
    names, lists = values
    first = _arguments(calling, lists[0])
    calls = []
    for name, given in zip(names[1:], lists[1:]):
        signature = calling["methods"][name]
        calls.append((name, _arguments(signature, given), signature.get("returns")))
    results = [None]

    def invoke():
        instance = fetch()(*first)
        for name, args, returns in calls:
            result = getattr(instance, name)(*args)
            if returns is None:
                result = None
            elif type(result) not in _ATOMS:
                # A later call may change a list that this one returned.
                result = _copy(flatten(returns, result))
            results.append(result)

    return invoke, lambda: results


_ATOMS = {bool, int, float, str}


def _copy(value):
    return [_copy(item) for item in value] if type(value) is list else value


def run_whole(code, namespace):
    """Runs a program on standard input, and then what Python does as a process ends."""
    try:
        exec(code, namespace)
    except SystemExit as ending:
        if ending.code:
            raise
    atexit._run_exitfuncs()
    for stream in sys.stdout, sys.__stdout__:
        if stream and not getattr(stream, "closed", False):
            stream.flush()
    # A file that the program opened for its output is flushed as it is freed.
    namespace.clear()
