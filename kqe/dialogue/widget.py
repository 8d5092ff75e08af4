"""The demo: a conversation, what the robot made of the command, and sliders for the risk and the thresholds."""

import threading
from dataclasses import asdict
from functools import partial
from typing import Any

import ipywidgets as widgets

from kqe.assistant import Assistant
from kqe.confidence.thresholds import Thresholds
from kqe.dialogue import panels
from kqe.dialogue.comparison import compare_methods
from kqe.dialogue.render import plain_reply
from kqe.models.thesis_parser import ThesisParser
from kqe.types import Reply

SLIDERS = {
    "tagger": "tagger: BAD above",
    "posterior": "posteriors: BAD up to",
    "if_ok": "fusion, tagger says OK: BAD up to",
    "if_bad": "fusion, tagger says BAD: BAD up to",
}
RISKS = [0.005, 0.01, 0.015, 0.02, 0.03, 0.05, 0.1, 0.2]
WRAP = {"flex_flow": "row wrap"}


def button(label: str, action: Any, **look: Any) -> widgets.Button:
    made = widgets.Button(description=label, layout={"width": "auto"}, **look)
    made.on_click(lambda _: action())
    return made


class Demo:
    def __init__(self, thesis: ThesisParser, assistant: Assistant, examples: dict[str, str]) -> None:
        self.thesis, self.assistant = thesis, assistant
        self.examples = [button(name, partial(self.begin, text), tooltip=text) for name, text in examples.items()]
        self.transcript, self.reading, self.methods, self.cost = (widgets.HTML() for _ in range(4))
        self.answers = widgets.HBox(layout=WRAP)
        self.text = widgets.Text(continuous_update=False, layout={"flex": "1 1 auto", "width": "auto"})
        # The hint never changes: any update of the box would wipe what is being typed.
        self.text.placeholder = "Type a command or your answer, then Enter"
        self.text.on_msg(self.entered)
        entry = widgets.HBox([self.text, button("Send", self.send, button_style="primary")])
        halves = [[self.transcript, self.answers, entry], [self.reading]]
        columns = [widgets.VBox(half, layout={"flex": "1 1 340px", "margin": "8px 16px 8px 0"}) for half in halves]
        top = widgets.HBox([widgets.Label("Examples:"), *self.examples], layout=WRAP)
        parts = [top, widgets.HBox(columns, layout=WRAP), *self.risk_slider(), self.methods, self.threshold_sliders()]
        self.view = widgets.VBox(parts)
        self.begin(examples.get("misspelt") or next(iter(examples.values())))

    def risk_slider(self) -> list[widgets.Widget]:
        promise, certificate = self.assistant.promise, self.assistant.certificate
        if not promise or not certificate:
            return []
        lowest = {round(min(certificate.bounds), 3)} - {1.0}  # a small run can certify none of the usual risks
        risks = {f"{100 * risk:g}%": risk for risk in sorted({*RISKS, *lowest, promise.risk})}
        self.risk = widgets.SelectionSlider(options=risks, value=promise.risk, description="Stated risk")
        self.risk.observe(self.change_risk, "value")
        self.cost.value = panels.promise_html(promise)
        return [widgets.HBox([self.risk, self.cost], layout=WRAP)]

    def threshold_sliders(self) -> widgets.Widget:
        look = {"style": {"description_width": "230px"}, "layout": {"width": "95%", "max_width": "760px"}}
        stored = asdict(self.thesis.thresholds)
        self.sliders = {
            name: widgets.FloatSlider(stored[name], max=1, step=0.001, readout_format=".3f", description=label, **look)
            for name, label in SLIDERS.items()
        }
        for slider in self.sliders.values():
            slider.observe(self.draw_methods, "value")

        def reset() -> None:
            for name, slider in self.sliders.items():
                slider.value = stored[name]

        box = widgets.VBox([*self.sliders.values(), button("Reset thresholds", reset)])
        return widgets.Accordion([box], titles=["Thresholds of the three methods"])

    def entered(self, _: Any, content: dict[str, str], buffers: Any) -> None:
        """Only Enter sends, and not a click elsewhere. The browser reports the key just before the text."""
        if content.get("event") == "submit":
            threading.Timer(0.25, self.send).start()

    def send(self) -> None:
        text, self.text.value = self.text.value, ""
        if text.strip():  # the page shows one command at a time, but the robot remembers those before it
            if not self.replies[-1]["question"]:
                self.replies.clear()
            self.answer(text)

    def begin(self, command: str) -> None:
        self.conversation, self.replies = self.assistant.conversation(), list[Reply]()
        self.answer(command)

    def answer(self, text: str) -> None:
        before = self.conversation.decision
        self.replies.append(reply := self.conversation.say(text))
        if (decision := self.conversation.decision) is not before:  # an answer can be a new command, too
            self.scored = self.thesis.read(decision.request.text) if decision.request.words else None
            self.reading.value = panels.reading_html(plain_reply(decision, self.assistant.domain))
            self.draw_methods()
        self.transcript.value = panels.conversation_html(self.replies)
        options = [*reply["options"], "never mind"] if reply["question"] else []
        spent, self.answers.children = self.answers.children, [button(o, partial(self.answer, o)) for o in options]
        for old in spent:
            old.close()

    def change_risk(self, _: Any) -> None:
        self.assistant = self.assistant.at_risk(self.risk.value)
        assert self.assistant.promise
        self.cost.value = panels.promise_html(self.assistant.promise)
        self.begin(self.conversation.decision.request.text)

    def draw_methods(self, _: Any = None) -> None:
        """The thresholds need no model, so their sliders act at once."""
        if self.scored is None:
            self.methods.value = ""
            return
        thresholds = Thresholds(**{name: slider.value for name, slider in self.sliders.items()})
        self.methods.value = panels.methods_html(compare_methods(self.scored, thresholds, self.thesis.domain))
