"""Runs in stock Pyodide, for the build. Compiles the sandbox's modules and lists its supplied names."""

import builtins
import importlib
import json
import marshal
import sys
import zipfile
from collections import Counter, OrderedDict, deque
from pathlib import Path


def public_names(owner):
    return [name for name in getattr(owner, "__all__", dir(owner)) if not name.startswith("_")]


def vocabulary(names, supplied):
    """What the editor completes."""
    collections = str, list, set, Counter, OrderedDict, deque
    return {
        "names": names,
        "builtins": [*public_names(builtins), "ListNode", "TreeNode"],
        "members": {title: public_names(importlib.import_module(title)) for title in supplied},
        "methods": sorted({name for kind in collections for name in public_names(kind)}),
    }


def supplied_names(opened, singles):
    names = {}
    for title in opened:
        for name in public_names(importlib.import_module(title)):
            if not hasattr(builtins, name):
                names.setdefault(name, title)
    return names | {name: title for title, name in (single.split(".") for single in singles)}


def library_sources(wanted):
    archive = zipfile.ZipFile(next(path for path in sys.path if path.endswith(".zip")))
    for name in wanted:
        stem = name.replace(".", "/")
        paths = [p for p in archive.namelist() if p == f"{stem}.py" or p.startswith(f"{stem}/")]
        if not paths:
            raise ModuleNotFoundError(name)
        yield from ((path, archive.read(path)) for path in sorted(paths) if path.endswith(".py"))


def compile_library(text):
    """Gives each module's name, whether it is a package, and its bytecode."""
    request = json.loads(text)
    for path, source in request["own"].items():
        Path("/own", path).parent.mkdir(parents=True, exist_ok=True)
        Path("/own", path).write_text(source)
    sys.path.append("/own")

    names = supplied_names(request["opened"], request["singles"])
    sources = dict(library_sources(request["wanted"])) | request["own"]
    sources["frontier/names.py"] = f"MODULES = {request['supplied']!r}\nNAMES = {names!r}"
    modules = [
        [
            path.removesuffix(".py").removesuffix("/__init__").replace("/", "."),
            path.endswith("/__init__.py"),
            marshal.dumps(compile(source, path, "exec", optimize=2)).hex(),
        ]
        for path, source in sources.items()
    ]
    return json.dumps({"modules": modules, "vocabulary": vocabulary(names, request["supplied"])})


compile_library
