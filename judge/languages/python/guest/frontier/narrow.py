"""Notices when a program meets a size that this 32-bit build refuses, and a 64-bit one may take.
The run ends there, even inside `try`, and sandbox.ts runs it again with wide.py."""

import posix
import sys

_STATUS = -64
_TOOL = 4
_SIGNS = {
    OverflowError: ("C ssize_t", "index-sized"),
    ValueError: ("sys.maxsize", "Step for islice", "valid range for"),
}


def _on_raise(code, offset, error):
    if type(error) in _SIGNS and error.args and type(error.args[0]) is str:
        for sign in _SIGNS[type(error)]:
            if sign in error.args[0]:
                posix._exit(_STATUS)


def watch():
    monitoring = sys.monitoring
    monitoring.use_tool_id(_TOOL, __name__)
    monitoring.register_callback(_TOOL, monitoring.events.RAISE, _on_raise)
    monitoring.set_events(_TOOL, monitoring.events.RAISE)


def stop_watching():
    sys.monitoring.set_events(_TOOL, 0)
