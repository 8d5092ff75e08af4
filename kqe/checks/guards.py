"""Checks behind the model: does a reading account for the command, and the command for the reading?"""

import re
from collections.abc import Sequence
from itertools import groupby, pairwise

from kqe.data.english import plural, stem, stems
from kqe.data.language import UNKNOWN, verb_of
from kqe.data.lexicon import SMALL_WORDS, Lexicon
from kqe.data.phrasebook import load_phrasebook
from kqe.data.polite import without_polite

Steps = Sequence[Sequence[str]]
ARTICLES = {"the", "a", "an", "my", "your", "our", "this", "that"}
TOOLS = {"with", "use", "using"}  # a known object after these may be left out, an unknown one not
DESTINATIONS = set("in on into onto to inside beside behind near under by between over at above below against".split())
BEFORE_VERB = {"and", "then", "please", "you"}
OPPOSITES = {"on": "off", "off": "on", "up": "down", "down": "up"}
AMOUNT = re.compile(r"\d+[a-z]{0,4}")  # "50g"
NO_NOUNS = re.compile(r"\b(can (you|u|i|we)|hand(?= it| them))\b")


class Guards:
    def __init__(self, lexicon: Lexicon) -> None:
        book = load_phrasebook()
        self.lexicon, self.book, self.harmless = lexicon, book, book.harmless_pattern()
        self.nouns = {stem(name.split()[-1]) for names in lexicon.names.values() for name in names}
        self.names_by_start: dict[str, list[tuple[list[str], str]]] = {}  # trying every name takes as long as T5
        for name, key in ((stems(name), key) for key, names in lexicon.names.items() for name in names):
            self.names_by_start.setdefault(name[0], []).append((name, key))
        self.keys_by_name = {
            form: key for key, names in lexicon.names.items() for name in names for form in (plural(name), name)
        }
        self.people = book.words("person") - ARTICLES - {"them"}
        self.verbs_as_said = {verb_of(key.split()[0]) for key in lexicon.wordings}
        self.verbs = set(map(stem, self.verbs_as_said))
        self.before_noun = book.words("one", "many", "portion", "adjective") - {"of"}
        self.free = book.words("request", "then", "find", "whereabouts", "origin", "part", "one", "many") | SMALL_WORDS
        self.seeking = book.words("find") - book.words("whereabouts") | {"face", "facing", "approach", "cross", "help"}
        self.free, self.seeking = self.free | TOOLS, self.seeking | TOOLS

    def warnings(self, words: list[str]) -> list[str]:
        """The kinds of the warning words in the command, such as "negation" for "not"."""
        rest = f" {' '.join(self.harmless.sub(' ', ' '.join(words)).split())} "
        return [kind for kind, cues in self.book.warnings.items() if any(f" {cue} " in rest for cue in cues)]

    def bears_out(self, reason: str, words: list[str]) -> bool:
        """Whether the command is worded as those are from which T5 learnt a reason not to act."""
        masked = self.lexicon.mask(without_polite(" ".join(words)))
        is_foreign = UNKNOWN in masked.split() and self.nouns.isdisjoint(stems(NO_NOUNS.sub(" ", " ".join(words))))
        return (reason == "other" and is_foreign) or self.book.can_give(reason, masked)

    def cues(self, word: str, is_action: bool) -> set[str]:
        if is_action:
            return {stem(verb_of(word)), *self.lexicon.cues.get(f"{verb_of(word)}-", [])}
        return set(self.lexicon.cues.get(word, []))

    def unsaid(self, words: list[str], steps: Steps) -> list[str]:
        """The actions and objects of a reading for which the command has no word, or has the opposite."""
        said = set(map(stem, words))
        missing = [word for step in steps for at, word in enumerate(step) if said.isdisjoint(self.cues(word, at == 0))]
        switches = [step[0].split("-") for step in steps if re.fullmatch("(turn|switch)-(on|off|up|down)", step[0])]
        return missing + [f"{verb}-{way}" for verb, way in switches if OPPOSITES[way] in words and way not in words]

    def is_nounlike(self, word: str) -> bool:
        return stem(word) in self.nouns or word in self.people or self.lexicon.known_form(word) is None

    def only_describes(self, words: list[str], at: int) -> bool:
        """Whether a word describes an object ("the striped towel") or says where it is ("from the bedroom")."""
        known = bool(self.lexicon.known_form(words[at]))
        after = next((word for word in words[at + 1 :] if self.lexicon.known_form(word)), "")
        previous = words[at - 1] if at else ""
        if previous in self.before_noun and (after == "of" or after in self.before_noun - SMALL_WORDS - ARTICLES):
            return True
        if AMOUNT.fullmatch(words[at]) and after == "of":
            return True
        if at and (previous in self.before_noun or stem(previous) not in self.nouns) and stem(after) in self.nouns:
            return True
        if previous in self.book.locating and after == "of" or (known and previous in self.book.locating):
            return True
        for back in range(at - 1, max(at - 7, -1), -1):
            word, has_article = words[back], words[back + 1] in ARTICLES
            if word == "of" and not has_article and back and stem(words[back - 1]) in self.nouns:
                continue  # "a bottle of lotion" plays the part that "a bottle" would
            if word in self.book.locating:
                return known or words[back + 1] in self.before_noun  # not "on friday"
            if word in ("and", "then", *TOOLS) or has_article:  # a new phrase began here
                return (word in TOOLS and known) or (word == "and" and "between" in words[:back])
        return False

    def opens_step(self, words: list[str], at: int) -> bool:
        """Whether a word is a verb that starts a step, and not just a way there ("turn left", "find it")."""
        word, previous, after = words[at], words[at - 1] if at else "and", "".join(words[at + 1 : at + 2])
        opens = previous in BEFORE_VERB
        # A comma is lost by now, so "open it" and "open the" must tell by themselves.
        if after in ("it", "them") and word not in self.free and word not in self.book.locating:
            return True
        if word in self.verbs_as_said and after in ARTICLES - {"that"} and previous not in self.before_noun:
            opens |= stem(word) not in self.nouns and word not in self.book.locating
        if stem(word) not in self.verbs or not opens:
            return False
        return word not in self.free or (after in ("the", "it", "them", "on", "off") and word not in self.seeking)

    def unexplained(self, words: list[str], steps: Steps) -> list[int]:
        """Where the command has words that the reading does not account for."""
        explained = {cue for step in steps for at, word in enumerate(step) for cue in self.cues(word, at == 0)}
        names = [name for step in steps for key in step[1:] for name in self.lexicon.names.get(key, [])]
        explained.update(stems(" ".join(names)))
        return [at for at, word in enumerate(words) if stem(word) not in explained or not self.lexicon.known_form(word)]

    def strange(self, words: list[str], steps: Steps) -> list[str]:
        """The unexplained words that are no part of the phrasebook either."""
        return [words[at] for at in self.unexplained(words, steps) if words[at] not in self.free | self.before_noun]

    def left_out(self, words: list[str], steps: Steps) -> list[int]:
        """Where the command has a verb, an object or an unknown word that the reading drops."""
        return self.listed_verbs(words, steps) + [
            at
            for at in self.unexplained(words, steps)
            if self.opens_step(words, at)
            or (words[at] not in self.free and self.is_nounlike(words[at]) and not self.only_describes(words, at))
        ]

    def listed_verbs(self, words: list[str], steps: Steps) -> list[int]:
        """The middle verb of "wash, peel and chop", if the reading has it as an object or not at all."""
        unread = self.verbs_as_said - {verb_of(step[0]) for step in steps}
        return [
            at
            for at in range(1, len(words) - 2)
            if words[at] in unread
            and words[at + 1] == "and"
            and {words[at - 1], words[at + 2]} <= self.verbs_as_said - self.free
            and (words[at + 2] not in self.before_noun or not ARTICLES.isdisjoint(words[at + 3 : at + 4]))  # "cut the"
            and (at == 1 or words[at - 2] in BEFORE_VERB)
        ]

    def dangling_pronoun(self, words: list[str]) -> bool:
        """Whether an "it" or "them" comes before any object that it could stand for."""
        for word in NO_NOUNS.sub(" ", self.harmless.sub(" ", " ".join(words))).split():
            if word in ("it", "them") or stem(word) in self.nouns:
                return word in ("it", "them")
        return False

    def clauses(self, words: list[str], steps: Steps) -> list[list[str]]:
        """For each step, the command's words from its verb to the next step's."""
        starts = [-1]
        for action, *_ in steps:
            later = range(starts[-1] + 1, len(words))
            own = [at for at in later if stem(words[at]) == stem(verb_of(action))]
            cued = [at for at in later if stem(words[at]) in self.cues(action, True)]
            telling = [at for at in cued if words[at] not in self.free]  # not "i want you to"
            starts.append([*own, *telling, *cued[-1:], max(starts[-1], 0)][0])
        return [words[start:end] for start, end in pairwise([*starts[1:], len(words)])]

    def without_destination(self, words: list[str], steps: Steps) -> list[Sequence[str]]:
        """The steps without a clear place, as when "put the cup next to the sink" becomes `put cup`."""
        lost = []
        for step, clause in zip(steps, self.clauses(words, steps), strict=True):
            verb, text = verb_of(step[0]), " ".join(clause)
            if verb == "bring" or "away" in clause:  # there, "on the table" says where the thing is now
                text = re.sub(r"\b((next|close|closest|nearest) to|to (the|your) (left|right)|to (me|us))\b", "", text)
            links = {"to", "into", "onto"} if verb == "bring" or "away" in clause else DESTINATIONS
            links = links if verb in self.book.placing else {"into", "onto"}
            clause = re.sub(r"\bwith (the |a )?\w+", "", text.removeprefix("add in ")).split()
            rest = next((clause[at + 1 :] for at, word in enumerate(clause) if word in links), [])
            named = any(stem(word) in self.cues(key, False) or word == "it" for key in step[2:] for word in rest)
            after_article = {word for before, word in pairwise(rest) if before in ARTICLES} - self.free
            is_place = any(map(self.is_nounlike, rest)) or after_article - self.before_noun
            # In `put-on tomato plate microwave`, does the plate go in too, or is it the place?
            two_places = verb in self.book.placing and len(step) > 3 and "and" not in clause
            if two_places or (is_place and not named and (verb in self.book.placing or rest[0] in ARTICLES)):
                lost.append(step)
        return lost

    def names_only_a_place(self, words: list[str], step: Sequence[str]) -> bool:
        """Whether a step's one object is said after its preposition, and no other noun or pronoun is."""
        nouns = [at for at, word in enumerate(words) if self.is_nounlike(word) or word in ("it", "them")]
        link = step[0].split("-")[-1]
        said_after = len(step) == 2 and link in DESTINATIONS and nouns and link in words[: nouns[0]]
        return bool(said_after) and nouns == list(range(nouns[0], nouns[-1] + 1))

    def lone_object(self, words: list[str]) -> str | None:
        """The object, if the command is just its name, as "the spoon, please" is."""
        said = [word for word in words if word != "please"]
        if said and said[0] in ARTICLES:
            said = said[1:]
        elif len(said) > 1 and said[0] in self.verbs_as_said:  # "wash cloth" is a name, but also a command
            return None
        return self.keys_by_name.get(" ".join(said))

    def unknown_runs(self, words: list[str]) -> list[range]:
        """Each stretch of unknown words. Those that do more than describe or locate come first."""
        groups = groupby(range(len(words)), lambda at: self.lexicon.known_form(words[at]) is None)
        runs = [range(places[0], places[-1] + 1) for unknown, group in groups if unknown and (places := list(group))]
        return sorted(runs, key=lambda run: self.only_describes(words, run[-1]))
