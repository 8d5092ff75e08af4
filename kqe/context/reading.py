"""Reading a line by its marks. T5 gets each clause bare, as "put the cup in the sink", to find its action."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from itertools import product, takewhile
from typing import TYPE_CHECKING

from kqe.checks import form, wording
from kqe.checks.guards import DESTINATIONS
from kqe.checks.offers import reconsider
from kqe.confidence.estimators import OwnEstimator, with_allowance
from kqe.context.clauses import Clause, Mention, in_order
from kqe.context.marks import Role, Word
from kqe.context.plan import Act, Memory, Plan, Ref
from kqe.context.references import ANOTHER, completed, earlier_objects
from kqe.data.dialogue_book import load_dialogues
from kqe.data.english import is_plural, plain_words, stem, with_ending
from kqe.data.language import verb_of
from kqe.dialogue.phrasing import PREPOSITIONS
from kqe.types import Finding, Hypothesis

if TYPE_CHECKING:
    from kqe.assistant import Assistant
    from kqe.context.context import Context

TOOL_FIRST = re.compile(r"\buse (the .+?) to (\w+ (?:\w+ )?the [\w ]+?)(?= [^\w ]|$)")  # T5 mixes those two objects up
DURATION = re.compile(r"(?:\bfor .*?|\S+ )\b(?:sec|min|hour)\w*(?: and a half)?", re.IGNORECASE)
PLURAL = {"them", "those", "these"}
WANTED = "bring"  # the action that a wish asks for
MEANS, WITH_MEANS = {"in", "on", "with", "using"}, {"cook", "wash", "dry"}
TOGETHER = "mix"  # the meaning whose objects go into one step


class Unread(Exception):
    """The marks do not give whole steps. T5 then gets the line as it is, and the robot asks as it would without."""


@dataclass
class Reading:
    """Of one line."""

    assistant: "Assistant"
    context: "Context"
    memory: Memory
    has_scene: bool
    topics: list[Act] = field(default_factory=list)  # "find the cup and": no step, but an "it" can stand for it
    doubts: list[Finding] = field(default_factory=list)
    corrects: bool = False

    def plan(self, clauses: list[Clause], words: list[str]) -> Plan:
        remark = " ".join(word.text.lower() for clause in clauses for word in clause.words(Role.REMARK))
        clauses = mended([clause for clause in clauses if not clause.is_empty or clause.opener == Role.REPAIR])
        if (order := in_order(len(clauses), [clause.opener for clause in clauses])) is None:
            raise Unread
        read: dict[int, list[Act]] = {}
        # "Before you cut it, wash the leek" is understood in the order in which it is done.
        opens_with_it = clauses and clauses[0].opener == Role.BEFORE and any(m.is_pronoun for m in clauses[0].mentions)
        for at in order if opens_with_it else range(len(clauses)):
            clause, so_far = clauses[at], [act for acts in read.values() for act in acts]
            if clause.has_verb:
                read[at] = self.command(self.with_object(clause, clauses[at + 1 :]), so_far)
            elif clause.opener == Role.REPAIR and so_far:
                if order != sorted(order):
                    raise Unread
                read = {at: self.changed(so_far, clause, corrects=True)}
            elif clause.opener == Role.REPAIR or clause.words(Role.AGAIN) or so_far or is_another(clause):
                self.corrects = clause.opener == Role.REPAIR
                read[at] = self.changed(so_far or self.last_line(), clause, self.corrects)
            elif at + 1 < len(clauses) and any(mention.is_pronoun for mention in clauses[at + 1].mentions):
                self.topics += [Act("", (self.ref(mention),)) for mention in clause.mentions]
            else:
                raise Unread
        if not (acts := [act for at in order for act in read.get(at, ())]):
            raise Unread
        return Plan(acts, words, plain_words(remark), self.doubts, self.corrects)

    def last_line(self) -> list[Act]:
        if not self.memory:
            raise Unread
        return [
            replace(act, p=1.0, refs=tuple(replace(ref, said=None, p=1.0) for ref in act.refs))
            for act in self.memory[-1]
        ]

    def earlier(self, so_far: Sequence[Act]) -> list[Act]:
        return [*(act for line in self.memory for act in line), *self.topics, *so_far]

    def ref(self, mention: Mention) -> Ref:
        is_named = not (mention.is_pronoun or mention.lacks_noun or mention.is_something)
        key = self.context.kinds.kind(mention.name) if is_named else None
        if not mention.of(Role.NAME, Role.AMOUNT) and not mention.is_pronoun and mention.of(Role.ARTICLE) != "another":
            raise Unread
        if mention.of(Role.ARTICLE) in ("its", "their"):  # a part of something else
            raise Unread
        if key and not self.has_scene and self.context.kinds.slips(mention.name):  # "the mug iwth water"
            raise Unread
        if not self.has_scene and not key and not (mention.is_pronoun or mention.lacks_noun):
            if not (key := self.assistant.domain.answers.name(mention.name.split())):  # which forgives one slip
                raise Unread
            self.doubts.append(Finding("guess", "confirm", words=mention.name.split()[-1:], doubted=[key]))
        had = [ref.item for line in self.memory for act in line for ref in act.refs if ref.item and ref.key == key]
        is_other = not ANOTHER.isdisjoint(mention.of(Role.ARTICLE, Role.NAME).split())
        other_than = had[-1:] if is_other and not self.context.kinds.is_food(key) else []
        return replace(Ref.of(key, mention), other_than=tuple(other_than))

    # A clause with a verb

    def with_object(self, clause: Clause, later: Sequence[Clause]) -> Clause:
        """ "Wash and dry the cup" has its object once, and "no, rinse" leaves it to the line before."""
        if clause.mentions:
            return clause
        if clause.opener == Role.REPAIR and not later and self.memory:
            return replace(clause, parts=[*clause.parts, Mention([Word("", Role.PRONOUN)])])
        if not (group := next((other.groups[0] for other in later if other.has_verb and other.mentions), None)):
            raise Unread
        joined = [part for mention in group for part in (Word("and", Role.AND), mention)]
        return replace(clause, parts=[*clause.parts, *joined[1:]])

    def command(self, clause: Clause, so_far: list[Act]) -> list[Act]:
        earlier = self.earlier(so_far)
        groups = [[self.ref(mention) for mention in group] for group in clause.groups]
        joints = {word.text.lower() for word in clause.words(Role.AND)}
        if joints == {","} or (clause.words(Role.WISH) and clause.manner):
            raise Unread
        if any(not ref.key for group in groups for ref in group) and not (earlier or self.has_scene):
            raise Unread
        try:
            action, p, order = self.action(clause, [group[0] for group in groups], earlier)
        except Unread:
            action, p, order = self.action_by_marks(clause, [group[0] for group in groups], earlier)
        groups = [groups[at] for at in order]  # "use the knife to cut the bread"
        kitchen, first = self.assistant.domain.kitchen, groups[0]
        # "The salt and pepper" are taken as one, and "the kale and the broccoli" one after the other.
        apart = all(ref.mention.of(Role.ARTICLE, Role.AMOUNT) for ref in first) or any(ref.amount for ref in first)
        firsts = [[ref] for ref in first] if apart and TOGETHER not in kitchen.meanings_of(action) else [first]
        rest = [ref for group in groups[1:] for ref in group]
        if len(groups) > 2 or (len(rest) > 1 and verb_of(action) in self.assistant.domain.guards.book.placing):
            raise Unread  # can one thing go to two places?
        acts = [Act(action, (*own, *rest), clause.manner, p) for own in firsts]
        return [own for act in acts for own in self.resolved(act, earlier, so_far or (self.memory or [[]])[-1])]

    def resolved(self, act: Act, earlier: list[Act], last: Sequence[Act]) -> list[Act]:
        """With an earlier object for each "it" and "the blue one". What has none is left to the scene."""
        acts = [act]
        for slot, ref in enumerate(act.refs):
            mention = ref.mention
            if not (mention.is_pronoun or mention.lacks_noun):
                continue
            if not (old := self.context.references.antecedent(acts[0], slot, earlier)):
                if not self.has_scene or not mention.said:
                    raise Unread
                continue
            new = [old if mention.is_pronoun else replace(completed(mention, old), p=old.p)]
            if mention.of(Role.PRONOUN) in PLURAL and len(acts) == 1:
                alike = treated_alike(last if is_plural(old.mention.name) else earlier)
                if len(alike) > 1 and any(map(old.is_same, alike)):
                    new = [replace(own, said=ref.said, amount=None) for own in alike]
            if TOGETHER in self.assistant.domain.kitchen.meanings_of(act.action) and len(act.refs) == 1:
                return [replace(act, refs=tuple(new))]
            acts = [each.with_ref(slot, replace(own, amount=ref.amount or own.amount)) for each in acts for own in new]
        return acts

    def stand_ins(self, refs: list[Ref], earlier: list[Act]) -> list[str]:
        """For each object a different known one: itself, or one that is like it."""
        kinds, keys = self.context.kinds, [ref.key for ref in refs]
        for at, ref in enumerate(refs):
            if not ref.key or ref.key in keys[:at]:
                recent = [self.context.references.key(old) for old in earlier_objects(earlier)[:3]]
                like = recent if ref.mention.is_pronoun or ref.mention.lacks_noun else [kinds.like(ref.mention.name)]
                keys[at] = next(key for key in [*like, *kinds.commonest] if key not in keys)
        return keys

    def bare(self, clause: Clause, keys: list[str], earlier: list[Act]) -> str:
        domain, words = self.assistant.domain, list[str]()
        nouns = {group[0]: domain.phrasing.noun(key) for group, key in zip(clause.groups, keys, strict=True)}
        for part in clause.parts:
            if isinstance(part, Mention) and part in nouns:
                link = "on" if part.of(Role.BESIDE) and words[-1:] != ["on"] else ""
                if part.of(Role.PRONOUN) == "there" and not clause.link_to(part):
                    link = next((act.action.split("-")[-1] for act in reversed(earlier) if len(act.refs) > 1), "")
                    if link not in PREPOSITIONS:
                        raise Unread
                words += [link, nouns[part]]
            elif isinstance(part, Word) and part.role == Role.VERB and clause.opener in (Role.AFTER, Role.BEFORE):
                forms = {with_ending(verb, end): verb for verb, end in product(domain.answers.verbs, ["ed", "ing"])}
                words.append(forms.get(part.text.lower(), part.text))
            elif isinstance(part, Word) and part.role in (Role.VERB, Role.WISH, Role.PARTICLE, Role.CHAT):
                words.append(part.text)
        first = clause.parts[0]
        if isinstance(first, Word) and first.role == Role.CHAT and words[1:2] == [","]:  # "lovely, now slice it"
            words = words[2:]
        text = " ".join(filter(None, words)).lower()
        return TOOL_FIRST.sub(r"\2 with \1", text)

    def action(self, clause: Clause, refs: list[Ref], earlier: list[Act]) -> tuple[str, float, list[int]]:
        """The action of a clause, its probability now that the objects are known, and their order in the step."""
        assistant, domain, keys = self.assistant, self.assistant.domain, self.stand_ins(refs, earlier)
        request = form.listen(domain, assistant.parser, self.bare(clause, keys, earlier))
        ((request, ranked),) = reconsider(assistant, [request], assistant.rank([request]))

        def has_the_objects(found: Hypothesis) -> bool:
            return (
                len(found.steps) == 1
                and sorted(found.words[1:]) == sorted(keys)
                and domain.known.well_formed(found.words)
            )

        if request.fault or not (fitting := list(filter(has_the_objects, ranked))):
            raise Unread
        best = fitting[0]
        if [*wording.misread(domain, request, best), *form.incomplete(best), *wording.dropped(domain, request, best)]:
            raise Unread
        if request.unknown:
            self.doubts.append(Finding("guess", "confirm", words=request.unknown))
        command = " ".join(request.words)
        alike = sum(
            found.p
            for found in fitting
            if domain.agree(command, best.words, found.words) or found.words[0] == verb_of(best.words[0])
        )
        ruled_out = sum(found.p for found in ranked if found.steps and found not in fitting)
        p = with_allowance(min(1.0, alike / max(1 - ruled_out, alike, 1e-9)), 1.0, self.context.allowance)
        p = best.p if isinstance(assistant.estimator, OwnEstimator) else p  # which need not be a probability
        return self.with_its_place(best.words[0], refs), min(p, request.p), [keys.index(key) for key in best.words[1:]]

    def with_its_place(self, action: str, refs: list[Ref]) -> str:
        """The action, unless the words that the bare clause left out leave it unclear where a thing should go."""
        domain, kinds, mentions = self.assistant.domain, self.context.kinds, [ref.mention for ref in refs]
        placing = verb_of(action) in domain.guards.book.placing
        lacks_place = mentions[0].places or (action.split("-")[-1] in DESTINATIONS and verb_of(action) != "add")
        if len(refs) == 1 and placing and verb_of(action) != "bring" and lacks_place:
            raise Unread  # is that where it is, or where it should go?
        is_odd = placing and len(refs) == 2 and kinds.allows(refs[1].key, action, 1) < 0
        if is_odd and mentions[1].places and not mentions[1].of(Role.BESIDE):
            raise Unread  # in "put it on the knife on the table", the knife may just say where on the table
        within = [landmark for link, landmark in mentions[-1].places if link.split()[-1:] in (["in"], ["inside"])]
        if placing and len(refs) == 2 and any("appliance" in kinds.facts(kinds.kind(own)) for own in within):
            raise Unread  # what goes "on the plate in the microwave" goes into the microwave too
        if any(mention.of(Role.BESIDE) for mention in mentions):
            if not placing:
                raise Unread
            # The robot has no `put-beside`, so the relation is in `said`. One with only `put-on` cannot do it.
            if (action := verb_of(action)) not in domain.known.actions:
                raise Unread
        return action

    def action_by_marks(self, clause: Clause, refs: list[Ref], earlier: list[Act]) -> tuple[str, float, list[int]]:
        """T5 knows fewer ways to wish for a thing than the marker, and drops the means in "heat it in the oven"."""
        domain = self.assistant.domain
        if clause.words(Role.WISH) and len(refs) == 1 and WANTED in domain.known.actions:
            return WANTED, min(word.p for word in clause.words(Role.WISH)), [0]
        if len(refs) != 2 or clause.link_to(refs[1].mention) not in MEANS:
            raise Unread
        at = clause.parts.index(refs[1].mention)
        action, p, _ = self.action(
            replace(clause, parts=[*clause.parts[: at - 1], *clause.parts[at + 1 :]]), refs[:1], earlier
        )
        if domain.kitchen.meanings_of(action).isdisjoint(WITH_MEANS):
            raise Unread
        return action, p, [0, 1]

    # A clause without one

    def changed(self, acts: list[Act], clause: Clause, corrects: bool) -> list[Act]:
        """Earlier steps with what the clause names in place of what they had."""
        references, guards = self.context.references, self.assistant.domain.guards
        passed_over = {word.text.lower() for word in clause.words(Role.CHAT, Role.AGAIN, Role.REMARK)} - small_talk()
        if not guards.nouns.isdisjoint(map(stem, passed_over)):  # no T5 reads this clause, to notice a lost object
            raise Unread
        if corrects and not (clause.mentions or clause.manner):  # "no, off"
            link = " ".join(word.text.lower() for word in clause.words(Role.PARTICLE))
            if not link or not (action := references.relinked(acts[-1].action, link)):
                raise Unread
            return [*acts[:-1], replace(acts[-1], action=action)]
        if not corrects:  # the last step, and those just before it that were done to the same thing
            start = max((at + 1 for at, act in enumerate(acts) if not act.refs[0].is_same(acts[-1].refs[0])), default=0)
            acts = acts[start:]
        if clause.manner:
            at = max((at for at, act in enumerate(acts) if act.manner), default=len(acts) - 1)
            acts = [*acts[:at], replace(acts[at], manner=merged(acts[at].manner or "", clause.manner)), *acts[at + 1 :]]
        for group in reversed(clause.groups):
            if any(mention.is_pronoun or mention.of(Role.BESIDE) for mention in group):
                raise Unread
            link = clause.link_to(group[0]) if clause.link_to(group[0]) in PREPOSITIONS else ""
            if not any(ref.amount for act in acts for ref in act.refs):
                group = list(map(self.as_a_thing, group))
            if not (found := references.place_for(acts, self.ref(group[0]), link, corrects)):
                raise Unread
            old, p = found
            if old.item and not old.amount and not group[0].name and not self.context.kinds.is_food(old.key):
                raise Unread  # "make that three" mugs would need other things than were settled
            news = [completed(mention, old) if mention.lacks_noun else self.ref(mention) for mention in group]
            news = [(corrects and references.moved(old, new)) or new for new in news]
            news = [replace(new, amount=new.amount or (old.amount if corrects else None)) for new in news]
            touched = [act for act in acts if any(map(old.is_same, act.refs))]
            swapped = [self.swapped(act, old, new, link, p) for new in news for act in touched]
            if corrects and len(news) == 1:
                acts = [swapped[touched.index(act)] if act in touched else act for act in acts]
            elif len(touched) == len(acts) or not corrects:
                acts = swapped
            else:
                raise Unread
        return acts

    def as_a_thing(self, mention: Mention) -> Mention:
        """ "Make that a cup" gives an amount only where there was one."""
        is_thing = not mention.name and self.context.kinds.kind(mention.of(Role.AMOUNT))
        if not is_thing:
            return mention
        *before, noun = mention.words
        articles = [replace(word, role=Role.ARTICLE) if word.text.lower() in ("a", "an") else word for word in before]
        return Mention([*articles, replace(noun, role=Role.NAME)])

    def swapped(self, act: Act, old: Ref, new: Ref, link: str, p: float) -> Act:
        slot = next(at for at, ref in enumerate(act.refs) if ref.is_same(old))
        action = self.context.references.relinked(act.action, link if slot else "")
        if not action:
            raise Unread
        return replace(act.with_ref(slot, replace(new, p=p)), action=action)


@cache
def small_talk() -> set[str]:
    return load_dialogues().words("request", "again", "once more")


def treated_alike(acts: Sequence[Act]) -> list[Ref]:
    """What "them" can stand for: the objects of the last steps with one action, without the place where they went."""
    same = list(takewhile(lambda act: act.action == acts[-1].action, reversed(acts)))
    moved = [replace(act, refs=act.refs[: max(1, len(act.refs) - ("-" in act.action))]) for act in same]
    return earlier_objects(moved)


def merged(old: str, new: str) -> str:
    """A new duration leaves the setting as it was, and a new setting the duration."""
    durations = [" ".join(DURATION.findall(text)) for text in (new, old)]
    settings = [DURATION.sub("", text).strip(" ,") for text in (new, old)]
    return " ".join(filter(None, [settings[0] or settings[1], durations[0] or durations[1]]))


def is_another(clause: Clause) -> bool:
    return [mention.of(Role.ARTICLE) for mention in clause.mentions] == ["another"]


def mended(clauses: list[Clause]) -> list[Clause]:
    """Corrections that take back the words just before them: a whole clause, or its last object in mid-sentence."""
    kept: list[Clause] = []
    for clause in clauses:
        before = kept[-1] if kept and clause.opener == Role.REPAIR else None
        if before and clause.has_verb:
            if len(before.mentions) > 1 and any(mention.of(Role.PRONOUN) in PLURAL for mention in clause.mentions):
                raise Unread
            old = iter(before.mentions)  # in "open the fridge, no, close it"
            parts = [
                next(old, part) if isinstance(part, Mention) and part.is_pronoun else part for part in clause.parts
            ]
            kept[-1] = Clause(before.opener, parts if clause.mentions else [*parts, *before.mentions[:1]])
        elif before and before.mentions and clause.mentions and goes_on(clause):
            at = before.parts.index(before.mentions[-1])
            kept[-1] = Clause(before.opener, [*before.parts[:at], *clause.parts, *before.parts[at + 1 :]])
        elif before and len(before.mentions) == 1 == len(clause.mentions) and is_replaced(before, clause):
            new = clause.mentions[0]
            kept[-1] = Clause(before.opener, [new if isinstance(part, Mention) else part for part in before.parts])
        else:
            kept.append(clause)
    return kept


def goes_on(clause: Clause) -> bool:
    """As in "put the plate, I mean the bowl, in the sink"."""
    after = clause.parts[clause.parts.index(clause.mentions[0]) :]
    return not clause.link_to(clause.mentions[0]) and any(
        isinstance(w, Word) and w.role == Role.PARTICLE for w in after
    )


def is_replaced(before: Clause, clause: Clause) -> bool:
    """Whether nothing of the one object is left, so that it need not be understood: "the red, I mean the blue mug"."""
    new = clause.mentions[0]
    old = before.mentions[0]
    return not (new.lacks_noun or clause.link_to(new) or clause.manner or old.amount or old.places)
