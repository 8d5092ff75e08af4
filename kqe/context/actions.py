"""Finding a clause's action. T5 gets the clause bare, as "put the cup in the sink", with known objects only."""

import re
from dataclasses import dataclass, replace
from itertools import product
from typing import TYPE_CHECKING

from kqe.checks import form, wording
from kqe.checks.guards import DESTINATIONS
from kqe.checks.offers import reconsider
from kqe.confidence.estimators import OwnEstimator, with_allowance
from kqe.context.clauses import Clause, Mention
from kqe.context.marks import Role, Word
from kqe.context.plan import Act, Ref, Unread
from kqe.context.references import earlier_objects
from kqe.data.english import with_ending
from kqe.data.language import verb_of
from kqe.data.phrasebook import load_phrasebook
from kqe.dialogue.phrasing import PREPOSITIONS
from kqe.types import Finding, Hypothesis

if TYPE_CHECKING:
    from kqe.assistant import Assistant
    from kqe.context.context import Context

TOOL_FIRST = re.compile(r"\buse (the .+?) to (\w+ (?:\w+ )?the [\w ]+?)(?= [^\w ]|$)")  # T5 mixes those two objects up
WANTED = "bring"  # the action that a wish asks for
MEANS, WITH_MEANS = {"in", "on", "with", "using"}, {"cook", "wash", "dry"}


