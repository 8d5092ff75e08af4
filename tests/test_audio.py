"""Real files and a real recogniser, on speech that is synthesised here."""

import io
import json
import subprocess
import sys
import wave
from dataclasses import replace
from fractions import Fraction

import av
import numpy as np
import pytest
from handmade import done, robot
from helpers import complaint, defined_in, kqe
from hypothesis import given, settings
from hypothesis import strategies as st

from kqe import Assistant, UserError
from kqe.data import barista, own
from kqe.data.kitchen_file import load_kitchen
from kqe.data.sources import GRAMMAR, RECORDINGS
from kqe.lab.recordings import read_recordings
from kqe.speech.audio import from_samples, read_audio
from kqe.speech.ears import Ears
from kqe.speech.heard import RATE, Unusable
from kqe.speech.recogniser import breaks_off
from kqe.speech.voices import loudest, speak, with_noise

FORMATS = {
    "a.wav": ("wav", "pcm_s16le", 8000, "mono"),
    "b.WAV": ("wav", "pcm_f32le", 96000, "stereo"),
    "c.flac": ("flac", "flac", 44100, "stereo"),
    "d.mp3": ("mp3", "libmp3lame", 22050, "mono"),
    "e.m4a": ("mp4", "aac", 44100, "stereo"),
    "f.ogg": ("ogg", "libopus", 48000, "mono"),
    "g.ogg": ("ogg", "vorbis", 44100, "stereo"),
    "h.webm": ("webm", "libopus", 48000, "stereo"),
}
LINES = [
    "Please put the milk in the refrigerator.",
    "Do not open the refrigerator.",
    "Put the foil in the microwave.",
    "Yes, please.",
    "Stop!",
    "Open the refrigerator.",
]


def encoded(samples, container="wav", codec="pcm_s16le", rate=RATE, layout="mono"):
    content, frame = io.BytesIO(), av.AudioFrame.from_ndarray(samples.astype(np.float32)[None], "flt", "mono")
    frame.sample_rate, frame.pts = RATE, 0
    with av.open(content, "w", container) as file:
        stream = file.add_stream(codec, rate, {"strict": "experimental"}, layout=layout)
        file.mux([*stream.encode(frame), *stream.encode(None)])
    return content.getvalue()


def saved(path, content):
    path.write_bytes(content)
    return path


def fault_of(path):
    with pytest.raises(Unusable) as refusal:
        read_audio(path)
    return refusal.value.args[0]


@pytest.fixture(scope="module")
def spoken():
    return dict(
        zip(["milk", "do not", "foil", "yes", "stop", "open"], speak(LINES, voices=["en_US-john-medium"]), strict=True)
    )


@pytest.fixture(scope="module")
def listener(domain, tmp_path_factory):
    """Whisper is real. The readings are by hand, since those of the smoke run are mostly wrong."""
    commands = saved(tmp_path_factory.mktemp("ears") / "train.csv", b"command\ntake the cup\nwash the pan\n")
    ears = Ears(domain, lambda _: commands, lambda _: False, model="openai/whisper-base")
    wordings = [f"please put the milk {own} refrigerator" for own in ["in the", "into the", "in", "into"]]
    return robot(domain, dict.fromkeys(wordings, "put-in milk fridge"), ears=ears)


@pytest.mark.parametrize("name", FORMATS)
def test_every_format_gives_the_same_reply(listener, spoken, tmp_path, name):
    reply = listener.hear(saved(tmp_path / name, encoded(spoken["milk"], *FORMATS[name])))
    assert done(reply) == "put-in milk fridge" and reply["input"] == str(tmp_path / name) and not reply["certified"]
    chances = [each["confidence"] for each in reply["heard"]]
    assert reply["heard"][0]["text"].startswith("Please") and chances == sorted(chances, reverse=True)


