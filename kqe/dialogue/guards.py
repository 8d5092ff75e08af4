"""Checks behind the model: does a reading account for the command, and the command for the reading?"""

import re
from collections.abc import Sequence
from itertools import groupby

from kqe.corpus.english import find, stem, stems
from kqe.corpus.language import verb_of
from kqe.corpus.lexicon import SMALL_WORDS, Lexicon
from kqe.corpus.phrasebook import load_phrasebook

Steps = Sequence[Sequence[str]]
TOOLS = {"with", "use", "using"}  # a known object after these may be left out, an unknown one not
NO_NOUNS = re.compile(r"\b(can (you|u|i|we)|hand(?= it| them))\b")
DESTINATIONS = {"in", "on", "into", "onto", "to", "inside", "beside", "behind", "near", "under", "by", "between"}


class Guards:
    def __init__(self, lexicon: Lexicon) -> None:
        self.lexicon, self.book = lexicon, load_phrasebook()
        self.harmless = self.book.harmless_pattern()
        self.nouns = {stem(name.split()[-1]) for names in lexicon.names.values() for name in names}
        self.verbs = {stem(key[:-1]) for key in lexicon.cues if key.endswith("-")} | {
            stem(verb_of(key.split()[0])) for key in lexicon.wordings
        }
        self.before_noun = self.book.words("one", "many", "portion", "adjective") - {"of"}
        self.free = self.book.words(
            "request", "then", "find", "whereabouts", "origin", "part", "contents", "one", "many"
        )

    def warning(self, words: list[str]) -> str | None:
        """The kind of a warning word in the command, such as "negation" for "not"."""
        rest = self.harmless.sub(" ", " ".join(words)).split()
        return next(
            (kind for kind, cues in self.book.warnings.items() if any(find(c.split(), rest) for c in cues)), None
        )

    def cues(self, word: str, is_action: bool) -> set[str]:
        if is_action:
            return {stem(verb_of(word)), *self.lexicon.cues.get(f"{verb_of(word)}-", [])}
        return set(self.lexicon.cues.get(word, []))

    def unsaid(self, words: list[str], steps: Steps) -> list[str]:
        """The actions and objects of a reading for which the command has no word."""
        said = set(map(stem, words))
        return [word for step in steps for at, word in enumerate(step) if said.isdisjoint(self.cues(word, at == 0))]

    def is_nounlike(self, word: str) -> bool:
        return stem(word) in self.nouns or self.lexicon.known_form(word) is None

    def only_describes(self, words: list[str], at: int) -> bool:
        """Whether a word describes an object ("the striped towel") or says where it is ("from the bedroom")."""
        after = [word for word in words[at + 1 :] if self.lexicon.known_form(word)][:1]
        in_phrase = at > 0 and (words[at - 1] in self.before_noun or stem(words[at - 1]) not in self.nouns)
        if after and in_phrase and (after == ["of"] or stem(after[0]) in self.nouns - {"can"}):
            return True
        if after and at > 0 and words[at - 1] in self.before_noun and after[0] in self.before_noun - SMALL_WORDS:
            return True
        for back in range(at - 1, max(at - 7, -1), -1):
            word = words[back]
            if word in self.book.locating or (word in TOOLS and self.lexicon.known_form(words[at])):
                return True
            if word in ("and", "then") or words[back + 1] in ("the", "a", "an", "my"):  # a new phrase began here
                return word == "and" and "between" in words[:back]
        return False

    def unexplained(self, words: list[str], steps: Steps) -> list[int]:
        """Where the command has words that are neither in the reading nor the phrasebook's."""
        explained = {cue for step in steps for at, word in enumerate(step) for cue in self.cues(word, at == 0)}
        explained |= {
            s for step in steps for key in step[1:] for n in self.lexicon.names.get(key, []) for s in stems(n)
        }
        return [
            at
            for at, word in enumerate(words)
            if not self.lexicon.known_form(word) or not (stem(word) in explained or word in self.free | SMALL_WORDS)
        ]

    def left_out(self, words: list[str], steps: Steps) -> list[int]:
        """Where the command has a verb, an object or an unknown word that the reading drops."""
        return [
            at
            for at in self.unexplained(words, steps)
            if (stem(words[at]) in self.verbs and (at == 0 or words[at - 1] in ("and", "then")))
            or (self.is_nounlike(words[at]) and not self.only_describes(words, at))
        ]

    def dangling_pronoun(self, words: list[str]) -> bool:
        """Whether an "it" or "them" comes before any object that it could stand for."""
        for word in NO_NOUNS.sub(" ", self.harmless.sub(" ", " ".join(words))).split():
            if word in ("it", "them") or stem(word) in self.nouns:
                return word in ("it", "them")
        return False

    def lacks_destination(self, words: list[str], steps: Steps) -> bool:
        """ "Put the cup next to the sink" must not become just `put cup`."""
        verb = verb_of(steps[-1][0])
        if len(steps[-1]) > 2 or verb not in self.book.placing:
            return False
        cues = self.cues(steps[-1][0], is_action=True)
        rest = words[
            max(
                (at for at, word in enumerate(words) if stem(word) in cues and word not in self.before_noun), default=0
            ) :
        ]
        links = {"to", "into", "onto"} if verb == "bring" else DESTINATIONS
        for at, word in enumerate(rest[:-1]):
            locates = verb == "bring" and (
                rest[at - 1] in ("next", "close", "closest", "nearest") or "of" in rest[at : at + 5]
            )
            if (
                word in links
                and not locates
                and rest[at + 1] not in ("me", "us")
                and any(map(self.is_nounlike, rest[at + 1 :]))
            ):
                return not (verb == "throw" and "from" in rest)
        return False

    def unknown_runs(self, words: list[str]) -> list[range]:
        """Each stretch of unknown words. Those that do more than describe or locate come first."""
        groups = groupby(range(len(words)), lambda at: self.lexicon.known_form(words[at]) is None)
        runs = [range(places[0], places[-1] + 1) for unknown, group in groups if unknown and (places := list(group))]
        return sorted(runs, key=lambda run: self.only_describes(words, run[-1]))
