"""Drawings of tagged translations."""

from collections.abc import Sequence

import matplotlib.pyplot as plt
from matplotlib.figure import Figure
from matplotlib.patches import Rectangle

from kqe.confidence.tags import BAD
from kqe.dialogue.cells import Cell
from kqe.lab.style import BAD_FILL, GREY, OK_FILL
from kqe.types import Reply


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


def draw_methods(command: str, compared: dict[str, tuple[list[Cell], Reply]]) -> Figure:
    """What the demo shows for a command, as a picture."""
    rows = [
        (method, cells, reply["question"] or reply["reason"] or "executed")
        for method, (cells, reply) in compared.items()
    ]
    return draw_tags(f"“{command}”", rows)
