import hashlib
import http.server
import threading
from functools import partial

import pandas as pd
import pytest
from helpers import defined_in
from hypothesis import given, settings
from hypothesis import strategies as st

from kqe import UserError
from kqe.data import epic, sources, splits, starter
from kqe.data.kitchen_file import load_kitchen
from kqe.data.polite import FORMS, epoch_of, plain_and_polite

COLUMNS = (
    "narration_id,participant_id,video_id,narration_timestamp,start_timestamp,stop_timestamp,start_frame,stop_frame,"
    "narration,verb,verb_class,noun,noun_class,all_nouns,all_noun_classes"
)
NOTEBOOK = defined_in("01_prepare_data")
POOL, TEST, _ = starter.generate(load_kitchen(), 10, 30, 0.1, seed=0)


def blob_id(content):
    return "blob:" + hashlib.sha1(b"blob " + str(len(content)).encode() + b"\0" + content).hexdigest()


def test_the_full_training_file_is_read_and_split_by_rows(tmp_path, monkeypatch):
    line = "P01_101_{},P01,P01_101,0,0,0,1,2,put  nan into refrigerator,put-into,5,nan,1,"
    line += "\"['nan', 'refrigerator']\",\"[1, 0]\""
    rows = "\n".join([COLUMNS, *(line.format(number) for number in range(10))])
    for name, text in {epic.FULL: rows, epic.TEST: rows, epic.NOUNS: "id,key\n1,nan\n0,fridge"}.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_bytes(text.encode())
        monkeypatch.setitem(sources.CHECKSUMS, name, blob_id(text.encode()))
    pool, _, _ = epic.load("epic-full", str(tmp_path))
    assert pool.iloc[3][["id", "participant", "video", "command", "target", "mentions"]].tolist() == [
        *("P01_101_3", "P01", "P01_101"),
        *("put nan into refrigerator", "put-into nan fridge", "nan refrigerator"),
    ]
    parts = NOTEBOOK.split_by_row(pool, seed=0)
    assert (len(parts["train"]), len(parts["tuning"])) == (8, 2) and not parts["train"].id.isin(
        parts["tuning"].id
    ).any()


def test_a_git_blob_id_is_checked_as_git_does():
    assert sources.matches(b"hello\n", "blob:ce013625030ba8dba906f756967f9e9ca394464a")
    assert not sources.matches(b"hello", "blob:ce013625030ba8dba906f756967f9e9ca394464a")


def test_epic(public_data):
    for name in epic.FILES["epic"]:
        public_data(name)
    pool, test, objects = epic.load("epic")
    # Of the 15,968 distinct narrations, two differ only in their spaces.
    assert (len(test), pool.command.nunique(), pool.whole_video.sum()) == (9668, 15967, 29023)
    assert not test.video.isin(pool.video).any()
    assert objects == list(load_kitchen().objects)
    assert set(pool[pool.command == "pour out boiled water"].target) == {
        "pour-out water"
    }  # repeated with a wrong label


def test_downloads_are_checked_and_kept(tmp_path, monkeypatch):
    served = tmp_path / "server" / sources.REPOSITORIES["mlqe-pe"]
    served.mkdir(parents=True)
    for name, content in {"good": b"right", "bad": b"wrong", "late": b"right"}.items():
        (served / name).write_bytes(content)
        monkeypatch.setitem(sources.CHECKSUMS, f"mlqe-pe/{name}", hashlib.sha256(b"right").hexdigest())
    monkeypatch.delenv("KQE_DATA", raising=False)
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    handler = partial(http.server.SimpleHTTPRequestHandler, directory=tmp_path / "server")
    with http.server.HTTPServer(("127.0.0.1", 0), handler) as server:
        monkeypatch.setattr(sources, "BASE_URL", f"http://127.0.0.1:{server.server_port}")
        threading.Thread(target=server.serve_forever, daemon=True).start()
        assert sources.fetch("mlqe-pe/good").read_bytes() == b"right"
        with pytest.raises(UserError, match="wrong checksum"):
            sources.fetch("mlqe-pe/bad")
        (served / "bad").write_bytes(b"right")
        assert sources.fetch("mlqe-pe/bad").read_bytes() == b"right", "the wrong copy did not stay in the cache"
        server.shutdown()
    assert sources.fetch("mlqe-pe/good").read_bytes() == b"right"
    with pytest.raises(UserError, match="check the network"):
        sources.fetch("mlqe-pe/late")


@settings(max_examples=15)
@given(st.integers(2, 20), st.integers(0, 1000))
def test_the_parts_share_no_video(held_out, seed):
    parts = NOTEBOOK.split_by_video(POOL, held_out, seed)
    videos = [set(rows.video) for rows in parts.values()]
    assert sum(map(len, videos)) == len(set.union(*videos)) and len(videos[1] | videos[2]) == held_out
    assert parts["train"].command.is_unique and not parts["train"].reserved.any()


def test_a_sentence_keeps_its_most_frequent_target():
    rows = pd.DataFrame({"command": ["dry it"] * 3, "target": ["dry pan", "dry cup", "dry cup"]})
    assert splits.distinct_sentences(rows).target.tolist() == ["dry cup"]


def test_polite_forms_leave_the_target_alone():
    both = plain_and_polite(TEST, 0)
    assert both.target.tolist() == 2 * TEST.target.tolist()
    for plain, polite in zip(TEST.command, both.command[both.polite], strict=True):
        assert polite in [form.format(plain) for form in FORMS]


def test_epochs_are_redrawn_or_doubled():
    first, second = (epoch_of(TEST, epoch, True, 0) for epoch in (0, 1))
    assert (first.command != TEST.command).mean() == pytest.approx(0.5, abs=0.06) and not first.equals(second)
    assert epoch_of(TEST, 1, False, 0).equals(plain_and_polite(TEST, 0))


def test_the_starter_corpus_teaches_every_object_and_keeps_some_wordings_back():
    kitchen, train = load_kitchen(), NOTEBOOK.split_by_video(POOL, 10, 0)["train"]
    assert set(train.target.str.split().explode()) == set(kitchen.objects) | set(kitchen.actions)
    assert TEST.reserved.mean() == pytest.approx(0.1, abs=0.03)
    assert not TEST.command[TEST.reserved].isin(train.command).any()
    for action, *objects in TEST.target.str.split():
        needs = kitchen.actions[action].needs
        assert all(need in kitchen.objects[key].allows for need, key in zip(needs, objects, strict=True))
