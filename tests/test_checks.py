"""What stands behind T5. The readings are given, right or wrong, so that each check meets the case it is for."""

from dataclasses import replace

import pytest
from handmade import hypothesis, robot

from kqe.checks.guesses import Guesser
from kqe.checks.offers import best_offer, drafts_for
from kqe.data.language import Vocabulary
from kqe.dialogue.render import in_words, plain_reply, target_of
from kqe.models.embedding import WordModel


def checked(command, target, domain):
    """The checks' own verdict, before a conversation chooses the question. No guess gives a reading."""
    assistant = robot(domain, {command: target})
    assistant.parser.read = lambda *_: "# other"
    return plain_reply(assistant.think([command])[0], domain)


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
def test_a_right_reading_passes(command, target, domain):
    assert checked(command, target, domain)["decision"] == "execute"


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
        ("the spoon is dirty", "# report", "refuse", "reports"),
        ("please", "# other", "refuse", "did not understand"),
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
def test_a_reading_that_t5_was_sure_of_is_held(command, target, decision, words, domain):
    reply = checked(command, target, domain)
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
def test_respelling(command, guess, domain):
    drafts = drafts_for(domain, command.split(), hypothesis("take"))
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
def test_which_rivals_agree(command, best, rival, same, domain):
    assert domain.agree(command, best.split(), rival.split()) is same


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


def test_a_near_synonym(domain):
    drafts = drafts_for(domain, "take the frypan".split(), hypothesis("take *"))
    assert drafts[-1].words[-1] == "pan" and drafts[-1].replaced == ["frypan"]


@pytest.mark.parametrize("word, near", [("samovar", "remover"), ("rutabaga", "rucksack"), ("flibber", "floret")])
def test_a_far_fetched_guess_is_not_offered(word, near, domain):
    guesser = Guesser(
        replace(domain.lexicon, counts={near: 9}, names={near: [near]}), WordModel(domain.word_model.folder)
    )
    drafts = guesser.respelt(["take", word], [1]) + guesser.reworded(["take", word], range(1, 2), "object")
    assert drafts and all(draft.far_fetched for draft in drafts)
    guesses = [(replace(draft, words=["take", "cup"]), [hypothesis("take cup")]) for draft in drafts]
    assert best_offer(domain, ["take", word], hypothesis("take *"), guesses) is None


def test_a_guess_is_offered_and_not_executed(domain):
    reply = robot(domain).parse("put the mlik in the fridge")
    assert (reply["decision"], target_of(reply)) == ("confirm", "put-in milk fridge")
    assert reply["question"] == 'I do not know "mlik". Put the milk in the fridge?'
    assert reply["steps"][0]["tags"] == "OK OK OK BAD OK OK OK".split()


def test_a_place_is_not_asked_where_it_should_go(domain):
    reply = checked("put in the bin", "put-in bin", domain)
    assert (reply["decision"], reply["steps"][0]["tags"]) == ("clarify", "OK OK BAD OK OK".split())
    assert checked("put the cup next to the sink", "put-down cup", domain)["question"].endswith("the cup go?")


def test_a_near_synonym_may_not_make_the_word_vanish(domain):
    typed = "put the spigot in the microwave"
    (draft,) = drafts_for(domain, typed.split(), hypothesis("put-in * microwave"))
    guess = " ".join(draft.words)
    assert robot(domain, {guess: "put-in tap microwave"}).parse(typed)["decision"] == "confirm" and draft.by_meaning
    assistant = robot(domain, {typed: "put-in * microwave", guess: "put-in microwave"})
    assistant.parser.read = lambda *_: "# other"
    reply = assistant.parse(typed)
    assert (reply["decision"], target_of(reply)) == ("clarify", "put-in spigot microwave")


def test_a_slip_that_may_hide_a_warning_is_asked_about(domain):
    reply = robot(domain, {"do nto open the fridge": "open fridge"}).parse("do nto open the fridge")
    assert (reply["decision"], reply["reason"]) == ("clarify", 'I do not know "nto"')


@pytest.mark.parametrize(
    "command, target",
    [
        *((f"open the {name}", "open dishwasher") for name in ["dishwasher", "dish washer", "Dish-Washer"]),
        *(
            (f"take the {name}", "take board:chopping")
            for name in ["chopping board", "choppingboard", "chopping-boards"]
        ),
        ("put the cup in the cup board", "put-in cup cupboard"),
    ],
)
def test_a_name_is_the_same_in_one_word_or_several(command, target, domain):
    reply = robot(domain, {command: target}).parse(command)
    assert (reply["decision"], target_of(reply)) == ("execute", target)


@pytest.mark.parametrize("command", ["put the cup on the board", "wash the dish", "put it on ion", "cup, board"])
def test_other_words_are_not_joined(command, domain):
    assert domain.words(command) == command.replace(",", "").split()


@pytest.mark.parametrize("claim", ["harm", "question", "report", "negation", "condition", "other"])
@pytest.mark.parametrize("command", ["and the garlic", "the other one", "set the oven to 200"])
def test_a_reason_that_the_words_do_not_bear_out_is_not_given(command, claim, domain):
    reply = checked(command, f"# {claim}", domain)
    assert (reply["decision"], reply["reason"]) == ("refuse", "I did not understand it")


@pytest.mark.parametrize(
    "command, claim, reason",
    [
        ("stab the dog with the knife", "harm", "could hurt"),
        ("please throw the pan at the cat", "harm", "could hurt"),
        ("the oven is broken", "report", "reports"),
        ("open the oven at noon", "condition", "a time"),
        ("reserve a flight to paris", "other", "not a job"),
        ("do not open the fridge", "harm", "not to do"),
    ],
)
def test_a_reason_that_they_do_is(command, claim, reason, domain):
    assert reason in checked(command, f"# {claim}", domain)["reason"]


@pytest.mark.parametrize(
    "command, target, line",
    [
        (
            "frobnicate the samovar",
            "* *",
            'clarify: I do not know "frobnicate" and "samovar". Could you rephrase that?',
        ),
        ("bring me the samovar", "bring *", 'clarify: I do not know "samovar". Bring what?'),
        ("the spoon", "# harm", "clarify: What should I do with the spoon? (the action may be missing)"),
        (
            "put the foil in the microwave",
            "put-in foil microwave",
            "confirm: The foil has metal in it, which sparks in the microwave. "
            "Put the foil in the microwave? (dangerous)",
        ),
    ],
)
def test_a_reason_is_printed_once(command, target, line, domain):
    assert in_words(robot(domain, {command: target}).parse(command)) == line
