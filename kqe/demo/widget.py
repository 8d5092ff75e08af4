"""The demo's Python side. It takes the page's messages, talks to the robot, and hands the page what to draw."""

import logging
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
from kqe.demo.slider import borderline, risks_of
from kqe.demo.thresholds import ThresholdPanel
from kqe.dialogue.phrasing import Phrasing, plain_step, sentence
from kqe.errors import UserError
from kqe.parsers.thesis import ThesisParser
from kqe.plan import Step
from kqe.speech.heard import MOST_SECONDS
from kqe.types import Reply

HERE = Path(__file__).parent
SHOWN_TURNS = 20
MOST_MEGABYTES = 9  # Jupyter closes the connection on a message of 10
CHANGED = "The kitchen has changed, so the question is dropped. Say the command again."
OPENING = "bring me the mug"


class Page(anywidget.AnyWidget):
    _esm = "\n".join((HERE / name).read_text(encoding="utf-8") for name in ["icons.js", "page.js"])
    _css = (HERE / "page.css").read_text(encoding="utf-8")
    shown = traitlets.Dict().tag(sync=True)


class Demo:
    """Show `view`. The thesis's parser is there for the comparison, and `examples` are commands to click."""

    def __init__(self, thesis: ThesisParser, assistant: Assistant, examples: dict[str, str]) -> None:
        self.thesis, self.assistant, self.examples = thesis, assistant, list(examples.values())
        self.page, self.inside = Page(), ThresholdPanel(thesis)
        self.view = widgets.VBox([self.page, self.inside.view])
        self.page.on_msg(lambda _, message, buffers: self.handle(message, buffers))
        self.phrasing, self.risks, self.updates = Phrasing(assistant.domain), risks_of(assistant), 0
        self.reset()
        self.borderline = borderline(assistant, self.risks, self.room)
        has_mugs = assistant.eyes and "red mug" in self.room.things
        self.handle({"do": "say", "text": OPENING if has_mugs else examples.get("misspelt") or self.examples[0]})

    def handle(self, message: dict[str, Any], buffers: Any = ()) -> None:
        """Whatever happens, the page gets an answer, since it waits for one."""
        self.notice, self.touched = "", list[str]()
        self.page.send("received")  # without which the page says that the kernel is gone
        try:
            self.look(message.get("drawn"))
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
        except Exception as error:  # Jupyter shows nothing of what a widget's handler raises
            logging.getLogger(__name__).exception("The demo failed")
            self.notice = f"That failed ({error!r}). Press Start again; View > Show Log Console has the details."
        finally:
            self.draw()

    def look(self, drawn: dict[str, float] | None) -> None:
        """Left and right must not change under an open question. The opening one came before there was a drawing."""
        if not drawn or (self.question and self.room.drawn):
            return
        self.room.drawn = drawn
        if self.question:
            self.start_over()
            self.say("".join(piece["text"] for piece in self.turns.pop()["pieces"]))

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

    def verdict(self, reply: Reply) -> dict[str, str]:
        if reply["decision"] == "execute":
            steps = [plain_step([step["action"], *step["objects"]]) for step in reply["steps"]]
            return {"kind": "executes", "text": self.phrasing.steps(steps)}
        kind = "asks" if reply["question"] else "stops" if reply["decision"] == "cancel" else "refuses"
        return {"kind": kind, "text": reply["question"] or sentence(reply["reason"], ".")}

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
        text, answer = command if command in texts else "".join(texts[:1]), self.verdict(reply)
        pieces = marked(decision) if text == request.text else [{"text": text, "note": ""}]
        if not pending or request.text != pending.plan.request.text:  # an answer can be a new command, too
            theirs = self.inside.show(self.thesis.read(command) if request.words else None)
            self.compared = {"command": command, "ours": dict(answer), "thesis": theirs and self.verdict(theirs)}
            self.scene_then = self.scene
        if reply["decision"] == "execute":
            answer["text"] = sentence(", then ".join(map(self.in_english, decision.plan.steps)), ".")
            try:
                self.touched = self.room.carry_out(reply["steps"], reply["replaces"])
            except UserError as error:
                answer = {"kind": "fails", "text": str(error)}
        elif reply["halt"]:
            self.touched = self.room.halt()
            answer["text"] += "".join(f" The {name} is off again." for name in self.touched)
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
        return self.phrasing.step(replace(step, arguments=tuple(named)))

    def set_risk(self, risk: float) -> None:
        """A slider executes nothing. The comparison only tells what would now become of the last command."""
        self.assistant = replace(self.assistant.at_risk(risk), stated_risk=risk)  # so it holds for speech too
        if self.compared:
            self.compared["ours"] = self.verdict(self.assistant.parse(self.compared["command"], self.scene_then))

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
            "borderline": self.borderline and [self.borderline, self.verdict(self.assistant.parse(self.borderline))],
            "promise": asdict(promise) if promise and self.risks else None,
            "certified": bool((turn := self.conversation.turn) and turn.promise and turn.promise.certified),
            "examples": self.examples,
            "notice": self.notice,
            "blind": not self.assistant.eyes,
            "limits": {"seconds": MOST_SECONDS, "megabytes": MOST_MEGABYTES},
        }
