"""The loop about a plan: which thing is meant, whether it was read right, and whether it is wise."""

import math
from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from kqe.confidence.tags import BAD, OK
from kqe.context.clauses import Mention
from kqe.context.kinds import as_key
from kqe.context.line import Line
from kqe.context.marks import Role
from kqe.context.plan import Act, Plan, Ref, steps_in
from kqe.context.prudence import Prudence
from kqe.context.scene import Scene
from kqe.context.settling import MOST_AT_ONCE, Open, Settling
from kqe.data.language import MAX_CHARACTERS, joined, verb_of
from kqe.dialogue import choosing, clarification, render
from kqe.dialogue.clarification import Turn
from kqe.dialogue.phrasing import sentence
from kqe.dialogue.questions import INSTEAD, Question
from kqe.types import Decision, Finding, Hypothesis, Request, Step

if TYPE_CHECKING:
    from kqe.assistant import Assistant


class Settlement:
    def __init__(self, assistant: "Assistant", text: str, plan: Plan, excused: Sequence[Finding] = ()) -> None:
        assert assistant.context
        self._assistant, self._domain, self._context = assistant, assistant.domain, assistant.context
        self._request, self.plan, self._excused = Request(text, plan.words), plan, list(excused)
        self._chosen: dict[Mention, Sequence[Ref]] = {}
        self._question: Question | None = None
        self._repeats = 0

    @property
    def is_open(self) -> bool:
        return self._question is not None

    def settle(self, scene: Scene | None) -> Turn:
        """Ask about the first object without a thing, then about doubts and objections. With none of those, act."""
        plan, domain = self.plan, self._domain
        self.acts, self.open = Settling(self._context, plan, scene, self._chosen).settled()
        if self.open:
            return self._ask_about(self.open, scene)
        words = joined(steps_in(self.acts))
        best = Hypothesis(words, [1.0] * len(words), source="context", p=1.0, p_bad=[0.0] * (2 * len(words) + 1))
        found = Prudence(self._context.grounder.meaning, self.acts, plan.words, scene or ()).objections()
        found = [f for f in [*found, *self._assistant.own_findings(self._request, best)] if f not in self._excused]
        if refusals := [each for each in found if each.level == "refuse"]:
            return self._turn(refusals[:1])
        if unclear := [each for each in found if each.level == "clarify"]:
            text = render.after_remark(render.remark(unclear[0], domain), INSTEAD)
            return self._turn(unclear[:1], Question("rephrase", text))
        if not (stated := [*(each for each in plan.doubts if each not in self._excused), *found[:1]]):
            return self._turn([])
        remarks = [sentence(render.remark(each, domain), ".") for each in stated if each.code != "doubtful"]
        text = " ".join([*remarks, sentence(choosing.in_english(self.acts, plan.words, domain.phrasing), "?")])
        return self._turn(stated, Question("yes/no", text, excuses=stated, buttons=["yes", "no"]))

    def say(self, line: Line, scene: Scene | None) -> Turn | None:
        """Take a line as the answer to the open question. None if it is no answer."""
        question, open_ = self._question, self.open
        assert question
        if len(line.text) > MAX_CHARACTERS:
            return self.again()
        answer = self._domain.answers.read(line.text)
        if open_ and (left := choosing.picked(open_, question, line, answer, scene or (), self._context)):
            if len(left) == 1:
                return self._choose(open_.ref, left, scene)
            if len(left) < len(open_.options):
                return self._ask_about(replace(open_, options=left), scene)
        if answer.kind == "cancel" and not line.mentions:
            return self._turn([Finding("called_off", "cancel")])
        if answer.kind == "both" and open_ and question.kind == "choice":
            is_plain = answer.action in ("do", verb_of(self.acts[open_.step].action))  # and no "not both"
            is_possible = not open_.slot and len(open_.options) <= MOST_AT_ONCE  # one thing cannot go to two places
            return self._choose(open_.ref, open_.options, scene) if is_plain and is_possible else self.again()
        if answer.kind == "yes" and question.kind == "yes/no":
            self._excused += question.excuses
            return self._choose(open_.ref, open_.options, scene) if open_ else self.settle(scene)
        if answer.kind in ("no", "nothing") and not line.has(Role.NAME):
            if open_ and open_.options:
                self.open = replace(open_, options=())
                return self._turn(self._stated, Question("open", choosing.ANOTHER))
            return self._turn([Finding("not_confirmed" if question.kind == "yes/no" else "nothing_left", "cancel")])
        if open_ and line.only_names and answer.kind != "unclear":
            return self._use(open_, line, scene)
        return self._turn([Finding("called_off", "cancel")]) if answer.kind == "cancel" and not line.goes_back else None

    def again(self) -> Turn:
        question, self._repeats = self._question, self._repeats + 1
        if not question or self._repeats >= clarification.MOST_QUESTIONS:
            return self._turn([Finding("gave_up", "cancel")])
        return replace(self._turn(self._stated, question), question=question.again())

    def _ask_about(self, open_: Open, scene: Scene | None) -> Turn:
        self.open = open_
        finding, question = choosing.about(open_, self.acts, self.plan.words, scene or (), self._domain)
        return self._turn([finding], question)

    def _choose(self, old: Ref, refs: Sequence[Ref], scene: Scene | None) -> Turn:
        self._repeats = 0
        if old.rivals:  # it was an "it", which may stand for several
            news = [replace(ref, p=1.0, rivals=()) for ref in refs]
            acts = [own for act in self.plan.acts for own in dict.fromkeys(swapped(act, old, new) for new in news)]
            self.plan = replace(self.plan, acts=acts)
        else:
            self._chosen[old.mention] = refs
        return self.settle(scene)

    def _use(self, open_: Open, line: Line, scene: Scene | None) -> Turn:
        """An answer that names another thing, or another place: "in the drawer"."""
        (mention,), old = line.mentions, open_.ref
        link = "".join(clause.link_to(mention) for clause in line.clauses if clause.mentions)
        new = replace(Ref.of(self._context.kinds.kind(mention.name), mention), amount=mention.amount or old.amount)
        action = self._context.references.relinked(self.acts[open_.step].action, link)
        is_named = not (mention.is_pronoun or mention.lacks_noun) and bool(new.key or scene is not None)
        if not (is_named and action) or (link and not open_.slot) or self._repeats + 1 >= clarification.MOST_QUESTIONS:
            return self.again()
        acts = [(act, swapped(act, old, new)) for act in self.plan.acts]
        self.plan = replace(
            self.plan, acts=[replace(own, action=action) if link and own != act else own for act, own in acts]
        )
        self._repeats += 1
        return self.settle(scene)

    def _turn(self, stated: Sequence[Finding], question: Question | None = None) -> Turn:
        """Without a question it is over: executed, if nothing is stated. No risk is certified for a plan."""
        self._stated, self._question = stated, question
        steps = [
            as_step(act, 1.0 if at else self.plan.p, [finding for finding in stated if finding.step == at])
            for at, act in enumerate(self.acts)
        ]
        p, promise = math.prod(step.confidence for step in steps), self._assistant.promise_for(self._request)
        return Turn(
            Decision(self._request, stated, steps, p, p), question, promise and replace(promise, certified=False)
        )


def swapped(act: Act, old: Ref, new: Ref) -> Act:
    """Wherever the step has that object, and for a later "it" as well."""
    same = [ref.mention is old.mention and bool(ref.rivals or not old.rivals) for ref in act.refs]
    return replace(act, refs=tuple(new if own else ref for ref, own in zip(act.refs, same, strict=True)))


def as_step(act: Act, p: float, findings: Sequence[Finding]) -> Step:
    words = [act.action, *(ref.key or as_key(ref.mention.name or ref.said or "it") for ref in act.refs)]
    chances = [act.p * p, *(ref.p for ref in act.refs)]
    p_bad = [0.0, *(own for chance in chances for own in (round(1 - chance, 4), 0.0))]
    doubted = {place for finding in findings for place in finding.places}
    doubted |= {2 * at + 1 for finding in findings for at, word in enumerate(words) if word in finding.doubted}
    doubted |= {p_bad.index(max(p_bad)) for finding in findings if finding.code == "doubtful"}
    tags = [BAD if place in doubted else OK for place in range(len(p_bad))]
    return Step(words[0], words[1:], math.prod(chances), tags, p_bad)
