"""A robot whose readings and links are made by hand, so that the dialogue can be tested without training.

Spelling links most words to a reading. Brackets link the others: "[rinse]0 [two]1amount mugs [, sorry]repair".
The number is a word of the reading, and the name a `Part` or `lost`. A number alone gives a verb, or a name.
"""

import re
from dataclasses import dataclass, field, replace

from kqe import Assistant, Hypothesis
from kqe.checks.guesses import Guesser
from kqe.checks.offers import Offers
from kqe.data.language import ASKED, LINE, THEN, UNKNOWN, verb_of
from kqe.data.links import LOST, NOTHING, PAUSE, Part, by_names, is_action, words_of
from kqe.data.words import WORDS
from kqe.domain import Domain
from kqe.scene.settling import Eyes

BRACKET = re.compile(r"\[([^\]]*)\](\d*)([a-z]*)|([^\[]+)")


def hypothesis(marked, p=1.0, end=1.0):
    """A scored reading. A ? stands after a doubted word, or in a doubted gap."""
    words, p_bad = [], [0.0]
    for word in marked.split():
        if word == "?":
            p_bad[-1] = 0.4
        else:
            words.append(word.rstrip("?"))
            p_bad += [1.0 if word == "*" else 0.4 * word.endswith("?"), 0.0]
    return Hypothesis(words, [1.0] * len(words), end, p=p, p_bad=p_bad)


def plain(marked):
    """A line without its brackets."""
    return "".join(inside or outside for inside, _, _, outside in BRACKET.findall(marked))


def brackets_of(marked):
    """For each word of a line, the number and the name after its bracket; None outside of brackets."""
    labels = []
    for inside, number, name, outside in BRACKET.findall(marked):
        labels += [(number, name) if inside else None] * len(inside or outside)
    return [labels[word.start] for word in words_of(plain(marked))]


def link_of(word, number, name, target):
    if name == "lost":
        return LOST, Part.CHAT
    if not number or name:
        return int(number or NOTHING), Part(name or "chat")
    if is_action(target, int(number)):
        return int(number), Part.VERB
    return int(number), Part.ARTICLE if word in WORDS.articles else Part.PRONOUN if word in (
        "it",
        "them",
    ) else Part.NAME


@dataclass
class ByHand:
    """Gives the readings that it was handed. Any other line it takes word for word: a verb, and the names in it."""

    domain: Domain
    given: dict = field(default_factory=dict)  # by the line as T5 gets it
    brackets: dict = field(default_factory=dict)
    reads_context = True

    def knowing(self, readings):
        """`readings` has, for some lines, the hypotheses or just one reading to be sure of."""
        given, brackets = dict(self.given), dict(self.brackets)
        for marked, own in dict(readings).items():
            command = self.domain.masked(plain(marked))
            given[command] = [hypothesis(own)] if isinstance(own, str) else own
            brackets[command] = brackets_of(marked) if "[" in marked else None
        return replace(self, given=given, brackets=brackets)

    def can_read(self, command):
        return "<" not in command

    def propose(self, requests):
        return [[self.linked(request, found) for found in self.readings(request)] for request in requests]

    def readings(self, request):
        return self.given.get(request.command) or [hypothesis(self.read(request.command, request.before))]

    def read(self, command, before):
        """ "It" is the first object of the last step. Names alone go where the robot has asked for some."""
        last = re.split(f"{LINE}|{THEN}", before)[-1].split()
        keys = {"it": "".join(last[1:2]).replace(ASKED, UNKNOWN) or UNKNOWN, UNKNOWN: UNKNOWN}
        verb, *rest = words = [word for word in command.split() if word != PAUSE] or [""]
        keys |= {word: key for word in words if word not in WORDS.small and (key := self.domain.names.key([word]))}
        fitting = [own for own in [*(f"{verb}-{word}" for word in rest), verb] if own in self.domain.known.actions]
        named = rest if fitting else words
        objects = " ".join(keys[word] for word in named if word in keys)
        if not objects or not all(word in keys or word in WORDS.small - {"and"} for word in named):
            return "# other"
        if fitting:
            return f"{fitting[0]} {objects}"
        return " ".join(last).replace(ASKED, objects) if ASKED in last[1:] else "# other"

    def linked(self, request, found):
        if not found.steps or found.links:
            return found
        lexicon, brackets = self.domain.lexicon, self.brackets.get(request.command) or [None] * len(request.line)
        said = [lexicon.mask(word.text) if word.text.isalpha() else word.text for word in request.line]
        for at, bracket in enumerate(brackets):  # so that spelling looks for no other verb
            if bracket:
                to, part = link_of(said[at], *bracket, found.words)
                said[at] = verb_of(found.words[to]) if part == Part.VERB and found.words[to] != UNKNOWN else PAUSE
        spelt = by_names(said, found.words, lexicon.names)
        links = [
            link_of(word.text, *bracket, found.words) if bracket else link
            for word, bracket, link in zip(request.line, brackets, spelt, strict=True)
        ]
        pairs = zip(request.line, links, strict=True)
        return replace(found, links=[replace(word, to=to, part=part) for word, (to, part) in pairs])


def robot(domain, readings=(), **settings):
    """It takes each hypothesis's `p` as given."""
    offers = Offers(domain, Guesser(domain.lexicon, domain.word_model), {})
    settings = {"threshold": 0.75, "offers": offers} | settings
    return Assistant(domain, ByHand(domain).knowing(readings), lambda _, scored: scored, **settings)


def seeing_robot(domain, judge, readings=(), **settings):
    return robot(domain, readings, eyes=Eyes.of(domain, judge, {"remark": {"closeness": 10}}, sure=0.75), **settings)


def knowing(robot, readings):
    """The same robot with some more readings."""
    return replace(robot, parser=robot.parser.knowing(readings))


def talk(robot, lines, scene=None):
    """The replies to some lines, which have " | " between them. A line may bring its reading, after " => "."""
    turns = [line.partition(" => ")[::2] for line in lines.split(" | ")]
    conversation = knowing(robot, {marked: reading for marked, reading in turns if reading}).conversation()
    return [conversation.say(plain(marked), scene) for marked, _ in turns]


def done(reply):
    """The executed steps, with each thing's id if it has one. Else the decision."""
    steps = [
        [step["action"], *(str(thing["id"] or key) for thing, key in zip(step["things"], step["objects"], strict=True))]
        for step in reply["steps"]
    ]
    return " ; ".join(map(" ".join, steps)) if reply["decision"] == "execute" else reply["decision"]
