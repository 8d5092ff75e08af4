import json
import lzma
import re

import nbformat
import pandas as pd
import pytest
from helpers import ROOT, complaint, kqe, snapshot

from kqe.files import checksum, write_json, write_text
from kqe.lab import lessons
from kqe.lab.notebooks import code_cells
from kqe.lab.parameters import STEPS, names_for
from kqe.lab.profiles import load_profile
from kqe.lab.publish import publish
from kqe.lab.site_pages import body_of
from kqe.runs import Record, Run


def edit(path, kind):
    notebook = nbformat.read(path, 4)
    [cell for cell in notebook.cells if cell.cell_type == kind][-1].source += "\n# edited"
    nbformat.write(notebook, path)


def test_figures_alone_leave_the_notebooks_as_they_are(smoke, checkout):
    before = snapshot(checkout / "notebooks")
    kqe("publish", "--run", smoke, cwd=checkout)
    for name in ["figures/system.png", "tables/headline.csv"]:
        assert (checkout / "figures/smoke" / name.split("/")[1]).read_bytes() == (smoke / name).read_bytes()
    stored = lzma.decompress((checkout / "figures/smoke/stored/tuning.jsonl.xz").read_bytes())
    assert stored == (smoke / "stored/tuning.jsonl").read_bytes() and snapshot(checkout / "notebooks") == before


def test_nothing_of_an_earlier_run_stays_among_the_published_files(checkout, tmp_path):
    target, run, data = checkout / "figures/epic", Run(tmp_path / "run"), "01_prepare_data"
    (target / "mine.txt").write_text("a reader's own")
    write_json(
        run.folder / "manifest.json", {"format": 2, "profile": "epic", "steps": [data], "parameters": {"seed": 5}}
    )
    write_text(table := run.folder / "tables/headline.csv", "new")
    run.save_record(data, Record({"seed": 5}, {}, {"tables/headline.csv": checksum(table)}))
    publish(run, checkout, notebooks=False)
    assert {path.name for path in snapshot(target)} == {"headline.csv", "manifest.json", "minutes.csv", "mine.txt"}


def test_outputs_that_a_reader_has_saved_do_not_pass_for_the_published_ones(tmp_path, monkeypatch):
    notebook = nbformat.read(ROOT / "notebooks/09_learn_fusion.ipynb", 4)
    cell = next(cell for cell in code_cells(notebook) if "needs-run" in cell.metadata.get("tags", []))
    cell.outputs = [nbformat.v4.new_output("stream", text="of my own run")]
    nbformat.write(notebook, path := tmp_path / "09_learn_fusion.ipynb")
    monkeypatch.setattr(lessons, "notebook_path", lambda step: path)
    assert "of my own run" not in json.dumps(lessons.lesson(path.stem, tmp_path))
    assert "not the published outputs" in body_of(path).get_text()


def test_notebooks_get_the_outputs_and_keep_their_prose(smoke, checkout):
    edit(checkout / "notebooks/00_overview.ipynb", "markdown")
    kqe("publish", "--run", smoke, "--notebooks", cwd=checkout)
    assert "# edited" in (checkout / "notebooks/00_overview.ipynb").read_text()
    for step in STEPS:
        text = (checkout / f"notebooks/{step}.ipynb").read_text()
        assert "This is the `smoke` run" in text and ("image/png" in text or step == "13_demo")
        unwanted = ["injected-parameters", "jupyter.widget", '"stderr"', str(smoke.parent), str(ROOT)]
        assert [part for part in unwanted if part in text] == []


def test_solutions_run_after_their_chapter_and_are_published_apart(checkout):
    kqe("run", "smoke", "-p", "steps", "01", "-p", "solutions", "1", cwd=checkout)
    kqe("publish", "--run", "runs/smoke", "--notebooks", cwd=checkout)
    assert "Right: " not in (checkout / "notebooks/01_prepare_data.ipynb").read_text()
    solved = nbformat.read(checkout / "notebooks/solutions/01_prepare_data.ipynb", 4)
    assert solved.metadata.kqe.run == "smoke" and code_cells(solved)[-1].outputs[0].text.startswith("Right")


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


