"""A plan: steps whose arguments keep the words that named them, and then the things that they stand for."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby, takewhile

from kqe.data.english import PREPOSITIONS
from kqe.data.language import UNKNOWN, joined
from kqe.data.links import PAUSE, Part, Word, as_said, words_of
from kqe.types import Finding, Hypothesis, Item, Request

ANY = {"a", "an", "some", "any", "another", "one", "either", "something", "anything"}
NO_NOUN, SOMETHING = {"one", "ones"}, {"something", "anything"}


@dataclass(frozen=True, eq=False)
class Mention:
    """The words for one object. Two mentions are never equal, since "a cup" and "a cup" are two cups."""

    words: Sequence[Word] = ()

    @classmethod
    def of_name(cls, name: str) -> "Mention":
        """For an object that the user did not name in so many words."""
        return cls([Word("the", part=Part.ARTICLE), *(Word(word.text, part=Part.NAME) for word in words_of(name))])

    def runs(self, *parts: Part) -> list[str]:
        groups = groupby((word for word in self.words if word.text != PAUSE), lambda word: word.part in parts)
        return [" ".join(word.text for word in run) for wanted, run in groups if wanted]

    def of(self, *parts: Part) -> str:
        return " ".join(self.runs(*parts))

    @property
    def said(self) -> str | None:
        return as_said(self.words) or None

    @property
    def amount(self) -> str | None:
        return as_said([word for word in self.words if word.part == Part.AMOUNT]) or None

    @property
    def name(self) -> str:
        return " of ".join(self.runs(Part.NAME))  # "slice of bread"

    @property
    def is_pronoun(self) -> bool:
        return bool(self.of(Part.PRONOUN)) and not self.name

    @property
    def is_something(self) -> bool:
        return not SOMETHING.isdisjoint(self.name.split()[:1])

    @property
    def has_noun(self) -> bool:
        """As "it", "the blue one" and "two more" have not."""
        return bool(self.name) and self.name.split()[-1] not in NO_NOUN

    @property
    def is_any(self) -> bool:
        """Whether any thing that fits will do, as for "a soda" and "two cups", and not just one, as for "that soda"."""
        first = "".join(self.of(Part.ARTICLE, Part.AMOUNT, Part.NAME).split()[:1])
        return first in ANY or bool(self.amount and not self.of(Part.ARTICLE))

    @property
    def places(self) -> list[tuple[str, str]]:
        """Each link with its landmark, which "on the left" lacks."""
        found: list[tuple[str, str]] = []
        for part, run in groupby(self.words, lambda word: word.part):
            text = " ".join(word.text for word in run if word.text != PAUSE)
            if part == Part.LINK:
                found.append((text, ""))
            elif part == Part.LANDMARK:
                found[-1:] = [(found[-1][0] if found else "", text)]
        return found


@dataclass(frozen=True)
class Argument:
    """One object of a step."""

    key: str  # its kind; * while only the scene or the user can tell
    mention: Mention = field(default_factory=Mention)  # the words by which to find it, perhaps of an earlier line
    said: str | None = None  # this line's words for it
    amount: str | None = None
    link: str = ""  # its preposition, from which its role and relation follow
    item: Item | None = None
    p: float = 1.0  # that the item is the thing meant
    other_than: tuple[Item, ...] = ()  # for "the other one"

    @property
    def shown(self) -> str:
        """Its key or, where it has none, the user's words."""
        return self.key if self.key != UNKNOWN else self.mention.name or self.mention.of(Part.PRONOUN) or UNKNOWN

    @property
    def identity(self) -> object:
        return self.item.id if self.item else (self.key, self.mention.of(Part.NAME, Part.TRAIT, Part.LANDMARK))


@dataclass(frozen=True)
class Step:
    """N words have 2N+1 places: gap, action, gap, object, ..., gap."""

    action: str  # empty where the reading has none
    arguments: tuple[Argument, ...]
    p_bad: Sequence[float] = ()
    tags: Sequence[str] = ()  # from an estimator that has thresholds of its own, and then from `decide`
    said: str | None = None  # the user's words for the action
    manners: tuple[str, ...] = ()
    is_unsaid: bool = False  # neither its line nor an earlier one has a word for the action
    confidence: float = 0.0  # from `decide`

    @property
    def words(self) -> list[str]:
        return [self.action, *(argument.key for argument in self.arguments)]

    @property
    def identity(self) -> object:
        return self.action, [(own.identity, own.amount) for own in self.arguments], self.manners

    @property
    def preposition(self) -> str:
        """The "in" of `put-in`."""
        particle = self.action.rpartition("-")[2]
        return particle if particle in PREPOSITIONS and particle != self.action else ""

    def with_another(self, slot: int, argument: Argument) -> "Step":
        """With one more object. Of two, the second gets the action's preposition; a third joins the one before it."""
        arguments = list(self.arguments)
        arguments.insert(slot, replace(argument, link=arguments[slot - 1].link if slot else ""))
        if len(arguments) == 2 and self.preposition:
            arguments = [replace(arguments[0], link=""), replace(arguments[1], link=self.preposition)]
        return replace(self, arguments=tuple(arguments))

    def with_argument(self, slot: int, argument: Argument) -> "Step":
        return replace(self, arguments=(*self.arguments[:slot], argument, *self.arguments[slot + 1 :]))


@dataclass(frozen=True)
class Plan:
    request: Request
    steps: Sequence[Step] = ()
    findings: Sequence[Finding] = ()  # about the line itself; they stay until an answer settles them
    p: float = 0.0  # that the reading is right word for word,
    p_meaning: float = 0.0  # that it means the right thing,
    heard: float = 1.0  # and that the words were heard right
    rivals: Sequence["Plan"] = ()
    reading: Hypothesis | None = None  # None once an answer has changed the steps
    remark: str = ""  # what the line says besides, such as "it is mouldy"
    replaces: bool = False  # it corrects the steps that were last executed
    consents: Sequence[Finding] = ()  # objections to just these steps and things that the user has overruled
    is_agreed: bool = False  # it was read back as it is, and the user said yes
    is_denied: bool = False  # the user said no to it
    spoken_of: Sequence[Argument] = ()  # by a line that orders nothing

    @property
    def arguments(self) -> list[Argument]:
        return [argument for step in self.steps for argument in step.arguments]

    @property
    def words(self) -> list[str]:
        return joined([[word for word in step.words if word] for step in self.steps])

    @property
    def items(self) -> set[Item]:
        return {argument.item for argument in self.arguments if argument.item}

    @property
    def stands_alone(self) -> bool:
        """Whether its line has its own verb, and its own name for each object."""
        line = self.reading.links if self.reading else ()
        is_named = [own.mention.has_noun and all(word in line for word in own.mention.words) for own in self.arguments]
        return bool(self.steps and self.steps[0].said) and all(is_named)

    def place_of(self, words: Collection[str]) -> tuple[int, int] | None:
        """The first step that has one of these words, and its place in that step."""
        places = (
            (number, at) for number, step in enumerate(self.steps) for at, own in enumerate(step.words) if own in words
        )
        return next(((number, 2 * at + 1) for number, at in places), None)

    def finding(self, *found: Finding) -> "Plan":
        return replace(self, findings=[*self.findings, *(each for each in found if each not in self.findings)])

    def cancelled(self, code: str) -> "Plan":
        return replace(self, findings=[Finding(code, "cancel")])


def repeats(step: Step, before: Sequence[Step]) -> bool:
    """Whether a step is among those before it, with no other action in between."""
    alike = takewhile(lambda own: own.action == step.action, reversed(before))
    return any(own.identity == step.identity for own in alike)
