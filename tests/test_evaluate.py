"""`kqe.evaluate` on made-up tables whose risk is known, and against scikit-learn and MAPIE."""

import json
import re
import subprocess
import sys

import nbformat
import numpy as np
import pandas as pd
import papermill
import pytest
from helpers import ROOT, complaint
from helpers import kqe as command_line
from hypothesis import given
from hypothesis import strategies as st
from mapie.risk_control import control_fwer
from scipy.special import expit, logit
from scipy.stats import binom
from sklearn.metrics import roc_auc_score

import kqe
from kqe.confidence.metrics import draws_of, measured
from kqe.confidence.risk import passed
from kqe.data.sources import TRANSLATIONS
from kqe.evaluation.judging import Certifier


def made_up(count=2000, seed=0):
    """`score_true` is each row's real chance of being right."""
    rng = np.random.default_rng(seed)
    chance = (1 - rng.beta(0.3, 3, count)).round(4).clip(0.001)
    logs = [f"{np.log(own) + noise:.3f} -0.01" for own, noise in zip(chance, -rng.random(count) / 5, strict=True)]
    table = {"correct": rng.random(count) < chance, "logprobs": logs, "score_true": chance}
    return pd.DataFrame(table).assign(split=["calibration", "test"] * (count // 2))


def quick(table, **settings):
    return kqe.evaluate(table, resamples=10, **settings)


@given(st.lists(st.tuples(st.integers(0, 5), st.booleans(), st.integers(0, 3)), min_size=2, max_size=40))
def test_the_auroc_of_each_draw_is_scikit_learns(rows):
    score, wrong, groups = map(np.array, zip(*rows, strict=True))
    videos = pd.factorize(groups)[0]
    draws = draws_of(videos, 3)
    for counts, ours in zip(draws, measured(score, wrong, videos, draws, 0.1).AUROC, strict=True):
        if len(set(wrong[counts[videos] > 0])) == 2:
            assert ours == pytest.approx(roc_auc_score(~wrong, score, sample_weight=counts[videos].astype(float)))
        else:
            assert np.isnan(ours)


@given(st.lists(st.tuples(st.integers(50, 900), st.integers(0, 12)), min_size=1, max_size=8))
def test_a_fixed_sequence_passes_what_mapies_does(counts):
    rows, errors = np.array(counts).T
    found = pd.DataFrame({"effective rows": rows, "observed risk": errors / rows})
    theirs = control_fwer(binom.cdf(errors, rows, 0.02), 0.1, "fixed_sequence")
    assert np.flatnonzero(passed(found, 0.02, 0.9)).tolist() == list(theirs)


@pytest.mark.parametrize("in_groups", [False, True])
def test_the_promise_is_seldom_broken_and_often_made(in_groups):
    """With scores from 0 to 1, a row is wrong with a chance of 0.2 (1 - score), so the risk is 0.1 (1 - threshold)."""
    rng, risks = np.random.default_rng(0), []
    for _ in range(150):
        score, group = rng.random(2000), np.arange(2000) // 40
        harder = rng.gamma(4, 1 / 4, 50)[group] if in_groups else 1
        rows = pd.DataFrame({"id": range(2000), "score": score, "wrong": rng.random(2000) < harder * 0.2 * (1 - score)})
        rows = rows.assign(passes=True, **{"video": group} if in_groups else {})
        if (threshold := Certifier(rows, 0.9).certified(0.05)["threshold"]) is not None:
            risks.append(0.1 * (1 - threshold))
    assert len(risks) > 70 and np.sum(np.array(risks) > 0.05) <= 15 and np.median(risks) > 0.03


def test_the_figures_are_those_of_the_test_rows():
    table = made_up(6000)
    result, test = quick(table, risk="3%", baseline="score_true"), table[table.split == "test"]
    found = result.estimators["true"]
    accepted = test[test.score_true >= found["threshold"]]
    assert list(result.estimators) == ["lowest", "mean", "sequence", "true", "fusion"] and found["certified"]
    assert found["auroc"] == pytest.approx(roc_auc_score(test.correct, test.score_true))
    assert found["ask_rate"] == pytest.approx(1 - len(accepted) / len(test)) and found["ask_rate"] < 0.45
    assert found["risk"] == pytest.approx(1 - accepted.correct.mean())
    assert set(found["minus_baseline"]["auroc"].values()) == {0} and found["calibration_error"] < 0.03
    lowest = result.estimators["lowest"]
    assert lowest["minus_baseline"]["auroc"]["value"] == pytest.approx(lowest["auroc"] - found["auroc"])
    assert lowest["calibration_error_platt"] < lowest["calibration_error"] / 2


def test_the_fusion_can_be_computed_for_a_new_row():
    table = made_up().drop(columns="logprobs").assign(score_length=lambda own: 1000 * own.index % 7000)
    found = (result := quick(table)).estimators["fusion"]
    inputs = {"true": logit(table.score_true.clip(upper=1 - 1e-6)), "length": table.score_length}
    mine = expit(found["constant"] + sum(weight * inputs[name] for name, weight in found["weights"].items()))
    assert mine.tolist() == pytest.approx(result.scores.fusion.tolist()) and found["calibration_error"] < 0.04


def test_no_threshold_depends_on_a_test_row():
    table = made_up()
    flipped = table.assign(correct=table.correct ^ (table.split == "test"))
    ours, theirs = (quick(own, risk=0.05).table.threshold for own in (table, flipped))
    assert ours.notna().all() and ours.equals(theirs)


@pytest.mark.parametrize(
    "correct, score, expected, note",
    [
        ([True] * 400, [0.5] * 400, {"auroc": None, "certified": True, "ask_rate": 0, "risk": 0}, ""),
        ([False] * 400, range(400), {"auroc": None, "certified": False, "threshold": None}, "Nor can they"),
        ([True, True, False, False] * 100, [3] * 400, {"auroc": 0.5, "aurc": 0.5, "calibration_error": None}, "many"),
        ([True] * 100, range(100), {"certified": False, "lowest_risk": 0.046}, "too few: even without an error, it"),
        ([True] * 200 + [False] * 200, range(400), {"auroc": 0}, "higher must mean surer"),
    ],
)
def test_tables_at_the_edge(correct, score, expected, note):
    split = ["calibration", "test"] * (len(correct) // 2)
    result = quick(pd.DataFrame({"correct": correct, "score_x": score, "split": split}))
    assert expected.items() <= result.estimators["x"].items() and note in repr(result)
    assert json.dumps(result.to_dict(), allow_nan=False) and "<img" in result._repr_html_()


@pytest.mark.parametrize(
    "column, cell, message",
    [
        ("score_true", np.nan, "Row 7 .* nan as score_true"),
        ("score_true", "high", "Row 7 .*'high'"),
        ("score_true", "1,234", "Row 7 .* thousands"),
        ("logprobs", "0.9 0.8", "Row 7 .* take the log"),
        ("logprobs", [], "Row 7 .* as logprobs"),
        ("logprobs", "[-1, NaN]", "Row 7 .* as logprobs"),
        ("correct", 0.5, "Row 7 .* true or false"),
        ("split", "train", "Row 7 .* calibration or test"),
        ("group", 6, "Row 7 .* other split"),
        ("group", None, "Row 7 .* no group"),
    ],
)
def test_a_fault_names_its_row(column, cell, message):
    table = made_up(20).assign(group=range(20)).astype(object)
    table.at[7, column] = cell
    with pytest.raises(kqe.UserError, match=message):
        quick(table)


def test_a_table_is_read_alike_however_it_was_saved(tmp_path):
    table = made_up(200).assign(group=np.arange(200) // 4).drop(columns="split")
    lists = table.assign(logprobs=table.logprobs.map(lambda text: list(map(float, text.split()))))
    european = table.assign(logprobs=table.logprobs.str.replace(".", ",")).rename(columns=str.capitalize)
    european = european.rename(columns={"Score_true": "Score true"})
    lists.to_csv(tmp_path / "a.csv")
    lists.to_json(tmp_path / "b.jsonl", orient="records", lines=True)
    table.assign(correct=1 * table.correct).to_excel(tmp_path / "c.xlsx", startrow=2, index=False)
    (tmp_path / "d.csv").write_text("My results\n\n" + european.to_csv(sep=";", decimal=",", index=False), "utf-16")
    expected = quick(table, risk=0.2).to_dict()
    for given_ in [lists, *tmp_path.iterdir()]:
        assert quick(given_, risk=0.2).to_dict() == expected, given_


def test_the_command_line_writes_a_page_in_which_text_stays_text(tmp_path):
    table = (
        made_up(40).drop(columns="correct").assign(prediction="=take cup", reference=["=take cup", "=take a cup"] * 20)
    )
    table.rename(columns={"score_true": "score_<b>$x_^$"}).to_csv(tmp_path / "mine.csv", index=False)
    done = command_line("evaluate", tmp_path / "mine.csv", "--json", "--out", tmp_path / "out")
    assert {"auroc", "aurc", "threshold", "certified", "ask_rate", "risk"} < {
        *json.loads(done.stdout)["estimators"]["mean"]
    }
    page = (tmp_path / "out/report.html").read_text()
    assert "<b>" not in page and page.count('src="data:image/png') == 2 and "http" not in re.sub('"data:.*?"', "", page)
    assert (tmp_path / "out/tags.csv").read_text().splitlines()[2] == "3,'=take cup,'=take a cup,OK OK BAD OK OK"
    assert "choose from lowest" in complaint("evaluate", tmp_path / "mine.csv", "--baseline", "best")


def test_the_readmes_five_lines_run_without_pytorch(tmp_path):
    (code,) = re.findall(r"```python\n(.*?)```", (ROOT / "README.md").read_text(), re.DOTALL)
    table = made_up(6000).assign(logprobs=lambda own: np.log(own.score_true))
    table.drop(columns="split").to_csv(tmp_path / "predictions.csv", index=False)
    script = f"{code}\nimport sys; assert 'torch' not in sys.modules"
    done = subprocess.run([sys.executable, "-c", script], cwd=tmp_path, capture_output=True, text=True)
    assert len(list(filter(None, code.splitlines()))) == 5 and not done.stderr
    assert done.stdout.split()[0] == "True" and float(done.stdout.split()[1]) < 0


@pytest.mark.parametrize("own", [True, False])
def test_notebook_17_runs_on_any_table_and_shows_what_it_gives(own, tmp_path, public_data):
    path = ROOT / "notebooks/17_evaluate_your_model.ipynb"
    made_up(60).to_csv(tmp_path / "mine.csv") if own else public_data(TRANSLATIONS)
    parameters = {"table": str(tmp_path / "mine.csv"), "risk": 0.02, "out": str(tmp_path / "out")} if own else {}
    run = papermill.execute_notebook(path, tmp_path / "run.ipynb", parameters, progress_bar=False)
    found, published = (each.cells[-2].outputs[0].data["text/markdown"] for each in (run, nbformat.read(path, 4)))
    assert "too few" in found and (tmp_path / "out/report.html").is_file() if own else found == published


def test_whole_numbers_are_equal_however_they_are_stored():
    table = pd.DataFrame({"prediction": [1, 2, 3, 2.5], "reference": [1, 2, 3, 4], "logprobs": "-1,0,-2"})
    result = quick(table)
    assert result.rows.wrong.tolist() == [False, False, False, True] and set(result.scores["mean"]) == {-1}


def test_a_few_groups_certify_nothing():
    found = quick(pd.DataFrame({"correct": True, "score_x": 1, "group": np.arange(800) % 4})).estimators["x"]
    assert not found["certified"] and "groups" in found["note"]


def test_a_quote_in_a_text_swallows_no_rows(tmp_path):
    (tmp_path / "a.tsv").write_text('prediction\treference\tscore_x\n"a\ta\t1\nb\tb\t1\nc"\tc\t1\nd\td\t1\n')
    with pytest.raises(kqe.UserError, match="Line 2 .* quotes"):
        quick(tmp_path / "a.tsv")