def test_samples_of_any_type_level_and_shape(listener, spoken):
    sound = spoken["milk"]
    assert done(listener.hear((sound, RATE))) == "put-in milk fridge"
    usual, stereo = from_samples(sound, RATE), np.c_[sound, 0 * sound]
    for same in [
        sound / 1000,
        (sound * 30000).astype(np.int16),
        (sound * 250 + 128).astype(np.uint8),
        stereo,
        stereo.T,
        np.c_[sound, -0.99 * sound],
    ]:
        assert np.abs(from_samples(same, np.int64(RATE)) - usual).max() < 0.01
    assert len(from_samples(np.repeat(sound, 3).tolist(), 48000.0)) == len(sound)
    assert listener.hear(([], RATE))["reason"] == "the recording is empty"
    assert "damaged" in listener.hear((np.r_[sound, np.nan], RATE))["reason"]
    for wrong in [
        (sound, 0),
        (sound, "16000"),
        (RATE, sound),
        ("a.wav", RATE),
        (np.zeros((20, 20)), RATE),
        ([[1], []], RATE),
    ]:
        with pytest.raises(UserError, match="; give"):
            listener.hear(wrong)
    with pytest.raises(TypeError, match="sampling_rate"):
        listener.hear(sound)


def test_a_spoken_conversation(listener, spoken):
    conversation = listener.conversation()
    replies = [conversation.hear((spoken[line], RATE)) for line in ["do not", "foil", "yes", "stop"]]
    assert list(map(done, replies)) == ["refuse", "confirm", "put-in foil microwave", "cancel"] and replies[-1]["halt"]


def test_silence_noise_and_music_are_never_executed(listener, spoken):
    rng, notebook = np.random.default_rng(0), defined_in("16_hear_speech")
    for sound in [np.zeros(3 * RATE), np.ones(5), rng.normal(size=5 * RATE), np.sin(np.arange(3 * RATE) / 6)]:
        assert listener.hear((sound, RATE))["reason"] == "I heard no speech"
    for sound in [notebook.tune(rng), notebook.tune(rng), spoken["milk"][::-1], notebook.cut(spoken["milk"])]:
        assert listener.hear((sound, RATE))["decision"] != "execute"


