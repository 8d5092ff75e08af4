"""From words with roles to clauses, and the things that they mention."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import groupby, zip_longest

from kqe.context.marks import DESCRIBING, Role, Word, as_said
from kqe.data.english import plain_words

OPENING = {Role.ARTICLE, Role.AMOUNT, Role.NAME, Role.PRONOUN, Role.BESIDE}
TRAILING = DESCRIBING | {Role.EXCEPT, Role.EXCLUDED}
BETWEEN = {Role.JOIN, Role.AFTER, Role.BEFORE, Role.REPAIR}
ANY = {"a", "an", "some", "any", "another", "one", "either", "something", "anything"}
PLURAL = {"them", "those", "these"}
NO_NOUN = {"one", "ones"}
SOMETHING = {"something", "anything"}


@dataclass(eq=False)
class Mention:
    """The words for one object. Two mentions are never equal, since "a cup" and "a cup" are two cups."""

    words: list[Word] = field(default_factory=list)

    def runs(self, *roles: Role) -> list[str]:
        groups = groupby(self.words, lambda word: word.role in roles)
        return [text for wanted, run in groups if wanted and (text := plain_words(as_said(list(run))))]

    def of(self, *roles: Role) -> str:
        return " ".join(self.runs(*roles))

    @property
    def said(self) -> str | None:
        """The stretch of the line from its first word to its last."""
        if not (words := [word for word in self.words if word.line and not word.is_sign]):
            return None
        return words[0].line[words[0].start : words[-1].end]

    @property
    def amount(self) -> str | None:
        return as_said([word for word in self.words if word.role == Role.AMOUNT]) or None

    @property
    def is_measured(self) -> bool:
        """As "a box of carrots" and "200g of flour" are, and "the box of carrots" or just "box of carrots" are not."""
        amount = self.of(Role.AMOUNT)
        return self.words[0].role == Role.AMOUNT and not (amount.isalpha() and self.of(Role.ARTICLE) == "of")

    @property
    def name(self) -> str:
        return " of ".join(self.runs(Role.NAME))  # "slice of bread"

    @property
    def is_pronoun(self) -> bool:
        return any(word.role == Role.PRONOUN for word in self.words) and not self.name

    @property
    def is_something(self) -> bool:
        return not SOMETHING.isdisjoint(self.name.split()[:1])

    @property
    def lacks_noun(self) -> bool:
        """As "the blue one" and "two more" do."""
        return not self.is_pronoun and (not self.name or self.name.split()[-1] in NO_NOUN)

    @property
    def is_any(self) -> bool:
        """Whether any thing that fits will do, as for "a soda" and "two cups", and not just one, as for "that soda"."""
        first = "".join(self.of(Role.ARTICLE, Role.AMOUNT, Role.NAME).split()[:1])
        return first in ANY or bool(self.amount and not self.of(Role.ARTICLE))

    @property
    def places(self) -> list[tuple[str, str]]:
        """Each link with its landmark, which "on the left" lacks."""
        found: list[tuple[str, str]] = []
        for role, run in groupby(self.words, lambda word: word.role):
            text = plain_words(as_said(list(run)))
            if role == Role.LINK:
                found.append((text, ""))
            elif role == Role.LANDMARK:
                found[-1:] = [(found[-1][0] if found else "", text)]
        return found

    def takes(self, word: Word) -> bool:
        """Whether a word of the name or before it goes on with this mention, and opens no other."""
        is_named = any(own.role in (Role.NAME, Role.PRONOUN) for own in self.words)
        goes_on = "of" in (word.text.lower(), self.words[-1].text.lower()) and self.words[-1].role in OPENING
        return not is_named or goes_on or (word.role == Role.NAME and self.words[-1].role in (Role.NAME, Role.ARTICLE))


@dataclass
class Clause:
    opener: Role | None = None  # what parts it from the clause before
    parts: list[Word | Mention] = field(default_factory=list)

    def words(self, *roles: Role) -> list[Word]:
        return [part for part in self.parts if isinstance(part, Word) and part.role in roles]

    @property
    def mentions(self) -> list[Mention]:
        return [part for part in self.parts if isinstance(part, Mention)]

    @property
    def has_verb(self) -> bool:
        return bool(self.words(Role.VERB, Role.WISH))

    @property
    def manner(self) -> str | None:
        return as_said(self.words(Role.MANNER)) or None

    @property
    def is_empty(self) -> bool:
        return not (self.mentions or self.has_verb or self.words(Role.PARTICLE, Role.MANNER, Role.AGAIN, Role.OTHER))

    @property
    def groups(self) -> list[list[Mention]]:
        """For each place of the verb, the mentions that an "and" joins there."""
        groups: list[list[Mention]] = []
        for before, part in zip([None, *self.parts], self.parts, strict=False):
            if isinstance(part, Mention):
                is_joined = groups and isinstance(before, Word) and before.role == Role.AND
                groups[-1:] = [[*groups[-1], part]] if is_joined else [*groups[-1:], [part]]
        return groups

    def link_to(self, mention: Mention) -> str:
        """The preposition before a mention."""
        before = self.parts[: self.parts.index(mention)][-1:]
        return "".join(part.text.lower() for part in before if isinstance(part, Word) and part.role == Role.PARTICLE)


def gathered(words: list[Word]) -> Iterator[Word | Mention]:
    """The words, with those for one object put together. A description joins the mention before it, or the next."""
    last, waiting, is_open = None, list[Word](), False
    for word, after in zip_longest(words, words[1:]):
        if word.role in OPENING and not (word.is_sign and not is_open):
            if not (last and is_open and last.takes(word)):
                yield (last := Mention(waiting))
                waiting = []
            last.words.append(word)
            is_open = True
        elif word.role in TRAILING:
            # "Put it on THE EDGE OF the table": a verb's particle, and then no mention of its own yet.
            leads = bool(waiting) or (word.role == Role.TRAIT and not is_open and comes_before_a_name(words, word))
            (last.words if last and not leads else waiting).append(word)
        else:
            if word.role in BETWEEN:
                yield from waiting
                last, waiting = None, []
            is_open = is_open and word.is_sign and word.role == Role.CHAT and bool(after and after.role in TRAILING)
            yield word
    yield from waiting


def comes_before_a_name(words: list[Word], word: Word) -> bool:
    rest = [other.role for other in words[words.index(word) :] if other.role not in DESCRIBING]
    return bool(rest) and rest[0] in OPENING


def clauses_of(words: list[Word]) -> list[Clause]:
    """In the order in which they were said."""
    clauses = [Clause()]
    words = [replace(word, role=Role.CHAT) if word.is_sign and word.role == Role.REPAIR else word for word in words]
    for part in gathered(words):
        clause, role = clauses[-1], part.role if isinstance(part, Word) else None
        if role in BETWEEN and clause.is_empty:
            clause.opener = clause.opener if role == Role.JOIN and clause.opener else role
        elif role in BETWEEN:
            clauses.append(Clause(role))
        elif role == Role.VERB and is_over(clause):
            chat = list(reversed(list(ending_chat(clause))))  # "after you wash it, COULD YOU dry it"
            clause.parts = clause.parts[: len(clause.parts) - len(chat)]
            clauses.append(Clause(None, [*chat, part]))
        else:
            clause.parts.append(part)
    # The sign of a correction may also come last ("a bowl, I mean"), or be no more than "not the plate, the bowl".
    is_last = len(clauses) > 1 and clauses[-1].is_empty and clauses[-1].opener == Role.REPAIR
    if is_last and (not clauses[-2].has_verb or is_instead(words)):
        clauses[-2:] = [replace(clauses[-2], opener=Role.REPAIR)]
    for clause in clauses:
        if not clause.has_verb and not clause.opener and any(mention.of(Role.EXCEPT) for mention in clause.mentions):
            clause.opener = Role.REPAIR
    return clauses


def is_over(clause: Clause) -> bool:
    """Whether a verb opens a new clause with no word between: after "before you cut it", or "the cup is dirty"."""
    if clause.has_verb:
        return clause.opener in (Role.AFTER, Role.BEFORE)
    return bool(clause.mentions) and isinstance(clause.parts[-1], Word) and clause.parts[-1].role != Role.PARTICLE


def ending_chat(clause: Clause) -> Iterator[Word]:
    for part in reversed(clause.parts):
        if not (isinstance(part, Word) and part.role == Role.CHAT):
            return
        yield part


def is_instead(words: list[Word]) -> bool:
    return [word.text.lower() for word in words if word.role == Role.REPAIR and not word.is_sign][-1:] == ["instead"]


def in_order(count: int, openers: list[Role | None]) -> list[int] | None:
    """The order in which clauses are to be done. None where an "after" or "before" has no two clauses to order."""
    order = list(range(count))
    if openers.count(Role.AFTER) + openers.count(Role.BEFORE) > 1:
        return None
    for at, opener in enumerate(openers):
        if opener not in (Role.AFTER, Role.BEFORE):
            continue
        leads = at + 1 < count and openers[at + 1] is None  # "before you cut it, wash it"
        if not leads and (at == 0 or at + 1 < count):  # in "a after b and c", does c come before a too?
            return None
        if leads and opener == Role.BEFORE:
            order = [*order[:at], *order[at + 1 :], at]
        elif not leads and opener == Role.AFTER:
            order = [*order[: at - 1], at, order[at - 1]]
    return order
