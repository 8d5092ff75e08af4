"""Notebook 14: its measures against the library's, conformal sets, and runs that are gathered."""

import json
import shutil

import ctranslate2
import numpy as np
import pandas as pd
import pytest
from helpers import complaint, defined_in, kqe, steps_run
from hypothesis import given
from hypothesis import strategies as st
from sklearn.metrics import matthews_corrcoef, roc_auc_score
from transformers import AutoModelForSeq2SeqLM

from kqe.confidence.metrics import calibration_error, measured, miscalibration, silent_errors_at
from kqe.lab.parameters import checked, recorded
from kqe.models.pretrained import fetch_model
from kqe.runs import Run

NOTEBOOK = defined_in("14_compare_estimators")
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
def test_weighed_calibration_errors_and_the_mcc_are_the_plain_ones(rows, counts):
    score, right, video = map(np.array, zip(*rows, strict=True))
    video, repeats = pd.factorize(video)[0], np.array(counts)[pd.factorize(video)[0]]
    found = miscalibration(score / 5, right, video, np.array([counts[: video.max() + 1]], float))
    assert found[0] == pytest.approx(calibration_error((score / 5).repeat(repeats), right.repeat(repeats)))
    if 0 < right.mean() < 1:
        expected = matthews_corrcoef(right, score > 2, sample_weight=repeats)
        assert NOTEBOOK.mcc(score > 2, right, lambda own: own @ repeats) == pytest.approx(expected)


def test_the_area_under_the_risk_coverage_curve():
    rng = np.random.default_rng(0)
    score = rng.random(5000)
    wrong, videos = rng.random(5000) > score**0.1, np.zeros(5000, int)
    risks = wrong[np.argsort(-score)].cumsum() / np.arange(1, 5001)
    for scores, expected in [(score, risks.mean()), (np.ones(5000), wrong.mean())]:
        assert measured(scores, wrong, videos, np.ones((1, 1)), 0)["AURC"][0] == pytest.approx(expected, rel=0.01)


def test_a_conformal_cut_keeps_its_promise_and_no_more():
    rng = np.random.default_rng(0)
    covered = [1 - NOTEBOOK.conformal_cut(rng.random(19), 0.9) for _ in range(4000)]
    assert np.mean(covered) == pytest.approx(0.9, abs=0.005)
    assert NOTEBOOK.conformal_cut([0.5] * 8, 0.9) == 0, "too few rows rule out nothing"


def test_what_counts_as_success_and_help():
    lines = [("calibration", [0.3, 0.7], [True])] * 9 + [
        ("test", [0.9, 0.1], [True]),
        ("test", [0.9, 0.1], [False]),
        ("test", [0.5, 0.4, 0.1], [False, True]),
        ("test", [0.1, 0.9], [False]),
        ("test", [0.1, 0.9], [True]),
    ]
    found = NOTEBOOK.with_sets(pd.DataFrame(lines, columns=["source", "scores", "right"]), 0.9)
    assert found.success.tolist() == [True, False, True, True, False]
    assert found.help.tolist() == [False, False, True, True, True]
    assert found["silent errors"].tolist() == [False, True, False, False, False]


def test_a_model_like_t5_can_be_the_language_model(tmp_path):
    llm = NOTEBOOK.LanguageModel("google/flan-t5-small", NOTEBOOK.convert_llm(tmp_path, "google/flan-t5-small"))
    NOTEBOOK.examples = {"please wash pan": [["open fridge", "open fridge"], ["wash pan", "wash pan"]]}
    (found,) = NOTEBOOK.prompted(llm, ["please wash pan"])
    assert sum(found["letters"]) == pytest.approx(1) and len(found["letters"]) == len(found["options"]) + 1

    # 8 bits move this model's scores, so compare with the original on unrounded weights.
    original = str(fetch_model("google/flan-t5-small"))
    unrounded = ctranslate2.converters.TransformersConverter(original).convert(str(tmp_path / "unrounded"))
    llm.model = ctranslate2.Translator(unrounded, compute_type="float32")
    (found,) = NOTEBOOK.prompted(llm, ["please wash pan"])
    assert any("wash pan" in option for option in found["options"])
    prompt = "Repeat this sentence: wash the pan"
    ((result, texts),) = llm.write([prompt], 24, beam_size=2)
    pair = llm.tokenizer(prompt, text_target="wash the pan", return_tensors="pt")
    loss = AutoModelForSeq2SeqLM.from_pretrained(original)(**pair).loss.item()
    assert texts == ["wash the pan"] and result.scores[0] == pytest.approx(-loss * pair.labels.numel(), abs=0.01)


def test_the_table_agrees_with_the_robot(smoke):
    stored = pd.read_json(smoke / "stored/estimators_0.jsonl", lines=True).query("readable")
    assert (stored.posteriors.map(len) == stored.dropout.map(len)).all()
    assert (stored.posteriors.map(len) == stored.bad.map(len) + 1).all()
    assert (stored.dropout.map(np.prod) != stored.posteriors.map(np.prod)).any()
    assert stored.dropout.map(np.prod).corr(stored.posteriors.map(np.prod)) > 0.3
    assert not stored.bad[stored.verdicts.str[0] == 2].map(any).any()


def test_a_repeat_is_trained_anew_on_the_same_rows_and_joins_the_ensemble(run, tmp_path):
    other = shutil.copytree(run, tmp_path / "runs/smoke-1")
    kqe("run", "smoke", "-p", "repeat", "1", "-p", "steps", "1,2,3,4,5,6,7,8,9,10", cwd=tmp_path)
    made = [{name: Run(own).records()[step].outputs[name] for step, name in WATCHED.items()} for own in (run, other)]
    assert [name for name in made[0] if made[0][name] == made[1][name]] == ["data/test_commands.csv"]

    steps = ["-p", "steps", "1,2,3,4,5,6,7,8,9,10,12,14"]
    assert steps_run(kqe("run", "smoke", "--out", run, *steps, "-p", "other_runs", other)) == ["14"]
    by_run = pd.read_csv(run / "tables/estimators_by_run.csv", index_col=0)
    assert list(by_run) == ["run 0", "run 1"] and "own reading: ensemble" in by_run.index
    assert str(tmp_path) not in json.dumps(Run(run).manifest())
    assert "same T5" in complaint("run", "smoke", "--out", run, *steps, "-p", "other_runs", f"{other},{other}")
    assert "another risk" in complaint("run", "smoke", "--out", run, "-p", "other_runs", other, "-p", "risk", "0.1")

    kqe("publish", "--run", other, cwd=tmp_path)
    assert {path.suffix for path in (tmp_path / "figures/smoke-1").iterdir()} == {".csv", ".json"}


def test_other_runs_are_checked_before_anything_is_written(tmp_path):
    assert "no run in" in complaint("run", "smoke", "-p", "other_runs", "nowhere", cwd=tmp_path)
    assert not list(tmp_path.iterdir())
    assert recorded("other_runs", checked("other_runs", ["a", "b"])) == recorded("other_runs", "a ,b,")
