"""All that a conversation knows between two lines. It is frozen, so any number of lines can be tried on it."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby

from kqe.data.language import ASKED, LINE, SEEN, THEN, UNKNOWN, Vocabulary
from kqe.data.links import Part
from kqe.dialogue.decision import HEARING, Decision
from kqe.plan import Plan, Step
from kqe.types import Finding, Request, Scene

REMEMBERED, MOST_STEPS = 5, 5  # lines; and of their steps, the latest that T5 gets
MOST_QUESTIONS = 3
GOING_BACK = (Part.PRONOUN, Part.AGAIN, Part.REPAIR)
PASSING = ("report", "chat", "halt", "empty")  # a line that is not executed for another reason clears the memory


@dataclass(frozen=True)
class Question:
    """Some candidate plans, and the place where they differ: rival readings, things or transcripts."""

    kind: str  # "yes/no", "choice", "open" or "rephrase"
    text: str
    plan: Plan  # as it stands
    stated: Sequence[Finding] = ()  # why it is asked
    options: Sequence[Plan] = ()  # one for yes/no, and several for a choice
    labels: Sequence[str] = ()  # what the options are called
    step: int = 0
    place: int | None = None  # in that step
    # From `ask`: the decision that led to it, and the scene in which it was asked
    decision: Decision = field(default_factory=lambda: Decision(Plan(Request("", []))))
    scene: Scene | None = None
    asked: str = ""  # its first wording, if it is asked again
    earlier: "Question | None" = None  # that a doubt about the hearing has put off

    @property
    def buttons(self) -> list[str]:
        """Answers that need no typing."""
        if self.kind == "yes/no":
            return ["yes", "no"]
        is_of_things = all(finding.code in ("which", "not_in_view") for finding in self.stated)
        return [*self.labels, "neither"] if self.labels and not is_of_things else list(self.labels)


@dataclass(frozen=True)
class State:
    scene: Scene | None = None
    done: Sequence[Sequence[Step]] = ()  # what was executed or spoken of, line by line
    question: Question | None = None
    asked: int = 0  # questions in a row that have settled nothing

    @property
    def earlier(self) -> Sequence[Sequence[Step]]:
        """The steps that a line may go back to. Of a plan in question, that is the step that was asked about."""
        if not (question := self.question) or not question.plan.steps:
            return self.done
        if question.place is None:
            return [*self.done, question.plan.steps]
        return [[question.plan.steps[question.step]]]

    def context(self, known: Vocabulary) -> str:
        """Those steps as T5 reads them before the line. A step that was done to several things is written once."""
        steps = [(number, self.written(step, known)) for number, line in enumerate(self.earlier) for step in line]
        latest = [own for own, _ in groupby(steps)][-MOST_STEPS:]
        lines = [f" {THEN} ".join(step for _, step in line) for _, line in groupby(latest, lambda own: own[0])]
        return f" {LINE} ".join(lines)

    def written(self, step: Step, known: Vocabulary) -> str:
        words = [step.action if step.action in known.actions or step.action == SEEN else UNKNOWN]
        words += [own.key if own.key in known.objects else UNKNOWN for own in step.arguments]
        place = self.question.place if self.question and self.question.plan.steps else None
        if place is not None and place > 1 and place % 2 == 0:  # a gap
            words.insert(place // 2, ASKED)
        elif place is not None:
            words[place // 2] = ASKED
        return " ".join(words)

    def count(self, answer: Plan, question: Question) -> int:
        """How many questions in a row this one makes. The count starts anew once an answer has settled something."""
        if not (pending := self.question):
            return 1
        has_moved_on = pending.place is not None and (pending.step, pending.place) != (question.step, question.place)
        is_usable = bool(answer.steps) and question.decision.code not in HEARING
        return 1 if is_usable and (answer.is_agreed or has_moved_on) else self.asked + 1

    def asking(self, question: Question, count: int) -> "State":
        """A line that must be said anew was about something else, unless it went back itself. "It" must not skip it."""
        given_up = (self.question or question).plan.reading
        goes_back = given_up and any(word.part in GOING_BACK for word in given_up.links)
        is_kept = question.plan.steps or goes_back or (self.question and not self.question.plan.steps)
        return replace(self, done=self.done if is_kept else (), question=question, asked=count)

    def after(self, decision: Decision) -> "State":
        """After a decision that asks nothing."""
        plan, done = decision.plan, list(self.done)
        if decision.executes:
            executed = [at for at, line in enumerate(done) if line[0].action != SEEN]
            done = [*(done[: executed[-1]] if plan.replaces and executed else done), plan.steps]
        elif self.question or decision.code not in PASSING:
            done = []  # "it" must not skip back past a line that was not executed
        if plan.spoken_of:
            done.append([Step(SEEN, tuple(plan.spoken_of))])
        return State(self.scene, done[-REMEMBERED:])
