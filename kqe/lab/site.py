"""`make site`: the notebooks and the manual as linked pages that need no network and no script."""

import html
import os
import re
import shutil
import sys
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from bs4 import BeautifulSoup
from latex2mathml.converter import convert
from nbconvert import HTMLExporter
from nbconvert.filters.markdown_mistune import IPythonRenderer, MarkdownWithMath
from nbformat.v4 import new_markdown_cell, new_notebook
from pygments.formatters import HtmlFormatter

from kqe.files import write_text
from kqe.lab.notebooks import read_notebook

PAGE = """<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<link rel="stylesheet" href="{sheet}">
</head>
<body><nav>{links}</nav><main>{body}</main><nav>{links}</nav></body>
</html>
"""


class WithMathML(IPythonRenderer):
    """Browsers set MathML by themselves, whereas nbconvert leaves formulas to a script from the network."""

    def block_math(self, body: str) -> str:
        return convert(body, display="block")

    def inline_math(self, body: str) -> str:
        return convert(body)


def markdown_to_html(source: str, **_: Any) -> str:
    return MarkdownWithMath(renderer=WithMathML(escape=False, exclude_anchor_links=True)).render(source)


def page_of(source: Path) -> Path:
    return Path("index.html") if source == Path("README.md") else source.with_suffix(".html")


def body_of(source: Path, exporter: HTMLExporter) -> BeautifulSoup:
    if source.suffix == ".ipynb":
        notebook = read_notebook(source)
    else:
        notebook = new_notebook(cells=[new_markdown_cell(source.read_text(encoding="utf-8"))])
    body = BeautifulSoup(exporter.from_notebook_node(notebook)[0], "html.parser")
    for heading in body.select("h1, h2, h3, h4"):  # the anchors that GitHub makes, since the links use those
        heading["id"] = re.sub(r"[^\w\- ]", "", heading.get_text().strip().lower()).replace(" ", "-")
    for style in body.select("style"):
        style.decompose()
    return body


def relink(body: BeautifulSoup, source: Path, sources: list[Path], site: Path) -> None:
    """Point links at the pages, and copy the other files that they name. A folder has no page."""
    for element in body.select("a[href], img[src]"):
        attribute = "href" if element.name == "a" else "src"
        address = urlsplit(str(element[attribute]))
        if address.scheme or not address.path:
            continue
        target = Path(os.path.normpath(source.parent / address.path))
        if target in sources:
            path = os.path.relpath(page_of(target), source.parent)
            element[attribute] = address._replace(path=Path(path).as_posix()).geturl()
        elif target.is_dir():
            element.unwrap()
        else:
            (site / target).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(target, site / target)


def build(site: Path) -> int:
    """Run from the top folder of a checkout. Returns the number of pages."""
    chapters = sorted(Path("notebooks").glob("*.ipynb"))
    sources = [Path("README.md"), *chapters, *Path("notebooks/solutions").glob("*.md"), *Path("docs").glob("*.md")]
    bare = {"exclude_input_prompt": True, "exclude_output_prompt": True}
    exporter = HTMLExporter(template_name="basic", filters={"markdown2html": markdown_to_html}, **bare)
    bodies = {source: body_of(source, exporter) for source in sources}
    titles = {source: html.escape(body.select("h1")[0].get_text()) for source, body in bodies.items()}
    for source, body in bodies.items():
        relink(body, source, sources, site)
        links = [("kqe", sources[0]), ("Overview", chapters[0]), ("Teaching", Path("docs/teaching.md"))]
        if source in chapters:
            at = chapters.index(source)
            links += [(f"← {titles[before]}", before) for before in chapters[:at][-1:]]
            links += [(f"{titles[after]} →", after) for after in chapters[at + 1 :][:1]]
        top = "../" * (len(source.parts) - 1)
        bar = " ".join(f'<a href="{top}{page_of(target).as_posix()}">{label}</a>' for label, target in links)
        write_text(
            site / page_of(source), PAGE.format(title=titles[source], sheet=f"{top}site.css", links=bar, body=body)
        )
    sheet = Path(__file__).with_name("site.css").read_text(encoding="utf-8")
    write_text(site / "site.css", HtmlFormatter().get_style_defs(".highlight") + "\n" + sheet)
    return len(sources)


if __name__ == "__main__":
    folder = Path(sys.argv[1] if sys.argv[1:] else "site")
    print(f"{build(folder)} pages; open {folder / 'index.html'}.")
