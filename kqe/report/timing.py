"""Timing ways to answer one command."""

import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import pandas as pd
import torch
from transformers import AutoTokenizer, T5ForConditionalGeneration, XLMRobertaConfig, XLMRobertaForTokenClassification

from kqe.confidence.tagger import with_gaps


def milliseconds(ways: dict[str, Callable[[str], Any]], commands: Sequence[str]) -> pd.DataFrame:
    """A column for each way. They take turns, so that a busy machine slows all alike; the first round warms up."""

    def timed(way: Callable[[str], Any], command: str) -> float:
        started = time.perf_counter()
        way(command)
        return 1000 * (time.perf_counter() - started)

    return pd.DataFrame({name: timed(way, c) for name, way in ways.items()} for c in [commands[0], *commands])[1:]


def stock_stack(t5: Path) -> Callable[[str], Any]:
    """`generate`, then an encoder of XLM-R base's shape. Its weights are random, which takes just as long."""
    translator = T5ForConditionalGeneration.from_pretrained(t5 / "best")
    tokenizer = AutoTokenizer.from_pretrained(t5 / "best")
    tagger = XLMRobertaForTokenClassification(XLMRobertaConfig(vocab_size=len(tokenizer))).eval()

    @torch.no_grad()
    def answer(command: str) -> Any:
        written = translator.generate(**tokenizer(command, return_tensors="pt"), max_new_tokens=40)[0]
        words = tokenizer.decode(written, skip_special_tokens=True).split()
        return tagger(**tokenizer(command, " ".join(with_gaps(words)), return_tensors="pt"))

    return answer
