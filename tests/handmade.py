"""A robot whose readings are made by hand, so that checks, questions and answers can be tested without training."""

import re
from dataclasses import dataclass, field, replace

from kqe import Assistant, Hypothesis
from kqe.context.context import Context
from kqe.context.line import marks_by_words
from kqe.context.marks import WORD, Role, Word
from kqe.data.lexicon import SMALL_WORDS
from kqe.dialogue.phrasing import PREPOSITIONS
from kqe.domain import Domain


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


@dataclass
class Literal:
    """Gives the readings that it was handed. Any other command it takes word for word: a verb, and the names in it."""

    domain: Domain
    given: dict = field(default_factory=dict)

    def can_read(self, command):
        return "<" not in command

    def propose(self, commands):
        return [self.given.get(command) or [hypothesis(self.read(*command.split()))] for command in commands]

    def read(self, verb, *rest):
        names, actions = self.domain.guards.keys_by_name | {"*": "*"}, self.domain.known.actions
        objects = [names[word] for word in rest if word in names]
        fitting = [action for action in [*(f"{verb}-{word}" for word in rest), verb] if action in actions]
        plain = all(word in names or word in SMALL_WORDS - {"and"} for word in rest)
        return " ".join([fitting[0], *objects]) if fitting and objects and plain else "# other"


def robot(domain, readings=(), **settings):
    """`readings` has, for some commands, the hypotheses or just one reading to be sure of."""
    given = {
        domain.masked(domain.words(command)): [hypothesis(own)] if isinstance(own, str) else own
        for command, own in dict(readings).items()
    }
    return Assistant(domain, Literal(domain, given), lambda _, scored: scored, **{"threshold": 0.75} | settings)


class ByHand:
    """Reads marks from brackets: "[wash]verb [the]article [mug]name". Elsewhere the first word is the verb."""

    def __init__(self, domain):
        self.domain, self.given = domain, {}

    def plain(self, marked):
        """The line without its brackets. Its marks are remembered."""
        text, roles = "", []
        for inside, role, outside in re.findall(r"\[([^\]]*)\]([a-z]+)|([^\[]+)", marked):
            roles += [Role(role or "chat")] * len(inside or outside)
            text += inside or outside
        if "[" in marked:
            self.given[text] = [Word(w[0], roles[w.start()], 1.0, w.start(), text) for w in WORD.finditer(text)]
        return text

    def mark(self, text):
        if text in self.given:
            return self.given[text]
        words = marks_by_words(self.domain, text)
        verbs = self.domain.answers.verbs
        is_command = words[0].text in verbs and words[0].role == Role.CHAT
        rest = [replace(w, role=Role.PARTICLE) if w.text in PREPOSITIONS else w for w in words[1:]]
        return [replace(words[0], role=Role.VERB) if is_command else words[0], *rest]


WEIGHTS = {
    "it": {
        "in the last step": 3,
        "was acted on, and is to be": 1,
        "allows the action": 3,
        "undoes what was done to it": 6,
    },
    "instead": {"the first object, to be followed up": 1, "allows the action": 2, "is like the new one": 6},
    "remark": {"closeness": 10},
}


def seeing_robot(domain, judge, readings=(), **settings):
    """With marks by hand, so that what follows from them can be tested without training a marker."""
    context = replace(Context.of(domain, judge, judge, WEIGHTS, allowance=1.0, sure=0.75), marker=ByHand(domain))
    return robot(domain, readings, context=context, **settings)


def talk(robot, lines, scene=None):
    """The replies to some marked lines, which have " | " between them."""
    conversation = robot.conversation()
    return [conversation.say(robot.context.marker.plain(line), scene) for line in lines.split(" | ")]


def done(reply):
    """The executed steps, with each thing's id if it has one. Else the decision."""
    steps = [
        [step["action"], *(str(thing["id"] or key) for thing, key in zip(step["things"], step["objects"], strict=True))]
        for step in reply["steps"]
    ]
    return " ; ".join(map(" ".join, steps)) if reply["decision"] == "execute" else reply["decision"]
