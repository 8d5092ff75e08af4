"""Conversations with a trained run, and their log."""

import json
import os
import pty
import subprocess

import pytest
from helpers import KQE, complaint, kqe

from kqe import Assistant, UserError
from kqe.data.own import read_corpus
from kqe.dialogue.log import RepairLog
from kqe.dialogue.render import target_of


def test_conversations_share_no_state(smoke):
    assistant = Assistant.load(smoke, risk=0.5)
    one, other = assistant.conversation(), assistant.conversation()
    assert one.say("open the samovar") == assistant.parse("open the samovar")
    assert other.say("yes")["decision"] != "execute"
    assert target_of(one.say("the fridge")) == "open fridge"
    with pytest.raises(UserError, match="natural or thesis"):
        Assistant.load(smoke, questions="short")


def test_chat_and_its_log(smoke, tmp_path):
    lines = b"open the samovar\nthe fridge\n\nopen the fridge\nopen the samovar\nnever mind\n"
    done = kqe("chat", "--run", smoke, "--json", "--risk", "50%", "--log", tmp_path / "log.csv", stdin=lines)
    decisions = [json.loads(line)["decision"] for line in done.stdout.splitlines()]
    assert [decisions[at] for at in (1, 2, 3, 5)] == ["execute", "refuse", "execute", "cancel"] and len(decisions) == 6
    assert [row for _, row in read_corpus(tmp_path / "log.csv")] == [
        {"command": "open the samovar", "target": "open fridge"}
    ]
    (tmp_path / "mine.csv").write_text("name,age\n")
    assert "name a new file" in complaint("chat", "--run", smoke, "--log", tmp_path / "mine.csv")
    assert (tmp_path / "mine.csv").read_text() == "name,age\n"


@pytest.mark.parametrize("before", ["", "command,target", "\ufeffCommand;Target\r\ntake cup;take cup\r\n"])
def test_the_log_holds_no_formula(before, tmp_path):
    (tmp_path / "log.csv").write_bytes(before.encode())
    RepairLog(tmp_path / "log.csv").add('=cmd|"open", @the <jar>', "open jar")
    assert read_corpus(tmp_path / "log.csv")[-1][1] == {"command": "cmd open the jar", "target": "open jar"}


def test_chat_at_a_terminal(smoke):
    ours, theirs = pty.openpty()
    environment = {name: value for name, value in os.environ.items() if name != "NO_COLOR"}
    with subprocess.Popen(
        [*KQE, "chat", "--run", smoke, "--risk", "50%"], stdin=theirs, stdout=theirs, env=environment
    ):
        os.close(theirs)  # so that reading fails, and does not wait, if the program ends
        os.write(ours, b"do not open the fridge\n")  # refused for its "not", whatever the models have learnt
        shown = b""
        while b"it says what not to do" not in shown:
            shown += os.read(ours, 1000)
        os.write(ours, b"\x04")
    assert b"you: " in shown and b"\x1b[1;31mrobot:" in shown
