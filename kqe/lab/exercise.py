"""The check under an exercise in which the student writes a function."""

import copy
import math
from collections.abc import Callable, Mapping, Sequence
from numbers import Real
from typing import Any


def same(found: Any, expected: Any) -> bool:
    """Equal but for rounding, and for the difference between a list, a tuple and an array."""
    found = found.tolist() if hasattr(found, "tolist") else found
    if isinstance(expected, Mapping):
        return (
            isinstance(found, Mapping)
            and found.keys() == expected.keys()
            and all(same(found[key], value) for key, value in expected.items())
        )
    if isinstance(expected, list | tuple):
        return isinstance(found, list | tuple) and len(found) == len(expected) and all(map(same, found, expected))
    if isinstance(expected, float):
        return isinstance(found, Real) and math.isclose(found, expected, rel_tol=1e-3, abs_tol=1e-4)
    return bool(found == expected)


def check(function: Callable[..., Any], cases: Sequence[tuple[tuple, Any]]) -> None:
    """Say whether a function is right. A case is its arguments, and what it should return for them."""
    # On copies, since a function that changes its arguments would spoil the cases for the next try.
    results = [function(*copy.deepcopy(arguments)) for arguments, _ in cases]
    if all(found is None for found in results):
        print(f"`{function.__name__}` returns nothing yet. Write it, and run this cell again.")
        return
    for (arguments, expected), found in zip(cases, results, strict=True):
        if not same(found, expected):
            print(f"Not yet: {function.__name__}({', '.join(map(repr, arguments))}) gave {found!r}, not {expected!r}.")
            return
    print(f"Right: `{function.__name__}` passes all {len(cases)} cases.")
