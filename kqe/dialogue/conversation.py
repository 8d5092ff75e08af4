"""A conversation: what is in view, what was just done, and which question is open."""

import math
from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from kqe.confidence.tags import BAD, OK
from kqe.context.clauses import Mention
from kqe.context.context import agree, stands
from kqe.context.halting import halts
from kqe.context.kinds import as_key
from kqe.context.line import Line, marks_by_words
from kqe.context.marks import Role, Word
from kqe.context.plan import Act, Plan, Ref, steps_in
from kqe.context.prudence import Prudence
from kqe.context.scene import Scene, read_scene
from kqe.context.settling import Settling
from kqe.data.language import MAX_CHARACTERS, joined
from kqe.dialogue import choosing, clarification, render
from kqe.dialogue.clarification import Clarification, Turn
from kqe.dialogue.phrasing import sentence
from kqe.dialogue.questions import INSTEAD, Question
from kqe.errors import UserError
from kqe.types import Decision, Finding, Hypothesis, Reply, Request, Step

if TYPE_CHECKING:
    from kqe.assistant import Assistant

REMEMBERED = 5  # lines that were executed


def checked_scene(assistant: "Assistant", scene: Any) -> Scene | None:
    if scene is None:
        return None
    things = read_scene(scene)
    if not assistant.context:
        raise UserError("This run cannot use a scene; add step 15 to its `kqe run`, or give no scene.")
    return things


