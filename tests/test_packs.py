"""A run as one file: handed out, opened offline, and refused if it is not what it seems."""

import functools
import http.server
import json
import shutil
import subprocess
import threading
import tracemalloc
import zipfile

import numpy as np
import pytest
from filelock import FileLock
from helpers import complaint, kqe, snapshot
from safetensors.numpy import load, save

from kqe import Assistant, UserError, packs
from kqe.demo.recording import opened, served
from kqe.files import checksum
from kqe.lab.parameters import STEPS

COMMANDS = ["open the fridge", "please put the mlik in the fridge", "wash the pan and dry it", "polish the samovar"]


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")
    yield tmp_path / "cache/kqe/packs"
    shutil.rmtree(tmp_path / "cache", ignore_errors=True)


@pytest.fixture(scope="module")
def pack(smoke):
    path = smoke.with_name("handed out") / "smoke.zip"
    with FileLock(smoke.with_name("pack.lock")):
        if not path.exists():
            assert "sha256" in kqe("pack", smoke, "--out", path).stdout
    return path


def small_pack(path, **files):
    """A whole pack of a run that has made nothing yet."""
    files = {"pack.json": '{"format": 1, "changed": []}'} | files
    manifest = {"format": 2, "profile": "mine", "steps": [], "parameters": {}}
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in ({"manifest.json": json.dumps(manifest)} | files).items():
            archive.writestr(name, content)
    return path


@pytest.mark.filterwarnings("ignore:This run cannot certify")
def test_a_pack_answers_as_its_run_does(pack, smoke):
    ours, theirs = (Assistant.load(own).parse_many(COMMANDS) for own in (pack, smoke))
    assert [(own["decision"], own["question"]) for own in ours] == [
        (own["decision"], own["question"]) for own in theirs
    ]
    assert [own["confidence"] for own in ours] == pytest.approx([own["confidence"] for own in theirs], abs=0.02)
    with zipfile.ZipFile(pack) as archive:
        assert {"LICENSE", "NOTICE"} <= {*archive.namelist()}
        assert not any(f"{smoke.parent}/".encode() in archive.read(own) for own in archive.namelist() if "json" in own)


def test_a_wheel_and_a_pack_are_all_that_a_student_needs(wheel, pack, chromium, tmp_path, monkeypatch):
    site, bare, own = wheel
    (home := tmp_path / "home").mkdir()
    for name in ["HF_HOME", "HF_HUB_CACHE", "KQE_DATA"]:
        monkeypatch.delenv(name, raising=False)
    for name, value in (own | {"HOME": str(home)}).items():
        monkeypatch.setenv(name, value)
    before = snapshot(pack.parent)
    assert "fridge" in kqe("parse", "--run", pack, "open the fridge", python=bare, cwd=home).stdout
    for step in list(STEPS)[:6]:  # which could not train, for want of the pretrained models
        command = [bare, "-m", "papermill", site / f"kqe/notebooks/{step}.ipynb", "out.ipynb", "-p", "run_dir", pack]
        subprocess.run([*command, "-f", site / "kqe/params/smoke.yaml"], cwd=home, check=True)
    with served(pack) as server, opened(server, chromium) as page:
        assert "mug" in page.get_by_role("log").inner_text()
    assert snapshot(pack.parent) == before


def test_rounded_weights_are_off_by_at_most_half_a_step():
    weights = {"large": np.random.default_rng(0).normal(size=(200, 100)).astype(np.float32), "small": np.ones(3)}
    weights["large"][0] = 0
    back = load(packs.restored(packs.rounded(save(weights))))
    assert (abs(back["large"] - weights["large"]) <= abs(weights["large"]).max(1, keepdims=True) / 253).all()
    assert back.keys() == weights.keys() and (back["small"] == 1).all()


@pytest.mark.parametrize(
    "files, cause",
    [
        ({"../outside.json": "1"}, "no part of a run"),
        ({"models/../../outside.json": "1"}, "no part of a run"),
        ({"/outside.json": "1"}, "no part of a run"),
        ({"models/t5/pytorch_model.bin": "a pickle"}, "no part of a run"),
        ({"models/t5/modeling.py": ""}, "no part of a run"),
        ({"models/t5/config.json": '{"auto_map": {}}'}, "code"),
        ({"models/t5/rounded.safetensors": "no weights"}, "damaged"),
        ({"data/large.csv": "0" * 2_000_000}, "more than"),
        ({"pack.json": '{"format": 2}'}, "newer kqe"),
        ({"pack.json": "[]"}, "damaged"),
    ],
)
def test_a_pack_that_is_not_what_it_seems_is_refused(files, cause, cache, tmp_path, monkeypatch):
    monkeypatch.setattr(packs, "MOST_BYTES", 1_000_000)
    assert packs.open_run(small_pack(tmp_path / "whole.zip")).manifest()["profile"] == "mine"
    with pytest.raises(UserError, match=cause):
        packs.open_run(small_pack(tmp_path / "pack.zip", **files))
    assert len([path for path in cache.iterdir() if path.is_dir()]) == 1 and not list(tmp_path.rglob("outside.json"))


@pytest.mark.parametrize("method, cause", [(zipfile.ZIP_DEFLATED, "damaged"), (zipfile.ZIP_BZIP2, "another way")])
def test_a_file_that_understates_its_size_is_not_unpacked(method, cause, tmp_path):
    with zipfile.ZipFile(small_pack(tmp_path / "pack.zip"), "a", method) as archive:
        archive.writestr("data/large.csv", bytes(50_000_000))
        archive.getinfo("data/large.csv").file_size = 10
    packs.cache()  # which imports pooch
    tracemalloc.start()
    with pytest.raises(UserError, match=cause):
        packs.open_run(tmp_path / "pack.zip")
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 10_000_000


def test_a_pack_that_is_cut_short_gets_one_line(tmp_path):
    whole = small_pack(tmp_path / "pack.zip").read_bytes()
    for size in [0, 10, len(whole) - 30]:
        (tmp_path / "cut.zip").write_bytes(whole[:size])
        assert "cut short" in complaint("parse", "--run", tmp_path / "cut.zip", "open the fridge")


def test_an_address_is_asked_once_and_its_checksum_must_fit(tmp_path):
    digest = checksum(small_pack(tmp_path / "pack.zip"))
    handler = functools.partial(http.server.SimpleHTTPRequestHandler, directory=tmp_path)
    with http.server.HTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        address = f"http://127.0.0.1:{server.server_port}/pack.zip"
        with pytest.raises(UserError, match="another checksum"):
            packs.open_run(f"{address}#sha256={'0' * 64}")
        with pytest.raises(UserError, match="Could not download"):
            packs.open_run(f"{address}x")
        first = packs.open_run(address)
        server.shutdown()
    assert (
        first.folder.name == digest and packs.open_run(address) == packs.open_run(f"{address}#sha256={digest}") == first
    )


def test_packing_overwrites_no_other_file_and_takes_no_damaged_run(run, tmp_path):
    (tmp_path / "notes.zip").write_text("mine")
    assert "is no pack" in complaint("pack", run, "--out", tmp_path / "notes.zip")
    (run / "data/train.csv").write_text("")
    assert "train.csv" in complaint("pack", run, "--out", tmp_path / "pack.zip")
    assert sorted(path.name for path in tmp_path.iterdir()) == ["notes.zip", "run"]
