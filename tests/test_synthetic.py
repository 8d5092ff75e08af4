import random
from collections import Counter

import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from kqe.confidence.kinds import error_kind
from kqe.confidence.synthetic import KINDS, Pair, corrupt, right_and_wrong, tagged
from kqe.data.kitchen_file import load_kitchen
from kqe.data.starter import Speaker

PAIR = Pair.of("would you put cheese in the refrigerator", "put-in cheese fridge", "cheese refrigerator")
SPEAKER = Speaker(load_kitchen(), set(), seed=0)
ROWS = [SPEAKER.row(0.2) for _ in range(300)]


@pytest.mark.parametrize(
    "kind, words, blamed",
    [
        ("missing word", "put-in fridge", "cheese"),
        ("missing word", "cheese fridge", "put in"),
        ("replaced word", "put-in fridge fridge", "cheese"),
        ("random word", "put-in would cheese fridge", "would"),
        ("noun not mapped", "put-in cheese refrigerator", "refrigerator"),
        ("missing particle", "put cheese fridge", "in"),
    ],
)
def test_the_thesis_errors_and_their_source_tags(kind, words, blamed):
    (error,) = [tagged(PAIR, kind, *error) for error in KINDS[kind](PAIR) if error[0] == words.split()]
    assert [word for word, tag in zip(PAIR.source, error["source_tags"], strict=True) if tag == "BAD"] == blamed.split()
    assert error_kind(PAIR, words.split(), {"cheese", "fridge"}) == kind


def test_inflected_words_and_pronouns_are_found():
    assert Pair.of("still washing the knives", "wash knife", "knife").origin(0) == [1]
    assert Pair.of("still washing the knives", "wash knife", "knife").origin(1) == [3]
    assert Pair.of("please dry it", "dry pan", "pan").origin(1) == [2]


@given(st.sampled_from(ROWS), st.integers())
def test_a_corruption_has_just_one_bad_place(row, seed):
    pair = Pair.of(row["command"], row["target"], row["mentions"])
    error = corrupt(pair, random.Random(seed))
    assert error["tags"].count("BAD") == 1 and len(error["tags"]) == 2 * len(error["words"]) + 1
    assert "BAD" in error["source_tags"] and len(error["source_tags"]) == len(pair.source)


@pytest.mark.parametrize("pair, kinds", [(PAIR, 5), (Pair.of("open tap", "open tap", "tap"), 3)])
def test_the_possible_kinds_are_equally_likely(pair, kinds):
    rng = random.Random(0)
    counts = Counter(corrupt(pair, rng)["kind"] for _ in range(1500))
    assert list(counts.values()) == pytest.approx([1500 / kinds] * kinds, rel=0.15)


def test_each_row_gives_a_right_and_a_wrong_pair():
    rows = pd.DataFrame(ROWS)
    pairs = right_and_wrong(rows, 0)
    assert pairs.words[0::2].str.join(" ").tolist() == rows.target.tolist()
    assert set(pairs.kind[1::2]) == set(KINDS)
    assert pairs.equals(right_and_wrong(rows, 0)) and not pairs.equals(right_and_wrong(rows, 1))


@pytest.mark.parametrize(
    "words, kind",
    [
        ("put-on cheese fridge", "other particle"),
        ("take cheese fridge", "other verb"),
        ("put-in fridge cheese", "other order"),
        ("put-in cheese fridge pan", "extra object"),
        ("put-in cheese pan", "other object"),
        ("put-in cheese fri", "unknown object"),
        ("take pan", "several errors"),
        ("", "several errors"),
    ],
)
def test_kinds_that_no_corruption_makes(words, kind):
    assert error_kind(PAIR, words.split(), {"cheese", "fridge", "pan"}) == kind
