"""Names for code that change when its effect may, and not with a comment, a docstring or a line break.

joblib's `Memory` looks at the text of one function: it misses what that function calls, and minds its comments.
"""

import ast
import dataclasses
import dis
import hashlib
import inspect
import re
import sys
import sysconfig
from collections.abc import Iterator
from functools import cache, cached_property, partial
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from types import CodeType, FunctionType, MethodType, ModuleType
from typing import Any

import joblib
import pandas as pd
import yaml

from kqe.files import checksum

PACKAGE = Path(__file__).resolve().parents[1]
LIBRARIES = tuple(sysconfig.get_path(name) for name in ("stdlib", "purelib", "platlib"))
DATA = ["*.yaml", "*.csv", "*.txt"]  # what a module may read from its own folder


def digest(value: object) -> str:
    return hashlib.sha256(repr(value).encode()).hexdigest()


def content_of(path: Path) -> str | None:
    return digest(yaml.safe_load(path.read_bytes())) if path.suffix == ".yaml" else checksum(path)


def is_ours(module: str | None) -> bool:
    """Whether code is kqe's, a notebook's or the reader's own, and not a library's."""
    if not module or module.split(".")[0] in ("kqe", "__main__"):
        return True
    top = module.split(".")[0]
    if top in sys.modules:
        file = getattr(sys.modules[top], "__file__", None)
    else:  # one that a function imports when it is called
        file = spec.origin if (spec := find_spec(top)) and spec.has_location else None
    return file is not None and not file.startswith(LIBRARIES)


def instructions(code: CodeType) -> Iterator[tuple[str, Any]]:
    yield "arguments", (code.co_varnames, code.co_exceptiontable)
    for each in dis.get_instructions(code):
        given = code.co_consts[each.arg or 0] if each.opcode in dis.hasconst else each.argval
        yield from instructions(given) if isinstance(given, CodeType) else [(each.opname, given)]


def imported(name: str) -> ModuleType | str:
    """A module of ours that a function imports when it is called. One that needs a missing extra counts by its text."""
    try:
        return import_module(name)
    except ImportError:
        return imported_code(f"import {name}")


def parts_of_function(function: FunctionType) -> list[Any]:
    """Its instructions, and every value from outside that they use: other functions, constants, a notebook's data."""
    code, scope = list(instructions(function.__code__)), function.__globals__
    used = [scope[name] for kind, name in code if kind in ("LOAD_GLOBAL", "LOAD_NAME") and name in scope]
    used += [imported(name) for kind, name in code if kind == "IMPORT_NAME" and name and is_ours(name)]
    used += [cell.cell_contents for cell in function.__closure__ or ()]
    names = [name for kind, name in code if kind in ("LOAD_ATTR", "LOAD_METHOD", "IMPORT_FROM")]
    reached = list(used)
    for value in reached:  # it grows, as in `kqe.confidence.signals.log`
        if isinstance(value, ModuleType) and is_ours(value.__name__):
            members = [getattr(value, name) for name in names if not name.startswith("__") and hasattr(value, name)]
            reached += [own for own in members if not isinstance(own, ModuleType) or id(own) not in map(id, reached)]
    return [code, reached, function.__defaults__, function.__kwdefaults__]


def parts_of(value: Any) -> Any:
    """What a function, a class or an object is made of. A library counts by name alone."""
    if isinstance(value, property | cached_property):
        return value.fget if isinstance(value, property) else value.func
    if isinstance(value, MethodType):
        return [value.__self__, value.__func__]
    if isinstance(value, partial):
        return [value.func, value.args, value.keywords]
    if isinstance(value, ModuleType):
        return value.__name__
    if isinstance(value, type) and is_ours(value.__module__):
        members = vars(value).items()
        return [value.__bases__, {name: own for name, own in members if callable(own) or not name.startswith("__")}]
    if inspect.isroutine(value) or isinstance(value, type):
        plain = value if isinstance(value, type) else inspect.unwrap(value)
        if isinstance(plain, FunctionType) and is_ours(plain.__module__):
            return parts_of_function(plain)
        return getattr(plain, "__qualname__", "")
    if dataclasses.is_dataclass(value):  # a field that is left out of comparisons holds a loaded model
        return [type(value), [getattr(value, field.name) for field in dataclasses.fields(value) if field.compare]]
    if is_ours(type(value).__module__) and hasattr(value, "__dict__"):
        cached = {name for name, own in vars(type(value)).items() if isinstance(own, cached_property)}
        return [type(value), {name: own for name, own in vars(value).items() if name not in cached}]
    try:
        return joblib.hash(value)
    except Exception:  # what cannot be pickled, such as an open file, has any number of ways to say so
        return type(value).__qualname__


def fingerprint(*values: Any) -> str:
    """A short name for some functions, with all that they use, and for settings, tables and model folders."""
    met: dict[int, tuple[int, Any]] = {}  # holds on to each, so that no other gets its id

    def flat(value: Any) -> Any:
        if value is None or isinstance(value, str | bytes | int | float):
            return value
        if isinstance(value, dict):
            return [(flat(key), flat(own)) for key, own in value.items()]
        if isinstance(value, list | tuple):
            return list(map(flat, value))
        if isinstance(value, set | frozenset):
            return list(map(flat, sorted(value, key=repr)))
        if isinstance(value, pd.DataFrame | pd.Series):
            return digest(value.to_csv())
        if isinstance(value, Path):
            return content_of(value)
        if id(value) in met:
            return met[id(value)][0]
        met[id(value)] = len(met), value
        return digest(flat(parts_of(value)))

    return digest(flat(values))[:16]


def modules_in(source: str) -> set[Path]:
    """The files of kqe and of the current folder that some code imports. It is not run, which would load PyTorch."""
    names = []
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            names += [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            names += [node.module or "", *(f"{node.module}.{alias.name}" for alias in node.names)]
    paths = [(PACKAGE.parent if name.split(".")[0] == "kqe" else Path.cwd()) / name.replace(".", "/") for name in names]
    return {file for path in paths for file in (path.with_suffix(".py"), path / "__init__.py") if file.is_file()}


@cache
def read_module(path: Path) -> tuple[str, set[Path]]:
    """A name for a file's code or data, and the files that it needs."""
    if path.suffix != ".py":
        return str(content_of(path)), set()
    source = path.read_text(encoding="utf-8")
    tree = ast.parse(source)
    for node in ast.walk(tree):
        if isinstance(node, ast.Module | ast.ClassDef | ast.FunctionDef) and ast.get_docstring(node) is not None:
            del node.body[0]
    beside = [file for kind in DATA for file in path.parent.rglob(kind)] if "__file__" in source else []
    data = [file for file in beside if f'"{re.split("[_./]", file.relative_to(path.parent).as_posix())[0]}' in source]
    return digest(ast.dump(tree)), modules_in(source).union(data)


def imported_code(source: str) -> str:
    """A name for all of those that some code can reach through its imports."""
    waiting, found = modules_in(source), dict[Path, str]()
    while waiting:
        path = waiting.pop()
        found[path], further = read_module(path)
        waiting |= further - found.keys()
    return digest(sorted(found.values()))
