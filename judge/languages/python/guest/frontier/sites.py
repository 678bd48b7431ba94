"""The places where a replay pauses: one for each statement of each function."""

import _ast

from .code import code_objects
from .errors import FILE

LAMBDA = "<lambda>"

_LOOPS = (_ast.For, _ast.AsyncFor, _ast.While)
_BLOCKS = ("body", "handlers", "cases", "orelse", "finalbody")


def _statements(node, in_handler=False):
    """Each statement, with the last line of its head and whether it handles an error."""
    for block in _BLOCKS:
        for child in getattr(node, block, ()):
            handles = in_handler or block in ("handlers", "finalbody")
            inner = list(_statements(child, handles))
            if hasattr(child, "lineno"):
                last = inner[0][0].lineno - 1 if inner else child.end_lineno
                yield child, max(last, child.lineno), handles
            yield from inner


def _stored_names(code):
    return [name for name in (*code.co_varnames, *code.co_cellvars) if name.isidentifier()]


def find_sites(source, program):
    """Gives the sites, and for each code object a table from a line to its site's number and to
    whether that statement can rightly come twice in a row."""
    tree = compile(source, FILE, "exec", _ast.PyCF_ONLY_AST)
    at_line = {}
    for found in _statements(tree):
        for line in range(found[0].lineno, found[1] + 1):
            at_line.setdefault(line, found)

    top_level = [name for name in program.co_names if not name.startswith("__")]
    sites, tables = [], {}
    # Lambdas come last, so that leaving them out moves no other site.
    for code in sorted(code_objects(program), key=lambda code: code.co_name == LAMBDA):
        is_lambda = code.co_name == LAMBDA
        # A generator expression is part of its statement.
        if code is not program and not is_lambda and code.co_name.startswith(("<", "__annotate__")):
            continue
        own = list(dict.fromkeys(_stored_names(code) + (top_level if code is program else [])))
        used = [name for name in top_level if name in code.co_names]
        names = list(dict.fromkeys([*own, *code.co_freevars, *used]))
        numbers = {}
        table = tables[code] = {}
        for _, _, line in code.co_lines():
            statement, last, handles = at_line.get(line) or (None, line, False)
            if not line:
                continue
            first = statement.lineno if statement else line
            if is_lambda:
                statement, first = None, code.co_firstlineno
            if first not in numbers:
                numbers[first] = len(sites)
                sites.append(
                    {
                        "line": first,
                        "lastLine": last,
                        "isThrow": isinstance(statement, _ast.Raise),
                        "inHandler": handles or isinstance(statement, _ast.With),
                        "within": "top level" if code is program else code.co_name,
                        "names": names,
                        "locals": len(own),
                    }
                )
            is_short_loop = isinstance(statement, _LOOPS) and statement.end_lineno == first
            table[line] = numbers[first], is_short_loop
    return sites, tables
