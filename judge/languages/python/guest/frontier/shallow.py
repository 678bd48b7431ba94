"""Keeps common recursions out of C. Python calling Python takes no native stack, and a browser
that cannot switch stacks has very little. Every host does the same, so that gas agrees."""

import _ast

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
    """Only those that name a function of the program's, as the others cannot be recursing."""
    nodes = _walk(tree)
    functions = {node.name for node in nodes if isinstance(node, _ast.FunctionDef)}
    for node in nodes:
        match node:
            case _ast.Call(_ast.Name(name), [_ast.GeneratorExp() as given]) if name in consumers:
                if functions.isdisjoint(map(_name_of, _walk(given))):
                    continue
                place = {field: getattr(given, field) for field in given._attributes}
                node.args[0] = _ast.ListComp(given.elt, given.generators, **place)


def _name_of(node):
    return getattr(node, "id", None) or getattr(node, "attr", None)


def _walk(tree):
    nodes = [tree]
    for node in nodes:
        for field in vars(node).values():
            children = field if type(field) is list else [field]
            nodes += (child for child in children if isinstance(child, _ast.AST))
    return nodes
