"""Run folders of format 1 open, and migrate.

The fixture has text files of the `smoke` runs of two commits: the first release, and the last with the marker. Weights
are not kept in the repository, so those of today's `smoke` run take their place.
"""

import gzip
import json
import os
import shutil
from itertools import count

import pytest
from helpers import ROOT, kqe, steps_run

from kqe import Assistant, UserError
from kqe.cli import main
from kqe.files import checksum, write_text
from kqe.lab import migration, runner
from kqe.lab.migration import DATA, held_profile, old_run, restore_data, set_aside
from kqe.lab.profiles import GONE, load_profile
from kqe.lab.step import begin
from kqe.runs import Run

FOLDERS = json.loads(gzip.decompress((ROOT / "tests/format_1.json.gz").read_bytes()))
FIRST, LAST = "c7f8ceb", "7aca0f0"
SERVING = ["models/t5", "models/tagger", "models/words", "models/judge"]
GONE_FILE = "mine.yaml sha256:" + "0" * 64


def old_folder(commit, folder, weights=None, **recorded):
    """`recorded` has files that the run was made with. A text stands in for each picture, notebook or other model."""
    files, changes = FOLDERS[commit], {f'"{name}": ""': f'"{name}": "{own}"' for name, own in recorded.items()}
    for outputs in (json.loads(text)["outputs"] for name, text in files.items() if name.startswith("records/")):
        for name in outputs.keys() - files.keys():
            if weights and name in SERVING:
                shutil.copytree(weights / name, folder / name, copy_function=os.link)
            else:
                write_text(folder / name, name)
            changes[f'"{name}": "{outputs[name]}"'] = f'"{name}": "{checksum(folder / name)}"'
    for name, text in files.items():
        for old, new in changes.items() if name.startswith(("records/", "manifest")) else ():
            text = text.replace(old, new)
        write_text(folder / name, text)
    return Run.open(folder)


def contents(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("[!.]*") if path.is_file()}


@pytest.fixture
def started(monkeypatch):
    """The profiles of `kqe run`s that are interrupted at their first notebook."""
    profiles = []

    def interrupt(home, run, step, profile, notebook):
        profiles.append((step, profile))
        raise KeyboardInterrupt

    monkeypatch.setattr(runner, "run_step", interrupt)
    monkeypatch.setattr("kqe.lab.manifest.hardware", dict)  # takes a second
    return profiles


@pytest.mark.parametrize("commit", FOLDERS)
def test_it_answers_as_the_thesis_system_with_one_line_of_notice(commit, smoke, tmp_path, capsys):
    old = old_folder(commit, tmp_path, smoke)
    lines = ["open the fridge", "open the samovar", "do not open the fridge", "stop"]
    assert main(["parse", "--run", str(old.folder), "--json", "--risk", "2%", "--new-risk", "3%", *lines]) == 0
    printed = capsys.readouterr()
    (notice,), replies = printed.err.splitlines(), list(map(json.loads, printed.out.splitlines()))
    assert "format 1" in notice and "kqe run --out" in notice
    assert [(reply["input"], reply["certified"], reply["risk"]) for reply in replies] == [
        (line, False, None) for line in lines
    ]
    assert replies[-1]["halt"] and "execute" not in [reply["decision"] for reply in replies[1:]]


def test_a_scene_needs_step_15_as_before(smoke, tmp_path):
    with pytest.warns(UserWarning, match="format 1"):
        blind, seeing = (Assistant.load(old_folder(own, tmp_path / own, smoke).folder) for own in (FIRST, LAST))
    with pytest.raises(UserError, match="step 15"):
        blind.parse("open the fridge", ["fridge"])
    reply = seeing.parse("open the fridge", [{"id": 7, "name": "fridge"}])
    found = [thing["id"] for step in reply["steps"] for thing in step["things"]]
    assert set(found) <= {7, None} and (reply["decision"] != "execute" or found == [7])
    assert seeing.parse("open the fridge", [])["decision"] != "execute"


@pytest.mark.parametrize("commit", [FIRST, LAST])
def test_its_steps_and_parameters_are_taken_over(commit, tmp_path, capsys):
    old = old_folder(commit, tmp_path)
    profile, held = held_profile(old, [("t5_epochs", "7")]), old.manifest()["parameters"]
    gone = held.keys() & set(GONE)
    assert bool(gone) == (commit == LAST)
    assert profile.steps == old.manifest()["steps"] and held["everyday_rows"] == 160
    wanted = load_profile("smoke").values | held | {"t5_epochs": 7}
    assert profile.values == {name: value for name, value in wanted.items() if name not in gone}
    assert [all(name in line for name in gone) for line in capsys.readouterr().err.splitlines()] == [True] * bool(gone)


