"""A file or an array as 16 kHz mono samples: all of it, or a reason why not."""

import io
import re
import threading
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import chain
from numbers import Real
from pathlib import Path
from typing import Any

import av
import numpy as np

from kqe.errors import UserError, brief
from kqe.files import user_path
from kqe.speech.heard import MOST_MEGABYTES, MOST_SECONDS, RATE, Unusable

FORMATS = "wav,flac,mp3,aac,mov,ogg,matroska,aiff"  # and no playlists, which would open other files
OPENINGS = re.compile(
    rb"RIFF....WAVE|fLaC|ID3|\xff[\xe2\xe3\xf0-\xfb]|....ftyp|OggS|\x1aE\xdf\xa3", re.DOTALL
)  # of those
MOST_CHANNELS = 8
SLACK = 0.15  # seconds by which a codec's padding may change a length
_log_lock = threading.Lock()


def read_audio(given: str | Path) -> np.ndarray:
    """faster-whisper's `decode_audio` skips what is damaged, and so may lose the word "not". This refuses it."""
    try:
        with user_path(given).open("rb") as file:
            content = file.read(MOST_MEGABYTES * 10**6 + 1)
    except (OSError, UserError):
        raise Unusable("no_file") from None
    if not content:
        raise Unusable("empty_recording")
    if len(content) > MOST_MEGABYTES * 10**6:
        raise Unusable("large_recording")
    return checked(decoded(content))


def decoded(content: bytes) -> np.ndarray:
    with ffmpeg_log() as log:
        try:
            file = av.open(io.BytesIO(content), "r", metadata_errors="ignore", options={"format_whitelist": FORMATS})
        except (av.FFmpegError, OSError, ValueError):
            raise Unusable("damaged" if OPENINGS.match(content) else "no_audio") from None
        with file:
            if not file.streams.audio:
                raise Unusable("no_audio" if file.streams.video else "damaged")
            stream = file.streams.audio[0]
            stated = 0.0 if any(text.startswith("Estimating duration") for *_, text in log) else stated_seconds(file)
            if file.format.name == "mp3":
                log.clear()  # so far it is about the tags
            try:
                stream.codec_context.options = {"err_detect": "crccheck+explode"}
                samples = resampled(file.decode(stream))
            except (av.FFmpegError, ValueError, AttributeError):  # the last: there is no decoder for it
                raise Unusable("damaged") from None
    if any(level <= av.logging.ERROR for level, *_ in log) or is_cut(content) or len(samples) / RATE < stated - SLACK:
        raise Unusable("damaged")
    return samples


def stated_seconds(file: Any) -> float:
    """0 where the file does not say. Some formats count from 0, although the sound starts later."""
    stream = file.streams.audio[0]
    of_all = (file.duration or 0) / av.time_base if len(file.streams) == 1 else 0
    return (
        float((stream.duration or 0) * stream.time_base or of_all) - max(0, stream.start_time or 0) * stream.time_base
    )


@contextmanager
def ffmpeg_log() -> Iterator[list[Any]]:
    """FFmpeg steps over much damage, and only logs it."""
    with _log_lock, av.logging.Capture() as logged:
        level, skips = av.logging.get_level(), av.logging.get_skip_repeated()
        av.logging.set_level(av.logging.WARNING)
        av.logging.set_skip_repeated(False)
        try:
            yield logged
        finally:
            av.logging.set_level(level)
            av.logging.set_skip_repeated(skips)


def is_cut(content: bytes) -> bool:
    """Of a WAV or Ogg file that has lost its end, FFmpeg reports a shorter length and no error."""
    at = 12 if content.startswith(b"RIFF") else len(content)
    while at + 8 <= len(content):
        size = int.from_bytes(content[at + 4 : at + 8], "little")
        name, at = content[at : at + 4], at + 8 + size + size % 2
        if name == b"data":  # a program that writes to a pipe states no size, or one that no file has
            has_more = len(content) - at > 64 and not re.match(rb"\w{3}", content[at : at + 3])  # sound, and no tags
            return 0 < size < 2**30 and (at > len(content) + 1 or has_more)
    if content.startswith(b"OggS"):
        page = content[content.rfind(b"OggS\0") :].ljust(27, b"\0")
        is_last, segments = page[5] & 4, page[26]
        return not is_last or len(page) < 27 + segments + sum(page[27 : 27 + segments])
    return False


def resampled(frames: Iterable[Any]) -> np.ndarray:
    """Decoding stops at the limit, however long the recording is."""
    resampler, parts, count = av.AudioResampler("fltp", rate=RATE), [], 0
    for frame in chain(frames, [None]):  # None flushes it
        for part in resampler.resample(frame):
            parts.append(part.to_ndarray())
            count += part.samples
        if count > (MOST_SECONDS + SLACK) * RATE:
            raise Unusable("long_recording")
    return mixed(np.concatenate(parts, axis=1)) if parts else np.zeros(0, np.float32)


def mixed(channels: np.ndarray) -> np.ndarray:
    """From (channels, samples) to one channel. One that is wired the other way round must not cancel the loudest."""
    centred = channels - channels.mean(axis=1, keepdims=True)
    loudest = centred[centred.std(axis=1).argmax()]
    return np.where(centred @ loudest < 0, -1, 1) @ centred / len(channels)


def from_samples(samples: Any, rate: Any) -> np.ndarray:
    """Whole numbers or fractions, on any scale; of two dimensions, the shorter is the channels'."""
    if not isinstance(rate, Real) or rate < 1000 or not rate <= 10**6:
        raise UserError(f"The sampling rate cannot be {brief(rate)}; give (samples, rate), with a rate such as 16000.")
    try:
        samples = np.atleast_1d(samples)
    except ValueError:
        raise UserError("The channels differ in length; give an array of numbers.") from None
    if not samples.size:
        raise Unusable("empty_recording")
    if (
        samples.dtype.kind not in "iuf"
        or samples.ndim > 2
        or (samples.ndim == 2 and min(samples.shape) > MOST_CHANNELS)
    ):
        raise UserError(f"The samples are no recording; give an array of numbers with 1 to {MOST_CHANNELS} channels.")
    if max(samples.shape) > (MOST_SECONDS + SLACK) * float(rate):
        raise Unusable("long_recording")
    channels = np.atleast_2d(samples)
    mono = mixed(channels if len(channels) <= channels.shape[1] else channels.T)
    frame = av.AudioFrame.from_ndarray(checked(mono)[None], "flt", "mono")
    frame.sample_rate = round(float(rate))
    return checked(resampled([frame]))


def checked(samples: np.ndarray) -> np.ndarray:
    """Centred and at one level, so that a quiet microphone gives the same reply as a loud one."""
    if not samples.size:
        raise Unusable("empty_recording")
    if not np.isfinite(samples).all():
        raise Unusable("damaged")
    centred = samples - samples.mean(dtype=float)
    return (centred / (2 * np.abs(centred).max() or 1)).astype(np.float32)
