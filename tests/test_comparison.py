"""Notebook 14: the measures against the library's, and runs that are gathered."""

import json

import numpy as np
import pandas as pd
import pytest
from helpers import complaint, kqe, steps_run
from hypothesis import given
from hypothesis import strategies as st
from sklearn.metrics import roc_auc_score

from kqe.confidence.metrics import calibration_error, measured, miscalibration, silent_errors_at
from kqe.lab.parameters import checked, recorded
from kqe.runs import Run

WATCHED = {
    "02_augment_data": "data/test_commands.csv",
    "03_train_t5": "models/t5",
    "09_learn_fusion": "models/wordwise",
}
ROWS = st.lists(st.tuples(st.integers(0, 5), st.booleans(), st.integers(0, 2)), min_size=1, max_size=30)


@given(ROWS, st.lists(st.integers(1, 3), min_size=3, max_size=3), st.floats(0, 1))
def test_weighing_videos_is_the_same_as_repeating_them(rows, counts, ask_rate):
    score, wrong, video = map(np.array, zip(*rows, strict=True))
    found = measured(score, wrong, video, np.array([counts], float), ask_rate)
    score, wrong = (np.repeat(own, np.array(counts)[video]) for own in (score, wrong))
    assert found["silent errors"][0] == pytest.approx(silent_errors_at(ask_rate, score, wrong), abs=1e-9)
    if 0 < wrong.mean() < 1:
        assert found["AUROC"][0] == pytest.approx(roc_auc_score(~wrong, score))


@given(ROWS, st.lists(st.integers(1, 3), min_size=3, max_size=3))
def test_weighed_calibration_errors_are_the_plain_ones(rows, counts):
    score, right, video = map(np.array, zip(*rows, strict=True))
    video, repeats = pd.factorize(video)[0], np.array(counts)[pd.factorize(video)[0]]
    found = miscalibration(score / 5, right, video, np.array([counts[: video.max() + 1]], float))
    assert found[0] == pytest.approx(calibration_error((score / 5).repeat(repeats), right.repeat(repeats)))


def test_the_area_under_the_risk_coverage_curve():
    rng = np.random.default_rng(0)
    score = rng.random(5000)
    wrong, videos = rng.random(5000) > score**0.1, np.zeros(5000, int)
    risks = wrong[np.argsort(-score)].cumsum() / np.arange(1, 5001)
    for scores, expected in [(score, risks.mean()), (np.ones(5000), wrong.mean())]:
        assert measured(scores, wrong, videos, np.ones((1, 1)), 0)["AURC"][0] == pytest.approx(expected, rel=0.01)


def test_the_headline_of_one_run_is_that_of_notebook_10(smoke):
    ours, theirs = (
        pd.read_csv(smoke / f"tables/{name}.csv", index_col=[0, 1]) for name in ["headline", "against_the_baseline"]
    )
    for name, same in {
        "silent errors": "as served: silent errors",
        "silent errors of meaning": "as served: the same, in meaning",
    }.items():
        assert ours.value[name].to_dict() == pytest.approx(theirs.value[same].to_dict(), abs=0.005)


def test_a_repeat_is_trained_anew_on_the_same_rows_and_joins_the_ensemble(run, tmp_path):
    other = tmp_path / "runs/smoke-1"
    kqe("run", "--base", run, "--out", other, "-p", "repeat", "1", "-p", "steps", "1,2,3,4,5,6,7,8,9,10", cwd=tmp_path)
    made = [{name: Run(own).records()[step].outputs[name] for step, name in WATCHED.items()} for own in (run, other)]
    assert [name for name in made[0] if made[0][name] == made[1][name]] == ["data/test_commands.csv"]

    steps = ["-p", "steps", "1,2,3,4,5,6,7,8,9,10,14"]
    assert steps_run(kqe("run", "smoke", "--out", run, *steps, "-p", "other_runs", other)) == ["14"]
    by_run = pd.read_csv(run / "tables/estimators_by_run.csv", index_col=0)
    stored = pd.read_json(run / "stored/estimators_0.jsonl", lines=True)
    assert list(by_run) == ["run 0", "run 1"] and (stored.ensemble != stored["product"]).any()
    assert str(tmp_path) not in json.dumps(Run(run).manifest())
    assert "same T5" in complaint("run", "smoke", "--out", run, *steps, "-p", "other_runs", f"{other},{other}")
    assert "another risk" in complaint("run", "smoke", "--out", run, "-p", "other_runs", other, "-p", "risk", "0.1")

    kqe("publish", "--run", other, cwd=tmp_path)
    assert {path.suffix for path in (tmp_path / "figures/smoke-1").iterdir()} == {".csv", ".json"}


def test_other_runs_are_checked_before_anything_is_written(tmp_path):
    assert "no run in" in complaint("run", "smoke", "-p", "other_runs", "nowhere", cwd=tmp_path)
    assert not list(tmp_path.iterdir())
    assert recorded("other_runs", checked("other_runs", ["a", "b"])) == recorded("other_runs", "a ,b,")
