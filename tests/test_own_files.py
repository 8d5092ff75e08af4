"""A user's corpus, description and cases."""

import json

import nbformat
import openpyxl
import pytest
from helpers import complaint, kqe, snapshot, steps_run
from hypothesis import given, settings
from hypothesis import strategies as st

from kqe import Assistant, UserError
from kqe.data import own
from kqe.data.cases import outcome, packaged_cases, read_cases
from kqe.data.kitchen_file import PACKAGED, load_kitchen
from kqe.lab.check import describe
from kqe.lab.parameters import CHAIN, recorded

ROWS = [{"command": "Sand the café sign, please", "target": "sand sign"}, {"command": "null", "target": "a b ; c d"}]
CLEAN = 'command,target\n"Sand the café sign, please",sand sign\nnull,a b ; c d\n'
SMALL = """\
affordances: {carry: can be picked up}
actions:
  take: {needs: carry, say: ["take {0}"]}
objects:
  no: {allows: carry}
"""
EXAMPLE = "A a >> (now|) [nab:1] {it:a} , {A a} => take a ; A a"


def rows_of(path):
    return [row for _, row in own.read_corpus(path)]


@pytest.mark.parametrize(
    "content",
    [
        CLEAN.encode(),
        CLEAN.replace("\n", "\r\n").encode("utf-8-sig"),
        CLEAN.encode("cp1252"),
        "Target\tnote\tCOMMAND \nSand Sign\tx\tSand the café sign, please\n\t\t\na b;c d\t\tnull\n".encode("utf-16"),
        'My commands\n\ncommand;target\nSand the café sign, please;sand sign\n;\nnull;"a b ; c d"\n'.encode(),
    ],
)
def test_a_table_as_people_save_it(content, tmp_path):
    (tmp_path / "mine.csv").write_bytes(content)
    assert rows_of(tmp_path / "mine.csv") == ROWS


def test_a_workbook_through_kqe_check(tmp_path):
    book = openpyxl.Workbook()
    sheet = book.create_sheet("commands")
    for row in [["Title"], [], [None, "target", "command"], *([None, r["target"], r["command"]] for r in ROWS)]:
        sheet.append(row)
    book.save(tmp_path / "mine.xlsx")
    assert list(map(json.loads, kqe("check", tmp_path / "mine.xlsx", "--json").stdout.splitlines())) == ROWS
    assert "line 5" in kqe("check", tmp_path / "mine.xlsx").stdout
    (tmp_path / "mine.xlsx").write_text(CLEAN)
    assert "not a readable workbook" in complaint("check", tmp_path / "mine.xlsx")


@pytest.mark.parametrize(
    "text, cause",
    [
        ("", "no header"),
        ("command,target\n", "no rows"),
        ("command,target,target\na,b c,d e\n", "two columns"),
        (CLEAN + "\ntake cup,\n", "Line 5 .* no target"),
        (CLEAN + "take cup,take\n", "Line 4 .* at least one object"),
        (CLEAN + "take cup,take cup ;\n", "Line 4 .* at least one object"),
        (CLEAN + "take cup,=take(cup) x\n", "Line 4 .* in its target"),
        (CLEAN + "well, take cup,take cup\n", "Line 4 .* more cells"),
        (CLEAN + '"take cup,take cup\nwash cup,wash cup\n', "Line 4 "),
        (CLEAN + "x" * 201 + ",take cup\n", "Line 4 .* 200 characters"),
        (CLEAN, "too few to train"),
    ],
)
def test_a_bad_table_names_its_fault(text, cause, tmp_path):
    (tmp_path / "mine.csv").write_text(text)
    with pytest.raises(UserError, match=cause):
        own.load(tmp_path / "mine.csv", load_kitchen("workshop"), described=True)


def test_the_smallest_description(tmp_path):
    (tmp_path / "mine.yaml").write_text(SMALL.replace("take {0}", "Take  {0}!").replace("needs", "Needs"))
    kitchen = load_kitchen(str(tmp_path / "mine.yaml"))
    assert (kitchen.objects["no"].names, kitchen.actions["take"].wordings) == (["no"], ["take {0}"])


