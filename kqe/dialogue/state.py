"""All that a conversation knows between two lines. It is frozen, so any number of lines can be tried on it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from kqe.data.language import ASKED, LINE, SEEN, THEN, UNKNOWN, Vocabulary
from kqe.dialogue.decision import Decision
from kqe.plan import Plan, Step
from kqe.types import Finding, Scene

REMEMBERED, MOST_STEPS = 5, 5  # lines; and of their steps, the latest that T5 gets
MOST_QUESTIONS = 3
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
    scene: Scene | None = None  # in which it was asked
    asked: str = ""  # its first wording, if it is asked again
    earlier: "Question | None" = None  # that a doubt about the hearing has put off

    @property
    def buttons(self) -> list[str]:
        """Answers that need no typing."""
        is_of_things = all(finding.code in ("which", "not_in_view") for finding in self.stated)
        return (
            ["yes", "no"]
            if self.kind == "yes/no"
            else [*self.labels, *["neither"] * bool(self.labels and not is_of_things)]
        )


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
        return [question.plan.steps[question.step :][:1]]

    def context(self, known: Vocabulary) -> str:
        """Those steps as T5 reads them before the line."""
        lines = [[self.written(step, known) for step in line] for line in self.earlier]
        steps = [(number, step) for number, line in enumerate(lines) for step, _ in groupby(line)][-MOST_STEPS:]
        return f" {LINE} ".join(
            f" {THEN} ".join(step for _, step in line) for _, line in groupby(steps, lambda own: own[0])
        )

    def written(self, step: Step, known: Vocabulary) -> str:
        words = [step.action if step.action in (*known.actions, SEEN) else UNKNOWN]
        words += [own.key if own.key in known.objects else UNKNOWN for own in step.arguments]
        if self.question and self.question.plan.steps and (place := self.question.place) is not None:
            words[place // 2 : place // 2 + (place % 2 or not place)] = [ASKED]
        return " ".join(words)

    def after(self, decision: Decision, question: Question | None, is_progress: bool) -> "State":
        plan = decision.plan
        if question:
            return replace(self, question=question, asked=1 + self.asked * (not is_progress))
        if decision.executes:
            latest = max((at for at, line in enumerate(self.done) if line[0].action != SEEN), default=len(self.done))
            return State(self.scene, [*self.done[: latest if plan.replaces else None], plan.steps][-REMEMBERED:])
        # "It" must not skip back past a line that was not executed.
        done = self.done if decision.code in PASSING and not self.question else ()
        return State(self.scene, [*done, *[[Step(SEEN, tuple(plan.spoken_of))]] * bool(plan.spoken_of)][-REMEMBERED:])
