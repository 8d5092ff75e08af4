"""The picture of what became of each kind of command."""

import matplotlib.pyplot as plt
import pandas as pd
from matplotlib.figure import Figure

from kqe.lab.style import BLUE, GREY, RED, SKY

LOOKS = {
    "right": ("executed, right", BLUE, None),
    "wrong": ("executed, wrong", RED, "//"),
    "asked": ("asked", SKY, None),
    "refused": ("refused", GREY, None),
}


def draw_outcomes(title: str, shares: dict[str, pd.DataFrame]) -> Figure:
    """One panel for each system, whose table has a row for each kind and a column for each outcome."""
    kinds = len(next(iter(shares.values())))
    size = (max(7, 2 + 3 * len(shares)), 1.6 + 0.3 * kinds)
    figure, panels = plt.subplots(1, len(shares), figsize=size, sharey=True, squeeze=False)
    for axes, (system, table) in zip(panels[0], shares.items(), strict=True):
        left = pd.Series(0.0, index=table.index)
        for outcome, (label, colour, hatch) in LOOKS.items():
            axes.barh(
                table.index.str.replace("$", r"\$"),
                100 * table[outcome],
                left=left,
                color=colour,
                hatch=hatch,
                label=label,
            )
            left += 100 * table[outcome]
        axes.set(title=system, xlim=(0, 100), xlabel="share of the cases (%)")
        axes.grid(False)
    panels[0, 0].invert_yaxis()
    figure.legend(*panels[0, 0].get_legend_handles_labels(), loc="outside lower center", ncols=len(LOOKS))
    figure.suptitle(title)
    return figure