@pytest.mark.parametrize(
    "text, cause",
    [
        (SMALL + "  cup: {allows: cary}", "Line 6 .* did you mean carry"),
        (SMALL + "  no: {allows: carry}", "Line 6 .* a second time"),
        (SMALL + "  cup: {name: cup}", "Line 6 .* did you mean names"),
        (SMALL + "  cup: {names: no}", "Line 6 .* its own names"),
        (SMALL + "  tea cup: {}", "Line 6 .* one word"),
        (SMALL + "\tcup: {}", "Line 6 .* not valid YAML"),
        (SMALL.replace("{0}", "{1}"), "Line 3 .* one for each"),
        (SMALL.replace("needs: carry", "needs: [carry, carry]"), "Line 3 .* too few objects"),
        (SMALL + "rules: [{level: costly, doing: take, thing: hot, because: x}]", "Line 6 .* unknown property"),
        (SMALL + "rules: [{level: costly, doing: take, because: '{thing.x}'}]", "Line 6 .* braces"),
        (SMALL + "rules: " + "[" * 1000, "nests more than 20"),
        *(
            (SMALL + f'examples:\n- "[nab:1] {{a}} => take a"\n- "{example}"', f"Line 8 .* {cause}")
            for example, cause in {
                "nab {a}": "write `the line => its steps",
                "nab {a} => tkae a": "did you mean take",
                "nab {a} => take": "do not fit its steps|half a step",
                "nab it => take cup": "unknown object 'cup'",
                "<closse> nab {a} => take a": "did you mean close",
                "hm => # chatter": "did you mean chat",
                "(nab|snag {a} => take a": "close every bracket",
                "Nab {a} => take a": "lower case",
                "[nab:a verb] {a} => take a": "do not fit its steps",
                "nab {a} => take a:hot": "no actions and objects fit",
                "=> take a": "without a line",
            }.items()
        ),
        (SMALL + "format: 2", "upgrade"),
        ("#" * 1_000_001, "larger than 1 MB"),
    ],
    ids=lambda value: value[-20:],
)
def test_a_bad_description_names_its_line(text, cause, tmp_path):
    (tmp_path / "mine.yaml").write_text(text)
    with pytest.raises(UserError, match=cause):
        load_kitchen(str(tmp_path / "mine.yaml"))


def test_a_descriptions_own_examples_are_read_and_shown(tmp_path):
    examples = ["[nab:1] [that:no] => take no", "take no >> (ta|cheers) => # chat"]
    (tmp_path / "mine.yaml").write_text(SMALL + f'examples: ["2x {examples[0]}", "{examples[1]}"]')
    assert load_kitchen(str(tmp_path / "mine.yaml")).examples == [examples[0], *examples]
    shown = "\n".join(describe(str(tmp_path / "mine.yaml"), as_json=False))
    assert all(part in shown for part in [*examples, '"nab that" -> take no', "2 examples"])


@settings(max_examples=50)
@given(st.integers(0, len(EXAMPLE)), st.integers(0, 6), st.text("{}[]()<>|:;#?*+/ aA1§", max_size=3))
def test_a_damaged_example_is_read_or_refused(tmp_path_factory, at, cut, text):
    path = tmp_path_factory.getbasetemp() / "example.yaml"
    path.write_text(SMALL + f'examples: ["{EXAMPLE[:at]}{text}{EXAMPLE[at + cut :]}"]')
    try:
        assert load_kitchen(str(path)).examples
    except UserError as error:
        assert "Line 6 of" in str(error)


@settings(max_examples=80)
@given(st.integers(0, len(SMALL)), st.integers(0, 12), st.text('{}[]:,-"&* \nx', max_size=4))
def test_a_damaged_description_is_read_or_refused(tmp_path_factory, at, cut, text):
    path = tmp_path_factory.getbasetemp() / "damaged.yaml"
    path.write_text(SMALL[:at] + text + SMALL[at + cut :])
    try:
        assert load_kitchen(str(path)).actions
    except UserError as error:
        assert "damaged.yaml" in str(error)


