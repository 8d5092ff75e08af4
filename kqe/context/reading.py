"""Reading a line by its marks: each clause is a command, or a change to earlier steps."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from itertools import takewhile
from typing import TYPE_CHECKING

from kqe.context.actions import ActionReader
from kqe.context.clauses import PLURAL, Clause, Mention, in_order
from kqe.context.corrections import mended, merged
from kqe.context.marks import Role, Word
from kqe.context.plan import Act, Memory, Plan, Ref, Unread
from kqe.context.references import ANOTHER, completed, earlier_objects
from kqe.data.dialogue_book import load_dialogues
from kqe.data.english import is_plural, plain_words, stem
from kqe.data.language import verb_of
from kqe.dialogue.phrasing import PREPOSITIONS
from kqe.types import Finding

if TYPE_CHECKING:
    from kqe.assistant import Assistant
    from kqe.context.context import Context

TOGETHER = "mix"  # the meaning whose objects go into one step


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
        reader = ActionReader(self.assistant, self.context, earlier, self.doubts)
        action, p, order = reader.read(clause, [group[0] for group in groups])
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


def is_another(clause: Clause) -> bool:
    return [mention.of(Role.ARTICLE) for mention in clause.mentions] == ["another"]
