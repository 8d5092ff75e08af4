"""Public data files: where they come from, and proof that they are the right ones."""

import errno
import hashlib
import os
from pathlib import Path

import pooch

from kqe.errors import UserError
from kqe.files import user_path

REPOSITORIES = {
    "epic-kitchens-100": "epic-kitchens/epic-kitchens-100-annotations/8feb43e6a8744593785b96a59631251967ee44ba",
    "clinc150": "clinc/oos-eval/828f8093932c8fe6ca7936c3d2e52903b1c523de",
    "cookdial": "YiweiJiang2015/CookDial/97a5d3f001f64e078d53c504bb0a7f4affba7e2b",
    "introplan": "kevinliang888/IntroPlan/e1b4c4d4be305992da04f04872eb7f2a96ab8ecb",
    "mlqe-pe": "sheffieldnlp/mlqe-pe/2a670a1140416cf80507b5a829659383c878feb8",
    "speech-to-intent": "Picovoice/speech-to-intent-benchmark/47b1ca63afe4f08cb83e1f70fec16764879bd130",
}
BASE_URL = "https://raw.githubusercontent.com"
CLINC = "clinc150/data/data_full.json"
TRANSLATIONS = "mlqe-pe/data/direct-assessments/dev/ro-en-dev.tar.gz"
GRAMMAR, ORDER_LABELS, KITCHEN_NOISE = (
    f"speech-to-intent/data/{name}" for name in ["rhino/coffee_maker.yaml", "label/label.json", "noise/kitchen.wav"]
)
LISTED = dict(line.split()[::-1] for line in Path(__file__).with_name("files.sha256").read_text().splitlines())
RECORDINGS = [name for name in LISTED if "/speech/clean/" in name]  # the benchmark's whose names start with 0 to 7
RECIPES = [name for name in LISTED if name.startswith("cookdial/")]  # those with an even number
CHECKSUMS = LISTED | {
    "epic-kitchens-100/EPIC_100_noun_classes.csv": ("40f0a81c5bd06b33050df9f0bd17cd3c2fccd759f9581e4e5e04fec7562be893"),
    "epic-kitchens-100/EPIC_100_verb_classes.csv": "aab8bf210d0234b6facb9b191ae402c03a5f8965d123586b4762d3468a85033e",
    "epic-kitchens-100/EPIC_100_validation.csv": ("35f7932ba0a1127a96cac215a98d35398946f343e3cea9ad6688ed17eee9d75d"),
    "epic-kitchens-100/UDA_annotations/EPIC_100_uda_source_train.csv": (
        "92c99736c8b0a5df9dd433f5969b17240aeee5282fe5112588ac4a637914d381"
    ),
    "epic-kitchens-100/UDA_annotations/EPIC_100_uda_source_val.csv": (
        "7928cc1fb74597dccd5698a862694f1d1cf806f06efec102784a7f7435c01126"
    ),
    "epic-kitchens-100/UDA_annotations/EPIC_100_uda_target_val.csv": (
        "fa77724e47bc980eed5862cd02ef244ef83c820203f7cf8f373b20113d49980d"
    ),
    "epic-kitchens-100/retrieval_annotations/EPIC_100_retrieval_train_sentence.csv": (
        "58c8f2d26f7c865a22288e8d24194553cd2c74d2b9279f4fc079c383d0305cc5"
    ),
    "mlqe-pe/data/post-editing/dev/en-de-dev.tar.gz": (
        "7ca5e97c00e9733ba97aa70ca03c1ac9840ececcc4a09900262027912d432c4c"
    ),
    TRANSLATIONS: "9dfc90d6ada1da2d6d85ba856b34566af7067bf25f2b70efde079821c10b8b6c",
    "introplan/data/safe_mobile_calibration.txt": "a0e70e4c6eb962bf9975be60a6b339d9f29b7f3da593fbad58c3eaf85dd5bc00",
    "introplan/data/safe_mobile_knowledge.txt": "9b81cb452a46c5d5ae87c11922b10a928c1bc3dc5ff54ad67f0742d90d86a5b2",
    "introplan/data/safe_mobile_test.txt": "4ea5cddeb23018350d82d16e6b14d5f1fa5dbbdb1490fc51fc2dc7fbe4e0802e",
    CLINC: "36923c3705a59e08fe9c3883d8bc2dd966ef93e22cb78ac41171782a698d56e0",
    # Known only by its git blob id, which the pinned commit fixes.
    "epic-kitchens-100/EPIC_100_train.csv": "blob:a7c4d226126f60bf1a15a7524092f7c731beeea9",
}


def matches(content: bytes, checksum: str) -> bool:
    if checksum.startswith("blob:"):
        return checksum == "blob:" + hashlib.sha1(b"blob %d\0" % len(content) + content).hexdigest()
    return checksum == hashlib.sha256(content).hexdigest()


def fetch(name: str, data_dir: str = "") -> Path:
    """The checked file: from `data_dir` or `KQE_DATA` where one is set, else downloaded once."""
    repository, upstream_path = name.split("/", 1)
    url = f"{BASE_URL}/{REPOSITORIES[repository]}/{upstream_path}"
    folder = data_dir or os.environ.get("KQE_DATA")
    path = user_path(folder or pooch.os_cache("kqe")) / name
    if folder and not path.is_file():
        raise UserError(f"{path} is missing; save {url} there, or leave out --data and KQE_DATA to download it.")
    if not path.is_file():
        pooch.get_logger().setLevel("WARNING")
        try:
            pooch.create(path.parent, "", registry={path.name: None}, urls={path.name: url}, retry_if_failed=2).fetch(
                path.name
            )
        except OSError as error:
            if error.errno == errno.ENOSPC:
                raise UserError(f"The disk is full, so {path} was not written; free some space.") from None
            raise UserError(
                f"Could not download {url}; check the network, or name a folder that holds {name} with --data."
            ) from None
    if not matches(path.read_bytes(), CHECKSUMS[name]):
        if folder:
            raise UserError(f"{path} has the wrong checksum; replace it with {url}.")
        path.unlink()  # or every later try would fail on this copy
        raise UserError(f"What came from {url} has the wrong checksum; check the network or proxy, and try again.")
    return path
