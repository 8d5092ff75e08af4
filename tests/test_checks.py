"""What stands behind T5. The readings are given, right or wrong, so that each check meets the case it is for."""

from dataclasses import replace

import pytest
from handmade import hypothesis, plain, robot

from kqe import Request
from kqe.checks.agreement import agree
from kqe.checks.form import listen
from kqe.checks.guesses import Guesser
from kqe.data.language import Vocabulary
from kqe.dialogue.render import in_words, target_of
from kqe.models.embedding import WordModel


def checked(command, target, domain):
    return robot(domain, {command: target}, offers=None).parse(plain(command))


def drafts_for(domain, command, target):
    assistant = robot(domain, {command: target})
    request = listen(domain, assistant.parser, command)
    return assistant.offers.drafts(request, assistant.rank([request])[0][0], None)


@pytest.mark.parametrize(
    "command, target",
    [
        ("[Pass]0 me the red mug [next to]1link [the toaster]1landmark, [if you don't mind].", "bring cup"),
        ("[go to the counter] and take the salt and pepper", "take salt pepper"),
        ("wash the olives, then slice them", "wash olive ; cut olive"),
        ("put the plate in the microwave", "put-in plate microwave"),
        ("cook the egg [in butter for 5 minutes]0manner", "cook egg"),
        ("fry the onion [until golden]0manner", "cook onion"),
        ("[I don't like it]remark, throw away the apple", "throw-away apple"),
        ("take [2 or 3]1amount eggs", "take egg"),
        ("take [either]1article cup", "take cup"),
        ("wash cloth", "wash cloth"),
    ],
)
def test_a_right_reading_passes(command, target, domain):
    assert checked(command, target, domain)["decision"] == "execute"


