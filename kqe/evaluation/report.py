"""The result of `evaluate`, as a table, two figures, JSON, and a page that needs no network."""

import base64
import io
import json
from dataclasses import dataclass
from functools import cached_property
from html import escape
from itertools import cycle
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np
import pandas as pd

from kqe.confidence.metrics import reliability, risk_by_coverage
from kqe.confidence.tags import tag_errors
from kqe.files import user_path, write_bytes, write_text
from kqe.lab.tables import as_csv

if TYPE_CHECKING:
    from matplotlib.figure import Figure

LONGEST_TAGGED = 500  # words; aligning takes the square of that
MEASURES = {
    "auroc": ("AUROC", ".3f"),
    "aurc": ("area under risk-coverage", ".2%"),
    "silent_errors": ("silent errors", ".2%"),
    "calibration_error": ("calibration error", ".1%"),
    "calibration_error_platt": ("after Platt scaling", ".1%"),
}
DECISION = {"threshold": ("threshold", ""), "ask_rate": ("ask rate", ".1%"), "risk": ("risk", ".2%")}
PAGE = """<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<title>Which confidence to trust</title>
<style>body {{ font-family: sans-serif; max-width: 70em; margin: 2em auto; padding: 0 1em }}
table {{ border-collapse: collapse; margin: 1em 0 }}
th, td {{ padding: .3em .7em; border-bottom: 1px solid #ddd }}</style>
</head><body><h1>Which confidence to trust</h1>{}</body></html>
"""


def written(value: Any, form: str) -> str:
    return "" if pd.isna(value) else format(value, form)


def png(figure: "Figure") -> bytes:
    figure.savefig(picture := io.BytesIO(), format="png", dpi=110)
    return picture.getvalue()


