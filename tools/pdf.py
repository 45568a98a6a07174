"""Print the built book as one PDF, with Chromium."""

import argparse
import io
import json
import os
import tempfile
from dataclasses import dataclass
from html import escape
from pathlib import Path
from urllib.parse import urldefrag, urljoin

from bs4 import BeautifulSoup, Tag
from playwright.sync_api import sync_playwright
from pypdf import PdfReader, PdfWriter

from tools.browser import launch_chromium
from tools.serve import SITE

PDF = SITE.parent / "linear-regression.pdf"
STYLE = Path(__file__).with_suffix(".css")
SCREEN_ONLY_PAGES = ["progress", "review", "exam", "worksheet", "playground", "fit-your-file"]
SITE_STYLES = ["book.css", "explorer.css", "exercise.css"]
SCREEN_ONLY = (
    "script, details.hide, .headerlink, .toctree-wrapper, input, textarea, .exercise-controls,"
    " .exercise-feedback, .exercise-storage, .exercise-output, .explorer-readout > span,"
    " .cell-controls, .cell-note, button"
)
DRAW_CHARTS = """document.querySelectorAll("[data-chart]").forEach((holder) =>
  holder.append(linregPlot(JSON.parse(holder.dataset.chart), 420)))"""
ANSWERS = "hints-and-solutions"


@dataclass
class Chapter:
    name: str  # the id of its article, and the prefix of every id inside
    part: str
    article: Tag

    @property
    def title(self) -> str:
        return self.article.select("h1")[0].text


@dataclass
class Entry:
    """A line of the contents, and a bookmark."""

    target: str
    title: str
    is_section: bool = False
    part: str = ""


def parse(html: str) -> BeautifulSoup:
    return BeautifulSoup(html, "html.parser")


def read(path: Path) -> BeautifulSoup:
    return parse(path.read_text())


def front_page(site: Path) -> Path:
    return site / str(read(site / "index.html").select("meta")[0]["content"]).split("url=")[1]


def state_settings(explorer: Tag) -> None:
    settings = []
    for label in explorer.select("label"):
        control = explorer.select(f"#{label['for']}")[0]
        value = control.get("aria-valuetext") or control.select("[selected]")[0].text
        settings.append(f"{label.text}: {value}")
    explorer.select(".explorer-controls")[0].string = " · ".join(settings)


def read_chapter(path: Path, part: str) -> Chapter:
    """A page without its controls, and with ids that no other page shares."""
    article = read(path).select("article")[0]
    for explorer in article.select(".explorer"):
        state_settings(explorer)
    for element in article.select(SCREEN_ONLY):
        element.extract()
    for fold in article.select("details"):
        fold["open"] = ""
    for element in article.select("[id]:not(svg *)"):
        element["id"] = f"{path.stem}--{element['id']}"
    article["id"] = path.stem
    for image in article.select("img"):
        image["src"] = urljoin(path.as_uri(), str(image["src"]))
        image["loading"] = "eager"
    for link in article.select("a[href]"):
        address, anchor = urldefrag(urljoin(path.as_uri(), str(link["href"])))
        target = Path(address)
        if not address.startswith("file:"):
            continue
        if target.suffix == ".html" and target.stem not in SCREEN_ONLY_PAGES:
            link["href"] = f"#{target.stem}--{anchor}" if anchor else f"#{target.stem}"
        else:
            link.unwrap()  # it would point into this computer's files
    return Chapter(path.stem, part, article)


def read_chapters(front: Path) -> list[Chapter]:
    chapters, part = [], ""
    for item in read(front).select("#chapters .caption, #chapters a"):
        if item.name != "a":
            part = item.text
            continue
        path = front if item["href"] == "#" else front.parent / str(item["href"])
        if path.stem not in SCREEN_ONLY_PAGES:
            chapters.append(read_chapter(path, part))
    return chapters


def page_link(target: str, text: str) -> str:
    """A link that ends in its target's page number."""
    return f'<a href="#{target}">{text} <span data-page-of="{target}"></span></a>'


def take_answers(chapters: list[Chapter]) -> Chapter:
    """Move the hints and solutions to the back. The hints are apart, to spoil nothing."""
    html = f'<article id="{ANSWERS}"><h1>Hints and solutions</h1>'
    for kind in ["Hint", "Solution"]:
        html += f'<section id="{kind.lower()}s"><h2>{kind}s</h2>'
        for exercise in (each for c in chapters for each in c.article.select(".exercise, .drill")):
            folds = [fold.extract() for fold in exercise.select(f"details.{kind.lower()}")]
            if not folds:
                continue
            target = f"{exercise['id']}--{kind.lower()}"
            title = exercise.select("h3, .drill-title")[0].text
            back = page_link(str(exercise["id"]), "page")
            html += f'<div class="answer" id="{target}"><h3>{escape(title)} {back}</h3>'
            for fold in folds:
                fold.select("summary")[0].extract()
                html += fold.decode_contents()
            html += "</div>"
            link = page_link(target, f"{kind}: page")
            exercise.append(parse(f'<span class="answer-link">{link}</span>'))
        html += "</section>"
    return Chapter(ANSWERS, chapters[-1].part, parse(f"{html}</article>").select("article")[0])


