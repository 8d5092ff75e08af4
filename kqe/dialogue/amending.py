"""Putting an answer into a plan. It changes just what was asked about, or the plan is read back."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import zip_longest

from kqe.confidence.tags import OK
from kqe.data.english import PREPOSITIONS
from kqe.data.kitchen import Kitchen
from kqe.data.language import UNKNOWN, verb_of
from kqe.dialogue.decision import ABOUT_THE_LINE
from kqe.dialogue.state import Question
from kqe.plan import Argument, Mention, Plan, Step
from kqe.types import Finding, Request, Scene

READ_BACK = Finding("unchecked", "confirm")
HEARING = ("misheard", "misheard_word", "breaks_off")
ABOUT_A_THING = ("not_in_view", "unsure_thing", "too_few", "which")


def certain(plan: Plan) -> Plan:
    """As it is once the user has heard all of it, and agreed."""
    steps = [
        replace(step, p_bad=(), tags=(), arguments=tuple(replace(a, p=1.0) for a in step.arguments))
        for step in plan.steps
    ]
    return replace(plan, steps=steps, p=1.0, p_meaning=1.0, heard=1.0, rivals=(), reading=None, is_denied=False)


def accepted(question: Question, options: Sequence[Plan], scene: Scene | None, together: bool = False) -> Plan:
    """The option that was chosen. It covers just the things that were named, as they were then."""
    plan = options[0]
    if len(options) > 1 and not together:
        return replace(question.plan, rivals=options).finding(replace(question.stated[0], code="narrowed"))
    if together:
        pairs = zip_longest(*(option.steps for option in options))
        steps = [
            s
            for alike in pairs
            for at, s in enumerate(alike)
            if s and all(s.identity != o.identity for o in alike[:at] if o)
        ]
        # Two things can both be washed. But can one thing go to both places?
        is_clear = (
            len(plan.steps) == 1
            and len({step.arguments[0].identity for step in steps if step.arguments}) == len(steps) <= 20
        )
        plan = replace(plan, steps=steps).finding(*[READ_BACK] * (not is_clear))
    if scene != question.scene and (question.scene is None or not plan.items <= set(scene or ())):
        return replace(plan, consents=(), is_agreed=False).finding(Finding("changed", "confirm"))
    return plan


def denied(question: Question) -> Plan:
    """A no rules the options out. The robot asks on, unless it was sure of the steps."""
    plan, codes = question.plan, {finding.code for finding in question.stated}
    if not codes.isdisjoint(HEARING):
        return Plan(plan.request).finding(Finding("unheard", "clarify"))
    if not codes.isdisjoint(ABOUT_A_THING) and (place := question.place):
        return with_object(question, Argument(UNKNOWN)).finding(
            Finding("another", "clarify", step=question.step, places=(place,))
        )
    if question.kind == "choice" or codes & {"dropped", "unchecked"}:
        return Plan(plan.request).finding(Finding("instead", "clarify"))
    if codes.isdisjoint({"doubt", "unsure", "guess"}):
        return replace(plan, findings=[Finding("not_confirmed", "cancel")])
    left = 1 - max(plan.p_meaning, plan.p)
    rivals = [
        replace(own, p=min(1.0, own.p / max(left, 0.01)))
        for own in plan.rivals
        if own.words != question.options[0].words
    ]
    findings = [finding for finding in plan.findings if finding.code != "guess"]
    return replace(plan, findings=findings, rivals=rivals, p=0.0, p_meaning=0.0, is_denied=True, reading=None)


def settled(question: Question, steps: Sequence[Step], olds: Sequence[Argument], news: Sequence[Argument]) -> Plan:
    """The plan with these steps for the one in question. A later "it" stands for whatever the object now is."""
    plan, number = question.plan, question.step
    renewed: dict[Mention, Argument] = {
        old.mention: new for old, new in zip(olds, news, strict=False) if old.mention.words
    }

    def passed_on(step: Step) -> Step:
        for slot, own in enumerate(step.arguments):
            if new := renewed.get(own.mention):
                step = sure_of(
                    step.with_argument(slot, replace(new, said=own.said, amount=own.amount, link=own.link)),
                    2 * slot + 3,
                )
        return step

    steps = [*map(passed_on, plan.steps[:number]), *steps, *map(passed_on, plan.steps[number + 1 :])]
    findings = [
        f
        for f in plan.findings
        if not (f.step == number and question.place in f.places) and f.code not in ("misheard_word", "narrowed")
    ]
    p = 1 - max(max(step.p_bad, default=0.0) for step in steps)
    return replace(
        plan,
        steps=steps,
        findings=findings,
        p=p,
        p_meaning=p,
        rivals=(),
        reading=None,
        consents=(),
        is_agreed=False,
        is_denied=False,
    )


def sure_of(step: Step, place: int) -> Step:
    """Without doubt at a word or in a gap. The other words keep theirs."""
    keeps = [at % 2 and at != place for at in range(2 * len(step.words) + 1)]
    p_bad = [own if keep else 0.0 for own, keep in zip(step.p_bad, keeps, strict=False)]
    return replace(
        step,
        p_bad=p_bad,
        tags=[tag if keep else OK for tag, keep in zip(step.tags, keeps, strict=False)],
        confidence=-1.0,
    )


def with_object(question: Question, new: Argument) -> Plan:
    step, place = question.plan.steps[question.step], question.place or 0
    slot, is_gap = place // 2 - 1, not place % 2
    if is_gap:
        particle = step.action.split("-")[-1]
        arguments = [*step.arguments[:slot], new, *step.arguments[slot:]]
        if len(arguments) == 2 and particle in PREPOSITIONS:
            arguments = [replace(arguments[0], link=""), replace(arguments[1], link=particle)]
        p_bad, tags = (
            [*own[:place], fill, fill, *own[place:]] * bool(own) for own, fill in ((step.p_bad, 0.0), (step.tags, OK))
        )
        return settled(
            question, [sure_of(replace(step, arguments=tuple(arguments), p_bad=p_bad, tags=tags), place + 1)], (), ()
        )  # type: ignore[arg-type]
    old = step.arguments[slot]
    new = replace(new, amount=new.amount or old.amount, link=old.link)
    return settled(question, [sure_of(step.with_argument(slot, new), place)], [old], [new])


def with_action(question: Question, action: str, said: str) -> Plan:
    return settled(
        question, [sure_of(replace(question.plan.steps[question.step], action=action, said=said), 1)], (), ()
    )


def without(question: Question) -> Plan:
    """After "nothing": the word that was asked about goes, or the gap stays empty."""
    step, place = question.plan.steps[question.step], question.place or 0
    arguments = tuple(own for slot, own in enumerate(step.arguments) if 2 * slot + 3 != place)
    if place <= 1 or not arguments:
        return replace(question.plan, findings=[Finding("nothing_left", "cancel")])
    p_bad, tags = ([*own[:place], *own[place + 2 * (place % 2) :]] for own in (step.p_bad, step.tags))
    plan = settled(question, [sure_of(replace(step, arguments=arguments, p_bad=p_bad, tags=tags), 0)], (), ())  # type: ignore[arg-type]
    return plan.finding(*[READ_BACK] * (len(arguments) == 1 and step.action.split("-")[-1] in PREPOSITIONS))


def is_whole(plan: Plan) -> bool:
    """Whether a line is a command by itself, with a verb and its own names for the things."""
    named = {
        own.mention
        for own in plan.arguments
        if any(word in (plan.reading.links if plan.reading else ()) for word in own.mention.words)
    }
    is_named = [own.mention in named and own.mention.has_noun for own in plan.arguments]
    return bool(plan.steps and plan.steps[0].said and plan.steps[0].action != UNKNOWN and all(is_named))


def continued(question: Question, new: Plan, kitchen: Kitchen) -> Plan:
    """What an open answer, as T5 has read it, makes of the plan in question."""
    old = question.plan
    if not (old.steps and new.steps):
        return new
    asked = old.steps[question.step] if question.place is not None else None
    is_related = kitchen.related(
        [step.words for step in ([asked] if asked else old.steps)], [s.words for s in new.steps]
    )
    if is_whole(new) and not (is_related and len(new.steps) < len(old.steps)):
        # A no with another order is a change of mind, which may be about anything.
        return replace(new, replaces=old.replaces and is_related).finding(
            *[READ_BACK] * (new.replaces or "?" in new.request.text)
        )
    request = joined_requests(old.request, new.request)
    if not asked:
        kept = [finding for finding in old.findings if finding.code in ABOUT_THE_LINE and finding.code != "guess"]
        return replace(new, request=request, reading=None, rivals=(), replaces=old.replaces, remark=old.remark).finding(
            *kept, READ_BACK
        )
    first, slot = new.steps[0], (question.place or 0) // 2 - 1
    if first.action != asked.action or not first.said:
        first = replace(first, said=first.said or asked.said, manners=first.manners or asked.manners)
    for at, (own, was) in enumerate(zip(first.arguments, asked.arguments, strict=False)):
        is_alike = len(first.arguments) == len(asked.arguments)
        first = (
            first.with_argument(at, replace(own, amount=own.amount or was.amount, said=own.said or was.said))
            if is_alike
            else first
        )
    is_word = slot >= 0 and bool((question.place or 0) % 2)
    plan = settled(
        question, [first, *new.steps[1:]], asked.arguments[slot:][:is_word], first.arguments[slot:][:is_word]
    )
    others = [step for at, step in enumerate(old.steps) if at != question.step]
    left = 1 - max([0.0, *(own for step in [sure_of(asked, question.place or 0), *others] for own in step.p_bad)])
    findings = [
        replace(finding, step=finding.step + question.step) for finding in new.findings if finding.code != "twice"
    ]
    plan = replace(plan, request=request, p=new.p * left, p_meaning=new.p_meaning * left).finding(*findings)
    return plan.finding(*[READ_BACK] * (len(new.steps) > 1 or not changes_only(asked, first, question.place or 0)))


def changes_only(old: Step, new: Step, place: int) -> bool:
    """Whether a step differs from another just at one word or gap. A new last object may bring its preposition."""
    ours, theirs = ([step.action, *(own.identity for own in step.arguments)] for step in (old, new))
    at = place // 2
    if place >= 2 * len(ours) - 1 > 3:
        ours[0], theirs[0] = verb_of(old.action), verb_of(new.action)
    after = ours[at + (place % 2 or not place) :]
    return ours[:at] == theirs[:at] and theirs[at + 1 :] == after and (old.manners or new.manners) == new.manners


def joined_requests(first: Request, answer: Request) -> Request:
    return replace(first, words=[*first.words, *answer.words])
