"""The one look of plots and tables. The colours are Okabe and Ito's, which survive colour blindness."""

import pandas as pd
import seaborn as sns
from IPython import get_ipython

BLUE, ORANGE, GREEN, RED, PURPLE, SKY, GREY = (
    "#0072B2",
    "#E69F00",
    "#009E73",
    "#D55E00",
    "#CC79A7",
    "#56B4E9",
    "#666666",
)
PALETTE = [BLUE, ORANGE, GREEN, RED, PURPLE, SKY, GREY]
OK_FILL, BAD_FILL, PLAIN_FILL = "#DCECF7", "#F9CFA8", "#F2F2F2"
METHOD_COLOURS = {"tagger": ORANGE, "posteriors": BLUE, "fusion": GREEN, "confidence": PURPLE}


def apply() -> None:
    sns.set_theme(
        style="whitegrid",
        palette=PALETTE,
        font_scale=0.9,
        rc={
            "figure.figsize": (8, 3.8),
            "figure.constrained_layout.use": True,
            "savefig.dpi": 110,
            "axes.spines.top": False,
            "axes.spines.right": False,
            "grid.color": "#E8E8E8",
            "figure.titleweight": "bold",
        },
    )
    pd.set_option("display.max_colwidth", None, "display.precision", 3, "display.width", 120)
    if shell := get_ipython():
        # Jupyter would set a user's `$take$` as a formula. It looks for none across tags.
        shell.display_formatter.formatters["text/html"].for_type(
            pd.DataFrame, lambda table: table._repr_html_().replace("$", "<span>$</span>")
        )
