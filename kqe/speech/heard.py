"""What comes of a recording: transcripts, or a reason why there are none."""

from collections.abc import Sequence
from dataclasses import dataclass

RATE = 16_000  # samples a second
MOST_SECONDS, MOST_MEGABYTES = 30, 50


class Unusable(Exception):
    """A recording that gets a refusal. Its one argument is a finding's code."""


@dataclass(frozen=True)
class Transcript:
    text: str
    p: float  # the recogniser's own probability, or ours once the transcripts have been weighed


@dataclass(frozen=True)
class Heard:
    transcripts: Sequence[Transcript]  # the likeliest first; what they leave of 1 is for all that is not listed
    breaks_off: bool = False  # the recording starts or ends while somebody speaks
    fault: str = ""  # a finding's code, if there are no transcripts
