"""Putting an answer into a plan. It changes just what was asked about, or the plan is read back."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import zip_longest

from kqe.confidence.tags import OK
from kqe.data.language import UNKNOWN, verb_of
from kqe.data.words import WORDS
from kqe.dialogue.decision import ABOUT_A_THING, HEARING
from kqe.dialogue.state import Question
from kqe.domain import Domain
from kqe.plan import Argument, Plan, Step
from kqe.types import Finding, Scene

READ_BACK = Finding("unchecked", "confirm")
MOST_UNCHECKED = 20  # steps that "all of them" may give without being read back


# Options


def certain(plan: Plan) -> Plan:
    """As it is once the user has heard all of it, and agreed."""
    steps = [
        replace(step, p_bad=(), tags=(), is_unsaid=False, arguments=tuple(replace(a, p=1.0) for a in step.arguments))
        for step in plan.steps
    ]
    return replace(plan, steps=steps, p=1.0, p_meaning=1.0, heard=1.0, rivals=(), reading=None, is_denied=False)


def unless_changed(question: Question, plan: Plan, scene: Scene | None) -> Plan:
    """An answer covers just the things that were named, as they were then."""
    if scene == question.scene or plan.reading or not plan.steps:
        return plan
    plan = replace(plan, rivals=[unless_changed(question, own, scene) for own in plan.rivals])
    if question.scene is not None and plan.items <= set(scene or ()):
        return plan
    return replace(plan, consents=(), is_agreed=False).finding(Finding("changed", "confirm"))


def narrowed(question: Question, options: Sequence[Plan]) -> Plan:
    """Several things still fit, so the robot asks again among those."""
    finding = Finding("narrowed", "clarify", step=question.step, places=[question.place or 0])
    return replace(question.plan, rivals=options, reading=None).finding(finding)


def together(options: Sequence[Plan]) -> Plan:
    """For "both". A step that the options share is done once."""
    steps: list[Step] = []
    for alike in zip_longest(*(option.steps for option in options)):
        first = len(steps)
        for step in filter(None, alike):
            if all(step.identity != own.identity for own in steps[first:]):
                steps.append(step)
    plan = replace(options[0], steps=steps).finding(*(own for option in options for own in option.findings))
    # Two things can both be washed. But can one thing go to both places?
    things = {step.arguments[0].identity for step in steps if step.arguments}
    is_clear = all(len(own.steps) == 1 for own in options) and len(things) == len(steps) <= MOST_UNCHECKED
    return plan if is_clear else plan.finding(READ_BACK)


def ruled_out(question: Question) -> Plan:
    """Without the object that was asked about. The robot asks for another."""
    finding = Finding("another", "clarify", step=question.step, places=[question.place or 0])
    return with_object(question, Argument(UNKNOWN)).finding(finding)


def denied(question: Question) -> Plan:
    """A no rules the options out. The robot asks on, unless it was sure of the steps."""
    plan, codes = question.plan, {finding.code for finding in question.stated}
    if not codes.isdisjoint(HEARING):
        return Plan(plan.request).finding(Finding("unheard", "clarify"))
    if not codes.isdisjoint(ABOUT_A_THING):
        return ruled_out(question)
    if question.kind == "choice" or codes & {"dropped", "unchecked"}:
        return Plan(plan.request).finding(Finding("instead", "clarify"))
    if codes.isdisjoint({"doubt", "unsure", "guess"}) and (question.decision.is_sure or "twice" in codes):
        return plan.cancelled("not_confirmed")
    left = max(0.01, 1 - max(plan.p_meaning, plan.p))  # the rivals share all the probability now
    rivals = [replace(own, p=min(1.0, own.p / left)) for own in plan.rivals if own.words != plan.words]
    findings = [finding for finding in plan.findings if finding.code != "guess"]
    return replace(plan, findings=findings, rivals=rivals, p=0.0, p_meaning=0.0, is_denied=True, reading=None)


# One word or gap


def sure_of(step: Step, place: int) -> Step:
    """Without doubt at a word, or in any gap. The other words keep theirs."""
    kept = [at for at in range(1, 2 * len(step.words), 2) if at != place]
    p_bad = [own if at in kept else 0.0 for at, own in enumerate(step.p_bad)]
    return replace(step, p_bad=p_bad, tags=[tag if at in kept else OK for at, tag in enumerate(step.tags)])


def doubt_left(steps: Sequence[Step]) -> float:
    return max((own for step in steps for own in step.p_bad), default=0.0)


def passed_on(step: Step, old: Argument, new: Argument) -> Step:
    """An "it" stands for whatever its object now is."""
    for slot, own in enumerate(step.arguments):
        if own.mention is old.mention:
            renewed = replace(new, said=own.said, amount=own.amount, link=own.link)
            step = sure_of(step.with_argument(slot, renewed), 2 * slot + 3)
    return step


def settled(question: Question, steps: Sequence[Step], new: Argument | None = None) -> Plan:
    """The plan with these steps for the one in question. `new` takes the place of the object that was asked about."""
    plan, number = question.plan, question.step
    before, after = plan.steps[:number], plan.steps[number + 1 :]
    if new and question.place:
        old = plan.steps[number].arguments[question.place // 2 - 1]
        before, after = ([passed_on(step, old, new) for step in own] for own in (before, after))
    steps = [*before, *steps, *after]
    findings = [finding for finding in plan.findings if not finding.places]  # one with a place has had its answer
    p = 1 - doubt_left(steps)
    amended = Plan(plan.request, steps, findings, p, p, plan.heard, remark=plan.remark, replaces=plan.replaces)
    return amended.finding(READ_BACK) if plan.is_denied and amended.words == plan.words else amended


def with_object(question: Question, new: Argument) -> Plan:
    step, place = question.plan.steps[question.step], question.place or 0
    slot = place // 2 - 1
    if place % 2:
        old = step.arguments[slot]
        new = replace(new, amount=new.amount or old.amount, link=old.link)
        return settled(question, [sure_of(step.with_argument(slot, new), place)], new)
    p_bad = [*step.p_bad[:place], 0.0, 0.0, *step.p_bad[place:]]
    tags = [*step.tags[:place], OK, OK, *step.tags[place:]]
    return settled(question, [sure_of(replace(step.with_another(slot, new), p_bad=p_bad, tags=tags), place + 1)])


def with_action(question: Question, action: str, said: str) -> Plan:
    step = replace(question.plan.steps[question.step], action=action, said=said, is_unsaid=False)
    return settled(question, [sure_of(step, 1)])


def without(question: Question) -> Plan:
    """After "nothing": the word that was asked about goes, or the gap stays empty."""
    step, place = question.plan.steps[question.step], question.place or 0
    if place > 1 and place % 2:
        arguments = tuple(own for slot, own in enumerate(step.arguments) if 2 * slot + 3 != place)
        p_bad, tags = [*step.p_bad[:place], *step.p_bad[place + 2 :]], [*step.tags[:place], *step.tags[place + 2 :]]
        step = replace(step, arguments=arguments, p_bad=p_bad, tags=tags)
    if place <= 1 or not step.arguments:
        return question.plan.cancelled("nothing_left")
    plan = settled(question, [sure_of(step, 0)])
    return plan.finding(READ_BACK) if len(step.arguments) == 1 and step.preposition else plan  # "put in the fridge"


# An open answer, as T5 has read it


def is_a_command(plan: Plan, domain: Domain) -> bool:
    """A parser that was not told of the question finds a verb in any line, so then the verb must be a known one."""
    first = plan.steps[0]
    has_a_verb = bool(plan.request.before) or (first.said or "").lower().partition(" ")[0] in domain.names.verbs
    return plan.stands_alone and first.action != UNKNOWN and has_a_verb


def continued(question: Question, new: Plan, domain: Domain) -> Plan:
    """What the answer makes of the plan in question: it replaces all of it, or one step."""
    old = question.plan
    if new.is_agreed and question.kind == "yes/no":
        return question.options[0]
    if not (old.steps and new.steps):
        return new
    asked = range(len(old.steps)) if question.place is None else [question.step]
    related = [at for at in asked if domain.kitchen.related([old.steps[at].words], [s.words for s in new.steps])]
    is_a_part = bool(related) and len(new.steps) < len(old.steps)
    if is_a_command(new, domain) and not is_a_part:
        is_echo = new.words == old.words and (new.replaces or "?" in new.request.text)
        new = replace(new, replaces=old.replaces and bool(related))
        return new.finding(READ_BACK) if is_echo else new
    # The steps in question were never executed, so the answer does none of them twice.
    new = replace(new, findings=[finding for finding in new.findings if finding.code != "twice"])
    if question.place is not None:
        return in_place(question, new)
    if is_a_part:
        number = max(related, key=lambda at: len(set(old.steps[at].words) & set(new.words)))
        return with_answer(settled(replace(question, step=number), new.steps), new).finding(READ_BACK)
    kept = [finding for finding in old.findings if finding.level == "confirm" and finding.code != "guess"]
    plan = replace(new, request=old.request, findings=kept, rivals=(), reading=None, replaces=old.replaces)
    plan = with_answer(replace(plan, remark=old.remark, heard=old.heard), new)
    return plan if mends_the_doubt(question, new) else plan.finding(READ_BACK)


def with_answer(plan: Plan, answer: Plan) -> Plan:
    """With the answer's words, and what was found against them."""
    request = replace(plan.request, words=[*plan.request.words, *answer.request.words])
    return replace(plan, request=request).finding(*answer.findings)