def test_files_that_it_does_not_hold_are_asked_for(tmp_path, capsys):
    old = old_folder(LAST, tmp_path, cases=GONE_FILE, kitchen=GONE_FILE)
    assert held_profile(old, []).values["cases"] == "" and "left out cases" in capsys.readouterr().err
    assert held_profile(old, [("cases", "new.csv")]).values["cases"] == "new.csv"
    before = contents(tmp_path)
    assert main(["run", "--out", str(tmp_path), "-p", "seed", "1"]) == 2
    assert "from mine.yaml; give -p kitchen FILE" in capsys.readouterr().err and contents(tmp_path) == before
    manifest = old.manifest()
    manifest["parameters"]["t5_model"] = GONE_FILE
    write_text(tmp_path / "manifest.json", json.dumps(manifest))
    with pytest.raises(UserError, match="-p t5_model FOLDER"):
        held_profile(old, [])


def test_a_kill_at_any_moment_loses_nothing(tmp_path, monkeypatch):
    def mortal(function):
        def call(*given, **options):
            if next(calls) == last:
                raise KeyboardInterrupt
            return function(*given, **options)

        return call

    before = contents(old_folder(LAST, tmp_path / "whole").folder)
    for owner, name in [(migration, "remove"), (migration, "link_or_copy"), (shutil, "copyfile"), (os, "replace")]:
        monkeypatch.setattr(owner, name, mortal(getattr(owner, name)))
    for moment in count(0, 13):
        calls, last = count(), -1
        run = Run(shutil.copytree(tmp_path / "whole", tmp_path / str(moment)))
        calls, last = count(), moment
        try:
            set_aside(run)
            restore_data(run, old_run(run))
            break
        except KeyboardInterrupt:
            old = run.folder / "format-1"
            assert before.items() <= contents(old if old.exists() else run.folder).items()
        set_aside(run)
        restore_data(run, old_run(run))
        assert contents(old) == before and list(run.records()) == [DATA] and not run.fault(DATA)
        shutil.rmtree(run.folder)
    assert moment > 100


def test_a_named_profile_is_used_and_loses_nothing(tmp_path, started):
    before = contents(old_folder(FIRST, tmp_path).folder)
    (tmp_path / "data/mine.txt").write_text("my own")
    assert main(["run", "workshop", "--out", str(tmp_path), "-p", "steps", "01"]) == 130
    assert [(step, profile.values["kitchen"]) for step, profile in started] == [(DATA, "workshop")]
    assert before.items() <= contents(tmp_path / "format-1").items() and not (tmp_path / "models").exists()
    assert (tmp_path / "data/mine.txt").read_text() == "my own"


def test_nothing_else_writes_to_it(tmp_path, capsys):
    (tmp_path / "format-1").mkdir()
    before = contents(old_folder(FIRST, tmp_path).folder)
    with pytest.raises(UserError, match="migrate it"):
        begin(DATA, load_profile("smoke").values | {"run_dir": str(tmp_path)})
    assert main(["run", "--out", str(tmp_path), "-p", "steps", "01"]) == 2 and "in the way" in capsys.readouterr().err
    assert contents(tmp_path) == before


def test_it_migrates_without_the_users_files_and_goes_on_after_an_interrupt(tmp_path, started):
    run = old_folder(FIRST, tmp_path, kitchen=GONE_FILE, corpus_file=GONE_FILE)
    before, train = contents(tmp_path), (tmp_path / "data/train.csv").read_bytes()
    assert main(["run", "--out", str(tmp_path), "-p", "steps", "01,02"]) == 130
    assert steps_run(kqe("run", "--out", tmp_path)) == ["02"]
    manifest = run.manifest()
    assert (manifest["format"], manifest["profile"], manifest["parameters"]["kitchen"]) == (2, "smoke", GONE_FILE)
    assert not run.fault("02_augment_data") and run.require("data/train.csv").read_bytes() == train
    assert contents(tmp_path / "format-1") == before and Run.open(tmp_path / "format-1").is_old()
