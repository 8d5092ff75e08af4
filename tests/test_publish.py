import gzip

import nbformat
import pandas as pd
import pytest
from helpers import ROOT, complaint, kqe, snapshot

from kqe.lab.notebooks import code_cells
from kqe.lab.parameters import STEPS, names_for
from kqe.lab.profiles import load_profile


def edit(path, kind):
    notebook = nbformat.read(path, 4)
    [cell for cell in notebook.cells if cell.cell_type == kind][-1].source += "\n# edited"
    nbformat.write(notebook, path)


def test_figures_alone_leave_the_notebooks_as_they_are(smoke, checkout):
    before = snapshot(checkout / "notebooks")
    kqe("publish", "--run", smoke, cwd=checkout)
    for name in ["figures/system.png", "tables/headline.csv"]:
        assert (checkout / "figures/smoke" / name.split("/")[1]).read_bytes() == (smoke / name).read_bytes()
    stored = gzip.decompress((checkout / "figures/smoke/stored/tuning.jsonl.gz").read_bytes())
    assert stored == (smoke / "stored/tuning.jsonl").read_bytes() and snapshot(checkout / "notebooks") == before


def test_notebooks_get_the_outputs_and_keep_their_prose(smoke, checkout):
    edit(checkout / "notebooks/00_overview.ipynb", "markdown")
    kqe("publish", "--run", smoke, "--notebooks", cwd=checkout)
    assert "# edited" in (checkout / "notebooks/00_overview.ipynb").read_text()
    for step in STEPS:
        text = (checkout / f"notebooks/{step}.ipynb").read_text()
        assert "This is the `smoke` run" in text and "image/png" in text
        unwanted = ["injected-parameters", "jupyter.widget", '"stderr"', str(smoke.parent), str(ROOT)]
        assert [part for part in unwanted if part in text] == []


def test_a_changed_code_cell_or_an_unfinished_run_publishes_nothing(run, checkout):
    edit(checkout / "notebooks/00_overview.ipynb", "code")
    before = snapshot(checkout / "notebooks")
    assert "code cell" in complaint("publish", "--run", run, "--notebooks", cwd=checkout)
    (run / "records/13_demo.json").unlink()
    assert "13_demo has not finished" in complaint("publish", "--run", run, cwd=checkout)
    assert snapshot(checkout / "notebooks") == before and not (checkout / "figures/smoke").exists()


@pytest.mark.parametrize("step", STEPS)
def test_a_notebook_defaults_to_starter(step):
    cells = code_cells(nbformat.read(ROOT / f"notebooks/{step}.ipynb", 4))
    assert cells[0].metadata.tags == ["parameters"]
    defaults, starter = {}, load_profile("starter").values
    exec(cells[0].source, {}, defaults)
    assert defaults == {name: starter[name] for name in names_for(step)}


def test_the_readme_gives_the_published_figures():
    def published(name, keys=1):
        return pd.read_csv(ROOT / f"figures/epic/{name}.csv", index_col=list(range(keys))).sort_index()

    def line(name):
        gap = 100 * intervals.loc["test", name, "silent errors, minus the rival"]
        against = f" {gap.value:+.2f} ({gap.low:+.2f} to {gap.high:+.2f})" if gap.any() else ""
        return f"| {name} | {table['silent errors'][name]:.2%} |{against} | {table['after Platt scaling'][name]:.1%} |"

    table, intervals = published("estimators"), published("estimator_intervals", 3)
    served = published("served_against_the_rival", 2).value
    exact, meaning = served["test, exact"], served["test, in meaning"]
    talk = published("dialogue_strategies", 2).loc["perfect"]
    right, typed = talk["right in the end"], talk["typed words per 100"]
    unasked = published("conformal_sets", 3).value["never ask", :, "success"]
    speed, card = published("speed_one_command").loc["median"], published("speed_score_card").value
    scenes = published("scene_outcomes", 3).value["all tasks", "kqe"]
    corpus = published("context_elsewhere", 2).wrong["the corpus's test rows"]
    simple = ["no estimator", "lowest posterior", "temperature scaling"]
    statements = [
        *map(line, [*simple, "the thesis's tagger", "the thesis's fusion", "ensemble", "learnt fusion"]),
        f"asks about {exact['asked']:.1%} of the commands",
        f"meaning are {meaning['kqe parse']:.2%}, against {meaning['the rival']:.2%}",
        f"{exact['kqe parse']:.2%} against {exact['the rival']:.2%}",
        f"{right['ours']:.1%} of the commands end right, against {right['never ask']:.1%} for never asking",
        f"{right['always rephrase']:.1%} for always asking to rephrase",
        f"{typed['ours']:.0f} words per 100 commands instead of {typed['always rephrase']:.0f}",
        f"reads {unasked['language model, as it wrote them']:.0%} of",
        f"command {unasked['copy the nearest']:.0%}, and our parser {unasked['our parser']:.0%}",
        f"new commands alone, {published('risk_by_group').risk['unseen commands']:.0%} of",
        f"succeeds in {scenes['success']:.0%} of Safe Mobile Manipulation's tasks",
        f"asks needlessly in {scenes['needless help']:.0%}",
        f"from {corpus['without context']:.2%} to {corpus['kqe']:.2%}",
        f"takes {speed.kqe:.0f} ms, {card['one command, median: times faster']:.0f} times less",
    ]
    readme = " ".join((ROOT / "README.md").read_text().split())
    assert [text for text in statements if text not in readme] == []
