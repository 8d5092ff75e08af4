"""Drawings: tagged translations, and diagrams of boxes and arrows."""

from collections.abc import Mapping, Sequence

import matplotlib.pyplot as plt
from matplotlib.figure import Figure
from matplotlib.patches import Rectangle

from kqe.confidence.tags import BAD
from kqe.dialogue.cells import Cell
from kqe.lab.style import BAD_FILL, GREY, OK_FILL

Box = tuple[float, float, str, str]  # its middle in inches from the lower left, its text, and its fill or ""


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


def draw_diagram(title: str, boxes: Mapping[str, Box], arrows: str) -> Figure:
    """`arrows` is pairs of the boxes' names, such as "command parser, parser robot"."""
    across, up = [box[0] for box in boxes.values()], [box[1] for box in boxes.values()]
    width, height = max(across) + min(across), max(up) + min(up)  # so the margins are equal
    figure, axes = plt.subplots(figsize=(width, height + 0.4))
    axes.set(xlim=(0, width), ylim=(0, height))
    axes.axis("off")
    figure.suptitle(title)
    frames = {}
    for name, (x, y, text, fill) in boxes.items():
        look = {"boxstyle": "round,pad=0.45", "fc": fill or "none", "ec": GREY if fill else "none"}
        drawn = axes.text(x, y, text, ha="center", va="center", size=10, bbox=look, parse_math=False)
        frames[name] = drawn.get_bbox_patch()
    for start, end in map(str.split, arrows.split(",")):
        line = {"arrowstyle": "-|>", "color": "black", "patchA": frames[start], "patchB": frames[end]}
        axes.annotate("", boxes[end][:2], boxes[start][:2], arrowprops=line)
    return figure
