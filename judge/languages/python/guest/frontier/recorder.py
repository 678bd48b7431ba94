"""Records a run for the replay, through Python's own tracing. recorder.ts is the other end."""

import heapq
import sys
from array import array
from posix import close, lseek, write

from . import harness
from .preview import heaps, preview_result, preview_variable
from .sites import LAMBDA, find_sites
from .wire import dumps, loads

_CHANNEL = 3
_CALLERS_KEPT = 30
_NO_STEPS = array("i", [0])
# Flags of a code object.
_IS_FUNCTION, _IS_COROUTINE = 0x1, 0x80
_TOOL = sys.monitoring.DEBUGGER_ID

sites = tables = kept = None


def prepare(_):
    global sites, tables
    sites, tables = find_sites(harness.source, harness.code)


def begin(data):
    # The host reads it after the run, so it must outlive the tracing.
    global kept
    request = loads(data)
    is_profile = request["kind"] == "profile"
    kept = _profile() if is_profile else _record(request)
    # In a profile, a lambda's cost is its statement's.
    used = [site for site in sites if not (is_profile and site["within"] == LAMBDA)]
    return dumps({"sites": used, "address": kept.buffer_info()[0]})


def _profile():
    def on_call(frame, event, _):
        table = tables.get(frame.f_code)
        latest = -1

        def on_event(frame, event, _):
            nonlocal latest
            if event == "line":
                site, may_repeat = table[frame.f_lineno]
                lseek(_CHANNEL, site, site != latest or may_repeat)
                latest = site

        return on_event if table and frame.f_code.co_name != LAMBDA else None

    sys.settrace(on_call)
    return _NO_STEPS


def _record(request):
    is_timeline = request["kind"] == "timeline"
    first, end = (0, request["STEP_CAP"]) if is_timeline else (request["from"], request["to"])
    depth_cap = request["DEPTH_CAP"]
    exit_bits = {name: at << request["SITE_BITS"] for at, name in enumerate(request["EXITS"], 1)}
    # The number of steps, then the steps, then their depths.
    timeline = array("i", [0]) * (1 + (2 * end if is_timeline else 0))
    # For each call under way: its number, its site and its frame.
    stack = []
    # A generator keeps its number while it waits.
    waiting = {}
    calls = count = 0

    def step(call, bits=0, result=None):
        nonlocal count
        if is_timeline:
            depth = len(stack)
            if count == end or depth > depth_cap:
                close(_CHANNEL)
            count += 1
            timeline[count] = call[1] | bits
            timeline[end + count] = depth
            timeline[0] = count
            return
        count += 1
        if count > first:
            capture(call, bits, result)

    def on_call(frame, event, _):
        nonlocal calls
        table = tables.get(frame.f_code)
        if table is None:
            return None
        calls += 1
        # A generator goes on in the middle of a statement.
        site, _ = table.get(frame.f_lineno) or next(iter(table.values()), (0, False))
        call = [waiting.pop(id(frame), calls), site, frame]
        stack.append(call)
        latest = -1

        def on_event(frame, event, _):
            nonlocal latest
            if event == "line":
                site, may_repeat = table[frame.f_lineno]
                if site != latest or may_repeat:
                    latest = call[1] = site
                    step(call)

        return on_event

    def on_exit(name):
        def callback(code, _, result):
            if not stack or stack[-1][2] is not sys._getframe(1):
                return
            call = stack[-1]
            if type(result) is GeneratorExit and name == "throw":
                step(call, exit_bits["return"])
            elif code.co_flags & _IS_FUNCTION or (code is harness.code and name == "return"):
                is_await = name == "yield" and code.co_flags & _IS_COROUTINE
                step(call, exit_bits["await" if is_await else name], result)
            if name == "yield":
                waiting[id(call[2])] = call[0]
            stack.pop()

        return callback

    def capture(call, is_exit, result):
        number, site, frame = call
        scopes = frame.f_locals, frame.f_globals
        moment = {
            "site": site,
            "frame": number,
            "callers": [site for _, site, _ in stack[-2 : -2 - _CALLERS_KEPT : -1]],
            "depth": len(stack),
            "values": [
                preview_variable(name, scopes[name not in _own_names(frame)], request["open"])
                for name in sites[site]["names"]
            ],
        }
        if is_exit:
            moment["result"] = preview_result(request["RESULT"], result, request["open"])
        write(_CHANNEL, dumps(moment))
        if count == end:
            close(_CHANNEL)

    if not is_timeline:
        heaps.update(_heap_names(harness.source))
    _watch_exits(on_exit)
    sys.settrace(on_call)
    return timeline


def _watch_exits(callback_for):
    """Tracing calls them all "return". Monitoring tells them apart, and gives the exception."""
    monitoring, events = sys.monitoring, sys.monitoring.events
    monitoring.use_tool_id(_TOOL, "replay")
    monitoring.register_callback(_TOOL, events.PY_RETURN, callback_for("return"))
    monitoring.register_callback(_TOOL, events.PY_YIELD, callback_for("yield"))
    monitoring.register_callback(_TOOL, events.PY_UNWIND, callback_for("throw"))
    monitoring.set_events(_TOOL, events.PY_UNWIND)
    for code in tables:
        monitoring.set_local_events(_TOOL, code, events.PY_RETURN | events.PY_YIELD)


def _own_names(frame):
    code = frame.f_code
    return code.co_varnames + code.co_cellvars + code.co_freevars


def _heap_names(source):
    """The variables that the program hands to a function of `heapq`."""
    for function in heapq.__all__:
        if function.startswith("heap"):
            for rest in source.split(f"{function}(")[1:]:
                yield rest.replace(")", ",").split(",", 1)[0].strip().rsplit(".", 1)[-1]
