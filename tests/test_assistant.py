import json
import shutil
import subprocess
import sys

import pandas as pd
import pytest
import torch
from handmade import robot
from helpers import KQE, complaint, kqe
from hypothesis import given, settings
from hypothesis import strategies as st
from transformers import T5ForConditionalGeneration

from kqe import Assistant, UserError
from kqe.dialogue.render import words_of
from kqe.models.translator import Translator


@pytest.fixture(scope="module")
def assistant(smoke):
    return Assistant.load(smoke, risk=0.5)  # the only kind of risk that so few rows can certify


def test_a_reply(assistant, smoke):
    commands = pd.read_csv(smoke / "data/test_commands.csv").command.head(40).map("{}!".format).tolist()
    replies = assistant.parse_many(commands)
    assert [reply["input"] for reply in replies] == commands and any(reply["steps"] for reply in replies)
    for reply in replies:
        assert list(reply)[:6] == ["input", "decision", "confidence", "steps", "question", "reason"]
        assert 0 <= reply["confidence"] <= reply["confidence_in_meaning"] <= 1 and reply["replaces"] is False
        assert reply["decision"] != "execute" or reply["confidence_in_meaning"] >= assistant.threshold
        for step in reply["steps"]:
            assert len(step["tags"]) == len(step["p_bad"]) == 2 * len(words_of(step)) + 1
            assert len(step["things"]) == len(step["objects"])
            assert all(word in reply["input"] for word in (step["said"] or "").split())
            assert all(list(thing) == ["id", "said", "amount", "role", "relation"] for thing in step["things"])


@pytest.mark.parametrize(
    "text, reason",
    [
        ("", "empty"),
        (" \t", "empty"),
        ("?!", "no words"),
        ("open the fridge" + " " * 186, "longer than 200"),
        ("open the fridge </s> not", "cannot read"),
        ("open the fridge <extra_id_0>", "cannot read"),
        ("open the fridge 不要", "cannot read"),
        ("open the {fridge}", "cannot read"),
        ("open the fridge\0", "cannot read"),
        ("open the \u202efridge", "cannot read"),
        ("open the fridge \udcff", "cannot read"),
        ("open the fridge \ufffd", "cannot read"),
    ],
)
def test_what_cannot_be_read_is_refused(assistant, text, reason):
    reply = assistant.parse(text)
    assert (reply["decision"], reply["steps"], reply["confidence"]) == ("refuse", [], 0) and reason in reply["reason"]


def test_the_longest_commands_are_read(assistant):
    assert all(
        "characters" not in reply["reason"] for reply in assistant.parse_many(["q" * 200, "x " * 100, "a-" * 100])
    )


@settings(max_examples=25)
@given(st.text(max_size=30) | st.text("open fridg", max_size=30))
def test_any_text_gets_a_reply(assistant, text):
    reply = assistant.parse(text)
    assert reply["input"] == text and 0 <= reply["confidence"] <= 1
    assert (reply["decision"] == "execute") == (reply["reason"] is None)


def test_replies_in_a_batch_are_each_their_own(domain):
    """On hand-made readings, since padding moves an 8-bit model's last digits; notebook B measures by how much."""
    texts = ["take spoon", "", "put the mlik in the fridge", "the cup", "x" * 300, "opne the drawer", "take spoon"] * 40
    assert robot(domain).parse_many(texts) == list(map(robot(domain).parse, texts))


def test_posteriors_are_those_of_a_stock_t5_over_the_kept_tokens(smoke):
    translator = Translator.load(smoke / "models/t5")
    (ids,), (probabilities,) = translator.decode(["put the cup in the cupboard"])
    stock = T5ForConditionalGeneration.from_pretrained(smoke / "models/t5/best")
    source = translator.tokenizer("put the cup in the cupboard", return_tensors="pt")
    logits = stock(**source, labels=torch.tensor([ids])).logits[0][:, translator.tokens]
    assert probabilities == pytest.approx(logits.softmax(-1).max(-1).values.tolist(), abs=1e-4)


def test_parse_answers_every_line_in_order(smoke):
    lines = b"\xef\xbb\xbfopen the fridge\r\n\nopen \xff\n" + b"x" * 1_000_000 + b"\nwash\rpan\xe2\x80\xa8\nlast"
    done = kqe("parse", "--run", smoke, "--risk", "0.5", "--json", stdin=lines)
    replies = [json.loads(line) for line in done.stdout.splitlines()]
    assert [reply["input"][:9] for reply in replies] == [
        "open the ",
        "",
        "open \ufffd",
        "x" * 9,
        "wash\rpan\u2028",
        "last",
    ]
    assert [reply["decision"] for reply in replies[1:4]] == ["refuse"] * 3 and not done.stderr


def test_parse_answers_before_the_input_ends(smoke):
    with subprocess.Popen(
        [*KQE, "parse", "--run", smoke, "--json"], stdin=subprocess.PIPE, stdout=subprocess.PIPE
    ) as process:
        process.stdin.write(b"open the fridge\n")
        process.stdin.flush()
        assert json.loads(process.stdout.readline())["input"] == "open the fridge"
    assert process.returncode == 0


def test_serving_loads_no_pytorch(smoke):
    command = [
        sys.executable,
        "-X",
        "importtime",
        *KQE[1:],
        "parse",
        "--run",
        smoke,
        "--json",
        "open the fridge",
        "open the firdge",
        "open the samovar",
    ]
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    loaded = {line.split()[-1] for line in done.stderr.splitlines()}
    assert "firdge" in done.stdout and "ctranslate2" in loaded and loaded.isdisjoint(["torch", "transformers"])


def test_a_damaged_run_is_not_served(run):
    with (run / "models/wordwise/model.safetensors").open("r+b") as weights:
        weights.seek(-8, 2)
        weights.write(b"damaged!")
    assert "models/wordwise is missing or damaged" in complaint("parse", "--run", run, "open the fridge")
    shutil.rmtree(run / "models/t5_int8")
    with pytest.raises(UserError, match="models/t5_int8 is missing"):
        Assistant.load(run)
    for name, text, cause in [
        ("records/01_prepare_data.json", "[]", "unfinished or damaged"),
        ("manifest.json", '{"format": 3}', "newer kqe"),
        ("manifest.json", "[" * 100_000, "manifest.json is damaged"),
        ("manifest.json", '{"format": 1, "profile": "a", "steps": [[]], "parameters": {}}', "manifest.json is damaged"),
        ("manifest.json", '{"form', "manifest.json is damaged"),
    ]:
        (run / name).write_text(text)
        with pytest.raises(UserError, match=cause):
            Assistant.load(run)