def published(name, keys=1, run="epic"):
    return pd.read_csv(ROOT / f"figures/{run}/{name}.csv", index_col=list(range(keys))).sort_index()


def prose_of(page):
    return " ".join((ROOT / page).read_text().split())


def with_interval(row, form=".2%"):
    return f"{row.value:{form}} ({row.low:{form}} to {row.high:{form}})"


def in_points(gap):
    return f"{100 * gap.value:+.2f} ({100 * gap.low:+.2f} to {100 * gap.high:+.2f})"


def headline():
    table = published("headline", 2)
    lines = [f"asks about {table.value['ask rate', 'kqe parse']:.1%} of"]
    for measure in ["silent errors", "silent errors of meaning"]:
        own = table.loc[measure]
        lines += [
            f"| {own.value['T5 and seen']:.2%} | {own.value['kqe parse']:.2%} | {in_points(own.loc['difference'])} |"
        ]
    return [*lines, f"{table.value['risk on new commands', 'kqe parse']:.1%}"]


def test_the_readme_gives_the_published_figures():
    settings = json.loads((ROOT / "figures/epic/manifest.json").read_text())["parameters"]
    statements = [
        *headline(),
        f"at most {settings['risk']:.0%}",
        f"{published('overlap_with_training')['command seen in training']['test']:.0%} of the test",
    ]
    readme = prose_of("README.md")
    assert [text for text in statements if text not in readme] == []
    unchecked = set(re.findall(r"[\d.]+%", readme)) - set(re.findall(r"[\d.]+%", " ".join(statements)))
    assert unchecked == {"95%"}  # the level of the intervals


def test_the_results_page_gives_the_published_figures():
    estimators, talk = published("estimator_intervals", 2), published("dialogue_strategies", 2).loc["perfect"]
    outside = published("outside_outcomes", 4).value[:, "held out"]
    scenes, speech = published("scene_outcomes", 3).loc["all tasks", "kqe"], published("speech_outcomes", run="barista")
    follow_ups = published("follow_up_outcomes", 2).loc["held out", "follow-ups and corrections"]
    statements = [
        *headline(),
        *(
            f"| {name} | {estimators.value[name, 'silent errors']:.2%} | {in_points(gap) if gap.any() else '-'} |"
            for name, gap in estimators.xs("minus the baseline", level=1).iterrows()
        ),
        *(
            f"| {name} | {row['ask rate']:.1%} | {row.risk:.2%} |"
            for name, row in published("risk_by_group").iterrows()
        ),
        *(f"| {name} | {row.iloc[0]:.1%} | {row.iloc[-2]:.1f} | {row.iloc[-1]:.0f} |" for name, row in talk.iterrows()),
        *(
            f"| {outside[source, name, 'right']:.1%} / {outside[source, name, 'wrong']:.1%} |"
            for source in ["ALFRED", "CookDial", "CLINC150"]
            for name in ["never ask", "T5's confidence", "kqe parse"]
        ),
        *(with_interval(scenes.loc[name], ".0%") for name in ["success", "needless help", "wrong or unsafe"]),
        f"{follow_ups['kqe: right']:.1%} right at once and {follow_ups['kqe: wrong']:.1%} wrong",
        *(
            "| {:.1%} | {:.1%} | {:.1%} |".format(*speech.loc[name, ["accepted", "executed right", "silent errors"]])
            for name in ["joint, as served", "best transcript alone"]
        ),
        *(f"| {row.baseline:.0f} ms | {row.kqe:.0f} ms |" for row in published("speed_one_command").itertuples()),
    ]
    results = prose_of("docs/results.md")
    assert [text for text in statements if text not in results] == []
