import subprocess
import sys

import pytest
import yaml
from helpers import ROOT, complaint

from kqe import UserError
from kqe.lab.parameters import CHAIN, PARAMETERS, STEPS, names_for
from kqe.lab.profiles import GONE, load_profile

ALIASES = ", ".join(["&a0 [x, x, x]", *(f"&a{n + 1} [{f'*a{n}, ' * 9}]" for n in range(8))])


@pytest.mark.parametrize("name", ["smoke", "starter", "workshop", "barista", "epic", "thesis", "thesis-full"])
def test_packaged_profiles_are_complete(name):
    profile = load_profile(name)
    steps = [step for step in CHAIN if step[:2] not in ("07", "08", "09", "10", "11") or not name.startswith("thesis")]
    if not name.startswith("thesis"):
        steps.insert(steps.index("13_demo"), "15_ground_in_scene")
    if name == "barista":
        steps = [*CHAIN[:10], "16_hear_speech"]
    assert (profile.values["profile"], profile.steps) == (name, list(STEPS) if name == "smoke" else steps)
    left_out = set(PARAMETERS) - set(yaml.safe_load((ROOT / f"params/{name}.yaml").read_text()))
    unused = {"starter_objects", "starter_video_rows", "starter_new_share"}
    thesis = unused | {"experiments", "sense_model", "risk", "confidence_level"}
    thesis |= {"other_runs"}
    thesis |= {"fold_epochs", "wordwise_epochs", "fresh_rows", "error_pairs", "sure_t5", "timed_commands"}
    thesis |= {"link_model", "link_pairs", "judge_model", "judge_pairs", "public_scenes", "scene_risk"}
    thesis |= set(names_for("16_hear_speech")) - set(names_for("10_calibrate_risk"))
    expected = {"epic": unused, "barista": unused, "thesis": thesis, "thesis-full": thesis | {"held_out_videos"}}
    assert left_out == (expected | {"workshop": unused - {"starter_video_rows"}}).get(name, set())


@pytest.mark.parametrize(
    "text",
    [
        "t5_learning_rate: 3e-4\nredraw: false\n",
        "\ufeff# mine\r\n\r\nt5_learning_rate: 0.0003\r\nredraw: 'False'\r\n",
        "---\nredraw: no\nt5_learning_rate: '3E-4'\nrun_dir:\n",
    ],
)
def test_a_file_as_people_write_it(text, tmp_path):
    (tmp_path / "mine.yaml").write_bytes(text.encode())
    changes = {"profile": "mine", "t5_learning_rate": 0.0003, "redraw": False}
    assert load_profile(str(tmp_path / "mine.yaml")).values == load_profile("starter").values | changes


@pytest.mark.parametrize(
    "text, cause",
    [
        ("", "holds no parameters"),
        ("seed: 1\nt5_epochs: [2\n", "Line 3"),
        ("seed: 1\nseed: 2", "Line 2 .* a second time"),
        ("seed: " + "[" * 1000, "nests more than 20"),
        ("redraw: !!bool maybe", "cannot read"),
        ("seed: !!python/object:os.system x", "cannot read"),
        ('run_dir: "a\\0b"', "NUL"),
        ("kitchen: ~nosuchuser/x", "home folder"),
        ("steps: &loop [*loop]", "aliases"),
        ("steps: [[1]]", "list of notebooks"),
        (f"seed: [{ALIASES}]", "aliases"),
        ("".join(f"key{number}: 1\n" for number in range(30_000)), "larger than 0.1 MB"),
        ("seed: " + "x" * 90_000, "whole number"),
        ("t5_epochs: 2.5", "whole number"),
        ("t5_epochs: true", "whole number"),
        ("t5: {epochs: 2}", "no parameter 't5'"),
        ("steps: [03_train_t5]", "needs 02_augment_data"),
        ("steps: [1, 2, 3, 4, 5]", "needs 07_check_sense"),
        ("also: C", "no step 'C'"),
        ("steps: [1]\nalso: B", "needs 10"),
        ("profile: ../elsewhere", "names a folder"),
        ("qe_small_share: 0.6", "not below"),
    ],
    ids=lambda value: value[:20],
)
def test_a_faulty_file_names_its_fault(text, cause, tmp_path):
    (tmp_path / "mine.yaml").write_text(text)
    with pytest.raises(UserError, match=cause) as raised:
        load_profile(str(tmp_path / "mine.yaml"))
    assert len(str(raised.value)) < 1000


@pytest.mark.parametrize(
    "arguments, cause",
    [
        ("run tesis", "did you mean thesis"),
        ("run missing.yaml", "missing.yaml"),
        ("run smoke -p t5_epoch 3", "did you mean t5_epochs"),
        ("run smoke -p t5_epochs many", "whole number"),
        ("run smoke -p t5_epochs 0", "from 1"),
        ("run smoke -p t5_learning_rate nan", "a number"),
        ("run smoke -p redraw maybe", "true or false"),
        ("run smoke --from 99", "no step '99'"),
        ("run smoke --fast", "unrecognized"),
        *((f"{opening} ~nosuchuser/x.yaml", "home folder") for opening in ["run", "check", "parse --run", "run --out"]),
        ("parse hello", "no run in"),
        ("demo", "no run in"),
        ("publish", "no run in"),
    ],
)
def test_a_mistake_gives_one_line_and_writes_nothing(arguments, cause, tmp_path):
    assert cause in complaint(*arguments.split(), cwd=tmp_path)
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("asked", ["14,16,A,B", "b a 16 14", [14, 16, "A_transformer_primer", "B_measure_speed.ipynb"]])
def test_the_comparison_and_the_appendices_run_on_request(asked):
    assert load_profile("starter", [("also", asked)]).steps == list(STEPS)


def test_help_does_not_wait_for_torch():
    done = subprocess.run([sys.executable, "-X", "importtime", "-m", "kqe", "--help"], capture_output=True, text=True)
    assert "parse" in done.stdout and "torch" not in done.stderr


def test_every_parameter_is_documented():
    manual = (ROOT / "docs/running.md").read_text()
    assert [name for name in PARAMETERS if f"`{name}`" not in manual] == []


def test_a_share_may_be_a_percentage():
    assert load_profile("starter", [("risk", "2%"), ("held_share", "7.5 %")]).values["held_share"] == 0.075
    assert load_profile("starter", [("risk", "1%")]).values["risk"] == 0.01


@pytest.mark.parametrize("name", ["thesis", "thesis-full"])
def test_the_thesis_profiles_take_t5_as_it_was_pretrained(name):
    assert load_profile(name).values.items() >= {"t5_whole_words": False, "t5_decoder_layers": 0}.items()


def test_parameters_that_are_gone_are_left_out_with_one_line_of_notice(tmp_path, capsys):
    (tmp_path / "starter.yaml").write_text(yaml.safe_dump(dict.fromkeys(GONE, 1)))
    assert load_profile(str(tmp_path / "starter.yaml")) == load_profile("starter")
    (notice,) = capsys.readouterr().err.splitlines()
    assert all(name in notice for name in GONE)
