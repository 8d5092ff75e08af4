"""A run's hearing. Nothing of it is imported or loaded before the first recording."""

import csv
import os
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, Any

from kqe.confidence.certificate import Certificate
from kqe.domain import Domain
from kqe.errors import UserError
from kqe.files import read_json
from kqe.speech.expectation import Expectation
from kqe.speech.heard import Heard, Unusable
from kqe.speech.weighing import Weights, weighed
from kqe.types import Scene

if TYPE_CHECKING:
    from kqe.speech.recogniser import Recogniser

STEP = "16_hear_speech"
USUAL_MODEL = "openai/whisper-small"
EXTRAS = {"speech": ["faster_whisper", "av", "onnxruntime"], "voices": ["piper"]}
Audio = str | os.PathLike[str] | tuple[Any, Any]


def require(*extras: str) -> None:
    if not all(find_spec(module) for extra in extras for module in EXTRAS[extra]):
        names = ",".join(extras)
        raise UserError(
            f"Speech needs the extra kqe[{names}]; install it, in a checkout with `pip install -e '.[{names}]'`."
        )


@dataclass(frozen=True)
class Calibration:
    """What notebook 16 found, for one recogniser."""

    model: str
    prompt: str
    weights: Weights
    certificate: Certificate
    on_people: bool  # synthetic voices set a threshold, but certify nothing about people

    @classmethod
    def from_dict(cls, stored: dict[str, Any]) -> "Calibration":
        weights, certificate = Weights(**stored["weights"]), Certificate.from_dict(stored["certificate"])
        return replace(cls(**stored), weights=weights, certificate=certificate)


@dataclass(frozen=True)
class Ears:
    domain: Domain
    locate: Callable[[str], Path]
    has: Callable[[str], bool]  # as `Run.has`
    model: str | None = None  # in the place of the run's

    @cached_property
    def stored(self) -> Calibration | None:
        return Calibration.from_dict(read_json(self.locate("models/speech.json"))) if self.has(STEP) else None

    @property
    def calibration(self) -> Calibration | None:
        """Another recogniser has other probabilities."""
        return self.stored if self.stored and self.model in (None, self.stored.model) else None

    @cached_property
    def expectation(self) -> Expectation:
        with self.locate("data/train.csv").open(encoding="utf-8", newline="") as file:
            commands = [row["command"] for row in csv.DictReader(file)]
        return Expectation.of(self.domain, commands, self.stored.prompt if self.stored else "")

    @cached_property
    def recogniser(self) -> "Recogniser":
        from kqe.speech.recogniser import Recogniser
        from kqe.speech.whisper_files import cached_whisper

        if self.calibration:
            return Recogniser(self.locate("models/whisper"))
        return Recogniser(cached_whisper(USUAL_MODEL if self.model is None else self.model))

    def hear(self, audio: Audio, scene: Scene | None, is_answer: bool) -> Heard:
        if not isinstance(audio, str | os.PathLike) and not (isinstance(audio, tuple | list) and len(audio) == 2):
            raise TypeError(f"A recording is a path or (samples, sampling_rate), not {type(audio).__name__}.")
        require("speech")
        from kqe.speech.audio import from_samples, read_audio

        try:
            samples = read_audio(os.fspath(audio)) if isinstance(audio, str | os.PathLike) else from_samples(*audio)
        except Unusable as refusal:
            return Heard([], fault=refusal.args[0])
        expected = self.expectation.given(scene, is_answer)
        heard = self.recogniser.transcribe(samples, expected.prompt, expected.words)
        return weighed(heard, expected, self.calibration.weights if self.calibration else Weights())
