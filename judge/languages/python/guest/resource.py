"""Programs set these limits to get a deep stack, which they have already."""

import time
from collections import namedtuple

error = OSError

RLIM_INFINITY = -1
RLIMIT_CPU, RLIMIT_FSIZE, RLIMIT_DATA, RLIMIT_STACK, RLIMIT_CORE = range(5)
RLIMIT_RSS, RLIMIT_NPROC, RLIMIT_NOFILE, RLIMIT_MEMLOCK, RLIMIT_AS = range(5, 10)
RUSAGE_CHILDREN, RUSAGE_SELF, RUSAGE_THREAD = range(-1, 2)

_FIELDS = """utime stime maxrss ixrss idrss isrss minflt majflt nswap inblock oublock msgsnd msgrcv
    nsignals nvcsw nivcsw""".split()

struct_rusage = namedtuple("struct_rusage", [f"ru_{name}" for name in _FIELDS], defaults=[0] * 14)

_limits = {}


def getrlimit(resource, /):
    return _limits.get(resource, (RLIM_INFINITY, RLIM_INFINITY))


def setrlimit(resource, limits, /):
    soft, hard = limits
    _limits[resource] = soft, hard


def getrusage(who, /):
    """Only the time is measured."""
    return struct_rusage(0.0 if who == RUSAGE_CHILDREN else time.process_time(), 0.0)


def getpagesize():
    return 4096
