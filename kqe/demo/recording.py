"""`make recording`: open the demo in Chromium as a user would, and film it for the README."""

import io
import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from PIL import Image
from playwright.sync_api import Locator, Page, sync_playwright

from kqe.errors import UserError

PATIENCE = 300  # seconds; a busy laptop loads the models slowly


@contextmanager
def served(run: Path) -> Iterator[dict[str, Any]]:
    """`kqe demo` without a window. Gives what Jupyter says of its server, such as `url` and `token`."""
    with tempfile.TemporaryDirectory() as folder:
        own = {name: f"{folder}/{name}" for name in ["JUPYTER_RUNTIME_DIR", "JUPYTER_CONFIG_DIR"]}
        command = [sys.executable, "-m", "kqe", "demo", "--run", str(run)]
        with subprocess.Popen(command, env=os.environ | own | {"BROWSER": "true"}) as process:
            try:
                deadline = time.monotonic() + PATIENCE
                while not (found := "".join(p.read_text() for p in Path(folder).glob("*/jpserver-*.json"))).endswith(
                    "}"
                ):
                    if process.poll() is not None or time.monotonic() > deadline:
                        raise UserError("The demo did not start; try `kqe demo` by itself.")
                    time.sleep(0.1)
                yield json.loads(found)
            finally:
                process.terminate()


@contextmanager
def opened(server: dict[str, Any], chromium: str, flags: Sequence[str] = ()) -> Iterator[Page]:
    """The demo's notebook, once it has run itself."""
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium, args=flags)
        page = browser.new_page(viewport={"width": 1440, "height": 1200})
        page.set_default_timeout(1000 * PATIENCE)
        page.goto(f"{server['url']}lab/tree/13_demo.ipynb?token={server['token']}")
        page.locator(".kqe-demo").wait_for()
        page.get_by_text("| Idle").wait_for()
        yield page


class Film:
    def __init__(self, page: Page) -> None:
        self.page, self.demo = page, page.locator(".kqe-demo")
        self.frames: list[tuple[Image.Image, int]] = []
        # The page's clock stands still, and `watch` turns it by hand, so a slow machine makes the same film.
        page.context.new_cdp_session(page).send("Animation.setPlaybackRate", {"playbackRate": 0})

    def shoot(self, milliseconds: int) -> None:
        self.frames.append((Image.open(io.BytesIO(self.demo.screenshot())).convert("RGB"), milliseconds))

    def watch(self, milliseconds: int = 2200) -> None:
        """Wait for the reply, film what moves, and rest on the result."""
        self.page.locator('.kqe-demo[aria-busy="false"]').wait_for()
        each = "(demo, at) => demo.getAnimations({subtree: true}).map(one => one.currentTime = at).length"
        for moment in range(0, 901, 100):
            if self.demo.evaluate(each, moment):
                self.shoot(90)
        self.shoot(milliseconds)

    def click(self, target: Locator) -> None:
        target.evaluate("element => element.focus({focusVisible: true})")
        self.shoot(600)
        target.press("Enter")
        self.watch()

    def say(self, text: str) -> None:
        box, words = self.demo.get_by_label("Your command or answer"), text.split()
        for count in range(1, len(words) + 1):
            box.fill(" ".join(words[:count]))
            self.shoot(160)
        box.press("Enter")
        self.watch(2800)

    def save(self, path: Path) -> None:
        """With one size and one palette, a frame need hold only what changed."""
        width, height = self.frames[0][0].size
        pictures = [picture.crop((0, 0, width, height)) for picture, _ in self.frames]
        palette = pictures[len(pictures) // 2].copy()
        palette.paste(pictures[0].resize((width // 2, height // 2)), (width // 2, height // 2))
        palette = palette.quantize(255, Image.Quantize.FASTOCTREE)
        first, *rest = (picture.quantize(palette=palette, dither=Image.Dither.NONE) for picture in pictures)
        first.save(path, save_all=True, append_images=rest, duration=[each for _, each in self.frames], loop=0)


def record(run: Path, path: Path, chromium: str) -> None:
    with served(run) as server, opened(server, chromium) as page:
        film = Film(page)
        page.set_default_timeout(30_000)
        film.watch(3000)
        film.click(film.demo.locator('[data-name="blue mug"]'))
        film.say("put the mlik in the fridge")
        film.click(film.demo.get_by_role("button", name="yes", exact=True))
        film.say("wash the plate, then put it in the cupboard")
        film.say("put the foil in the microwave")
        film.save(path)


if __name__ == "__main__":
    if not (browser_path := os.environ.get("CHROMIUM") or shutil.which("chromium")):
        sys.exit("There is no browser; install Chromium, or set CHROMIUM to its path.")
    record(Path(sys.argv[1]), Path(sys.argv[2]), browser_path)
