"""From what the guards and the sense check find to a more careful reply."""

from collections.abc import Sequence
from dataclasses import dataclass

from kqe.checks.circumstances import circumstances
from kqe.checks.guards import Guards
from kqe.checks.sense import Sense
from kqe.confidence.tags import BAD, OK
from kqe.data.english import listed, stem
from kqe.data.language import UNKNOWN, Vocabulary, spoken
from kqe.dialogue.decision import Reading, Reply, decide_step, not_a_command, steps_in, target_of, words_of
from kqe.dialogue.phrasing import Phrasing, sentence
from kqe.dialogue.questions import REPHRASE, question_for, reason_for

WHICH = "Which thing do you mean?"
NO_REFERENT, NO_PLACE = 'I cannot tell what "it" stands for', "I am not sure of the place"


def amended(answer: Reply, decision: str, question: str | None, reason: str, doubted: Sequence[str] = ()) -> Reply:
    """The same reading with another decision, and BAD tags on the doubted words."""
    steps = [step | {"tags": list(step["tags"])} for step in answer["steps"]]
    for step in steps:
        for at in (at for at, word in enumerate(words_of(step)) if word in doubted):
            step["tags"][2 * at + 1] = BAD
    return answer | {"decision": decision, "steps": steps, "question": question, "reason": reason}


def quoted(words: Sequence[str]) -> str:
    return listed([f'"{word}"' for word in dict.fromkeys(words)])


@dataclass(frozen=True)
class Checker:
    known: Vocabulary
    guards: Guards
    sense: Sense

    def is_whole(self, words: list[str], answer: Reply) -> bool:
        """Whether a reading is well formed, and every part of it was said."""
        return self.known.well_formed(target_of(answer).split()) and not self.guards.unsaid(words, steps_in(answer))

    def check(self, words: list[str], answer: Reply) -> Reply:
        """Never turns another decision into `execute`."""
        steps = steps_in(answer)
        if warning := self.guards.warning(words):
            return answer if answer["decision"] == "refuse" else not_a_command("", warning)
        if key := self.guards.lone_object(words):
            # T5 is taught no such fragments: it refuses "the milk", and washes "the washing machine".
            alone = Reading([key], [0.0], 1.0, [1.0, 0.0, 0.0])
            named = decide_step(answer["input"], alone, [BAD, OK, OK], self.known)
            return named | {"confidence_in_meaning": 0.0, "runners_up": []}
        if any(UNKNOWN in step for step in steps):
            return self.ask_about_unknown(words, answer)
        if unsaid := self.guards.unsaid(words, steps):
            return self.ask_about_unsaid(words, answer, unsaid)
        if not self.is_whole(words, answer):
            return answer
        if self.guards.dangling_pronoun(words):
            return amended(answer, "clarify", WHICH, NO_REFERENT)

        remarks = {}  # what to say: the same as a reason
        if dropped := [words[at] for at in self.guards.left_out(words, steps)]:
            trouble = "cannot place" if all(map(self.guards.lexicon.known_form, dropped)) else "do not know"
            remarks[f"I {trouble} {quoted(dropped)}"] = f"I {trouble} {quoted(dropped)}"
        if objection := self.sense.judge(steps, circumstances(words, steps, self.guards, self.sense.kitchen)):
            if objection.level == "forbidden":
                return amended(answer, "refuse", None, f"dangerous: {objection.reason}")
            remarks[objection.reason] = f"{objection.level}: {objection.reason}"
        if remarks:
            return amended(answer, "confirm", self.offer(words, answer, list(remarks)), "; ".join(remarks.values()))
        if lost := self.guards.without_destination(words, steps):
            if len(steps) == 1 and self.guards.names_only_a_place(words, steps[0]):
                return self.ask_for_the_thing(answer)
            name = self.sense.kitchen.name(lost[0][1])
            return amended(answer, "clarify", f"Where exactly should the {name} go?", NO_PLACE)
        return answer

    def offer(self, words: list[str], answer: Reply, remarks: Sequence[str] = ()) -> str:
        """A yes/no question about a reading, after some remarks."""
        steps = Phrasing(self.sense.kitchen, self.guards.lexicon).steps(steps_in(answer), words)
        return " ".join([*(sentence(remark, ".") for remark in remarks), sentence(steps, "?")])

    def ask_for_the_thing(self, answer: Reply) -> Reply:
        """In "throw into the bin", it is not the bin that goes somewhere."""
        (step,), tags = answer["steps"], [OK, OK, BAD, OK, OK]
        question, reason = question_for(words_of(step), tags), reason_for(words_of(step), tags)
        return amended(answer | {"steps": [step | {"tags": tags}]}, "clarify", question, reason)

    def ask_about_unknown(self, words: list[str], answer: Reply) -> Reply:
        """Put the user's own words in the place of the signs, and ask about them."""
        count = sum(step.count(UNKNOWN) for step in steps_in(answer))
        runs = sorted(self.guards.unknown_runs(words)[:count], key=lambda run: run.start)
        phrases = [" ".join(words[run.start : run.stop]) for run in runs]
        phrases = phrases or self.guards.strange(words, steps_in(answer))[:count]
        if not phrases:
            return amended(answer, "clarify", REPHRASE, "an action or object is missing")
        own = iter(phrases)

        def named(word: str | None) -> str | None:
            return next(own, word) if word == UNKNOWN else word

        steps = [s | {"action": named(s["action"]), "objects": list(map(named, s["objects"]))} for s in answer["steps"]]
        unknown = f"I do not know {quoted(phrases)}"
        return amended(answer | {"steps": steps}, "clarify", f"{unknown}. What do you mean by that?", unknown)

    def ask_about_unsaid(self, words: list[str], answer: Reply, unsaid: list[str]) -> Reply:
        """T5 wrote a known word that nobody said. Ask about the user's word, not about that one."""
        steps = steps_in(answer)
        if strange := [word for word in self.guards.strange(words, steps) if stem(word) not in self.guards.nouns][:2]:
            unknown = f"I do not know {quoted(strange)} as an action or object"
            return amended(answer, "clarify", f"{unknown}. What do you mean by that?", unknown, unsaid)
        question = "What should I do?" if unsaid[0] == steps[0][0] else WHICH
        return amended(answer, "clarify", question, f"the command does not name {spoken(unsaid[0])}", unsaid)
