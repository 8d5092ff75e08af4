"""Everyday commands: T5's reading, checked against the command, with guesses for unknown words and common sense."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from itertools import islice, product
from pathlib import Path
from typing import Any

from kqe.confidence.tags import BAD
from kqe.corpus.english import find, listed, stems
from kqe.corpus.kitchen import Kitchen
from kqe.corpus.language import UNKNOWN, spoken
from kqe.corpus.lexicon import Lexicon
from kqe.dialogue.decision import Reply, decide_by_fusion, not_a_command, target_of, words_of
from kqe.dialogue.guards import Guards
from kqe.dialogue.guesses import SIMILAR, Guesser
from kqe.dialogue.questions import REPHRASE, said_aloud
from kqe.dialogue.reader import Reader
from kqe.dialogue.sense import Sense
from kqe.runs import read_json

WHICH = "Which thing do you mean?"
MOST_UNKNOWN, MOST_GUESSES = 3, 4  # words respelt in one command, and readings tried for it


@dataclass(frozen=True)
class Draft:
    """A command as typed, or with guesses in the place of some unknown words."""

    words: list[str]
    replaced: tuple[str, ...] = ()
    cost: float = 0.0


def steps_in(answer: Reply) -> list[list[str]]:
    return [words_of(step) for step in answer["steps"]]


def ask(answer: Reply, decision: str, question: str | None, reason: str, doubted: list[str] | None = None) -> Reply:
    """The same reading with another decision, and BAD tags on the doubted words."""
    steps = [step | {"tags": list(step["tags"])} for step in answer["steps"]]
    for step in steps:
        for at in (at for at, word in enumerate(words_of(step)) if word in (doubted or [])):
            step["tags"][2 * at + 1] = BAD
    return answer | {"decision": decision, "steps": steps, "question": question, "reason": reason}


def quoted(words: list[str] | tuple[str, ...]) -> str:
    return listed([f'"{word}"' for word in dict.fromkeys(words)])


class Interpreter:
    def __init__(self, reader: Reader, lexicon: Lexicon, locate: Callable[[str], Path]) -> None:
        kitchen = Kitchen.from_dict(read_json(locate("data/kitchen.json")))
        self.reader, self.lexicon, self.guards = reader, lexicon, Guards(lexicon)
        self.sense = Sense(kitchen, set(read_json(locate("models/sense.json"))["habits"]))
        self.guesser = Guesser(lexicon, locate("models/words"))

    def interpret(self, commands: list[str]) -> list[Reply]:
        """Read each command as typed. Where it has unknown words, also read some guesses, which are only offered."""
        typed = [Draft(command.split()) for command in commands]
        literal = self.read(typed)
        guesses = [self.guesses(draft.words, answer) for draft, answer in zip(typed, literal, strict=True)]
        guessed = iter(self.read([guess for group in guesses for guess in group]))
        return [
            self.choose(draft, answer, [(guess, next(guessed)) for guess in group])
            for draft, answer, group in zip(typed, literal, guesses, strict=True)
        ]

    def read(self, drafts: list[Draft]) -> list[Reply]:
        readings = self.reader.score([self.lexicon.mask(" ".join(draft.words)) for draft in drafts])
        return [decide_by_fusion("", reading, self.reader.thresholds, self.reader.known) for reading in readings]

    def guesses(self, words: list[str], literal: Reply) -> list[Draft]:
        runs, padded = self.guards.unknown_runs(words), ["^", *words, "$"]
        unknown = [at for run in runs for at in run]
        options = {
            at: found for at in unknown[:MOST_UNKNOWN] if (found := self.guesser.respellings(*padded[at : at + 3]))
        }
        drafts = []
        for picks in islice(sorted(product(*options.values()), key=lambda p: sum(c for c, _ in p)), MOST_GUESSES):
            respelt = dict(zip(options, (word for _, word in picks), strict=True))
            text = " ".join(respelt.get(at, word) for at, word in enumerate(words))
            drafts += [Draft(text.split(), tuple(words[at] for at in options), sum(c for c, _ in picks))] * bool(picks)
        read = [at == 0 for step in steps_in(literal) for at, word in enumerate(step) if word == UNKNOWN]
        if len(read) == 1 and runs:
            run = min(runs, key=lambda run: run.start) if read[0] and runs[0].start > 1 else runs[0]
            phrase = " ".join(words[run.start : run.stop])
            known, similarity = self.guesser.nearest(phrase, "action" if read[0] else "object")
            if similarity >= SIMILAR:
                drafts.append(
                    Draft([*words[: run.start], *known.split(), *words[run.stop :]], (phrase,), 16 * (1 - similarity))
                )
        return drafts

    def is_whole(self, draft: Draft, answer: Reply) -> bool:
        """Whether a reading is well formed, and every part of it was said."""
        steps, known = steps_in(answer), self.reader.known
        formed = all(len(s) > 1 and s[0] in known.actions and all(key in known.objects for key in s[1:]) for s in steps)
        return bool(steps) and formed and not self.guards.unsaid(draft.words, steps)

    def choose(self, typed: Draft, literal: Reply, guesses: list[tuple[Draft, Reply]]) -> Reply:
        as_typed = self.check(typed, literal)
        if self.guards.warning(typed.words):
            return as_typed
        for guess, _ in guesses[:1]:
            if self.guards.warning(guess.words):  # "nto" may be "not"
                return ask(as_typed, "clarify", REPHRASE, f"I do not know {quoted(guess.replaced)}")
        whole = [(guess, answer) for guess, answer in guesses if self.is_whole(guess, answer)]
        if not whole:
            return as_typed
        guess, answer = min(whole, key=lambda pair: pair[0].cost - math.log(pair[1]["confidence"] + 0.01))
        if as_typed["decision"] == "execute" and target_of(answer) == target_of(literal):
            return as_typed
        checked, unknown = self.check(guess, answer), f"I do not know {quoted(guess.replaced)}"
        if checked["decision"] == "refuse":
            return checked
        new = [word for step in steps_in(answer) for word in step if not any(word in s for s in steps_in(literal))]
        reason = "; ".join(filter(None, [unknown, checked["reason"]]))
        question = checked["question"] if checked["decision"] == "confirm" else self.offer(answer, [])
        return ask(checked, "confirm", f"{unknown}. {question}", reason, new)

    def offer(self, answer: Reply, remarks: list[str | None]) -> str:
        """A yes/no question about a reading, after some remarks."""
        steps = [said_aloud(step, self.lexicon.wordings, self.sense.kitchen.name) for step in steps_in(answer)]
        sentences = [*(f"{remark}." for remark in remarks if remark), ", then ".join(steps) + "?"]
        return " ".join(sentence[0].upper() + sentence[1:] for sentence in sentences)

    def check(self, draft: Draft, answer: Reply) -> Reply:
        """Only ever makes a decision more careful."""
        words, steps = draft.words, steps_in(answer)
        if warning := self.guards.warning(words):
            return not_a_command("", warning)
        if not steps:
            return answer
        if any(UNKNOWN in step for step in steps):
            return self.name_unknown(words, answer)
        if unsaid := self.guards.unsaid(words, steps):
            return self.ask_unsaid(words, answer, unsaid)
        if not self.is_whole(draft, answer):
            return answer
        if self.guards.dangling_pronoun(words):
            return ask(answer, "clarify", WHICH, 'I cannot tell what "it" stands for')
        objection = self.sense.judge(*self.as_described(words, steps))
        if objection and objection.level == "forbidden":
            return ask(answer, "refuse", None, f"dangerous: {objection.reason}")
        remark = objection.reason if objection else None
        because = [f"{objection.level}: {objection.reason}"] if objection else []
        if dropped := [words[at] for at in self.guards.left_out(words, steps)]:
            lost = (
                f"I {'cannot place' if all(map(self.lexicon.known_form, dropped)) else 'do not know'} {quoted(dropped)}"
            )
            return ask(answer, "confirm", self.offer(answer, [lost, remark]), "; ".join([lost, *because]))
        if objection:
            return ask(answer, "confirm", self.offer(answer, [remark]), because[0])
        if self.guards.lacks_destination(words, steps):
            name = self.sense.kitchen.name(steps[-1][1])
            return ask(answer, "clarify", f"Where exactly should the {name} go?", "I do not know that place")
        return answer

    def as_described(self, words: list[str], steps: list[list[str]]) -> tuple[Any, ...]:
        """What the command tells the sense check beyond its steps: materials, contents, and objects after "and"."""
        more, things, said = dict[str, set[str]](), set(), stems(" ".join(words))
        for key in {key for step in steps for key in step[1:]}:
            for at in (at for at, word in enumerate(said) if word in self.guards.cues(key, is_action=False)):
                before = words[:at]
                while before and (
                    before[-1] in self.guards.before_noun
                    or self.guards.is_nounlike(before[-1])
                    or self.material(before[-1])
                ):
                    more.setdefault(key, set()).update(self.material(word := before.pop()))
                    if word in ("the", "a"):
                        break
                if before[-1:] == ["and"] and len(steps) == 1:
                    things.add(key)
        contents = []
        for start in (at for at, word in enumerate(words) if word in ("with", "containing", "holding")):
            for key, names in self.lexicon.names.items():
                if key not in steps[0] and any(find(stems(name), said[start : start + 5]) for name in names):
                    contents.append(key)
        return steps, more, things, {steps[0][1]: contents}

    def material(self, word: str) -> set[str]:
        return {name for name, words in self.sense.kitchen.materials.items() if word in words}

    def name_unknown(self, words: list[str], answer: Reply) -> Reply:
        """Put the user's own words in the place of the signs, and ask about them."""
        count = sum(step.count(UNKNOWN) for step in steps_in(answer))
        runs = sorted(self.guards.unknown_runs(words)[:count], key=lambda run: run.start)
        phrases = [" ".join(words[run.start : run.stop]) for run in runs]
        if not phrases:
            return answer | {"question": REPHRASE}
        own = iter(phrases)

        def named(word: str | None) -> str | None:
            return next(own, word) if word == UNKNOWN else word

        steps = [s | {"action": named(s["action"]), "objects": list(map(named, s["objects"]))} for s in answer["steps"]]
        unknown = f"I do not know {quoted(phrases)}"
        return ask(answer | {"steps": steps}, "clarify", f"{unknown}. What do you mean by that?", unknown)

    def ask_unsaid(self, words: list[str], answer: Reply, unsaid: list[str]) -> Reply:
        """T5 wrote a known word that nobody said. Ask about the user's word, not about that one."""
        steps = steps_in(answer)
        strange = [words[at] for at in self.guards.unexplained(words, steps)][:2]
        if strange:
            unknown = f"I do not know {quoted(strange)} as an action or object"
            return ask(answer, "clarify", f"{unknown}. What do you mean by that?", unknown, unsaid)
        question = "What should I do?" if unsaid[0] == steps[0][0] else WHICH
        return ask(answer, "clarify", question, f"the command does not name {spoken(unsaid[0])}", unsaid)
