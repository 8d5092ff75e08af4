"""Whisper on CTranslate2, with faster-whisper's features, tokenizer and voice detection.

faster-whisper's own `transcribe` gives just one transcript, and always encodes 30 seconds.
"""

import math
from collections.abc import Collection, Sequence
from pathlib import Path
from typing import Any

import ctranslate2
import numpy as np
from faster_whisper.feature_extractor import FeatureExtractor
from faster_whisper.tokenizer import Tokenizer
from faster_whisper.vad import VadOptions, get_speech_timestamps, get_vad_model
from joblib import cpu_count
from tokenizers import Tokenizer as Pieces

from kqe.data.english import plain_words
from kqe.speech.heard import MOST_SECONDS, RATE, Heard, Transcript
from kqe.speech.spelling import as_taught, merged

BEAMS, SECOND_BEAMS = 8, 2
# The least seconds that are encoded, by the model's width: base and small. With too few, Whisper repeats itself, as
# tiny does with 10. So any other model gets the 30 that it was trained on.
WINDOWS = {512: 10, 768: 10}
TAIL = 2  # seconds of silence after the speech
MOST_TOKENS, MOST_PROMPT_TOKENS = 90, 200
SILENCE = 0.1  # Whisper finds "no speech" less likely than this even for speech that it cannot make out
PAUSES = VadOptions(min_silence_duration_ms=1000, speech_pad_ms=400)
VAD_FRAME, EDGE = 512, RATE // 20  # samples
WARM_UP = 5  # frames that the voice detector needs to notice a voice


def speech_in(samples: np.ndarray) -> np.ndarray:
    """The speech with its pauses shortened, since Whisper may stop at a long one."""
    stretches = get_speech_timestamps(samples, PAUSES)
    return np.concatenate([samples[:0], *(samples[stretch["start"] : stretch["end"]] for stretch in stretches)])


def breaks_off(samples: np.ndarray) -> bool:
    """Whether somebody is speaking in the first or the last twentieth of a second. A "don't" may be missing there."""
    voiced = get_vad_model()(np.pad(samples, (-len(samples) % VAD_FRAME, 0))).ravel()
    first, last = (np.abs(end).max() > 0.05 * np.abs(samples).max() for end in (samples[:EDGE], samples[-EDGE:]))
    return bool((first and voiced[:WARM_UP].max() > 0.5) or (last and voiced[-2:].min() > 0.9))


class Recogniser:
    """With `workers`, as many threads can each transcribe a recording. Otherwise one recording gets all cores."""

    def __init__(self, folder: Path, workers: int = 1) -> None:
        threads = {"inter_threads": workers, "intra_threads": max(1, min(cpu_count(), 8) // workers)}
        self.model = ctranslate2.models.Whisper(str(folder), compute_type="int8", **threads)
        pieces = Pieces.from_file(str(folder / "tokenizer.json"))
        self.tokenizer = Tokenizer(pieces, self.model.is_multilingual, task="transcribe", language="en")
        self.features = FeatureExtractor(feature_size=self.model.n_mels)
        self.window = WINDOWS.get(self.encoded(np.zeros(0, np.float32), 1).shape[-1], MOST_SECONDS)

    def transcribe(self, samples: np.ndarray, prompt: str, words: Collection[str]) -> Heard:
        """Whisper takes `prompt` for what was said just before. `words` are those that the robot knows."""
        if not (speech := speech_in(samples)).size:
            return Heard([], fault="no_speech")
        sound, start = self.encode(speech), self.opening(prompt)
        beam, silence = self.search(sound, start, BEAMS)
        if silence > max(SILENCE, sum(each.p for each in beam)):
            return Heard([], fault="no_speech")
        if not beam:
            return Heard([], fault="too_long")
        found = merged(beam, words)
        if any(word not in words for word in plain_words(found[0].text).split()):
            found = merged([*found, *self.in_our_words(sound, start, words, beam)], words)
        return Heard(found, breaks_off(samples))

    def in_our_words(
        self, sound: Any, start: list[int], words: Collection[str], beam: list[Transcript]
    ) -> list[Transcript]:
        """A second search, which may use only the tokens of known words."""
        spellings = [f" {form}" for word in words for form in (word, word.capitalize())]
        allowed = {token for text in [*spellings, *".,?!"] for token in self.tokenizer.encode(text)}
        forced, _ = self.search(sound, start, SECOND_BEAMS, [t for t in range(self.tokenizer.eot) if t not in allowed])
        listed = {plain_words(as_taught(each.text, words)) for each in beam}
        new = [each.text for each in merged(forced, words) if plain_words(each.text) not in listed]
        # A forced word looks certain, so each is scored afresh. Nor can it beat those that the first search preferred.
        return [Transcript(text, min(self.score(sound, start, text), beam[-1].p)) for text in new]

    def encode(self, speech: np.ndarray) -> Any:
        return self.encoded(speech, min(MOST_SECONDS, max(self.window, math.ceil(len(speech) / RATE) + TAIL)))

    def encoded(self, speech: np.ndarray, seconds: int) -> Any:
        features = self.features(np.pad(speech, (0, max(0, seconds * RATE - len(speech)))))[None, :, : 100 * seconds]
        return self.model.encode(ctranslate2.StorageView.from_array(np.ascontiguousarray(features)))

    def opening(self, prompt: str) -> list[int]:
        """The tokens that the decoder starts from."""
        before = [self.tokenizer.sot_prev, *self.tokenizer.encode(f" {prompt}")[-MOST_PROMPT_TOKENS:]]
        return [*(before if prompt else []), *self.tokenizer.sot_sequence]

    def search(
        self, sound: Any, start: list[int], beams: int, barred: Sequence[int] = ()
    ) -> tuple[list[Transcript], float]:
        """The transcripts that come to an end, and the probability that nobody speaks."""
        (found,) = self.model.generate(
            sound,
            [[*start, self.tokenizer.no_timestamps]],
            beam_size=beams,
            num_hypotheses=beams,
            length_penalty=0,  # so that a score is the log of a probability
            max_length=max(len(start) + MOST_TOKENS, 2 * MOST_TOKENS),  # at most half of it is generated
            suppress_tokens=[-1, *barred],  # -1: Whisper's own list of signs that are no speech
            return_scores=True,
            return_no_speech_prob=True,
        )
        scored = zip(found.sequences_ids, found.scores, strict=True)
        ended = [(tokens, score) for tokens, score in scored if len(tokens) < MOST_TOKENS - 2]
        return [Transcript(self.tokenizer.decode(ids).strip(), math.exp(s)) for ids, s in ended], found.no_speech_prob

    def score(self, sound: Any, start: list[int], text: str) -> float:
        """How likely Whisper finds a text, with a full stop in the place of the end token, which `align` leaves out."""
        tokens = self.tokenizer.encode(f" {text}" if text.endswith((".", "?", "!")) else f" {text}.")
        (found,) = self.model.align(sound, start, [tokens], 2 * sound.shape[1])
        return math.prod(found.text_token_probs)
