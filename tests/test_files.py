"""What kqe writes, and where it gets models from."""

import csv
import http.server
import json
import os
import subprocess
import sys
import threading
from contextlib import suppress
from importlib.metadata import PackageNotFoundError, metadata, version

import pandas as pd
import pytest
import torch
from helpers import KQE, ROOT, complaint, kqe
from hypothesis import given
from hypothesis import strategies as st
from packaging.requirements import InvalidRequirement, Requirement
from packaging.specifiers import SpecifierSet

from kqe.files import read_text
from kqe.lab.manifest import hardware
from kqe.lab.show import as_typed
from kqe.lab.step import load, save
from kqe.lab.tables import as_csv
from kqe.models.pretrained import check_processes, commit_of, device, fetch_model, is_whole

T5 = "google-t5/t5-small"


@given(st.lists(st.text("=+-@'\t 1a$\",\n", max_size=4) | st.sampled_from(["null", "007"]), min_size=1, max_size=4))
def test_text_is_no_formula_and_reads_back_as_it_was(tmp_path_factory, texts):
    path = tmp_path_factory.getbasetemp() / "table.csv"
    save(path, pd.DataFrame({"command": texts, "score": -1.5}))
    with path.open(newline="") as file:
        assert not any(row[0].startswith(tuple("=+-@\t")) for row in csv.reader(file))
    assert load(path).to_dict("list") == {"command": texts, "score": [-1.5] * len(texts)}


def test_labels_are_no_formulas_either_and_lines_end_alike_everywhere(monkeypatch):
    monkeypatch.setattr(os, "linesep", "\r\n")
    table = pd.DataFrame({"=b": [1]}, index=pd.MultiIndex.from_tuples([("a", "=1+1")], names=["x", "y"]))
    assert as_csv(table) == "x,y,'=b\na,'=1+1,1\n"


def test_text_in_a_sentence_is_no_markup():
    assert not set("$*_`[") & set(as_typed("$take$ *the* `_milk_` [x](y)")) and as_typed("the milk?") == "the milk?"


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="this system has no device that is always full")
def test_a_full_disk_is_named(tmp_path):
    (tmp_path / "lessons").mkdir()
    (tmp_path / "lessons/.05_search_thresholds.ipynb.partial").symlink_to("/dev/full")
    done = subprocess.run([*KQE, "lessons"], cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 2 and "disk is full, so lessons/05_search_thresholds.ipynb was not" in done.stderr


def test_a_gpu_whose_driver_is_too_old_is_no_gpu(monkeypatch):
    monkeypatch.setattr(torch.cuda, "device_count", lambda: 1)
    monkeypatch.setattr(torch.cuda, "is_available", lambda: False)
    check_processes(2, 16)
    assert (hardware()["gpus"], device()) == ([], "cpu")


def test_a_model_in_the_home_folder(tmp_path, monkeypatch):
    (tmp_path / "mine").symlink_to(fetch_model(T5))
    monkeypatch.setenv("HOME", str(tmp_path))
    assert (fetch_model("~/mine"), commit_of("~/mine")) == (tmp_path / "mine", None)


@pytest.fixture
def mirror():
    """A hub that has one tiny model, and serves only `main`. It notes what it is asked."""
    asked, commit = [], "c" * 40
    names = "config.json", "tokenizer.json", "model.safetensors"
    files = [{"type": "file", "path": name, "size": 2, "oid": "0"} for name in names]

    class Handler(http.server.BaseHTTPRequestHandler):
        def do_GET(self):
            asked.append(self.path)
            body = json.dumps(
                files if "/tree/" in self.path else {"id": "a/b", "sha": commit} if "/api/" in self.path else {}
            )
            served = "a/b" in self.path and ("/main" in self.path or self.path.endswith("a/b"))
            self.send_response(200 if served else 403)
            for header in {"ETag": str(len(self.path)), "X-Repo-Commit": commit, "Content-Length": len(body)}.items():
                self.send_header(*header)
            self.end_headers()
            self.wfile.write(body.encode() * (self.command == "GET"))

        do_HEAD = do_GET

    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}", asked
        server.shutdown()


def test_a_model_can_be_pinned_and_once_cached_asks_nobody(mirror, tmp_path):
    address, asked = mirror

    def commit(name):
        program = f"from kqe.models.pretrained import commit_of; print(commit_of({name!r}))"
        own = {"HF_ENDPOINT": address, "HF_HUB_CACHE": str(tmp_path), "HF_HUB_OFFLINE": "0", "no_proxy": "127.0.0.1"}
        done = subprocess.run([sys.executable, "-c", program], env=os.environ | own, capture_output=True, text=True)
        return done.stdout.strip() or done.stderr

    assert "a mirror may have only the latest" in commit("a/b@" + "d" * 40)
    assert commit("a/b@" + "c" * 40) == "c" * 40 and asked
    asked.clear()
    assert commit("a/b") == commit("a/b@" + "c" * 40) == "c" * 40 and not asked


def test_a_gpu_without_kernels_is_no_gpu(monkeypatch):
    def launch(*_, **__):
        raise RuntimeError("no kernel image is available for execution on the device")

    monkeypatch.setattr(torch.cuda, "is_available", lambda: True)
    monkeypatch.setattr(torch.cuda, "device_count", lambda: 1)
    monkeypatch.setattr(torch, "ones", launch)
    assert device() == "cpu"


def test_a_model_that_lacks_a_shard_is_not_whole(tmp_path):
    shards = [f"model-0000{number}-of-00002.safetensors" for number in (1, 2)]
    (tmp_path / "model.safetensors.index.json").write_text(json.dumps({"weight_map": dict(enumerate(shards))}))
    for name in ["config.json", *shards]:
        assert not is_whole(tmp_path)
        (tmp_path / name).touch()
    assert is_whole(tmp_path)


@pytest.mark.parametrize("text, encoding", [("€1 coin", "utf-8"), ("purée", "cp1252"), ("purée", "utf-16")])
def test_a_short_text_is_read_as_it_was_written(text, encoding, tmp_path):
    (tmp_path / "scene.yaml").write_text(f"- {text}\n", encoding)
    assert read_text(tmp_path / "scene.yaml", 1) == f"- {text}\n"


def test_the_lock_exists_for_every_supported_python():
    pythons = [f"3.{minor}.{patch}" for minor in range(11, 15) for patch in range(12)]
    for line in (ROOT / "requirements.lock").read_text().splitlines():
        with suppress(InvalidRequirement, PackageNotFoundError):  # a comment, or a pin for another system
            pin = Requirement(line)
            needs = SpecifierSet(metadata(pin.name)["Requires-Python"] or "")
            pinned = [own for own in pythons if not pin.marker or pin.marker.evaluate({"python_full_version": own})]
            assert version(pin.name) not in pin.specifier or all(map(needs.contains, pinned)), line


def test_the_terminal_gets_no_control_character_and_none_that_it_lacks(smoke, tmp_path):
    assert "\\x1b[2J" in complaint("check", tmp_path / "a\x1b[2J.csv")
    (tmp_path / "scene.yaml").write_text("- 日本茶\n")
    assert "\\u65e5" in kqe("check", tmp_path / "scene.yaml", PYTHONIOENCODING="ascii").stdout
    closed = subprocess.run([*KQE, "chat", "--run", smoke], preexec_fn=lambda: os.close(0), capture_output=True)
    assert closed.returncode == 0 and b"Traceback" not in closed.stderr
