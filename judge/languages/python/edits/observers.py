import sys as _sys
from collections import deque as _deque

from frontier.wire import dumps as _dumps

_records = {}
_left = [20000]


def print(*_, **__):
    pass


def _tell(spot, data):
    _left[0] -= 1
    if _left[0] >= 0:
        _sys.stderr.write("\x01" + _dumps([spot, data]).decode() + "\n")


def _index(spot, items, index):
    is_outside = type(index) is int and type(items) in (list, str) and not 0 <= index < len(items)
    if is_outside and spot not in _records:
        _records[spot] = 1
        _tell(spot, [index, len(items)])
    return index


def _scan(spot, items):
    if type(items) in (list, str, tuple, _deque) and len(items) > _records.get(spot, 0):
        _records[spot] = len(items)
        _tell(spot, len(items))
    return items


def _atoms(value, depth):
    if type(value) in (int, float, str, bool):
        return [str(value)]
    if type(value) not in (list, tuple) or depth >= 3 or not 0 < len(value) <= 40:
        return ["?"]
    return [atom for part in value for atom in _atoms(part, depth + 1)]


def _item(spot, item):
    if _left[0] > 0:
        _tell(spot, _atoms(item, 0)[:40])
    return item