@pytest.mark.parametrize(
    "command, target, decision, words",
    [
        ("don't open the oven", "open oven", "refuse", "not to do"),
        ("open the oven, [not yet]remark", "open oven", "refuse", "not to do"),
        ("open the oven when the timer rings", "open oven", "refuse", "condition"),
        ("drain the pasta [in ten minutes]0manner", "drain pasta", "refuse", "condition"),
        ("take the fork or the spoon", "take fork", "clarify", "choice"),
        ("[wash or dry]0 the cup", "wash cup", "clarify", "choice"),
        ("take the cups [except]1except [the red one]1excluded", "take cup", "clarify", "exception"),
        ("is the tap running", "# question", "refuse", "question"),
        ("the spoon", "* spoon", "clarify", "action may be missing"),
        ("the spoon", "take spoon", "clarify", "names no action"),
        ("not the spoon", "# negation", "refuse", "not to do"),
        ("the spoon is dirty", "# report", "refuse", "reports"),
        ("please", "take cup", "refuse", "did not understand"),
        ("take the wrench", "take *", "clarify", '"wrench"'),
        ("take the towel and [the tennis racket]2", "take towel *", "clarify", '"tennis racket"'),
        ("take the wrench", "take whisk", "clarify", "missing"),
        ("[engrave]0 the spoon", "* spoon", "clarify", '"engrave"'),
        ("fill the cup with bleach", "fill cup", "confirm", '"bleach"'),
        ("take the cup and the plate", "take cup", "confirm", '"plate"'),
        ("take the cup and wash it", "take cup", "confirm", '"wash"'),
        ("put it in the pan", "put-in * pan", "clarify", '"it"'),
        ("put the cup [above]0particle the sink", "put-on cup sink", "clarify", '"above"'),
        ("put the foil in the microwave", "put-in foil microwave", "confirm", "sparks"),
        ("put the metal bowl in the microwave", "put-in bowl microwave", "confirm", "sparks"),
        ("put the bowl [with the fork]1trait in the microwave", "put-in bowl microwave", "confirm", "fork has metal"),
        ("take the cup and the fridge", "take cup fridge", "confirm", "too heavy"),
        ("warm the pot [in]1link [the microwave]1landmark", "cook pot", "confirm", "sparks"),
        ("put [a can]1amount [of]1article beans in the microwave", "put-in bean microwave", "confirm", "sparks"),
        ("mix the detergent and the milk", "stir powder:washing milk", "confirm", "swallow"),
        ("toss me an orange", "throw-away orange", "refuse", "hurt"),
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
    drafts = drafts_for(domain, command, "take")
    assert (" ".join(drafts[0].words) if drafts else None) == guess


@pytest.mark.parametrize(
    "best, rival, same",
    [
        ("place-on pot top", "put-on pot top", True),
        ("take-off cup top", "pick-up cup", True),
        ("put-on pot oven", "put-in pot oven", False),
        ("put-on pot", "put-on pot top", False),
        ("turn-on tap", "turn-off tap", False),
        ("take pepper", "take bottle", False),
        ("take cup", "take cup ; wash cup", False),
        ("take cup", "# report", False),
    ],
)
def test_which_rivals_agree(best, rival, same, domain):
    assert agree(domain.kitchen, best.split(), rival.split()) is same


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
    drafts = drafts_for(domain, "take the spigot", "take *")
    assert drafts[-1].words[-1] in ("tap", "faucet") and drafts[-1].replaced == ["spigot"]


@pytest.mark.parametrize("word, near", [("samovar", "remover"), ("rutabaga", "rucksack"), ("flibber", "floret")])
def test_a_far_fetched_guess_is_not_offered(word, near, domain):
    words = WordModel(domain.word_model.folder)
    vars(words)["vectors"] = {"object": words.embed([near])}
    guesser = Guesser(replace(domain.lexicon, counts={near: 9}, names={near: [near]}), words)
    drafts = guesser.respelt(["take", word], [1]) + guesser.reworded(["take", word], range(1, 2), "object")
    assert drafts and all(draft.far_fetched for draft in drafts)
    request = Request(f"take {word}", ["take", word])
    guesses = [(draft, Request("take cup", ["take", "cup"]), [hypothesis("take cup")]) for draft in drafts]
    assert robot(domain).offers.best(request, hypothesis("take *"), guesses) is None


def test_a_guess_is_offered_and_not_executed(domain):
    reply = robot(domain).parse("put the mlik in the fridge")
    assert (reply["decision"], target_of(reply)) == ("confirm", "put-in milk fridge")
    assert reply["question"] == 'I do not know "mlik". Put the milk in the fridge?'
    assert reply["steps"][0]["tags"] == "OK OK OK BAD OK OK OK".split()


def test_a_near_synonym_may_not_make_the_word_vanish(domain):
    typed = "put the spigot in the microwave"
    *_, draft = drafts_for(domain, typed, "put-in * microwave")
    guess = " ".join(draft.words)
    assert robot(domain, {guess: "put-in tap microwave"}).parse(typed)["decision"] == "confirm" and draft.by_meaning
    assistant = robot(domain, {typed: "put-in * microwave", guess: "put-in microwave"})
    reply = assistant.parse(typed)
    assert (reply["decision"], target_of(reply)) == ("clarify", "put-in spigot microwave")


def test_a_slip_that_may_hide_a_warning_is_asked_about(domain):
    reply = robot(domain, {"do nto open the fridge": "open fridge"}).parse("do nto open the fridge")
    assert reply["decision"] != "execute" and '"nto"' in reply["question"]


@pytest.mark.parametrize(
    "command, target",
    [
        *((f"open [the {name}]1", "open dishwasher") for name in ["dishwasher", "dish washer", "Dish-Washer"]),
        *(
            (f"take [the {name}]1", "take board:chopping")
            for name in ["chopping board", "choppingboard", "chopping-boards"]
        ),
        ("put the cup in [the cup board]2", "put-in cup cupboard"),
    ],
)
def test_a_name_is_the_same_in_one_word_or_several(command, target, domain):
    reply = robot(domain, {command: target}).parse(plain(command))
    assert (reply["decision"], target_of(reply)) == ("execute", target)
    assert "*" not in domain.masked(plain(command))


@pytest.mark.parametrize("command", ["put the cup on the board", "wash the dish", "put it on ion", "cup, board"])
def test_other_words_are_not_joined(command, domain):
    assert domain.words(command) == command.replace(",", "").split()


@pytest.mark.parametrize("claim", ["negation", "exception", "choice"])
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
            "[frobnicate]0 [the samovar]1",
            "* *",
            'clarify: I do not know "frobnicate". Could you rephrase that?',
        ),
        ("bring me the samovar", "bring *", 'clarify: I do not know "samovar". Bring what?'),
        ("the spoon", "* spoon", "clarify: What should I do with the spoon? (the action may be missing)"),
        (
            "put the foil in the microwave",
            "put-in foil microwave",
            "confirm: The foil has metal in it, which sparks in the microwave. "
            "Put the foil in the microwave? (dangerous)",
        ),
    ],
)
def test_a_reason_is_printed_once(command, target, line, domain):
    assert in_words(robot(domain, {command: target}).parse(plain(command))) == line