def test_a_file_counts_by_its_content(tmp_path):
    (tmp_path / "workshop.yaml").write_bytes(PACKAGED["workshop"].read_bytes())
    assert recorded("kitchen", str(tmp_path / "workshop.yaml")) == recorded("kitchen", "workshop")
    (tmp_path / "workshop.yaml").write_text(SMALL)
    assert recorded("kitchen", str(tmp_path / "workshop.yaml")) != recorded("kitchen", "workshop")


def test_cases_are_scored_by_meaning(tmp_path):
    kitchen, reply = (
        load_kitchen(),
        {"decision": "execute", "steps": [{"action": "slice-on", "objects": ["egg", "top"]}]},
    )
    expects = ["cut egg/onion", "cut top", "peel egg", "cut egg ; cut egg", "hold"]
    assert [outcome(reply, expect, kitchen) for expect in expects] == ["right"] + ["wrong"] * 4
    assert len(packaged_cases(kitchen)) > len(packaged_cases(load_kitchen("workshop"))) > 0
    (tmp_path / "cases.csv").write_text("command,expect\nhi,hold\ntake cup,take\n")
    with pytest.raises(UserError, match="Line 3"):
        read_cases(tmp_path / "cases.csv")


def test_a_bad_file_leaves_a_run_alone(run, tmp_path):
    before = snapshot(run)
    (tmp_path / "mine.csv").write_text(CLEAN)
    assert "too few" in complaint("run", "smoke", "--out", run, "--corpus", tmp_path / "mine.csv")
    assert "Cannot read" in complaint("run", "smoke", "--out", run, "--kitchen", tmp_path / "none.yaml")
    assert snapshot(run) == before


def test_the_whole_chain_runs_on_a_table_from_another_domain(tmp_path):
    plants = "fern rose tulip cactus orchid daisy ivy".split()
    verbs = {"water": "water", "prune": "prune", "trim": "prune", "mist": "water"}
    lines = [f"{verb.title()} the {plant}.\t{action} {plant}" for plant in plants for verb, action in verbs.items()]
    lines += [f"{odd} water the {plant}\twater {plant}" for plant in plants for odd in ("=1+1", "$now$")]
    (tmp_path / "garden.tsv").write_text("\n".join(["command\ttarget", *lines]))
    (tmp_path / "cases.csv").write_text("command,expect\nplease water the fern,water fern\n<b>$x$</b>,hold\n")
    options = ["--corpus", "garden.tsv", "-p", "cases", "cases.csv", "-p", "everyday_rows", "60"]
    options += ["-p", "steps", ",".join(CHAIN), "-p", "also", "15", "-p", "link_pairs", "128"]
    assert len(steps_run(kqe("run", "smoke", *options, cwd=tmp_path))) == len(CHAIN) + 1
    assert "Too little data" in (tmp_path / "runs/smoke-garden/notebooks/01_prepare_data.ipynb").read_text()
    written = "".join(path.read_text() for path in (tmp_path / "runs/smoke-garden").rglob("*.csv"))
    assert ",'=1+1 water" in written and ",=1+1" not in written
    cells = [
        cell for path in (tmp_path / "runs/smoke-garden/notebooks").iterdir() for cell in nbformat.read(path, 4).cells
    ]
    shown = [output.get("data", {}) for cell in cells for output in cell.get("outputs", [])]
    marked_up = "".join(data.get("text/html", "") + data.get("text/markdown", "") for data in shown)
    assert "<span>$</span>now" in marked_up and "$now$" not in marked_up
    water, fridge = Assistant.load(tmp_path / "runs/smoke-garden").parse_many(["water the fern", "open the fridge"])
    assert fridge["decision"] != "execute"
    assert water["decision"] != "execute" or {*water["steps"][0]["objects"]} <= {*plants}
