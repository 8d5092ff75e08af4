"""How `kqe chat` looks to a person."""

import os
import sys

from kqe.dialogue.render import target_of
from kqe.errors import shown
from kqe.types import Reply

COLOURS = {"execute": 32, "confirm": 33, "clarify": 33, "refuse": 31, "cancel": 31}  # green, yellow, red


def spoken_line(reply: Reply) -> str:
    text = {
        "execute": f"Doing it: {target_of(reply)}",
        "refuse": f"I will not do that: {reply['reason']}.",
        "cancel": f"Nothing done: {reply['reason']}.",
    }.get(reply["decision"], reply["question"])
    text = "Stopping." if reply["halt"] else shown(text)
    coloured = sys.stdout.isatty() and not os.environ.get("NO_COLOR")
    return f"\033[1;{COLOURS[reply['decision']]}mrobot:\033[0m {text}" if coloured else f"robot: {text}"


def prompt(typing: bool, before: str = "") -> None:
    if typing:
        print(f"{before}you: ", end="", flush=True)
