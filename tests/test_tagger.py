import json
from itertools import product

import pytest

from kqe.chain.step import load
from kqe.confidence.tagger import Tagger, tag_rows
from kqe.confidence.thresholds import Thresholds, asks
from kqe.confidence.train import labelled
from kqe.metrics import tag_scores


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
    best = max(check["F1-BAD"] for check in trained["checks"])
    pairs = load(smoke / "data/tuning_pairs.jsonl").sample(40, random_state=0)
    assert tag_scores(tag_rows(smoke / "models/tagger/f1", pairs))["F1-BAD"] == pytest.approx(best) and best > 0.2


def test_the_search_does_no_worse_than_its_coarsest_grid(smoke):
    rows = load(smoke / "scores/tuning.jsonl")

    def misjudged(thresholds):
        return asks(rows, thresholds).ne(rows.wrong, axis=0).mean()

    chosen = misjudged(Thresholds(**load(smoke / "models/thresholds.json")))
    grid = [misjudged(Thresholds(a / 10, a / 10, b / 10)) for a, b in product(range(11), repeat=2) if a <= b]
    for method in ["posteriors", "fusion"]:
        assert chosen[method] <= min(point[method] for point in grid) < max(point[method] for point in grid)
