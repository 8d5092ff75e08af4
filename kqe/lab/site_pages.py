"""The body of each page of the site: a notebook, a page of the manual, a text file or a folder."""

import csv
import html
import re
from collections import Counter
from functools import cache
from pathlib import Path
from typing import Any
from urllib.parse import quote

from bs4 import BeautifulSoup
from latex2mathml.converter import convert
from nbconvert import HTMLExporter
from nbconvert.filters.markdown_mistune import IPythonRenderer, MarkdownWithMath
from nbformat import NotebookNode
from nbformat.v4 import new_markdown_cell, new_notebook
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import get_lexer_by_name

from kqe.lab.lessons import with_published_values
from kqe.lab.notebooks import read_notebook
from kqe.lab.publish import published_run
from kqe.lab.tables import unescaped

PROSE = {".md", ".ipynb"}
LANGUAGES = {".py": "python", ".json": "json", ".yaml": "yaml", ".yml": "yaml", ".cff": "yaml", ".toml": "toml"}
TEXT = {*LANGUAGES, ".csv", ".txt", ".lock", ""}  # a browser would download these
NOT_PUBLISHED = "> **These are not the published outputs.** The notebook was saved with others, or with none."
FEWEST_SECTIONS = 3  # of a page that gets a list of contents


class WithMathML(IPythonRenderer):
    """Browsers set MathML by themselves, whereas nbconvert leaves formulas to a script from the network."""

    def block_math(self, body: str) -> str:
        return convert(body, display="block")

    def inline_math(self, body: str) -> str:
        return convert(body)


def markdown_to_html(source: str, **_: Any) -> str:
    return MarkdownWithMath(renderer=WithMathML(escape=False, exclude_anchor_links=True)).render(source)


@cache
def exporter() -> HTMLExporter:
    bare = {"exclude_input_prompt": True, "exclude_output_prompt": True}
    return HTMLExporter(template_name="basic", filters={"markdown2html": markdown_to_html}, **bare)


def as_published(notebook: NotebookNode) -> NotebookNode:
    """Where the outputs are a published run's, the parameters above them must be too."""
    if not (run := published_run(notebook)):
        notebook.cells.insert(1, new_markdown_cell(NOT_PUBLISHED))
        return notebook
    for cell in notebook.cells:
        if "parameters" in cell.metadata.get("tags", []) and cell.source.startswith("# Defaults"):
            source = with_published_values(cell.source, run)
            source = re.sub(r" sha256:[0-9a-f]+", "", source)  # the manifest has a file's name and its checksum
            cell.source = re.sub(r"^(\w+) = '([^'\"]*)'", r'\1 = "\2"', source, flags=re.MULTILINE)
    return notebook


def prose_body(source: Path) -> BeautifulSoup:
    if source.suffix == ".ipynb":
        notebook = as_published(read_notebook(source))
    else:
        notebook = new_notebook(cells=[new_markdown_cell(source.read_text(encoding="utf-8"))])
    body = BeautifulSoup(exporter().from_notebook_node(notebook)[0], "html.parser")
    taken: Counter[str] = Counter()
    for heading in body.select("h1, h2, h3, h4"):  # the anchors that Jupyter and GitHub make, as the links use those
        text = heading.get_text().strip()
        anchor = (text if source.suffix == ".ipynb" else re.sub(r"[^\w\- ]", "", text.lower())).replace(" ", "-")
        heading["id"] = f"{anchor}-{taken[anchor]}" if taken[anchor] else anchor
        taken[anchor] += 1
    for style in body.select("style"):
        style.decompose()
    return body


def add_contents(body: BeautifulSoup) -> None:
    """List the sections below the page's opening, unless they are few or the page lists most of them itself."""
    sections = {f"#{heading['id']}": heading.get_text() for heading in body.select("h2")}
    listed = [{str(link["href"]) for link in part.select("a[href]")} for part in body.select("ul, ol, table")]
    if len(sections) < FEWEST_SECTIONS or any(2 * len(links & sections.keys()) > len(sections) for links in listed):
        return
    items = "".join(f'<li><a href="{anchor}">{html.escape(title)}</a></li>' for anchor, title in sections.items())
    contents = BeautifulSoup(f'<nav class="contents" aria-label="Contents"><ul>{items}</ul></nav>', "html.parser")
    title = body.select("h1")[0]
    if first := title.find_next_sibling("h2"):
        first.insert_before(contents)
    else:
        [title, *title.find_next_siblings()][-1].insert_after(contents)


def csv_table(text: str) -> str:
    def row(cells: list[str], tag: str) -> str:
        return "<tr>" + "".join(f"<{tag}>{html.escape(unescaped(cell))}</{tag}>" for cell in cells) + "</tr>"

    header, *rows = list(csv.reader(text.splitlines(keepends=True))) or [[]]
    lines = "".join(row(cells, "td") for cells in rows)
    return f"<table><thead>{row(header, 'th')}</thead><tbody>{lines}</tbody></table>"


def text_body(source: Path) -> str:
    text = source.read_text(encoding="utf-8")
    if source.suffix == ".csv":
        shown = csv_table(text)
    else:
        shown = highlight(text, get_lexer_by_name(LANGUAGES.get(source.suffix, "text")), HtmlFormatter())
    download = f'<p><a href="{quote(source.name)}" download>Download this file</a></p>'
    return f"<h1>{html.escape(source.as_posix())}</h1>{download}<div class='file'>{shown}</div>"


def folder_body(folder: Path) -> str:
    entries = (entry for entry in folder.iterdir() if not entry.name.startswith((".", "__pycache__")))
    names = [entry.name + "/" * entry.is_dir() for entry in sorted(entries, key=lambda e: (e.is_file(), e.name))]
    items = "".join(f'<li><a href="{quote(name)}">{html.escape(name)}</a></li>' for name in names)
    return f'<h1>{html.escape(folder.as_posix())}/</h1><ul class="files">{items}</ul>'


def has_page(source: Path) -> bool:
    return source.is_dir() or source.suffix in PROSE | TEXT


def body_of(source: Path) -> BeautifulSoup:
    """Its links are as in the checkout: they name files and folders, from the folder in which the page stands."""
    if source.is_dir():
        return BeautifulSoup(folder_body(source), "html.parser")
    if source.suffix not in PROSE:
        return BeautifulSoup(text_body(source), "html.parser")
    body = prose_body(source)
    if source.parent.name in ("notebooks", "docs"):
        add_contents(body)
    return body
