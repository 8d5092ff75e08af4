import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from filelock import FileLock
from handmade import seeing_robot
from helpers import ROOT, defined_in, kqe, python_without_extras
from hypothesis import settings

from kqe import Assistant, UserError
from kqe.checks.guesses import known_names
from kqe.data import starter
from kqe.data.examples import Generator
from kqe.data.kitchen_file import load_kitchen
from kqe.data.language import Vocabulary
from kqe.data.sources import fetch
from kqe.domain import Domain
from kqe.models.embedding import WordModel, prepare_word_model
from kqe.models.pretrained import fetch_model

settings.register_profile("quick", derandomize=True, deadline=None, max_examples=150, database=None)
settings.load_profile("quick")


def pytest_collection_modifyitems(items):
    """While one worker makes the smoke run, the other has the long tests that do not need it."""
    items.sort(key=lambda item: "whole_chain" not in item.name)
    alone = [item for item in items if "smoke" not in item.fixturenames]
    others = [item for item in items if "smoke" in item.fixturenames]
    others.sort(key=lambda item: "wheel" not in item.name)
    items[:] = alone[:2] + others[:1] + alone[2:] + others[1:]  # each worker starts with two


@pytest.fixture(scope="session")
def chromium():
    if not (path := os.environ.get("CHROMIUM") or shutil.which("chromium")):
        pytest.skip("no browser: install Chromium (apt-get install chromium), or set CHROMIUM to its path")
    return path


@pytest.fixture(scope="session")
def smoke(tmp_path_factory):
    """A real run of every notebook. Tests only read it. Its path would trip a template or a shell."""
    base = tmp_path_factory.getbasetemp()
    shared = base.parent if "PYTEST_XDIST_WORKER" in os.environ else base
    folder = shared / 'a {smoke} "run"'
    with FileLock(shared / "smoke.lock"):
        if not folder.exists():
            kqe("run", "smoke", "--out", folder)
    return folder


@pytest.fixture(scope="session")
def trained():
    """`smoke` is not trained well enough to read what people say."""
    folder = Path(os.environ.get("KQE_RUN") or ROOT / "runs/starter")
    if not (folder / "manifest.json").is_file():
        pytest.skip("no trained robot: `make run` makes one, or name a `starter` or `epic` run in KQE_RUN")
    return Assistant.load(folder)


@pytest.fixture
def run(smoke, tmp_path):
    """A copy of that run, to change or damage."""
    yield shutil.copytree(smoke, tmp_path / "run")
    shutil.rmtree(tmp_path / "run")


@pytest.fixture(scope="session")
def wheel(tmp_path_factory):
    """The package as pip installs it, a Python that has none of its extras, and the variables that lead there."""
    folder = tmp_path_factory.mktemp("wheel")
    source = shutil.copytree(ROOT, folder / "source", ignore=shutil.ignore_patterns(".*", "runs", "site"))
    install = [sys.executable, "-m", "pip", "install", "--quiet", "--no-deps", "--target", folder / "site", source]
    subprocess.run(install, check=True)
    own = {
        "PYTHONPATH": str(folder / "site"),
        "JUPYTER_DATA_DIR": str(folder / "jupyter"),
    }  # so no other kernel is found
    return folder / "site", python_without_extras(folder / "bare"), own


@pytest.fixture
def checkout(tmp_path):
    for name in ["kqe", "notebooks", "params", "figures"]:
        shutil.copytree(ROOT / name, tmp_path / "checkout" / name)
    return tmp_path / "checkout"


@pytest.fixture(scope="session")
def public_data():
    def get(name):
        try:
            return fetch(name)
        except UserError as error:
            if "checksum" in str(error):
                raise
            pytest.skip(f"the data cannot be had: {error}")

    return get


@pytest.fixture(scope="session")
def domain(tmp_path_factory):
    """The whole kitchen with its English, as notebook 2 makes it. Nothing is trained."""
    notebook = defined_in("02_augment_data")
    train, _, kitchen = starter.generate(load_kitchen(), 2, 1, 0, seed=0)
    lexicon = notebook.build_lexicon(kitchen, train, Generator(kitchen, train, 0).rows(6000).command.tolist())
    name, folder = "sentence-transformers/all-MiniLM-L6-v2", tmp_path_factory.mktemp("words")
    words = WordModel(prepare_word_model(folder, name, known_names(lexicon)))
    return Domain(Vocabulary(kitchen.actions, kitchen.objects), kitchen, lexicon, (), words)


@pytest.fixture(scope="session")
def judge(tmp_path_factory):
    """The pretrained entailment model as it serves, without notebook 15's fine-tuning."""
    from transformers import AutoModelForSequenceClassification, AutoTokenizer

    from kqe.models.encoder_training import convert

    folder = fetch_model("cross-encoder/nli-MiniLM2-L6-H768")
    model, tokenizer = AutoModelForSequenceClassification.from_pretrained(folder), AutoTokenizer.from_pretrained(folder)
    return convert(tmp_path_factory.mktemp("judge"), model, tokenizer)


@pytest.fixture(scope="session")
def seeing(domain, judge):
    return seeing_robot(domain, judge)
