import json
from itertools import product

import nbformat
import numpy as np
import pandas as pd
import pytest
import torch
from helpers import ROOT

from kqe.confidence.metrics import tag_scores
from kqe.lab.notebooks import code_cells
from kqe.lab.step import load
from kqe.models.sparse import FeedForward
from kqe.models.tagger import Tagger, tag_rows
from kqe.models.tagger_training import labelled


@pytest.fixture(scope="module")
def tagger(smoke):
    return Tagger.load(smoke / "models/tagger/f1")


def test_each_tag_is_on_the_first_token_of_its_word(tagger):
    pair = {"command": "put cheese in fridge", "source_tags": ["OK", "BAD", "OK", "OK"]}
    example = labelled(
        tagger.tokenizer, pair | {"words": ["put-in", "fridge"], "tags": ["OK", "OK", "BAD", "OK", "OK"]}
    )
    tokens = tagger.tokenizer.convert_ids_to_tokens(example["input_ids"])
    shown = [
        token + {0: "/OK", 1: "/BAD", -100: ""}[label] for token, label in zip(tokens, example["labels"], strict=True)
    ]
    assert (
        " ".join(shown) == "[CLS] put/OK cheese/BAD in/OK fridge/OK [SEP] _/OK put/OK - in _/BAD fridge/OK _/OK [SEP]"
    )


def test_a_word_that_the_tokenizer_drops_is_bad(tagger):
    (doubts,) = tagger.doubts(["open fridge"], [["open", "\u200b"]])
    assert (len(doubts.source_p_bad), len(doubts.p_bad), doubts.p_bad[3]) == (2, 5, 1.0)


def test_the_tagger_learns_and_scores_the_same_after_loading(smoke):
    trained = json.loads((smoke / "models/tagger/history.json").read_text())
    (kept,) = [check for check in trained["checks"] if check["step"] == trained["kept"]["f1"]]
    pairs = tag_rows(smoke / "models/tagger/f1", load(smoke / "data/tuning_pairs.jsonl").sample(40, random_state=0))
    assert tag_scores(pairs)["loss"] == pytest.approx(kept["loss"], rel=0.02)
    assert trained["checks"][-1]["loss"] < trained["checks"][0]["loss"]
    doubt = pairs.explode(["tags", "p_bad"]).groupby("tags").p_bad.mean()
    assert doubt["BAD"] > doubt["OK"]


@pytest.mark.parametrize("seed", range(3))
def test_the_search_does_no_worse_than_its_coarsest_grid(seed):
    """On made-up scores, since the smoke run's T5 makes too few errors for a search."""
    rng = np.random.default_rng(seed)
    lowest = rng.random(500)
    wrong = lowest + rng.normal(0, 0.1, 500) < 0.63
    names = {"np": np, "pd": pd, "product": product, "search_rounds": 3, "lowest": lowest, "wrong": wrong}
    cells = code_cells(nbformat.read(ROOT / "notebooks/05_search_thresholds.ipynb", 4))
    exec(next(cell.source for cell in cells if "def coarse_to_fine" in cell.source), names)
    chosen, *grid = (np.mean((lowest <= cut) != wrong) for cut in [names["threshold"], *np.arange(11) / 10])
    assert chosen <= min(grid) < max(grid)
    best, _ = names["coarse_to_fine"](lambda a, b: abs(a - 0.237) + abs(b - 0.891), dimensions=2)
    assert best == pytest.approx((0.237, 0.891))


def test_leaving_out_the_zeros_gives_the_same_gradients():
    torch.manual_seed(0)
    given = [torch.randn(shape, dtype=torch.float32, requires_grad=True) for shape in [(9, 8), (30, 8), (8, 30)]]
    x, into, out_of = given
    with torch.no_grad():
        x[0], into[3] = 0, 0  # a token without units, and a unit without tokens
    ours, plain, slope = FeedForward.apply(*given), torch.relu(x @ into.T) @ out_of.T, torch.randn(9, 8)
    torch.testing.assert_close(ours, plain)
    torch.testing.assert_close(torch.autograd.grad(ours, given, slope), torch.autograd.grad(plain, given, slope))
