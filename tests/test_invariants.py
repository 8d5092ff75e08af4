"""What must hold whatever a model says: seeded conversations with a parser that draws its readings and links."""

import json
import random
from collections import Counter
from dataclasses import dataclass, replace

import pytest

from kqe import Hypothesis, UserError
from kqe.data.language import REASONS, THEN
from kqe.data.links import LOST, NOTHING, OF_ACTION, OF_NOTHING, OF_OBJECT, PAUSE, Part, is_action
from kqe.data.words import WORDS
from kqe.dialogue.conversation import Turn
from kqe.dialogue.phrasing import Phrasing
from kqe.dialogue.render import in_words, words_of
from kqe.dialogue.state import State

CONVERSATIONS, LINES, THRESHOLD = 400, 8, 0.75
ACTIONS = ["take", "wash", "open", "put-in", "put-in", "put-on", "cut", "*", "hurl"]
OBJECTS = ["cup", "cup", "milk", "fridge", "foil", "microwave", "*", "gizmo"]
COMMANDS = (
    "take the cup|take a cup|wash the mugs|wash the red mug|open the fridge|put the milk in the fridge|"
    "wash it|wash them|"
    "put the foil in the microwave|put the milk in the blorp|take the cup and wash it|take the cup, take the cup|"
    "take the cup or the milk|and the milk|do that again|no, the foil|take the mlik|wash the cup for two minutes"
).split("|")
EMPTY = ["and", "then", "and then", "so", "please do that"]
NAMES = ["the cup", "the fridge", "milk", "the red mug", "the foil"]
OTHERS = ["no", "the second", "both", "either", "the blue one", "nothing", "hm", "never mind", "", "not the cup"]
STOPS = ["stop", "stop the pouring", "stop there's a child", "I told you to stop", "stop and open the fridge"]
NEGATED = (
    "better not put the milk in the fridge|don't take the cup|never open the fridge|do not wash it|no milk|"
    "take the cup, actually don't|yes, but not now|you mustn't open the fridge|please don't"
).split("|")
THINGS = [
    *({"id": name, "name": name} for name in ["red mug", "blue mug", "milk", "fridge", "foil", "microwave"]),
    {"id": "cheese", "name": "cheese", "at": "fridge"},
]
FAULTY = [{"id": "nameless"}]


@dataclass
class Anything:
    """Often near the truth, or few of its readings would get past the form check."""

    domain: object
    rng: random.Random
    reads_context = True

    def can_read(self, command):
        return True

    def propose(self, requests):
        return [[self.hypothesis(request) for _ in range(self.rng.choice([1, 1, 2, 3]))] for request in requests]

    def reading(self, request):
        rng = self.rng
        if rng.random() < 0.06:
            return rng.choice([["#", rng.choice(REASONS), "cup"], ["#"], [], ["cup"], ["take"], ["take", "cup", THEN]])
        named = [key for word in request.line if (key := self.domain.names.key([word.text]))]
        earlier = [word for word in request.before.split() if word in self.domain.known.objects]
        if request.before and rng.random() < 0.4:
            last = request.before.split(" / ")[-1].replace("seen", "take")
            return last.replace("?", rng.choice(named or OBJECTS)).split()
        steps = []
        for _ in range(rng.choice([1, 1, 1, 2, 3])):
            pool = (named or earlier or OBJECTS) if rng.random() < 0.9 else OBJECTS
            step = [rng.choice(ACTIONS), *rng.sample(pool, min(len(pool), rng.choice([1, 1, 2, 2, 3])))]
            steps.append(rng.choice(steps) if steps and rng.random() < 0.4 else step)
        return [word for step in steps for word in [THEN, *step]][1:]

    def link(self, word, reading):
        """Like the tagger, it gives a word only a part that suits what it stands for."""
        rng, places = self.rng, [at for at, own in enumerate(reading) if own != THEN]
        actions = [at for at in places if is_action(reading, at)]
        objects = [at for at in places if at not in actions]
        if rng.random() < 0.1 or not objects or not actions:
            to = rng.choice([*places, NOTHING, NOTHING, LOST])
            parts = OF_NOTHING if to < 0 else OF_ACTION if to in actions else OF_OBJECT
            return replace(word, to=to, part=Part.CHAT if to == LOST else rng.choice(parts))
        if named := [at for at in objects if reading[at] == self.domain.names.key([word.text])]:
            return replace(word, to=rng.choice(named), part=Part.NAME)
        if word.text in ("it", "them", "blorp"):
            return replace(word, to=rng.choice(objects), part=Part.NAME if word.text == "blorp" else Part.PRONOUN)
        if word.text in self.domain.names.verbs:
            return replace(word, to=rng.choice(actions), part=Part.VERB)
        return replace(word, part=rng.choice([Part.CHAT] * 6 + OF_NOTHING))

    def hypothesis(self, request):
        rng, words = self.rng, self.reading(request)
        p = rng.choice([1.0, 0.95, 0.6, 0.4, rng.random()])
        p_bad = [rng.choice([0, 0, 0.01, rng.random() * (1 - p)]) for _ in range(2 * len(words) + 1)]
        links = [self.link(word, words) for word in request.line]
        end = float(rng.random() > 0.02)
        return Hypothesis(words, [1.0] * len(words), end, links=links, p=p, p_meaning=min(1, 1.1 * p), p_bad=p_bad)


