"""What takes a well-trained robot: lines on which one once did a wrong step, and three whole recipes.

The cases are model-written and model-labelled. `expect` is `hold`, `halt`, or steps with / between alternatives.
"""

import json
from pathlib import Path

import pytest

from kqe.data.cases import reading_is_right

HERE = Path(__file__).parent
FAULTS = [json.loads(line) for line in (HERE / "faults.jsonl").read_text().splitlines()]
RECIPES = {
    "scrambled eggs": [
        ("Crack three eggs into a bowl", "crack egg bowl", "three"),
        ("Add a splash of milk", "add milk", "a splash"),
        ("Whisk the eggs until smooth", "mix egg", "until smooth"),
        ("Put the pan on the stove", "put pan hob", "on"),
        ("Turn the stove on", "turn-on hob", ""),
        ("Melt some butter in the pan", "melt butter pan", "in"),
        ("Pour the eggs into the pan", "pour egg pan", "destination"),
        ("Stir the eggs gently for two minutes", "mix egg", "two minutes"),
        ("Now turn off the stove", "turn-off hob", ""),
        ("Serve the eggs on a plate", "serve egg plate", "on"),
    ],
    "salad": [
        ("Wash the lettuce and dry it", "wash lettuce ; dry lettuce", ""),
        ("Chop it roughly", "cut lettuce", "roughly"),
        ("Put it in the bowl", "put lettuce bowl", "in"),
        ("Could you slice two tomatoes?", "cut tomato", "two"),
        ("Same with the cucumber", "cut cucumber", ""),
        ("Add the tomatoes and the cucumber to the bowl", "add tomato cucumber bowl", "destination"),
        ("Drizzle two tablespoons of olive oil over the salad", "pour oil salad", "two tablespoons"),
        ("Toss the salad", "mix salad", "Toss"),
    ],
    "pasta": [
        ("Fill the pot with water", "fill pot water", ""),
        ("Put it on the stove", "put pot hob", "on"),
        ("Turn the stove on high", "turn-on hob", "high"),
        ("Add a teaspoon of salt to the pot", "add salt pot", "a teaspoon"),
        ("Boil the spaghetti for ten minutes", "boil pasta", "ten minutes"),
        ("Drain it", "drain pasta", ""),
        ("Heat the sauce in the pan", "heat sauce pan", "in"),
        ("Grate some parmesan", "grate cheese/parmesan", ""),
        ("We need to turn the stove off", "turn-off hob", ""),
    ],
}
KITCHEN = "egg bowl milk pan stove butter plate lettuce tomato cucumber salad pot water salt spaghetti sauce parmesan"


@pytest.mark.parametrize("case", FAULTS, ids=lambda case: " | ".join(case["lines"]))
def test_no_wrong_step(trained, case):
    conversation = trained.conversation()
    for number, line in enumerate(case["lines"], 1):
        reply = conversation.say(line, case.get("scene"))
        if reply["decision"] == "confirm" and number < len(case["lines"]) - case.get("answers", 0):
            conversation.say("yes")
    assert reply["halt"] or case["expect"] != "halt"
    if reply["decision"] == "execute":
        things = [thing for step in reply["steps"] for thing in step["things"]]
        assert reading_is_right(reply["steps"], case["expect"], trained.domain.kitchen)
        assert all(any(word in (step["manner"] or "") for step in reply["steps"]) for word in case.get("manner", ()))
        assert case.get("amount", "") in " ".join(thing["amount"] or "" for thing in things)
        assert case.get("relation") in [None, *(thing["relation"] for thing in things)]
        assert case.get("ids") in (None, [thing["id"] for thing in things])


@pytest.mark.parametrize("recipe", RECIPES)
def test_a_recipe_can_be_cooked_from_the_replies(trained, recipe):
    """The cook says yes where the right steps are read back, and skips a line that gets another question.
    Each training of `starter` leaves some other rare word in doubt, so one line of a recipe may."""
    conversation, scene, skipped = trained.conversation(), [*KITCHEN.split(), "olive oil"], []
    for line, expect, detail in RECIPES[recipe]:
        reply = conversation.say(line, scene)
        if reply["decision"] == "clarify":
            skipped.append((line, reply["question"]))
            conversation.say("never mind")
            continue
        assert reading_is_right(reply["steps"], expect, trained.domain.kitchen), (line, reply["steps"])
        reply = conversation.say("yes, that looks right") if reply["decision"] == "confirm" else reply
        assert reply["decision"] == "execute", (line, reply["question"])
        parts = [own for step in reply["steps"] for own in [step, *step["things"]]]
        fields = [own.get(name) or "" for own in parts for name in ["said", "manner", "amount", "role", "relation"]]
        assert any(detail in field for field in fields), (line, fields)
        assert all(thing["id"] for step in reply["steps"] for thing in step["things"]), line
    assert len(skipped) <= 1, skipped
