"""Looking up an object or an action by the words for it."""

from collections.abc import Collection

from rapidfuzz import process
from rapidfuzz.distance import OSA

from kqe.data.english import plain_words, plural, stem, stems
from kqe.data.kitchen import Kitchen
from kqe.data.language import Vocabulary, spoken, verb_of
from kqe.data.lexicon import Lexicon
from kqe.data.phrasebook import load_phrasebook


class Names:
    def __init__(self, kitchen: Kitchen, known: Vocabulary, lexicon: Lexicon | None, english: Collection[str]) -> None:
        self.known, self.lexicon, self.english = known, lexicon, english
        self.adjectives = load_phrasebook().words("adjective", "taste", "state", "piece") - {"orange", "and"}
        self.adjectives |= {word for words in kitchen.materials.values() for word in words}
        # Later entries win: what the robot itself calls an object always stands for it.
        taught = [(name, key) for key, own in (lexicon.names.items() if lexicon else ()) for name in own]
        names = taught + [(name, key) for key, thing in kitchen.objects.items() for name in thing.names]
        names += [(name, key) for key in kitchen.objects for name in (spoken(key), kitchen.name(key))]
        self.spellings = {plain_words(name): key for name, key in names}
        self.letters = {
            form.replace(" ", ""): key for name, key in self.spellings.items() for form in (plural(name), name)
        }
        self.stems = {tuple(stems(name)): key for name, key in self.spellings.items()}
        self.taught = {form: key for name, key in taught for form in (plural(name), name)}
        self.own = {tuple(stems(name)): key for key, thing in kitchen.objects.items() for name in thing.names}
        self.verbs = {verb_of(action) for action in known.actions}

    def key(self, words: list[str]) -> str | None:
        """The object that is called just so. T5's label for the name comes first."""
        exact = self.taught.get(" ".join(words)) or self.letters.get("".join(words))
        return exact or self.stems.get(tuple(map(stem, words)))

    def described(self, words: list[str]) -> str | None:
        """The object of the description's longest name with which the words end, whatever a corpus has called so."""
        endings = (tuple(stems(" ".join(words[at:]))) for at in range(len(words)))
        return next((self.own[ending] for ending in endings if ending in self.own), None)

    def near(self, words: list[str], options: Collection[str]) -> list[str]:
        """The options that are one slip away, unless the words are real ones."""
        text = " ".join(words)
        if len(text) < 3 or all(
            word in self.english or (self.lexicon and word in self.lexicon.counts) for word in words
        ):
            return []
        return [found for found, *_ in process.extract(text, list(options), scorer=OSA.distance, score_cutoff=1)]

    def action(self, words: list[str]) -> str:
        """The known action of "wash", "pick it up" or "turn off"."""
        action = "-".join(word for word in words if word not in ("it", "them"))
        return action if action in self.known.actions else ""
