"""The English for each finding."""

from kqe.data.english import listed
from kqe.data.kitchen import LEVELS
from kqe.data.language import MAX_CHARACTERS
from kqe.dialogue.decision import Decision
from kqe.dialogue.questions import reason_for
from kqe.plan import Step
from kqe.speech.heard import MOST_MEGABYTES, MOST_SECONDS
from kqe.types import Finding

REASONS = {
    "too_long": f"the command is longer than {MAX_CHARACTERS} characters",
    "empty": "the command is empty",
    "unreadable": "the command has characters that I cannot read",
    "no_words": "the command has no words",
    "negation": "it says what not to do",
    "question": "it is a question",
    "report": "it reports something and asks for nothing",
    "condition": "it depends on a condition or a time",
    "exception": "it makes an exception that I cannot follow",
    "choice": "it leaves a choice open",
    "other": "it is not a job that I can do",
    "harm": "it could hurt someone or cause a fire or damage",
    "not_understood": "I did not understand it",
    "no_reading": "no reading was found",
    "cut_off": "the reading was cut off",
    "missing": "an action or object is missing",
    "unknown": "I do not know {words}",
    "guess": "I do not know {words}",
    "suspect": "I do not know {words}",
    "unsaid": "the command names no action",
    "pronoun": "I cannot tell what {words} stands for",
    "dropped": "I cannot place {words}",
    "unsure": "I am still not sure",
    "called_off": "you called it off",
    "not_confirmed": "you did not confirm it",
    "nothing_left": "nothing is left to do",
    "chat": "it asks for nothing",
    "twice": "that would be a second time",
    "relation": "I have no step for {words} a thing",
    "side": "{words} may also mean beside it",
    "unchecked": "your answer has changed the steps",
    "changed": "the scene has changed",
    "instead": "you ruled that out",
    "another": "you ruled that out",
    "narrowed": "more than one thing still fits",
    "unheard": "I misheard you",
    "halt": "you told me to stop",
    "which": "more than one thing fits {words}",
    "not_in_view": "I do not see {words}",
    "too_few": "I do not see enough for {words}",
    "unsure_thing": "I am not sure what fits {words}",
    "misheard": "I am not sure that I heard you right",
    "misheard_word": "I am not sure that I heard {words}",
    "breaks_off": "the recording starts or ends in the middle of speech",
    "no_speech": "I heard no speech",
    "not_made_out": "I could not make out the words",
    "no_file": "there is no such file, or it cannot be read",
    "empty_recording": "the recording is empty",
    "no_audio": "the file is no audio in a format that I know",
    "damaged": "the recording is damaged or incomplete",
    "long_recording": f"the recording is longer than {MOST_SECONDS} seconds",
    "large_recording": f"the recording is longer than {MOST_SECONDS} seconds, or larger than {MOST_MEGABYTES} MB",
    "gave_up": "I am sorry, but I still do not understand",
}


def as_tagged(step: Step) -> tuple[list[str], list[str]]:
    """A step's words and tags as a reply shows them. A missing action has no place, and the first gap is BAD."""
    words = [step.said or step.action if step.action == "*" else step.action, *(own.shown for own in step.arguments)]
    return (words, list(step.tags)) if step.action else (words[1:], ["BAD", *step.tags[3:]])


def remark(finding: Finding) -> str:
    """A finding as the robot says it."""
    quoted = listed([f'"{word}"' for word in dict.fromkeys(finding.words)])
    return finding.message or REASONS[finding.code].format(words=quoted)


def reason(decision: Decision) -> str | None:
    def part(finding: Finding) -> str:
        if finding.code == "doubt":
            return reason_for(*as_tagged(decision.plan.steps[finding.step]))
        label = "dangerous" if finding.code == "forbidden" else finding.code
        return f"{label}: {finding.message}" if finding.code in LEVELS else remark(finding)

    return "; ".join(map(part, decision.stated)) or None
