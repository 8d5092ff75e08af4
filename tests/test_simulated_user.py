"""Notebook 11's user, who hears only the text of a question."""

import random

import pytest
from helpers import defined_in

from kqe.data.meanings import Meanings
from kqe.dialogue.phrasing import Phrasing


@pytest.mark.parametrize(
    "question, answer",
    [
        ("Put the milk in the fridge?", "yes"),
        ("Put the milk in the refrigerator?", "yes"),
        ("Put the butter in the fridge?", "no, the milk"),
        ("Take the milk?", "no"),
        ("Should I take the milk, or put the milk in the fridge?", "the second one"),
        ('I do not know "x". Put what in the fridge?', "the milk"),
        ("Put the milk and what in the fridge?", "nothing"),
        ("What should I do with the milk and the fridge?", "put in"),
        ("You want to put-in what and fridge?", "the milk"),
        ("Wash what?", "put the milk in the fridge"),
    ],
)
def test_the_simulated_user(question, answer, domain):
    notebook = defined_in("11_simulate_dialogue")
    vars(notebook).update(domain=domain, phrasing=Phrasing(domain), ears=notebook.Ears(domain), meanings=Meanings({}))
    assert notebook.answer(notebook.User([["put-in", "milk", "fridge"]], False, random.Random(0)), question) == answer
