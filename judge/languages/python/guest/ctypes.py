"""C's numbers and arrays of them, as on 64-bit Linux. Nothing here reaches memory or a library."""

from _operator import index as _index
from _struct import calcsize as _calcsize
from array import array as _array


class _Type(type):
    def __mul__(cls, length):
        return _array_of(cls, _index(length))

    __rmul__ = __mul__


class _SimpleCData(metaclass=_Type):
    __slots__ = ("_value",)
    __hash__ = None

    def __init__(self, value=0, /):
        self._value = self._convert(value)

    @property
    def value(self):
        return self._value

    @value.setter
    def value(self, value):
        self._value = self._convert(value)

    def __bool__(self):
        return bool(self._value)

    def __repr__(self):
        return f"{type(self).__name__}({self._value!r})"


def _simple(name, letter, convert):
    members = {"_type_": letter, "_size": _calcsize(letter), "_convert": staticmethod(convert)}
    return _Type(name, (_SimpleCData,), members | {"__slots__": ()})


def _integer(name, letter):
    count = 1 << 8 * _calcsize(letter)
    least = -count // 2 if letter.islower() else 0
    return _simple(name, letter, lambda value: (_index(value) - least) % count + least)


c_int8 = c_byte = _integer("c_byte", "b")
c_uint8 = c_ubyte = _integer("c_ubyte", "B")
c_int16 = c_short = _integer("c_short", "h")
c_uint16 = c_ushort = _integer("c_ushort", "H")
c_int32 = c_int = _integer("c_int", "i")
c_uint32 = c_uint = _integer("c_uint", "I")
c_int64 = c_longlong = c_ssize_t = c_long = _integer("c_long", "l")
c_uint64 = c_ulonglong = c_size_t = c_ulong = _integer("c_ulong", "L")
c_bool = _simple("c_bool", "?", bool)
c_float = _simple("c_float", "f", lambda value: _array("f", [value])[0])
c_double = _simple("c_double", "d", lambda value: _array("d", [value])[0])


class py_object(_SimpleCData):
    """People build lists of their own on arrays of these."""

    __slots__ = ()
    _size = 8
    _convert = staticmethod(lambda value: value)


class Array(metaclass=_Type):
    __hash__ = None

    def __init__(self, *items):
        kind, length = self._type_, self._length_
        if issubclass(kind, Array):
            self._items = [kind() for _ in range(length)]
        else:
            self._items = [kind().value] * length
        for at, item in enumerate(items):
            self[at] = item

    @classmethod
    def _convert(cls, items):
        return cls(*items)

    def __len__(self):
        return self._length_

    def __iter__(self):
        return iter(self._items)

    def __getitem__(self, at):
        return self._items[at]

    def __setitem__(self, at, item):
        if type(at) is not slice:
            value = item.value if isinstance(item, self._type_) and not isinstance(item, Array) else item
            self._items[at] = self._type_._convert(value)
            return
        places = range(self._length_)[at]
        if len(places) != len(item):
            raise ValueError("Can only assign sequence of same size")
        for place, one in zip(places, item):
            self[place] = one


def _array_of(kind, length):
    if length < 0:
        raise ValueError(f"Array length must be >= 0, not {length}")
    members = {"_type_": kind, "_length_": length, "_size": kind._size * length}
    return _Type(f"{kind.__name__}_Array_{length}", (Array,), members)


def sizeof(kind_or_value, /):
    return kind_or_value._size
