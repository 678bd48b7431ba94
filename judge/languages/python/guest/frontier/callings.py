"""How each calling runs a case. Each gives a function to meter, and one that gives the answer."""

from types import FunctionType

from .nodes import build_arguments, flatten, not_json
from .show import show


def _arguments(signature, values):
    return build_arguments(signature["params"].values(), values)


def find(calling, namespace):
    """Gives a function that fetches what is to be called by name, or None if the program lacks it."""
    inverse = calling.get("inverse")
    names = [calling["name"], inverse["name"]] if inverse else [calling["name"]]
    owner = (inverse and namespace.get("Codec")) or namespace.get("Solution")
    owner = owner or _class_of_loose_methods(namespace)
    if calling["kind"] == "function" and isinstance(owner, type):
        if all(hasattr(owner, name) for name in names):
            return lambda name=names[0]: getattr(owner(), name)
    if all(callable(namespace.get(name)) for name in names):
        return lambda name=names[0]: namespace[name]
    return None


def _class_of_loose_methods(namespace):
    """For methods that were pasted without their class."""
    methods = {
        name: value
        for name, value in namespace.items()
        if isinstance(value, FunctionType) and value.__code__.co_varnames[:1] == ("self",)
    }
    return type("Solution", (), methods)


def _first_of(items, count):
    is_count = type(count) is int and 0 <= count <= len(items)
    return items[:count] if is_count else not_json(f"{show(count, 200)} (not a count of its items)")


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
        left = flatten(list(calling["params"].values())[index], args[index])
        return _first_of(left, result) if calling.get("isCounted") else left

    return invoke, answer


def call_codec(calling, fetch, leg):
    """Runs one leg of a round trip or, given a plain case, both."""
    inverse = calling["inverse"]["name"]
    if type(leg) is list:
        return call_function(calling, lambda: lambda value: fetch(inverse)(fetch()(value)), leg)
    if "decode" in leg:
        decoding = calling | {"params": {"text": {"kind": "anything"}}}
        return call_function(decoding, lambda: fetch(inverse), [leg["decode"]])
    invoke, result = call_function(calling | {"returns": None}, fetch, leg["encode"])

    def answer():
        value = result()
        return value if _is_encoded(calling, value) else not_json(f"{show(value, 200)} (not a string)")

    return invoke, answer


def _is_encoded(calling, value):
    """Text, or what solutions for a tree give in its place: None, or a flat list of its values."""
    if isinstance(value, str):
        return True
    is_flat = type(value) is list and all(item is None or type(item) in _ATOMS for item in value)
    return calling["returns"]["kind"] == "tree" and (value is None or is_flat)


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
