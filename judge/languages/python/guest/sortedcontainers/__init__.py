"""Sorted collections, with the public interface of the `sortedcontainers` package, version 2.4."""

from .sorteddict import SortedDict, SortedItemsView, SortedKeysView, SortedValuesView
from .sortedlist import SortedKeyList, SortedList, SortedListWithKey
from .sortedset import SortedSet

__all__ = [
    "SortedList",
    "SortedKeyList",
    "SortedListWithKey",
    "SortedDict",
    "SortedKeysView",
    "SortedItemsView",
    "SortedValuesView",
    "SortedSet",
]
__version__ = "2.4.0"
