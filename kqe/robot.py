"""The one way from a line to a turn."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from kqe.checks import form
from kqe.checks.halting import halts
from kqe.checks.offers import Offers
from kqe.dialogue import amending, hearing
from kqe.dialogue.answers import answered
from kqe.dialogue.asking import STYLES, Style, after_remark, ask
from kqe.dialogue.conversation import Turn
from kqe.dialogue.decision import HEARING, Decision, decide
from kqe.dialogue.questions import REPHRASE
from kqe.dialogue.reading import plan_of
from kqe.dialogue.reasons import remark
from kqe.dialogue.state import MOST_QUESTIONS, Question, State
from kqe.domain import Domain
from kqe.errors import UserError
from kqe.plan import Plan
from kqe.scene.kinds import Kinds
from kqe.scene.prudence import Prudence
from kqe.scene.settling import Eyes, Grounded
from kqe.speech.heard import Heard
from kqe.types import LEVELS, Check, Estimator, Finding, Hypothesis, Parser, Request

UNCALIBRATED = 0.9  # the threshold of an estimator without a certificate
NO_ANSWER = ("choice", "exception", "no_reading")  # besides a refusal, these leave a question open


def next_question(pending: Question, decision: Decision, question: Question | None) -> Question | None:
    """What is asked after an answer: the new question, unless the old one is still open."""
    if decision.code == "unheard" and pending.earlier:
        return pending.earlier
    if question and decision.code in HEARING and not decision.plan.reading:  # the answer may have been misheard
        return replace(question, earlier=pending.earlier or pending)
    is_refused = decision.level == "refuse" and decision.code not in ("harm", "negation")
    if decision.plan.steps or not (is_refused or decision.code in NO_ANSWER):
        return question
    first, fault = pending.asked or pending.text, decision.plan.request.fault
    said = remark(decision.stated[0]) if fault in hearing.FAULTS else "sorry, I did not understand"
    return replace(pending, text=first if first == REPHRASE and not fault else after_remark(said, first), asked=first)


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
        closed = [self.without_a_model(state, text) for text in texts]
        read = iter(self.with_the_models(state, [text for text, plan in zip(texts, closed, strict=True) if not plan]))
        plans = [plan or next(read) for plan in closed]
        return [amending.unless_changed(state.question, own, state.scene) for own in plans] if state.question else plans

    def without_a_model(self, state: State, text: str) -> Plan | None:
        if halts(text, self.domain):
            return Plan(Request(text, [])).cancelled("halt")
        return answered(state, text, self.domain)

    def with_the_models(self, state: State, texts: Sequence[str]) -> list[Plan]:
        domain = self.domain
        earlier, before = (state.earlier, state.context(domain.known)) if self.parser.reads_context else ((), "")
        requests = [form.listen(domain, self.parser, text, before) for text in texts]
        readings = list(zip(requests, self.rank(requests), strict=True))
        if self.offers:
            in_view = None if state.scene is None else self.kinds.words_in(state.scene)
            readings = self.offers.reconsider(self.rank, readings, in_view)
        plans = [plan_of(request, ranked, earlier, domain) for request, ranked in readings]
        return [amending.continued(state.question, plan, domain) for plan in plans] if state.question else plans

    def rank(self, requests: Sequence[Request]) -> list[list[Hypothesis]]:
        """T5 proposes, the tagger links and judges, and the estimator scores. The likeliest hypothesis comes first."""
        proposals = iter(self.parser.propose([request for request in requests if not request.fault]))
        scored = [[form.NO_READING] if r.fault else self.estimator(r, next(proposals)) for r in requests]
        return [sorted(hypotheses, key=lambda hypothesis: -hypothesis.p) for hypotheses in scored]

    # Plan → decision

    def judge(self, state: State, plan: Plan) -> tuple[Decision, Sequence[Plan]]:
        """Find the things, check the plan, and decide. Also gives the candidates, if a thing or a word is open."""
        threshold = self.threshold_for(state, plan.request)
        if any(finding.code in ("narrowed", "misheard_word") for finding in plan.findings):
            return decide(plan, (), threshold), plan.rivals
        found = Grounded(plan)
        if self.eyes and state.scene is not None:
            found = self.eyes.ground(plan, state.scene, threshold)
        plan = found.plan
        findings = [*form.unsayable(plan, state.scene is not None, self.domain.kitchen), *found.findings]
        findings += form.malformed(plan, self.domain.known)
        if plan.steps and not findings:  # the rules can judge only whole steps
            findings = [*form.doubled(plan), *self.objections(state, plan), *self.own_findings(plan)]
        return decide(plan, findings, threshold), found.options

    def objections(self, state: State, plan: Plan) -> list[Finding]:
        meaning = self.eyes.grounder.meaning if self.eyes else None
        return Prudence(self.kinds, meaning, plan.steps, state.scene or ()).objections() if self.domain.lexicon else []

    def own_findings(self, plan: Plan) -> list[Finding]:
        """Under codes that cannot be taken for ours."""
        words, best = plan.words, plan.reading
        if not best or best.words != words:
            p, p_bad = plan.p if best else 1.0, [0.0] * (2 * len(words) + 1)
            best = Hypothesis(words, [1.0] * len(words), source="answer", p=p, p_bad=p_bad)
        found = [finding for check in self.checks for finding in check(plan.request, best) or ()]
        if not all(isinstance(finding, Finding) and finding.level in LEVELS for finding in found):
            raise UserError(f"A check gave no proper finding; yield a `Finding` of level {', '.join(LEVELS)}.")
        own = []
        for finding in found:
            number, place = plan.place_of(finding.doubted) or (0, None)  # so that a question can be about that word
            code, message = f"own: {finding.code}", finding.message or finding.code
            own.append(replace(finding, code=code, message=message, step=number, places=[place] if place else []))
        return own

    # Decision → turn

    def conclude(self, state: State, plan: Plan) -> Turn:
        """Choose the question, if there is one, and remember what has happened."""
        style = STYLES[self.questions] if isinstance(self.questions, str) else self.questions
        decision, options = self.judge(state, plan)
        question = ask(decision, options, state.scene, self.domain, style)
        if (pending := state.question) and pending.plan.steps and decision.code == "negation":
            return self.cancel(state, pending.plan, "not_confirmed")
        if pending:
            question = next_question(pending, decision, question)
        if not question:
            return Turn(decision, state.after(decision))
        if (asked := state.count(plan, question)) > MOST_QUESTIONS:
            return self.cancel(state, question.decision.plan, "gave_up")
        return Turn(question.decision, state.asking(question, asked))

    def cancel(self, state: State, plan: Plan, code: str) -> Turn:
        decision = decide(plan.cancelled(code), (), self.threshold)
        return Turn(decision, state.after(decision))

    def heard_plan(self, state: State, heard: Heard, threshold: float) -> Plan:
        """Each transcript is tried on the same state, so speech needs no way of its own."""
        if sum(each.p for each in heard.transcripts) < hearing.MADE_OUT:
            fault = heard.fault or "not_made_out"
            return Plan(Request("", [], fault)).finding(Finding(fault, "refuse"))
        likely = [each for each in heard.transcripts if each.p >= hearing.WORTH_READING] or heard.transcripts[:1]
        plans = zip(likely, self.read(state, [each.text for each in likely]), strict=True)
        tried = [hearing.Tried(each.p, plan, self.judge(state, plan)[0]) for each, plan in plans]
        return hearing.as_heard(tried, threshold, heard.breaks_off, self.domain)

    def threshold_for(self, state: State, request: Request) -> float:
        return self.threshold

    @cached_property
    def kinds(self) -> Kinds:
        return self.eyes.grounder.kinds if self.eyes else Kinds(self.domain)