class Conversation:
    """One person's exchange with the robot. After `confirm` or `clarify`, the next text is taken as the answer.

    A line is read by T5 as it stands, and a `Clarification` asks about that reading. Or it is read by its marks, into a
    `Plan`. Either way it ends as a plan, whose things are settled here.
    """

    def __init__(self, assistant: "Assistant", scene: Scene | None = None) -> None:
        self._assistant, self._domain, self._context = assistant, assistant.domain, assistant.context
        self._clarification, self._scene = Clarification(assistant), scene
        self._memory: list[list[Act]] = []
        self._question: Question | None = None  # about the plan
        self.decision = self._clarification.decision  # about the latest command, before any repair

    @property
    def repaired(self) -> tuple[str, str] | None:
        """The command and target, if the last reply ended a repair."""
        return None if self._question else self._clarification.repaired

    def say(self, text: str, scene: Any = None) -> Reply:
        """A scene stays until the next is given."""
        if not isinstance(text, str):
            raise TypeError(f"A command or an answer is text, not {type(text).__name__}.")
        self._scene = self._scene if scene is None else checked_scene(self._assistant, scene)
        return self._hear(text)

    def start(self, decision: Decision) -> Reply:
        """Begin with a command that T5 has read already."""
        return self._hear(decision.request.text, decision)

    def _hear(self, text: str, own: Decision | None = None) -> Reply:
        self._text, self._clarification.repaired = text, None
        words = self._marks(text)
        line = Line(text, words, self._domain)
        is_asking = self._question or self._clarification.is_open
        # With no question open, "never mind" is about what the robot is doing.
        calls_off = self._memory and not is_asking and not line.has(Role.VERB, Role.NAME, Role.AMOUNT, Role.MANNER)
        if halts(text, words, self._domain) or (calls_off and self._domain.answers.read(text).kind == "cancel"):
            self._question, self._clarification = None, Clarification(self._assistant)
            self.decision = Decision(Request(text, []), [Finding("halt", "cancel")])
            return self._reply(Turn(self.decision))
        if self._question:
            return self._answered(line)
        if self._clarification.is_open and not self._replaces(line):
            self._answers.append(line)
            return self._clarified(self._clarification.say(text))
        return self._begin(line, own)

    def _marks(self, text: str) -> list[Word]:
        if len(text) > MAX_CHARACTERS or not text.strip():
            return []
        readable = text.encode(errors="replace").decode()  # the tokenizer fails on half a surrogate pair
        return self._context.marker.mark(readable) if self._context else marks_by_words(self._domain, text)

    # A command

    def _think(self, text: str) -> Decision:
        return self._assistant.think([text])[0]

    def _plan_of(self, line: Line, memory: Sequence[Sequence[Act]]) -> Plan | None:
        return self._context.plan(self._assistant, line, memory, self._scene is not None) if self._context else None

    def _begin(self, line: Line, own: Decision | None = None) -> Reply:
        self._line, self._answers, self._question = line, list[Line](), None
        self._clarification = Clarification(self._assistant)
        if self._scene is None:
            own = own or self._think(line.text)
            if not self._context or stands(self._assistant, line, own, self._memory):
                return self._clarified(self._clarification.start(own))
        plan = self._plan_of(line, self._memory)
        if (
            plan
            and plan.doubts
            and not own
            and not line.goes_back
            and agree(self._think(line.text), plan, self._domain)
        ):
            plan = replace(plan, doubts=())
        # Where neither reading is sure, T5's gives the better question: it knows the rivals.
        only_by_marks = line.goes_back or line.has(Role.MANNER, Role.PRONOUN) or line.lists_things or not own
        if plan and (not plan.doubts or only_by_marks or own and own.level == "execute"):
            return self._take_up(plan, is_new=True)
        own = own or self._think(line.text)
        if line.is_sound and line.has(Role.MANNER) and own.level != "execute":
            own = self._think(line.without(Role.MANNER))
        if line.goes_back and own.steps and own.level != "refuse" and own.code not in ("unknown", "guess"):
            own = Decision(own.request, [Finding("not_understood", "clarify")], partial=True)
        return self._clarified(self._clarification.start(own))

    def _replaces(self, line: Line) -> bool:
        """Whether a line is a whole command that a clarification, which has only T5, could not take as one."""
        if not (self._context and line.is_command and line.is_sound):
            return False
        needs_marks = (
            self._scene is not None or line.has(Role.MANNER, Role.AMOUNT, Role.AFTER, Role.BEFORE) or line.lists_things
        )
        return needs_marks and len(self._clarification.decision.steps) < 2 and bool(self._plan_of(line, self._memory))

    def _clarified(self, turn: Turn) -> Reply:
        self.decision, decision = self._clarification.decision, turn.decision
        if self._answers and self._clarification.command == self._answers[-1].text:  # the answer was a new command
            self._line, self._answers = self._answers[-1], []
        acts = self._line.acts(decision.steps, self._answers)
        if decision.level == "execute" and not turn.question and self._scene is not None:
            plan = Plan(acts, self.decision.request.words)
            return self._take_up(plan, excused=self._clarification.excused)
        return self._reply(turn, acts)

    # A plan

    def _take_up(self, plan: Plan, is_new: bool = False, excused: Sequence[Finding] = ()) -> Reply:
        self._plan, self._excused, self._repeats = plan, list(excused), 0
        self._chosen: dict[Mention, Sequence[Ref]] = {}
        return self._settle(is_new)

    def _settle(self, is_new: bool = False) -> Reply:
        """Ask about the first object without a thing, then about doubts and objections. With none of those, act."""
        assert self._context
        plan, scene, domain = self._plan, self._scene, self._domain
        self._acts, self._open = Settling(self._context, plan, scene, self._chosen).settled()
        if self._open:
            finding, question = choosing.about(self._open, self._acts, plan.words, scene or (), domain)
            return self._ask([finding], question, is_new)
        words = joined(steps_in(self._acts))
        best = Hypothesis(words, [1.0] * len(words), source="context", p=1.0, p_bad=[0.0] * (2 * len(words) + 1))
        found = Prudence(self._context.grounder.meaning, self._acts, plan.words, scene or ()).objections()
        found += self._assistant.own_findings(Request(self._line.text, plan.words), best)
        found = [each for each in found if each not in self._excused]
        if graver := [each for each in found if each.level == "refuse"] or [f for f in found if f.level == "clarify"]:
            remark = render.after_remark(render.remark(graver[0], domain), INSTEAD)
            return self._ask(graver[:1], Question("rephrase", remark) if graver[0].level == "clarify" else None, is_new)
        if not (stated := [*(each for each in plan.doubts if each not in self._excused), *found[:1]]):
            return self._ask([], None, is_new)
        remarks = [sentence(render.remark(each, domain), ".") for each in stated if each.code != "doubtful"]
        text = " ".join([*remarks, sentence(choosing.in_english(self._acts, plan.words, domain.phrasing), "?")])
        return self._ask(stated, Question("yes/no", text, excuses=stated, buttons=["yes", "no"]), is_new)

    def _ask(self, stated: Sequence[Finding], question: Question | None, is_new: bool = False) -> Reply:
        """Without a question it is over: executed if nothing is stated."""
        self._stated, self._question = stated, question
        steps = [
            as_step(act, self._plan.p if not at else 1.0, [f for f in stated if f.step == at])
            for at, act in enumerate(self._acts)
        ]
        p = math.prod(step.confidence for step in steps)
        decision = Decision(Request(self._line.text, self._plan.words), stated, steps, p, p)
        self.decision = decision if is_new else self.decision
        promise = self._assistant.promise_for(decision.request)
        turn = Turn(decision, question, promise and replace(promise, certified=False))
        return self._reply(turn, self._acts, self._plan.corrects)

    def _answered(self, line: Line) -> Reply:
        assert self._context and self._question
        question, open_ = self._question, self._open
        if len(line.text) > MAX_CHARACTERS:
            return self._again()
        answer = self._domain.answers.read(line.text)
        if open_ and (left := choosing.picked(open_, question, line, answer, self._scene or (), self._context)):
            if len(left) == 1:
                return self._choose(left)
            if len(left) < len(open_.options):
                self._open = replace(open_, options=left)
                finding, narrower = choosing.about(
                    self._open, self._acts, self._plan.words, self._scene or (), self._domain
                )
                return self._ask([finding], narrower)
        if answer.kind == "cancel":
            return self._ask([Finding("called_off", "cancel")], None)
        if answer.kind == "both" and open_ and question.kind == "choice" and not open_.slot:
            return self._choose(open_.options)
        if answer.kind == "yes" and question.kind == "yes/no":
            self._excused += question.excuses
            return self._choose(open_.options) if open_ else self._settle()
        if answer.kind in ("no", "nothing") and not line.mentions:
            if open_ and open_.options:
                self._open = replace(open_, options=())
                return self._ask(self._stated, Question("open", "What should I use instead?"))
            return self._ask(
                [Finding("not_confirmed" if question.kind == "yes/no" else "nothing_left", "cancel")], None
            )
        if line.is_command or (line.has(Role.VERB) and line.has(Role.PRONOUN) and answer.kind != "unclear"):
            pending = [*self._memory, self._acts] if not open_ else self._memory
            return self._take_up(plan, True) if (plan := self._new_plan(line, pending)) else self._begin(line)
        if open_ and len(line.mentions) == 1 and line.is_sound and answer.kind != "unclear":
            return self._use(line.mentions[0])
        if line.goes_back and not open_ and (plan := self._plan_of(line, [*self._memory, self._acts])):
            return self._take_up(replace(plan, corrects=self._plan.corrects))
        return self._again()

    def _new_plan(self, line: Line, memory: Sequence[Sequence[Act]]) -> Plan | None:
        """For "no, put it in the sink", whose "it" is an object of the plan in question."""
        if plan := self._plan_of(line, memory) if line.has(Role.PRONOUN) else None:
            self._line = line
        return plan

    def _choose(self, refs: Sequence[Ref]) -> Reply:
        assert self._open
        old, self._repeats = self._open.ref, 0
        if old.rivals:  # what an "it" stands for
            acts = self._plan.acts
            self._plan = replace(
                self._plan,
                acts=[
                    swapped(act, old, replace(ref, p=1.0, rivals=()))
                    for act in acts
                    for ref in (refs if has(act, old) else refs[:1])
                ],
            )
        else:
            self._chosen[old.mention] = refs
        return self._settle()

    def _use(self, mention: Mention) -> Reply:
        """An answer that names another thing."""
        assert self._open and self._context
        old = self._open.ref
        new = replace(Ref.of(self._context.kinds.kind(mention.name), mention), amount=mention.amount or old.amount)
        if mention.is_pronoun or mention.lacks_noun or not (new.key or self._scene is not None):
            return self._again()
        self._plan = replace(self._plan, acts=[swapped(act, old, new) for act in self._plan.acts])
        self._repeats += 1
        return self._settle() if self._repeats <= clarification.MOST_QUESTIONS else self._again()

    def _again(self) -> Reply:
        assert self._question
        question, self._repeats = self._question, self._repeats + 1
        if self._repeats >= clarification.MOST_QUESTIONS:
            return self._ask([Finding("gave_up", "cancel")], None)
        reply = self._ask(self._stated, question.again())
        self._question = question
        return reply

    # The reply

    def _reply(self, turn: Turn, acts: Sequence[Act] = (), corrects: bool = False) -> Reply:
        decision = turn.decision
        if not turn.question and decision.level == "execute":
            self._memory = [*self._memory[: len(self._memory) - corrects], list(acts)][-REMEMBERED:]
        elif not turn.question and decision.code != "halt" and self._line.mentions:
            self._memory = []  # "it" or "no, a bowl" would now be about a line that was not executed
        steps = [with_things(step, act) for step, act in zip(decision.steps, acts, strict=True)]
        return render.render(self._text, replace(decision, steps=steps), self._domain, turn.question, turn.promise)


