"""Keeps common recursions out of C. Python calling Python takes no native stack, and a browser
that cannot switch stacks has very little. Every host does the same, so that gas agrees."""

import _ast
import functools
from collections import OrderedDict

from .code import code_objects
from .errors import FILE

# Each takes every item of its argument, so a list does as well as a generator.
_CONSUMERS = ("sum", "min", "max", "list", "set", "sorted")


def compile_program(source):
    program = compile(source, FILE, "exec", optimize=0)
    if not _recurses_in_generator(program, ()):
        return program
    tree = compile(source, FILE, "exec", _ast.PyCF_ONLY_AST)
    shadowed = {name for code in code_objects(program) for name in (code.co_name, *code.co_varnames)}
    _list_generators(tree, set(_CONSUMERS) - shadowed)
    return compile(tree, FILE, "exec", optimize=0)


def _recurses_in_generator(code, enclosing):
    if code.co_name == "<genexpr>" and any(n in enclosing for n in code.co_names + code.co_freevars):
        return True
    inner = (constant for constant in code.co_consts if type(constant) is type(code))
    return any(_recurses_in_generator(one, (*enclosing, code.co_name)) for one in inner)


def _list_generators(tree, consumers):
    nodes = [tree]
    for node in nodes:
        match node:
            case _ast.Call(_ast.Name(name), [_ast.GeneratorExp() as given]) if name in consumers:
                place = {field: getattr(given, field) for field in given._attributes}
                node.args[0] = _ast.ListComp(given.elt, given.generators, **place)
        for field in vars(node).values():
            children = field if type(field) is list else [field]
            nodes += (child for child in children if isinstance(child, _ast.AST))


_ABSENT = object()


def _cached(function, maxsize, typed, info):
    """Stands in for the C part of `functools.lru_cache`."""
    results = {} if maxsize is None else OrderedDict()
    look_up = results.get
    hits = misses = 0

    def wrapper(*args, **named):
        nonlocal hits, misses
        key = functools._make_key(args, named, typed) if named or typed else args
        result = look_up(key, _ABSENT)
        if result is not _ABSENT:
            hits += 1
            if maxsize:
                results.move_to_end(key)
            return result
        misses += 1
        result = results[key] = function(*args, **named) if named else function(*args)
        if maxsize is not None and len(results) > maxsize:
            results.popitem(last=False)
        return result

    def cache_clear():
        nonlocal hits, misses
        results.clear()
        hits = misses = 0

    wrapper.cache_info = lambda: info(hits, misses, maxsize, len(results))
    wrapper.cache_clear = cache_clear
    return wrapper


def set_up():
    functools._lru_cache_wrapper = _cached
