"""What all conversations of one assistant share. None of it changes."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from kqe.checks.agreement import Agreement
from kqe.checks.circumstances import circumstances
from kqe.checks.sense import Objection
from kqe.confidence.tags import BAD, OK
from kqe.data.english import stem
from kqe.data.language import Vocabulary, joined, steps_of
from kqe.dialogue.answers import AnswerReader
from kqe.dialogue.asking import Agree, Doubt, Question, Steps
from kqe.dialogue.checks import Checker
from kqe.dialogue.decision import CUT_OFF, NO_READING, Reply
from kqe.dialogue.phrasing import Phrasing

Style = Callable[[Doubt, Phrasing, Vocabulary, Agree], Question]


def quoted_in(text: str) -> list[str]:
    return " ".join(re.findall(r'"([^"]*)"', text)).split()


@dataclass(frozen=True)
class Faculties:
    parse: Callable[[str], Reply]  # the reading of one text, with the checks' verdict on it
    known: Vocabulary
    wording: Phrasing
    answers: AnswerReader
    checker: Checker | None  # None, and no agreement, in a run without everyday English
    agreement: Agreement | None
    limit: float  # the most doubt that may be left in a word which is executed unasked
    style: Style

    def agree(self, said: list[str], ours: Steps, theirs: Steps) -> bool:
        same = self.agreement and self.agreement.same_steps(" ".join(said), joined(ours), joined(theirs))
        return ours == theirs or bool(same)

    def related(self, ours: Steps, theirs: Steps) -> bool:
        """Whether two readings share an object, or what is done."""
        meanings_of = self.wording.kitchen.meanings_of
        first, second = ({w for a, *keys in steps for w in [*meanings_of(a), *keys]} for steps in (ours, theirs))
        return not first.isdisjoint(second)

    def question(self, doubt: Doubt) -> Question:
        return self.style(doubt, self.wording, self.known, lambda ours, theirs: self.agree(doubt.said, ours, theirs))

    def doubt_of(self, reply: Reply, said: list[str]) -> Doubt | None:
        """A reply's reading as something to repair. None where part of the command may be lost."""
        if not reply["steps"] or reply["reason"] in (CUT_OFF, NO_READING):
            return None
        steps = [[step["action"] or "", *step["objects"]] for step in reply["steps"]]
        tags = [step["tags"] if step["action"] else [OK, BAD, OK, *step["tags"][1:]] for step in reply["steps"]]
        p_bad = [step["p_bad"] if step["action"] else [0.0, 1.0, *step["p_bad"]] for step in reply["steps"]]
        guessed = reply["decision"] == "confirm"  # its words were said, if in another spelling
        unknown = [
            w for s in steps for at, w in enumerate(s) if w not in (self.known.objects if at else self.known.actions)
        ]
        unknown += [] if guessed else self.unsaid(said, steps)
        rivals = [(rival["confidence"], steps_of(rival["target"].split())) for rival in reply["runners_up"]]
        likely = [
            (chance, reading)
            for chance, reading in [(reply["confidence"], steps), *rivals]
            if self.known.well_formed(joined(reading)) and not self.unsaid(said, reading)
        ]
        return Doubt(said, steps, tags, p_bad, likely, unknown)

    def unsaid(self, said: list[str], steps: Steps) -> list[str]:
        return self.checker.guards.unsaid(said, steps) if self.checker else []

    def says_just(self, said: list[str], steps: Steps) -> bool:
        """Whether the words are the robot's own for these steps, so that to ask back would only repeat them."""
        theirs, ours = said, self.wording.steps(steps, said).replace(",", "").split()
        return [stem(word) for word in theirs if word != "the"] == [stem(word) for word in ours if word != "the"]

    def objections(self, heard: list[str], steps: Steps) -> list[Objection]:
        if not self.checker:
            return []
        sense = self.checker.sense
        return sense.objections(steps, circumstances(heard, steps, self.checker.guards, sense.kitchen))
