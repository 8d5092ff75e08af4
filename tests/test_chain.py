"""`kqe run`, papermill and Run All, on real models."""

import json
import os
import shutil
import signal
import subprocess
import sys
import time

import nbformat
import psutil
import pytest
from helpers import KQE, ROOT, UP_TO_T5, complaint, history, kqe, snapshot, solutions, steps_run
from huggingface_hub.constants import HF_HUB_CACHE
from nbclient import NotebookClient

from kqe import Assistant
from kqe.data import epic
from kqe.lab.parameters import STEPS
from kqe.lab.profiles import load_profile
from kqe.runs import Run


def test_a_run_describes_itself(smoke):
    manifest = json.loads((smoke / "manifest.json").read_text())
    assert (manifest["format"], manifest["profile"], manifest["parameters"]["seed"]) == (2, "smoke", 0)
    assert manifest["packages"]["torch"] and manifest["hardware"]["cores"]
    assert [Run(smoke).fault(step) for step in STEPS] == [None] * len(STEPS)
    assert len(manifest["models"]["google-t5/t5-small"]) == 40
    executed = nbformat.read(smoke / "notebooks/01_prepare_data.ipynb", 4)
    assert len(json.dumps(executed.metadata)) < 3000, "it does not carry the published notebook"


def test_t5_learns_and_its_best_epoch_is_kept(smoke):
    trained = history(smoke, "t5")
    best = max(trained["checks"], key=lambda check: check["exact match"])
    assert trained["kept"]["best"] == best["step"] and best["exact match"] > 0.5


def test_a_moved_run_is_up_to_date(run):
    before = snapshot(run)
    assert steps_run(kqe("run", "smoke", "--out", run)) == []
    assert snapshot(run) == before


def test_a_changed_parameter_redoes_only_what_it_touches(run):
    def models():  # notebook 15 calibrates on as many generated tasks as `most_cases` allows
        return {name: own for name, own in snapshot(run / "models").items() if name.stem not in ("context", "speech")}

    before, redone = models(), steps_run(kqe("run", "smoke", "--out", run, "-p", "most_cases", "20"))
    assert [step for step in redone if step not in ("13", "16", "00", "B_")] == ["11", "12", "15"]
    assert len((run / "tables/case_outcomes.csv").read_text().splitlines()) == 21 and models() == before


def test_a_changed_model_waits_for_the_later_steps_while_the_old_robot_answers(run, smoke):
    done = kqe("run", "smoke", "--out", run, *UP_TO_T5, "-p", "t5_epochs", "1")
    assert "A first answer of the half-trained robot" in done.stdout and "stays as it was" in done.stdout
    assert len(history(run / "next", "t5")["checks"]) == 1 and history(run, "t5") == history(smoke, "t5")
    assert "no longer what" in complaint("parse", "--run", run / "next", "open the fridge")
    assert kqe("parse", "--run", run, "open the fridge").stdout and Run(run / "next").fault("04_train_qe") is None


def test_a_base_is_only_read_and_only_what_differs_is_made(run, tmp_path):
    before, steps = snapshot(run), ["-p", "steps", "01,02,03,04,05,06,07,08,09,10"]
    done = kqe("run", "--base", run, "--out", tmp_path / "bolder", *steps, "-p", "risk", "0.3")
    assert steps_run(done) == ["10"] and snapshot(run) == before
    assert Assistant.load(tmp_path / "bolder").parse("open the fridge")["risk"] == 0.3
    assert "is the base" in complaint("run", "--base", run, "--out", run)


def test_a_notebook_with_a_changed_parameter_leaves_the_robot_as_it_was(run, smoke, tmp_path):
    def by_hand(step, *changed):
        command = [sys.executable, "-m", "papermill", ROOT / f"notebooks/{step}.ipynb", tmp_path / "out.ipynb"]
        subprocess.run([*command, "-f", ROOT / "params/smoke.yaml", "-p", "run_dir", run, *changed], check=True)
        return (tmp_path / "out.ipynb").read_text()

    assert "robot stays as it was" in by_hand("01_prepare_data", "-p", "seed", "1")
    assert "shows the finished one" in by_hand("06_evaluate_fusion")
    assert Run(run).records() == Run(smoke).records() != Run(run / "next").records()
    assert [Run(run).fault(step) for step in STEPS] == [None] * len(STEPS)


def test_a_run_on_your_own_files_gets_a_folder_of_its_own(tmp_path):
    shutil.copy(ROOT / "kqe/data/workshop.yaml", tmp_path / "my shed.yaml")
    kqe("run", "--kitchen", "my shed.yaml", "-p", "steps", "01", cwd=tmp_path)
    assert [path.name for path in (tmp_path / "runs").iterdir()] == ["starter-my-shed"]


