"""Commands from ALFRED and CLINC150: finding them, and keeping their held-out parts apart from all else."""

import json

import pandas as pd
import pytest
from helpers import ROOT, complaint, defined_in, kqe
from hypothesis import given
from hypothesis import strategies as st

from kqe import UserError
from kqe.data import outside
from kqe.data.cases import packaged_cases
from kqe.data.epic import FILES
from kqe.data.kitchen_file import load_kitchen
from kqe.data.outside import alfred_cases, overlaps, short_hash, wording_id
from kqe.data.polite import FORMS
from kqe.data.sources import CLINC
from kqe.lab.tables import read_csv

LABELS = pd.read_csv(outside.ALFRED_LABELS, dtype=str)


@given(st.sampled_from(FORMS), st.sampled_from([str.upper, str.title]), st.sampled_from(["", ".", "!"]))
def test_a_copy_is_found_however_it_is_dressed(form, case, end):
    assert wording_id(case(form.format("slice the tomatoes")) + end) == wording_id("slice a tomato")
    assert wording_id(form.format("slice the potato")) != wording_id("slice a tomato")


def test_no_development_case_is_there_twice():
    assert packaged_cases(load_kitchen()).command.map(wording_id).is_unique


def test_a_held_out_command_that_was_used_is_dropped():
    commands = {"Slice the egg.": "held out", "Take a mug": "held out", "take the mug": "development"}
    rows = pd.DataFrame([*commands.items(), ("cut bread", "held out")], columns=["command", "part"])
    kept = defined_in("12_test_robustness").without_overlap(rows, ["please slice egg", "take mug"])
    assert kept.command.tolist() == ["take the mug", "cut bread"]


def test_no_held_out_part_overlaps_training_or_development(public_data, tmp_path):
    clinc = json.loads(public_data(CLINC).read_text())
    list(map(public_data, FILES["epic"]))
    kqe("run", "epic", "--out", tmp_path, "-p", "steps", "01,02")
    parts = ["train", "everyday", "everyday_tuning", "tuning", "calibration"]
    used = [command for part in parts for command in read_csv(tmp_path / f"data/{part}.csv").command]
    used += [*packaged_cases(load_kitchen()).command, *json.loads((tmp_path / "data/other_requests.json").read_text())]
    requests = pd.Series(json.loads((tmp_path / "data/other_requests_held_out.json").read_text()))
    assert len(requests) == 1000
    offered = pd.DataFrame({"command": requests, "part": "held out"})
    scored = defined_in("12_test_robustness").without_overlap(offered, used).command
    used += [text for part in ["train", "oos_train", "val", "oos_val"] for text, _ in clinc[part]]
    published = pd.read_csv(ROOT / "figures/epic/outside_sizes.csv", index_col=[0, 1]).used["CLINC150", "held out"]
    assert len(scored) == published > 990 and not overlaps(scored, used).any()
    held_out, development = (set(LABELS.wording[LABELS.part == part]) for part in ["held out", "development"])
    assert len(held_out) > 200 and held_out.isdisjoint({*development, *map(wording_id, used)})


@pytest.fixture
def labelled(tmp_path, monkeypatch):
    line = {"part": "held out", "video": "trial 1", "sentence": short_hash("Take the mug."), "expect": "take cup"}
    pd.DataFrame([line, line | {"sentence": short_hash("absent")}]).to_csv(tmp_path / "labels.csv")
    monkeypatch.setattr(outside, "ALFRED_LABELS", tmp_path / "labels.csv")


def test_sentences_come_from_alfreds_folder_or_from_a_table(labelled, tmp_path):
    trial = tmp_path / "json_2.1.0/valid_seen/task/trial_1/traj_data.json"
    trial.parent.mkdir(parents=True)
    trial.write_text(json.dumps({"turk_annotations": {"anns": [{"high_descs": ["Turn left.", " Take the  mug. "]}]}}))
    (tmp_path / "mine.csv").write_text("My sentences\n\nCommand;note\nTake the mug.;\nTurn left.;\n")
    (tmp_path / "lone.csv").write_text('command\n"Stop, then turn."\nTake the mug.\n')
    for path in [tmp_path / "json_2.1.0", tmp_path / "mine.csv", tmp_path / "lone.csv"]:
        assert alfred_cases(path).values.tolist() == [["held out", "trial 1", "Take the mug.", "take cup"]]
    trial.write_text("[]")
    with pytest.raises(UserError, match="has no instructions"):
        alfred_cases(tmp_path / "json_2.1.0")


def test_a_folder_without_them_is_refused_before_the_run(tmp_path):
    assert "none of the labelled" in complaint("run", "smoke", "-p", "alfred", tmp_path, cwd=tmp_path)
    assert not list(tmp_path.iterdir())
