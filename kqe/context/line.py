"""A line of the user's with its marks, and how those go with the steps that T5 reads in it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from kqe.checks.guards import ARTICLES
from kqe.context.clauses import TRAILING, Clause, Mention, clauses_of
from kqe.context.marks import DESCRIBING, WORD, Role, Word, as_said
from kqe.context.plan import Act, Ref, mention_of
from kqe.data.dialogue_book import load_dialogues
from kqe.data.english import plain_words, stem, stems
from kqe.domain import Domain
from kqe.types import Step

# Warning words that a role accounts for. Any other keeps its force, whatever the marker says.
ACCOUNTED = {
    Role.MANNER: {"minutes", "hours", "or"},
    Role.AFTER: {"after"},
    Role.BEFORE: {"before"},
    Role.REPAIR: {"no", "not", "instead", "what"},
    Role.AGAIN: {"what", "once"},
    Role.EXCEPT: {"no", "not", "except", "apart", "other", "excluding", "instead", "rather", "without", "doesn't"},
    Role.EXCLUDED: {"or", "nor"},
    Role.REMARK: {"no", "not", "don't", "dont", "won't"},
}
A_TIME = re.compile(r"^(after|every|within|by|around)\b|\bin .*\b(min|hour|sec)|\d:\d|(\d|\b)[ap]m\b")
AT = re.compile(r"\bat (.*)")  # "at 180 degrees" is a setting, and "at half past five" is not
OF_THE_ROBOT = set("after before right just only you have you've".split())  # "after I wash it" is a condition


def is_a_time(manner: str) -> bool:
    if A_TIME.search(manner) or not (at := AT.search(manner)):
        return bool(A_TIME.search(manner))
    book, words = load_dialogues(), plain_words(at[1].partition(" for ")[0]).split()
    units = book.words("manner") - book.words("number", "count") - {"half", "quarter", "about", "around", "to", "and"}
    return "°" not in manner and not any(word in units or re.match(r"[3-9]\d|\d{3}", word) for word in words)


def as_a_name(word: Word) -> Word:
    return replace(word, role=Role.ARTICLE if word.text.lower() in ARTICLES else Role.NAME)


def marks_by_words(domain: Domain, text: str) -> list[Word]:
    """For a run without a marker: known names with the words before them, and "it"."""
    found, answers = list(WORD.finditer(text)), domain.answers
    said, roles = [plain_words(word[0]) for word in found], [Role.CHAT] * len(found)
    for end in range(len(found), 0, -1):
        starts = [at for at in range(max(0, end - 4), end) if tuple(stems(" ".join(said[at:end]))) in answers.names]
        if said[end - 1] in ("it", "them"):
            roles[end - 1] = Role.PRONOUN
        elif roles[end - 1] == Role.CHAT and said[end - 1] and starts:
            at = starts[0]
            roles[at:end] = [Role.NAME] * (end - at)
            while at > 1 and said[at - 1] in answers.describing and said[at] not in ("the", "a", "an", "my"):
                roles[at := at - 1] = Role.ARTICLE
    return [Word(word[0], role, start=word.start(), line=text) for word, role in zip(found, roles, strict=True)]


@dataclass
class Line:
    text: str
    words: list[Word]
    domain: Domain

    @cached_property
    def clauses(self) -> list[Clause]:
        return clauses_of(self.words)

    @cached_property
    def mentions(self) -> list[Mention]:
        return [mention for clause in self.clauses for mention in clause.mentions]

    @property
    def p(self) -> float:
        """That the marks are right."""
        return min((word.p for word in self.words if not word.is_sign), default=0.0)

    def has(self, *roles: Role) -> bool:
        return any(word.role in roles and not word.is_sign for word in self.words)

    def without(self, *roles: Role) -> str:
        return as_said([word for word in self.words if word.role not in roles])

    @cached_property
    def is_sound(self) -> bool:
        """Whether it may be read by its marks: they hide no warning, no later time, nobody, and no further step."""
        if not self.domain.lexicon or not self.words or self.has(Role.OTHER, Role.HALT):
            return False
        if any(not word.is_sign for clause in self.clauses for word in clause.words(*TRAILING)):
            return False  # they describe or exclude, and belong to no mention
        guards, said = self.domain.guards, [plain_words(word.text) for word in self.words]
        verb = next((word.start for word in self.words if word.role in (Role.VERB, Role.WISH)), 0)
        rest = [
            own
            for word, own in zip(self.words, said, strict=True)
            if own not in ACCOUNTED.get(word.role, ()) or (word.role == Role.REMARK and word.start > verb)
        ]
        marked = list(zip(said, self.words, strict=True))
        return not (
            guards.warnings(re.sub(r"\bor (?=rather|better)", "", " ".join(rest)).split())
            or any(is_a_time(clause.manner.lower()) for clause in self.clauses if clause.manner)
            or any(own and own not in OF_THE_ROBOT for own, word in marked if word.role in (Role.AFTER, Role.BEFORE))
            or any(mention.name.split()[-1:] and mention.name.split()[-1] in guards.people for mention in self.mentions)
            or any(
                word.role in DESCRIBING and at and said[at - 1] in ("and", "then") and guards.opens_step(said, at)
                for at, word in enumerate(self.words)
            )
        )

    @property
    def is_command(self) -> bool:
        """Whether it has a verb and names a thing, as an answer seldom does."""
        return any(c.has_verb and any(not (m.is_pronoun or m.lacks_noun) for m in c.mentions) for c in self.clauses)

    @property
    def has_article(self) -> bool:
        return any(word.text.lower() in ARTICLES for word in self.words)

    @property
    def only_names(self) -> bool:
        """Whether it names one thing, and says no more of it than which one it is."""
        return len(self.mentions) == 1 and self.is_sound and not self.has(Role.VERB, Role.REMARK, Role.MANNER)

    @property
    def goes_back(self) -> bool:
        """Whether it has a clause that cannot be taken as it stands: a correction, a follow-up, or one out of order."""
        follows = any(clause.words(Role.AGAIN) and not clause.has_verb for clause in self.clauses)
        return follows or any(clause.opener in (Role.REPAIR, Role.AFTER, Role.BEFORE) for clause in self.clauses)

    @property
    def lists_things(self) -> bool:
        groups = [clause.groups[0] for clause in self.clauses if clause.mentions]
        return any(len(group) > 1 and all(m.of(Role.ARTICLE, Role.AMOUNT) for m in group) for group in groups)

    # With T5's own reading

    def names(self, text: str, key: str) -> bool:
        cues = self.domain.guards.cues(key, is_action=False) if self.domain.lexicon else set()
        words = text.split()
        return self.domain.answers.name(words) == key or key in words or any(stem(word) in cues for word in words)

    def candidates(self) -> list[Mention]:
        """The mentions, and after them the things that those have within them: "the knife FROM THE SINK"."""
        inner = [
            Mention([as_a_name(word) for word in mention.words if word.role == role])
            for mention in self.mentions
            for role in (Role.LANDMARK, Role.TRAIT, Role.AMOUNT)
        ]
        return [*self.mentions, *(mention for mention in inner if mention.words)]

    def takes_a_measure_for_a_thing(self, steps: Sequence[Step]) -> bool:
        """As `add spoon sugar` does for "add two spoons of sugar"."""
        keys = {key for step in steps for key in step.objects}
        keys -= {key for key in keys for mention in self.mentions if self.names(mention.name, key)}
        measures = [mention.of(Role.AMOUNT) for mention in self.mentions if len(mention.of(Role.AMOUNT).split()) > 1]
        return any(self.names(measure, key) for key in keys for measure in measures)

    def acts(self, steps: Sequence[Step], answers: Sequence["Line"] = ()) -> list[Act]:
        """The steps, each object with the words that name it here or in an answer, and each step with its manner."""
        clauses = [clause for clause in self.clauses if clause.has_verb]
        manners = [clause.manner for clause in clauses] * (len(steps) if len(clauses) == 1 else 1)
        if len(manners) != len(steps):  # the last step gets them all, so that none is lost
            every = ", ".join(filter(None, (clause.manner for clause in self.clauses)))
            manners = [every or None if step is steps[-1] else None for step in steps]
        free = [*self.candidates(), *(mention for line in reversed(answers) for mention in line.candidates())]
        named, acts = dict[str, Ref](), []
        for step, manner in zip(steps, manners, strict=False):
            refs = []
            for key in step.objects:
                own = (m for m in free if self.names(m.name, key) or (m.is_pronoun and key in named))
                if mention := next(own, None):
                    free.remove(mention)
                    ref = (
                        replace(named[key], said=mention.said, amount=None)
                        if mention.is_pronoun
                        else Ref.of(key, mention)
                    )
                else:
                    ref = named.get(key) or Ref(key, mention_of(self.domain.kitchen.name(key)))
                refs.append(ref)
            named |= {ref.key: ref for ref in refs}
            acts.append(Act(step.action or "", tuple(refs), manner, step.confidence))
        return acts