def test_prose_and_comments_change_nothing_and_a_plot_does_not_retrain(run, checkout):
    for step, kind in [("02_augment_data", "markdown"), ("03_train_t5", "code")]:
        notebook = nbformat.read(checkout / f"notebooks/{step}.ipynb", 4)
        [cell for cell in notebook.cells if cell.cell_type == kind][-1].source += "\n# changed"
        nbformat.write(notebook, checkout / f"notebooks/{step}.ipynb")
    for path in [*checkout.glob("kqe/**/*.py"), *checkout.glob("kqe/data/*.yaml")]:
        path.write_text("# a comment\n" + path.read_text().replace('"""The ', '"""Our '))
    models = snapshot(run / "models")
    assert steps_run(kqe("run", "smoke", "--out", run, cwd=checkout, PYTHONPATH=str(checkout))) == ["03"]
    assert snapshot(run / "models") == models


def test_an_edited_signal_remakes_its_scores_and_no_model(run, checkout):
    path = checkout / "kqe/confidence/signals.py"
    path.write_text(path.read_text().replace('"form: constant": 1.0', '"form: constant": 2.0'))
    models = {name: snapshot(run / "models" / name) for name in ["t5", "tagger", "t5_int8", "wordwise", "linker"]}
    steps = ["-p", "steps", "01,02,03,04,05,07,08,09"]
    assert steps_run(kqe("run", "smoke", "--out", run, *steps, cwd=checkout, PYTHONPATH=str(checkout))) == ["09"]
    assert '"form: constant": 2.0' in (run / "next/scores/candidates.jsonl").read_text()
    kept = {name: list(snapshot(run / "next/models" / name).values()) for name in models}
    assert {name: sorted(own) for name, own in kept.items()} == {n: sorted(own.values()) for n, own in models.items()}


def test_a_run_that_lost_its_records_is_mended(run):
    shutil.rmtree(run / "records")
    assert "repeat its `kqe run`" in complaint("parse", "--run", run, "open the fridge")
    assert steps_run(kqe("run", "smoke", "--out", run, "-p", "steps", "01")) == ["01"]


def test_a_damaged_file_is_made_again(run):
    whole = (run / "data/train.csv").read_bytes()
    (run / "data/train.csv").write_bytes(whole[:100])
    assert steps_run(kqe("run", "smoke", "--out", run)) == ["01"]
    assert (run / "data/train.csv").read_bytes() == whole


def test_a_second_run_is_turned_away_and_a_killed_one_goes_on(run, smoke):
    arguments = ["run", "smoke", "--out", str(run), *UP_TO_T5]
    with subprocess.Popen([*KQE, *arguments, "--from", "03"], stderr=subprocess.PIPE, text=True) as first:
        shown = next(line for line in first.stderr if "training T5" in line)
        (kernel,) = psutil.Process(first.pid).children()
        kernel.suspend()  # so that the training cannot end while the second run starts
        assert f"(kqe run, process {first.pid})" in complaint(*arguments)
        while not (saved := list(run.glob("next/cache/03_train_t5/*/*/progress.json"))):
            kernel.resume()
            time.sleep(0.02)
            kernel.suspend()
        first.kill()
        kernel.kill()
    reached = json.loads(saved[0].read_text())["history"][-1]["step"]
    assert "left" in shown
    assert kqe("parse", "--run", run, "open the fridge").stdout

    assert steps_run(kqe(*arguments)) == ["03"]
    resumed, straight = history(run / "next", "t5"), history(smoke, "t5")
    assert resumed["resumed_at"] == reached > 0
    assert resumed["checks"][-1] == pytest.approx(straight["checks"][-1], rel=1e-3)


def test_ctrl_c_does_not_pass_for_done(run):
    command = [*KQE, "run", "smoke", "--out", run, *UP_TO_T5, "--from", "03"]
    # A suite that runs as a background job ignores Ctrl-C, and its children would inherit that.
    own = {"start_new_session": True, "preexec_fn": lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)}
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True, **own) as process:
        next(line for line in process.stderr if "training T5" in line)
        os.killpg(process.pid, signal.SIGINT)
        last_words = process.stderr.read()
    assert process.returncode != 0 and "Traceback" not in last_words
    assert Run(run / "next").fault("03_train_t5") == "step 03_train_t5 has not finished"
    assert Run(run).fault("15_ground_in_scene") is None


