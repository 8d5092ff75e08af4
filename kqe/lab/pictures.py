"""Drawings that several notebooks use: tagged translations, and the system as a whole."""

from collections.abc import Sequence

import matplotlib.pyplot as plt
from matplotlib.figure import Figure
from matplotlib.patches import Rectangle

from kqe.confidence.tags import BAD
from kqe.dialogue.comparison import Cell, compare_methods
from kqe.dialogue.decision import Reading
from kqe.dialogue.reader import Reader
from kqe.lab.style import BAD_FILL, GREY, OK_FILL


def draw_tags(title: str, rows: Sequence[tuple[str, list[Cell], str]]) -> Figure:
    """Each row has a label, its words and gaps, and a remark. BAD is told by a frame as well as by colour."""

    narrowest = 0.85 * max(len(cell.note) for _, cells, _ in rows for cell in cells)  # all widths are in characters
    left = max(len(label) for label, _, _ in rows) + 1
    row_widths = [[max(len(cell.word or "gap"), narrowest) + 1.5 for cell in cells] for _, cells, _ in rows]
    right = left + max(map(sum, row_widths))
    total = max(right + 0.85 * max(len(line) for _, _, remark in rows for line in remark.split("\n")) + 2, len(title))
    figure, axes = plt.subplots(figsize=(min(0.085 * total, 16), 0.45 + 0.55 * len(rows)))
    axes.set(xlim=(0, total), ylim=(len(rows), 0))
    axes.set_title(title, loc="left", weight="bold", parse_math=False)
    axes.axis("off")
    for y, ((label, cells, remark), widths) in enumerate(zip(rows, row_widths, strict=True)):
        axes.text(0, y + 0.5, label, va="center", size=10)
        for at, cell in enumerate(cells):
            x, bad = left + sum(widths[:at]), cell.tag == BAD
            look = {"fc": BAD_FILL, "ec": "black"} if bad else {"fc": OK_FILL, "ec": "none"}
            axes.add_patch(Rectangle((x + 0.2, y + 0.08), widths[at] - 0.4, 0.84, **look))  # type: ignore[arg-type]
            text, colour = ("gap", GREY) if cell.word is None else (cell.word, "black")
            axes.text(x + widths[at] / 2, y + 0.42, text, ha="center", size=10, color=colour, parse_math=False)
            axes.text(x + widths[at] / 2, y + 0.78, cell.note, ha="center", size=8)
        axes.text(right + 1.5, y + 0.5, remark, va="center", size=9.5, parse_math=False)
    return figure


def draw_methods(command: str, reading: Reading, reader: Reader) -> Figure:
    """What the demo shows for a command, as a picture."""
    compared = compare_methods(reading, reader.thresholds, reader.known)
    rows = [
        (method, cells, reply["question"] or reply["reason"] or "executed")
        for method, (cells, reply) in compared.items()
    ]
    return draw_tags(f"“{command}”", rows)


def draw_system() -> Figure:
    boxes = {
        "command": (0.7, 1.0, "Command\n“please open the\nrefrigerator”"),
        "t5": (2.75, 1.0, "T5 translates\nopen fridge"),
        "tagger": (4.95, 1.6, "Tagger: is a word\nor a gap BAD?"),
        "posteriors": (4.95, 0.4, "Posteriors: how sure\nwas T5 of each word?"),
        "fusion": (7.1, 1.0, "Fusion\none tag for each\nword and gap"),
        "execute": (9.25, 1.6, "All OK:\nexecute the step"),
        "ask": (9.25, 0.4, "Any BAD:\nask about that part"),
    }
    arrows = "command t5, t5 tagger, t5 posteriors, tagger fusion, posteriors fusion, fusion execute, fusion ask"
    figure, axes = plt.subplots(figsize=(10, 2.7))
    axes.set(xlim=(-0.2, 10.2), ylim=(0, 2))
    axes.set_title("Two opinions on every translation decide whether the robot acts or asks", weight="bold")
    axes.axis("off")
    drawn = {}
    for name, (x, y, text) in boxes.items():
        frame = {"boxstyle": "round,pad=0.5", "fc": BAD_FILL if name == "ask" else OK_FILL, "ec": GREY}
        drawn[name] = axes.text(x, y, text, ha="center", va="center", size=10, bbox=frame)
    for start, end in map(str.split, arrows.split(",")):
        ends = {"patchA": drawn[start].get_bbox_patch(), "patchB": drawn[end].get_bbox_patch()}
        axes.annotate("", boxes[end][:2], boxes[start][:2], arrowprops={"arrowstyle": "-|>", "color": "black", **ends})
    return figure
