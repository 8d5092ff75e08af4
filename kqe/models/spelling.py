"""From T5's tokens to words, on either back end."""

from collections.abc import Callable, Sequence
from statistics import fmean

MAX_TOKENS = 40  # of one translation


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
        words[-1] += token.lstrip("▁")
        pieces[-1].append(probability)
    return [word for word in words if word], [join(p) for word, p in zip(words, pieces, strict=True) if word]
