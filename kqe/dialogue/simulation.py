"""A simulated user, who knows the intended step, sees nothing but the robot's question, and answers in words."""

import random
import re
from collections.abc import Callable
from dataclasses import dataclass

from kqe.data.english import plain_words
from kqe.data.language import verb_of
from kqe.data.misspell import misspell
from kqe.dialogue.asking import ORDINALS, Steps
from kqe.dialogue.conversation import Conversation
from kqe.dialogue.decision import Reply
from kqe.dialogue.phrasing import WHAT, Phrasing

Heard = tuple[list[str], list[str]]  # a step as it sounds: the verb and its small words, and the objects


class Ears:
    """Finds the verb and the objects in a question, by the names that the robot uses and by the thesis's keys."""

    def __init__(self, wording: Phrasing) -> None:
        kitchen = wording.kitchen
        self.keys = {key: key for key in kitchen.objects} | {f"the {kitchen.name(key)}": key for key in kitchen.objects}
        self.keys |= {"what": WHAT, "something": "something"}
        self.pattern = re.compile(
            rf"(?<= )({'|'.join(map(re.escape, sorted(self.keys, key=len, reverse=True)))})(?=,? |$)"
        )

    def steps(self, text: str) -> list[Heard]:
        return [
            (plain_words(self.pattern.sub("", part)).split(), [self.keys[name] for name in self.pattern.findall(part)])
            for part in text.split(", then ")
        ]


@dataclass
class User:
    intended: Steps
    wording: Phrasing
    ears: Ears
    class_of: Callable[[str], str]  # actions of one class mean the same to this user
    erring: bool
    rng: random.Random

    def answer(self, question: str) -> str:
        text, meant = re.split(r"(?<=[.!]) ", question)[-1].rstrip("?").lower(), self.intended
        if part := re.match(r"for the (\w+) step: ", text):
            text, meant = text[part.end() :], meant[ORDINALS.index(part[1]) :][:1]
            if len(self.intended) == 1:  # the robot has heard more steps than there are
                return self.restate()
        if text.startswith("should i "):
            fitting = [self.is_meant(self.ears.steps(option), meant) for option in text[9:].split(", or ")]
            return f"the {ORDINALS[fitting.index(True)]} one" if any(fitting) else f"no, {self.restate()}"
        if action := re.match(r"what (should i|do you want to) do with", text):
            ((_, objects),) = self.ears.steps(text[action.end() :])
            return self.slip(meant[0][0].replace("-", " ")) if [objects] == [s[1:] for s in meant] else self.restate()
        if re.match("could you|which|where|what do you mean", text):
            return self.restate()
        heard = self.ears.steps(text.removeprefix("you want to "))
        return self.fill(heard[0], meant) if WHAT in heard[0][1] else self.yes_or_no(heard, meant)

    def same_action(self, words: list[str], action: str) -> bool:
        """A label without a particle, such as `put plate sink`, is what "put the plate in the sink" means too."""
        verb, *small = words
        sounds = "-".join([verb, *[word for word in small if word != "and"][:1]])
        if verb == verb_of(action) and set(action.split("-")[1:]) <= set(small):
            return True
        return self.class_of(sounds) == self.class_of(action)

    def is_meant(self, heard: list[Heard], meant: Steps) -> bool:
        pairs = zip(heard, meant, strict=False)
        return len(heard) == len(meant) and all(self.same_action(w, s[0]) and keys == s[1:] for (w, keys), s in pairs)

    def yes_or_no(self, heard: list[Heard], meant: Steps) -> str:
        if self.is_meant(heard, meant) or (self.erring and self.rng.random() < 0.1):
            return "yes"
        if len(heard) == len(meant) == 1 and self.same_action(heard[0][0], meant[0][0]):
            theirs, ours = heard[0][1], meant[0][1:]
            differing = [key for key, other in zip(ours, theirs, strict=False) if key != other]
            if len(theirs) == len(ours) and len(differing) == 1:
                return f"no, {self.slip('the ' + self.name(differing[0]))}"
        return "no"

    def fill(self, heard: Heard, meant: Steps) -> str:
        """A name, or "nothing", if that would complete the step. Otherwise the whole of it."""
        words, objects = heard
        named = [key for key in objects if key not in (WHAT, "something")]
        if len(meant) == 1 and self.same_action(words, meant[0][0]) and set(named) <= set(meant[0][1:]):
            lacking = [key for key in meant[0][1:] if key not in named]
            if len(lacking) <= 1 and "something" not in objects:
                return self.slip(f"the {self.name(lacking[0])}") if lacking else "nothing"
        return self.restate()

    def restate(self) -> str:
        text = self.wording.steps(self.intended)
        for key in sorted({key for step in self.intended for key in step[1:]}):
            text = re.sub(rf"{re.escape(self.wording.noun(key))}\b", f"the {self.name(key)}", text)
        return self.slip(text)

    def name(self, key: str) -> str:
        names = self.wording.kitchen.objects[key].names
        return self.rng.choice(names) if self.erring and self.rng.random() < 0.5 else names[0]

    def slip(self, text: str) -> str:
        return misspell(text, self.rng.getrandbits(32)) if self.erring and self.rng.random() < 0.2 else text


def talk(conversation: Conversation, command: str, user: User) -> list[Reply]:
    """The robot's replies, from the command until it stops asking. Each has the user's words as its `input`."""
    replies = [conversation.say(command)]
    while replies[-1]["question"]:
        replies.append(conversation.say(user.answer(replies[-1]["question"])))
    return replies
