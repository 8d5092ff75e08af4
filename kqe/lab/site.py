"""`make site`: the notebooks, the manual and the files that they name, as pages that need no network and no script."""

import html
import os
import shutil
import sys
from pathlib import Path
from urllib.parse import quote, unquote, urlsplit

from bs4 import BeautifulSoup
from pygments.formatters import HtmlFormatter

from kqe.files import remove, write_text
from kqe.lab.site_pages import PROSE, body_of, has_page

FRONT = Path("README.md")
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


def page_of(source: Path) -> Path:
    if source == FRONT:
        return Path("index.html")
    if source.is_dir():
        return source / "index.html"
    return source.with_suffix(".html") if source.suffix in PROSE else source.with_name(f"{source.name}.html")


def address_of(file: Path, source: Path) -> str:
    """The way to a file of the site from the page of `source`."""
    return quote(Path(os.path.relpath(file, page_of(source).parent)).as_posix())


def relink(body: BeautifulSoup, source: Path, site: Path) -> list[Path]:
    """Point links at pages, and copy the files that have none. Returns the sources of those pages."""
    linked = []
    for element in body.select("a[href], img[src]"):
        attribute = "href" if element.name == "a" else "src"
        address = urlsplit(str(element[attribute]))
        if address.scheme or address.netloc or not address.path:
            continue
        target = Path(os.path.normpath(page_of(source).parent / unquote(address.path)))
        target = target if target.parts else FRONT
        if target.is_absolute() or target.parts[0] == ".." or not target.exists():
            print(f"{source} links to {address.path}, which the checkout lacks.", file=sys.stderr)
            element.unwrap()
        elif has_page(target) and not element.has_attr("download"):
            element[attribute] = address._replace(path=address_of(page_of(target), source)).geturl()
            linked.append(target)
        else:
            (site / target).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(target, site / target)
    return linked


def navigation(source: Path, chapters: list[Path], titles: dict[Path, str]) -> str:
    links = [("kqe", FRONT), ("Overview", chapters[0])]
    links += [("Results", Path("docs/results.md")), ("Teaching", Path("docs/teaching.md"))]
    if source in chapters:
        at = chapters.index(source)
        links += [(f"← {titles[before]}", before) for before in chapters[:at][-1:]]
        links += [(f"{titles[after]} →", after) for after in chapters[at + 1 :][:1]]
    elif source.suffix not in PROSE and source.parent in titles:
        links += [(f"↑ {titles[source.parent]}", source.parent)]
    return " ".join(f'<a href="{address_of(page_of(target), source)}">{label}</a>' for label, target in links)


def build(site: Path) -> int:
    """Run from the top folder of a checkout. Returns the number of pages."""
    if site.exists() and any(site.iterdir()) and not (site / "site.css").is_file():
        sys.exit(f"{site} holds files that are no site; name a new or empty folder.")
    remove(site)  # or the page of a deleted solution would stay
    own = Path(__file__).with_name("site.css").read_text(encoding="utf-8")
    write_text(site / "site.css", HtmlFormatter().get_style_defs(".highlight") + "\n" + own)
    chapters = sorted(Path("notebooks").glob("*.ipynb"))
    waiting = [FRONT, *chapters, *Path("notebooks/solutions").glob("*.ipynb"), *Path("docs").glob("*.md")]
    bodies: dict[Path, BeautifulSoup] = {}
    while waiting:
        if (source := waiting.pop()) not in bodies:
            bodies[source] = body_of(source)
            waiting += relink(bodies[source], source, site)
    titles = {source: html.escape(body.select("h1")[0].get_text()) for source, body in bodies.items()}
    for source, body in bodies.items():
        links, sheet = navigation(source, chapters, titles), address_of(Path("site.css"), source)
        write_text(site / page_of(source), PAGE.format(title=titles[source], sheet=sheet, links=links, body=body))
    return len(bodies)


if __name__ == "__main__":
    folder = Path(sys.argv[1] if sys.argv[1:] else "site")
    print(f"{build(folder)} pages; open {folder / 'index.html'}.")
