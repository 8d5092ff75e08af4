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


def in_points(gap):
    return f"{100 * gap.value:+.2f} ({100 * gap.low:+.2f} to {100 * gap.high:+.2f})"


def headline():
    silent = published("estimators")["silent errors"]
    ours, baseline, thesis = silent[["learnt fusion", "temperature scaling and seen", "the thesis's fusion"]]
    return (
        f"the learnt fusion leaves {ours:.2%} silent errors, against {baseline:.2%} for temperature scaling "
        f"with that same bit, and {thesis:.2%} for the thesis's fusion"
    )


def served_headline():
    ours, baseline = (published("trust_intervals", 2).value[name] for name in ["kqe parse", "T5 and seen"])
    meaning, exact = "as served: the same, in meaning", "kqe parse at that ask rate: silent errors"
    return [
        f"`kqe parse` asks on {ours['as served: ask rate']:.2%} of EPIC's test rows",
        f"leaves {ours[meaning]:.2%} silent errors of meaning, against {baseline[meaning]:.2%} for the strongest",
        f"`kqe parse` leaves {ours[exact]:.2%} silent errors, against {baseline[exact]:.2%} for that baseline",
    ]


def test_the_readme_gives_the_published_figures():
    def line(name):
        gap = intervals.loc["test", name, "silent errors, minus the baseline"]
        return f"| {name} | {silent[name]:.2%} | {in_points(gap) + ' ' if gap.any() else ''}|"

    silent, intervals = published("estimators")["silent errors"], published("estimator_intervals", 3)
    settings = json.loads((ROOT / "figures/epic/manifest.json").read_text())["parameters"]
    simple = ["no estimator", "lowest posterior", "temperature scaling", "temperature scaling and seen"]
    statements = [
        headline(),
        *map(line, [*simple, "the thesis's tagger", "the thesis's fusion", "ensemble", "learnt fusion"]),
        f"ask rate of {settings['held_share']:.2%}",
        f"stated risk of {settings['risk']:.0%}",
        *served_headline(),
        f"{published('overlap_with_training')['command seen in training']['test']:.0%} of the test rows repeat",
        f"{published('risk_by_group').risk['unseen commands']:.1%} of those that the whole robot executes",
    ]
    readme = prose_of("README.md")
    assert [text for text in statements if text not in readme] == []
    unchecked = set(re.findall(r"[\d.]+%", readme)) - set(re.findall(r"[\d.]+%", " ".join(statements)))
    assert unchecked == {"95%"}  # the level of the intervals


def test_the_results_page_gives_the_published_figures():
    def line(name):
        row, gap = table.loc[name], intervals.loc["test", name, "silent errors, minus the baseline"]
        against = in_points(gap) if gap.any() else "the baseline"
        raw = "-" if pd.isna(row["calibration error"]) else f"{row['calibration error']:.1%}"
        ranking = f"| {row.AUROC:.3f} | {row['silent errors']:.2%} | {against} | {row['in meaning']:.2%} |"
        return f"{ranking} {raw} / {row['after Platt scaling']:.1%} |"

    def as_served(rows):
        own = published("served_against_the_rival", 2).value[rows]
        return f"| {own['asked']:.1%} | {own['the baseline']:.2%} | {own['kqe parse']:.2%} ("

    def conversation(strategy):
        return "{:.1%} / {:.1%} |".format(*talk["right in the end"][:, strategy][["perfect", "erring"]])

    def outside(source):
        own = published("outside_outcomes", 4).value[source, "held out"]
        systems = ["never ask", "the thesis's rule", "T5's confidence", "kqe parse"]
        return " | ".join(f"{own[name, 'right']:.1%} / {own[name, 'wrong']:.1%}" for name in systems)

    table, intervals = published("estimators"), published("estimator_intervals", 3)
    left_out = ["mean posterior", "whole-sequence posterior", "entropy", "margin between beams"]
    left_out += ["T5 times second model", "own reading: ensemble", "own reading: learnt fusion"]
    talk = published("dialogue_strategies", 2)
    typed = talk["typed words per 100"]
    unasked = published("conformal_sets", 3).value["never ask", :, "success"]
    speed, scenes = published("speed_one_command"), published("scene_outcomes", 3).value["all tasks", "kqe"]
    follow_ups = published("follow_up_outcomes", 2).loc["held out", "follow-ups and corrections"]
    orders, voices = published("speech_outcomes", run="barista").accepted, published("speech_outcomes").iloc[:, 0]
    new = published("price_of_groups", 2).value[:, "new: risk"]
    statements = [
        headline(),
        *served_headline(),
        *map(line, table.index.drop(left_out)),
        *map(outside, ["ALFRED", "CookDial", "CLINC150"]),
        *map(as_served, ["test, exact", "test, in meaning", "ALFRED"]),
        f"the difference is {in_points(intervals.loc['ALFRED', 'learnt fusion', 'silent errors, minus the baseline'])}",
        f"| new rows: risk | {new['one threshold']:.2%} (",
        f") | {new['groups apart']:.2%} (",
        f"| never ask | {talk['right in the end']['perfect', 'never ask']:.1%} |",
        f"| always rephrase | {conversation('always rephrase')}",
        f"| **ours** | {conversation('ours')}",
        *(f"| {typed['perfect', way]:.0f} / {typed['erring', way]:.0f} |" for way in ["ours", "always rephrase"]),
        f"nearest command's step gives {unasked['copy the nearest']:.0%} (",
        f"commands, reads {unasked['language model, as it wrote them']:.0%} (",
        f"our parser {unasked['our parser']:.0%} (",
        f"| **kqe** | {scenes['success']:.0%} (",
        f"| {scenes['help']:.0%} | {scenes['needless help']:.0%} (",
        f"| {follow_ups['kqe: right']:.1%} / {follow_ups['kqe: wrong']:.1%} |",
        f"| **kqe** | {orders['all levels']:.1%} (",
        f"joint confidence | {voices['all levels']:.1%} (",
        *(f"| best transcript alone | {run['all levels, best transcript alone']:.1%} |" for run in (orders, voices)),
        *(f"| {row.baseline:.0f} ms | {row.kqe:.0f} ms |" for row in speed.itertuples()),
    ]
    results = prose_of("docs/results.md")
    assert [text for text in statements if text not in results] == []
