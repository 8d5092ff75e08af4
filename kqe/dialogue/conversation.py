"""The loop: a command, a question, an answer, until the robot acts or gives up."""

from dataclasses import replace

from kqe.checks.guards import ARTICLES
from kqe.confidence.tags import BAD
from kqe.data.english import listed, plain_words
from kqe.data.language import MAX_CHARACTERS, REASONS, joined, verb_of
from kqe.dialogue.answers import Answer
from kqe.dialogue.asking import Doubt, Question, Steps, as_in_the_thesis, choice, yes_or_no
from kqe.dialogue.checks import NO_PLACE, NO_REFERENT, quoted
from kqe.dialogue.decision import Reply, steps_in
from kqe.dialogue.faculties import Faculties, quoted_in
from kqe.dialogue.phrasing import PREPOSITIONS
from kqe.dialogue.questions import REPHRASE
from kqe.dialogue.repair import (
    certain,
    disputing,
    matching,
    passed_on,
    place_for,
    refused,
    settled,
    with_action,
    with_objects,
)

MOST_QUESTIONS = 3
PARTICLES = PREPOSITIONS | {"up", "down", "out", "away", "back"}


class Conversation:
    """One person's exchange with the robot. After `confirm` or `clarify`, the next text is taken as the answer."""

    def __init__(self, faculties: Faculties) -> None:
        self._can = faculties
        self._question: Question | None = None
        self.repaired: tuple[str, str] | None = None  # the command and target, if the last reply ended a repair
        self.reading: Reply = {}  # of the latest text that was taken as a command, before any repair

    def say(self, text: str) -> Reply:
        if not isinstance(text, str):
            raise TypeError(f"A command or an answer is text, not {type(text).__name__}.")
        self.repaired = None
        if self._question is None:
            return self.start(self._can.parse(text))
        question = self._question
        if question.kind == "choice" and (said := plain_words(text)) in (
            echoes := list(map(plain_words, question.buttons))[:-1]
        ):
            return self._accept(question, question.options[echoes.index(said)]) | {"input": text}
        answer = self._can.answers.read(text) if len(text) <= MAX_CHARACTERS else Answer("unclear")
        return self._react(question, answer) | {"input": text}

    def start(self, reply: Reply) -> Reply:
        """Begin afresh with a command that has been read already."""
        self._command, self._asked, self._question = reply["input"], 0, None
        self._rejected: list[Steps] = []
        self._excused: set[str] = set()
        self._first, self._heard = steps_in(reply), list[str]()
        return self._take_up(reply)

    # A reading, and the first question about it

    def _take_up(self, reply: Reply) -> Reply:
        can, self.reading, self._question = self._can, reply, None
        if reply["decision"] == "refuse" or (reply["decision"] == "execute" and not self._asked):
            return reply
        said = plain_words(reply["input"]).split()
        self._heard = [*self._heard, "then", *said] if self._heard else list(said)  # "the metal bowl" is still metal
        self._told, self._unchecked = quoted_in(reply["reason"] or ""), False
        self._lost = False  # whether the reading lacked a destination, and no question has said so
        self._doubt = doubt = can.doubt_of(reply, said)
        if doubt is None:
            return self._ask(self._alternatives(said) or Question("rephrase", reply["question"]), reply)
        if reply["decision"] == "execute":
            return self._go_on()
        if reply["decision"] == "confirm":
            stated = [o.reason for o in can.objections(said, doubt.steps) if o.reason in reply["reason"]]
            question = replace(yes_or_no(doubt, can.wording, range(len(doubt.steps))), excuses=stated)
            return self._ask(replace(question, text=reply["question"]), reply)
        if reply["reason"] == NO_REFERENT:
            return self._ask(Question("pronoun", reply["question"]), reply)
        return self._ask(self._first_question(reply, doubt), reply)

    def _first_question(self, reply: Reply, doubt: Doubt) -> Question:
        can = self._can
        if can.checker:  # the checks stop at their first finding, so the others wait here
            lost = can.checker.guards.without_destination(doubt.said, doubt.steps)
            if reply["reason"] == NO_PLACE and (not doubt.open_steps() or can.style is as_in_the_thesis):
                self._unchecked = len(lost) > 1
                return Question("place", reply["question"], covers=[doubt.steps.index(list(lost[0]))])
            self._lost = any(len(step) < 3 or step[-1] not in doubt.unknown for step in lost)
            self._unchecked = not self._told and can.checker.guards.dangling_pronoun(doubt.said)
        question = can.question(doubt)
        if self._told or (question.kind == "yes/no" and question.options[0] != doubt.steps):
            question = can.question(replace(doubt, likely=[]))  # a yes must be to the reply's own steps
        if can.style is as_in_the_thesis:
            return replace(question, text=reply["question"])
        return replace(question, text=f"{reply['reason']}. {question.text}") if self._told else question

    def _alternatives(self, said: list[str]) -> Question | None:
        """For "take the fork or the spoon": the two commands that it could be."""
        if said.count("or") != 1 or self.reading["reason"] != REASONS["choice"] or self._can.style is as_in_the_thesis:
            return None
        left, (_, other) = said[: said.index("or")], self._can.answers.objects(said[said.index("or") + 1 :])
        first = self._can.parse(" ".join(word for word in left if word != "either"))
        if first["decision"] != "execute" or len(other) != 1:
            return None
        steps = steps_in(first)
        self._doubt, self._heard = certain(left, steps), left
        return choice(self._doubt, self._can.wording, [steps, [*steps[:-1], [*steps[-1][:-1], *other]]])

    # An answer

    def _react(self, question: Question, answer: Answer) -> Reply:
        if answer.kind == "new" and (fresh := self._can.parse(answer.text))["steps"]:
            return self.start(fresh)
        if answer.kind in ("cancel", "new"):
            return self._end("cancel", "you called it off")
        if answer.objects and answer.objects == answer.denied:  # "no salt"
            if any(key in step for key in answer.denied for option in question.options for step in option):
                return self._reject(question, answer)
            return self._fill(question, replace(answer, denied=[]), sure=False) if self._doubt else self._again()
        if answer.said == "no":
            self._rejected += refused(question, answer)
        if answer.kind == "other" or (answer.kind == "words" and question.kind == "rephrase" and not self._doubt):
            return self._free_answer(question, answer)
        if answer.kind == "yes" and question.kind == "yes/no":
            return self._accept(question, question.options[0])
        if answer.kind == "number" and question.kind == "choice" and answer.number < len(question.options):
            return self._accept(question, question.options[answer.number])
        if question.options and (answer.kind == "no" or (answer.kind, question.kind) == ("nothing", "choice")):
            return self._reject(question, answer)
        if answer.kind == "nothing" and question.place is not None:
            return self._drop(question.covers[0], question.place)
        return self._fill(question, answer) if answer.kind == "words" else self._again()

    def _accept(self, question: Question, steps: Steps) -> Reply:
        """A yes settles the steps that were asked about and the objections that were stated, and nothing else."""
        doubt = self._doubt
        assert doubt
        if len(question.covers) in (len(steps), len(doubt.steps)):
            doubt, self._unchecked, self._lost = certain(doubt.said, steps), False, False
        else:
            for number in question.covers:
                doubt = settled(doubt, number, steps[number])
        self._rejected = [reading for reading in self._rejected if reading != steps]
        self._excused.update(question.excuses)
        return self._go_on(doubt)

    def _reject(self, question: Question, answer: Answer) -> Reply:
        doubt = self._doubt
        assert doubt
        if question.excuses and not doubt.open_steps():
            return self._end("cancel", "you did not confirm it")
        self._rejected += refused(question, answer)
        left = [(chance, steps) for chance, steps in doubt.likely if not self._is_rejected(steps)]
        rest = 1 - sum(chance for chance, _ in doubt.likely) + sum(chance for chance, _ in left)
        likely = [(chance / max(rest, 0.01), steps) for chance, steps in left if rest > 0.01]
        self._doubt = disputing(replace(doubt, likely=likely), answer.denied)
        return self._ask(self._can.question(self._doubt))

    def _drop(self, number: int, place: int) -> Reply:
        assert self._doubt
        step = [word for at, word in enumerate(self._doubt.steps[number]) if 2 * at + 1 != place]
        if place <= 1 or len(step) < 2:
            return self._end("cancel", "nothing is left to do")
        self._unchecked |= len(step) == 2 and step[0].split("-")[-1] in PREPOSITIONS  # `put-in fridge`
        return self._go_on(settled(self._doubt, number, step, place, self._can.limit))

    def _fill(self, question: Question, answer: Answer, sure: bool = True) -> Reply:
        """An answer that names objects or an action."""
        can, doubt = self._can, self._doubt
        assert doubt
        self._heard += ["then", *answer.text.split()]
        if question.kind == "pronoun":
            named = " ".join(
                answer.text if word in ("it", "them") else word for word in doubt.said[: self._pronoun() + 1]
            )
            rest = " ".join(doubt.said[self._pronoun() + 1 :])
            return self._take_up(can.parse(f"{named} {rest}")) if answer.objects else self._again()
        if len(fitting := matching(question, answer, doubt)) == 1 and sure:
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
            return self._free_answer(question, answer) if answer.text.split()[0] in can.answers.verbs else self._again()
        if answer.action and (asks_action or not answer.objects):
            sure &= asks_action or len(step) < 3  # "no, dry it" may not be meant for the sink
            step, place = with_action(step, answer.action, can.known, can.wording.link(step[-1], doubt.said)), 1
        else:
            if place is None or place <= 1 or (answer.link and place < 2 * len(step) - 1):
                place, clear = place_for(answer, doubt, number, question.kind == "place")
                sure &= clear
            step = with_objects(step, place, answer, can.known)
        sure &= answer.said != "yes" and question.kind != "rephrase" and len(set(step)) == len(step)
        # To correct one part of what was read back is to agree to the rest.
        repaired = settled(doubt, number, step, place, 1.0 if question.kind == "yes/no" else can.limit)
        if place > 1 and place % 2 and len(answer.objects) == 1 and not {"it", "them"}.isdisjoint(doubt.said):
            repaired = passed_on(repaired, number, doubt.steps[number][place // 2], answer.objects[0], can.limit)
        self._unchecked |= not sure
        repaired = disputing(repaired, answer.denied)
        return self._go_on(repaired)

    def _pronoun(self) -> int:
        assert self._doubt
        return next(at for at, word in enumerate(self._doubt.said) if word in ("it", "them"))

    def _free_answer(self, question: Question, answer: Answer) -> Reply:
        """More than a name: a step, a whole new command, or a description of an object. The models read it."""
        can, doubt, words = self._can, self._doubt, answer.text.split()
        step = doubt.steps[question.covers[0]] if doubt and len(question.covers) == 1 else None
        if step and doubt and words[1:2] in (["it"], ["them"]):
            if len(step) < 2 or step[1] not in can.known.objects or question.place in (2, 3):
                return self._again()  # "it" is the very thing in question
            things = [can.wording.noun(key) for key in step[1:] if key in can.known.objects]
            it = things[0] if len(words) > 3 else listed(things)
            words[1] = it
        if step and question.place in (0, 1) and words[0] in can.answers.verbs and set(words[1:]) <= PARTICLES:
            near = min((known for known in can.known.actions if verb_of(known) == words[0]), key=lambda a: (len(a), a))
            return self._fill(question, replace(answer, kind="words", action=near, objects=[]), sure=False)
        reply = can.parse(" ".join(words))
        steps, is_step = steps_in(reply), reply["decision"] == "execute" or words[0] in can.answers.verbs
        if reply["reason"] == REASONS["negation"] and question.options:
            return self._reject(question, Answer("no"))
        if doubt and not is_step and question.kind != "rephrase" and reply["reason"] != REASONS["negation"]:
            link = words[0] if words[0] in ("in", "into", "on", "onto", "to", "from", "with") else ""
            thing = can.parse(f"{can.answers.carrier} {answer.text.removeprefix(link)}")
            if thing["decision"] in ("execute", "confirm") and len(thing["steps"]) == 1:
                named = replace(answer, kind="words", objects=thing["steps"][0]["objects"][:1], link=link)
                return self._fill(question, named, thing["decision"] == "execute" and len(steps_in(thing)[0]) == 2)
        if not steps or not (is_step or reply["decision"] == "confirm" or question.kind == "rephrase"):
            return self._again()
        if answer.said != "no" and reply["decision"] == "execute" and steps in question.options:
            return self._accept(question, steps)
        return (
            self._again() if answer.said == "yes" and steps not in question.options else self._restated(question, reply)
        )

    def _restated(self, question: Question, reply: Reply) -> Reply:
        can, doubt, said = self._can, self._doubt, plain_words(reply["input"]).split()
        new = can.doubt_of(reply, said)
        literal = [steps for _, steps in (new.likely if new else []) if can.says_just(said, steps)]
        literal = [steps for steps in literal if steps not in self._rejected] or literal
        if literal and reply["decision"] == "clarify" and not quoted_in(reply["reason"]):
            new = certain(said, literal[0])
        elif reply["decision"] != "execute":
            literal = []
        if literal:
            self._rejected = [steps for steps in self._rejected if steps != literal[0]]
        if doubt and new and len(doubt.steps) > 1 == len(new.steps) and reply["decision"] != "refuse":
            fitting = [at for at in question.covers if can.related([doubt.steps[at]], new.steps)]
            if len(fitting) == 1:
                self._heard += ["then", *said]
                self._unchecked |= reply["decision"] != "execute" and not literal
                return self._go_on(settled(doubt, fitting[0], new.steps[0]))
        if not can.related(self._first, steps_in(reply)) and question.kind != "rephrase":
            self._command, self._first, self._heard = reply["input"], [], []  # a new command, and no repair
        if new and literal and reply["decision"] == "clarify":
            self._heard += ["then", *said]
            self.reading, self._unchecked, self._lost = reply, False, False
            return self._go_on(new)
        return self._take_up(reply)

    # What to do next

    def _is_rejected(self, steps: Steps) -> bool:
        said, wording = self._heard, self._can.wording
        return any(wording.steps(steps, said) == wording.steps(other, said) for other in self._rejected)

    def _go_on(self, doubt: Doubt | None = None) -> Reply:
        """Ask about what is still open. With nothing open, check the whole once more, and act."""
        can, doubt = self._can, doubt or self._doubt
        assert doubt
        tags = [list(own) for own in doubt.tags]
        for step, own in zip(doubt.steps, tags, strict=True):
            for at, word in enumerate(step):
                own[2 * at + 1] = own[2 * at + 1] if word in (can.known.objects if at else can.known.actions) else BAD
            own[-1] = own[-1] if len(step) > 1 else BAD
        self._doubt = doubt = replace(doubt, tags=tags)
        if doubt.open_steps():
            named = can.known.well_formed(joined(doubt.steps)) and not self._is_rejected(doubt.steps)
            named &= not any(word in doubt.unknown for at in doubt.open_steps() for word in doubt.steps[at])
            likely = [(1 - max(map(max, doubt.p_bad)), doubt.steps)] if named else []
            question = can.question(replace(doubt, likely=likely))
            if question.kind != "yes/no" or len(question.covers) < len(doubt.steps):
                return self._ask(question)
            self._unchecked = True  # so that one question also states any objection
        if self._is_rejected(doubt.steps):
            return self._ask(Question("rephrase", REPHRASE))
        objections = [found for found in can.objections(self._heard, doubt.steps) if found.reason not in self._excused]
        if objections and objections[0].level == "forbidden":
            return self._end("refuse", f"dangerous: {objections[0].reason}")
        remarks = [found.reason for found in objections[:1]]
        reason = f"{objections[0].level}: {remarks[0]}" if objections else None
        if dropped := self._dropped(doubt):
            remarks, self._told = [f"I cannot place {quoted(dropped)}", *remarks], self._told + dropped
        lost = self._lost and can.checker and can.checker.guards.without_destination(self._heard, doubt.steps)
        if remarks or lost or self._unchecked:
            question = yes_or_no(doubt, can.wording, range(len(doubt.steps)), remarks)
            return self._ask(replace(question, excuses=[found.reason for found in objections[:1]]), reason=reason)
        if can.related(self._first, doubt.steps) and (self._first != doubt.steps or not self._excused):
            self.repaired = self._command, " ".join(joined(doubt.steps))
        return self._end("execute", None)

    def _dropped(self, doubt: Doubt) -> list[str]:
        """Words of the command that no reading has accounted for, and that no question has quoted."""
        if not self._can.checker:
            return []
        readings = [step for step in [*doubt.steps, *steps_in(self.reading)] if step]
        places = self._can.checker.guards.left_out(doubt.said, readings)
        return [doubt.said[at] for at in places if doubt.said[at] not in self._told]

    def _again(self) -> Reply:
        assert self._question
        return self._ask(self._question, preface="Sorry, I did not understand. " * (self._question.text != REPHRASE))

    def _ask(
        self, question: Question, reply: Reply | None = None, preface: str = "", reason: str | None = None
    ) -> Reply:
        if self._asked == MOST_QUESTIONS:
            return self._end("cancel", "I am sorry, but I still do not understand")
        if question.kind == "yes/no" and self._doubt and question.options[0] != self._doubt.steps:
            self._doubt = replace(certain(self._doubt.said, question.options[0], BAD), likely=self._doubt.likely)
        self._question, self._asked = question, self._asked + 1
        reply = reply or self._as_reply() | {"reason": reason or "I am still not sure"}
        decision = "confirm" if question.kind == "yes/no" else "clarify"
        asked = {"decision": decision, "question": preface + question.text, "options": list(question.buttons)}
        return reply | asked | ({"certified": False} if self._asked > 1 else {})

    def _end(self, decision: str, reason: str | None) -> Reply:
        self._question = None
        return self._as_reply() | {"decision": decision, "question": None, "reason": reason}

    def _as_reply(self) -> Reply:
        """The reading as it now stands. No risk was certified for readings that an answer has changed."""
        doubt, steps = self._doubt, list[Reply]()
        for (action, *objects), tags, p_bad in zip(doubt.steps, doubt.tags, doubt.p_bad, strict=True) if doubt else ():
            places = {"tags": tags[0 if action else 2 :], "p_bad": p_bad[0 if action else 2 :]}
            steps.append({"action": action or None, "objects": objects, "confidence": 1 - max(p_bad)} | places)
        sureness = min((step["confidence"] for step in steps), default=0.0)
        fields = {"confidence": sureness, "confidence_in_meaning": sureness, "steps": steps, "certified": False}
        return self.reading | fields | {"runners_up": [], "options": []}
