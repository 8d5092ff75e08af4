import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from kqe.confidence.metrics import outcomes, silent_error_curve, silent_errors_at, tag_scores
from kqe.confidence.thresholds import Thresholds, asks, fused_tags, posterior_tags, tagger_tags, weakest_points
from kqe.models.spelling import word_posteriors

SHARE = st.integers(1, 10).map(lambda tenths: tenths / 10)
SCORES = st.integers(1, 4).flatmap(
    lambda n: st.tuples(
        st.lists(SHARE, min_size=n, max_size=n), st.lists(SHARE, min_size=2 * n + 1, max_size=2 * n + 1)
    )
)


def test_a_word_has_the_mean_posterior_of_its_tokens():
    words, posteriors = word_posteriors(["▁put", "-", "in", "▁", "jug", "▁"], [0.9, 0.6, 0.3, 0.5, 1.0, 0.1])
    assert words == ["put-in", "jug"] and posteriors == pytest.approx([0.6, 0.75])


def test_posteriors_cannot_mark_a_gap():
    assert posterior_tags([0.2, 0.9], 0.5) == ["OK", "BAD", "OK", "OK", "OK"]


def test_only_an_extreme_posterior_overrules_the_tagger():
    tags = fused_tags([0.1, 0.5, 0.5, 0.95], [0.9, 0, 0, 0, 0, 0.9, 0, 0.9, 0], Thresholds(0, if_ok=0.2, if_bad=0.9))
    assert tags[1::2] == ["BAD", "OK", "BAD", "OK"] and tags[0::2] == ["BAD", "OK", "OK", "OK", "OK"]


@given(SCORES)
def test_the_fusion_has_the_tagger_as_a_special_case(scores):
    assert fused_tags(*scores, Thresholds(0, if_ok=0, if_bad=1)) == tagger_tags(scores[1], 0.5)


@given(SCORES, SHARE, SHARE)
def test_the_search_judges_as_the_assistant_does(scores, if_ok, if_bad):
    rows = pd.DataFrame([scores], columns=["posteriors", "p_bad"])
    point = weakest_points(rows).iloc[0]
    searched = point.bad_gap or point.lowest_ok <= if_ok or point.lowest_bad <= if_bad
    assert searched == asks(rows, Thresholds(0, if_ok, if_bad)).fusion[0]


def test_tag_scores_are_pooled_and_for_bad():
    pair = {"source_tags": ["BAD", "OK"], "source_p_bad": [0.9, 0.9], "tags": ["BAD", "BAD", "BAD"]}
    pairs = pd.DataFrame([pair | {"p_bad": [0.1, 0.9, 0.1]}])
    scores = tag_scores(pairs)
    assert (scores["precision"], scores["recall"], scores["F1-BAD"]) == pytest.approx((2 / 3, 1 / 2, 4 / 7))
    assert scores["MCC"] == pytest.approx(-2 / 24**0.5)
    assert tag_scores(pairs, ["gaps"])["recall"] == 0


def test_outcomes():
    asked, wrong = pd.Series([0] * 4 + [1] * 5 + [0], dtype=bool), pd.Series([0] * 7 + [1] * 3, dtype=bool)
    expected = {"right, executed": 0.4, "needless question": 0.3, "error caught": 0.2, "silent error": 0.1}
    assert outcomes(asked, wrong) == expected


def test_silent_errors_are_a_share_of_all_rows():
    assert silent_errors_at(0.25, [0.1, 0.2, 0.3, 0.4], [True, False, True, False]) == 0.25


def test_the_order_of_tied_rows_does_not_count():
    assert silent_errors_at(0.5, [1, 1], [True, False]) == silent_errors_at(0.5, [1, 1], [False, True]) == 0.25


@given(st.lists(st.tuples(SHARE, st.booleans()), min_size=1))
def test_the_curve_falls_from_the_error_rate_to_zero(rows):
    certainty, wrong = zip(*rows, strict=True)
    ask_rates, silent = silent_error_curve(certainty, wrong)
    assert (ask_rates[0], ask_rates[-1], silent[0], silent[-1]) == pytest.approx((0, 1, np.mean(wrong), 0))
    assert (np.diff(silent) <= 0).all()
