"""A set that keeps its members in order, and can be indexed."""

from collections.abc import MutableSet, Sequence, Set
from operator import eq, ge, gt, le, lt, ne

from .sortedlist import Ordered, describe


def _comparison(holds):
    def compare(self, other):
        if not isinstance(other, Set):
            return NotImplemented
        return holds(self._members, other._members if isinstance(other, SortedSet) else other)

    return compare


class SortedSet(Ordered, MutableSet, Sequence):
    def __init__(self, iterable=None, key=None):
        self._members = set(() if iterable is None else iterable)
        self._order_by(key)
        self._order.update(self._members)

    def _like(self, members):
        return type(self)(members, key=self.key)

    def __len__(self):
        return len(self._members)

    def __contains__(self, value):
        return value in self._members

    def count(self, value):
        return int(value in self._members)

    def __getitem__(self, index):
        return self._order[index]

    def __delitem__(self, index):
        found = self._order[index]
        self._members.difference_update(found if isinstance(index, slice) else (found,))
        del self._order[index]

    def add(self, value):
        if value not in self._members:
            self._order.add(value)
            self._members.add(value)

    def remove(self, value):
        self._members.remove(value)
        self._order.remove(value)

    def discard(self, value):
        if value in self._members:
            self._members.remove(value)
            self._order.remove(value)

    def pop(self, index=-1):
        value = self._order.pop(index)
        self._members.remove(value)
        return value

    def clear(self):
        self._members.clear()
        self._order.clear()

    def copy(self):
        return self._like(self._members)

    def union(self, *iterables):
        return self._like(self._members.union(*iterables))

    def intersection(self, *iterables):
        return self._like(self._members.intersection(*iterables))

    def difference(self, *iterables):
        return self._like(self._members.difference(*iterables))

    def symmetric_difference(self, other):
        return self._like(self._members.symmetric_difference(other))

    def _change(self, gone=frozenset(), new=frozenset()):
        self._order._remove_all(gone)
        self._members -= gone
        self._order.update(new)
        self._members |= new
        return self

    def update(self, *iterables):
        return self._change(new=set().union(*iterables) - self._members)

    def intersection_update(self, *iterables):
        return self._change(gone=self._members - self._members.intersection(*iterables))

    def difference_update(self, *iterables):
        return self._change(gone=self._members & set().union(*iterables))

    def symmetric_difference_update(self, other):
        other = set(other)
        return self._change(gone=self._members & other, new=other - self._members)

    def isdisjoint(self, other):
        return self._members.isdisjoint(other)

    def issubset(self, other):
        return self._members.issubset(other)

    def issuperset(self, other):
        return self._members.issuperset(other)

    __or__ = __ror__ = union
    __and__ = __rand__ = intersection
    __sub__ = difference
    __xor__ = __rxor__ = symmetric_difference
    __ior__ = update
    __iand__ = intersection_update
    __isub__ = difference_update
    __ixor__ = symmetric_difference_update
    __eq__, __ne__, __lt__, __le__, __gt__, __ge__ = map(_comparison, (eq, ne, lt, le, gt, ge))
    __copy__ = copy
    __repr__ = describe

    def __reduce__(self):
        return type(self), (self._members, self.key)
