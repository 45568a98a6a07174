"""Write each page's sections as plain text, for the search page to look through.

Sphinx's own search finds whole pages, quotes their formulas three times over, and shows no
quotation at all from file://.
"""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any
from urllib.parse import urljoin

from bs4 import BeautifulSoup, Tag
from sphinx.application import Sphinx

FOLDER = "search"
GLOSSARY = "chapters/glossary"
# Solutions are left out so that a result gives no answer away.
NOT_PROSE = (
    "script, style, .headerlink, .explorer, .cell_output, details.hide, .hint,"
    " .solution, details:has(> summary:-soup-contains('What you should see')), .drill, textarea,"
    " button, noscript, .cell-note, .exercise-controls, .toctree-wrapper"
)
RAISED = {"2": "²", "3": "³", "T": "ᵀ", "⊤": "ᵀ", "−1": "⁻¹", "′": "′"}
LOWERED = str.maketrans("0123456789ijknpx", "₀₁₂₃₄₅₆₇₈₉ᵢⱼₖₙₚₓ")
ACCENTS = {"^": "\u0302", "ˉ": "\u0304", "~": "\u0303"}


def plain_math(node: Tag) -> str:
    """MathML on one line, such as ŷᵢ or R²."""
    parts = [plain_math(child) for child in node.find_all(True, recursive=False)]
    grouped = [f"({part})" if " " in part else part for part in parts]
    match node.name, parts:
        case "annotation", _:
            return ""
        case "mo", _ if node.text in "=≈≠+<>≤≥":
            return f" {node.text} "
        case "msub", [base, below]:
            return base + below.translate(LOWERED)
        case "msup", [base, above]:
            return base + RAISED.get(above, f"^{grouped[1]}")
        case "msubsup", [base, below, above]:
            return base + below.translate(LOWERED) + RAISED.get(above, f"^{grouped[2]}")
        case "mover", [base, accent]:
            return base + ACCENTS.get(accent, "")
        case "mfrac", _:
            return "/".join(grouped)
        case "msqrt", _:
            return f"√({''.join(parts)})"
    return "".join(parts) or node.text


def prose(body: str) -> BeautifulSoup:
    soup = BeautifulSoup(body, "html.parser")
    for element in soup.select(NOT_PROSE):
        element.extract()
    for formula in soup.select(".formula"):
        formula.replace_with(" … ")
    for formula in soup.select(".katex"):
        formula.replace_with(plain_math(formula.select("math")[0]))
    return soup


def sections(page: str, body: str) -> list[dict[str, Any]]:
    """Each section that has text of its own, without the text of the sections inside it."""
    found = []
    for section in reversed(prose(body).select("section")):
        heading = section.extract().select("h1, h2, h3, h4, h5, h6")[0].extract()
        # Code goes last, so that a result quotes the prose where it can.
        section.extend(section.select(".highlight"))
        entry: dict[str, Any] = {
            "address": f"{page}.html#{section['id']}",
            "title": heading.text,
            "text": " ".join(section.text.split()),
        }
        # A glossary heading links to where its term is taught. The other names are in italics.
        if page == GLOSSARY and (link := heading.select_one("a[href]")):
            entry["names"] = [heading.text, *(name.text for name in section.select("em"))]
            entry["taughtAt"] = urljoin(page, str(link["href"]))
        if entry["text"]:
            found.append(entry)
    return found[::-1]


def index_page(app: Sphinx, page: str, template: str, context: dict[str, Any], _: Any) -> None:
    if template == "search.html":
        for name in sorted(app.env.found_docs):
            app.add_js_file(f"{FOLDER}/{name}.js", loading_method="defer")
        app.add_js_file("scripts/search.js", loading_method="defer")
    elif page in app.env.found_docs:
        title = app.env.titles[page].astext()
        entries = [{"page": title, **each} for each in sections(page, context["body"])]
        # A script, because a page opened from file:// may not fetch data.
        script = Path(app.outdir, "_static", FOLDER, f"{page}.js")
        script.parent.mkdir(parents=True, exist_ok=True)
        data = json.dumps(entries, ensure_ascii=False)
        script.write_text(f"(window.searchSections ??= []).push(...{data});")


def search_page(app: Sphinx) -> Iterator[tuple[str, dict[str, str], str]]:
    yield "search", {"title": "Search"}, "search.html"


def setup(app: Sphinx) -> None:
    app.connect("builder-inited", lambda _: setattr(app.builder, "search", False))
    app.connect("html-page-context", index_page)
    app.connect("html-collect-pages", search_page)
