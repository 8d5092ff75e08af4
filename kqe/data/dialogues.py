"""Lines of dialogue whose words have their roles, for the marker to learn from."""

import re
from collections.abc import Sequence

import pandas as pd

from kqe.context.marks import WORD, Role
from kqe.data.dialogue_book import load_dialogues
from kqe.data.english import plural, with_ending
from kqe.data.everyday import Generator
from kqe.data.kitchen import Kitchen
from kqe.data.language import MAX_CHARACTERS, REASONS, verb_of
from kqe.data.usage import Frame

MARK = "§"  # between a word and its role, while a line is put together
SOURCE = re.compile(r" (from|out from|off of|off|out of) \{1\}$")  # where a thing is now only says which one is meant
SHAPE = re.compile(r"(?<=\{0\}) (into [a-z ]+|in (half|two|[a-z ]*pieces))$")  # "into pieces" is a manner
LINKS = ["in", "in", "into", "on", "on", "onto", "to", "with", "over"]


def marked(text: str, role: Role) -> str:
    """The text with this role for each word that has none yet."""
    words = [word for part in text.split() for word in ([part] if MARK in part else WORD.findall(part))]
    return " ".join(word if MARK in word else f"{word}{MARK}{role}" for word in words)


def bare(text: str) -> str:
    return re.sub(rf"{MARK}\w+", "", text)


