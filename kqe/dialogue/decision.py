"""The one place that can let the robot act."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

from kqe.confidence.tags import BAD, OK
from kqe.plan import Plan, Step
from kqe.types import LEVELS, Finding

ABOUT_THE_LINE = ("guess", "dropped", "twice", "unchecked", "changed", "misheard", "breaks_off")
ABOUT_A_THING = ("not_in_view", "unsure_thing", "too_few", "which")
HEARING = ("misheard", "misheard_word", "breaks_off")


@dataclass(frozen=True)
class Decision:
    plan: Plan  # with its steps' tags and confidences
    level: str = "refuse"
    stated: Sequence[Finding] = ()  # why the steps are not executed, the main reason first
    p: float = 0.0  # that the line was heard, read and grounded rightly: word for word,
    p_meaning: float = 0.0  # and in meaning
    is_sure: bool = False  # of the steps and things, if the line was heard right

    @property
    def code(self) -> str:
        return self.stated[0].code if self.stated else ""

    @property
    def executes(self) -> bool:
        return self.level == "execute"


def decide(plan: Plan, findings: Sequence[Finding], threshold: float) -> Decision:
    """Execute a plan only if it has steps, is likely enough, and nothing has been found against it."""
    findings = [*plan.findings, *(finding for finding in findings if finding not in plan.consents)]
    if not plan.steps:
        stated = to_state(findings) or [Finding("no_reading", "clarify")]
        return Decision(plan, stated[0].level, stated)
    if plan.is_denied:  # then it is not read back again
        findings = [finding for finding in findings if finding.level != "confirm"]

    things = math.prod({argument.mention: argument.p for argument in plan.arguments}.values())  # "it" adds no doubt
    p, p_meaning = plan.p * things * plan.heard, plan.p_meaning * things * plan.heard
    is_likely = p_meaning >= threshold and not plan.is_denied
    is_sure = plan.p_meaning * things >= threshold and not any(BAD in step.tags for step in plan.steps)
    steps = tagged(plan, is_likely, p)

    stated = to_state(findings) or first_doubt(steps)
    if not stated and not is_likely:
        stated = [Finding("unsure", "clarify")]
    plan = replace(plan, steps=[marked(step, number, stated) for number, step in enumerate(steps)])
    return Decision(plan, stated[0].level if stated else "execute", stated, p, p_meaning, is_sure)


def to_state(findings: Sequence[Finding]) -> list[Finding]:
    """One finding at a time, so that a yes is a yes to just that. Doubts about the line can share a question."""
    ranked = sorted(findings, key=lambda finding: ["cancel", *LEVELS].index(finding.level))
    if ranked and ranked[0].level == "confirm":
        objections = [finding for finding in ranked if finding.code not in ABOUT_THE_LINE]
        return [finding for finding in ranked if finding.code in ABOUT_THE_LINE] + objections[:1]
    return ranked[:1]


def doubts_of(step: Step) -> list[float]:
    """`p_bad` with the doubt about which thing is meant."""
    p_bad = list(step.p_bad) or [0.0] * (2 * len(step.words) + 1)
    p_bad[3::2] = [1 - (1 - own) * argument.p for own, argument in zip(p_bad[3::2], step.arguments, strict=True)]
    return p_bad


def tagged(plan: Plan, is_likely: bool, p: float) -> list[Step]:
    """The steps with tags and confidences, where the estimator gave none."""
    doubts = [doubts_of(step) for step in plan.steps]
    # In doubt, the most doubted place is BAD, and any that is at least half as doubtful.
    cut = math.inf if is_likely else max(map(max, doubts)) / 2
    confidences = plan.reading.p_steps if plan.reading else ()
    if len(confidences) != len(doubts):  # the steps share the doubt as their places do, and so multiply to `p`
        shares = [sum(own) + 1e-9 for own in doubts]
        confidences = [p ** (share / sum(shares)) for share in shares]
    return [
        replace(
            step,
            p_bad=[round(own, 4) for own in p_bad],
            tags=step.tags or [BAD if own and own >= cut else OK for own in p_bad],
            confidence=confidence,
        )
        for step, p_bad, confidence in zip(plan.steps, doubts, confidences, strict=True)
    ]


def first_doubt(steps: Sequence[Step]) -> list[Finding]:
    for number, step in enumerate(steps):
        if places := [at for at, tag in enumerate(step.tags) if tag == BAD]:
            return [Finding("doubt", "clarify", step=number, places=places)]
    return []


def marked(step: Step, number: int, stated: Sequence[Finding]) -> Step:
    """With BAD tags where the findings point."""
    places = {place for finding in stated if finding.step == number for place in finding.places}
    places |= {2 * at + 1 for at, word in enumerate(step.words) if any(word in own.doubted for own in stated)}
    return replace(step, tags=[BAD if at in places else tag for at, tag in enumerate(step.tags)])