def mends_the_doubt(question: Question, new: Plan) -> bool:
    """As "no, the butter" does, after one step was read back for a doubt about the milk."""
    old, doubt = question.plan, question.stated[0]
    if (
        question.kind != "yes/no"
        or doubt.code != "doubt"
        or not len(old.steps) == len(new.steps) == len(doubt.places) == 1
    ):
        return False
    return new.words != old.words and changes_only(old.steps[0], new.steps[0], doubt.places[0])


def in_place(question: Question, new: Plan) -> Plan:
    """The answer's first step stands for the one that was asked about, and keeps what the answer does not say."""
    asked, step, place = question.plan.steps[question.step], new.steps[0], question.place or 0
    slot, is_object = place // 2 - 1, place > 1 and place % 2 == 1
    step = replace(step, manners=step.manners or asked.manners)
    if len(step.arguments) == len(asked.arguments):
        pairs = zip(step.arguments, asked.arguments, strict=True)
        step = replace(step, arguments=tuple(replace(own, amount=own.amount or was.amount) for own, was in pairs))
    is_plain = len(new.steps) == 1 and changes_only(asked, step, place)
    said = {own.mention: own.said for own in asked.arguments}
    arguments = tuple(replace(own, said=said.get(own.mention, own.said)) for own in step.arguments)
    step = replace(step, arguments=arguments, said=step.said or (None if step.is_unsaid else asked.said))
    named = step.arguments[slot] if is_object and slot < len(step.arguments) else None
    plan = with_answer(settled(question, [step, *new.steps[1:]], named), new)
    others = [own for own in plan.steps if own is not step and not any(own is each for each in new.steps)]
    sure = 1 - doubt_left([sure_of(asked, place), *others])
    plan = replace(plan, p=new.p * sure, p_meaning=new.p_meaning * sure)
    return plan if is_plain else plan.finding(READ_BACK)


def changes_only(old: Step, new: Step, place: int) -> bool:
    """Whether an answer has words for one place of a step, and leaves the rest as it was."""
    ours, theirs = ([(own.identity, own.amount) for own in step.arguments] for step in (old, new))
    if place <= 1:
        return bool(new.said) and ours == theirs and (not old.manners or old.manners == new.manners)
    slot = place // 2 - 1
    if slot >= len(theirs) or not new.arguments[slot].said:
        return False
    del theirs[slot]
    if place % 2:
        del ours[slot]
    # A destination may bring its own preposition: "on the table" for `put-in milk *`.
    is_destination = 0 < slot == len(theirs) and verb_of(old.action) in WORDS.placing
    is_same_action = verb_of(old.action) == verb_of(new.action) if is_destination else old.action == new.action
    return is_same_action and ours == theirs and old.manners == new.manners
