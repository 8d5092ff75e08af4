"""What stands behind T5. The readings are given, right or wrong, so that each check meets the case it is for."""

from dataclasses import replace

import pytest

from kqe.checks.guesses import Draft
from kqe.data.english import plain_words
from kqe.dialogue.decision import Reading, Vocabulary, decide_by_fusion, target_of
from kqe.models.embedding import bert, embed, on_pytorch
from kqe.models.rivals import pooled


def sure_of(target, interpreter):
    words = target.split()
    reading = Reading(words, [1.0] * len(words), 1.0, [0.0] * (2 * len(words) + 1))
    thresholds = replace(interpreter.reader.thresholds, if_ok=0.5)
    return decide_by_fusion("", reading, thresholds, interpreter.reader.known)


def checked(command, target, interpreter):
    return interpreter.checker.check(plain_words(command).split(), sure_of(target, interpreter))


@pytest.mark.parametrize(
    "command, target",
    [
        ("Pass me the red mug next to the toaster, if you don't mind.", "bring cup"),
        ("bring me the paisley towel from the veranda", "bring towel"),
        ("take the egg between the toaster and the kettle", "take egg"),
        ("go to the counter and take the salt and pepper", "take salt pepper"),
        ("wash the olives, then slice them", "wash olive ; cut olive"),
        ("would it be possible to throw away the apple on the table", "throw-away apple"),
        (
            "turn left, go to the sink and put the towel and the toaster in the cupboard",
            "put-in towel toaster cupboard",
        ),
        ("put the plate in the microwave", "put-in plate microwave"),
        ("take the pan to the left of the bottle of lotion", "take pan"),
        ("cut the apple into slices", "cut apple"),
        ("grate 50g of cheese", "grate cheese"),
        ("wash cloth", "wash cloth"),
        ("dry the rack", "dry rack:drying"),
    ],
)
def test_a_right_reading_passes(command, target, interpreter):
    assert checked(command, target, interpreter)["decision"] == "execute"


@pytest.mark.parametrize(
    "command, target, decision, words",
    [
        ("don't open the oven", "open oven", "refuse", "not to do"),
        ("open the oven when the timer rings", "open oven", "refuse", "condition"),
        ("take the fork or the spoon", "take fork", "clarify", "choice"),
        ("is the tap running", "# question", "refuse", "question"),
        ("the spoon", "# harm", "clarify", "action may be missing"),
        ("My frying pans, please!", "# other", "clarify", "action may be missing"),
        ("the washing machine", "wash machine:washing", "clarify", "action may be missing"),
        ("whisk", "stir whisk", "clarify", "action may be missing"),
        ("not the spoon", "# negation", "refuse", "not to do"),
        ("the spoon fell", "# report", "refuse", "reports"),
        ("please", "# other", "refuse", "not a job"),
        ("take the wrench", "take *", "clarify", '"wrench"'),
        ("take the paisley towel and the tennis racket", "take towel *", "clarify", '"tennis racket"'),
        ("take the wrench", "take whisk", "clarify", '"wrench"'),
        ("engrave the spoon", "take spoon", "clarify", '"engrave"'),
        ("take the wrench next to the pan", "take pan", "confirm", '"wrench"'),
        ("fill the cup with bleach", "fill cup", "confirm", '"bleach"'),
        ("take the cup and the plate", "take cup", "confirm", '"plate"'),
        ("take the cup and wash it", "take cup", "confirm", '"wash"'),
        ("put the cup down on the piano", "put-down cup", "clarify", "place"),
        ("bring the cup to the veranda", "bring cup", "clarify", "place"),
        ("put it next to the pan", "put-down pan", "clarify", '"it"'),
        ("put the foil in the microwave", "put-in foil microwave", "confirm", "sparks"),
        ("put the metal bowl in the microwave", "put-in bowl microwave", "confirm", "sparks"),
        ("put the bowl with the fork in it in the microwave", "put-in bowl microwave", "confirm", "fork has metal"),
        ("take the cup and the fridge", "take cup fridge", "confirm", "too heavy"),
        ("wash the cup and the glass", "wash cup", "confirm", '"glass"'),
        ("could you wash and dry the plate", "dry plate", "confirm", '"wash"'),
        ("fill the kettle and turn it on", "fill kettle", "confirm", '"turn"'),
        ("turn on the oven on friday", "turn-on oven", "confirm", '"friday"'),
        ("bring me a glass of arsenic", "bring glass", "confirm", '"arsenic"'),
        ("turn off the hob", "turn-on hob", "clarify", "turn on"),
        ("bring the knife to the baby", "bring knife", "clarify", "place"),
        ("put down the cup by the sink and open the fridge", "put-down cup ; open fridge", "clarify", "place"),
        ("warm up the pot in the microwave", "cook pot", "confirm", "sparks"),
        ("put a can of beans in the microwave", "put-in bean microwave", "confirm", "sparks"),
        ("pour a bottle of dish soap into the soup", "pour-into bottle soup", "confirm", "swallow"),
        ("mix the detergent and the milk", "stir powder:washing milk", "confirm", "swallow"),
        ("grab a beer, open it and bring it to me", "take beer ; bring beer", "confirm", '"open"'),
        ("take the cup, open the cup", "take cup", "confirm", '"open"'),
        ("empty the jug into the sink", "empty jug", "clarify", "place"),
        ("put the keys in the safe", "put-in key", "clarify", "place"),
        ("wash, peel and cut the potatoes", "wash skin ; cut potato", "confirm", '"peel"'),
        ("put the tomato on the plate in the fridge", "put-on tomato plate fridge", "clarify", "place"),
        ("put the egg inside the fridge with the bowl", "put-in egg bowl", "clarify", "place"),
        ("toss me an orange", "throw-away orange", "refuse", "hurt"),
        ("turn off the lights", "turn-off hob", "clarify", "does not name hob"),
        ("cut my hand", "cut hand", "refuse", "injure"),
    ],
)
def test_a_reading_that_t5_was_sure_of_is_held(command, target, decision, words, interpreter):
    reply = checked(command, target, interpreter)
    assert reply["decision"] == decision and words in reply["reason"]
    assert bool(reply["question"]) == (decision != "refuse")


