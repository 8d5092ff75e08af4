"""Loading a model on CTranslate2 without slowing PyTorch down."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar

Model = TypeVar("Model")


def apart(load: Callable[..., Model], *given: Any, **options: Any) -> Model:
    """CTranslate2 sets OpenMP's number of threads for whoever loads it. Training would then use one core."""
    with ThreadPoolExecutor(1) as other:
        return other.submit(load, *given, **options).result()
