"""A run folder of the first release (commit c7f8ceb) opens, and gives the replies that it gave then.

The fixture has the text files of that release's `smoke` run, and what its models read. Weights are not kept in the
repository, so stand-ins take their place, laid out as they were.
"""

import gzip
import json
import shutil
from dataclasses import replace
from types import SimpleNamespace

import pytest
from helpers import ROOT, kqe
from transformers import AutoModel, AutoTokenizer

from kqe import Assistant, Hypothesis, UserError
from kqe.files import checksum, write_text
from kqe.models.pretrained import fetch_model

RELEASED = json.loads(gzip.decompress((ROOT / "tests/format_1.json.gz").read_bytes()))


@pytest.fixture(scope="module")
def released(smoke, tmp_path_factory):
    folder, files = tmp_path_factory.mktemp("released"), RELEASED["files"]
    for name in ["t5_int8", "wordwise", "tagger_real"]:
        shutil.copytree(smoke / "models" / name, folder / "models" / name)
    for kind in (AutoModel, AutoTokenizer):
        kind.from_pretrained(fetch_model("sentence-transformers/all-MiniLM-L6-v2")).save_pretrained(
            folder / "models/words"
        )
    outputs = [json.loads(text)["outputs"] for name, text in files.items() if name.startswith("records/")]
    stand_ins = {own[name]: checksum(folder / name) for own in outputs for name in own if (folder / name).is_dir()}
    for name, text in files.items():
        for old, new in stand_ins.items():
            text = text.replace(old, new)
        write_text(folder / name, text)
    yield folder
    shutil.rmtree(folder)


def rounded(value):
    if isinstance(value, dict):
        return {key: rounded(own) for key, own in value.items()}
    if isinstance(value, list):
        return list(map(rounded, value))
    return pytest.approx(value, abs=0.001) if isinstance(value, float) else value


def test_it_answers(released):
    lines = kqe("parse", "--run", released, "--risk", "50%", "open the fridge", "open the samovar").stdout.splitlines()
    assert lines[0] == "execute: open fridge" and 'I do not know "samovar"' in lines[1]


@pytest.mark.filterwarnings("ignore:This run cannot certify")
def test_the_same_readings_get_the_same_replies(released):
    def propose(commands):
        return [[Hypothesis(**candidate) for candidate in RELEASED["readings"][command]] for command in commands]

    for risk, talks in RELEASED["talks"].items():
        assistant = Assistant.load(released, risk=risk)
        assistant = replace(assistant, parser=SimpleNamespace(propose=propose, can_read=assistant.parser.can_read))
        for talk in talks:
            conversation = assistant.conversation()
            replies = [conversation.say(reply["input"]) for reply in talk]
            for reply in replies:  # the fields that were added since
                assert reply.pop("halt") is (reply["input"] == "stop")
                for step in reply["steps"]:
                    assert step.pop("manner") is None and len(step.pop("things")) == len(step["objects"])
            # That release also called a reply certified where the command was unlike any that it was calibrated on.
            assert all(old["certified"] or not new["certified"] for old, new in zip(talk, replies, strict=True))
            assert [reply | {"certified": None} for reply in replies] == rounded(
                [r | {"certified": None} for r in talk]
            )


def test_its_one_certificate_covers_ordinary_commands_only(released):
    replies = Assistant.load(released, risk=0.5).parse_many(["open the fridge", "open the samovar"])
    assert [reply["certified"] for reply in replies] == [True, False]
    with pytest.raises(UserError, match="one certificate for all commands"):
        Assistant.load(released, new_risk=0.03)
