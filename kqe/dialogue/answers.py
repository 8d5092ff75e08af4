"""Reading an answer: yes, no, a number, an object, an action, or more than that. What is left over makes it unclear."""

import re
from collections.abc import Collection
from dataclasses import dataclass, field

from rapidfuzz import process
from rapidfuzz.distance import OSA

from kqe.data.english import plain_words, plural, stem, stems
from kqe.data.kitchen import Kitchen
from kqe.data.language import Vocabulary, spoken, verb_of
from kqe.data.lexicon import Lexicon
from kqe.data.phrasebook import load_phrasebook
from kqe.dialogue.phrasing import PREPOSITIONS


def any_of(phrases: str) -> str:
    return "(?:" + "|".join(sorted(map(str.strip, phrases.split(",")), key=len, reverse=True)) + r")(?= |$)"


YES = any_of(
    "y, ye+s+, yse, yeah?, yeh, yea+h, ye, yah?, ye+p+, yup, aye, sure, sure thing, ok, okay, k, alright, all right, "
    "right, correct, exactly, indeed, of course, certainly, absolutely, definitely, affirmative, fine, good, great, "
    "perfect, true, uh huh, mhm, mm hmm, go ahead, go on, go for it, do it, do that, do so, please do, do it anyway, "
    "anyway, carry on, proceed, confirm, confirmed, sounds good, sounds right, you got it, you've got it, spot on, "
    "it is$, that one, i do, i am sure, i'm sure, i know, no problem, no worries, why not, "
    "(?:that's|thats|that is|it's|it is) (?:right|correct|it|fine|ok|okay|the one|what i (?:meant|said|want))"
)
NO = any_of(
    "n, no+, nope, nah, naw, nay, negative, wrong, incorrect, no way, not really, not quite, not exactly, not at all, "
    "not right, not correct, not that, not that one, of course not, certainly not, definitely not, absolutely not, "
    "uh uh, don't, dont, do not, don't do that, don't do it, do not do that, do not do it, better not, "
    "i don't think so, neither(?: one)?, (?:neither|none) of (?:them|those|these), something else, "
    "(?:that's|thats|that is|it's|it is) (?:wrong|not (?:right|correct|it|what i (?:meant|said|want)))"
)
CANCEL = any_of(
    "never ?mind, nvm, forget (?:about )?(?:it|that), (?:cancel|stop)(?: it| that)?, abort, quit, "
    "(?:leave|skip|drop) it, "
    "scratch that, don't bother, dont bother, (?:it )?doesn't matter, do nothing, i(?:'ve| have)? changed my mind, "
    "i'll do it myself"
)
NOTHING = any_of(
    "nothing(?: else| more| at all)?, none, no(?:where| other)(?: else)?, that's all, that is all, just that"
)
FILLERS = any_of(
    "u+m+, uh+(?! huh| uh), er+m?, oh+, ah+, hm+, well, sorry, oops, actually, please(?! do), pls, thanks?(?: you)?, "
    "cheers, robot, just(?! that$), only, ^then, then$, (?<=no )wait, (?<!what )i (?:mean|meant|said)(?: to say)?, "
    "(?<!what )i (?:want|wanted|need)(?: you to)?, "
    "i'd like(?: you to)?, (?:can|could|would) you, you should, make (?:it|that), instead$, rather$"
)
UNSURE = re.compile(
    r"\b(maybe|perhaps|probably|possibly|guess|think|suppose|dunno|unsure|either|or|both|anything|wait|what|"
    r"hold (?:it|on)$)\b"
)
NUMBERS = {"first": 0, "1st": 0, "1": 0, "one": 0, "former": 0, "second": 1, "2nd": 1, "2": 1, "two": 1}
NUMBERS |= {"third": 2, "3rd": 2, "3": 2, "three": 2, "last": -1, "latter": -1}
BOTH = re.compile(r"(?:(\w+) )??(?:them |those )?(?:both|all)(?: three| of (?:them|those|these))?")
ORDINAL = re.compile(rf"(?:the |number |option )*({'|'.join(NUMBERS)})(?: one| option| choice)?")
DENIED = re.compile(r"(?:^|\b)(?:(?:it's|it is|and) )?(?:not|instead of|rather than) (.+)")
GO_ON = tuple("do stop cancel leave skip carry go not right fine good drop it".split())
PRONOUNS = {"it", "them", "that", "this", "those"}


