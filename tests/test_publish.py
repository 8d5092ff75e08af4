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
    def published(profile, name, keys=1):
        return pd.read_csv(ROOT / f"figures/{profile}/{name}.csv", index_col=list(range(keys)))

    thesis, ours = published("thesis", "headline"), published("epic", "trust_intervals", 2).loc["kqe parse"].value
    talk = published("epic", "dialogue_strategies", 2).loc["perfect", "ours"]
    speed, card = published("epic", "speed_one_command").loc["median"], published("epic", "speed_score_card").value
    groups = published("epic", "risk_by_group")
    statements = [
        *(f"| {a:.2f}% | {b:.2f}% | **{c:.2%}** |" for a, b, c in zip(*thesis[:2].T.values, ours[:2], strict=True)),
        f"holds {groups.held['all']:.2%} of the commands, and {groups.risk['all']:.2%} of the rest",
        f"{talk['right in the end']:.1%} of the commands end right",
        f"{talk['questions per 100']:.0f} questions per 100",
        f"new commands alone, {groups.risk['unseen commands']:.0%} of",
        f"takes {speed.kqe:.0f} ms, {card['one command, median: times faster']:.0f} times less",
    ]
    readme = " ".join((ROOT / "README.md").read_text().split())
    assert [text for text in statements if text not in readme] == []
