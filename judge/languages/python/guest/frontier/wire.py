"""JSON to and from the host. The `json` package would bring `re` into every memory image."""

from _json import encode_basestring_ascii, make_encoder, make_scanner
from collections import deque
from types import SimpleNamespace

_scan = make_scanner(
    SimpleNamespace(
        strict=True,
        object_hook=None,
        object_pairs_hook=None,
        parse_float=float,
        parse_int=int,
        parse_constant=float,
    )
)

# They keep an order, so they can stand for a list.
_ORDERED = (deque, range, type({}.keys()), type({}.values()), type({}.items()))


def loads(data):
    return _scan(data.decode(), 0)[0]


def _as_list(value):
    if isinstance(value, _ORDERED):
        return list(value)
    raise TypeError


def dumps(value):
    """Raises TypeError, ValueError or RecursionError for a value that JSON cannot hold."""
    write = make_encoder({}, _as_list, encode_basestring_ascii, None, ":", ",", False, False, False)
    return "".join(write(value, 0)).encode()
