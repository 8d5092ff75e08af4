"""The one way from a line to a turn."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from kqe.checks import form
from kqe.checks.halting import halts
from kqe.checks.offers import Offers
from kqe.data.links import Part
from kqe.dialogue import amending, hearing
from kqe.dialogue.answers import answered
from kqe.dialogue.asking import STYLES, Style, after_remark, ask
from kqe.dialogue.conversation import Turn
from kqe.dialogue.decision import Decision, decide
from kqe.dialogue.questions import REPHRASE
from kqe.dialogue.reading import plan_of
from kqe.dialogue.reasons import remark
from kqe.dialogue.state import MOST_QUESTIONS, State
from kqe.domain import Domain
from kqe.errors import UserError
from kqe.plan import Plan
from kqe.scene.kinds import Kinds
from kqe.scene.prudence import Prudence
from kqe.scene.settling import Eyes, Grounded
from kqe.speech.heard import Heard
from kqe.types import LEVELS, Check, Estimator, Finding, Hypothesis, Parser, Request

UNCALIBRATED = 0.9  # the threshold of an estimator without a certificate


@dataclass(frozen=True)
class Robot:
    domain: Domain
    parser: Parser
    estimator: Estimator
    threshold: float = UNCALIBRATED
    checks: Sequence[Check] = ()  # besides those of the domain
    questions: str | Style = "natural"
    offers: Offers | None = None  # for guesses at unknown words
    eyes: Eyes | None = None  # for scenes

    # Line → plan

    def read(self, state: State, texts: Sequence[str]) -> list[Plan]:
        """A halt or a closed answer needs no model. T5 reads every other line once, after what came before it."""
        if odd := [text for text in texts if not isinstance(text, str)]:
            raise TypeError(f"A command or an answer is text, not {type(odd[0]).__name__}.")
        domain, halt = self.domain, Finding("halt", "cancel")
        plans = [Plan(Request(t, [])).finding(halt) if halts(t, domain) else answered(state, t, domain) for t in texts]
        earlier, before = (state.earlier, state.context(domain.known)) if self.parser.reads_context else ((), "")
        requests = [
            form.listen(domain, self.parser, t, before) for t, plan in zip(texts, plans, strict=True) if not plan
        ]
        readings = list(zip(requests, self.rank(requests), strict=True))
        if self.offers:
            in_view = None if state.scene is None else self.kinds.words_in(state.scene)
            readings = self.offers.reconsider(self.rank, readings, in_view)
        read = (plan_of(request, ranked, earlier, domain) for request, ranked in readings)
        read = (amending.continued(state.question, plan, domain.kitchen) if state.question else plan for plan in read)
        return [plan or next(read) for plan in plans]

    def rank(self, requests: Sequence[Request]) -> list[list[Hypothesis]]:
        """T5 proposes, the tagger links and judges, and the estimator scores. The likeliest hypothesis comes first."""
        proposals = iter(self.parser.propose([request for request in requests if not request.fault]))
        scored = [[form.NO_READING] if r.fault else self.estimator(r, next(proposals)) for r in requests]
        return [sorted(hypotheses, key=lambda hypothesis: -hypothesis.p) for hypotheses in scored]

    # Plan → decision

    def judge(self, state: State, plan: Plan) -> tuple[Decision, Sequence[Plan]]:
        """Find the things, check the plan, and decide. Also gives the candidates, if a thing or a word is open."""
        threshold = self.threshold_for(plan.request)
        if plan.reading and plan.reading.p_meaning is not None and self.is_apart(plan.request):
            plan = replace(plan, p_meaning=plan.p)  # judged by the probability of the very reading
        if any(finding.code in ("narrowed", "misheard_word") for finding in plan.findings):
            return decide(plan, (), threshold), plan.rivals
        found = (
            self.eyes.ground(plan, state.scene, threshold) if self.eyes and state.scene is not None else Grounded(plan)
        )
        findings = [*found.findings, *form.malformed(found.plan, self.domain.known)]
        if state.scene is None and any(own.mention.of(Part.EXCEPT) for own in plan.arguments):
            findings.append(Finding("exception", "clarify"))
        if found.plan.steps and not findings:
            findings = [*self.objections(state, found.plan), *self.own_findings(found.plan)]
        return decide(found.plan, findings, threshold), found.options

    def objections(self, state: State, plan: Plan) -> list[Finding]:
        meaning = self.eyes.grounder.meaning if self.eyes else None
        return Prudence(self.kinds, meaning, plan.steps, state.scene or ()).objections() if self.domain.lexicon else []

    def own_findings(self, plan: Plan) -> list[Finding]:
        """Under codes that cannot be taken for ours."""
        words, best = plan.words, plan.reading
        if not best or best.words != words:
            best = Hypothesis(words, [1.0] * len(words), source="answer", p=plan.p, p_bad=[0.0] * (2 * len(words) + 1))
        found = [finding for check in self.checks for finding in check(plan.request, best) or ()]
        if not all(isinstance(finding, Finding) and finding.level in LEVELS for finding in found):
            raise UserError(f"A check gave no proper finding; yield a `Finding` of level {', '.join(LEVELS)}.")
        return [replace(f, code=f"own: {f.code}", message=f.message or f.code) for f in found]

    # Decision → turn

    def conclude(self, state: State, plan: Plan) -> Turn:
        """Choose the question, if there is one, and remember what has happened."""
        style = STYLES[self.questions] if isinstance(self.questions, str) else self.questions
        decision, options = self.judge(state, plan)
        question, pending = ask(decision, options, state.scene, self.domain, style), state.question
        if pending and decision.code == "negation":
            decision, question = (
                decide(replace(pending.plan, findings=[Finding("not_confirmed", "cancel")]), (), 1.0),
                None,
            )
        elif pending and decision.code == "unheard" and pending.earlier:
            decision, question = decide(pending.earlier.plan, pending.earlier.stated, 1.0), pending.earlier
        elif (
            pending and not plan.steps and decision.level == "refuse" and decision.code != "harm"
        ):  # it answers nothing
            said = remark(decision.stated[0]) if plan.request.fault in hearing.FAULTS else "sorry, I did not understand"
            first = pending.asked or pending.text
            text = first if first == REPHRASE and not plan.request.fault else after_remark(said, first)
            decision, question = decide(pending.plan, pending.stated, 1.0), replace(pending, text=text, asked=first)
        elif pending and question and decision.code in amending.HEARING and not plan.reading:
            question = replace(question, earlier=pending.earlier or pending)
        is_progress = not pending or plan.is_agreed or (bool(plan.steps) and plan.items > pending.plan.items)
        is_progress |= bool(pending and plan.reading and pending.plan.steps and decision.plan.items)
        if question and state.asked >= MOST_QUESTIONS and not is_progress:
            decision, question = decide(replace(decision.plan, findings=[Finding("gave_up", "cancel")]), (), 1.0), None
        return Turn(decision, state.after(decision, question, is_progress))

    def heard_plan(self, state: State, heard: Heard, threshold: float) -> Plan:
        """Each transcript is tried on the same state, so speech needs no way of its own."""
        if sum(each.p for each in heard.transcripts) < hearing.MADE_OUT:
            fault = heard.fault or "not_made_out"
            return Plan(Request("", [], fault)).finding(Finding(fault, "refuse"))
        likely = [each for each in heard.transcripts if each.p >= hearing.WORTH_READING] or heard.transcripts[:1]
        plans = zip(likely, self.read(state, [each.text for each in likely]), strict=True)
        tried = [hearing.Tried(each.p, plan, self.judge(state, plan)[0]) for each, plan in plans]
        return hearing.as_heard(tried, threshold, heard.breaks_off, self.domain)

    def is_apart(self, request: Request) -> bool:
        return False

    def threshold_for(self, request: Request) -> float:
        return self.threshold

    @cached_property
    def kinds(self) -> Kinds:
        return self.eyes.grounder.kinds if self.eyes else Kinds(self.domain)
