"""Lists that keep themselves in order. Values with equal keys stay in order of arrival."""

from collections.abc import MutableSequence, Sequence
from operator import eq, ge, gt, le, lt, ne
from reprlib import recursive_repr

from .chunks import Chunks

# Sorting afresh is cheaper than changing more than one value in this many.
_REBUILD_RATIO = 16


def _comparison(holds):
    def compare(self, other):
        if not isinstance(other, Sequence):
            return NotImplemented
        if holds in (eq, ne) and len(self) != len(other):
            return holds is ne
        for mine, theirs in zip(self, other):
            if mine != theirs:
                return holds(mine, theirs)
        return holds(len(self), len(other))

    return compare


def _refusal(advice):
    def refuse(self, *args):
        raise NotImplementedError(f"use {advice}")

    return refuse


@recursive_repr()
def describe(values):
    key = "" if values.key is None else f", key={values.key!r}"
    return f"{type(values).__name__}({list(values)!r}{key})"


class SortedList(Chunks, MutableSequence):
    _key = None

    def __new__(cls, iterable=None, key=None):
        if key is None or issubclass(cls, SortedKeyList):
            return super().__new__(cls)
        if cls is not SortedList:
            raise TypeError("inherit SortedKeyList for key argument")
        return super().__new__(SortedKeyList)

    def __init__(self, iterable=None, key=None):
        self._sort(() if iterable is None else iterable)

    @property
    def key(self):
        return self._key

    def _key_of(self, value):
        return value

    def _sort(self, values):
        values = sorted(values, key=self._key)
        self._fill(values, values if self._key is None else list(map(self._key, values)))

    def _like(self, values):
        return type(self)(values) if self._key is None else type(self)(values, key=self._key)

    def add(self, value):
        self._insert(value, value)

    def update(self, iterable):
        values = list(iterable)
        if len(values) * _REBUILD_RATIO > self._length:
            self._sort([*self, *values])
        else:
            for value in values:
                self._insert(value, self._key_of(value))

    def clear(self):
        self._sort(())

    def discard(self, value):
        if place := self._find(value, self._key_of(value)):
            self._take(*place)

    def remove(self, value):
        place = self._find(value, self._key_of(value))
        if place is None:
            raise ValueError(f"{value!r} not in list")
        self._take(*place)

    def _remove_all(self, members):
        """Takes a set of values that are each here once."""
        if len(members) * _REBUILD_RATIO > self._length:
            self._sort([value for value in self if value not in members])
        else:
            for value in members:
                self.remove(value)

    def pop(self, index=-1):
        if not self._length:
            raise IndexError("pop index out of range")
        return self._take(*self._place(index))

    def __delitem__(self, index):
        if not isinstance(index, slice):
            self._take(*self._place(index))
            return
        doomed = range(self._length)[index]
        if len(doomed) * _REBUILD_RATIO > self._length:
            values = list(self)
            del values[index]
            self._sort(values)
        else:
            for at in sorted(doomed, reverse=True):
                self._take(*self._place(at))

    def __getitem__(self, index):
        if not isinstance(index, slice):
            number, offset = self._place(index)
            return self._values[number][offset]
        if not self._fences:
            return self._values[0][index]
        start, stop, step = index.indices(self._length)
        if step == 1:
            return list(self._between(start, stop))
        if step == -1:
            return list(self._between(stop + 1, start + 1, reverse=True))
        return [self[at] for at in range(start, stop, step)]

    def __contains__(self, value):
        return self._find(value, self._key_of(value)) is not None

    def bisect_left(self, value):
        return self._rank_left(value)

    def bisect_right(self, value):
        return self._rank_right(value)

    bisect = bisect_right

    def count(self, value):
        return self._rank_right(value) - self._rank_left(value)

    def index(self, value, start=None, stop=None):
        start, stop, _ = slice(start, stop).indices(self._length)
        key = self._key_of(value)
        for at in range(max(start, self._rank_left(key)), min(stop, self._rank_right(key))):
            if self[at] == value:
                return at
        raise ValueError(f"{value!r} is not in list")

    def islice(self, start=None, stop=None, reverse=False):
        start, stop, _ = slice(start, stop).indices(self._length)
        return self._between(start, stop, reverse)

    def irange(self, minimum=None, maximum=None, inclusive=(True, True), reverse=False):
        min_key = None if minimum is None else self._key_of(minimum)
        max_key = None if maximum is None else self._key_of(maximum)
        return self._between_keys(min_key, max_key, inclusive, reverse)

    def copy(self):
        return self._like(self)

    __copy__ = copy

    def __add__(self, other):
        return self._like([*self, *other])

    __radd__ = __add__

    def __iadd__(self, other):
        self.update(other)
        return self

    def __mul__(self, num):
        return self._like(list(self) * num)

    __rmul__ = __mul__

    def __imul__(self, num):
        self._sort(list(self) * num)
        return self

    __eq__, __ne__, __lt__, __le__, __gt__, __ge__ = map(_comparison, (eq, ne, lt, le, gt, ge))

    append = insert = _refusal("``sl.add(value)`` instead")
    extend = _refusal("``sl.update(values)`` instead")
    reverse = _refusal("``reversed(sl)`` instead")
    __setitem__ = _refusal("``del sl[index]`` and ``sl.add(value)`` instead")

    def __reduce__(self):
        return type(self), (list(self),) if self._key is None else (list(self), self._key)

    __repr__ = describe


def identity(value):
    return value


class SortedKeyList(SortedList):
    def __init__(self, iterable=None, key=identity):
        self._key = self._key_of = key
        super().__init__(iterable)

    def add(self, value):
        self._insert(value, self._key(value))

    def bisect_left(self, value):
        return self._rank_left(self._key(value))

    def bisect_right(self, value):
        return self._rank_right(self._key(value))

    bisect = bisect_right
    bisect_key_left = Chunks._rank_left
    bisect_key_right = bisect_key = Chunks._rank_right
    irange_key = Chunks._between_keys

    def count(self, value):
        key = self._key(value)
        equals = self._between(self._rank_left(key), self._rank_right(key))
        return sum(1 for other in equals if other == value)


SortedListWithKey = SortedKeyList


class Ordered:
    """What a set and a dict answer from `_order`, the sorted list of their members."""

    def _order_by(self, key):
        self._order = order = SortedList(key=key)
        # The list's own bound methods save a call on each search.
        names = ["bisect", "bisect_left", "bisect_right", "index", "irange", "islice"]
        if key is not None:
            names += ["bisect_key", "bisect_key_left", "bisect_key_right", "irange_key"]
        for name in names:
            setattr(self, name, getattr(order, name))

    @property
    def key(self):
        return self._order.key

    def __iter__(self):
        return iter(self._order)

    def __reversed__(self):
        return reversed(self._order)