@dataclass(frozen=True, eq=False, repr=False)
class Evaluation:
    measures: dict[str, dict[str, Any]]
    settings: dict[str, Any]
    rows: pd.DataFrame
    scores: pd.DataFrame  # of all rows, with the fusion's
    chances: pd.DataFrame  # of the test rows: the scores that are probabilities,
    scaled: pd.DataFrame  # and all after Platt scaling

    @cached_property
    def estimators(self) -> dict[str, dict[str, Any]]:
        """What cannot be measured, such as an AUROC without errors, is None."""
        return json.loads(json.dumps(self.measures), parse_constant=lambda _: None)

    def to_dict(self) -> dict[str, Any]:
        test = self.rows[self.rows.is_test]
        sizes = {"calibration_rows": len(self.rows) - len(test), "test_rows": len(test)}
        return {"estimators": self.estimators, **self.settings, **sizes, "error_rate": float(test.wrong.mean())}

    @property
    def table(self) -> pd.DataFrame:
        columns = [*MEASURES, "threshold", "certified", "ask_rate", "risk"]
        return pd.DataFrame.from_dict(self.estimators, "index")[columns].rename_axis("estimator")

    @cached_property
    def tags(self) -> pd.DataFrame | None:
        """For N words of a prediction, the 2N+1 tags: gap, word, gap, ..., gap."""
        if "prediction" not in self.rows:
            return None
        pairs = ((row.prediction.split(), row.reference.split()) for row in self.rows.itertuples())
        tags = [tag_errors(*pair) if max(map(len, pair)) <= LONGEST_TAGGED else [] for pair in pairs]
        return self.rows.set_index("row")[["prediction", "reference"]].assign(tags=tags)

    # In words

    def sections(self) -> list[tuple[str, pd.DataFrame]]:
        """Each table with the sentence above it."""
        about, found = self.to_dict(), self.estimators

        def plainly(columns: dict[str, tuple[str, str]]) -> pd.DataFrame:
            lines = {
                n: {title: written(own[key], form) for key, (title, form) in columns.items()}
                for n, own in found.items()
            }
            return pd.DataFrame.from_dict(lines, "index")

        def gap(name: str, key: str) -> str:
            value, low, high = (
                written(own, f"+z{MEASURES[key][1]}") for own in found[name]["minus_baseline"][key].values()
            )
            return f"{value} ({low} to {high})" if value and low else value

        others = [name for name in found if name != about["baseline"]]
        gaps = pd.DataFrame(
            {MEASURES[key][0]: [gap(name, key) for name in others] for key in list(MEASURES)[:3]}, others
        )
        decisions = plainly(DECISION).assign(
            threshold=[written(own["threshold"], "") or "none" for own in found.values()]
        )
        sections = [
            (
                f"Of {about['test_rows']:,} test rows, {about['error_rate']:.2%} are wrong. Silent errors are those "
                f"left when the least sure {100 * about['silent_errors_at']:g}% are asked about.",
                plainly(MEASURES),
            ),
            (f"Each minus {about['baseline']}, with its paired 95% interval.", gaps),
            (
                f"Accept a row if its score reaches the threshold. That is certified for a risk of "
                f"{100 * about['risk']:g}% with {100 * about['confidence_level']:g}% confidence, on "
                f"{about['calibration_rows']:,} calibration rows. Ask rate and risk are those of the test rows.",
                decisions,
            ),
        ]
        return [section for section in sections if len(section[1])]

    def notes(self) -> list[str]:
        by_note: dict[str, list[str]] = {}
        for name, own in self.estimators.items():
            is_reversed = (own["intervals"]["auroc"]["high"] or 1) < 0.5 or own["auroc"] == 0
            for note in filter(None, [own["note"], "It is higher for errors; higher must mean surer." * is_reversed]):
                by_note.setdefault(note, []).append(name)
        return [f"{', '.join(names)}: {note}" for note, names in by_note.items()]

    def __repr__(self) -> str:
        return "\n\n".join([*(f"{text}\n\n{table.to_string()}" for text, table in self.sections()), *self.notes()])

    def _repr_html_(self) -> str:
        parts = [f"<p>{escape(text)}</p>{table.to_html(border=0)}" for text, table in self.sections()]
        parts += [f"<p>{escape(note)}</p>" for note in self.notes()]
        text = "".join(parts).replace("$", "<span>$</span>")  # Jupyter would set a formula
        image = '<img alt="{}" style="max-width: 100%" src="data:image/png;base64,{}">'
        return text + "".join(image.format(name, base64.b64encode(own).decode()) for name, own in self.pictures.items())

    # In pictures

    @cached_property
    def pictures(self) -> dict[str, bytes]:
        return {"risk_coverage": png(self.risk_coverage()), "reliability": png(self.reliability())}

    def canvas(self, title: str, panels: int) -> tuple["Figure", Any, dict[str, dict[str, Any]]]:
        """And each estimator's look."""
        from matplotlib.figure import Figure

        from kqe.lab.style import PALETTE

        figure = Figure((9, 4.2), layout="constrained")
        figure.suptitle(title, fontweight="bold")
        styles = cycle((colour, line) for line in ["-", "--", ":", "-."] for colour in PALETTE)
        looks = {name: dict(zip(["color", "linestyle"], next(styles), strict=True)) for name in self.scores}
        return figure, figure.subplots(1, panels, sharey=True), looks

    def with_legend(self, figure: "Figure", lines: list[Any], names: list[str]) -> "Figure":
        figure.legend(lines, [name[:30].replace("$", r"\$") for name in names], loc="outside right center")
        return figure

    def risk_coverage(self) -> "Figure":
        figure, axes, looks = self.canvas("Lower is better; a dot is a certified threshold", 1)
        test, coverage, lines = self.rows.is_test, np.linspace(0.02, 1, 197), []
        for name, own in self.estimators.items():
            risk = risk_by_coverage(coverage, self.scores[name][test], self.rows.wrong[test])
            lines += axes.plot(100 * coverage, 100 * risk, **looks[name])
            if own["risk"] is not None:
                axes.plot(100 - 100 * own["ask_rate"], 100 * own["risk"], "o", color=looks[name]["color"], mec="black")
        lines.append(axes.axhline(100 * self.settings["risk"], color="black", linewidth=0.8))
        axes.set(xlabel="coverage (% of the test rows accepted)", ylabel="risk (% wrong among the accepted)")
        axes.set_ylim(bottom=0)
        return self.with_legend(figure, lines, [*self.estimators, "stated risk"])

    def reliability(self) -> "Figure":
        figure, (raw, scaled), looks = self.canvas("Below the diagonal, a score is too sure of itself", 2)
        test, lines = self.rows.is_test, {}
        for axes, title, table in [(raw, "as given", self.chances), (scaled, "after Platt scaling", self.scaled)]:
            axes.plot([0, 1], [0, 1], color="black", linewidth=0.8)
            axes.set(title=title, xlabel="confidence")
            for name, chances in table.items():
                bins = reliability(chances, ~self.rows.wrong[test]).loc[lambda own: own.rows >= min(5, own.rows.max())]
                (lines[name],) = axes.plot(bins.confidence, bins.right, marker=".", **looks[name])
        raw.set_ylabel("share that is right")
        return self.with_legend(figure, list(lines.values()), list(lines))

    def save(self, folder: str | Path) -> Path:
        """Writes the tables, the figures and the page, and returns the page's path."""
        folder = user_path(folder)
        write_text(folder / "estimators.csv", as_csv(self.table))
        write_text(folder / "result.json", json.dumps(self.to_dict(), indent=1) + "\n")
        if self.tags is not None:
            write_text(folder / "tags.csv", as_csv(self.tags.assign(tags=self.tags.tags.map(" ".join))))
        for name, picture in self.pictures.items():
            write_bytes(folder / f"{name}.png", picture)
        write_text(folder / "report.html", PAGE.format(self._repr_html_()))
        return folder / "report.html"