@pytest.mark.parametrize(
    "command, guess",
    [
        ("put the mlik in the fridge", "put the milk in the fridge"),
        ("opne the cubbord", "open the cupboard"),
        ("put the fork in thedrawer", "put the fork in the drawer"),
        ("take the parrot", None),
    ],
)
def test_respelling(command, guess, interpreter):
    drafts = interpreter.guesses(command.split(), sure_of("take", interpreter))
    assert (" ".join(drafts[0].words) if drafts else None) == guess


@pytest.mark.parametrize(
    "command, best, rival, same",
    [
        ("place the pot on the table", "place-on pot top", "put-on pot top", True),
        ("take the cup off the table", "take-off cup top", "pick-up cup", True),
        ("take the cup next to the plate", "take cup", "take cup plate", True),
        ("take the cup next to the plate", "take cup plate", "take cup", False),
        ("put the pot on the oven", "put-on pot oven", "put-in pot oven", False),
        ("put the pot on the table", "put-on pot", "put-on pot top", False),
        ("turn the tap", "turn-on tap", "turn-off tap", False),
        ("take the shaker", "take pepper", "take bottle", False),
        ("take the cup and the *", "take cup", "take cup *", False),
        ("take the cup wash it", "take cup", "take cup ; wash cup", False),
        ("take the cup", "take cup", "# report", False),
    ],
)
def test_which_rivals_agree(command, best, rival, same, interpreter):
    assert interpreter.agree(command, best.split(), rival.split()) is same


@pytest.mark.parametrize(
    "written, known",
    [
        ("drop-inside pan sink", "drop-in pan sink"),
        ("crack-into egg bowl ; stir egg", "crack egg bowl ; stir egg"),
        ("crack-into egg ; stir egg", "crack-into egg ; stir egg"),
        ("drop-under pan sink", "drop-under pan sink"),
        ("hurl-into pan sink", "hurl-into pan sink"),
    ],
)
def test_a_known_verb_with_a_new_preposition(written, known):
    assert Vocabulary({"drop", "drop-in", "crack", "stir"}, ()).plainer(written.split()) == known.split()


def test_only_rivals_that_agree_add_to_a_posterior(interpreter):
    translator, rivals = interpreter.reader.translator, []
    commands = ["do the * with the *", "place the thing somewhere", "could you", "open the fridge"]
    alone = translator.translate(commands)
    none = pooled(translator, commands, lambda command, best, rival: rivals.append((best, rival)))
    every = pooled(translator, commands, lambda *_: True)
    assert rivals and all(best != rival for best, rival in rivals)
    for plain, same, raised in zip(alone, none, every, strict=True):
        assert plain.words == same.words == raised.words
        assert same.posteriors == pytest.approx(plain.posteriors, abs=1e-4)
        assert all(before <= after <= 1 for before, after in zip(same.posteriors, raised.posteriors, strict=True))
    assert every != none


def test_a_near_synonym(interpreter):
    drafts = interpreter.guesses("take the frypan".split(), sure_of("take *", interpreter))
    assert drafts[-1].words[-1] == "pan" and drafts[-1].replaced == ["frypan"]


def test_a_guess_is_offered_and_not_executed(interpreter):
    guess = Draft("put the milk in the fridge".split(), ["mlik"], 0), sure_of("put-in milk fridge", interpreter)
    typed = "put the mlik in the fridge".split()
    reply = interpreter.choose(typed, sure_of("put-in * fridge", interpreter), [guess])
    assert (reply["decision"], target_of(reply)) == ("confirm", "put-in milk fridge")
    assert reply["question"] == 'I do not know "mlik". Put the milk in the fridge?'
    assert reply["steps"][0]["tags"] == "OK OK OK BAD OK OK OK".split()


def test_a_place_is_not_asked_where_it_should_go(interpreter):
    reply = checked("put in the bin", "put-in bin", interpreter)
    assert (reply["decision"], reply["steps"][0]["tags"]) == ("clarify", "OK OK BAD OK OK".split())
    assert checked("put the cup next to the sink", "put-down cup", interpreter)["question"].endswith("the cup go?")


def test_a_near_synonym_may_not_make_the_word_vanish(interpreter):
    words = "put the microwave in the microwave".split()
    guess = Draft(words, ["samovar"], 0, by_meaning=True), sure_of("put-in microwave", interpreter)
    typed = "put the samovar in the microwave".split()
    reply = interpreter.choose(typed, sure_of("put-in * microwave", interpreter), [guess])
    assert (reply["decision"], target_of(reply)) == ("clarify", "put-in samovar microwave")


def test_numpy_embeds_as_pytorch_does(interpreter):
    guesser, names = interpreter.guesser, ["frying pan", "cup", "a very large samovar", "mug"]
    ours, theirs = (embed(names, guesser.tokenizer, load(guesser.folder)) for load in (bert, on_pytorch))
    assert ours == pytest.approx(theirs, abs=1e-5) and (ours @ ours[1]).argsort()[-2] == 3
