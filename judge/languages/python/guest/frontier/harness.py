"""The steps that sandbox.ts calls, in order. Each takes bytes, apart from `threw`."""

import gc
import sys
from types import ModuleType

from . import caching, callings, errors, shims, narrow, process, shallow, supplied
from .nodes import not_json
from .show import show
from .wire import dumps, loads

source = ""
code = calling = fetch = None
namespace = {}
_invoke = _answer = None


def set_up(_):
    """Runs once, before the image is taken."""
    for part in shims, process, supplied, caching:
        part.set_up()
    narrow.watch()
    gc.collect()
    gc.freeze()


def widen(_):
    """Runs once, in the sandbox for the runs that narrow.py has ended."""
    from . import wide

    narrow.stop_watching()
    wide.set_up()


def supply(data):
    for name in loads(data):
        supplied.load(name)


def install(data):
    global source, code, calling, namespace
    program = loads(data)
    source, calling = program["code"], program["calling"]
    try:
        code = shallow.compile_program(source)
    except (MemoryError, RecursionError):
        raise SyntaxError("the code is nested too deeply", (errors.FILE, None, 0, "")) from None
    supplied.supply(code)

    is_whole = calling["kind"] == "stdio"
    # A self-test under `if __name__ == "__main__"` is for the user's own machine.
    module = ModuleType("__main__" if is_whole else "solution")
    module.__file__ = f"/{errors.FILE}"
    sys.modules[module.__name__] = module
    namespace = vars(module)
    # Each line of a log leaves at once, so that it outlives a time-out.
    sys.stdout.reconfigure(line_buffering=not is_whole)


def run_top_level(_):
    exec(code, namespace)


def choose(_):
    global fetch, _invoke
    _flush()
    if calling["kind"] == "stdio":
        _invoke = lambda: process.run_whole(code, namespace)
        return b"true"
    fetch = callings.find(calling, namespace)
    return dumps(fetch is not None)


def prepare(data):
    global _invoke, _answer
    start = callings.call_codec if "inverse" in calling else callings.call_function
    if calling["kind"] == "class":
        start = callings.call_class
    _invoke, _answer = start(calling, fetch, loads(data))


def surround(data):
    given = loads(data)
    sys.argv[:] = [errors.FILE, *given.get("argv", ())]
    if "hasFiles" in given:
        sys.path.append("/")
    if "seed" in given:
        supplied.load("random").seed(given["seed"])


def invoke(_):
    _invoke()


def returned(_):
    sys.settrace(None)
    _flush()
    try:
        return dumps(_answer())
    except (TypeError, ValueError, RecursionError):
        return shown(_)


def shown(_):
    """Stands in for an answer that cannot be compared."""
    return dumps(not_json(show(_answer(), 2000)))


def close_files(_):
    process.flush_open_files()


def threw(error):
    sys.settrace(None)
    process.flush_open_files()
    _flush()
    return dumps(errors.describe(error, source))


def _flush():
    process.flush(sys.__stdout__, sys.__stderr__)
