"""Stand-ins that take 64-bit sizes. They cost more gas, so only a run that needs them has them."""

import bisect
import builtins
import collections
import decimal
import io
import itertools
import re
import sys
from array import array
from operator import index

from .shims import set_attribute

_MOST = 2**31 - 1
_narrow_len = len


def _clip(value):
    """No sequence in memory is longer than `_MOST`, so as a count or a place this does as well."""
    if isinstance(value, int) and -sys.maxsize - 1 <= value <= sys.maxsize:
        return max(-_MOST, min(value, _MOST))
    return value


def _clip_all(args, named):
    return map(_clip, args), {name: _clip(value) for name, value in named.items()}


def _clipping(method):
    def clipped(self, /, *args, **named):
        try:
            return method(self, *args, **named)
        except OverflowError:
            args, named = _clip_all(args, named)
        return method(self, *args, **named)

    return clipped


def _reading_all(read):
    # A clipped size would still be set aside in memory before anything is read.
    return lambda self, size=-1, /: read(self, size if _clip(size) == size else -1)


def _clipping_place(insert):
    return lambda self, place, item, /: insert(self, _clip(place), item)


def _length(sized, /):
    try:
        return _narrow_len(sized)
    except OverflowError:
        length = index(type(sized).__len__(sized))
    if length > sys.maxsize:
        raise OverflowError("Python int too large to convert to C ssize_t")
    return length


def _range_length(numbers):
    return numbers.index(numbers[-1]) + 1 if numbers else 0


def _bisecting(narrow, goes_left):
    def search(a, x, lo=0, hi=None, *, key=None):
        hi = _length(a) if hi is None or hi == -1 else index(hi)
        if lo < 0 or max(lo, abs(hi)) > sys.maxsize or max(lo, abs(hi)) <= _MOST:
            return narrow(a, x, lo, hi, key=key)
        while lo < hi:
            middle = (lo + hi) // 2
            if goes_left(a[middle] if key is None else key(a[middle]), x):
                hi = middle
            else:
                lo = middle + 1
        return lo

    return search


class islice(itertools.islice):
    def __new__(cls, items, /, *bounds):
        return super().__new__(cls, items, *map(_clip, bounds))


class repeat(itertools.repeat):
    def __new__(cls, object, *args, **named):
        args, named = _clip_all(args, named)
        return super().__new__(cls, object, *args, **named)


class deque(collections.deque):
    _maxlen = None

    def __init__(self, iterable=(), maxlen=None):
        super().__init__(iterable, _clip(maxlen))
        self._maxlen = maxlen

    @property
    def maxlen(self):
        return self._maxlen

    def __repr__(self):
        return super().__repr__().replace(f"maxlen={_MOST})", f"maxlen={self.maxlen})")

    def copy(self):
        return type(self)(self, self.maxlen)

    __copy__ = copy

    def rotate(self, n=1, /):
        super().rotate(n % (len(self) or 1) if _clip(n) != n else n)


_DECIMAL_LIMITS = {"prec": decimal.MAX_PREC, "Emax": decimal.MAX_EMAX, "Emin": decimal.MAX_EMAX}


def _clip_setting(name, value):
    most = _DECIMAL_LIMITS.get(name)
    return max(-most, min(value, most)) if most and isinstance(value, int) else value


def _clip_settings(named):
    return {name: _clip_setting(name, value) for name, value in named.items()}


def _decimal_setting(name):
    narrow = vars(decimal.Context)[name]
    return property(narrow.__get__, lambda self, value: narrow.__set__(self, _clip_setting(name, value)))


class Context(decimal.Context):
    def __init__(self, prec=None, *args, **named):
        super().__init__(_clip_setting("prec", prec), *args, **_clip_settings(named))


_TEXT_METHODS = "split rsplit replace center ljust rjust zfill"
_SIZED_METHODS = {
    str: _TEXT_METHODS,
    bytes: _TEXT_METHODS,
    bytearray: f"{_TEXT_METHODS} pop",
    list: "pop",
    array: "pop",
    re.Pattern: "split sub subn match fullmatch search findall finditer scanner",
    io.StringIO: "read readline readlines",
    io.BytesIO: "read read1 readline readlines",
    io.TextIOWrapper: "readline readlines",
    io.BufferedReader: "readline readlines",
}


def set_up():
    for owner, names in _SIZED_METHODS.items():
        for name in names.split():
            set_attribute(owner, name, _clipping(getattr(owner, name)))
    for owner in list, bytearray, array, collections.deque:
        set_attribute(owner, "insert", _clipping_place(owner.insert))
    for owner in io.TextIOWrapper, io.BufferedReader:
        set_attribute(owner, "read", _reading_all(owner.read))
    set_attribute(range, "__len__", _range_length)
    builtins.len = _length
    bisect.bisect_left = _bisecting(bisect.bisect_left, lambda item, x: not item < x)
    bisect.bisect = bisect.bisect_right = _bisecting(bisect.bisect_right, lambda item, x: x < item)
    itertools.islice, itertools.repeat, collections.deque = islice, repeat, deque

    for name in _DECIMAL_LIMITS:
        set_attribute(decimal.Context, name, _decimal_setting(name))
    decimal.Context = Context
    local = decimal.localcontext
    decimal.localcontext = lambda ctx=None, **named: local(ctx, **_clip_settings(named))
