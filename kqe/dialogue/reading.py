"""From a reading and its links to a plan: each word of the steps gets the user's words, or those of an earlier step."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby, product, takewhile

from kqe.checks.warnings import warnings
from kqe.confidence.estimators import posterior_doubts
from kqe.confidence.signals import likelihood
from kqe.confidence.tags import BAD, OK
from kqe.data.english import PREPOSITIONS
from kqe.data.language import NO_COMMAND, REASONS, SEEN, THEN, UNKNOWN, Vocabulary, verb_of
from kqe.data.links import LOST, PAUSE, Part, Word, as_said
from kqe.data.words import WORDS
from kqe.domain import Domain
from kqe.plan import NO_NOUN, Argument, Mention, Plan, Step, repeats
from kqe.types import Finding, Hypothesis, Request

LEAST_RIVAL = 0.01  # a runner-up that is less likely is not reported
SURE_YES, A_YES = 0.9, re.compile(rf"(?<!\S){WORDS.patterns['yes']}(?!\S)")
PLURAL, OTHER = {"them", "those", "these", "both"}, {"other", "another"}
DURATION = re.compile(r"(?:\bfor .*?|\S+ )\b(?:sec|min|hour)\w*(?: and a half)?", re.IGNORECASE)
IN_A_CHOICE = (Part.NAME, Part.AMOUNT, Part.LANDMARK)  # "the pan or the pot" is asked about, and "2 or 3" is fine
Earlier = Sequence[Sequence[Step]]  # line by line, the latest last


def plan_of(request: Request, ranked: Sequence[Hypothesis], earlier: Earlier, domain: Domain) -> Plan:
    """The best reading as a plan, with the others as its rivals."""
    likely = [ranked[0], *(own for own in ranked[1:] if own.p >= LEAST_RIVAL)]
    best, *rivals = (Reading(request, own, earlier, domain).plan() for own in likely)
    return replace(best, rivals=rivals)


def not_a_command(reason: str) -> Finding:
    level = "cancel" if reason == "halt" else "clarify" if reason in ("choice", "exception") else "refuse"
    return Finding(reason if reason in REASONS else "other", level)


def merged(old: Sequence[str], new: Sequence[str]) -> tuple[str, ...]:
    """A new duration leaves the setting as it was, and a new setting the duration."""
    if not (old and new):
        return (*old, *new)
    said, kept = ", ".join(new), ", ".join(old)
    setting = DURATION.sub("", said).strip(" ,") or DURATION.sub("", kept).strip(" ,")
    duration = " ".join(DURATION.findall(said) or DURATION.findall(kept))
    return tuple(filter(None, [setting, duration]))


def is_other(mention: Mention) -> bool:
    return not OTHER.isdisjoint(mention.of(Part.ARTICLE, Part.NAME).split())


def same_again(mention: Mention, old: Argument) -> Argument:
    """For "it", for a bare amount, and for no words at all."""
    amount = mention.amount
    if amount and amount.isalnum() and old.amount and " " in old.amount and not mention.is_pronoun:
        amount = f"{amount} {old.amount.split()[-1]}"  # "three" after "two spoons"
    item = None if amount and not old.amount else old.item  # "make that three" mugs are other things
    return replace(old, said=mention.said, amount=amount, item=item, p=1.0)


def completed(mention: Mention, old: Argument) -> Argument:
    """An object without a noun, with that of the object that it goes back to: "the blue one" is the blue mug."""
    own = [word for word in mention.words if word.text not in NO_NOUN or word.part == Part.AMOUNT]
    is_bare = mention.is_pronoun or all(word.part in (Part.AMOUNT, Part.ARTICLE) for word in own)
    if is_bare and not is_other(mention):
        return same_again(mention, old)
    own = [word for word in own if word.text not in OTHER or word.part != Part.NAME]
    noun = [replace(word, line="") for word in old.mention.words if word.part == Part.NAME][-1:]
    at = max((number + 1 for number, word in enumerate(own) if word.part in (Part.ARTICLE, Part.NAME)), default=0)
    amount = mention.amount or (old.amount if mention.of(Part.ARTICLE) == "another" else None)
    other_than = (old.item,) if old.item and is_other(mention) else ()
    return Argument(old.key, Mention([*own[:at], *noun, *own[at:]]), mention.said, amount, other_than=other_than)


def antecedents(key: str, lines: Earlier, known: Vocabulary, across_lines: bool = False) -> list[Argument]:
    """What an object with this key may go back to: the latest one, and those that had the same done to them."""

    def with_key(step: Step) -> list[Argument]:
        named = [own for own in step.arguments if own.mention.has_noun or own.item or own.said]
        return [own for own in named if key == (own.key if own.key in known.objects else UNKNOWN)]  # as T5 saw it

    steps = [(number, step) for number, line in enumerate(lines) for step in line]
    while steps and not with_key(steps[-1][1]):
        steps.pop()
    if not steps:
        return []
    line, latest = steps[-1]
    run = takewhile(lambda own: own[1].action == latest.action and (across_lines or own[0] == line), reversed(steps))
    return list({own.identity: own for _, step in reversed(list(run)) for own in with_key(step)}.values())


@dataclass
class Reading:
    request: Request
    found: Hypothesis
    earlier: Earlier
    domain: Domain

    def __post_init__(self) -> None:
        self.line = self.found.links or self.request.line
        self.linked: dict[int, list[Word]] = defaultdict(list)  # by the word of the reading that they stand for
        for word in self.line:
            self.linked[word.to].append(word)
        self.before = [step for line in self.earlier for step in line]
        has_acted = any(step.action != SEEN for step in self.before)
        self.corrects = has_acted and any(word.part == Part.REPAIR for word in self.line)
        self.asks_again = any(word.text in WORDS.again for word in self.line)
        self.guess_doubt = max(0.0, self.found.p - self.request.p)  # a reading is no surer than the guess under it

    def plan(self) -> Plan:
        request, found = self.request, self.found
        plan = Plan(request, reading=found)
        if request.fault:
            level = "clarify" if request.unknown else "refuse"
            return plan.finding(Finding(request.fault, level, words=request.unknown))
        warned = list(warnings(self.line, self.domain.names.verbs, len(found.steps)))
        if NO_COMMAND in found.words:
            return self.no_command(plan, [kind for kind, _ in warned])
        for kind, word in warned:
            is_of_an_object = word.part in IN_A_CHOICE or (word.part == Part.ARTICLE and word.text != "or")
            if kind != "choice" or word.to < 0 or not is_of_an_object:
                return plan.finding(not_a_command(kind))
        if len(found.steps) <= found.words.count(THEN):
            return plan.finding(Finding("no_reading", "clarify"))
        if self.says_nothing():
            return plan.finding(Finding("not_understood", "refuse"))
        own = [self.step(span) for span in found.spans]
        steps = self.resolved(own)
        p_meaning = found.p if found.p_meaning is None else found.p_meaning
        return replace(
            plan,
            steps=steps,
            findings=list(self.findings(own, steps)),
            p=found.p - self.guess_doubt,
            p_meaning=p_meaning - self.guess_doubt,
            remark=" ".join(word.text for word in self.line if word.part == Part.REMARK and word.text != PAUSE),
            replaces=self.corrects,
        )

    def says_nothing(self) -> bool:
        """T5 makes steps of any line, if need be from what came before. A bare "and" asks for none."""
        if not (self.domain.lexicon and self.line) or self.asks_again:
            return False
        is_small = all(word.text in WORDS.small or word.text == PAUSE for word in self.line)
        return is_small or all(word.to < 0 for word in self.line)

    def no_command(self, plan: Plan, warned: list[str]) -> Plan:
        """T5 gives some reason for anything that it cannot read. A negation counts only if a word bears it out."""
        reason, *keys = self.found.words[self.found.words.index(NO_COMMAND) + 1 :] or ["other"]
        if warned and reason not in (*warned, "halt"):
            return plan.finding(not_a_command(warned[0]))
        if reason in ("negation", "exception", "choice") and not warned:
            return plan.finding(Finding("not_understood", "refuse"))
        if reason == "agree":
            return replace(plan, is_agreed=self.surely_agrees()).finding(not_a_command("chat"))
        keys = [key for key in keys if key in self.domain.known.objects or key == UNKNOWN]
        names = {key: "" if key == UNKNOWN else self.domain.kitchen.name(key) for key in keys}
        spoken_of = [Argument(key, Mention.of_name(name)) for key, name in names.items()]
        return replace(plan, spoken_of=spoken_of).finding(not_a_command(reason))

    def surely_agrees(self) -> bool:
        """A yes may overrule a danger. So T5 must know each word and be sure, and one word must bear it out."""
        request = self.request
        is_plain = not (request.unknown or UNKNOWN in request.command or "?" in request.text)
        return is_plain and likelihood(self.found) >= SURE_YES and bool(A_YES.search(request.command))

    # The line's own words

    def doubts(self, span: slice) -> tuple[list[float], list[str]]:
        """`p_bad` and the estimator's tags, if any, for the places of one step."""
        found, places = self.found, slice(2 * span.start, 2 * span.stop + 1)
        p_bad, tags = list(found.p_bad or posterior_doubts(found))[places], list(found.tags[places])
        for at, word in enumerate(found.words[span]):
            if word in self.request.guessed:
                p_bad[2 * at + 1] = min(1.0, p_bad[2 * at + 1] + self.guess_doubt)
        if tags and span.stop < len(found.words) and found.tags[places.stop] != OK:
            tags[-1] = found.tags[places.stop]  # the sign after a step is its end token
        return p_bad, tags

    def step(self, span: slice) -> Step:
        words, (p_bad, tags) = self.found.words, self.doubts(span)
        if self.domain.known.lacks_action(words[span]):
            step, first = Step("", (), [0.0, 1.0, *p_bad], [OK, BAD, *tags] if tags else ()), span.start
        else:
            own, first = self.linked[span.start], span.start + 1
            said = " ".join(as_said([word]) for word in own if word.part == Part.VERB).strip()
            action = "" if words[span.start] == UNKNOWN and not said else words[span.start]
            manners = self.stretches(lambda word: word.to == span.start and word.part == Part.MANNER)
            step = Step(action, (), p_bad, tags, said or None, manners)
        for at in range(first, span.stop):
            mention = Mention(self.linked[at])
            link = self.link(mention, step, is_last=at == span.stop - 1)
            argument = Argument(words[at], mention, mention.said, mention.amount, link)
            step = replace(step, arguments=(*step.arguments, argument))
        return step

    def stretches(self, is_wanted: Callable[[Word], bool]) -> tuple[str, ...]:
        """Each run of such words, as it was said."""
        texts = (as_said(list(run)) for wanted, run in groupby(self.line, is_wanted) if wanted)
        return tuple(filter(None, texts))

    def link(self, mention: Mention, step: Step, is_last: bool) -> str:
        """The preposition of a step's next object. The action's own comes first: "next to" is `put-beside`."""
        at = self.line.index(mention.words[0]) if mention.words else 0
        word = self.line[at - 1] if at else Word("")
        if word.text in ("and", PAUSE) and step.arguments and word.to < 0:
            return step.arguments[-1].link
        is_preposition = word.text in PREPOSITIONS | WORDS.other_relations and word.part != Part.VERB
        follows_the_verb = at > 1 and self.line[at - 2].part == Part.VERB and word.text in WORDS.other_relations
        if word.part != Part.PARTICLE and not ((step.arguments or follows_the_verb) and is_preposition):
            return step.preposition if step.arguments and is_last else ""
        said = "from" if word.text == "of" else word.text  # "out of"
        if said in WORDS.other_relations or (said in ("from", "with") and not is_last):
            return said
        return step.preposition or said

    # What it leaves to earlier words

    def resolved(self, steps: list[Step]) -> list[Step]:
        found: list[Step] = []
        for number, step in enumerate(steps):
            later = steps[number + 1 :]
            step, repeated = self.with_its_verb(step, [*self.before, *found], later)
            # Nearest last. "Wash and dry the plate" names its object later.
            named = [replace(own, arguments=tuple(a for a in own.arguments if a.mention.has_noun)) for own in later]
            lines = [*self.earlier, named[::-1], found]
            options = [self.meant(step, slot, lines, repeated) for slot in range(len(step.arguments))]
            for arguments in product(*options):
                each = replace(step, arguments=arguments)
                if not self.is_restated(each, found):
                    found.append(each)
        return found

    def is_restated(self, step: Step, found: list[Step]) -> bool:
        """Whether a step only says the last one over. "A cup and a cup" may be two."""
        may_be_another = any(own.mention.is_any and own.said == own.mention.said for own in step.arguments)
        return repeats(step, found) and not self.asks_again and not may_be_another

    def with_its_verb(self, step: Step, before: list[Step], later: list[Step]) -> tuple[Step, Step | None]:
        """A step without a verb of its own repeats an earlier one, which is given too, and so has its manner."""
        if step.action and not step.said:
            alike = [old for old in before if verb_of(old.action) == verb_of(step.action) and not old.is_unsaid]
            if olds := [old for old in alike if old.action == step.action] or alike:
                return replace(step, manners=merged(olds[-1].manners, step.manners)), olds[-1]
            step = replace(step, is_unsaid=bool(self.domain.lexicon))
        if later and later[0].action == step.action and not later[0].said:  # "cut the leek and the onion finely"
            step = replace(step, manners=step.manners or later[0].manners)
        return step, None

    def meant(self, step: Step, slot: int, lines: Earlier, repeated: Step | None) -> list[Argument]:
        """What an object stands for. Only "them", or a repeated step that leaves it out, can be several."""
        argument, known = step.arguments[slot], self.domain.known
        mention = argument.mention
        was = repeated.arguments[slot] if repeated and slot < len(repeated.arguments) else None
        if was and repeated and repeated.action == step.action and len(repeated.arguments) == len(step.arguments):
            argument = replace(argument, link=argument.link or was.link)
        if mention.has_noun or not self.domain.lexicon:
            olds = antecedents(argument.key, lines, known) if is_other(mention) else []
            amount = argument.amount or (was.amount if was and self.corrects else None)
            return [replace(argument, amount=amount, other_than=tuple(old.item for old in olds if old.item))]
        is_plural = any(word.text in PLURAL for word in mention.words)
        olds = antecedents(argument.key, lines, known, across_lines=is_plural)
        if slot or not (is_plural or (repeated and not mention.words)):
            is_unclear = len(olds) > 1 and (mention.is_pronoun or not mention.words)
            olds = [] if is_unclear else olds[-1:]
        meant = []
        for old in olds:
            new = completed(mention, old)
            meant.append(replace(new, link=argument.link, amount=new.amount or (old.amount if repeated else None)))
        return meant or [replace(argument, key=UNKNOWN)]  # the line does not tell which, whatever T5 has written

    # What stands against executing it

    def findings(self, own: list[Step], steps: list[Step]) -> Iterator[Finding]:
        """`own` are the steps with just this line's words."""
        request = self.request
        if not self.found.end:
            yield Finding("cut_off", "clarify")
        if any(each.mention.is_pronoun and each.mention.of(Part.EXCEPT) for step in own for each in step.arguments):
            yield Finding("exception", "clarify")
        if request.unknown:
            yield Finding("guess", "confirm", words=tuple(request.unknown), doubted=tuple(request.guessed))
        lost = [text for text in self.stretches(lambda word: word.to == LOST) if text.lower() not in WORDS.articles]
        if lost:
            yield Finding("dropped", "confirm", words=tuple(lost))
        if not self.asks_again and any(map(self.is_done_already, steps)):
            yield Finding("twice", "confirm")

    def is_done_already(self, step: Step) -> bool:
        """Whether a step is an earlier one, and this line has neither a verb nor a name for it."""
        names = [word for own in step.arguments for word in own.mention.words if word.part == Part.NAME]
        if step.said or (any(own.said for own in step.arguments) and any(word in self.line for word in names)):
            return False
        if self.corrects:  # which may change just an amount or a manner
            return any(step.identity == old.identity for old in self.before)
        return any(step.words == old.words for old in self.before)
