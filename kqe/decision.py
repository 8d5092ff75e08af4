"""From scored readings and findings to a decision. Nothing else lets the robot act on T5's reading of a command."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from kqe.checks.form import PARTIAL, check_form
from kqe.confidence.estimators import posterior_doubts
from kqe.confidence.tags import BAD, OK, doubted_tags
from kqe.data.language import REASONS, UNKNOWN, Vocabulary
from kqe.types import Decision, Finding, Hypothesis, Request, Step

LEAST_RIVAL = 0.01  # a runner-up that is less likely is not reported


def decide(
    request: Request, ranked: list[Hypothesis], findings: Sequence[Finding], threshold: float, known: Vocabulary
) -> Decision:
    """Execute the best reading only if it is likely enough, well formed, no guess, and no check has found anything."""
    best, *rivals = ranked
    stated = to_state(findings)
    if not best.steps or any(finding.code in REASONS for finding in findings):
        return Decision(request, stated or [Finding("no_reading", "clarify")])

    p_bad = best.p_bad or posterior_doubts(best)
    p_meaning = best.p if best.p_meaning is None else best.p_meaning
    tags = best.tags or ([OK] * len(p_bad) if p_meaning >= threshold else doubted_tags(p_bad))
    steps = list(split(best, tags, p_bad, known))
    stated = stated or first_doubt(steps)
    if request.unknown and not request.fault and not any(finding.level == "refuse" for finding in stated):
        stated = [Finding("guess", "confirm", words=request.unknown, doubted=request.guessed), *stated]

    added = max(0.0, best.p - request.p)  # a guess is no surer than its reading, and its own doubt lies on its words
    steps = [with_doubt(step, request.guessed, added) for step in steps]
    shares = best.p_steps or shared_out(best.p - added, steps)
    steps = [replace(step, confidence=share) for step, share in zip(steps, shares, strict=True)]
    for finding in findings if request.fault else reversed(stated):
        steps = marked(steps, finding)
    rivals = [rival for rival in rivals if rival.p >= LEAST_RIVAL]
    partial = any(finding.code in PARTIAL for finding in findings)
    return Decision(request, stated, steps, best.p - added, p_meaning - added, rivals, partial)


def to_state(findings: Sequence[Finding]) -> list[Finding]:
    """One finding at a time, so that a yes is a yes to just that. A dropped word can share a question with another."""
    shares = [finding.level for finding in findings[:2]] == ["confirm", "confirm"] and findings[0].code == "dropped"
    return list(findings[: 1 + shares])


def split(best: Hypothesis, tags: Sequence[str], p_bad: Sequence[float], known: Vocabulary) -> Iterator[Step]:
    for span in best.spans:
        words, places = best.words[span], slice(2 * span.start, 2 * span.stop + 1)
        own = check_form(words, tags[places], known)
        # The sign after a step is its end token.
        closed = tags[places.stop] == OK if span.stop < len(best.words) else best.end > 0
        own[-1] = own[-1] if closed else BAD
        action, objects = (None, words) if known.lacks_action(words) else (words[0], words[1:])
        yield Step(action, objects, 0.0, own, [round(p, 4) for p in p_bad[places]])


def first_doubt(steps: list[Step]) -> list[Finding]:
    for number, step in enumerate(steps):
        if places := [at for at, tag in enumerate(step.tags) if tag == BAD]:
            return [Finding("doubt", "clarify", step=number, places=places)]
    return []


def with_doubt(step: Step, words: Sequence[str], added: float) -> Step:
    p_bad = list(step.p_bad)
    p_bad[1::2] = [round(min(1.0, p + added * (w in words)), 4) for w, p in zip(step.words, p_bad[1::2], strict=True)]
    return replace(step, p_bad=p_bad)


def shared_out(p: float, steps: list[Step]) -> list[float]:
    """The steps share the doubt as their places do, so that their confidences multiply to the reading's."""
    doubts = [sum(step.p_bad) + 1e-9 for step in steps]
    return [p ** (doubt / sum(doubts)) for doubt in doubts]


def marked(steps: list[Step], finding: Finding) -> list[Step]:
    """The steps with BAD tags where a finding points, and with the user's own words in the place of a `*`."""
    names, changed = iter(finding.words if finding.code == "unknown" else ()), []
    for number, step in enumerate(steps):
        tags = list(step.tags)
        if finding.places and number == finding.step:
            tags = [BAD if at in finding.places else OK for at in range(len(tags))]
        tags[1::2] = [BAD if word in finding.doubted else tag for word, tag in zip(step.words, tags[1::2], strict=True)]
        action, *objects = (next(names, w) if w == UNKNOWN else w for w in [step.action or "", *step.objects])
        changed.append(replace(step, action=action or None, objects=objects, tags=tags))
    return changed
