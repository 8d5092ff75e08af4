"""The part that each word of a line plays. The marker, a small trained model, gives every word one of these roles."""

import re
from dataclasses import dataclass
from enum import StrEnum, auto

WORD = re.compile(r"(?:\d+[./,](?=\d))?[^\W_]+(?:['’-][^\W_]+)*|\S")  # "1/2", "200g", "don't"; or one sign


class Role(StrEnum):
    # What is to be done
    VERB = auto()  # PUT the cup in the sink
    WISH = auto()  # I COULD DO WITH a cup
    PARTICLE = auto()  # put the cup IN the sink; bring ME a cup
    MANNER = auto()  # stir it FOR TWO MINUTES
    CHAT = auto()  # COULD YOU stir it, PLEASE
    OTHER = auto()  # what makes it no command: DID YOU stir it
    # To what
    ARTICLE = auto()  # THE cup; two spoons OF sugar
    AMOUNT = auto()  # TWO SPOONS of sugar
    NAME = auto()  # the RED MUG; SOMETHING SWEET
    PRONOUN = auto()  # wash IT
    BESIDE = auto()  # put it NEXT TO the apple
    AND = auto()  # salt AND pepper
    # Which one
    TRAIT = auto()  # something TO DRINK; the mug WITH THE HANDLE
    LINK = auto()  # the mug NEXT TO the toaster
    LANDMARK = auto()  # the mug next to THE TOASTER
    EXCEPT = auto()  # a soda, BUT NOT the cola
    EXCLUDED = auto()  # a soda, but not THE COLA
    REMARK = auto()  # IT IS MOULDY, throw it away
    # How a clause stands to the others
    JOIN = auto()  # wash it AND THEN dry it
    AFTER = auto()  # dry it AFTER YOU wash it
    BEFORE = auto()  # wash it BEFORE YOU dry it
    AGAIN = auto()  # SAME WITH the potato
    REPAIR = auto()  # a plate, I MEAN a bowl
    HALT = auto()  # STOP POURING


ROLES = list(Role)
DESCRIBING = {Role.TRAIT, Role.LINK, Role.LANDMARK}
# To mistake one role for another of its group changes little, so it does not count as doubt.
ALIKE = [DESCRIBING, {Role.VERB, Role.WISH, Role.PARTICLE, Role.CHAT}, {Role.ARTICLE, Role.AMOUNT, Role.NAME}]


@dataclass(frozen=True)
class Word:
    text: str  # as it was typed
    role: Role
    p: float = 1.0  # that the role is right, or one like it
    start: int = 0
    line: str = ""  # in which it starts there

    @property
    def end(self) -> int:
        return self.start + len(self.text)

    @property
    def is_sign(self) -> bool:
        return not any(character.isalnum() for character in self.text)


def as_said(words: list[Word]) -> str:
    """The user's own letters and signs. Words that did not touch get one space between them."""
    ends = [None, *(word.end for word in words)]
    text = "".join(" " * (word.start != end) + word.text for word, end in zip(words, ends, strict=False))
    return text.strip(" ,.;:!?")
