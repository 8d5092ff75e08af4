"""The demo's Python side. It takes the page's messages, talks to the robot, and hands the page what to draw."""

import tempfile
import warnings
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any

import anywidget
import ipywidgets as widgets
import traitlets

from kqe.assistant import Assistant
from kqe.data.language import MAX_CHARACTERS
from kqe.demo.pointing import asked_about, marked
from kqe.demo.room import Room
from kqe.demo.thresholds import ThresholdPanel
from kqe.dialogue.phrasing import Phrasing, sentence
from kqe.dialogue.render import target_of
from kqe.errors import UserError
from kqe.parsers.thesis import ThesisParser
from kqe.plan import Step
from kqe.speech.heard import MOST_SECONDS
from kqe.types import Reply

HERE = Path(__file__).parent
RISKS = [0.005, 0.01, 0.015, 0.02, 0.03, 0.05, 0.1, 0.2]
SHOWN_TURNS = 20
MOST_MEGABYTES = 9  # Jupyter closes the connection on a message of 10
CHANGED = "The kitchen has changed, so the question is dropped. Say the command again."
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
        has_mugs = assistant.eyes and "red mug" in self.room.things
        self.handle({"do": "say", "text": OPENING if has_mugs else examples.get("misspelt") or self.examples[0]})

    def handle(self, message: dict[str, Any], buffers: Any = ()) -> None:
        """Whatever happens, the page gets an answer, since it waits for one."""
        self.notice, self.touched = "", list[str]()
        try:
            match message:
                case {"do": "say", "text": str(text)}:
                    self.say(text)
                case {"do": "example", "text": str(text)}:
                    self.drop_the_question()  # or it would be taken for the answer
                    self.say(text)
                case {"do": "hear"}:
                    self.hear(bytes(buffers[0]) if buffers else b"")
                case {"do": "add", "text": str(name)}:
                    self.touched = [self.room.add(name).name]
                    self.drop_the_question(CHANGED)
                case {"do": "remove", "text": str(name)}:
                    self.room.remove(name)
                    self.drop_the_question(CHANGED)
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

    def start_over(self) -> None:
        self.conversation, self.speaker = self.assistant.conversation(), self.assistant
        self.question: Reply | None = None

    def drop_the_question(self, notice: str = "") -> None:
        if self.question:
            self.notice = notice
            self.start_over()

    @property
    def scene(self) -> list[dict[str, Any]] | None:
        return self.room.scene() if self.assistant.eyes else None

    def say(self, line: str | Path) -> None:
        """Text, or the path of a recording."""
        if not self.question and self.speaker is not self.assistant:  # a new risk waits for the next command
            self.start_over()
        pending = self.conversation.state.question
        is_spoken = isinstance(line, Path)
        reply = self.conversation.hear(line, self.scene) if is_spoken else self.conversation.say(str(line), self.scene)
        assert self.conversation.turn
        decision = self.conversation.turn.decision
        request = decision.plan.request
        command = request.text[: MAX_CHARACTERS + 1]
        texts = [each["text"] for each in reply.get("heard", [])] if is_spoken else [str(line)[: MAX_CHARACTERS + 1]]
        text, answer = command if command in texts else "".join(texts[:1]), verdict(reply)
        pieces = marked(decision) if text == request.text else [{"text": text, "note": ""}]
        if not pending or request.text != pending.plan.request.text:  # an answer can be a new command, too
            theirs = self.inside.show(self.thesis.read(command) if request.words else None)
            self.compared = {"command": command, "ours": dict(answer), "thesis": theirs and verdict(theirs)}
            self.scene_then = self.scene
        if reply["decision"] == "execute":
            said = map(self.in_english, decision.plan.steps)
            answer["text"], done = sentence(", then ".join(said), "."), list(map(self.room.do, reply["steps"]))
            self.touched = [name for names in done for name in names]
            self.notice = "" if all(done) else "The drawing lacks a thing of that step, so it shows nothing. Add it."
        self.question = reply if reply["question"] else None
        self.turns = [*self.turns, {"pieces": pieces, "spoken": is_spoken, **answer}][-SHOWN_TURNS:]

    def hear(self, recording: bytes) -> None:
        with tempfile.TemporaryDirectory() as folder, warnings.catch_warnings(action="ignore"):
            (path := Path(folder, "recording")).write_bytes(recording)
            self.say(path)
        self.notice = self.notice or " ".join(self.speaker.spoken_warnings)

    def in_english(self, step: Step) -> str:
        """A thing goes by its name alone, since the state that the robot saw it in may be over."""
        named = [replace(own, item=own.item and replace(own.item, traits=())) for own in step.arguments]
        return Phrasing(self.assistant.domain).step(replace(step, arguments=tuple(named)))

    def set_risk(self, risk: float) -> None:
        """A slider executes nothing. It only tells what would now become of the last command."""
        self.assistant = replace(self.assistant.at_risk(risk), stated_risk=risk)  # so it holds for speech too
        if self.compared:
            self.compared["ours"] = verdict(self.assistant.parse(self.compared["command"], self.scene_then))
            self.notice = f"At this risk, the robot {self.compared['ours']['kind']} when given your last command alone."

    def draw(self) -> None:
        kitchen, promise, question = self.assistant.domain.kitchen, self.assistant.promise, self.question
        kinds = {key: list(thing.properties) for key, thing in kitchen.objects.items()}
        asked = self.conversation.state.question
        self.updates += 1
        self.page.shown = {
            "update": self.updates,
            "things": [asdict(thing) | {"kinds": kinds.get(thing.key, [])} for thing in self.room.things.values()],
            "touched": self.touched,
            "turns": self.turns,
            "options": [*question["options"], "never mind"] if question else [],
            **(asked_about(asked, question, self.room) if asked and question else {"lit": [], "answers": {}}),
            "compared": self.compared and dict(self.compared),
            "risks": self.risks,
            "promise": asdict(promise) if promise and self.risks else None,
            "certified": bool((turn := self.conversation.turn) and turn.promise and turn.promise.certified),
            "examples": self.examples,
            "notice": self.notice,
            "blind": not self.assistant.eyes,
            "limits": {"seconds": MOST_SECONDS, "megabytes": MOST_MEGABYTES},
        }
