"""Reads compiled code."""

from _opcode_metadata import opmap
from types import CodeType

_EXTEND, IMPORT, _LOAD_GLOBAL, _LOAD_NAME = (
    opmap[name] for name in ("EXTENDED_ARG", "IMPORT_NAME", "LOAD_GLOBAL", "LOAD_NAME")
)


def code_objects(code):
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from code_objects(constant)


def mentions(code):
    """Each import and each reading of a global, with its operation."""
    high = 0
    for operation, low in zip(code.co_code[::2], code.co_code[1::2]):
        index, high = high | low, 0
        if operation == _EXTEND:
            high = index << 8
        elif operation in (IMPORT, _LOAD_NAME):
            yield operation, code.co_names[index]
        elif operation == _LOAD_GLOBAL:
            yield operation, code.co_names[index >> 1]
