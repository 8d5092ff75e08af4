"""A finished run answers whenever its change is cut short. The steps are made up, so that many moments can be tried."""

import os
import random
from pathlib import Path

import pytest

from kqe import UserError
from kqe.files import write_json
from kqe.lab import step as steps
from kqe.lab.step import Step
from kqe.lab.successor import SERVING, writable
from kqe.runs import Run

CHAIN = ["01_prepare_data", *SERVING[:2]]


@pytest.fixture(autouse=True)
def no_hardware(monkeypatch):
    monkeypatch.setattr("kqe.lab.manifest.hardware", dict)
    monkeypatch.setattr("kqe.lab.manifest.version", str)
    yield
    steps.release()


def model_of(work, value):
    (work / "model").mkdir(exist_ok=True)
    for name in "ab":
        (work / "model" / name).write_text(str(value))
    return work / "model"


def by_hand(folder, name, value):
    """As a notebook goes: each step makes a model from what the one before it wrote."""
    step, at = Step(name, Run(folder), {"seed": value}), CHAIN.index(name)
    step.hold_folder()
    given = step.read(f"data/{at - 1}.json") if at else value
    step.write(f"data/{at}.json", given)
    step.train(f"models/{at}", model_of, given)
    step.finish()


def finished(folder):
    write_json(folder / "manifest.json", {"format": 2, "profile": "p", "steps": CHAIN, "parameters": {"profile": "p"}})
    for name in CHAIN:
        by_hand(folder, name, 1)
    return folder


def answer(folder):
    run = Run.open(folder)
    return {file.read_text() for at in range(len(CHAIN)) for file in run.require(f"models/{at}").iterdir()}


class Killed(BaseException):
    pass


def change(folder, monkeypatch, killed_at):
    """Returns how many times the disk was touched. After a kill, nothing touches it any more."""
    calls = []

    def mortal(real):
        def call(*given, **options):
            calls.append(real)
            if len(calls) > killed_at:
                raise Killed
            return real(*given, **options)

        return call

    with monkeypatch.context() as patched:
        for name in ["link", "replace", "unlink", "rmdir", "mkdir"]:
            patched.setattr(os, name, mortal(getattr(os, name)))
        try:
            for name in CHAIN:
                by_hand(folder, name, 2)
        except Killed:
            pass
    steps.release()
    return len(calls)


def test_killed_at_any_moment_a_run_answers_and_can_go_on(tmp_path, monkeypatch):
    moments, answers = change(finished(tmp_path / "straight"), monkeypatch, 10**9), set()
    for moment in random.Random(0).sample(range(moments), 60):
        change(folder := finished(tmp_path / str(moment)), monkeypatch, moment)
        (found,) = answer(folder)
        answers.add(found)
        change(folder, monkeypatch, 10**9)
        assert answer(folder) == {"2"} and Run(folder).manifest()["parameters"]["seed"] == 2
    assert answers == {"1", "2"}


def test_half_a_notebook_never_gets_into_the_robot(tmp_path):
    folder = finished(tmp_path)
    (folder / "data/notes.txt").write_text("mine")
    step = Step(CHAIN[1], Run(folder), {})
    step.train("models/1", model_of, 5)
    by_hand(folder, CHAIN[0], 1.0)
    assert answer(folder) == {"1"} and (folder / "data/notes.txt").read_text() == "mine"


def test_a_folder_of_the_users_own_is_not_taken_for_a_successor(tmp_path):
    write_json(tmp_path / "next/manifest.json", 1)
    with pytest.raises(UserError, match="in the way"):
        finished(tmp_path)
    assert (tmp_path / "next/manifest.json").exists()


def test_a_run_that_may_only_be_read_is_worked_on_in_a_copy(tmp_path, monkeypatch):
    folder = finished(tmp_path / "theirs")
    monkeypatch.setattr("pooch.os_cache", lambda _: tmp_path / "cache")
    monkeypatch.setattr(os, "access", lambda path, _: Path(path) != folder)
    own = writable(Run(folder)).folder
    for name in CHAIN:
        by_hand(own, name, 2)
    assert (answer(folder), answer(own), writable(Run(folder)).folder) == ({"1"}, {"2"}, own)


def test_windows_may_leave_its_files_in_a_run(tmp_path):
    (finished(tmp_path) / "models/1/Thumbs.db").write_text("1")
    assert answer(tmp_path) == {"1"}


def test_a_notebook_that_was_left_open_does_not_write_into_the_finished_run(tmp_path):
    step = Step(CHAIN[0], Run(tmp_path), {})
    step.hold_folder()
    steps.release()
    finished(tmp_path)
    step.train("models/0", model_of, 5)
    assert answer(tmp_path) == {"1"}
