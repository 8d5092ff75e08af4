"""Running a model over many inputs."""

from collections.abc import Callable, Hashable, Sequence
from typing import TypeVar

from kqe.progress import progress_bar

In = TypeVar("In", bound=Hashable)
Out = TypeVar("Out")


def map_distinct(
    function: Callable[[Sequence[In]], list[Out]],
    items: Sequence[In],
    size: int,
    length: Callable[[In], int],
    label: str | None = None,
) -> list[Out]:
    """Apply a batch function to each distinct item once, in batches of similar length. A label shows a bar."""
    distinct = sorted(dict.fromkeys(items), key=length, reverse=True)  # longest first: time left errs high
    bar = progress_bar(label, len(distinct)) if label else None
    results: dict[In, Out] = {}
    for start in range(0, len(distinct), size):
        batch = distinct[start : start + size]
        results.update(zip(batch, function(batch), strict=True))
        if bar is not None:
            bar.update(len(batch))
    if bar is not None:
        bar.close()
    return [results[item] for item in items]
