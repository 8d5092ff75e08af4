"""The demo's Python side. It takes the page's messages, talks to the robot, and hands the page what to draw."""

import tempfile
import warnings
from dataclasses import asdict
from pathlib import Path
from typing import Any

import anywidget
import ipywidgets as widgets
import traitlets

from kqe.assistant import Assistant
from kqe.data.kitchen import LEVELS
from kqe.data.language import MAX_CHARACTERS
from kqe.demo.pointing import asked_about, marked
from kqe.demo.room import Room
from kqe.demo.thresholds import ThresholdPanel
from kqe.dialogue.phrasing import sentence
from kqe.dialogue.render import target_of, words_of
from kqe.errors import UserError
from kqe.models.thesis_parser import ThesisParser
from kqe.speech.heard import MOST_SECONDS
from kqe.types import Reply

HERE = Path(__file__).parent
RISKS = [0.005, 0.01, 0.015, 0.02, 0.03, 0.05, 0.1, 0.2]
SHOWN_TURNS = 20
MOST_MEGABYTES = 9  # Jupyter closes the connection on a message of 10
OPENING = "bring me the mug"


class Page(anywidget.AnyWidget):
    _esm = "\n".join((HERE / name).read_text(encoding="utf-8") for name in ["icons.js", "page.js"])
    _css = (HERE / "page.css").read_text(encoding="utf-8")
    shown = traitlets.Dict().tag(sync=True)


def verdict(reply: Reply) -> dict[str, str]:
    if reply["decision"] == "execute":
        return {"kind": "executes", "text": target_of(reply)}
    kind = "asks" if reply["question"] else "stops" if reply["decision"] == "cancel" else "refuses"
    return {"kind": kind, "text": reply["question"] or sentence(reply["reason"], ".")}