def has(act: Act, ref: Ref) -> bool:
    return any(own.mention is ref.mention and own.said == ref.said for own in act.refs)


def swapped(act: Act, old: Ref, new: Ref) -> Act:
    """Wherever the step has that object, and for a later "it" as well."""
    is_it = bool(old.rivals)
    same = [ref.mention is old.mention and (not is_it or bool(ref.rivals)) for ref in act.refs]
    return replace(act, refs=tuple(new if own else ref for ref, own in zip(act.refs, same, strict=True)))


def as_step(act: Act, p: float, findings: Sequence[Finding]) -> Step:
    objects = [ref.key or as_key(ref.mention.name or ref.said or "it") for ref in act.refs]
    p_bad = [0.0, *(own for chance in [act.p * p, *(ref.p for ref in act.refs)] for own in (round(1 - chance, 4), 0.0))]
    doubted = {place for finding in findings for place in finding.places}
    doubted |= {
        2 * at + 1 for finding in findings for at, word in enumerate([act.action, *objects]) if word in finding.doubted
    }
    doubted |= {p_bad.index(max(p_bad))} if any(finding.code == "doubtful" for finding in findings) else set()
    tags = [BAD if place in doubted else OK for place in range(len(p_bad))]
    return Step(act.action, objects, p * act.p * math.prod(ref.p for ref in act.refs), tags, p_bad)


def with_things(step: Step, act: Act) -> Step:
    things = [{"id": ref.item.id if ref.item else None, "said": ref.said, "amount": ref.amount} for ref in act.refs]
    return replace(step, things=things, manner=act.manner)
