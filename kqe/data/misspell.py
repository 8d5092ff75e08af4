"""Made-up typing slips."""

import random
import re

ROWS = ["qwertyuiop", "asdfghjkl", "zxcvbnm"]
BESIDE = {key: row[max(at - 1, 0) : at] + row[at + 1 : at + 2] for row in ROWS for at, key in enumerate(row)}


def misspell(command: str, seed: int | str) -> str:
    """The command with one slip in one word of four letters or more, if it has such a word."""
    rng = random.Random(f"{seed} {command}")
    if not (words := list(re.finditer(r"[a-z]{4,}", command))):
        return command
    word = rng.choice(words)
    at = rng.randrange(word.start() + 1, word.end() - 1)
    first, second = command[at], command[at + 1]
    slips = [second + first, second, first + first + second, rng.choice(BESIDE[first]) + second]
    return command[:at] + rng.choice([slip for slip in slips if slip != first + second]) + command[at + 2 :]