class Demo:
    """Show `view`. The thesis's parser is there for the comparison, and `examples` are commands to click."""

    def __init__(self, thesis: ThesisParser, assistant: Assistant, examples: dict[str, str]) -> None:
        self.thesis, self.assistant, self.examples = thesis, assistant, list(examples.values())
        self.page, self.inside = Page(), ThresholdPanel(thesis)
        self.view = widgets.VBox([self.page, self.inside.view])
        self.page.on_msg(lambda _, message, buffers: self.handle(message, buffers))
        self.risks: list[float] = []
        if assistant.promise and assistant.certificate:
            lowest = {round(min(assistant.certificate.bounds), 3)} - {1.0}  # a small run certifies no usual risk
            self.risks = sorted({*RISKS, *lowest, assistant.promise.risk})
        self.updates = 0
        self.reset()
        has_mugs = assistant.context and "red mug" in self.room.things
        self.handle({"do": "say", "text": OPENING if has_mugs else examples.get("misspelt") or self.examples[0]})

    def handle(self, message: dict[str, Any], buffers: Any = ()) -> None:
        """Whatever happens, the page gets an answer, since it waits for one."""
        self.notice, self.touched = "", list[str]()
        try:
            match message:
                case {"do": "say", "text": str(text)}:
                    self.say(text)
                case {"do": "example", "text": str(text)}:
                    self.start_over(keeps_memory=not self.question)  # or it would be taken for the answer
                    self.say(text)
                case {"do": "hear"}:
                    self.hear(bytes(buffers[0]) if buffers else b"")
                case {"do": "add", "text": str(name)}:
                    self.touched = [self.room.add(name).name]
                case {"do": "remove", "text": str(name)}:
                    self.room.remove(name)
                case {"do": "risk", "at": int(at)}:
                    self.set_risk(self.risks[at])
                case {"do": "reset"}:
                    self.reset()
        except UserError as error:
            self.notice = str(error)
        finally:
            self.draw()

    def reset(self) -> None:
        self.room = Room(self.assistant.domain.kitchen)
        self.turns: list[dict[str, Any]] = []
        self.compared: dict[str, Any] | None = None
        self.inside.show(None)
        self.start_over()

    def start_over(self, keeps_memory: bool = False) -> None:
        if not keeps_memory:
            self.conversation = self.assistant.conversation()
        self.question: Reply | None = None

    @property
    def scene(self) -> list[dict[str, Any]] | None:
        return self.room.scene() if self.assistant.context else None

    def say(self, text: str) -> None:
        before = self.conversation.decision
        self.take(text, self.conversation.say(text, self.scene), is_command=self.conversation.decision is not before)

    def hear(self, recording: bytes) -> None:
        with tempfile.TemporaryDirectory() as folder, warnings.catch_warnings(record=True) as caught:
            (path := Path(folder, "recording")).write_bytes(recording)
            reply = self.conversation.hear(path, self.scene)
        self.notice = " ".join(str(each.message) for each in caught if str(each.message).startswith("For speech"))
        heard, command = [each["text"] for each in reply.get("heard", [])], self.conversation.decision.request.text
        self.take(command if command in heard else "".join(heard[:1]), reply, command in heard, is_spoken=True)

    def take(self, text: str, reply: Reply, is_command: bool, is_spoken: bool = False) -> None:
        domain, decision, text = self.assistant.domain, self.conversation.decision, text[: MAX_CHARACTERS + 1]
        pieces = marked(text, reply, decision.stated, domain) if is_command else [{"text": text, "note": ""}]
        answer = verdict(reply)
        if is_command:
            theirs = self.inside.show(self.thesis.read(text) if decision.request.words else None)
            self.compared = {"command": text, "ours": dict(answer), "thesis": theirs and verdict(theirs)}
            self.scene_then = self.scene
        if reply["decision"] == "execute":
            answer["text"] = sentence(", then ".join(map(self.in_english, reply["steps"])), ".")
            self.touched = [name for step in reply["steps"] for name in self.room.do(step)]
            self.notice = self.notice or ("" if self.touched else "That thing is not in the drawing; add it below.")
        self.question = reply if reply["question"] else None
        self.turns = [*self.turns, {"pieces": pieces, "spoken": is_spoken, **answer}][-SHOWN_TURNS:]

    def in_english(self, step: dict[str, Any]) -> str:
        domain, meant = self.assistant.domain, zip(step["objects"], self.room.meant(step), strict=True)
        nouns = [f"the {thing.name if thing else domain.kitchen.name(key)}" for key, thing in meant]
        return f"{domain.phrasing.step(words_of(step), [], nouns)} {step['manner'] or ''}".strip()

    def set_risk(self, risk: float) -> None:
        """A slider executes nothing. It only tells what would now become of the last command."""
        self.assistant, was_asking = self.assistant.at_risk(risk), self.question
        self.start_over()
        if not self.compared:
            return
        reply = self.assistant.parse(self.compared["command"], self.scene_then)
        before, self.compared["ours"] = self.compared["ours"], verdict(reply)
        if was_asking and reply["question"]:
            again = self.conversation.say(self.compared["command"], self.scene_then)
            self.question, self.turns[-1] = again, self.turns[-1] | verdict(again)
        elif was_asking:
            self.notice = "At this risk, the robot would not have asked. Say the command again."
        elif (before["kind"], reply["decision"] == "execute") == ("executes", False):
            self.notice = "At this risk, the robot would have asked about your last command, said by itself."

    def draw(self) -> None:
        kitchen, promise, question = self.assistant.domain.kitchen, self.assistant.promise, self.question
        kinds = {key: list(thing.properties) for key, thing in kitchen.objects.items()}
        is_objection = bool(question) and any(f"{level}:" in (question or {})["reason"] for level in LEVELS)
        self.updates += 1
        self.page.shown = {
            "update": self.updates,
            "things": [asdict(thing) | {"kinds": kinds.get(thing.key, [])} for thing in self.room.things.values()],
            "touched": self.touched,
            "turns": self.turns,
            "options": [*question["options"], "never mind"] if question else [],
            **(asked_about(question, self.room, is_objection) if question else {"lit": [], "answers": {}}),
            "compared": self.compared and dict(self.compared),
            "risks": self.risks,
            "promise": asdict(promise) if promise and self.risks else None,
            "examples": self.examples,
            "notice": self.notice,
            "blind": not self.assistant.context,
            "limits": {"seconds": MOST_SECONDS, "megabytes": MOST_MEGABYTES},
        }
