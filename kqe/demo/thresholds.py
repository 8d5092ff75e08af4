"""The inside of the thesis's system: one reading under its three methods, with a slider for each threshold."""

from dataclasses import asdict
from html import escape
from typing import Any

import ipywidgets as widgets

from kqe.confidence.tags import BAD
from kqe.confidence.thresholds import Thresholds
from kqe.dialogue.cells import Cell
from kqe.dialogue.comparison import compare_methods
from kqe.dialogue.render import in_words
from kqe.lab.style import BAD_FILL, OK_FILL
from kqe.parsers.thesis import ThesisParser
from kqe.types import Hypothesis, Reply

SLIDERS = {
    "tagger": "tagger: BAD above",
    "posterior": "posteriors: BAD up to",
    "if_ok": "fusion, tagger says OK: BAD up to",
    "if_bad": "fusion, tagger says BAD: BAD up to",
}
ROWS = {
    "tagger": "The tagger's probability that each word or gap is wrong",
    "posteriors": "T5's probability for each word",
    "fusion": "The fusion of the two",
}


def cell_html(cell: Cell) -> str:
    """BAD has a frame, so no colour is needed."""
    fill, frame = (BAD_FILL, "#000") if cell.tag == BAD else (OK_FILL, "transparent")
    text = "<i>gap</i>" if cell.word is None else f"<b>{escape(cell.word)}</b>"
    return (
        f'<span style="display:inline-block;margin:2px;padding:2px 6px;border-radius:5px;text-align:center;color:#000;'
        f'line-height:1.3;background:{fill};border:2px solid {frame}">{text}<br><small>{cell.note}</small></span>'
    )


class ThresholdPanel:
    def __init__(self, thesis: ThesisParser) -> None:
        self.thesis, self.methods = thesis, widgets.HTML()
        self.reading: Hypothesis | None = None
        look = {"style": {"description_width": "initial"}, "layout": {"width": "95%", "max_width": "760px"}}
        stored = asdict(thesis.thresholds)
        self.sliders = {
            name: widgets.FloatSlider(stored[name], max=1, step=0.001, readout_format=".3f", description=label, **look)
            for name, label in SLIDERS.items()
        }
        for slider in self.sliders.values():
            slider.observe(self.draw, "value")
        reset = widgets.Button(description="Reset thresholds")
        reset.on_click(self.reset)
        box = widgets.VBox([self.methods, *self.sliders.values(), reset])
        # An Accordion cannot be reached with Tab.
        toggle = widgets.ToggleButton(
            description="Inside the thesis's system: tags and thresholds", layout={"width": "auto"}
        )
        widgets.dlink((toggle, "value"), (box.layout, "display"), lambda is_open: None if is_open else "none")
        self.view = widgets.VBox([toggle, box], layout={"max_width": "1080px"})

    def show(self, reading: Hypothesis | None) -> Reply | None:
        """Returns what the thesis's system replies, at the run's own thresholds."""
        self.reading = reading
        self.draw()
        return compare_methods(reading, self.thesis.thresholds, self.thesis.domain)["fusion"][1] if reading else None

    def reset(self, _: Any = None) -> None:
        for name, slider in self.sliders.items():
            slider.value = getattr(self.thesis.thresholds, name)

    def draw(self, _: Any = None) -> None:
        """The thresholds need no model, so their sliders act at once."""
        thresholds = Thresholds(**{name: slider.value for name, slider in self.sliders.items()})
        compared = compare_methods(self.reading, thresholds, self.thesis.domain) if self.reading else {}
        self.methods.value = "".join(
            f"<p><b>{ROWS[method]}</b><br>{''.join(map(cell_html, cells))} {escape(in_words(reply))}</p>"
            for method, (cells, reply) in compared.items()
        )