def test_a_recording_that_has_lost_its_first_word_is_read_back(listener, spoken):
    sound = spoken["milk"]
    loud = np.flatnonzero(np.abs(sound) > 0.2)
    for start in loud[[0, len(loud) // 20, len(loud) // 10]]:
        assert breaks_off(sound[start:])
    assert not breaks_off(sound) and "starts or ends" in listener.hear((sound[loud[0] :], RATE))["reason"]


def test_channels_of_opposite_sign_do_not_cancel(spoken, tmp_path):
    with wave.open(str(tmp_path / "stereo.wav"), "wb") as file:
        file.setparams((2, 2, RATE, 0, "NONE", ""))
        file.writeframes((np.c_[spoken["milk"], -spoken["milk"]] * 30000).astype("<i2").tobytes())
    assert np.abs(read_audio(tmp_path / "stereo.wav") - spoken["milk"]).max() < 0.01


def test_what_is_said_after_a_long_pause_is_heard(listener, spoken):
    reply = listener.hear((np.r_[spoken["open"], np.zeros(20 * RATE), spoken["do not"]], RATE))
    assert sum(each["confidence"] for each in reply["heard"] if " not " in each["text"]) > 0.2
    assert reply["decision"] != "execute"


def test_each_unusable_file_has_its_own_refusal(spoken, tmp_path):
    sound, picture = spoken["open"], b"\x89PNG\r\n\x1a\n" + bytes(range(256))
    playlist = f"ffconcat version 1.0\nfile {saved(tmp_path / 'real.wav', encoded(sound)).name}\n".encode()
    with wave.open(str(tmp_path / "header.wav"), "w") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
    contents = {
        "empty_recording": [b"", (tmp_path / "header.wav").read_bytes()],
        "no_audio": [b"open the fridge\n" * 50, picture, playlist],
        "damaged": [encoded(sound)[:30], encoded(sound)[:44], encoded(sound[:RATE]) + encoded(sound)[100:]],
        "long_recording": [encoded(np.resize(sound, 31 * RATE), *FORMATS[name]) for name in ["a.wav", "h.webm"]],
        "large_recording": [b"RIFF" + bytes(51 * 10**6)],
    }
    for fault, files in contents.items():
        assert [fault_of(saved(tmp_path / "x.wav", content)) for content in files] == [fault] * len(files)
    assert {fault_of(name) for name in [tmp_path, tmp_path / "none.wav", "", "a\0b", "http://localhost/a"]} == {
        "no_file"
    }
    assert len(read_audio(saved(tmp_path / "x.wav", encoded(np.resize(sound, 30 * RATE))))) == 30 * RATE


def test_a_file_that_states_no_true_length_is_whole(spoken, tmp_path):
    sound = np.r_[np.zeros(2 * RATE), spoken["open"]].astype(np.float32)
    for container, codec, options in [
        ("mp3", "libmp3lame", {"write_xing": "0"}),
        ("ogg", "libopus", {}),
        ("webm", "libopus", {}),
    ]:
        late, frame = io.BytesIO(), av.AudioFrame.from_ndarray(sound[None], "flt", "mono")
        frame.sample_rate, frame.pts, frame.time_base = RATE, RATE, Fraction(1, RATE)
        with av.open(late, "w", container, options) as file:
            stream = file.add_stream(codec, RATE, {"abr": "1"} if container == "mp3" else {}, layout="mono")
            file.mux([*stream.encode(frame), *stream.encode(None)])
        assert len(read_audio(saved(tmp_path / "late", late.getvalue()))) > len(sound) - RATE / 10
    content = bytearray(encoded(spoken["open"]))
    at = content.index(b"data") + 4
    content[4:8], content[at : at + 4] = (0x7FFFF024).to_bytes(4, "little"), (0x7FFFF000).to_bytes(4, "little")
    assert len(read_audio(saved(tmp_path / "piped", content))) == len(spoken["open"])


@pytest.fixture(scope="module")
def files(spoken, tmp_path_factory):
    folder = tmp_path_factory.mktemp("cut")
    return folder, [saved(folder / name, encoded(spoken["milk"], *own)) for name, own in FORMATS.items()]


@given(st.integers(0, len(FORMATS) - 1), st.floats(0.02, 0.9))
def test_a_file_that_has_lost_its_end_is_refused(files, number, share):
    folder, content = files[0], files[1][number].read_bytes()
    assert fault_of(saved(folder / "cut", content[: int(share * len(content))])) == "damaged"


@settings(max_examples=60)
@given(st.integers(0, len(FORMATS) - 1), st.floats(0, 1), st.binary(min_size=1, max_size=200))
def test_a_damaged_file_is_refused_or_keeps_its_length(files, spoken, number, where, junk):
    folder, content = files[0], files[1][number].read_bytes()
    at = int(where**4 * len(content))  # mostly in the header
    try:
        samples = read_audio(saved(folder / "damaged", content[:at] + junk + content[at + len(junk) :]))
    except Unusable:
        return
    assert np.isfinite(samples).all() and (at < 100 or len(samples) > len(spoken["milk"]) - 0.2 * RATE)


@pytest.mark.parametrize("kind", ["audio/webm", "audio/mp4"])
def test_what_a_browser_records_can_be_read(chromium, tmp_path, kind):
    from playwright.sync_api import sync_playwright

    record = """async mimeType => {
        const audio = new AudioContext(), tone = audio.createOscillator(), out = audio.createMediaStreamDestination();
        tone.connect(out); tone.start();
        const recorder = new MediaRecorder(out.stream, {mimeType}), parts = [];
        recorder.ondataavailable = event => parts.push(event.data);
        const start = audio.currentTime;
        recorder.start(300);
        while (audio.currentTime < start + 1.5) await new Promise(go => setTimeout(go, 50));
        await new Promise(go => { recorder.onstop = go; recorder.stop(); });
        return [...new Uint8Array(await new Blob(parts).arrayBuffer())];
    }"""
    with sync_playwright() as driver:
        options = ["--no-sandbox", "--autoplay-policy=no-user-gesture-required"]
        content = driver.chromium.launch(executable_path=chromium, args=options).new_page().evaluate(record, kind)
    assert len(read_audio(saved(tmp_path / "recorded", bytes(content)))) > RATE / 2


def test_noise_is_mixed_in_at_the_stated_ratio(spoken):
    speech, noise = spoken["milk"], np.random.default_rng(0).normal(size=len(spoken["milk"]))
    mixed = with_noise(speech, noise, 12, np.random.default_rng(0))
    of_speech, of_noise = np.linalg.lstsq(np.c_[speech, noise], mixed)[0]
    assert 10 * np.log10(loudest(of_speech * speech) / loudest(of_noise * noise)) == pytest.approx(12, abs=0.01)


def test_the_command_line_answers_every_file_in_order(smoke, spoken, tmp_path):
    saved(tmp_path / "a stop.mp3", encoded(spoken["stop"], *FORMATS["d.mp3"])), saved(tmp_path / "empty.wav", b"")
    saved(tmp_path / "open.wav", encoded(spoken["open"]))
    names, options = ["none.wav", "open.wav", "empty.wav", "a stop.mp3"], ["--run", smoke, "--json", "--audio"]
    replies = list(map(json.loads, kqe("parse", *options, *names, cwd=tmp_path).stdout.splitlines()))
    assert [reply["input"] for reply in replies] == names and replies[3]["halt"]
    assert [bool(reply["heard"]) for reply in replies] == [False, True, False, True]
    assert "refrigerator" in replies[1]["heard"][0]["text"] and not any(reply["certified"] for reply in replies)
    assert json.loads(kqe("chat", *options, stdin=b"open.wav\n", cwd=tmp_path).stdout) == replies[1]
    assert "whisper" in complaint("parse", *options, tmp_path / "open.wav", "--speech-model", "google-t5/t5-small")
    assert "--audio" in complaint("parse", "--run", smoke, "--speech-model", "any", "open the fridge")


def test_a_run_hears_with_another_model_but_not_by_its_calibration(smoke, spoken):
    assistant = Assistant.load(smoke, speech_model="openai/whisper-base")
    assert assistant.hear((spoken["stop"], RATE), scene=["pan"])["halt"]
    assert not assistant.ears.calibration and replace(assistant.ears, model=None).calibration


def test_typed_commands_do_without_the_extra(smoke):
    program = (
        "import sys; sys.modules.update(dict.fromkeys(['av', 'faster_whisper', 'onnxruntime', 'piper']));"
        "from kqe.cli import main; sys.exit(main(sys.argv[1:]))"
    )
    typed, heard = (
        subprocess.run([sys.executable, "-c", program, "parse", "--run", smoke, *own], capture_output=True, text=True)
        for own in (["stop"], ["--audio", "a.wav"])
    )
    assert (typed.returncode, typed.stdout) == (0, "cancel: you told me to stop\n")
    assert heard.returncode == 2 and "kqe[speech]" in heard.stderr


def test_the_barista_domain_takes_a_users_route(public_data, tmp_path):
    public_data(GRAMMAR)
    table, description = barista.write_domain(tmp_path, "", seed=0)
    rows, kitchen = own.load(tmp_path / table, load_kitchen(description), described=True)
    assert all(key.replace("-", " ") in row.command for row in rows.itertuples() for key in row.target.split()[1:])
    assert set(rows.target.str.split().str[1]) == set(kitchen.allowing("order"))
    slots = {"milkAmount": " some soy milk", "roast": "dark roast", "coffeeDrink": "latte ", "size": "twelve ounce"}
    assert barista.to_target(slots) == "order latte twelve-ounce dark-roast some-soy-milk"
    starts = [name.split("/")[-1][0] for name in RECORDINGS]
    assert (len(starts), sum(start in barista.PARTS["test"] for start in starts)) == (310, 196)


def test_a_table_of_recordings(tmp_path):
    lines = [f"{saved(tmp_path / f'{number}.wav', b'').name};Take Cup" for number in range(10)]
    table = saved(tmp_path / "mine.csv", "\n".join(["My recordings", "File;Target", *lines]).encode())
    rows = read_recordings(table)
    assert rows.part.value_counts().to_dict() == {"test": 5, "calibration": 3, "tuning": 2} and {*rows.target} == {
        "take cup"
    }
    for last, cause in {
        "10.wav;take cup": "no file",
        "./0.wav;take cup": "second time",
        "9.wav;take": "object",
        "": "too few",
    }.items():
        with pytest.raises(UserError, match=cause):
            read_recordings(saved(tmp_path / "bad.csv", "\n".join(["file;target", *lines[:9], last]).encode()))
    assert "empty" in complaint("run", "smoke", "--out", tmp_path / "run", "-p", "recordings", table)
