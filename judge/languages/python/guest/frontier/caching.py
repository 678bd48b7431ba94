"""Stands in for the C part of `functools.lru_cache`, which would recurse on the native stack."""

import functools
from collections import OrderedDict

from .process import allow_wrapped_calls

_ABSENT = object()
# A lone argument of these types is its own key, so `f(1)` and `f(1.0)` are cached apart.
_OWN_KEYS = {int, str}


def _cached(function, maxsize, typed, info):
    if getattr(function, "__module__", None) in ("solution", "__main__"):
        allow_wrapped_calls()
    results = {} if maxsize is None else OrderedDict()
    look_up = results.get
    hits = misses = 0

    def uncached(*args, **named):
        nonlocal misses
        misses += 1
        return function(*args, **named)

    def cached(*args, **named):
        nonlocal hits, misses
        if named or typed:
            key = functools._make_key(args, named, typed)
        else:
            key = args[0] if len(args) == 1 and type(args[0]) in _OWN_KEYS else args
        result = look_up(key, _ABSENT)
        if result is not _ABSENT:
            hits += 1
            if maxsize:
                results.move_to_end(key)
            return result
        misses += 1
        result = function(*args, **named) if named else function(*args)
        if maxsize is None:
            results[key] = result
        # The call may have stored its own key.
        elif results.setdefault(key, result) is result and len(results) > maxsize:
            results.popitem(last=False)
        return result

    def cache_clear():
        nonlocal hits, misses
        results.clear()
        hits = misses = 0

    wrapper = uncached if maxsize == 0 else cached
    wrapper.cache_info = lambda: info(hits, misses, maxsize, len(results))
    wrapper.cache_clear = cache_clear
    return wrapper


def set_up():
    functools._lru_cache_wrapper = _cached
