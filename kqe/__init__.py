"""A kitchen robot that knows when to ask. The public surface is what `__all__` names."""

import os
from typing import TYPE_CHECKING, Any

from kqe.confidence.tags import tag_errors
from kqe.errors import UserError
from kqe.types import Finding, Hypothesis, Request

if TYPE_CHECKING:
    from kqe.assistant import Assistant
    from kqe.evaluation.judging import evaluate

__all__ = ["Assistant", "Finding", "Hypothesis", "Request", "UserError", "evaluate", "tag_errors"]
__version__ = "0.1.0"

# Both are read when their library loads.
os.environ.setdefault("OMP_WAIT_POLICY", "PASSIVE")  # threads that spin make training four times slower on a busy core
os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")  # of onnxruntime, which the voice detector runs on


def __getattr__(name: str) -> Any:
    # The assistant brings its models' libraries with it, which `kqe --help` should not wait for.
    if name == "Assistant":
        from kqe.assistant import Assistant

        return Assistant
    if name == "evaluate":
        from kqe.evaluation.judging import evaluate

        return evaluate
    raise AttributeError(f"module 'kqe' has no attribute {name!r}")
