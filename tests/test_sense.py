import pandas as pd
import pytest
from helpers import defined_in

from kqe.checks.sense import Circumstances, Sense
from kqe.data.kitchen_file import load_kitchen
from kqe.data.language import steps_of

KITCHEN = load_kitchen()


def level(target, habits=()):
    objection = Sense(KITCHEN, habits).judge(steps_of(target.split()))
    return objection and objection.code


@pytest.mark.parametrize(
    "expected, targets",
    [
        ("senseless", "bring fridge, cut pan, turn-on banana, put-in chair drawer"),
        ("costly", "throw-away toaster, put-in phone freezer"),
        ("dangerous", "pour-on water phone, add-to liquid:washing soup, put-on towel hob, put-in cup fork microwave"),
        ("dangerous", "put-in fork bowl ; put-in bowl microwave"),
        ("forbidden", "cut hand, drink liquid:washing"),
        (None, "pour-into water kettle, put-in milk fridge, put-in plate microwave, put-in tray oven, wash hand"),
    ],
)
def test_levels(expected, targets):
    assert {target: level(target) for target in targets.split(", ")} == dict.fromkeys(targets.split(", "), expected)


def test_no_metal_goes_into_a_microwave():
    metal = [key for key, thing in KITCHEN.objects.items() if "metal" in thing.properties]
    assert len(metal) > 40 and {level(f"put-into {key} microwave") for key in metal} == {"dangerous"}


def test_a_habit_excuses_nonsense_but_no_danger():
    commands = ["take drawer", "take the drawer", "take a drawer", *["put foil in microwave"] * 3, *["take grid"] * 3]
    targets = ["take drawer"] * 3 + ["put-in foil microwave"] * 3 + ["take hob"] * 3
    habits = defined_in("07_check_sense").learn_exceptions(
        pd.DataFrame({"command": commands, "target": targets}), KITCHEN
    )
    assert "put-in foil microwave" in habits
    assert [level(target, habits) for target in targets[::3]] == [None, "dangerous", "senseless"]
    assert level("take drawer") == "senseless"


def test_an_object_that_nobody_described_is_not_judged():
    assert Sense(KITCHEN.only(["plank"], []), ()).judge([["cut", "plank"]]) is None


@pytest.mark.parametrize(
    "steps, is_dangerous",
    [
        ("put-in fork bowl ; take-from fork drawer ; put-in bowl microwave", True),
        ("put-in fork bowl ; take-from fork bowl ; put-in bowl microwave", False),
        ("heat-in soup toaster", True),
        ("heat-in soup pot", False),
    ],
)
def test_what_a_thing_holds_follows_the_steps(steps, is_dangerous):
    found = Sense(load_kitchen(), ()).judge(steps_of(steps.split()), Circumstances(contents={"toaster": ["knife"]}))
    assert bool(found and found.code == "dangerous") == is_dangerous


@pytest.mark.parametrize(
    "step", ["break plate", "drop glass", "drop knife", "pour-on milk top", "put-on egg hob", "put-on fork hob"]
)
def test_plain_harm_is_objected_to(step):
    assert Sense(load_kitchen(), ()).judge([step.split()])
