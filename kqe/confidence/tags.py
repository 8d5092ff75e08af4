"""OK and BAD tags for the words and gaps of a translation."""

from collections.abc import Sequence

OK, BAD = "OK", "BAD"


def tag_errors(hypothesis_words: Sequence[str], reference_words: Sequence[str]) -> list[str]:
    """The 2N+1 tags (gap, word, gap, ..., gap) of N hypothesis words against a reference."""
    if isinstance(hypothesis_words, str) or isinstance(reference_words, str):
        raise TypeError("tag_errors takes lists of words, not text; call .split() first.")
    if list(hypothesis_words) == list(reference_words):
        return [OK] * (2 * len(hypothesis_words) + 1)
    hypothesis = [word.lower() for word in hypothesis_words]
    reference = [word.lower() for word in reference_words]

    # cost[i][j]: the fewest edits that turn the first i words into the reference's first j
    cost = [list(range(len(reference) + 1))]
    for i, word in enumerate(hypothesis, 1):
        cost.append([i])
        for j, wanted in enumerate(reference, 1):
            cost[i].append(min(cost[i - 1][j - 1] + (word != wanted), cost[i - 1][j] + 1, cost[i][j - 1] + 1))

    tags = [OK] * (2 * len(hypothesis) + 1)
    i, j = len(hypothesis), len(reference)
    while i or j:
        if i and j and cost[i][j] == cost[i - 1][j - 1] + (hypothesis[i - 1] != reference[j - 1]):
            i, j = i - 1, j - 1  # aligned: BAD if the two differ in any way
            tags[2 * i + 1] = OK if hypothesis_words[i] == reference_words[j] else BAD
        elif i and cost[i][j] == cost[i - 1][j] + 1:
            i -= 1  # an extra word
            tags[2 * i + 1] = BAD
        else:
            j -= 1  # a missing word
            tags[2 * i] = BAD
    return tags