def list_entries(chapters: list[Chapter]) -> list[Entry]:
    entries = []
    for chapter in chapters:
        entries.append(Entry(chapter.name, chapter.title, part=chapter.part))
        for section in chapter.article.select("section:has(> h2)"):
            entries.append(Entry(str(section["id"]), section.select("h2")[0].text, is_section=True))
    return entries


def contents(entries: list[Entry]) -> str:
    html, part = "", ""
    for entry in entries:
        if entry.part not in ("", part):
            part = entry.part
            html += f'<p class="part">{escape(part)}</p>'
        link = page_link(entry.target, escape(entry.title))
        html += f'<p class="{"section" if entry.is_section else "chapter"}">{link}</p>'
    return f'<nav id="contents"><h1>Contents</h1><div>{html}</div></nav>'


def running_head(chapter: Chapter) -> str:
    title = json.dumps(chapter.title, ensure_ascii=False)
    return (
        f'[id="{chapter.name}"] {{ page: p-{chapter.name}; }}'
        f"@page p-{chapter.name} {{ @top-center {{ content: {title}; }} }}"
    )


def assemble(site: Path) -> tuple[str, list[Entry]]:
    """The whole book as one HTML document, and its contents."""
    front = front_page(site)
    frame, chapters = read(front), read_chapters(front)
    title = escape(frame.select(".book-title")[0].text.strip())
    chapters.append(take_answers(chapters))
    entries = list_entries(chapters)
    static = site / "_static"
    sheets = [static / "katex/katex.css", *(static / name for name in SITE_STYLES), STYLE]
    html = (
        f'<!DOCTYPE html><html lang="en"><meta charset="utf-8"><title>{title}</title>'
        + "".join(f'<link rel="stylesheet" href="{sheet.as_uri()}">' for sheet in sheets)
        + f"<style>{''.join(map(running_head, chapters))}</style>"
        f'<div id="title-page"><img src="{(static / "favicon.svg").as_uri()}" alt="">'
        f"<h1>{title}</h1><p>{frame.select('main > footer')[0].decode_contents()}</p></div>"
        + contents(entries)
        + "".join(str(chapter.article) for chapter in chapters)
        + f'<script src="{(static / "scripts/plot.js").as_uri()}"></script>'
        + f"<script>{DRAW_CHARTS}</script>"
    )
    return html, entries


def page_numbers(pdf: PdfReader) -> dict[str, int]:
    """The page of each id that a link points to, counting from 1."""
    return {
        name.removeprefix("/"): index + 1
        for name, place in pdf.named_destinations.items()
        if (index := pdf.get_destination_page_number(place)) is not None
    }


def print_numbered(html: str) -> PdfReader:
    """Print twice: the first printing finds the page numbers that the second one shows."""
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        document = Path(folder, "book.html")
        document.write_text(html)
        page = launch_chromium(playwright).new_page()
        page.emulate_media(media="print")
        page.goto(document.as_uri(), timeout=0)
        page.evaluate("document.fonts.ready")

        def printed() -> PdfReader:
            return PdfReader(io.BytesIO(page.pdf(prefer_css_page_size=True, print_background=True)))

        # pdf.css gives each number a fixed width, so filling them in moves nothing.
        page.locator("[data-page-of]").evaluate_all(
            "(spans, pages) => spans.forEach((span) => span.append(pages[span.dataset.pageOf]))",
            page_numbers(printed()),
        )
        return printed()


def write_pdf(site: Path, target: Path) -> None:
    html, entries = assemble(site.resolve())
    pdf = print_numbered(html)
    pages, writer = page_numbers(pdf), PdfWriter(clone_from=pdf)
    chapter = None
    for entry in entries:
        parent = chapter if entry.is_section else None
        bookmark = writer.add_outline_item(
            title=entry.title, page_number=pages[entry.target] - 1, parent=parent, is_open=False
        )
        chapter = parent or bookmark
    writer.page_mode = "/UseOutlines"
    target.parent.mkdir(parents=True, exist_ok=True)
    writer.write(target)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("target", nargs="?", type=Path, default=PDF, help="the file to write")
    target = parser.parse_args().target
    site = Path(os.environ.get("LINREG_SITE", SITE))
    if not (site / "index.html").exists():
        raise SystemExit(f"There is no built book in {site}: run `jupyter-book build .` first.")
    write_pdf(site, target)
    print(f"Wrote {target} ({target.stat().st_size / 1e6:.1f} MB)")


if __name__ == "__main__":
    main()
