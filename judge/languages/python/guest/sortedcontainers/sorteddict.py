"""A dict that keeps its keys in order, and whose views can be indexed."""

from collections.abc import ItemsView, KeysView, Mapping, Sequence, ValuesView
from reprlib import recursive_repr

from .sortedlist import Ordered
from .sortedset import SortedSet

_ABSENT = object()


class SortedDict(Ordered, dict):
    def __init__(self, /, *args, **kwargs):
        """The first argument may be a key function. The rest are those of `dict`."""
        has_key = bool(args) and (args[0] is None or callable(args[0]))
        self._order_by(args[0] if has_key else None)
        dict.update(self, *args[has_key:], **kwargs)
        self._order.update(dict.keys(self))

    @classmethod
    def fromkeys(cls, iterable, value=None):
        return cls(dict.fromkeys(iterable, value))

    def __setitem__(self, key, value):
        if key not in self:
            self._order.add(key)
        dict.__setitem__(self, key, value)

    def __delitem__(self, key):
        dict.__delitem__(self, key)
        self._order.remove(key)

    def setdefault(self, key, default=None):
        if key not in self:
            self._order.add(key)
        return dict.setdefault(self, key, default)

    def update(self, /, *args, **kwargs):
        pairs = dict(*args, **kwargs)
        self._order.update([key for key in pairs if key not in self])
        dict.update(self, pairs)

    def pop(self, key, default=_ABSENT):
        if key in self:
            self._order.remove(key)
        elif default is not _ABSENT:
            return default
        return dict.pop(self, key)

    def popitem(self, index=-1):
        if not self:
            raise KeyError("popitem(): dictionary is empty")
        key = self._order.pop(index)
        return key, dict.pop(self, key)

    def peekitem(self, index=-1):
        key = self._order[index]
        return key, self[key]

    def clear(self):
        dict.clear(self)
        self._order.clear()

    def copy(self):
        return type(self)(self.key, self.items())

    __copy__ = copy

    def keys(self):
        return SortedKeysView(self)

    def items(self):
        return SortedItemsView(self)

    def values(self):
        return SortedValuesView(self)

    iloc = property(keys)

    def __or__(self, other):
        if not isinstance(other, Mapping):
            return NotImplemented
        return type(self)(self.key, {**self, **other})

    def __ror__(self, other):
        if not isinstance(other, Mapping):
            return NotImplemented
        return type(self)(self.key, {**other, **self})

    def __ior__(self, other):
        self.update(other)
        return self

    def __reduce__(self):
        return type(self), (self.key, dict(self.items()))

    @recursive_repr()
    def __repr__(self):
        key = "" if self.key is None else f"{self.key!r}, "
        return f"{type(self).__name__}({key}{dict(self.items())!r})"


class _Indexed:
    """A view defines `_of`, which turns keys into what it shows of them."""

    def __iter__(self):
        return self._of(iter(self._mapping))

    def __reversed__(self):
        return self._of(reversed(self._mapping))

    def __getitem__(self, index):
        found = self._mapping._order[index]
        return list(self._of(found)) if isinstance(index, slice) else next(self._of((found,)))

    def __delitem__(self, index):
        order = self._mapping._order
        if isinstance(index, slice):
            keys = order[index]
            del order[index]
        else:
            keys = [order.pop(index)]
        for key in keys:
            dict.__delitem__(self._mapping, key)


class SortedKeysView(_Indexed, KeysView, Sequence):
    _from_iterable = SortedSet

    def _of(self, keys):
        return iter(keys)

    def __getitem__(self, index):
        return self._mapping._order[index]


class SortedItemsView(_Indexed, ItemsView, Sequence):
    _from_iterable = SortedSet

    def _of(self, keys):
        mapping = self._mapping
        return ((key, mapping[key]) for key in keys)


class SortedValuesView(_Indexed, ValuesView, Sequence):
    def _of(self, keys):
        return map(self._mapping.__getitem__, keys)
