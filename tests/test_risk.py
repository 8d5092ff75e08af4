"""The stated risk: the statistics on made-up videos, and what a user of a run sees of it."""

import json

import numpy as np
import pandas as pd
import pytest
from helpers import complaint, defined_in, kqe
from hypothesis import given
from hypothesis import strategies as st
from scipy.stats import beta

from kqe import Assistant, UserError
from kqe.confidence.certificate import Certificate, checked_risk
from kqe.confidence.metrics import calibration_error

NOTEBOOK = defined_in("10_calibrate_risk")
certified_risks, evidence, resampled = NOTEBOOK.certified_risks, NOTEBOOK.evidence, NOTEBOOK.resampled
CERTIFICATE = Certificate(
    0.02, 0.9, [0.999, 0.99, 0.9, 0.7, 0.5], [0.01, 0.01, 0.015, 0.02, 0.04], [0.3, 0.2, 0.1, 0.05, 0]
)


def made_up(rng, rates, rows=80):
    """Videos with these error rates, whose rows all pass."""
    wrong = rng.random((len(rates), rows)) < np.asarray(rates)[:, None]
    table = {"id": range(wrong.size), "video": np.repeat(range(len(rates)), rows), "wrong": wrong.ravel()}
    return pd.DataFrame(table).assign(passes=True, score=1.0)


def test_a_polite_copy_is_no_new_sample():
    rows = made_up(np.random.default_rng(0), [0.02] * 30)
    pd.testing.assert_frame_equal(evidence(rows, [0.5], 0.9), evidence(pd.concat([rows, rows]), [0.5], 0.9))


def test_errors_in_bursts_count_for_less():
    rng = np.random.default_rng(0)
    even, bursts = (evidence(made_up(rng, rates), [0.5], 0.9) for rates in ([0.03] * 30, [0.3] * 3 + [0] * 27))
    assert 1500 < even["effective rows"].item() <= 2400 and bursts["effective rows"].item() < 200


def test_the_bound_is_clopper_and_pearsons_and_the_sequence_stops_at_a_failure():
    found = pd.DataFrame({"observed risk": [0.0, 0.03, 0.01, 1.0], "effective rows": [1000, 1000, 1000, 0]})
    expected = [beta.ppf(0.9, errors + 1, 1000 - errors) for errors in (0, 30, 30)] + [1]
    assert certified_risks(found, 0.9) == pytest.approx(expected, abs=0.001)


def test_a_risk_that_is_too_high_is_seldom_certified():
    rng, careful, naive = np.random.default_rng(0), [], []
    for _ in range(200):
        found = evidence(made_up(rng, rng.beta(1, 1 / 0.022 - 1, 30)), [0.5], 0.9)  # the true risk is 2.2%
        careful.append(certified_risks(found, 0.9, np.array([0.02]))[0] < 1)
        naive.append(certified_risks(found.assign(**{"effective rows": 4800}), 0.9, np.array([0.02]))[0] < 1)
    assert np.mean(careful) <= 0.1 < np.mean(naive)


@pytest.mark.parametrize(
    "risk, threshold, certified", [(0.5, 0.5, True), (0.02, 0.7, True), (0.0199, 0.9, True), (0.005, 0.999, False)]
)
def test_the_threshold_that_asks_least(risk, threshold, certified):
    promise = CERTIFICATE.promise(risk)
    assert (promise.threshold, promise.certified) == (threshold, certified)
    assert promise.warning is None if certified else "the lowest that it can is 1%" in promise.warning


@given(st.lists(st.floats(1e-6, 0.999), min_size=2, max_size=2))
def test_less_risk_never_asks_less(risks):
    low, high = sorted(risks)
    assert CERTIFICATE.promise(low).threshold >= CERTIFICATE.promise(high).threshold


@pytest.mark.parametrize("risk", ["2", "0", "-0.1", "nan", "100%", "low", "", True])
def test_what_is_no_risk(risk):
    with pytest.raises(UserError, match="such as 0.02 or 2%"):
        checked_risk(risk)
    assert checked_risk("2%") == checked_risk(" 2 % ") == checked_risk(0.02) == 0.02


def test_an_uncertified_risk_is_never_silent(smoke):
    done = kqe("parse", "--run", smoke, "--json", "--risk", "0.1%", "open the fridge", "")
    assert "cannot certify a risk of 0.1%" in done.stderr
    assert [(r["certified"], r["risk"]) for r in map(json.loads, done.stdout.splitlines())] == [(False, 0.001)] * 2
    with pytest.warns(UserWarning, match="cannot certify"):
        Assistant.load(smoke, risk=0.001)
    assert Assistant.load(smoke, risk=0.5).parse("open the fridge")["certified"] is True
    assert "0.02 or 2%" in complaint("parse", "--run", smoke, "--risk", "2", "open the fridge")


def test_the_calibrated_rows_are_decided_as_the_robot_decides(smoke):
    assistant = Assistant.load(smoke, risk=0.5).at_risk(0.001)
    rows = pd.read_json(smoke / "scores/test_replies.jsonl", lines=True)
    executed = [reply["decision"] == "execute" for reply in assistant.parse_many(rows.command)]
    assert executed == (rows.passes & (rows.score >= assistant.promise.threshold)).tolist()
    assert 0 < sum(executed) < rows.passes.sum()


def test_a_run_without_the_new_steps_answers_by_the_thresholds(run):
    manifest = json.loads((run / "manifest.json").read_text())
    for step in ["08_learn_from_errors", "09_learn_fusion", "10_calibrate_risk"]:
        (run / f"records/{step}.json").unlink()
    with pytest.raises(UserError, match="unfinished"):
        Assistant.load(run)
    manifest["steps"] = [step for step in manifest["steps"] if step[:2] not in ("08", "09", "10", "11", "B_")]
    (run / "manifest.json").write_text(json.dumps(manifest))
    reply = Assistant.load(run).parse("open the fridge")
    assert (reply["decision"], reply["certified"], reply["risk"]) == ("execute", False, None)
    with pytest.raises(UserError, match="no certified risk"):
        Assistant.load(run, risk=0.02)


def test_calibration_error():
    assert calibration_error([1, 1, 0.5, 0.5], [1, 1, 1, 0]) == 0
    assert calibration_error([1, 1, 1, 0.1], [1, 1, 0, 0]) == pytest.approx(0.75 / 3 + 0.25 * 0.1)


def test_the_bootstrap_draws_whole_videos():
    rows = pd.DataFrame({"video": [*"aaabbb"], "x": [0, 0, 0, 1, 1, 1]})
    assert set(resampled(rows, lambda drawn: {"mean": drawn.x.mean()}, 50)["mean"]) == {0, 0.5, 1}


def test_no_risk_is_certified_for_a_changed_robot(smoke):
    seen = []
    reply = Assistant.load(smoke, risk=0.5, checks=[lambda request, best: seen.append(best.target)]).parse(
        "open fridge"
    )
    assert (reply["decision"], reply["certified"], reply["risk"], seen) == ("execute", False, None, ["open fridge"])
