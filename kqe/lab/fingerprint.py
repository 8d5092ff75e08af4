"""Names for code that change when its effect may, and not with a comment, a line break or the version of Python.

joblib's `Memory` looks at the text of one function: it misses what that function calls, and minds its comments.
"""

import ast
import dataclasses
import dis
import hashlib
import inspect
import linecache
import re
import sys
from collections import defaultdict
from contextlib import suppress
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
INSTALLED = {"site-packages", "dist-packages"}  # also those of `pip install --user`, and of another environment
DATA = ["*.yaml", "*.csv", "*.txt"]  # what a module may read from its own folder


def digest(value: object) -> str:
    return hashlib.sha256(repr(value).encode()).hexdigest()


def content_of(path: Path) -> str | None:
    return digest(yaml.safe_load(path.read_bytes())) if path.suffix == ".yaml" else checksum(path)


def is_ours(module: str | None) -> bool:
    """Whether code is kqe's, a notebook's or the reader's own, and not a library's."""
    if not module or module.split(".")[0] in ("kqe", "__main__"):
        return True
    if (top := module.split(".")[0]) in sys.stdlib_module_names:
        return False
    if top in sys.modules:
        file = getattr(sys.modules[top], "__file__", None)
    else:  # one that a function imports when it is called
        file = spec.origin if (spec := find_spec(top)) and spec.has_location else None
    return file is not None and INSTALLED.isdisjoint(Path(file).parts)


def outline(node: Any) -> Any:
    """A syntax tree without docstrings, and without the empty fields that one Python has and another lacks."""
    if isinstance(node, list):
        return [outline(own) for own in node if not is_docstring(own)]
    if not isinstance(node, ast.AST):
        return repr(node)
    fields = [(name, own) for name, own in ast.iter_fields(node) if own is not None and own != []]
    if isinstance(node, ast.JoinedStr):
        fields = [("values", [own for own in node.values if getattr(own, "value", None) != ""])]
    return type(node).__name__, [(name, outline(own)) for name, own in fields]


def is_docstring(node: Any) -> bool:
    return isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)


@cache
def functions_in(source: str) -> dict[tuple[str, int], list[ast.AST]]:
    """By their name and first line. Lambdas on one line cannot be told apart, so each counts for all."""
    found = defaultdict(list)
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda):
            first = min(own.lineno for own in [node, *getattr(node, "decorator_list", ())])
            found[getattr(node, "name", "<lambda>"), first].append(node)
    return dict(found)


def within(code: CodeType) -> list[CodeType]:
    return [code, *(each for inner in code.co_consts if isinstance(inner, CodeType) for each in within(inner))]


@cache
def compiled(source: str) -> list[CodeType]:
    return within(compile(source, "", "exec", dont_inherit=True))


def trees_of(code: CodeType) -> list[ast.AST]:
    """Of a function in a file or a notebook's cell. None if it was generated, or its file has changed since."""
    linecache.checkcache(code.co_filename)
    source, is_file = "".join(linecache.getlines(code.co_filename)), Path(code.co_filename).is_file()
    with suppress(SyntaxError):
        if not is_file or code in compiled(source):
            return functions_in(source).get((code.co_name, code.co_firstlineno), [])
    return []


def named_in(code: CodeType, *kinds: str) -> list[str]:
    """The names that some kinds of instruction use. These are the same in every Python."""
    steps = (each for inner in within(code) for each in dis.get_instructions(inner))
    return sorted({each.argval for each in steps if each.opname in kinds})


def imported(name: str) -> ModuleType | str:
    """A module of ours that a function imports when it is called. One that needs a missing extra counts by its text."""
    try:
        return import_module(name)
    except ImportError:
        return imported_code(f"import {name}")


def parts_of_function(function: FunctionType) -> list[Any]:
    """Its code, and every value from outside that it uses: other functions, constants, a notebook's data."""
    own, scope = function.__code__, function.__globals__
    # Without its source, only the bytes can tell of an edit, and those are of one Python.
    code = digest(outline(trees)) if (trees := trees_of(own)) else own
    used = [scope[name] for name in named_in(own, "LOAD_GLOBAL", "LOAD_NAME") if name in scope]
    used += [imported(name) for name in named_in(own, "IMPORT_NAME") if name and is_ours(name)]
    used += [cell.cell_contents for cell in function.__closure__ or ()]
    names = named_in(own, "LOAD_ATTR", "LOAD_METHOD", "IMPORT_FROM")
    reached = list(used)
    for value in reached:  # it grows, as in `kqe.confidence.signals.log`
        if isinstance(value, ModuleType) and is_ours(value.__name__):
            members = [getattr(value, name) for name in names if not name.startswith("__") and hasattr(value, name)]
            reached += [own for own in members if not isinstance(own, ModuleType) or id(own) not in map(id, reached)]
    return [code, reached, function.__defaults__, function.__kwdefaults__]


def is_written(name: str, member: Any) -> bool:
    """Whether a class has a member from its author. Each Python adds others, to a dataclass or an enum."""
    if re.fullmatch(r"_\w+_|_abc_impl|_is_\w*protocol", name):
        return (
            isinstance(member, FunctionType)
            and is_ours(member.__module__)
            and bool(trees_of(member.__code__))
            and member.__code__.co_name == name
        )
    return True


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
    if isinstance(value, CodeType):
        return [value.co_code, value.co_names, value.co_consts]
    if isinstance(value, re.Pattern):
        return [value.pattern, value.flags]
    if isinstance(value, type) and is_ours(value.__module__):
        fields = dataclasses.fields(value) if dataclasses.is_dataclass(value) else ()
        members = {name: own for name, own in sorted(vars(value).items()) if is_written(name, own)}
        return [value.__bases__, members, [(own.name, own.default_factory) for own in fields]]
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
    beside = [file for kind in DATA for file in path.parent.rglob(kind)] if "__file__" in source else []
    data = [file for file in beside if f'"{re.split("[_./]", file.relative_to(path.parent).as_posix())[0]}' in source]
    return digest(outline(ast.parse(source))), modules_in(source).union(data)


def imported_code(source: str) -> str:
    """A name for all of those that some code can reach through its imports."""
    waiting, found = modules_in(source), dict[Path, str]()
    while waiting:
        path = waiting.pop()
        found[path], further = read_module(path)
        waiting |= further - found.keys()
    return digest(sorted(found.values()))
