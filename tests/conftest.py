import shutil

import pytest
from helpers import ROOT, kqe
from hypothesis import settings

from kqe import UserError
from kqe.corpus.sources import fetch

settings.register_profile("quick", derandomize=True, deadline=None, max_examples=150, database=None)
settings.load_profile("quick")


@pytest.fixture(scope="session")
def smoke(tmp_path_factory):
    """A real run of every notebook. Tests only read it. Its path would trip a template or a shell."""
    folder = tmp_path_factory.mktemp("runs") / 'a {smoke} "run"'
    kqe("run", "smoke", "--out", folder)
    yield folder
    shutil.rmtree(folder)


@pytest.fixture
def run(smoke, tmp_path):
    """A copy of that run, to change or damage."""
    yield shutil.copytree(smoke, tmp_path / "run")
    shutil.rmtree(tmp_path / "run")


@pytest.fixture
def checkout(tmp_path):
    for name in ["kqe", "notebooks", "params", "figures/thesis"]:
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