def test_two_processes_train_as_one_does_whatever_the_users_accelerate_defaults(run, smoke, tmp_path):
    (tmp_path / "accelerate").mkdir()
    one_gpu = "compute_environment: LOCAL_MACHINE\ndistributed_type: 'NO'\ngpu_ids: '0'\nnum_processes: 1\n"
    (tmp_path / "accelerate/default_config.yaml").write_text(one_gpu)
    homes = {"HF_HOME": str(tmp_path), "HF_HUB_CACHE": HF_HUB_CACHE}
    kqe("run", "smoke", "--out", run, *UP_TO_T5, "-p", "processes", "2", "--from", "03", **homes)
    two, one = history(run / "next", "t5"), history(smoke, "t5")
    assert (two["processes"], one["processes"]) == (2, 1)
    assert [check["step"] for check in two["checks"]] == [check["step"] for check in one["checks"]]
    assert two["checks"][0]["training loss"] == pytest.approx(one["checks"][0]["training loss"], rel=0.1)


def test_bad_data_or_a_missing_model_stops_a_run_before_it_touches_anything(run, tmp_path):
    before, data = snapshot(run), tmp_path / "data"
    assert "is missing" in complaint("run", "thesis", "--out", run, "--data", data)
    (data / epic.NOUNS).parent.mkdir(parents=True)
    (data / epic.NOUNS).write_text("id,key\n")
    assert "wrong checksum" in complaint("run", "thesis", "--out", run, "--data", data)
    offline = {"HF_HUB_OFFLINE": "1", "HF_HUB_CACHE": str(tmp_path / "empty")}
    assert "network" in complaint("run", "smoke", "--out", run, "--from", "01", **offline)
    assert "type" in complaint("run", "smoke", "--out", run, "-p", "qe_model", "google-t5/t5-small")
    assert snapshot(run) == before


def test_a_folder_with_other_files_is_left_alone(tmp_path):
    (tmp_path / "manifest.json").write_text("mine")
    assert "not a kqe run" in complaint("run", "smoke", "--out", tmp_path)
    assert [path.name for path in tmp_path.iterdir()] == ["manifest.json"]


def test_run_all_uses_starter_and_says_what_is_missing(tmp_path):
    notebooks = shutil.copytree(ROOT / "notebooks", tmp_path / "notebooks")

    def run_all(step):
        notebook = nbformat.read(notebooks / f"{step}.ipynb", 4)
        NotebookClient(notebook, resources={"metadata": {"path": notebooks}}).execute()

    with pytest.raises(Exception, match="make one with `kqe run starter`"):
        run_all("02_augment_data")
    run_all("01_prepare_data")
    assert Run.open(tmp_path / "runs/starter").fault("01_prepare_data") is None


def test_naming_a_run_does_not_overwrite_it_with_the_defaults(run, tmp_path):
    before = snapshot(run)
    command = [sys.executable, "-m", "papermill", ROOT / "notebooks/01_prepare_data.ipynb", tmp_path / "out.ipynb"]
    done = subprocess.run([*command, "-p", "profile", "smoke", "-p", "run_dir", run], capture_output=True, text=True)
    assert "made with other values of held_out_videos" in done.stderr and snapshot(run) == before


def test_the_wheel_runs_every_notebook_and_its_solutions_outside_the_checkout_under_plain_papermill(
    wheel, run, tmp_path
):
    """What `kqe run starter` runs has only the packages that a plain `pip install` brings."""
    (site, bare, own), usual, weights = wheel, load_profile("starter").steps, snapshot(run / "models/t5")
    outside = {"cwd": tmp_path, "env": os.environ | own, "check": True}
    for record in (run / "records").iterdir():
        record.unlink()
    for step in STEPS:
        notebook = nbformat.read(site / f"kqe/notebooks/{step}.ipynb", 4)
        notebook.cells += map(nbformat.v4.new_code_cell, solutions(step))
        nbformat.write(notebook, tmp_path / "in.ipynb")
        python = bare if step in usual else sys.executable
        command = [python, "-m", "papermill", tmp_path / "in.ipynb", tmp_path / "out.ipynb"]
        subprocess.run([*command, "-f", site / "kqe/params/smoke.yaml", "-p", "run_dir", "run"], **outside)
        assert Run(run).fault(step) is None
    assert snapshot(run / "models/t5") == weights
    done = kqe("run", "smoke", "--out", "new", "-p", "steps", "01", python=bare, cwd=tmp_path, **own)
    assert steps_run(done) == ["01"]
    assert "left out step 16" in kqe("run", "smoke", "--from", "99", status=2, python=bare, cwd=tmp_path, **own).stderr
    assert "written" in kqe("lessons", python=bare, cwd=tmp_path, **own).stdout
    assert "kqe[speech]" in complaint("parse", "--run", run, "--audio", "a.wav", python=bare, cwd=tmp_path, **own)
