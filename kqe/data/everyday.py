"""Training commands as people say them, made of the phrasebook, the description and the corpus's own wordings."""

import random
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

import pandas as pd

from kqe.data.english import plural, with_ending
from kqe.data.kitchen import Kitchen
from kqe.data.language import MAX_CHARACTERS, NO_COMMAND, REASONS, THEN, UNKNOWN, head_first, verb_of
from kqe.data.phrasebook import load_phrasebook
from kqe.data.usage import Frame, corpus_frames, kitchen_frames, names_of, plain_frames, undescribed_frames

FEW_ACTIONS = 20  # with fewer described ones, the corpus's own actions are taught as fully


@dataclass(frozen=True)
class Said:
    """Some English and what it stands for: an object, a step or a whole target."""

    text: str
    words: list[str]
    mentions: list[str]  # for each of the words, how it was said

    def then(self, joint: str, later: "Said") -> "Said":
        return Said(
            f"{self.text} {joint} {later.text}",
            [*self.words, THEN, *later.words],
            [*self.mentions, THEN, *later.mentions],
        )


class Generator:
    def __init__(self, kitchen: Kitchen, train: pd.DataFrame, seed: int | str, mix: dict[str, float]) -> None:
        self.mix = mix  # each kind's share of the commands
        self.kitchen, self.book, self.rng = kitchen, load_phrasebook(), random.Random(seed)
        self.names, usual = names_of(kitchen, train), corpus_frames(train)
        self.from_corpus = plain_frames(usual.values())
        self.groups = kitchen_frames(kitchen, usual)
        if len(self.groups) < FEW_ACTIONS:
            self.groups += undescribed_frames(train, usual, kitchen)
        self.labels = {f.wording: f.action for f in [*self.from_corpus, *(f for group in self.groups for f in group)]}
        self.keys = list(kitchen.objects)
        self.taken = {name for names in self.names.values() for name in names}  # a paper towel is no towel
        # What no action can take by itself is a setting, as "large" is for a drink, and never a mere adjective.
        self.settings = {name for thing in kitchen.objects.values() if not thing.allows for name in thing.names}
        placing = [group[0] for group in self.groups if self.places_it(group[0])][:2]  # as a rule, in and on
        self.places = [key for key in self.keys if any(key in frame.fillers[1] for frame in placing)] or self.keys

    def chance(self, probability: float) -> bool:
        return self.rng.random() < probability

    def pick(self, options: Sequence[str], even: float = 0.5) -> str:
        """Often any of the options, so that rare ones are taught; otherwise mostly the first ones."""
        return self.rng.choice(options) if self.chance(even) else options[int(len(options) * self.rng.random() ** 3)]

    def draw(self, entry: str, **given: str) -> str:
        return self.book.draw(entry, self.rng, lambda blank: given.get(blank) or self.fill(blank))

    def fill(self, blank: str) -> str:
        if blank in ("thing", "place"):
            return self.noun(self.pick(self.keys if blank == "thing" else self.places, even=0.3), portions=0.02).text
        if blank == "noun":
            return self.pick(self.names[self.pick(self.keys)])
        frame = self.frame(hints=False)
        objects = self.objects(frame)
        if blank == "do to everything":
            objects[0] = replace(objects[0], text=self.rng.choice(["everything", "all of them", "anything"]))
        text = self.step(frame, objects).text
        return with_ending(text, {"doing": "ing", "did": "ed"}[blank]) if blank in ("doing", "did") else text

    def places_it(self, frame: Frame) -> bool:
        return len(frame.fillers) == 2 and verb_of(frame.action) in self.book.placing

    def frame(self, hints: bool = True) -> Frame:
        """A wording. An action with many wordings is drawn more often, and so are the first actions."""
        if self.from_corpus and self.chance(0.15):
            return self.rng.choice(self.from_corpus)
        weights = [len(group) * (1 + 12 / (rank + 4)) for rank, group in enumerate(self.groups)]
        group = [frame for frame in self.rng.choices(self.groups, weights)[0] if hints or not frame.hint]
        return group[int(len(group) * self.rng.random() ** 1.5)]

    def noun(self, key: str, describe: float = 0.15, portions: float = 0.1) -> Said:
        """An object with its article, and perhaps a portion or adjectives."""
        if key == UNKNOWN:
            name = self.rng.choice(["*", "*", "*", "*", "* *", f"{self.fill('noun')} *"])
        else:
            described = [name for name in self.names[key] if name in self.kitchen.objects[key].names]
            name = self.pick(described if described and self.chance(0.85) else self.names[key])
        many = key != UNKNOWN and self.chance(0.12)
        words = plural(name) if many else name
        if self.chance(0.03) and key != UNKNOWN and not many:
            words += " " + self.draw("part")
        for _ in range(2):
            adjective = self.draw("adjective") if self.chance(describe) else ""
            if adjective and adjective not in self.settings and f"{adjective} {name}" not in self.taken:
                words = f"{adjective} {words}"
        opening = self.draw("portion" if self.chance(portions) else "many" if many else "one")
        text = words if self.chance(0.1) else re.sub(r"\ba (?=[aeio])", "an ", f"{opening} {words}")
        return Said(text, [key], [head_first(name)])

    def objects(self, frame: Frame, describe: float = 0.1) -> list[Said]:
        """Objects for a wording. Some do not fit it: T5 must report what was said, and leave sense to the rules."""
        keys: list[str] = []
        for fillers in frame.fillers:
            options = self.keys if self.chance(0.12) else fillers
            keys.append(self.pick([key for key in options if key not in keys] or options))
        return [self.noun(key, describe, portions=0.02 if slot else 0.12) for slot, key in enumerate(keys)]

    def step(self, frame: Frame, objects: list[Said]) -> Said:
        words, mentions = ([w for said in objects for w in getattr(said, part)] for part in ("words", "mentions"))
        text = frame.wording.format(*(said.text for said in objects))
        return Said(text, [frame.action, *words], [frame.action, *mentions])

    def both(self, frame: Frame, first: Said) -> Said:
        """`salt and pepper`: more objects in one step."""
        more = [self.noun(self.pick(frame.fillers[0]), 0.05) for _ in range(self.rng.choice([1, 1, 1, 2]))]
        every = [first, *(said for said in more if said.words != first.words or len(more) == 1)]
        text = " ".join(said.text for said in every[:-1]) + " and " + every[-1].text
        return Said(text, [said.words[0] for said in every], [said.mentions[0] for said in every])

    def located(self, frame: Frame, objects: list[Said]) -> Said:
        """A step with words that only say which object is meant, or where exactly."""

        def extend(slot: int, entry: str) -> None:
            objects[slot] = replace(objects[slot], text=f"{objects[slot].text} {self.draw(entry)}")

        if self.chance(0.12):
            extend(0, "contents")
        elif len(objects) == 2 and self.chance(0.2):
            extend(0, self.rng.choice(["nearby", "nearby", "origin"]))
        if len(objects) == 2:
            if self.chance(0.25) and self.places_it(frame) and not frame.action.endswith("-to"):
                objects[1] = replace(objects[1], text=f"{self.draw('part of a place')} {objects[1].text}")
            if self.chance(0.7):
                extend(1, self.rng.choice(["nearby", "whereabouts"]))
            return self.step(frame, objects)
        verb = verb_of(frame.action)
        if verb == "bring" or verb not in self.book.placing:  # after the others, a place would be the destination
            if self.chance(0.4) and not frame.wording.endswith(" out"):
                link = self.rng.choice(["from", "from", "off", "off of", "out of", "on", "on", "in"])
                longer = Frame(f"{frame.wording} {link} {{1}}", frame.action, [*frame.fillers, self.places])
                return self.sourced(longer, [objects[0], self.noun(self.pick(self.places, even=0.3), portions=0)])
            if self.chance(0.3) and not frame.wording.endswith("{0}"):
                step = self.step(frame, objects)
                return replace(step, text=f"{step.text} {self.draw('origin')}")
            tail = self.draw("origin" if self.chance(0.25) else "whereabouts")
            if (
                f"{frame.wording} {tail.split()[0]} {{1}}" not in self.labels
                or " of " in tail
                or UNKNOWN in tail.split()[:3]
            ):
                objects[0] = replace(objects[0], text=f"{objects[0].text} {tail}")
        return self.step(frame, objects)

    def sourced(self, frame: Frame, objects: list[Said]) -> Said:
        """The place is part of the step only if the corpus or the description has this very wording."""
        if self.chance(0.5):
            tail = self.draw(self.rng.choice(["nearby", "nearby", "whereabouts"]))
            objects[1] = replace(objects[1], text=f"{objects[1].text} {tail}")
        if frame.wording in self.labels:
            return self.step(replace(frame, action=self.labels[frame.wording]), objects)
        return self.step(frame, [objects[0], Said(objects[1].text, [], [])])

    def wrapped(self, said: Said, share: float, hint: bool = False) -> Said:
        if hint:
            return replace(said, text=self.draw("hinted", do=said.text))
        if not self.chance(share):
            return said
        doing = with_ending(said.text, "ing")
        return replace(said, text=self.draw("request", do=said.text, doing=doing))

    def one_step(self) -> Said:
        frame = self.frame()
        objects = self.objects(frame)
        if self.chance(0.1):
            objects[0] = self.both(frame, objects[0])
        elif self.chance(0.09) and not frame.hint:  # the object comes first: "find the cup and bring it to me"
            step = self.step(frame, [replace(objects[0], text=self.pronoun()), *objects[1:]])
            entry = self.rng.choice(["find", "topic", "topic"])
            opening = self.draw(entry, it=objects[0].text)
            return self.wrapped(replace(step, text=f"{opening} {step.text}"), 0.3 * (entry == "find"))
        elif self.chance(0.03) and frame.wording.count(" ") == 1 and not frame.hint:
            needed = f"{objects[0].text} needs {with_ending(frame.wording.split()[0], 'ing')}"
            return self.wrapped(replace(self.step(frame, objects), text=needed), 1, hint=True)
        return self.wrapped(self.step(frame, objects), 0.7, frame.hint)

    def described(self) -> Said:
        """Mostly with the first actions of the description, since those are the ones said of a particular object."""
        group = self.rng.choice(self.groups[:8])
        frame = group[int(len(group) * self.rng.random() ** 2.5)] if self.chance(0.6) else self.frame()
        return self.wrapped(self.located(frame, self.objects(frame, describe=0.25)), 0.3, frame.hint)

    def pronoun(self) -> str:
        return self.rng.choice(["it", "it", "them"])

    def follow_up(self, before: Said) -> Said:
        """A step with `it` for an object of the step before: the first that fits."""
        for _ in range(20):
            frame = self.frame(hints=False)
            slot = 1 if self.places_it(frame) and self.chance(0.25) else 0
            candidates = before.words[1:] if slot == 0 else before.words[:0:-1]
            if meant := [key for key in candidates if key in frame.fillers[slot]]:
                objects = self.objects(frame)
                objects[slot] = Said(self.pronoun(), meant[:1], meant[:1])
                return self.step(frame, objects)
        frame = self.frame(hints=False)
        return self.step(frame, self.objects(frame))

    def wording_for(self, action: str) -> Frame | None:
        group = next((group for group in self.groups if group[0].action == action), [])
        return self.rng.choice([frame for frame in group if not frame.hint][:4]) if group else None

    def done_and_undone(self) -> Said | None:
        """`open the jar, take a pickle and close it`: the "it" skips the step between."""
        first, last = map(self.wording_for, self.rng.choice(list(self.book.undoing.items())))
        between = self.frame(hints=False)
        if not (first and last) or self.kitchen.meanings_of(between.action) & self.kitchen.meanings_of(first.action):
            return None
        thing, objects = self.objects(first)[0], self.objects(between)
        if len(objects) == 2 and thing.words[0] in between.fillers[1]:
            objects[1] = replace(thing, text=self.rng.choice(["it", thing.text]))
        said = self.step(first, [thing]).then(self.draw("then"), self.step(between, objects))
        said = said.then(self.draw("then"), self.step(last, [replace(thing, text="it")]))
        return replace(said, text=said.text + self.rng.choice(["", "", " again"]))

    def shared_object(self, frame: Frame, thing: Said) -> Said:
        """`wash peel and chop the carrot`: the verbs before the last one have no object of their own."""
        bare = [f for g in self.groups for f in g[:3] if re.fullmatch(r"\w+ \{0\}", f.wording)]
        fitting = {f.action: f for f in bare if thing.words[0] in f.fillers[0] and f.action != frame.action}
        said = self.step(frame, [thing])
        earlier = self.rng.sample(list(fitting.values()), min(len(fitting), self.rng.choice([1, 1, 2])))
        for joint, other in zip(["and", ""], earlier, strict=False):
            said = self.step(other, [replace(thing, text="")]).then(joint, said)
        return said

    def several_steps(self) -> Said:
        if self.chance(0.07) and (undone := self.done_and_undone()):
            return self.wrapped(undone, 0.3)
        frame = self.frame(hints=False)
        objects = self.objects(frame)
        said = last = self.located(frame, objects) if self.chance(0.12) else self.step(frame, objects)
        if self.chance(0.4) and re.fullmatch(r"\w+ \{0\}", frame.wording):
            return self.wrapped(self.shared_object(frame, objects[0]), 0.3)
        if self.chance(0.12) and self.places_it(frame) and frame.wording.split()[1] == "{0}":  # the verb is shared
            later = self.step(frame, self.objects(frame))
            return self.wrapped(said.then("and", replace(later, text=later.text.split(" ", 1)[1])), 0.3)
        if self.chance(0.08) and len(objects) == 1:  # "wash the cup and the plate and dry them"
            objects[0], second = self.both(frame, objects[0]), self.frame(hints=False)
            again = self.step(second, [replace(objects[0], text="them"), *self.objects(second)[1:]])
            return self.wrapped(self.step(frame, objects).then(self.draw("then"), again), 0.3)
        for _ in range(self.rng.choices([1, 2, 3], [72, 25, 3])[0]):
            frame = self.frame(hints=False)
            last = self.follow_up(last) if self.chance(0.55) else self.step(frame, self.objects(frame))
            said = said.then(self.draw("then"), last)
        return self.wrapped(said, 0.3)

    def unknown(self) -> Said:
        """An unknown word where it matters: the target keeps the sign, and no known word takes its place."""
        frame = self.frame()
        objects = self.objects(frame)
        if self.chance(0.2) and not frame.hint:
            frame = replace(frame, wording=f"* {frame.wording.split(' ', 1)[1]}", action=UNKNOWN)
        elif self.chance(0.08):
            other = self.noun(UNKNOWN)
            objects[0] = Said(
                f"{objects[0].text} and {other.text}", [*objects[0].words, UNKNOWN], [*objects[0].mentions, UNKNOWN]
            )
        else:
            # An unknown place that something is merely in, or comes from, is left out: `described` teaches that.
            locates = re.search(r" (from|off|of|on|in) \{1\}", frame.wording) and not self.places_it(frame)
            slot = 0 if locates else self.rng.randrange(len(objects))
            objects[slot] = self.noun(UNKNOWN)
            if slot and self.chance(0.15):
                objects[slot] = replace(objects[slot], text=self.draw("room"))
        said = self.located(frame, objects) if self.chance(0.3) else self.step(frame, objects)
        if self.chance(0.12) and not frame.hint:
            known = self.frame(hints=False)
            first, second = self.rng.sample([said, self.step(known, self.objects(known))], 2)
            said = first.then(self.draw("then"), second)
        return self.wrapped(said, 0.4, frame.hint)

    def not_a_command(self) -> Said:
        reason = self.rng.choices(REASONS, [3, 3, 4, 3, 1, 1, 3, 1.5])[0]
        return Said(self.draw(reason), [NO_COMMAND, reason], [NO_COMMAND, reason])

    def halting(self, text: str) -> str:
        """As it may be spoken: with a hesitation before an article, or with the article twice."""
        words = text.split()
        if places := [at for at, word in enumerate(words) if word in ("the", "a", "my")]:
            at = self.rng.choice(places)
            hesitation = self.draw("hesitation")
            words.insert(at, self.rng.choice([hesitation, words[at], f"{words[at]} {hesitation}"]))
        return " ".join(words)

    def rows(self, count: int) -> pd.DataFrame:
        rows: list[tuple[str, ...]] = []
        while len(rows) < count:
            kind = self.rng.choices(list(self.mix), list(self.mix.values()))[0]
            said: Said = getattr(self, kind.replace(" ", "_"))()
            command = self.halting(said.text) if self.chance(0.03) else " ".join(said.text.split())
            if len(command) <= 0.8 * MAX_CHARACTERS:
                rows.append((kind, command, " ".join(said.words), " ".join(said.mentions[1:])))
        return pd.DataFrame(rows, columns=["kind", "command", "target", "mentions"])
