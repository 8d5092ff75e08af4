"""A robot whose readings are made by hand, so that checks, questions and answers can be tested without training."""

from dataclasses import dataclass, field

from kqe import Assistant, Hypothesis
from kqe.data.lexicon import SMALL_WORDS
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
