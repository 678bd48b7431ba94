"""What a program has of a process: its threads, its depth of recursion, and its end."""

import atexit
import gc
import posix
import sys
from _io import _IOBase

# With a little to spare, for the judge's own calls and those of the library.
_DEPTH = 450_100
# Any deeper, and endless recursion would fill the memory before it was noticed.
_MOST_DEPTH = 1_000_100

_set_depth, _get_depth = sys.setrecursionlimit, sys.getrecursionlimit
_thread_error = None
_has_shut_down = False


def allow_depth(depth):
    _set_depth(max(_get_depth(), min(depth, _MOST_DEPTH)))


def allow_wrapped_calls():
    """For a wrapper that takes a frame of its own at each call."""
    allow_depth(2 * _DEPTH)


def set_up():
    def set_limit(limit):
        # People call it to get more room, so it never gives less.
        allow_depth(limit + 100)
        sys.getrecursionlimit = lambda: limit

    allow_depth(_DEPTH)
    sys.setrecursionlimit = set_limit


def run_threads_in_place(threading):
    """Contest programs start one thread, and only to get a deep stack."""

    def start(thread):
        global _thread_error
        try:
            thread.run()
        except SystemExit:
            pass
        except MemoryError:
            raise
        except BaseException as error:
            _thread_error = error
            thread._invoke_excepthook(thread)

    threading.stack_size = lambda size=0: 0
    threading.Thread.start = start
    threading.Thread.join = lambda thread, timeout=None: None


def run_whole(code, namespace):
    """Runs a program on standard input, and then what Python does as a process ends."""
    try:
        exec(code, namespace)
    except SystemExit as ending:
        if ending.code:
            _shut_down(namespace)
            raise
    # An error ends only its own thread. But where nothing was printed, it says more than the output.
    flush(sys.stdout, sys.__stdout__)
    if _thread_error and not _has_printed():
        raise _thread_error
    _shut_down(namespace)


def _has_printed():
    return posix.fstat(1).st_size > 0


def _shut_down(namespace):
    global _has_shut_down
    atexit._run_exitfuncs()
    flush(sys.stdout, sys.__stdout__)
    namespace.clear()
    _has_shut_down = True


def flush_open_files():
    """Python would free, and so flush, the files that a class, a frame or a module still holds."""
    for file in filter(_IOBase.__instancecheck__, gc.get_objects() if _has_shut_down else ()):
        try:
            file.flush()
        except Exception:
            # Python would ignore it too.
            pass


def flush(*streams):
    for stream in filter(None, streams):
        try:
            stream.flush()
        except ValueError:
            # It was closed, or detached from its buffer.
            pass
