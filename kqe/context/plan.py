"""A plan: steps whose objects keep the words that named them, and then the things that they stand for."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from kqe.context.clauses import Mention
from kqe.context.marks import WORD, Role, Word
from kqe.context.scene import Item
from kqe.types import Finding, Steps


class Unread(Exception):
    """The marks do not give whole steps. T5 then gets the line as it is, and the robot asks as it would without."""


@dataclass(frozen=True)
class Ref:
    """One object of a step."""

    key: str  # its kind; empty while only the scene can tell
    mention: Mention  # the words by which to find it, perhaps those of an earlier line
    said: str | None = None  # this line's words for it
    amount: str | None = None
    item: Item | None = None
    p: float = 1.0  # that it is the thing meant
    rivals: tuple["Ref", ...] = ()  # what else an "it" may stand for
    other_than: tuple[Item, ...] = ()  # for "the other one"

    @classmethod
    def of(cls, key: str | None, mention: Mention) -> "Ref":
        return cls(key or "", mention, mention.said, mention.amount)

    def is_same(self, other: "Ref") -> bool:
        return (
            self.item == other.item
            if self.item and other.item
            else (self.key, self.mention.name) == (other.key, other.mention.name)
        )


@dataclass(frozen=True)
class Act:
    action: str
    refs: tuple[Ref, ...]
    manner: str | None = None
    p: float = 1.0  # that the action is right, and that each object is in its place

    def with_ref(self, slot: int, ref: Ref) -> "Act":
        return replace(self, refs=(*self.refs[:slot], ref, *self.refs[slot + 1 :]))


@dataclass(frozen=True)
class Plan:
    acts: Sequence[Act]
    words: list[str]  # of the line, for the sense check
    remark: str = ""  # what the line says besides, such as "it is mouldy"
    doubts: Sequence[Finding] = ()  # about the reading, which a yes can settle
    corrects: bool = False  # it takes the place of the line before
    p: float = 1.0  # that the line's marks are right
    bins: dict[Mention, Mention] = field(default_factory=dict)  # for a thing that is thrown away, its unnamed bin


Memory = Sequence[Sequence[Act]]  # what was executed, line by line


def steps_in(acts: Sequence[Act]) -> Steps:
    return [[act.action, *(ref.key for ref in act.refs)] for act in acts]


def mention_of(name: str, article: str = "the") -> Mention:
    """For an object that the user did not name in so many words."""
    words = [Word(word[0], Role.NAME, start=word.start() + len(article) + 1) for word in WORD.finditer(name)]
    return Mention([Word(article, Role.ARTICLE), *words] if article else words)
