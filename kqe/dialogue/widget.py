"""The demo: a command, its tags under each method, and sliders for the thresholds."""

from dataclasses import asdict
from html import escape
from typing import Any

import ipywidgets as widgets

from kqe.confidence.tags import BAD
from kqe.confidence.thresholds import Thresholds
from kqe.corpus.language import MAX_CHARACTERS
from kqe.dialogue.assistant import Assistant
from kqe.dialogue.comparison import Cell, compare_methods
from kqe.dialogue.decision import Reading, Reply, target_of
from kqe.dialogue.reader import Reader
from kqe.style import BAD_FILL, OK_FILL

SLIDERS = {
    "tagger": "tagger: BAD above",
    "posterior": "posteriors: BAD up to",
    "if_ok": "fusion, tagger says OK: BAD up to",
    "if_bad": "fusion, tagger says BAD: BAD up to",
}


def cell_html(cell: Cell) -> str:
    fill, border = (BAD_FILL, "2px solid #000") if cell.tag == BAD else (OK_FILL, "2px solid transparent")
    text = "<i>gap</i>" if cell.word is None else f"<b>{escape(cell.word)}</b>"
    return (
        f'<span style="display:inline-block;margin:2px;padding:3px 9px;border-radius:5px;text-align:center;'
        f'line-height:1.35;color:#000;background:{fill};border:{border}">{text}<br><small>{cell.note}</small></span>'
    )


def verdict_html(reply: Reply) -> str:
    if reply["decision"] == "execute":
        return f"<b>Executes:</b> <code>{escape(target_of(reply))}</code>"
    if reply["decision"] == "refuse":
        return f"<b>Refuses:</b> {escape(reply['reason'])}."
    return f"<b>Asks:</b> {escape(reply['question'])}"


class Demo:
    def __init__(self, reader: Reader, assistant: Assistant, examples: list[str]) -> None:
        self.reader, self.assistant = reader, assistant
        look = {"style": {"description_width": "230px"}, "layout": {"width": "95%", "max_width": "760px"}}
        self.picker = widgets.Dropdown(options=examples, description="pick a command", **look)
        self.text = widgets.Text(examples[0], description="or type one, then Enter", continuous_update=False, **look)
        self.sliders = {
            name: widgets.FloatSlider(value, min=0, max=1, step=0.001, readout_format=".3f", **look)
            for name, value in asdict(reader.thresholds).items()
        }
        self.result, reset = widgets.HTML(), widgets.Button(description="Reset thresholds")
        for name, slider in self.sliders.items():
            slider.description = SLIDERS[name]
            slider.observe(self.draw, "value")
        self.picker.observe(self.pick, "value")
        self.text.observe(self.read, "value")
        reset.on_click(self.reset)
        self.view = widgets.VBox([self.picker, self.text, self.result, *(self.sliders[n] for n in SLIDERS), reset])
        self.read()

    def pick(self, _: Any) -> None:
        self.text.value = self.picker.value

    def reset(self, _: Any) -> None:
        for name, value in asdict(self.reader.thresholds).items():
            self.sliders[name].value = value

    def read(self, _: Any = None) -> None:
        """The models run once for each command. The sliders only redraw."""
        self.reading: Reading | str = self.reader.read([self.text.value])[0]
        self.reply = self.assistant.parse(self.text.value)
        self.draw()

    def draw(self, _: Any = None) -> None:
        page = f"<p>Command: <q>{escape(self.text.value[:MAX_CHARACTERS])}</q></p>"
        if isinstance(self.reading, str):
            self.result.value = f"{page}<p><b>Refuses:</b> {self.reading}.</p>"
            return
        thresholds = Thresholds(**{name: slider.value for name, slider in self.sliders.items()})
        rows = [
            f'<tr><th style="text-align:left;padding-right:12px">{method}</th>'
            f'<td>{"".join(map(cell_html, cells))}</td><td style="padding-left:12px">{verdict_html(reply)}</td></tr>'
            for method, (cells, reply) in compare_methods(self.reading, thresholds, self.reader.known).items()
        ]
        whole = f"<p>With all checks, as <code>kqe parse</code> answers: {verdict_html(self.reply)}</p>"
        self.result.value = f"{page}<table>{''.join(rows)}</table>{whole}"