@dataclass
class ActionReader:
    assistant: "Assistant"
    context: "Context"
    earlier: list[Act]
    doubts: list[Finding]  # the line's, to which it adds a guess at an unknown word

    def read(self, clause: Clause, refs: list[Ref]) -> tuple[str, float, list[int]]:
        try:
            return self.action(clause, refs)
        except Unread:
            return self.action_by_marks(clause, refs)

    def stand_ins(self, refs: list[Ref]) -> list[str]:
        """For each object a different known one: itself, or one that is like it."""
        kinds, keys = self.context.kinds, [ref.key for ref in refs]
        for at, ref in enumerate(refs):
            if not ref.key or ref.key in keys[:at]:
                recent = [self.context.references.key(old) for old in earlier_objects(self.earlier)[:3]]
                like = recent if ref.mention.is_pronoun or ref.mention.lacks_noun else [kinds.like(ref.mention.name)]
                keys[at] = next(key for key in [*like, *kinds.commonest] if key not in keys)
        return keys

    def bare(self, clause: Clause, keys: list[str]) -> str:
        domain, words = self.assistant.domain, list[str]()
        nouns = {group[0]: domain.phrasing.noun(key) for group, key in zip(clause.groups, keys, strict=True)}
        for part in clause.parts:
            if isinstance(part, Mention) and part in nouns:
                link = "on" if part.of(Role.BESIDE) and words[-1:] != ["on"] else ""
                if part.of(Role.PRONOUN) == "there" and not clause.link_to(part):
                    link = next((act.action.split("-")[-1] for act in reversed(self.earlier) if len(act.refs) > 1), "")
                    if link not in PREPOSITIONS:
                        raise Unread
                words += [link, nouns[part]]
            elif isinstance(part, Word) and part.role == Role.VERB and clause.opener in (Role.AFTER, Role.BEFORE):
                forms = {with_ending(verb, end): verb for verb, end in product(domain.answers.verbs, ["ed", "ing"])}
                words.append(forms.get(part.text.lower(), part.text))
            elif isinstance(part, Word) and part.role in (Role.VERB, Role.WISH, Role.PARTICLE, Role.CHAT):
                words.append(part.text)
        first = clause.parts[0]
        if isinstance(first, Word) and first.role == Role.CHAT and words[1:2] == [","]:  # "lovely, now slice it"
            words = words[2:]
        text = " ".join(filter(None, words)).lower()
        return TOOL_FIRST.sub(r"\2 with \1", text)

    def action(self, clause: Clause, refs: list[Ref]) -> tuple[str, float, list[int]]:
        """The action of a clause, its probability now that the objects are known, and their order in the step."""
        assistant, domain, keys = self.assistant, self.assistant.domain, self.stand_ins(refs)
        request = form.listen(domain, assistant.parser, self.bare(clause, keys))
        ((request, ranked),) = reconsider(assistant, [request], assistant.rank([request]))

        def has_the_objects(found: Hypothesis) -> bool:
            return (
                len(found.steps) == 1
                and sorted(found.words[1:]) == sorted(keys)
                and domain.known.well_formed(found.words)
            )

        if request.fault or not (fitting := list(filter(has_the_objects, ranked))):
            raise Unread
        best = fitting[0]
        if [*wording.misread(domain, request, best), *form.incomplete(best), *wording.dropped(domain, request, best)]:
            raise Unread
        if request.unknown:
            self.doubts.append(Finding("guess", "confirm", words=request.unknown))
        command = " ".join(request.words)
        alike = sum(
            found.p
            for found in fitting
            if domain.agree(command, best.words, found.words) or found.words[0] == verb_of(best.words[0])
        )
        ruled_out = sum(found.p for found in ranked if found.steps and found not in fitting)
        p = with_allowance(min(1.0, alike / max(1 - ruled_out, alike, 1e-9)), 1.0, self.context.allowance)
        p = best.p if isinstance(assistant.estimator, OwnEstimator) else p  # which need not be a probability
        return self.with_its_place(best.words[0], refs), min(p, request.p), [keys.index(key) for key in best.words[1:]]

    def with_its_place(self, action: str, refs: list[Ref]) -> str:
        """The action, unless the words that the bare clause left out leave it unclear where a thing should go."""
        domain, kinds, mentions = self.assistant.domain, self.context.kinds, [ref.mention for ref in refs]
        placing = verb_of(action) in domain.guards.book.placing
        lacks_place = mentions[0].places or (action.split("-")[-1] in DESTINATIONS and verb_of(action) != "add")
        if len(refs) == 1 and placing and verb_of(action) != "bring" and lacks_place:
            raise Unread  # is that where it is, or where it should go?
        is_odd = placing and len(refs) == 2 and kinds.allows(refs[1].key, action, 1) < 0
        if is_odd and mentions[1].places and not mentions[1].of(Role.BESIDE):
            raise Unread  # in "put it on the knife on the table", the knife may just say where on the table
        within = [landmark for link, landmark in mentions[-1].places if link.split()[-1:] in (["in"], ["inside"])]
        if placing and len(refs) == 2 and any("appliance" in kinds.facts(kinds.kind(own)) for own in within):
            raise Unread  # what goes "on the plate in the microwave" goes into the microwave too
        if relation := " ".join(mention.of(Role.BESIDE) for mention in mentions).split():
            if not placing or not load_phrasebook().words("beside", "within").issuperset(relation):
                raise Unread  # "atop" is no way to say "next to"
            # The robot has no `put-beside`, so the relation is in `said`. One with only `put-on` cannot do it.
            if (action := verb_of(action)) not in domain.known.actions:
                raise Unread
        return action

    def action_by_marks(self, clause: Clause, refs: list[Ref]) -> tuple[str, float, list[int]]:
        """T5 knows fewer ways to wish for a thing than the marker, and drops the means in "heat it in the oven"."""
        domain = self.assistant.domain
        if clause.words(Role.WISH) and len(refs) == 1 and WANTED in domain.known.actions:
            return WANTED, min(word.p for word in clause.words(Role.WISH)), [0]
        if len(refs) != 2 or clause.link_to(refs[1].mention) not in MEANS:
            raise Unread
        at = clause.parts.index(refs[1].mention)
        action, p, _ = self.action(replace(clause, parts=[*clause.parts[: at - 1], *clause.parts[at + 1 :]]), refs[:1])
        if domain.kitchen.meanings_of(action).isdisjoint(WITH_MEANS):
            raise Unread
        return action, p, [0, 1]
