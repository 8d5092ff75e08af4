"""Between robot language and T5's tokens, on either back end."""

from collections.abc import Callable, Sequence
from statistics import fmean

from tokenizers import Tokenizer

from kqe.types import Hypothesis

MAX_TOKENS = 40  # of one translation


def whole_tokens(word: str) -> list[str]:
    """One token for an object or a verb, and one for each particle. No command has a `▁`, so none can spell them."""
    first, *particles = word.split("-")
    return [f"▁{first}", *(f"-▁{particle}" for particle in particles)]


def with_context(before: str, command: str) -> str:
    """What T5 reads: the earlier steps in its own tokens, so that it can copy them, and then the line."""
    return "".join(token for word in before.split() for token in whole_tokens(word)) + " : " * bool(before) + command


def target_tokens(tokenizer: Tokenizer, words: Sequence[str]) -> list[str]:
    """Whole words where the model was given tokens for them, and otherwise T5's own subwords."""
    tokens = []
    for word in words:
        is_known = None not in map(tokenizer.token_to_id, whole_tokens(word))
        tokens += whole_tokens(word) if is_known else tokenizer.encode(word, add_special_tokens=False).tokens
    return tokens


def word_posteriors(
    tokens: Sequence[str], probabilities: Sequence[float], join: Callable[[list[float]], float] = fmean
) -> tuple[list[str], list[float]]:
    """Join tokens into words. A word's posterior is the mean over its tokens (thesis 5.2)."""
    words: list[str] = []
    pieces: list[list[float]] = []
    for token, probability in zip(tokens, probabilities, strict=True):
        if not words or (token.startswith("▁") and words[-1]):  # "▁" opens a word
            words.append("")
            pieces.append([])
        words[-1] += token.replace("▁", "")
        pieces[-1].append(probability)
    return [word for word in words if word], [join(p) for word, p in zip(words, pieces, strict=True) if word]


def spell(tokens: list[str], probabilities: list[float], join: Callable[[list[float]], float] = fmean) -> Hypothesis:
    length = tokens.index("</s>") if "</s>" in tokens else len(tokens)
    words, posteriors = word_posteriors(tokens[:length], probabilities[:length], join)
    return Hypothesis(words, posteriors, probabilities[length] if length < len(tokens) else 0.0)
