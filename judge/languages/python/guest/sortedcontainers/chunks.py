"""Values kept in the order of their keys, in chunks, so that a change moves only a few of them."""

from bisect import bisect_left, bisect_right
from itertools import accumulate, chain

# A chunk splits at twice this. Longer ones cost more to change, and shorter ones more to count.
_CHUNK = 2000


class Chunks:
    """A place is a chunk's number and an offset in it. Only a sole chunk is ever empty."""

    def _fill(self, values, keys):
        """Takes sorted values. Where they are their own keys, one list of chunks serves as both."""
        cuts = range(0, len(values) or 1, _CHUNK)
        self._values = [values[cut : cut + _CHUNK] for cut in cuts]
        self._keys = self._values if keys is values else [keys[cut : cut + _CHUNK] for cut in cuts]
        # The last key of each chunk but the last.
        self._fences = [chunk[-1] for chunk in self._keys[:-1]]
        self._length = len(values)
        # The index at which each chunk starts, or None until it is next needed.
        self._starts = None

    def _count_starts(self):
        self._starts = [0, *accumulate(map(len, self._values))]
        return self._starts

    def _insert(self, value, key):
        number = bisect_right(self._fences, key)
        keys = self._keys[number]
        offset = bisect_right(keys, key)
        keys[offset:offset] = (key,)
        if self._keys is not self._values:
            self._values[number][offset:offset] = (value,)
        self._length += 1
        self._starts = None
        if len(keys) >= 2 * _CHUNK:
            self._split(number)

    def _layers(self):
        return (self._values,) if self._keys is self._values else (self._values, self._keys)

    def _split(self, number):
        self._fences.insert(number, self._keys[number][_CHUNK - 1])
        for layer in self._layers():
            layer.insert(number + 1, layer[number][_CHUNK:])
            del layer[number][_CHUNK:]

    def _take(self, number, offset):
        value = self._values[number].pop(offset)
        keys, fences = self._keys[number], self._fences
        if self._keys is not self._values:
            del keys[offset]
        self._length -= 1
        self._starts = None
        if fences and not keys:
            del fences[min(number, len(fences) - 1)]
            for layer in self._layers():
                del layer[number]
        elif number < len(fences):
            fences[number] = keys[-1]
        return value

    def _place(self, index):
        """The offset may be negative. Those near either end are found without counting."""
        if index < 0:
            if -index <= len(self._values[-1]):
                return len(self._fences), index
            index += self._length
        elif index < len(self._values[0]):
            return 0, index
        if not 0 <= index < self._length:
            raise IndexError("list index out of range")
        starts = self._starts or self._count_starts()
        number = bisect_right(starts, index) - 1
        return number, index - starts[number]

    def _find(self, value, key):
        """The place of the first value that equals this one, or None."""
        number = bisect_left(self._fences, key)
        offset = bisect_left(self._keys[number], key)
        while offset < len(self._keys[number]) and self._keys[number][offset] == key:
            if self._values[number][offset] == value:
                return number, offset
            offset += 1
            if offset == len(self._keys[number]) and number < len(self._fences):
                number, offset = number + 1, 0
        return None

    def _rank_left(self, key):
        number = bisect_left(self._fences, key)
        start = number and (self._starts or self._count_starts())[number]
        return start + bisect_left(self._keys[number], key)

    def _rank_right(self, key):
        number = bisect_right(self._fences, key)
        start = number and (self._starts or self._count_starts())[number]
        return start + bisect_right(self._keys[number], key)

    def _between(self, start, stop, reverse=False):
        """Iterates lazily, so that taking only the first of a long range is cheap."""
        if start >= stop:
            return iter(())
        (first, begin), (last, end) = self._place(start), self._place(stop - 1)
        step = -1 if reverse else 1

        def part(number):
            chunk = self._values[number]
            low = begin if number == first else 0
            high = end + 1 if number == last else len(chunk)
            return map(chunk.__getitem__, range(low, high)[::step])

        if first == last:
            return part(first)
        return chain.from_iterable(map(part, range(first, last + 1)[::step]))

    def _between_keys(self, min_key=None, max_key=None, inclusive=(True, True), reverse=False):
        start, stop = 0, self._length
        if min_key is not None:
            start = self._rank_left(min_key) if inclusive[0] else self._rank_right(min_key)
        if max_key is not None:
            stop = self._rank_right(max_key) if inclusive[1] else self._rank_left(max_key)
        return self._between(start, stop, reverse)

    def __len__(self):
        return self._length

    def __iter__(self):
        return chain.from_iterable(self._values)

    def __reversed__(self):
        return chain.from_iterable(map(reversed, reversed(self._values)))
