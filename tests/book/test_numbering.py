"""Inserting a chapter or an exercise needs no hand renumbering, and storing keeps cell ids."""

import re

import nbformat
from nbformat.v4 import new_markdown_cell, new_notebook

from tools.renumber import ROOT, renumber, renumbered
from tools.store import keep_ids


def test_the_book_is_numbered_in_order():
    assert not list(renumbered(ROOT)), "run python -m tools.renumber"


def test_an_inserted_chapter_and_exercise_move_the_numbers_after_them(tmp_path):
    # The word is split, or renumbering the real book would rewrite this test.
    unit, task = "chap" + "ter", "exer" + "cise"
    book = {
        "01-first": [
            "# 1. First",
            f"See\n[{unit} 2](02-last.ipynb), {task} 2.1 and [it](new.ipynb).",
        ],
        "new": ["# New", f"A new {unit}, after {unit} 1, 2 times as long as {unit}s 1 and 2."],
        "lab-one": ["# Lab", "### Step: Look", "### Step 1: Fit"],
        "02-last": ["# 2. Last", "### Exercise: Added", f"### {task.title()} 2.1: Old"],
    }
    (tmp_path / "chapters").mkdir()
    (tmp_path / "_toc.yml").write_text("".join(f"- file: chapters/{name}\n" for name in book))
    for name, cells in book.items():
        notebook = new_notebook(cells=[*map(new_markdown_cell, cells)])
        nbformat.write(notebook, tmp_path / f"chapters/{name}.ipynb")
    (tmp_path / "tests").mkdir()
    (tmp_path / "tests/test_last.py").write_text('visit("02-last", title="2. Last")')

    renumber(tmp_path)

    paths = (tmp_path / "chapters").iterdir()
    assert {path.stem: [c.source for c in nbformat.read(path, 4).cells] for path in paths} == {
        "01-first": [
            "# 1. First",
            f"See\n[{unit} 3](03-last.ipynb), {task} 3.2 and [it](02-new.ipynb).",
        ],
        "02-new": [
            "# 2. New",
            f"A new {unit}, after {unit} 1, 2 times as long as {unit}s 1 and 3.",
        ],
        "lab-one": ["# Lab", "### Step 1: Look", "### Step 2: Fit"],
        "03-last": ["# 3. Last", f"### {task.title()} 3.1: Added", f"### {task.title()} 3.2: Old"],
    }
    assert "chapters/02-new\n" in (tmp_path / "_toc.yml").read_text()
    assert (tmp_path / "tests/test_last.py").read_text() == 'visit("03-last", title="3. Last")'
    assert not renumbered(tmp_path)


def test_no_program_picks_a_chapter_by_a_part_of_its_name():
    """Renumbering follows only whole names, so such a program would quietly pick another."""
    by_part = re.compile(r"""startswith\(\(?["']\d\d["'-]|[/"']\d\d-?\*|chapters/\{\w+\}-\*""")
    folders = ["tests", "benchmarks", "tools", "_ext/linreg_book", "linreg_helpers"]
    paths = [path for folder in folders for path in (ROOT / folder).rglob("*.py")]
    assert not [path for path in paths if by_part.search(path.read_text())]


def test_edited_and_unchanged_cells_keep_their_ids():
    stored = [new_markdown_cell(text) for text in ["Title", "A line through the data.", "End"]]
    texts = ["Title", "Something new", "A straight line through the data.", "End", "End"]
    cells = [new_markdown_cell(text) for text in texts]
    keep_ids(cells, stored)
    assert [cells[place].id for place in (0, 2, 3)] == [cell.id for cell in stored]
    assert len({cell.id for cell in cells}) == len(cells)
