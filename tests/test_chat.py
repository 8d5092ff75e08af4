"""Conversations with a trained run, and their log."""

import json
import os
import pty
import subprocess

import pytest
from handmade import robot
from helpers import KQE, complaint, kqe

from kqe import Assistant, UserError, cli
from kqe.data.own import read_corpus
from kqe.dialogue.log import RepairLog


def test_conversations_share_no_state(smoke):
    assistant = Assistant.load(smoke, risk=0.5)
    one, other = assistant.conversation(), assistant.conversation()
    assert one.say("open the samovar") == assistant.parse("open the samovar")
    assert other.say("yes") == assistant.parse("yes") and assistant.parse("yes")["decision"] != "execute"
    with pytest.raises(UserError, match="natural or thesis"):
        Assistant.load(smoke, questions="short")


def test_chat_logs_what_was_repaired(domain, tmp_path, monkeypatch, capsys):
    lines = ["open the samovar", "the fridge", "", "open the drawer", "open the samovar", "never mind"]
    monkeypatch.setattr(cli, "load_assistant", lambda *_: robot(domain))
    monkeypatch.setattr(cli, "waiting_lines", lambda: [lines])
    assert cli.main(["chat", "--json", "--log", str(tmp_path / "log.csv")]) == 0
    decisions = [json.loads(line)["decision"] for line in capsys.readouterr().out.splitlines()]
    assert decisions == ["clarify", "execute", "refuse", "execute", "clarify", "cancel"]
    assert [row for _, row in read_corpus(tmp_path / "log.csv")] == [
        {"command": "open the samovar", "target": "open fridge"}
    ]


def test_chat_answers_each_line_and_leaves_another_table_alone(smoke, tmp_path):
    lines = ["open the samovar", "the fridge", "", "stop"]
    done = kqe("chat", "--run", smoke, "--json", "--risk", "50%", stdin="\n".join(lines).encode())
    replies = list(map(json.loads, done.stdout.splitlines()))
    assert [reply["input"] for reply in replies] == lines and replies[-1]["halt"]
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