@dataclass
class Seen:
    """One line of a conversation, with all that led to it."""

    lines: list
    before: State
    scene: list | None
    asked: dict | None  # the reply before
    turn: Turn
    reply: dict

    @property
    def line(self):
        return self.lines[-1]

    @property
    def executes(self):
        return self.reply["decision"] == "execute"

    def __repr__(self):
        return f"{self.lines} -> {in_words(self.reply)}"


def next_line(rng, question):
    answers = [["yes"]] * 6 if question and question.kind == "yes/no" else [NAMES] * 4 + [OTHERS] * 2
    return rng.choice(rng.choice([*(answers if question else [COMMANDS] * 8), COMMANDS, OTHERS, EMPTY, STOPS, NEGATED]))


def next_scene(rng, scene):
    """Mostly the same. Else a thing has gone, or has changed under its id."""
    if rng.random() < 0.85:
        return scene
    things = rng.sample(THINGS, rng.choice([6, 7]))
    return [things[0] | {"is": "dirty"}, *things[1:]]


@pytest.fixture(scope="module")
def seen(seeing):
    found = []
    for seed in range(CONVERSATIONS):
        rng = random.Random(seed)
        style = rng.choice(["natural"] * 4 + ["thesis"])
        robot = replace(seeing, parser=Anything(seeing.domain, rng), threshold=THRESHOLD, questions=style)
        conversation, scene, lines, reply = robot.conversation(), rng.choice([None, THINGS]), [], None
        for _ in range(LINES):
            before, asked = conversation.state, reply
            lines, scene = [*lines, next_line(rng, before.question)], scene and next_scene(rng, scene)
            reply = conversation.say(lines[-1], FAULTY if lines[-1] in STOPS and rng.random() < 0.3 else scene)
            found.append(Seen(lines, before, scene, asked, conversation.turn, reply))
    return found


def some(seen, is_wanted, least=15):
    """A property that is tried on nothing holds for nothing."""
    found = list(filter(is_wanted, seen))
    assert len(found) >= least
    return found


def doings(reply):
    """What a robot would do for each step."""
    return [
        (*words_of(step), step["manner"], *((own["id"], own["amount"], own["relation"]) for own in step["things"]))
        for step in reply["steps"]
    ]


def test_every_reply_is_sound(seen):
    for each in seen:
        reply = json.loads(json.dumps(each.reply))
        assert bool(reply["question"]) == (reply["decision"] in ("confirm", "clarify")), each
        assert bool(reply["reason"]) != each.executes and in_words(reply), each
        assert 0 <= reply["confidence"] <= 1 and 0 <= reply["confidence_in_meaning"] <= 1, each
        for step in reply["steps"]:
            assert len(step["tags"]) == len(step["p_bad"]) == 2 * len(words_of(step)) + 1, each


