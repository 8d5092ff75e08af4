"""Which earlier object a line goes back to: what "it" stands for, and what "no, a bowl" takes the place of."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from scipy.special import softmax

from kqe.context.clauses import NO_NOUN, Mention
from kqe.context.kinds import Kinds
from kqe.context.marks import Role, as_said
from kqe.context.meaning import weighed
from kqe.context.plan import Act, Ref
from kqe.data.language import PLAINER
from kqe.data.phrasebook import load_phrasebook
from kqe.types import Signals

SURE_REFERENCE, LEAST_RIVAL = 0.8, 0.05  # the probabilities from which an earlier object is taken, and is asked about
ANOTHER = {"other", "another"}


def earlier_objects(acts: Sequence[Act]) -> list[Ref]:
    """Each once, those of the latest step first."""
    found: list[Ref] = []
    for ref in (ref for act in reversed(acts) for ref in act.refs):
        found += [] if any(map(ref.is_same, found)) else [ref]
    return found


def completed(mention: Mention, old: Ref) -> Ref:
    """ "The blue one", "another" and "three" get their noun from the object that they go back to."""
    own = [word for word in mention.words if word.text.lower() not in NO_NOUN | ANOTHER or word.role == Role.AMOUNT]
    is_other = not ANOTHER.isdisjoint(mention.of(Role.ARTICLE, Role.NAME).split())
    if not is_other and all(word.role in (Role.AMOUNT, Role.ARTICLE) for word in own):
        count, unit = mention.amount or "", (old.amount or "").split()[1:][-1:]
        with_unit = " ".join([count, *unit]) if count.isalpha() or count.isdigit() else count  # "three" spoons
        return replace(old, said=mention.said, amount=with_unit or old.amount)
    at = max((number + 1 for number, word in enumerate(own) if word.role in (Role.ARTICLE, Role.NAME)), default=0)
    noun = [replace(word, start=-1, line="") for word in old.mention.words if word.role == Role.NAME][-1:]
    opening = [word for word in mention.words[:1] if word not in own and word.role == Role.ARTICLE]
    whole = Mention([*opening, *own[:at], *noun, *own[at:]])
    amount = mention.amount or (old.amount if mention.of(Role.ARTICLE) == "another" else None)
    return Ref(old.key, whole, mention.said, amount, other_than=(old.item,) if old.item and is_other else ())


@dataclass
class References:
    kinds: Kinds
    weights: dict[str, Signals] = field(default_factory=dict)  # "it" and "instead", as notebook 15 learns them

    def key(self, ref: Ref) -> str:
        """Its kind, or the one that it is most like."""
        if ref.key in self.kinds.domain.kitchen.objects:
            return ref.key
        return self.kinds.like(ref.item.name if ref.item else ref.mention.name or "thing")

    def objected(self, act: Act, slot: int, ref: Ref) -> float:
        keys = [self.key(ref if at == slot else own) for at, own in enumerate(act.refs) if at == slot or own.key]
        return float(bool(self.kinds.domain.sense.objections([[act.action, *keys]])))

    def it_signals(self, act: Act, slot: int, ref: Ref, earlier: Sequence[Act]) -> Signals:
        kitchen, pairs = self.kinds.domain.kitchen, load_phrasebook().undoing.items()
        having = [(back, own) for back, own in enumerate(reversed(earlier)) if any(map(ref.is_same, own.refs))]
        doing = kitchen.meanings_of(act.action)
        done = [kitchen.meanings_of(own.action) for _, own in having if own.refs[0].is_same(ref)]
        (back, last), switched = having[0], [own for own in done if any({a, b} & own for a, b in pairs)]
        is_first = float(last.refs[0].is_same(ref))
        return {
            "in the last step": float(back == 0),
            "steps back": float(min(back, 4)),
            "was acted on, and is to be": is_first * (slot == 0),
            "was acted on, and is to be the place": is_first * (slot > 0),
            "allows the action": self.kinds.allows(self.key(ref), act.action, slot),
            "a rule objects": self.objected(act, slot, ref),
            "undoes what was done to it": float(any(a in own and b in doing for own in switched[:1] for a, b in pairs)),
        }

    def antecedent(self, act: Act, slot: int, earlier: Sequence[Act]) -> Ref | None:
        """For a pronoun. What the step names besides is not meant."""
        others = [ref for at, ref in enumerate(act.refs) if at != slot]
        if not (options := [ref for ref in earlier_objects(earlier) if not any(map(ref.is_same, others))]):
            return None
        chances = softmax([weighed(self.weights["it"], self.it_signals(act, slot, ref, earlier)) for ref in options])
        said = act.refs[slot].said
        ranked = sorted(zip(chances.tolist(), options, strict=True), key=lambda each: -each[0])
        best, *rest = [
            replace(ref, said=said, amount=None, p=p, rivals=())
            for p, ref in ranked
            if p >= min(LEAST_RIVAL, ranked[0][0])
        ]
        return replace(best, rivals=tuple(rest))

    def instead_signals(self, act: Act, slot: int, new: Ref, corrects: bool) -> Signals:
        return {
            "the first object, to be corrected": float(slot == 0 and corrects),
            "the first object, to be followed up": float(slot == 0 and not corrects),
            "allows the action": self.kinds.allows(self.key(new), act.action, slot),
            "a rule objects": self.objected(act, slot, new),
            "is like the new one": self.kinds.likeness(self.key(act.refs[slot]), self.key(new)),
        }

    def place_for(self, acts: Sequence[Act], new: Ref, link: str, corrects: bool) -> tuple[Ref, float] | None:
        """The object of these steps in whose place a new one goes, and the probability of that."""
        places = [(act, slot) for act in (acts if corrects else acts[-1:]) for slot in range(len(act.refs))]
        denied = new.mention.of(Role.EXCLUDED)
        if link:  # "in the sink" is a place
            places = [(act, slot) for act, slot in places if slot and slot == len(act.refs) - 1][-1:]
        elif named := [(a, s) for a, s in places if denied and a.refs[s].key == self.kinds.kind(denied)]:
            places = named
        elif new.mention.lacks_noun:
            measured = [(act, slot) for act, slot in places if new.amount and act.refs[slot].amount]
            described = [(a, s) for a, s in places if not new.amount and " " in a.refs[s].mention.name]
            places = (measured or described or [(act, slot) for act, slot in places if not slot])[-1:]
        elif same := [(act, slot) for act, slot in places if act.refs[slot].key == new.key]:
            places = same  # "the red mug", then "no, the blue mug"
        if not places:
            return None
        scores = [weighed(self.weights["instead"], self.instead_signals(*place, new, corrects)) for place in places]
        olds, chances = [act.refs[slot] for act, slot in places], softmax(scores)
        best = olds[int(chances.argmax())]
        return best, min(1.0, float(sum(p for p, old in zip(chances, olds, strict=True) if old.is_same(best))))

    def moved(self, old: Ref, new: Ref) -> Ref | None:
        """In "take the egg from the bowl, I mean the pan", what is corrected is where the egg is."""
        if not old.mention.of(Role.LINK) or not (landmark := old.mention.places[-1][1]):
            return None
        keys = [self.kinds.like(landmark), self.key(old)]
        if self.kinds.likeness(keys[0], self.key(new)) <= self.kinds.likeness(keys[1], self.key(new)):
            return None
        kept = old.mention.words[: max(at for at, word in enumerate(old.mention.words) if word.role == Role.LINK) + 1]
        whole = Mention([*kept, *(replace(word, role=Role.LANDMARK) for word in new.mention.words)])
        return Ref(old.key, whole, as_said(whole.words), old.amount)

    def relinked(self, action: str, link: str) -> str | None:
        """`put-in` with "on" is `put-on`. None if the robot has no such action."""
        verb, _, particle = action.partition("-")
        if not link or PLAINER.get(link, link) == PLAINER.get(particle, particle):
            return action
        options = [f"{verb}-{link}", f"{verb}-{PLAINER.get(link, link)}"]
        return next((option for option in options if option in self.kinds.domain.known.actions), None)
