"""The one place that can let the robot act."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

from kqe.confidence.tags import BAD, OK
from kqe.plan import Plan, Step
from kqe.types import LEVELS, Finding

ABOUT_THE_LINE = ("guess", "dropped", "twice", "unchecked", "changed", "misheard", "breaks_off")


@dataclass(frozen=True)
class Decision:
    plan: Plan  # with its steps' tags and confidences
    level: str = "refuse"
    stated: Sequence[Finding] = ()  # why the steps are not executed, the main reason first
    p: float = 0.0  # that the line was heard, read and grounded rightly: word for word,
    p_meaning: float = 0.0  # and in meaning

    @property
    def code(self) -> str:
        return self.stated[0].code if self.stated else ""

    @property
    def executes(self) -> bool:
        return self.level == "execute"


def decide(plan: Plan, findings: Sequence[Finding], threshold: float) -> Decision:
    """Execute a plan only if it has steps, is likely enough, and nothing has been found against it."""
    things = math.prod({argument.mention: argument.p for argument in plan.arguments}.values())
    p, p_meaning = (own * things * plan.heard for own in (plan.p, plan.p_meaning))
    stated = to_state([*plan.findings, *(finding for finding in findings if finding not in plan.consents)])
    if not plan.steps:
        stated = stated or [Finding("no_reading", "clarify")]
        return Decision(plan, stated[0].level, stated)
    is_sure = p_meaning >= threshold and not plan.is_denied
    steps = tagged(plan.steps, is_sure, p)
    doubts = [
        Finding("doubt", "clarify", step=number, places=places)
        for number, step in enumerate(steps)
        if (places := [at for at, tag in enumerate(step.tags) if tag == BAD])
    ]
    stated = stated or doubts[:1] or [Finding("unsure", "clarify")] * (not is_sure)
    plan = replace(plan, steps=[marked(step, number, stated) for number, step in enumerate(steps)])
    return Decision(plan, stated[0].level if stated else "execute", stated, p, p_meaning)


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


def tagged(steps: Sequence[Step], is_sure: bool, p: float) -> list[Step]:
    """In doubt, the most doubted place is BAD, and any that is at least half as doubtful. The steps share the doubt as
    their places do, so that their confidences multiply to the plan's."""
    doubts = list(map(doubts_of, steps))
    most, sums = max(map(max, doubts)), [sum(own) + 1e-9 for own in doubts]
    return [
        replace(
            step,
            p_bad=[round(own, 4) for own in p_bad],
            tags=step.tags or [OK if is_sure or not own or own < most / 2 else BAD for own in p_bad],
            confidence=step.confidence if 0 <= step.confidence and step.tags else p ** (share / sum(sums)),
        )
        for step, p_bad, share in zip(steps, doubts, sums, strict=True)
    ]


def marked(step: Step, number: int, stated: Sequence[Finding]) -> Step:
    """With BAD tags where the findings point."""
    tags = list(step.tags)
    for finding in stated:
        if finding.places and finding.step == number:
            own = tags if finding.code == "doubt" else [OK] * len(tags)
            tags = [BAD if at in finding.places else tag for at, tag in enumerate(own)]
        tags[1::2] = [BAD if word in finding.doubted else tag for word, tag in zip(step.words, tags[1::2], strict=True)]
    return replace(step, tags=tags)
