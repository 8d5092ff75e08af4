"""Speech to measure with: synthetic voices, and noise at a stated level."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from kqe.errors import UserError
from kqe.speech.audio import from_samples
from kqe.speech.heard import RATE

REPOSITORY = "rhasspy/piper-voices"
VOICES = ["en_US-ljspeech-medium", "en_US-john-medium", "en_GB-cori-high"]  # all trained on public-domain recordings
FRAME = 2048  # samples


def fetch_voice(name: str) -> Path:
    import huggingface_hub as hub

    locale, speaker, quality = name.split("-")
    files = [f"{locale[:2]}/{locale}/{speaker}/{quality}/{name}{ending}" for ending in (".onnx.json", ".onnx")]
    try:
        found = [hub.try_to_load_from_cache(REPOSITORY, file) for file in files]
        return Path(str((found if all(found) else [hub.hf_hub_download(REPOSITORY, file) for file in files])[-1]))
    except Exception:  # the hub client has many errors for "no network"
        raise UserError(f"Could not get the voice {name} from {REPOSITORY}; check the network.") from None


def speak(texts: Sequence[str], seed: int = 0, voices: Sequence[str] = VOICES) -> list[np.ndarray]:
    """The voices take turns. Each recording has half a second of silence at both ends, as at the press of a button."""
    import onnxruntime
    from piper import PiperVoice

    onnxruntime.set_seed(seed)
    speakers, recordings = [PiperVoice.load(fetch_voice(name)) for name in voices[: len(texts)]], []
    for number, text in enumerate(texts):
        speaker = speakers[number % len(speakers)]
        parts = speaker.synthesize(text if text[-1] in ".?!" else f"{text}.")
        samples = np.concatenate([part.audio_float_array for part in parts])
        recordings.append(np.pad(from_samples(samples, speaker.config.sample_rate), RATE // 2))
    return recordings


def loudest(samples: np.ndarray) -> float:
    """The largest energy of any frame."""
    return float(np.square(np.pad(samples, (0, -len(samples) % FRAME))).reshape(-1, FRAME).sum(axis=1).max())


def with_noise(speech: np.ndarray, noise: np.ndarray, decibels: float, rng: np.random.Generator) -> np.ndarray:
    """With a random stretch of the noise, whose loudest frame is so much weaker than the speech's."""
    start = rng.integers(len(noise) - len(speech) + 1)
    stretch = noise[start : start + len(speech)]
    gain = np.sqrt(loudest(speech) / loudest(stretch) / 10 ** (decibels / 10))
    mixed = speech + gain * stretch
    return (mixed / (2 * np.abs(mixed).max())).astype(np.float32)
