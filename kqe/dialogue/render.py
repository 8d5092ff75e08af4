"""From a decision to a reply: the English for each finding, and the one place where the dict is made."""

from dataclasses import asdict
from typing import TYPE_CHECKING, Any

from kqe.confidence.certificate import Promise
from kqe.confidence.tags import BAD, OK
from kqe.data.english import listed
from kqe.data.kitchen import LEVELS
from kqe.data.language import MAX_CHARACTERS, joined, spoken
from kqe.dialogue.phrasing import sentence
from kqe.dialogue.questions import REPHRASE, Question, question_for, reason_for
from kqe.speech.heard import MOST_MEGABYTES, MOST_SECONDS, Heard
from kqe.types import Decision, Finding, Reply

if TYPE_CHECKING:
    from kqe.domain import Domain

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
    "strange": "I do not know {words} as an action or object",
    "unsaid": "the command does not name {doubted}",
    "pronoun": "I cannot tell what {words} stands for",
    "dropped": "I cannot place {words}",
    "unplaced": "I cannot place {words}",
    "no_place": "I am not sure of the place",
    "unsure": "I am still not sure",
    "called_off": "you called it off",
    "not_confirmed": "you did not confirm it",
    "nothing_left": "nothing is left to do",
    "halt": "you told me to stop",
    "doubtful": "I am not sure that I read it right",
    "which": "more than one thing fits {words}",
    "not_in_view": "I do not see {words}",
    "too_few": "I do not see enough for {words}",
    "unsure_thing": "I am not sure what fits {words}",
    "misheard": "I am not sure that I heard you right",
    "misheard_word": "I am not sure that I heard {words}",
    "breaks_off": "the recording ends in the middle of speech",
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


def doubted_step(decision: Decision, finding: Finding) -> tuple[list[str], list[str]]:
    step = decision.steps[finding.step]
    return step.words, [BAD if at in finding.places else OK for at in range(len(step.tags))]


def remark(finding: Finding, domain: "Domain") -> str:
    """A finding as the robot says it."""
    if finding.message:
        return finding.message
    is_new = finding.code == "dropped" and domain.lexicon and not all(map(domain.lexicon.known_form, finding.words))
    quoted = listed([f'"{word}"' for word in dict.fromkeys(finding.words)])
    return REASONS["unknown" if is_new else finding.code].format(
        words=quoted, doubted="".join(map(spoken, finding.doubted[:1]))
    )


def reason(decision: Decision, domain: "Domain") -> str | None:
    def part(finding: Finding) -> str:
        if finding.code == "doubt":
            return reason_for(*doubted_step(decision, finding))
        label = "dangerous" if finding.code == "forbidden" else finding.code
        return f"{label}: {finding.message}" if finding.code in LEVELS else remark(finding, domain)

    return "; ".join(map(part, decision.stated)) or None


def plain_question(decision: Decision, domain: "Domain") -> str:
    """What the main finding asks by itself. A conversation may know a better question."""
    finding = decision.stated[0]
    if finding.level == "confirm":
        remarks = [remark(each, domain) for each in decision.stated if each.level == "confirm"]
        asked = domain.phrasing.steps(decision.reading, decision.request.words)
        return " ".join([*(sentence(each, ".") for each in remarks), sentence(asked, "?")])
    match finding.code:
        case "doubt":
            return question_for(*doubted_step(decision, finding)) or REPHRASE
        case "choice" | "exception":
            return "Which exactly do you mean?"
        case "unknown" | "strange":
            return f"{remark(finding, domain)}. What do you mean by that?"
        case "unsaid" if finding.doubted[0] == decision.reading[0][0]:
            return "What should I do?"
        case "unsaid" | "pronoun":
            return "Which thing do you mean?"
        case "no_place":
            return f"Where exactly should the {domain.kitchen.name(decision.reading[finding.step][1])} go?"
    return after_remark(finding.message, REPHRASE) if finding.message else REPHRASE


def after_remark(said: str, question: str) -> str:
    """Once the robot has said what it did not get, it need not say that it did not."""
    return f"{sentence(said, '.')} {'Could you rephrase that?' if question == REPHRASE else question}"


def render(
    text: str,
    decision: Decision,
    domain: "Domain",
    question: Question | None,
    promise: Promise | None,
    heard: Heard | None = None,
) -> Reply:
    asks = question and ("confirm" if question.kind == "yes/no" else "clarify")
    transcripts = heard and {"heard": [{"text": each.text, "confidence": each.p} for each in heard.transcripts]}
    return {
        "input": text,
        "decision": asks or decision.level,
        "confidence": decision.p,
        "steps": list(map(asdict, decision.steps)),
        "question": question.text if question else None,
        "reason": reason(decision, domain),
        "confidence_in_meaning": decision.p_meaning,
        "runners_up": [{"target": " ".join(rival.words), "confidence": rival.p} for rival in decision.rivals],
        "options": list(question.buttons) if question else [],
        "risk": promise.risk if promise else None,
        "certified": bool(promise and promise.certified),
        "halt": decision.code == "halt",
    } | (transcripts or {})


def plain_reply(decision: Decision, domain: "Domain") -> Reply:
    """The reply without a conversation to choose its question."""
    kind = {"confirm": "yes/no", "clarify": "open"}.get(decision.level)
    question = Question(kind, plain_question(decision, domain)) if kind else None
    return render(decision.request.text, decision, domain, question, None)


# Reading a reply


def words_of(step: dict[str, Any]) -> list[str]:
    return [step["action"], *step["objects"]] if step["action"] else list(step["objects"])


def words_in(reply: Reply) -> list[str]:
    return joined([words_of(step) for step in reply["steps"]])


def target_of(reply: Reply) -> str:
    """A reply's best reading in robot language."""
    return " ".join(words_in(reply))


def doubts_of(reply: Reply) -> list[float]:
    """`p_bad` for the places of that reading. The sign between two steps has none."""
    return [p for step in reply["steps"] for p in [0.0, *step["p_bad"]]][1:]


def in_words(reply: Reply) -> str:
    """A reply as one line for a person. What the question says already is not said again."""
    if not reply["question"]:
        return f"{reply['decision']}: {reply['reason'] or target_of(reply)}"
    parts = [part.split(": ", 1) for part in reply["reason"].split("; ")]
    news = [": ".join(part[:-1] if part[-1].lower() in reply["question"].lower() else part) for part in parts]
    return f"{reply['decision']}: {reply['question']}" + (f" ({'; '.join(filter(None, news))})" if any(news) else "")
