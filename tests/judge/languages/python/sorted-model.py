"""Makes random changes to sorted containers and to plain lists, and asserts that they agree."""

rng = random.Random(1)
# Tiny chunks split and run empty all the time.
sortedcontainers.chunks._CHUNK = 2


def a_value():
    return rng.randint(-30, 30)


def some_values():
    return [a_value() for _ in range(rng.choice([1, 1, 2, 25]))]


def an_end():
    return rng.choice([None, a_value()])


def a_slice():
    return slice(an_end(), an_end(), rng.choice([None, -1, 2, -3, 20]))


def outcome(action, *args):
    try:
        return action(*args)
    except (LookupError, ValueError) as error:
        return type(error)


def check_searches(actual, model, key):
    """`model` is a plain list, in order."""
    key = key or (lambda value: value)
    value, start, stop, step = a_value(), an_end(), an_end(), rng.choice([1, -1])
    assert (list(actual), list(reversed(actual)), len(actual)) == (model, model[::-1], len(model))
    assert (value in actual) == (value in model)
    assert actual.bisect_left(value) == sum(key(item) < key(value) for item in model)
    assert actual.bisect_right(value) == sum(key(item) <= key(value) for item in model)
    bounds = value, a_value(), a_value()
    assert outcome(actual.index, *bounds) == outcome(model.index, *bounds)
    assert list(actual.islice(start, stop, step < 0)) == model[start:stop][::step]

    above, below = rng.choices([lt, le], k=2)
    within = [
        item
        for item in model
        if (start is None or above(key(start), key(item)))
        and (stop is None or below(key(item), key(stop)))
    ]
    assert list(actual.irange(start, stop, (above is le, below is le), step < 0)) == within[::step]


def check_indexing(actual, model):
    for index in a_value(), a_slice():
        assert outcome(getitem, actual, index) == outcome(getitem, model, index)


def check_list(key, rounds):
    actual, model = SortedList(key=key), []
    for _ in range(rounds):
        value, values = a_value(), some_values()
        actual.add(value)
        actual.update(values)
        model = sorted([*model, value, *values], key=key)
        for change in rng.choices(
            [
                methodcaller("remove", a_value()),
                methodcaller("pop", a_value()),
                methodcaller("pop"),
            ],
            k=3,
        ):
            assert outcome(change, actual) == outcome(change, model)
        index = rng.choice([a_value(), a_slice()])
        assert outcome(delitem, actual, index) == outcome(delitem, model, index)

        check_searches(actual, model, key)
        check_indexing(actual, model)
        assert actual.count(value) == model.count(value)
        assert actual + values == sorted(model + values, key=key)
        other, holds = rng.choice([values, model, model[:-1]]), rng.choice([eq, ne, lt, le, gt, ge])
        assert holds(actual, other) == holds(model, other)


def check_set(key, rounds):
    actual, model = SortedSet(key=key), set()
    for _ in range(rounds):
        other = set(some_values())
        change = methodcaller(rng.choice(["add", "remove", "discard"]), a_value())
        assert outcome(change, actual) == outcome(change, model)
        combine = rng.choice([ior, ior, ior, ixor, isub, iand])
        assert combine(actual, other) is actual
        combine(model, other)
        if model:
            assert actual.pop(0) == (first := min(model, key=key))
            model.remove(first)
        index = a_slice()
        del actual[index]
        model -= set(sorted(model, key=key)[index])

        check_searches(actual, sorted(model, key=key), key)
        check_indexing(actual, sorted(model, key=key))
        for combine in or_, and_, sub, xor:
            assert list(combine(actual, other)) == sorted(combine(model, other), key=key)
        for holds in eq, le, gt:
            assert holds(actual, other) == holds(model, other)


def check_dict(key, rounds):
    actual, model = SortedDict(key), {}
    for _ in range(rounds):
        for change in (
            methodcaller("__setitem__", a_value(), a_value()),
            methodcaller("__delitem__", a_value()),
            methodcaller("setdefault", a_value(), 0),
            methodcaller("update", dict.fromkeys(some_values(), 1)),
            methodcaller("pop", a_value()),
            methodcaller("pop", a_value(), None),
        ):
            assert outcome(change, actual) == outcome(change, model)
        keys, index = sorted(model, key=key), a_slice()
        del actual.items()[index]
        del keys[index]
        items = [(name, model[name]) for name in keys]
        if items:
            at = rng.randrange(-len(items), len(items))
            assert actual.peekitem(at) == actual.popitem(at) == items.pop(at)
        model = dict(items)

        assert actual == model
        check_searches(actual, list(model), key)
        for view in map(methodcaller, ["keys", "items", "values"]):
            assert list(view(actual)) == list(view(model))
            check_indexing(view(actual), list(view(model)))