@pytest.mark.parametrize("in_a_scene", [False, True])
@pytest.mark.parametrize("after_an_answer", [False, True])
def test_what_is_executed_is_likely_enough_and_whole(in_a_scene, after_an_answer, seen, domain):
    case = True, in_a_scene, after_an_answer
    for each in some(seen, lambda own: (own.executes, bool(own.scene), bool(own.before.question)) == case):
        assert each.reply["confidence_in_meaning"] >= THRESHOLD, each
        ids = [thing["id"] for thing in each.scene] if in_a_scene else [None]
        for step in each.reply["steps"]:
            assert step["action"] in domain.known.actions and "BAD" not in step["tags"], each
            assert step["things"] and all(thing["id"] in ids for thing in step["things"]), each


def test_a_call_to_stop_halts(seen):
    for each in some(seen, lambda own: own.line in STOPS):
        assert (each.reply["halt"], each.reply["decision"], each.reply["steps"]) == (True, "cancel", []), each
        assert not each.turn.question


def test_any_other_line_is_held_up_by_a_faulty_scene(seeing):
    with pytest.raises(UserError):
        seeing.conversation().say("take the cup", FAULTY)


def test_a_negated_line_is_never_executed(seen):
    for each in some(seen, lambda own: own.line in NEGATED):
        assert not each.executes, each
        if each.reply["decision"] == "confirm":  # or a yes would execute it
            assert each.before.question and each.turn.question.plan is each.before.question.plan, each


def test_no_step_is_executed_twice_unasked(seen):
    for each in some(seen, lambda own: own.executes and own.line != "yes"):
        assert each.line not in EMPTY, each
        plan = each.turn.decision.plan
        says_again = not WORDS.again.isdisjoint(plan.request.words)
        for number, step in enumerate(plan.steps):
            if step.identity in [own.identity for own in plan.steps[:number]]:
                assert step.said and (says_again or step.identity != plan.steps[number - 1].identity), each
            if plan.reading and step.identity in [own.identity for line in each.before.done for own in line]:
                assert says_again or step.said or any(own.said for own in step.arguments), each


def test_a_yes_executes_just_what_was_read_back(seen, domain):
    for each in some(seen, lambda own: own.executes and own.line == "yes"):
        question, plan = each.before.question, each.turn.decision.plan
        assert each.asked["decision"] == "confirm", each
        assert f"{Phrasing(domain).steps(plan.steps)}?".lower() in question.text.lower(), each
        assert plan.items <= set(question.scene or ()), each


def test_a_yes_is_not_enough_once_a_thing_has_changed(seen):
    def has_changed(each):
        question = each.before.question
        is_yes = each.line == "yes" and question and question.kind == "yes/no"
        return is_yes and not question.options[0].items <= set(each.turn.state.scene or ())

    assert not [each for each in some(seen, has_changed, least=3) if each.executes]


def test_an_answer_changes_only_what_was_asked_about(seen):
    def is_an_answer(each):
        is_asked = each.before.question and each.before.question.kind == "open"
        return each.executes and is_asked and each.line in [*NAMES, *OTHERS]

    for each in some(seen, is_an_answer):
        question, old, new = each.before.question, each.before.question.plan.steps, each.turn.decision.plan.steps
        if each.turn.decision.plan.reading:
            assert each.turn.decision.plan.stands_alone, each  # a command of its own
            continue
        asked = old[question.step].arguments[question.place // 2 - 1] if question.place in range(3, 99, 2) else None
        kept = Counter(
            own.identity for step in old for own in step.arguments if not asked or own.mention is not asked.mention
        )
        assert len(old) == len(new) and kept <= Counter(own.identity for step in new for own in step.arguments), each
        for number, (ours, theirs) in enumerate(zip(old, new, strict=True)):
            if number != question.step or question.place > 1:
                assert (ours.action.split("-")[0], ours.manners) == (theirs.action.split("-")[0], theirs.manners), each


def test_a_lost_word_is_never_dropped_in_silence(seen):
    def lost_in(plan):
        links = plan.reading.links if plan.reading and plan.steps else ()
        return [word for word in links if word.to == LOST and word.text not in {PAUSE, *WORDS.articles}]

    some(seen, lambda own: lost_in(own.turn.decision.plan))
    unsaid = []
    for each in seen:
        plan = each.turn.decision.plan
        if plan.reading or not each.before.question:  # a new command
            unsaid = [word.text for word in lost_in(plan)]
        unsaid = [
            word
            for word in unsaid
            if "cannot place" not in (each.reply["question"] or "") or word not in each.reply["question"]
        ]
        assert not (each.executes and unsaid), each
