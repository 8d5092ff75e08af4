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

FORMATS = "wav,w64,flac,mp3,aac,mov,ogg,matroska,aiff,caf"  # and no playlists, which would open other files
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
    with ffmpeg_errors() as errors:
        try:
            container = av.open(
                io.BytesIO(content), "r", metadata_errors="ignore", options={"format_whitelist": FORMATS}
            )
        except (av.FFmpegError, OSError, ValueError):
            raise Unusable("damaged" if OPENINGS.match(content) else "no_audio") from None
        with container:
            if not container.streams.audio:
                raise Unusable("no_audio" if container.streams.video else "damaged")
            stream = container.streams.audio[0]
            if container.format.name == "mp3":
                errors.clear()  # so far they are about its tags
            try:
                stream.codec_context.options = {"err_detect": "crccheck+explode"}
                samples = resampled(container.decode(stream))
            except (av.FFmpegError, ValueError, AttributeError):  # the last: there is no decoder for it
                raise Unusable("damaged") from None
            own_length = stream.duration and stream.time_base and float(stream.duration * stream.time_base)
            stated = own_length or (len(container.streams) == 1 and (container.duration or 0) / av.time_base)
    if errors or is_cut(content) or len(samples) / RATE < stated - SLACK:
        raise Unusable("damaged")
    return checked(samples)


@contextmanager
def ffmpeg_errors() -> Iterator[list[Any]]:
    """FFmpeg steps over much damage, and only logs it."""
    with _log_lock, av.logging.Capture() as logged:
        level, skips = av.logging.get_level(), av.logging.get_skip_repeated()
        av.logging.set_level(av.logging.ERROR)
        av.logging.set_skip_repeated(False)
        try:
            yield logged
        finally:
            av.logging.set_level(level)
            av.logging.set_skip_repeated(skips)


def is_cut(content: bytes) -> bool:
    """Of a WAV or Ogg file that has lost its end, FFmpeg reports a shorter length and no error."""
    if content.startswith(b"RIFF"):  # a program that writes to a pipe states a size that no file has
        return len(content) + 1 < int.from_bytes(content[4:8], "little") + 8 < 2**30
    if content.startswith(b"OggS"):
        page = content[content.rfind(b"OggS\0") :].ljust(27, b"\0")
        is_last, segments = page[5] & 4, page[26]
        return not is_last or len(page) < 27 + segments + sum(page[27 : 27 + segments])
    return False


def resampled(frames: Iterable[Any]) -> np.ndarray:
    """Decoding stops at the limit, however long the recording is."""
    resampler, parts, count = av.AudioResampler("flt", "mono", RATE), [np.zeros(0, np.float32)], 0
    for frame in chain(frames, [None]):  # None flushes it
        for part in resampler.resample(frame):
            parts.append(part.to_ndarray()[0])
            count += part.samples
        if count > (MOST_SECONDS + SLACK) * RATE:
            raise Unusable("long_recording")
    return np.concatenate(parts)


def from_samples(samples: Any, rate: Any) -> np.ndarray:
    """Whole numbers or fractions, on any scale; of two dimensions, the shorter is the channels'."""
    if not isinstance(rate, Real) or not 1000 <= float(rate) <= 10**6:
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
    mono = samples.mean(axis=int(np.argmin(samples.shape))) if samples.ndim == 2 else samples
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