@dataclass(frozen=True)
class Answer:
    # yes, no, nothing, number, both, words (objects or an action), other, cancel, new (cancel, and a command), unclear
    kind: str
    text: str = ""  # what is left of it after a yes or no and the small talk
    objects: list[str] = field(default_factory=list)
    action: str = ""
    link: str = ""  # the preposition before the objects
    number: int = 0
    said: str = ""  # "yes" or "no", if it opened with one
    denied: list[str] = field(default_factory=list)  # "not the cup"
    denied_number: int | None = None  # "not the first one"
    substitute: bool = False  # "use the oven": it stands in for the object that it is most like


def openers(clause: str) -> tuple[list[str], str]:
    """The kinds of the set phrases that a clause opens with, and the rest of it."""
    kinds = []
    while match := re.match(f"({CANCEL})|({NOTHING})|({YES})|({NO})", clause):
        after = clause[match.end() :].strip()
        # Some also begin a sentence: "don't open it", "stop the blender", "leave it open".
        if after and match[0].startswith(GO_ON) and not re.match(f"{CANCEL}|{YES}|{NO}", after):
            break
        kinds.append(["cancel", "nothing", "yes", "no"][(match.lastindex or 1) - 1])
        clause = after
    return kinds, clause


class AnswerReader:
    def __init__(self, kitchen: Kitchen, known: Vocabulary, lexicon: Lexicon | None, english: Collection[str]) -> None:
        self.known, self.lexicon, self.english, book = known, lexicon, english, load_phrasebook()
        self.describing = book.words("one", "many", "portion", "adjective") - {"all", "both", "other", "another"}
        self.describing |= {word for adjectives in kitchen.materials.values() for word in adjectives} | {"an"}
        # Later entries win: what the robot itself calls an object always stands for it.
        names = [(name, key) for key, own in (lexicon.names.items() if lexicon else ()) for name in own]
        names += [(name, key) for key, thing in kitchen.objects.items() for name in thing.names]
        names += [(name, key) for key in kitchen.objects for name in (spoken(key), kitchen.name(key))]
        self.spellings = {plain_words(name): key for name, key in names}
        self.letters = {
            form.replace(" ", ""): key for name, key in self.spellings.items() for form in (plural(name), name)
        }
        self.names = {tuple(stems(name)): key for name, key in self.spellings.items()}
        self.verbs = sorted({verb_of(action) for action in known.actions})
        # A verb to put before a description, so that the models can read it as a command.
        self.carrier = next((verb for verb in ("take", "pick up", "bring") if verb in self.verbs), self.verbs[0])

    def read(self, text: str) -> Answer:
        opened, denied, parts, number = list[str](), list[str](), list[str](), None
        for clause in re.split(r"[,.;:!]|\s[-–—]\s|\bbut\b", text.lower()):
            rest = " ".join(re.sub(rf"(?:^| ){FILLERS}", " ", plain_words(clause)).split())
            if bare := re.fullmatch(r"no (?!the |an? |in |on )(.+)", rest):
                denied += self.objects(bare[1].split())[1]  # "no salt" may refuse the salt, or ask for it
            kinds, rest = openers(rest)
            if parts and {"no", "cancel"} & set(kinds):  # a second thought
                return Answer("cancel" if "cancel" in kinds and not rest else "unclear")
            opened += kinds
            if match := DENIED.search(rest):
                keys, ordinal = self.objects(match[1].split())[1], ORDINAL.fullmatch(match[1])
                if keys or ordinal:
                    denied, number = denied + keys, NUMBERS[ordinal[1]] if ordinal else number
                    opened, rest = [*opened, "no"], rest[: match.start()].strip()
            parts += [rest] if rest else []
        rest, said = " ".join(parts), "no" if "no" in opened else "yes" if "yes" in opened else ""
        if "cancel" in opened:
            return Answer("new", rest) if rest and rest.split()[0] in self.verbs else Answer("cancel")
        hedged = re.search(r"\bbut\b", text.lower()) and said != "no" or ("?" in text and len(rest.split()) < 3)
        if (both := BOTH.fullmatch(rest)) and not hedged and set(opened) <= {"yes"}:
            return Answer("both", action=both[1] or "do")
        if {"yes", "no"} <= set(opened) or UNSURE.search(rest) or hedged or ("nothing" in opened and rest):
            return Answer("unclear")
        if not rest:
            kind = "nothing" if "nothing" in opened and said != "yes" else said or "unclear"
            return Answer(kind, denied=denied, denied_number=number)
        if match := ORDINAL.fullmatch(rest):
            return Answer("number" if NUMBERS[match[1]] != number else "unclear", number=NUMBERS[match[1]])
        return self.content(rest, said, denied)

    def content(self, text: str, said: str, denied: list[str]) -> Answer:
        words = re.sub(r"^(it's|its|it is|that's|that is|it should be|it goes) ", "", text).split()
        if words[0] == "use" and (objects := self.objects(words[1:])[1]):
            return Answer("words", text, objects, said=said, denied=denied, substitute=True)
        (link, objects), action = self.objects(words), self.action(words)
        if objects or action:
            return Answer("words", text, objects, action, link, said=said, denied=denied)
        return Answer("other", text, said=said, denied=denied)

    def objects(self, words: list[str]) -> tuple[str, list[str]]:
        """The preposition and the keys of a phrase such as "in the big pan" or "salt and pepper", if that is all."""
        text = re.sub(r"^(out of|off of) ", "from ", " ".join(words)).removeprefix("on top of ")
        link = text.split()[0] if text and text.split()[0] in PREPOSITIONS else ""
        text = text.removeprefix(link).strip()
        keys = [self.name(part.split()) for part in ([text] if self.name(text.split()) else text.split(" and "))]
        return (link, [key for key in keys if key]) if all(keys) else ("", [])

    def name(self, words: list[str]) -> str | None:
        """The object that some words name, after articles and adjectives. One slip is forgiven if it is no word."""
        starts = [at for at in range(len(words)) if set(words[:at]) <= self.describing]
        starts = starts[:1] if words[:1] and words[0] in self.verbs else starts  # "open the fridge" is no object
        for at in starts:
            if key := self.spellings.get(" ".join(words[at:])) or self.names.get(tuple(map(stem, words[at:]))):
                return key
        for at in starts:
            if key := self.letters.get("".join(words[at:])):  # "dish washer"
                return key
        for at in starts:
            if len(keys := {self.spellings[name] for name in self.near(words[at:], self.spellings)}) == 1:
                return keys.pop()
        return None

    def near(self, words: list[str], options: Collection[str]) -> list[str]:
        text = " ".join(words)
        if len(text) < 3 or all(
            word in self.english or (self.lexicon and word in self.lexicon.counts) for word in words
        ):
            return []
        return [found for found, *_ in process.extract(text, list(options), scorer=OSA.distance, score_cutoff=1)]

    def action(self, words: list[str]) -> str:
        """The known action of "wash", "pick it up" or "turn off"."""
        words = [word for word in words if word not in PRONOUNS]
        if not words:
            return ""
        verbs = words[:1] if words[0] in self.verbs else self.near(words[:1], self.verbs)
        action = "-".join([*verbs, *words[1:]])
        return action if len(verbs) == 1 and action in self.known.actions else ""
