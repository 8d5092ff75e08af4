"""From a reading and its links to a plan: each word of the steps gets the user's words, or those of an earlier step."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby, product

from kqe.checks.warnings import warnings
from kqe.confidence.estimators import posterior_doubts
from kqe.data.english import PREPOSITIONS
from kqe.data.language import NO_COMMAND, REASONS, THEN, UNKNOWN, verb_of
from kqe.data.links import LOST, PAUSE, Part, Word, as_said
from kqe.data.words import WORDS
from kqe.domain import Domain
from kqe.plan import NO_NOUN, Argument, Mention, Plan, Step
from kqe.types import Finding, Hypothesis, Request

LEAST_RIVAL = 0.01  # a runner-up that is less likely is not reported
PLURAL, OTHER = {"them", "those", "these", "both"}, {"other", "another"}
DURATION = re.compile(r"(?:\bfor .*?|\S+ )\b(?:sec|min|hour)\w*(?: and a half)?", re.IGNORECASE)
Earlier = Sequence[Sequence[Step]]  # line by line, the latest last


def plan_of(request: Request, ranked: Sequence[Hypothesis], earlier: Earlier, domain: Domain) -> Plan:
    """The best reading as a plan, with the others as its rivals."""
    best, *rivals = (
        Reading(request, own, earlier, domain).plan() for own in ranked if own is ranked[0] or own.p >= LEAST_RIVAL
    )
    return replace(best, rivals=rivals)


def not_a_command(reason: str) -> Finding:
    level = "cancel" if reason == "halt" else "clarify" if reason in ("choice", "exception") else "refuse"
    return Finding(reason if reason in REASONS else "other", level)


def merged(old: Sequence[str], new: Sequence[str]) -> tuple[str, ...]:
    """A new duration leaves the setting as it was, and a new setting the duration."""
    texts = [" ".join(own) for own in (new, old)]
    durations = [" ".join(DURATION.findall(text)) for text in texts]
    settings = [DURATION.sub("", text).strip(" ,") for text in texts]
    return (
        tuple(filter(None, [settings[0] or settings[1], durations[0] or durations[1]])) if old and new else (*old, *new)
    )


def completed(mention: Mention, old: Argument) -> Argument:
    """ "The blue one", "another" and "three" get their noun from the object that they go back to."""
    is_other = not OTHER.isdisjoint(mention.of(Part.ARTICLE, Part.NAME).split())
    own = [word for word in mention.words if word.text not in NO_NOUN | OTHER or word.part == Part.AMOUNT]
    if not is_other and (mention.is_pronoun or all(word.part in (Part.AMOUNT, Part.ARTICLE) for word in own)):
        count, unit = mention.amount or "", (old.amount or "").split()[1:][-1:]
        amount = " ".join([count, *unit]) if count.isalnum() and not mention.is_pronoun else count  # "three" spoons
        item = None if count and not old.amount else old.item  # "make that three" mugs are other things
        return replace(old, said=mention.said, amount=amount or None, item=item, p=1.0)
    at = max((number + 1 for number, word in enumerate(own) if word.part in (Part.ARTICLE, Part.NAME)), default=0)
    noun = [replace(word, line="") for word in old.mention.words if word.part == Part.NAME][-1:]
    opening = [word for word in mention.words[:1] if word not in own and word.part == Part.ARTICLE]
    amount = mention.amount or (old.amount if mention.of(Part.ARTICLE) == "another" else None)
    other_than = (old.item,) if old.item and is_other else ()
    return Argument(
        old.key, Mention([*opening, *own[:at], *noun, *own[at:]]), mention.said, amount, other_than=other_than
    )


@dataclass
class Reading:
    request: Request
    found: Hypothesis
    earlier: Earlier
    domain: Domain

    def __post_init__(self) -> None:
        self.line = self.found.links or self.request.line
        self.linked: dict[int, list[Word]] = defaultdict(list)
        for word in self.line:
            self.linked[word.to].append(word)
        self.corrects = bool(self.earlier) and any(word.part == Part.REPAIR for word in self.line)
        self.asks_again = any(word.text in WORDS.again for word in self.line)

    def plan(self) -> Plan:
        request, found = self.request, self.found
        plan = Plan(request, reading=found)
        if request.fault:
            return plan.finding(
                Finding(request.fault, "clarify" if request.unknown else "refuse", words=request.unknown)
            )
        warned = list(warnings(self.line, self.domain.names.verbs, len(found.steps)))
        if NO_COMMAND in found.words:
            return self.no_command(plan, [kind for kind, _ in warned])
        if grave := [kind for kind, word in warned if kind != "choice" or word.to < 0]:
            return plan.finding(not_a_command(grave[0]))
        if len(found.steps) <= found.words.count(THEN):
            return plan.finding(Finding("no_reading", "clarify"))
        if self.domain.lexicon and all(word.text in WORDS.small | {PAUSE} for word in self.line) and self.line:
            return plan.finding(Finding("not_understood", "refuse"))
        steps = self.resolved([self.step(span, number) for number, span in enumerate(found.spans)])
        added = max(0.0, found.p - request.p)  # a guess is no surer than its reading
        p_meaning = found.p if found.p_meaning is None else found.p_meaning
        remark = " ".join(word.text for word in self.line if word.part == Part.REMARK and word.text != PAUSE)
        plan = replace(
            plan, steps=steps, p=found.p - added, p_meaning=p_meaning - added, remark=remark, replaces=self.corrects
        )
        return plan.finding(*self.findings(steps))

    def no_command(self, plan: Plan, warned: list[str]) -> Plan:
        """T5 gives some reason for anything that it cannot read. A negation is passed on only if a word bears it out."""
        reason, *keys = self.found.words[self.found.words.index(NO_COMMAND) + 1 :] or ["other"]
        if warned and reason not in (*warned, "halt"):
            return plan.finding(not_a_command(warned[0]))
        if reason in ("negation", "exception", "choice") and not warned:
            return plan.finding(Finding("not_understood", "refuse"))
        keys = [key for key in keys if key in self.domain.known.objects or key == UNKNOWN]
        said = [Argument(key, Mention.of_name(self.domain.kitchen.name(key) * (key != UNKNOWN))) for key in keys]
        return replace(plan, spoken_of=said).finding(not_a_command(reason))

    # The line's own words

    def step(self, span: slice, number: int) -> Step:
        found, places = self.found, slice(2 * span.start, 2 * span.stop + 1)
        words, p_bad = found.words[span], list(found.p_bad or posterior_doubts(found))
        for at, word in enumerate(found.words):  # a guess's own doubt lies on its words
            p_bad[2 * at + 1] = min(
                1.0, p_bad[2 * at + 1] + max(0.0, found.p - self.request.p) * (word in self.request.guessed)
            )
        p_bad, tags = p_bad[places], list(found.tags[places])
        if tags and span.stop < len(found.words) and found.tags[places.stop] != "OK":
            tags[-1] = found.tags[places.stop]  # the sign after a step is its end token
        is_named = self.line and any(word.part == Part.VERB for word in self.linked[span.start])
        if lacks_action := self.domain.known.lacks_action(words):
            words, p_bad, tags = ["", *words], [0.0, 1.0, *p_bad], ["OK", "BAD", *tags] * bool(tags)
        action = "" if words[0] == UNKNOWN and not is_named else words[0]
        own = [] if lacks_action else self.linked[span.start]
        arguments: list[Argument] = []
        for at in range(span.start + 1 - lacks_action, span.stop):
            mention = Mention(self.linked[at])
            link = self.link(mention, action, arguments, is_last=at == span.stop - 1)
            arguments.append(Argument(found.words[at], mention, mention.said, mention.amount, link))
        runs = groupby(self.line, lambda word: word in own and word.part == Part.MANNER)
        manners = tuple(text for is_manner, run in runs if is_manner and (text := as_said(list(run))))
        said = " ".join(as_said([word]) for word in own if word.part == Part.VERB).strip()
        confidence = found.p_steps[number] if found.p_steps else -1.0
        return Step(action, tuple(arguments), p_bad, tags, said or None, manners, confidence)

    def link(self, mention: Mention, action: str, before: list[Argument], is_last: bool) -> str:
        """The preposition that an object comes with. Where the line has none, the action's particle tells."""
        particle = action.split("-")[-1] if action.split("-")[-1] in PREPOSITIONS and "-" in action else ""
        at = self.line.index(mention.words[0]) if mention.words else 0
        word = self.line[at - 1] if at else Word("")
        if word.text in ("and", PAUSE) and before and word.to < 0:
            return before[-1].link
        if word.part == Part.PARTICLE or (
            before and word.text in PREPOSITIONS | WORDS.other_relations and word.part != Part.VERB
        ):
            return (
                word.text
                if word.text in WORDS.other_relations
                else particle or {"of": "from"}.get(word.text, word.text)
            )
        return particle * bool(before and is_last)

    # What it leaves to earlier words

    def resolved(self, steps: list[Step]) -> list[Step]:
        found: list[Step] = []
        for number, step in enumerate(steps):
            lines = (
                [*self.earlier, steps[number + 1 :], found] if found or not self.earlier else [*self.earlier, steps[1:]]
            )
            step, old = self.with_its_verb(
                step, [own for line in [*self.earlier, found] for own in line], steps[number + 1 :]
            )
            options = [self.antecedents(own, lines, old, slot) for slot, own in enumerate(step.arguments)]
            for each in (replace(step, arguments=own) for own in product(*options)):
                same_action = next(groupby(reversed(found), lambda own: own.action == each.action), (False, ()))
                is_restated = same_action[0] and any(own.identity == each.identity for own in same_action[1])
                found += [] if is_restated and not self.asks_again else [each]
        return found

    def with_its_verb(self, step: Step, before: list[Step], later: list[Step]) -> tuple[Step, Step | None]:
        """A step without a verb of its own repeats an earlier one, or shares its verb, and so has its manner too."""
        if not step.said:
            alike = [old for old in before if old.action and verb_of(old.action) == verb_of(step.action)]
            old = next((own for own in reversed(before) if own.action == step.action), alike[-1] if alike else None)
            if old:
                return replace(step, manners=merged(old.manners, step.manners)), old
        shared = later[0].manners if later and later[0].action == step.action and not later[0].said else ()
        return replace(step, manners=step.manners or shared), None

    def antecedents(self, argument: Argument, lines: Earlier, repeated: Step | None, slot: int) -> list[Argument]:
        """An object without a noun is the latest one with its key. For "them" it may be several."""
        mention, replaced = argument.mention, next(iter(repeated.arguments[slot:]), None) if repeated else None
        if mention.has_noun or not self.domain.lexicon:
            had = [
                old.item
                for line in lines
                for step in line
                for old in step.arguments
                if old.item and old.key == argument.key
            ]
            is_other = not OTHER.isdisjoint(mention.of(Part.ARTICLE, Part.NAME).split())
            amount = argument.amount or (replaced.amount if replaced and self.corrects else None)
            return [replace(argument, amount=amount, other_than=tuple(had[-1:] * is_other))]
        for line in reversed(lines):
            olds = [old for step in line for old in step.arguments if old.key == argument.key]
            olds = [
                old
                for old in olds
                if old.mention.has_noun or old.item or (old.key == UNKNOWN and old.said and line is not lines[-2:][0])
            ]
            if olds := list({old.identity: old for old in olds}.values()):
                is_plural = not slot and (repeated and not mention.words or any(w.text in PLURAL for w in self.line))
                news = [completed(mention, old) for old in (olds if is_plural else olds[-1:])]
                amounts = [
                    new.amount or (old.amount if repeated else None)
                    for new, old in zip(news, olds[-len(news) :], strict=True)
                ]
                return [
                    replace(new, link=argument.link, amount=amount) for new, amount in zip(news, amounts, strict=True)
                ]
        return [replace(argument, key=UNKNOWN)]  # T5 has written a thing that nobody named

    # What stands against executing it

    def findings(self, steps: list[Step]) -> Iterator[Finding]:
        request, before = self.request, [step for line in self.earlier for step in line]
        if not self.found.end:
            yield Finding("cut_off", "clarify")
        if request.unknown:
            yield Finding("guess", "confirm", words=tuple(request.unknown), doubted=tuple(request.guessed))
        runs = groupby(self.line, lambda word: word.to == LOST)
        if lost := tuple(
            text
            for is_lost, run in runs
            if is_lost and (text := as_said(list(run))).lower() not in ("", *WORDS.articles)
        ):
            yield Finding("dropped", "confirm", words=lost)
        for number, step in enumerate(steps if self.domain.lexicon else ()):
            has_verb = step.said or any(
                verb_of(old.action) == verb_of(step.action) for old in [*before, *steps[:number]]
            )
            if step.action and not has_verb:
                yield Finding("unsaid", "clarify", step=number, places=(1,))
            is_new = step.said or any(
                word.part == Part.NAME and word in self.line for own in step.arguments for word in own.mention.words
            )
            if any(step.words == old.words for old in before) and not (is_new or self.asks_again or self.corrects):
                yield Finding("twice", "confirm")
            for slot, argument in enumerate(step.arguments):
                if "or" in argument.mention.name.split():
                    yield Finding("choice", "clarify", step=number, places=(2 * slot + 3,))
                if argument.link in WORDS.other_relations and verb_of(step.action) in WORDS.placing:
                    yield Finding("relation", "clarify", words=(argument.link,))
