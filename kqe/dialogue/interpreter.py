"""Everyday commands: read as typed and with guesses for unknown words, then checked."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path

from rapidfuzz.distance import OSA
from scipy.special import expit

from kqe.checks.agreement import Agreement
from kqe.checks.guards import Guards
from kqe.checks.guesses import EDIT_COST, Draft, Guesser
from kqe.checks.sense import Sense
from kqe.confidence.fusion import Signals, weighted
from kqe.confidence.signals import log
from kqe.confidence.thresholds import fused_tags
from kqe.data.kitchen import Kitchen
from kqe.data.language import UNKNOWN
from kqe.data.lexicon import Lexicon
from kqe.dialogue.checks import Checker, amended, quoted
from kqe.dialogue.decision import Reply, decide, decide_by_fusion, steps_in, target_of, words_in, words_of
from kqe.dialogue.learnt import LearntReader, with_confidence
from kqe.dialogue.questions import REPHRASE
from kqe.dialogue.reader import Reader
from kqe.lab.runs import read_json

Guesses = list[tuple[Draft, Reply]]


@dataclass(frozen=True)
class Offer:
    guess: Draft
    answer: Reply
    signals: Signals  # of whether the guess is what was meant


class Interpreter:
    def __init__(self, reader: Reader | LearntReader, lexicon: Lexicon, locate: Callable[[str], Path]) -> None:
        kitchen = Kitchen.from_dict(read_json(locate("data/kitchen.json")))
        sense = Sense(kitchen, set(read_json(locate("models/sense.json"))["habits"]))
        self.reader, self.lexicon, self.guards = reader, lexicon, Guards(lexicon)
        self.checker, self.guesser = Checker(reader.known, self.guards, sense), Guesser(lexicon, locate("models/words"))
        self.agreement = Agreement(kitchen, self.guards)
        self.agree = self.agreement.same_steps

    def interpret(self, commands: list[str]) -> list[Reply]:
        return [self.choose(*attempt) for attempt in self.attempts(commands)]

    def attempts(self, commands: list[str]) -> list[tuple[list[str], Reply, Guesses]]:
        """For each command its words, the reply to them as typed, and each guess with the reply to it."""
        typed = [command.split() for command in commands]
        literal = self.read(typed)
        guesses = [self.guesses(words, answer) for words, answer in zip(typed, literal, strict=True)]
        guessed = iter(self.read([guess.words for group in guesses for guess in group]))
        return [
            (words, answer, [(guess, next(guessed)) for guess in group])
            for words, answer, group in zip(typed, literal, guesses, strict=True)
        ]

    def read(self, commands: list[list[str]]) -> list[Reply]:
        """The fusion's replies, but no question where T5 only wavered between wordings of the same steps."""
        reader, masked = self.reader, [self.lexicon.mask(" ".join(words)) for words in commands]
        if isinstance(reader, LearntReader):
            return reader.answers(masked)
        from kqe.models.rivals import pooled  # loads PyTorch

        written = reader.score(masked)
        readings = [replace(found, words=reader.known.plainer(found.words)) for found in written]
        answers = [decide_by_fusion("", reading, reader.thresholds, reader.known) for reading in readings]
        doubted = [
            at
            for at, answer in enumerate(answers)
            if answer["decision"] == "clarify" and self.checker.is_whole(commands[at], answer)
        ]
        for at, again in zip(
            doubted, pooled(reader.translator, [masked[at] for at in doubted], self.agree), strict=True
        ):
            if again.words == written[at].words:
                tags = fused_tags(again.posteriors, readings[at].p_bad, reader.thresholds)
                answers[at] = decide("", readings[at], tags, reader.known)
        return answers

    def guesses(self, words: list[str], literal: Reply) -> list[Draft]:
        """Other spellings of the unknown words, and a near-synonym for a single word that is no mere slip."""
        runs = self.guards.unknown_runs(words)
        drafts = self.guesser.respelt(words, [at for run in runs for at in run])
        lacking = [at for step in steps_in(literal) for at, word in enumerate(step) if word == UNKNOWN]
        one_slip = any(OSA.distance(" ".join(words), " ".join(draft.words)) == 1 for draft in drafts)
        if len(lacking) == 1 and runs and not one_slip:
            drafts += self.guesser.reworded(words, runs[0], "action" if lacking == [0] else "object")
        return drafts

    def cost(self, guess: Draft, answer: Reply) -> float:
        """Low for a near guess that T5 reads surely, and that makes sense."""
        senseless = self.checker.sense.judge(steps_in(answer)) is not None
        return guess.cost - math.log(answer["confidence"] + 0.01) + EDIT_COST * senseless

    def best_guess(self, words: list[str], literal: Reply, guesses: Guesses) -> Offer | None:
        """The cheapest guess that gives whole steps, unless the command as typed gives the same."""
        whole = [
            (guess, answer)
            for guess, answer in guesses
            if self.checker.is_whole(guess.words, answer)
            and not (guess.by_meaning and len(words_in(answer)) < len(words_in(literal)))  # the word must not vanish
        ]
        if not whole:
            return None
        (guess, answer), *others = sorted(whole, key=lambda pair: self.cost(*pair))
        if target_of(answer) == target_of(literal) and self.checker.is_whole(words, literal):
            return None
        leads = [
            self.cost(*pair) - self.cost(guess, answer) for pair in others if target_of(pair[1]) != target_of(answer)
        ]
        respelt = {
            "respelt": 1.0,
            "respelt: more than one edit": float(OSA.distance(" ".join(words), " ".join(guess.words)) > 1),
            "respelt: lead over the next guess": min([*leads, 2 * EDIT_COST]) / EDIT_COST,
            "respelt: doubt about its reading": log(1 - answer["confidence"]),
        }
        return Offer(guess, answer, {"near-synonym": 1.0} if guess.by_meaning else respelt)

    def choose(self, words: list[str], literal: Reply, guesses: Guesses) -> Reply:
        """The command as typed, unless a guess makes a difference. A guess is offered, and never executed."""
        as_typed = self.checker.check(words, literal)
        if self.guards.warning(words) or (as_typed["decision"] == "refuse" and as_typed["steps"]):
            return as_typed
        if guesses and self.guards.warning(guesses[0][0].words):  # "nto" may be "not"
            return amended(as_typed, "clarify", REPHRASE, f"I do not know {quoted(guesses[0][0].replaced)}")
        if not (offer := self.best_guess(words, literal, guesses)):
            return as_typed
        guess, answer = offer.guess, offer.answer
        new = [word for step in steps_in(answer) for word in step if word not in target_of(literal).split()]
        if isinstance(self.reader, LearntReader):
            answer = as_a_guess(answer, float(expit(weighted(self.reader.fusion.guess, offer.signals))), new)
        checked, unknown = self.checker.check(guess.words, answer), f"I do not know {quoted(guess.replaced)}"
        if checked["decision"] == "refuse":
            return checked
        question = checked["question"] if checked["decision"] == "confirm" else self.checker.offer(guess.words, answer)
        reason = "; ".join(filter(None, [unknown, checked["reason"]]))
        return amended(checked, "confirm", f"{unknown}. {question}", reason, new)


def as_a_guess(answer: Reply, chance: float, guessed: list[str]) -> Reply:
    """A guess is no surer than its reading. The doubt that it adds lies on the guessed words."""
    added = max(0.0, answer["confidence"] - chance)
    steps = [step | {"p_bad": list(step["p_bad"])} for step in answer["steps"]]
    for step in steps:
        for at in (2 * at + 1 for at, word in enumerate(words_of(step)) if word in guessed):
            step["p_bad"][at] = round(min(1.0, step["p_bad"][at] + added), 4)
    return with_confidence(
        answer | {"steps": steps}, answer["confidence"] - added, answer["confidence_in_meaning"] - added
    )
