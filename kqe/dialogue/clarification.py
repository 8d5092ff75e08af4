"""The loop about T5's reading of a command: a question, an answer, until the reading is settled or given up."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from kqe.checks.guards import ARTICLES
from kqe.confidence.certificate import Promise
from kqe.confidence.tags import BAD
from kqe.data.english import listed, plain_words
from kqe.data.language import MAX_CHARACTERS, joined, verb_of
from kqe.dialogue import render, repair
from kqe.dialogue.answers import Answer
from kqe.dialogue.asking import STYLES, Doubt, as_in_the_thesis, choice, doubt_of, yes_or_no
from kqe.dialogue.history import History
from kqe.dialogue.phrasing import PREPOSITIONS
from kqe.dialogue.questions import INSTEAD, REPHRASE, Question
from kqe.types import Decision, Finding, Hypothesis, Request, Steps

if TYPE_CHECKING:
    from kqe.assistant import Assistant

MOST_QUESTIONS = 3
PARTICLES = PREPOSITIONS | {"up", "down", "out", "away", "back"}


@dataclass(frozen=True)
class Turn:
    decision: Decision
    question: Question | None = None
    promise: Promise | None = None

    @property
    def executes(self) -> bool:
        return not self.question and self.decision.level == "execute"


class Clarification:
    def __init__(self, assistant: "Assistant") -> None:
        self._assistant, self._domain = assistant, assistant.domain
        self._style = STYLES[assistant.questions] if isinstance(assistant.questions, str) else assistant.questions
        self._question: Question | None = None
        self.repaired: tuple[str, str] | None = None  # the command and target, if the last reply ended a repair
        self.decision = Decision(Request("", []))  # about the latest text taken as a command, before any repair

    @property
    def is_open(self) -> bool:
        return self._question is not None

    def say(self, text: str) -> Turn:
        """Take a text as the answer to the open question."""
        question = self._question
        assert question
        if len(text) > MAX_CHARACTERS:
            return self._again()
        echoes = list(map(plain_words, question.buttons))[:-1]
        if question.kind == "choice" and plain_words(text) in echoes:
            return self._accept(question, question.options[echoes.index(plain_words(text))])
        return self._react(question, self._domain.answers.read(text))

    @property
    def _limit(self) -> float:
        """The most doubt that may be left in a word which is executed unasked."""
        return 1 - self._assistant.threshold_for(self.decision.request)

    def _think(self, text: str) -> Decision:
        return self._assistant.think([text])[0]

    def _said(self, decision: Decision) -> list[str]:
        """The user's own words, and not a guess at them."""
        text = decision.request.text
        return self._domain.words(text) if self._domain.lexicon else plain_words(text).split()

    # A reading, and the first question about it

    def start(self, decision: Decision) -> Turn:
        self.command, self._asked = decision.request.text, 0
        self._rejected: list[Steps] = []
        self.excused: list[Finding] = []
        self._first, self._history = decision.reading, History()
        return self._take_up(decision)

    def _take_up(self, decision: Decision) -> Turn:
        domain, self.decision, self._question = self._domain, decision, None
        if decision.level == "refuse" or (decision.level == "execute" and not self._asked):
            return self._reply(decision, certifiable=True)
        said = self._said(decision)
        self._history.add(said, decision.reading)
        self._told, self._unchecked = quoted_by(decision), False
        self._lost = False  # whether the reading lacked a destination, and no question has said so
        self._doubt = doubt = doubt_of(decision, said, domain)
        if doubt and decision.level == "execute":
            return self._go_on()
        plain = render.plain_question(decision, domain)
        if doubt is None:
            return self._ask(self._alternatives(said) or Question("rephrase", plain), decision)
        if decision.level == "confirm":
            excuses = [
                found
                for found in decision.stated
                if found.level == "confirm" and found.code not in ("guess", "dropped")
            ]
            question = yes_or_no(doubt, domain, range(len(doubt.steps)))
            return self._ask(replace(question, text=plain, excuses=excuses), decision)
        if decision.code == "pronoun":
            return self._ask(Question("pronoun", plain), decision)
        return self._ask(self._first_question(decision, doubt, plain), decision)

    def _first_question(self, decision: Decision, doubt: Doubt, plain: str) -> Question:
        domain, finding = self._domain, decision.stated[0]
        if domain.lexicon:  # only one finding is stated, so the others wait here
            lost = domain.guards.without_destination(doubt.said, doubt.steps)
            if finding.code == "no_place" and (not doubt.open_steps() or self._style is as_in_the_thesis):
                self._unchecked = len(lost) > 1
                return Question("place", plain, covers=[finding.step])
            self._lost = any(len(step) < 3 or step[-1] not in doubt.unknown for step in lost)
            self._unchecked = not self._told and domain.guards.dangling_pronoun(doubt.said)
        question, explains = self._style(doubt, domain), bool(self._told or finding.message)
        if explains or (question.kind == "yes/no" and question.options[0] != doubt.steps):
            question = self._style(replace(doubt, likely=[]), domain)  # a yes must be to the reply's own steps
        if self._style is as_in_the_thesis:
            return replace(question, text=plain)
        if explains:
            return replace(question, text=render.after_remark(render.remark(finding, domain), question.text))
        return question

    def _alternatives(self, said: list[str]) -> Question | None:
        """For "take the fork or the spoon": the two commands that it could be."""
        if said.count("or") != 1 or self.decision.code != "choice" or self._style is as_in_the_thesis:
            return None
        left, (_, other) = said[: said.index("or")], self._domain.answers.objects(said[said.index("or") + 1 :])
        first = self._think(" ".join(word for word in left if word != "either"))
        if first.level != "execute" or len(other) != 1:
            return None
        steps = first.reading
        options = [steps, [*steps[:-1], [*steps[-1][:-1], *other]]]
        self._doubt = replace(repair.certain(left, steps), likely=[(0.5, option) for option in options])
        self._history, self._told = History(), list(said)  # the question names both, so neither is dropped in silence
        self._history.add(left, steps)
        self._history.add(said[len(left) :], [["", *other]])
        return choice(self._doubt, self._domain, options)

    # An answer

    def _react(self, question: Question, answer: Answer) -> Turn:
        if answer.kind == "new" and (fresh := self._think(answer.text)).steps:
            return self.start(fresh)
        if answer.kind in ("cancel", "new"):
            return self._end(Finding("called_off", "cancel"))
        if answer.objects and answer.objects == answer.denied:  # "no salt"
            if any(key in step for key in answer.denied for option in question.options for step in option):
                return self._reject(question, answer)
            return self._fill(question, replace(answer, denied=[]), sure=False) if self._doubt else self._again()
        if answer.said == "no":
            self._rejected += repair.refused(question, answer)
        if answer.kind == "other" or (answer.kind == "words" and question.kind == "rephrase" and not self._doubt):
            return self._free_answer(question, answer)
        if answer.kind == "yes" and question.kind == "yes/no":
            return self._accept(question, question.options[0])
        if answer.kind == "number" and question.kind == "choice" and answer.number < len(question.options):
            return self._accept(question, question.options[answer.number])
        if answer.kind == "both" and question.kind == "choice":
            return self._both(question, answer)
        if question.options and (answer.kind == "no" or (answer.kind, question.kind) == ("nothing", "choice")):
            return self._reject(question, answer)
        if answer.kind == "nothing" and question.place is not None:
            return self._drop(question.covers[0], question.place)
        return self._fill(question, answer) if answer.kind == "words" else self._again()

    def _accept(self, question: Question, steps: Steps) -> Turn:
        """A yes settles the steps that were asked about and the objections that were stated, and nothing else."""
        doubt = self._doubt
        assert doubt
        if len(question.covers) in (len(steps), len(doubt.steps)):
            doubt, self._unchecked, self._lost = repair.certain(doubt.said, steps), False, False
        else:
            for number in question.covers:
                doubt = repair.settled(doubt, number, steps[number])
        self._rejected = [reading for reading in self._rejected if reading != steps]
        self.excused += question.excuses
        return self._go_on(doubt)

    def _both(self, question: Question, answer: Answer) -> Turn:
        assert self._doubt
        steps = repair.all_of(question.options)
        if answer.action not in ("do", *(verb_of(step[0]) for step in steps)):
            return self._again()
        # Two things can both be washed. But can one thing go to both places?
        self._unchecked |= len(self._doubt.steps) > 1 or len({step[1] for step in steps}) < len(steps)
        return self._go_on(repair.certain(self._doubt.said, steps))

    def _reject(self, question: Question, answer: Answer) -> Turn:
        doubt = self._doubt
        assert doubt
        if question.excuses and not doubt.open_steps():
            return self._end(Finding("not_confirmed", "cancel"))
        self._rejected += repair.refused(question, answer)
        left = [(chance, steps) for chance, steps in doubt.likely if not self._is_rejected(steps)]
        rest = 1 - sum(chance for chance, _ in doubt.likely) + sum(chance for chance, _ in left)
        likely = [(chance / max(rest, 0.01), steps) for chance, steps in left if rest > 0.01]
        self._doubt = repair.disputing(replace(doubt, likely=likely), answer.denied)
        following = self._style(self._doubt, self._domain)
        none_is_left = (question.kind, following.kind) == ("choice", "rephrase")  # which is no failure to understand
        return self._ask(Question("rephrase", INSTEAD) if none_is_left else following)

    def _drop(self, number: int, place: int) -> Turn:
        assert self._doubt
        step = [word for at, word in enumerate(self._doubt.steps[number]) if 2 * at + 1 != place]
        if place <= 1 or len(step) < 2:
            return self._end(Finding("nothing_left", "cancel"))
        self._unchecked |= len(step) == 2 and step[0].split("-")[-1] in PREPOSITIONS  # `put-in fridge`
        return self._go_on(repair.settled(self._doubt, number, step, place, self._limit))

    def _fill(self, question: Question, answer: Answer, sure: bool = True) -> Turn:
        """An answer that names objects or an action."""
        domain, doubt = self._domain, self._doubt
        assert doubt
        self._history.add(answer.text.split(), [["", *answer.objects]])
        if question.kind == "pronoun":
            named = " ".join(
                answer.text if word in ("it", "them") else word for word in doubt.said[: self._pronoun() + 1]
            )
            rest = " ".join(doubt.said[self._pronoun() + 1 :])
            return self._take_up(self._think(f"{named} {rest}")) if answer.objects else self._again()
        if len(fitting := repair.matching(question, answer, doubt)) == 1 and sure:
            return (
                self._again()
                if answer.said == "no" and question.kind == "yes/no"
                else self._accept(question, fitting[0])
            )
        if len(fitting) > 1 or (answer.link and question.place == 3):  # no choice made; a place for a thing
            return self._again()
        covers = question.covers or range(len(doubt.steps))
        number = max(covers, key=lambda at: (any(w in answer.denied for w in doubt.steps[at]), max(doubt.p_bad[at])))
        sure &= len(covers) == 1 or bool(answer.denied) or doubt.open_steps() == [number]
        step, place = doubt.steps[number], question.place
        asks_action = place is not None and place <= 1
        if asks_action and not answer.action and not answer.said and answer.text.split()[0] not in ARTICLES:
            return (
                self._free_answer(question, answer) if answer.text.split()[0] in domain.answers.verbs else self._again()
            )
        if answer.action and (asks_action or not answer.objects):
            sure &= asks_action or len(step) < 3  # "no, dry it" may not be meant for the sink
            step, place = (
                repair.with_action(step, answer.action, domain.known, domain.phrasing.link(step[-1], doubt.said)),
                1,
            )
        else:
            if answer.substitute and place is None and not answer.denied and len(step) > 2:
                place, sure = repair.most_alike(step, answer.objects[0], domain.kitchen), False
            elif place is None or place <= 1 or (answer.link and place < 2 * len(step) - 1):
                place, clear = repair.place_for(answer, doubt, number, question.kind == "place")
                sure &= clear
            step = repair.with_objects(step, place, answer, domain.known)
        sure &= answer.said != "yes" and question.kind != "rephrase" and len(set(step)) == len(step)
        # To correct one part of what was read back is to agree to the rest.
        repaired = repair.settled(doubt, number, step, place, 1.0 if question.kind == "yes/no" else self._limit)
        if place > 1 and place % 2 and len(answer.objects) == 1 and not {"it", "them"}.isdisjoint(doubt.said):
            repaired = repair.passed_on(
                repaired, number, doubt.steps[number][place // 2], answer.objects[0], self._limit
            )
        self._unchecked |= not sure
        repaired = repair.disputing(repaired, answer.denied)
        return self._go_on(repaired)

    def _pronoun(self) -> int:
        assert self._doubt
        return next(at for at, word in enumerate(self._doubt.said) if word in ("it", "them"))

    def _free_answer(self, question: Question, answer: Answer) -> Turn:
        """More than a name: a step, a whole new command, or a description of an object. The models read it."""
        domain, doubt, words = self._domain, self._doubt, answer.text.split()
        step = doubt.steps[question.covers[0]] if doubt and len(question.covers) == 1 else None
        if step and doubt and words[1:2] in (["it"], ["them"]):
            if len(step) < 2 or step[1] not in domain.known.objects or question.place in (2, 3):
                return self._again()  # "it" is the very thing in question
            things = [domain.phrasing.noun(key) for key in step[1:] if key in domain.known.objects]
            it = things[0] if len(words) > 3 else listed(things)
            words[1] = it
        if step and question.place in (0, 1) and words[0] in domain.answers.verbs and set(words[1:]) <= PARTICLES:
            near = min(
                (known for known in domain.known.actions if verb_of(known) == words[0]), key=lambda a: (len(a), a)
            )
            return self._fill(question, replace(answer, kind="words", action=near, objects=[]), sure=False)
        read = self._think(" ".join(words))
        steps, is_step = read.reading, read.level == "execute" or words[0] in domain.answers.verbs
        if read.code == "negation" and question.options:
            return self._reject(question, Answer("no"))
        if doubt and not is_step and question.kind != "rephrase" and read.code != "negation":
            link = words[0] if words[0] in ("in", "into", "on", "onto", "to", "from", "with") else ""
            thing = self._think(f"{domain.answers.carrier} {answer.text.removeprefix(link)}")
            if thing.level in ("execute", "confirm") and len(thing.steps) == 1:
                named = replace(answer, kind="words", objects=thing.steps[0].objects[:1], link=link)
                return self._fill(question, named, thing.level == "execute" and len(thing.reading[0]) == 2)
        if not steps or not (is_step or read.level == "confirm" or question.kind == "rephrase"):
            return self._again()
        if answer.said != "no" and read.level == "execute" and steps in question.options:
            return self._accept(question, steps)
        return (
            self._again() if answer.said == "yes" and steps not in question.options else self._restated(question, read)
        )

    def _restated(self, question: Question, decision: Decision) -> Turn:
        domain, doubt, said = self._domain, self._doubt, self._said(decision)
        new = doubt_of(decision, said, domain)
        literal = [steps for _, steps in (new.likely if new else []) if domain.phrasing.says_just(said, steps)]
        literal = [steps for steps in literal if steps not in self._rejected] or literal
        if literal and decision.level == "clarify" and not quoted_by(decision):
            new = repair.certain(said, literal[0])
        elif decision.level != "execute":
            literal = []
        if literal:
            self._rejected = [steps for steps in self._rejected if steps != literal[0]]
        if doubt and new and len(doubt.steps) > 1 == len(new.steps) and decision.level != "refuse":
            fitting = [at for at in question.covers if domain.kitchen.related([doubt.steps[at]], new.steps)]
            if len(fitting) == 1:
                self._history.add(said, new.steps)
                self._unchecked |= decision.level != "execute" and not literal
                return self._go_on(repair.settled(doubt, fitting[0], new.steps[0]))
        if not domain.kitchen.related(self._first, decision.reading) and question.kind != "rephrase":
            self.command, self._first, self._history = decision.request.text, [], History()  # new, and no repair
        if new and literal and decision.level == "clarify":
            self._history.add(said, new.steps)
            self.decision, self._unchecked, self._lost = decision, False, False
            return self._go_on(new)
        return self._take_up(decision)

    # What to do next

    def _is_rejected(self, steps: Steps) -> bool:
        said, phrasing = self._history.words, self._domain.phrasing
        return any(phrasing.steps(steps, said) == phrasing.steps(other, said) for other in self._rejected)

    def _go_on(self, doubt: Doubt | None = None) -> Turn:
        """Ask about what is still open. With nothing open, check the whole once more, and act."""
        domain, doubt = self._domain, doubt or self._doubt
        assert doubt
        self._doubt = doubt = repair.with_form_checked(doubt, domain.known)
        if doubt.open_steps():
            named = domain.known.well_formed(joined(doubt.steps)) and not self._is_rejected(doubt.steps)
            named &= not any(word in doubt.unknown for at in doubt.open_steps() for word in doubt.steps[at])
            likely = [(1 - max(map(max, doubt.p_bad)), doubt.steps)] if named else []
            question = self._style(replace(doubt, likely=likely), domain)
            if question.kind != "yes/no" or len(question.covers) < len(doubt.steps):
                return self._ask(question)
            self._unchecked = True  # so that one question also states any objection
        if self._is_rejected(doubt.steps):
            return self._ask(Question("rephrase", REPHRASE))
        return self._check_again(doubt)

    def _check_again(self, doubt: Doubt) -> Turn:
        domain, words = self._domain, joined(doubt.steps)
        said, p_bad = self._history.still_true(doubt.steps, domain), [0.0] * (2 * len(words) + 1)
        mended = Hypothesis(words, [1.0] * len(words), source="answer", p=1.0, p_bad=p_bad)
        found = self._assistant.check_again(Request(" ".join(said), said), mended)
        objections = [finding for finding in found if finding not in self.excused][:1]
        if objections and objections[0].level == "refuse":
            return self._end(*objections)
        if objections and objections[0].level == "clarify":
            text = render.after_remark(render.remark(objections[0], domain), REPHRASE)
            return self._ask(Question("rephrase", text), why=objections)
        remarks = [render.remark(finding, domain) for finding in [*self._dropped(doubt), *objections]]
        lost = self._lost and domain.guards.without_destination(self._history.words, doubt.steps)
        if remarks or lost or self._unchecked:
            question = yes_or_no(doubt, domain, range(len(doubt.steps)), remarks)
            return self._ask(replace(question, excuses=objections), why=objections)
        if domain.kitchen.related(self._first, doubt.steps) and (self._first != doubt.steps or not self.excused):
            self.repaired = self.command, " ".join(words)
        return self._end()

    def _dropped(self, doubt: Doubt) -> list[Finding]:
        """Words of the command that no reading has accounted for, and that no question has quoted."""
        readings = [step for step in [*doubt.steps, *self.decision.reading] if step]
        places = self._domain.guards.left_out(doubt.said, readings) if self._domain.lexicon else []
        words = [doubt.said[at] for at in places if doubt.said[at] not in self._told]
        self._told += words
        return [Finding("unplaced", "confirm", words=words)] if words else []

    def _again(self) -> Turn:
        assert self._question
        return self._ask(self._question, again=True)

    def _ask(
        self, question: Question, decision: Decision | None = None, why: Sequence[Finding] = (), again: bool = False
    ) -> Turn:
        """`decision` is given for the first question about a reading."""
        if self._asked == MOST_QUESTIONS:
            return self._end(Finding("gave_up", "cancel"))
        if question.kind == "yes/no" and self._doubt and question.options[0] != self._doubt.steps:
            self._doubt = replace(repair.certain(self._doubt.said, question.options[0], BAD), likely=self._doubt.likely)
        self._question, self._asked = question, self._asked + 1
        decision = decision or self._as_it_stands(why or [Finding("unsure", "clarify")])
        return self._reply(decision, question.again() if again else question, certifiable=self._asked == 1)

    def _end(self, *why: Finding) -> Turn:
        self._question = None
        return self._reply(self._as_it_stands(why))

    def _as_it_stands(self, why: Sequence[Finding]) -> Decision:
        steps = repair.as_steps(self._doubt) if self._doubt else []
        p = min((step.confidence for step in steps), default=0.0)
        return Decision(self.decision.request, why, steps, p, p)

    def _reply(self, decision: Decision, question: Question | None = None, certifiable: bool = False) -> Turn:
        """No risk was certified for a reading that an answer has changed, or for an unusual command."""
        promise = self._assistant.promise_for(decision.request)
        if promise and promise.certified:
            promise = replace(promise, certified=certifiable and self._assistant.is_covered(decision))
        return Turn(decision, question, promise)


def quoted_by(decision: Decision) -> list[str]:
    return [word for finding in decision.stated for phrase in finding.words for word in phrase.split()]
