"""The PDF holds the whole book, and its page numbers and links are true."""

import os
import re
import subprocess
import sys
import unicodedata
from pathlib import Path

import pytest
from pypdf import PdfReader

from tools.renumber import toc_notebooks

ROOT = Path(__file__).parents[2]
TITLE = r'(?:<h3>|"drill-title">)((?:Exercise|Step) [\d.]+:|Practice:)'
FORMULAS = ROOT / "chapters/formulas.md"


@pytest.fixture(scope="module")
def path(site, tmp_path_factory):
    path = tmp_path_factory.mktemp("pdf") / "book.pdf"
    # In a process of its own, because the browser tests may have Playwright running in this one.
    command = [sys.executable, "-m", "tools.pdf", path]
    subprocess.run(command, cwd=ROOT, env=os.environ | {"LINREG_SITE": str(site)}, check=True)
    return path


@pytest.fixture(scope="module")
def pdf(path):
    return PdfReader(path)


def squeezed(text):
    """Without spaces and ligatures, which text extraction does not keep faithfully."""
    return "".join(unicodedata.normalize("NFKC", text).split())


@pytest.fixture(scope="module")
def texts(pdf):
    return [squeezed(page.extract_text()) for page in pdf.pages]


@pytest.fixture(scope="module")
def chapters(pdf):
    """The index of each chapter's first page, by its bookmark."""
    marks = [mark for mark in pdf.outline if not isinstance(mark, list)]
    return {mark.title: pdf.get_destination_page_number(mark) for mark in marks}


def test_it_is_a4_and_of_modest_size(path, pdf):
    sizes = {(round(page.mediabox.width), round(page.mediabox.height)) for page in pdf.pages}
    assert sizes == {(595, 842)}
    assert path.stat().st_size < 15e6


def test_bookmarks_contents_and_page_numbers_agree(texts, chapters):
    assert "LinearRegression,StepbyStep" in texts[0]
    numbers = [int(title.split(".")[0]) for title in chapters if title[0].isdigit()]
    assert numbers == list(range(1, len(list(ROOT.glob("chapters/[0-9]*.ipynb")))))
    contents = "".join(texts[1 : min(chapters.values())])
    for title, index in chapters.items():
        assert f"{squeezed(title)}{index + 1}" in contents
        assert squeezed(title) in texts[index]
        assert str(index + 1) in texts[index]


def test_every_link_leads_into_the_book_or_to_the_web(pdf):
    links = [note.get_object() for page in pdf.pages for note in page.get("/Annots", [])]
    inside = {link["/Dest"] for link in links if "/Dest" in link}
    assert len(inside) > 100
    assert inside <= set(pdf.named_destinations)
    assert all(link["/A"]["/URI"].startswith("http") for link in links if "/Dest" not in link)


def test_each_exercise_gives_the_page_of_its_solution_at_the_back(site, texts, chapters):
    back = chapters["Hints and solutions"]
    files = [site / f"chapters/{path.stem}.html" for path in toc_notebooks(ROOT)]
    html = "".join(file.read_text() for file in files)
    titles = re.findall(TITLE, html)
    pages = [int(n) for text in texts[:back] for n in re.findall(r"Solution:page(\d{3})", text)]
    for title, page in zip(titles, pages, strict=True):
        assert page > back
        assert squeezed(title) in texts[page - 1]


def test_it_shows_settings_and_starter_code_but_no_controls(texts):
    book = "".join(texts)
    assert "Noise:±5" in book
    assert book.count("defslope_through_origin(x,y):") == 2  # the starter and the solution
    for control in ["Showthecode", "Ihavedonethisone", "Bringbackearlieranswer", "Exportmywork"]:
        assert control not in book


def test_the_formula_sheet_fits_on_two_pages(texts):
    (first,) = [number for number, text in enumerate(texts) if "FormulasheetEachname" in text]
    sheet = FORMULAS.read_text().partition("## Other books")[0]
    last_entry = re.findall(r"(?m)^\| \[(.*?)\]", sheet)[-1]
    assert squeezed(last_entry) in "".join(texts[first : first + 2])
