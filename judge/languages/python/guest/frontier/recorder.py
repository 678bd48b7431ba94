"""Records a run for the replay, through Python's own tracing. recorder.ts is the other end."""

import heapq
import sys
from array import array
from posix import close, lseek, write

from . import harness
from .preview import heaps, preview_variable
from .sites import find_sites
from .wire import dumps, loads

_CHANNEL = 3
_CALLERS_KEPT = 30
_NO_STEPS = array("i", [0, 0])

sites = tables = kept = None


def prepare(_):
    global sites, tables
    sites, tables = find_sites(harness.source, harness.code)


def begin(data):
    # The host reads it after the run, so it must outlive the tracing.
    global kept
    request = loads(data)
    kept = _profile() if request["kind"] == "profile" else _record(request)
    return dumps({"sites": sites, "address": kept.buffer_info()[0]})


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

        return on_event if table else None

    sys.settrace(on_call)
    return _NO_STEPS


def _record(request):
    is_timeline = request["kind"] == "timeline"
    first, end = (0, request["STEP_CAP"]) if is_timeline else (request["from"], request["to"])
    site_bits, max_depth, depth_cap = (request[n] for n in ("SITE_BITS", "MAX_DEPTH", "DEPTH_CAP"))
    # The number of steps and the last active one come first.
    timeline = array("i", [0]) * (2 + (end if is_timeline else 0))
    # For each call under way: its number, its site and its latest step.
    stack = []
    calls = count = 0
    latest_error = None

    def on_call(frame, event, _):
        nonlocal calls
        table = tables.get(frame.f_code)
        if table is None:
            return None
        calls += 1
        call = [calls, -1, count]
        stack.append(call)
        depth = len(stack)
        depth_bits = min(depth, max_depth) << site_bits

        def on_event(frame, event, detail):
            nonlocal count, latest_error
            if event == "line":
                site, may_repeat = table[frame.f_lineno]
                if site == call[1] and not may_repeat:
                    return None
                call[1] = site
                if is_timeline:
                    if count == end or depth > depth_cap:
                        close(_CHANNEL)
                    timeline[count + 2] = site | depth_bits
                    timeline[1] = call[2] = count
                    timeline[0] = count + 1
                elif count >= first:
                    capture(frame, call)
                count += 1
            elif event == "return":
                stack.pop()
            elif detail[1] is not latest_error:
                latest_error = detail[1]
                timeline[1] = call[2]

        return on_event

    def capture(frame, call):
        scopes = frame.f_locals, frame.f_globals
        moment = {
            "site": call[1],
            "frame": call[0],
            "callers": [site for _, site, _ in stack[-2 : -2 - _CALLERS_KEPT : -1]],
            "depth": len(stack),
            "values": [
                preview_variable(name, scopes[name not in _own_names(frame)], request["open"])
                for name in sites[call[1]]["names"]
            ],
        }
        write(_CHANNEL, dumps(moment))
        if count + 1 == end:
            close(_CHANNEL)

    if not is_timeline:
        heaps.update(_heap_names(harness.source))
    sys.settrace(on_call)
    return timeline


def _own_names(frame):
    code = frame.f_code
    return code.co_varnames + code.co_cellvars + code.co_freevars


def _heap_names(source):
    """The variables that the program hands to a function of `heapq`."""
    for function in heapq.__all__:
        if function.startswith("heap"):
            for rest in source.split(f"{function}(")[1:]:
                yield rest.replace(")", ",").split(",", 1)[0].strip().rsplit(".", 1)[-1]
