"""What the sandbox changes in the standard library. Each module is patched as it is imported."""

import _frozen_importlib
import gc
import sys
from types import ModuleType, SimpleNamespace

from . import process

_MODULUS = 2**61 - 1
_DAY_NS = 86_400 * 10**9
_AS_LONG_LONG = str.maketrans("lnLNP", "qqQQQ")


def set_attribute(owner, name, value):
    """For a type that is written in C. Operators and built-in functions do not notice."""
    gc.get_referents(vars(owner))[0][name] = value
    sys._clear_internal_caches()


class _CallableModule(ModuleType):
    """So that both `bisect(…)` and `bisect.bisect_left(…)` work."""

    def __call__(self, *args, **options):
        return getattr(self, self.__name__)(*args, **options)


def _make_callable(module):
    module.__class__ = _CallableModule


def _shim_builtins(_):
    cast = memoryview.cast

    def cast_wide(view, format, *shape, **named):
        return cast(view, format.translate(_AS_LONG_LONG), *shape, **named)

    set_attribute(memoryview, "cast", cast_wide)


def _shim_random(module):
    """Its C part seeds with the hash of what is not an int."""
    seed = module.Random.seed

    def seed_wide(generator, a=None, version=2):
        seed(generator, hash(a) % 2**64 if isinstance(a, float) else a, version)

    module.Random.seed = seed_wide
    module.seed = module._inst.seed
    _make_callable(module)


def _shim_sys(_):
    sys.maxsize = 2**63 - 1
    # build/cpython-hash.ts makes these true.
    sys.hash_info = SimpleNamespace(
        width=64, modulus=_MODULUS, inf=314159, nan=0, imag=1000003, algorithm="siphash13"
    )


def _shim_time(time):
    """The clock runs on gas, so all of a run's time is the processor's."""
    now = time.time_ns
    # It starts at midnight.
    started = now() // _DAY_NS * _DAY_NS
    time.process_time_ns = time.thread_time_ns = lambda: now() - started
    time.process_time = time.thread_time = lambda: (now() - started) / 1e9


def _shim_decimal(decimal):
    def hash_of(number):
        if not number.is_finite():
            if number.is_snan():
                raise TypeError("Cannot hash a signaling NaN value")
            return object.__hash__(number) if number.is_nan() else hash(float(number))
        sign, digits, exponent = number.as_tuple()
        size = int(decimal.Decimal((0, digits, 0))) * pow(10, exponent, _MODULUS)
        return hash(-size if sign else size)

    set_attribute(decimal.Decimal, "__hash__", hash_of)


def _shim_array(module):
    """Later protocols would describe a `long` as four bytes."""
    reduce = module.array.__reduce_ex__
    set_attribute(module.array, "__reduce_ex__", lambda array, _protocol: reduce(array, 2))


_SHIMS = {
    "_decimal": _shim_decimal,
    "array": _shim_array,
    "bisect": _make_callable,
    "builtins": _shim_builtins,
    "copy": _make_callable,
    "random": _shim_random,
    "sys": _shim_sys,
    "threading": process.run_threads_in_place,
    "time": _shim_time,
}


def set_up():
    load = _frozen_importlib._load_unlocked

    def load_and_shim(spec):
        module = load(spec)
        if spec.name in _SHIMS:
            _SHIMS[spec.name](module)
        return module

    _frozen_importlib._load_unlocked = load_and_shim
    for name in sorted(_SHIMS.keys() & sys.modules):
        _SHIMS[name](sys.modules[name])