class Dialogues(Generator):
    """Notebook 2's wordings and names, with what a line can hold besides. `mix` names the methods that make a line."""

    def __init__(
        self,
        kitchen: Kitchen,
        train: pd.DataFrame,
        seed: int | str,
        mix: dict[str, float],
        english: Sequence[str],
        others: Sequence[str] = (),
    ) -> None:
        super().__init__(kitchen, train, seed, mix)
        self.book, self.english = load_dialogues(), english  # any of these words can stand for a *
        self.others = others  # requests to other assistants

    def say(self, entry: str, role: Role, **given: str) -> str:
        return marked(self.draw(entry, **given), role)

    def fill(self, blank: str) -> str:
        match blank:
            case "figure":
                return str(self.rng.choice([2, 3, 5, 10, 15, 20, 30, 45, 50, 90, 100, 150, 180, 200, 220, 250, 350]))
            case "noun":
                return marked(self.name(self.keys), Role.NAME)
            case "thing" | "place":
                return self.mention(self.keys if blank == "thing" else self.places, detail=0)
            case "bare" | "landmark" | "spot":
                text = bare(self.mention(self.places if blank == "spot" or self.chance(0.4) else self.keys, detail=0))
                return text if blank == "bare" else marked(text, Role.LANDMARK)
        return self.clause({"doing": "ing", "did": "ed"}.get(blank, ""), hints=False)

    # A thing

    def name(self, keys: Sequence[str]) -> str:
        """Often one that no description has, so that the marker goes by the sentence and not by a list."""
        known = self.pick(self.names[self.pick(keys)])
        return self.rng.choice(["*", "*", "* *", f"* {known}", f"{known} *"]) if self.chance(0.15) else known

    def mention(self, keys: Sequence[str], detail: float = 0.3, amounts: float = 0.0) -> str:
        name, amount, article = self.name(keys), "", self.draw("one")
        if self.chance(amounts):
            counted = self.chance(0.25)
            amount, article = self.draw("count" if counted else "measure"), self.rng.choice(["of"] * 6 + ["of the", ""])
            name, article = (plural(name), "") if counted else (name, article)
            if amount[-1] in "glz" and self.chance(0.4):  # "200g flour"
                article = ""
        elif self.chance(0.1):
            piece = marked(self.draw("adjective") * self.chance(0.3), Role.AMOUNT) + " " + self.draw("piece")
            amount, article = (
                self.rng.choice([marked("the", Role.ARTICLE)] * 2 + ["a"]) + " " + piece,
                self.rng.choice(["of", "of", "of the"]),
            )
        elif self.chance(0.1):
            name = plural(name)
            article = self.rng.choice(
                "the|the|some|those|these|all the|all of the|both|one of the|some of the".split("|")
            )
        elif self.chance(0.05):
            name += " " + self.draw("part")
        elif self.chance(0.15):
            article = ""
        for _ in range(2):
            name = f"{self.draw('quality')} {name}" if self.chance(0.2) else name
        article = "an" if article == "a" and name[0] in "aeio" else article
        text = " ".join([marked(amount, Role.AMOUNT), marked(article, Role.ARTICLE), marked(name, Role.NAME)])
        return f"{text} {self.say('with a part', Role.TRAIT)}" if self.chance(detail / 4) else text

    def any_thing(self) -> str:
        """Said by what it is like or is for, and perhaps by what it is not."""
        if self.chance(0.5):
            quality = self.draw("quality") + f" and {self.draw('quality')}" * self.chance(0.15)
            text = marked(
                self.rng.choice(["something"] * 4 + ["anything"]) + f" {quality}" * self.chance(0.4), Role.NAME
            )
        else:
            quality = f"{self.draw('quality')} " * self.chance(0.4)
            text = f"{self.say('any', Role.ARTICLE)} {marked(quality + self.name(self.keys), Role.NAME)}"
        if self.chance(0.55):
            text += " " + self.say("purpose", Role.TRAIT)
        return f"{text} {self.exclusion()}" if self.chance(0.3) else text

    def exclusion(self) -> str:
        what = self.rng.choice([self.fill("bare"), self.name(self.keys), f"the {self.draw('adjective')} one"])
        return f"{self.say('except', Role.EXCEPT)} {marked(what, Role.EXCLUDED)}"

    def the_one(self) -> str:
        which = self.rng.choice([f"{self.draw('adjective')} one"] * 4 + ["other one", "one", "*  ones"])
        text = f"{marked('the', Role.ARTICLE)} {marked(which, Role.NAME)}"
        return f"{text} {self.say('whereabouts', Role.LINK)}" if which == "one" else text

    def it(self) -> str:
        return marked(self.rng.choice(["it"] * 6 + ["them", "them", "that", "those", "this"]), Role.PRONOUN)

    def several(self, keys: Sequence[str]) -> str:
        first, *between, last = (self.mention(keys, 0, amounts=0.1) for _ in range(self.rng.choice([2, 2, 2, 3])))
        comma, last_joint = marked(",", Role.AND), self.rng.choice(["and", "and", "and", ", and" if between else "and"])
        return " ".join([first, *(f"{comma} {each}" for each in between), marked(last_joint, Role.AND), last])

    # A clause

    def worded(self, wording: str, objects: Sequence[str], ending: str = "", hint: bool = False) -> str:
        first, *rest = (with_ending(wording, ending) if ending else wording).split()
        opening = wording.partition("{")[0].count(" ") if hint else 1  # "can i have" is all verb
        roles = [Role.VERB if at < opening or (hint and not opening) else Role.PARTICLE for at in range(len(rest) + 1)]
        if hint and wording.endswith(" {0}") and "{1}" not in wording:
            roles = [Role.WISH] * len(roles)
        if self.chance(0.03) and not hint and not ending and "{" not in first:
            first = "*"  # a verb that nobody taught
        words = zip([first, *rest], roles, strict=True)
        return " ".join(objects[int(word[1])] if "{" in word else marked(word, role) for word, role in words)

    def first_object(self, frame: Frame) -> str:
        wanted = verb_of(frame.action) == "bring" and len(frame.fillers) == 1
        if self.chance(0.4 if wanted else 0.04):
            return self.any_thing()
        if self.chance(0.13):
            return self.it() if self.chance(0.8) else self.the_one()
        if self.chance(0.08):
            return self.several(frame.fillers[0])
        text = self.mention(frame.fillers[0], amounts=0.5 if verb_of(frame.action) in ("add", "pour") else 0.14)
        return f"{text} {self.exclusion()}" if self.chance(0.03) else text

    def clause(self, ending: str = "", first: str = "", hints: bool = True, located: float = 0.12) -> str:
        frame = self.frame(hints and not ending)
        if self.chance(0.25 + located / 2):  # the first actions are those that are said of a particular thing
            group = [each for each in self.rng.choice(self.groups[:8]) if not each.hint]
            frame = group[int(len(group) * self.rng.random() ** 2.5)]
        wording, objects = SHAPE.sub("", frame.wording), [first or self.first_object(frame)]
        if source := SOURCE.search(wording):
            wording, tail = wording[: source.start()], marked(f"{source[1]} {self.fill('spot')}", Role.LINK)
            tail += f" {self.say('nearby', Role.LINK)}" * self.chance(located / 2)
        elif len(frame.fillers) == 2:
            wording, tail = self.with_second(frame, objects, located), ""
        else:
            wording, tail = self.with_one(frame, objects, located)
        text = f"{self.worded(wording, objects, ending, frame.hint)} {tail}"
        meanings = self.kitchen.meanings_of(frame.action)
        if self.chance(0.25 * ("cut" in meanings)) and " into " not in wording:
            text += " " + self.say("style", Role.MANNER)
        timed = not meanings.isdisjoint({"cook", "mix", "turn-on", "turn-up", "turn-down"})
        for share in (0.5 if timed else 0.05, 0.1 * timed):
            text += f" {self.say('manner', Role.MANNER)}" * (self.chance(share) and not frame.hint)
        return text

    def with_one(self, frame: Frame, objects: list[str], located: float) -> tuple[str, str]:
        verb, meanings = verb_of(frame.action), self.kitchen.meanings_of(frame.action)
        aimed = not meanings.isdisjoint({"cook", "throw", "put"})  # after these, a place is no whereabouts
        if aimed and "put" not in meanings and self.chance(0.4):
            objects.append(self.mention(self.places))
            return f"{frame.wording} {self.rng.choice(['in', 'in', 'in', 'on', 'into', 'using'])} {{1}}", ""
        if (verb in self.book.placing and verb != "bring") or aimed or not self.chance(located):
            return frame.wording, ""
        if "take" in meanings and self.chance(0.15):
            objects[0] += " " + marked(f"with {self.fill('bare')}", Role.TRAIT)
        link = self.rng.choice(["from", "from", "off", "off of", "out of", "on", "on", "in"])
        near = f"{link} {self.fill('spot')} {self.draw('nearby') * self.chance(0.4)}"
        tail = marked(self.rng.choice([near, near, self.draw("whereabouts"), self.draw("origin")]), Role.LINK)
        if self.chance(0.4):
            objects[0], tail = f"{objects[0]} {tail}", ""
        return frame.wording, tail

    def with_second(self, frame: Frame, objects: list[str], located: float) -> str:
        wording, places = frame.wording, self.places_it(frame)
        second = self.mention(frame.fillers[1], amounts=0.03 if places else 0.15)
        if self.chance(located / 3):
            origin = f"from {self.fill('spot')}"
            which = [self.draw("nearby"), self.draw("nearby"), origin, marked(f"with {self.fill('bare')}", Role.TRAIT)]
            objects[0] += " " + marked(self.rng.choice(which if places else which[:3]), Role.LINK)
        if self.chance(0.05):
            second = marked(self.rng.choice(["it", "it", "there" if places else "it"]), Role.PRONOUN)
            wording = re.sub(r" (in|on) (?=\{1\})", " ", wording) if "there" in second and self.chance(0.5) else wording
        elif places and self.chance(0.14) and (link := re.search(r" (in|on|to) \{1\}$", wording)):
            second = f"{self.say('beside', Role.BESIDE)} {self.mention(self.keys)}"
            wording = f"{wording[: link.start()]} {{1}}"
        else:
            if places and self.chance(located / 4):
                second = f"{self.say('part of a place', Role.TRAIT)} {second}"
            if self.chance(located):
                second += f" {marked(',', Role.LINK) * self.chance(0.15)} "
                second += self.say(self.rng.choice(["nearby", "whereabouts"]), Role.LINK)
        objects.append(second)
        return wording

    def asked(self, text: str, share: float = 0.4) -> str:
        """With some courtesy around it."""
        if self.chance(share):
            text = f"{self.say('ask', Role.CHAT)} {text}"
        if self.chance(share / 2):
            text = f"{self.say('filler', Role.CHAT)} , {text}"
        return f"{text} , {self.say('thanks', Role.CHAT)}" if self.chance(share / 1.5) else text

    # The kinds of line

    def plain(self) -> str:
        if self.chance(0.06):
            return f"{self.say('ask gently', Role.CHAT)} {self.clause('ing')}"
        if self.chance(0.08):  # the opposite of "stop pouring"
            return self.asked(f"{self.say('go on', Role.CHAT)} {self.clause('ing', located=0)}", 0.2)
        if self.chance(0.05):
            return f"{self.say('craving', Role.WISH)} {self.any_thing()}"
        if self.chance(0.15):  # as a recipe goes on
            opening = self.say("and now", Role.CHAT) * self.chance(0.6)
            closing = marked(self.rng.choice(["now", "again", "too", "next", "a bit more"]), Role.CHAT) * self.chance(
                0.3
            )
            return f"{opening} {self.clause(first=self.it() * self.chance(0.7), hints=False, located=0)} {closing}"
        if self.chance(0.08):
            verb = self.rng.choice(["set {0}", "preheat {0}", "turn {0}", "leave {0}", "run {0}", "* {0}", "*", "stir"])
            return self.asked(
                f"{self.worded(verb, [self.first_object(self.frame())])} {self.say('manner', Role.MANNER)}"
            )
        return self.asked(self.clause())

    def placed(self) -> str:
        walk = marked(bare(self.draw("walk")) + self.rng.choice([" and", " , then", " ,"]), Role.CHAT)
        return self.asked(f"{walk * self.chance(0.1)} {self.clause(located=0.9, hints=False)}", 0.12)

    def remarked(self) -> str:
        remark, joint = self.say("remark", Role.REMARK), self.rng.choice([".", ".", ".", ",", ";", ", so"])
        command = self.asked(self.clause(first=self.it() * self.chance(0.6)), 0.6)
        if self.chance(0.3):  # the thing comes first
            thing = self.the_one() if self.chance(0.2) else self.fill("thing")
            state = marked(f"{self.rng.choice(['is', 'was', 'are', 'has gone'])} {self.draw('state')}", Role.REMARK)
            found = f"{marked(self.rng.choice(['find', 'look for', 'locate', 'go find']), Role.CHAT)} {thing}"
            opening = self.rng.choice([f"{thing} {state} {joint}", f"{found} {self.say('join', Role.JOIN)}"])
            return f"{opening} {self.asked(self.clause(first=self.it(), hints=False), 0.3)}"
        later = f"{command} {self.rng.choice('.?,')} {remark}"
        return self.rng.choice(
            [f"{remark} {joint} {command}"] * 3 + [later, f"{command} {self.say('aim', Role.REMARK)}"]
        )

    def joined(self) -> str:
        text, frame = self.clause(hints=False), self.frame(hints=False)
        if self.chance(0.2):  # "wash and dry the cup"
            verbs = [marked(self.frame(hints=False).wording.split()[0], Role.VERB) for _ in range(2)]
            opening = f"{verbs[0]} {marked(',', Role.JOIN)} " * self.chance(0.25)
            return self.asked(f"{opening}{verbs[1]} {marked('and', Role.JOIN)} {text}", 0.25)
        if self.places_it(frame) and frame.wording.split()[1] == "{0}" and self.chance(0.5):  # the verb is shared
            first, second = (self.worded(frame.wording, [self.mention(k, 0) for k in frame.fillers]) for _ in range(2))
            return self.asked(f"{first} {marked('and', Role.JOIN)} {second.split(' ', 1)[1]}", 0.25)
        for _ in range(self.rng.choice([1, 1, 1, 2])):
            later = self.clause(first=self.it() * self.chance(0.4), hints=False)
            text += f" {self.say('join', Role.JOIN)} {self.follow() if self.chance(0.06) else later}"
        return self.asked(text, 0.25)

    def ordered(self) -> str:
        role = self.rng.choice([Role.AFTER, Role.BEFORE])
        forms = [("you", ""), ("you", ""), ("", "ing"), ("", "ing")]
        subject, ending = self.rng.choice(forms + [("you have", "ed"), ("you've", "ed")] * (role == Role.AFTER))
        opening, it = marked(f"{self.draw(role)} {subject}", role), self.it() * self.chance(0.5)
        if self.chance(0.5):
            return f"{opening} {self.clause(ending)} , {self.asked(self.clause(first=it, hints=False), 0.2)}"
        return f"{self.asked(self.clause(hints=False), 0.2)} {opening} {self.clause(ending, it)}"

    def fragment(self) -> str:
        """What a follow-up or a correction names: a thing, a place, an amount or a manner."""
        place = f"{marked(self.rng.choice(LINKS), Role.PARTICLE)} {self.mention(self.places, 0)}"
        rare = [self.the_one(), self.the_one(), place, place, self.several(self.keys), self.say("manner", Role.MANNER)]
        rare += [self.say(self.rng.choice(["count", "measure"]), Role.AMOUNT)]
        return self.rng.choice(rare) if self.chance(0.35) else self.mention(self.keys, 0.1, amounts=0.15)

    def follow(self) -> str:
        if self.chance(0.25):
            return self.say("once more", Role.AGAIN)
        if self.chance(0.06):
            another = (
                f"{marked('another', Role.ARTICLE)} {marked(self.rng.choice(['one', self.name(self.keys)]), Role.NAME)}"
            )
            return f"{marked('and', Role.AGAIN) * self.chance(0.6)} {another}"
        return self.say("again", Role.AGAIN, it=self.fragment())

    def followed(self) -> str:
        text = self.follow() if self.chance(0.92) else self.fill("thing")  # a name alone is no follow-up
        opening = self.rng.choice(
            ["ok ,", "good ,", "great ,", "thanks ,", "right ,", "please", "can you", "could you"]
        )
        closing = self.rng.choice([", please", ", thanks", "for me"])
        return f"{marked(opening, Role.CHAT) * self.chance(0.2)} {text} {marked(closing, Role.CHAT) * self.chance(0.2)}"

    def correction(self) -> str:
        if self.chance(0.25):
            return f"{self.say('repair', Role.REPAIR)} {self.clause(first=self.it() * self.chance(0.4), hints=False)}"
        fragment, instead = self.fragment(), marked("instead", Role.REPAIR)
        if self.chance(0.1):
            opening = self.rng.choice(["", "use", "no , use", "actually , use", "no ,", "actually"])
            return f"{marked(opening, Role.REPAIR)} {fragment} {instead}"
        if self.chance(0.08):  # the sign comes last
            sign = self.rng.choice([", i mean", ", i meant", "rather", ", sorry", ", actually"])
            return f"{fragment} {marked(sign, Role.REPAIR)}"
        if self.chance(0.04):
            particle = marked(self.rng.choice(["on", "off", "up", "down"]), Role.PARTICLE)
            return f"{self.say('repair', Role.REPAIR)} {particle}"
        wrong = f"{marked('not', Role.EXCEPT)} {marked(self.fill('bare'), Role.EXCLUDED)}"
        cue = self.say("in place of", Role.REPAIR)
        if self.chance(0.2):
            cue *= self.chance(0.5)
            return self.rng.choice([f"{cue} {wrong} , {fragment}", f"{cue} {fragment} , {wrong}"])
        cue = cue.replace(",", "-") if self.chance(0.05) else cue
        return f"{cue} {fragment} {instead * self.chance(0.08)}"

    def corrected(self) -> str:
        if self.chance(0.5):
            return self.correction() + f" , {marked('please', Role.CHAT)}" * self.chance(0.1)
        pause = self.rng.choice([",", ",", ",", ",", "-", ".", ". . .", ", uh ,", ", er ,"])
        cue = f"{marked(pause, Role.REPAIR)} {self.say('in place of', Role.REPAIR)}"
        if self.chance(0.25):  # in the middle
            both = f"{self.mention(self.keys, 0)} {cue} {self.mention(self.keys, 0)} ,"
            return self.asked(self.clause(first=both, hints=False, located=0), 0.2)
        verb = marked(self.frame(hints=False).wording.split()[0], Role.VERB)
        if self.chance(0.08):
            later = self.clause(hints=False).replace(" ", " , " if self.chance(0.3) else " ", 1)
            return f"{verb} {marked(pause, Role.REPAIR)} {self.say('repair', Role.REPAIR)} {later}"
        return f"{self.asked(self.clause(located=0.03), 0.2)} {marked(pause, Role.REPAIR)} {self.correction()}"

    def halted(self) -> str:
        if self.chance(0.2):  # and what only sounds like it
            verb = self.rng.choice(["stop", "stop", "stop", "hold", "freeze", "pause", "hang"])
            return self.asked(f"{marked(verb, Role.VERB)} {self.fill('thing')}")
        doing = bare(self.clause("ing"))
        doing = self.rng.choice([doing, doing.split()[0], doing.split()[0]])
        call = self.say("halt", Role.HALT) if self.chance(0.65) else self.say("stop doing", Role.HALT, doing=doing)
        call = re.sub(
            rf"(?<!\S)({'|'.join(self.book.words('and now', 'politely') - {'that', 'it'})}){MARK}halt",
            rf"\1{MARK}chat",
            call,
        )
        why = f"{call} {self.rng.choice(',!')} {self.say('remark', Role.REMARK)}"
        return self.rng.choice([call] * 6 + [why, f"{self.clause()} , {call}"])

    def refused(self) -> str:
        if self.others and self.chance(0.2):
            return marked(self.rng.choice(self.others), Role.OTHER)
        entry = self.rng.choices([*REASONS, "fragment"], [3, 3, 3, 3, 0, 1, 3, 1, 5])[0]
        text = self.say(entry, Role.OTHER)
        # Some of what notebook 2 taught T5 to refuse is understood now.
        taken = (
            r"\b(stop|quit|cease|no more \w+ing|(after|before) (you|\w+ing)|for (\S+ |a few )(minutes|hours|seconds))\b"
        )
        now_understood = re.search(taken, bare(text)) or re.search(r"^(\w+ )?(wait|what about)\b", bare(text))
        return self.refused() if now_understood and entry != "fragment" else text

    def lines(self, count: int) -> pd.DataFrame:
        rows: list[tuple[str, list[str], list[str]]] = []
        while len(rows) < count:
            kind = self.rng.choices(list(self.mix), list(self.mix.values()))[0]
            text = getattr(self, kind)() + self.rng.choice(["", "", "", " .", " .", " ?", " !"])
            pairs = [word.split(MARK) for word in marked(text, Role.CHAT).split()]
            needs_comma = re.search(rf"\bno{MARK}repair ,{MARK}\w+ \S+{MARK}name", text)  # "no, salt" is not "no salt"
            if self.chance(0.3) and not needs_comma:
                pairs = [pair for pair in pairs if pair[0] != "," or pair[1] in (Role.JOIN, Role.AND)]
            words = [re.sub(r"\*", lambda _: self.rng.choice(self.english), word) for word, _ in pairs]
            if 0 < len(" ".join(words)) <= 0.8 * MAX_CHARACTERS:
                rows.append((kind, words, [role for _, role in pairs]))
        return pd.DataFrame(rows, columns=["kind", "words", "roles"])
