"""The committed notebooks read well in plain JupyterLab."""

import re
import sys
from pathlib import Path
from urllib.parse import unquote

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from tools.store import install_check, store

CHAPTERS = Path(__file__).parents[2] / "chapters"
NOTEBOOKS, APPENDICES = sorted(CHAPTERS.glob("*.ipynb")), sorted(CHAPTERS.glob("*.md"))
each_notebook = pytest.mark.parametrize("path", NOTEBOOKS, ids=lambda path: path.stem)


def prose(path):
    if path.suffix == ".md":
        return path.read_text()
    cells = nbformat.read(path, 4).cells
    return "\n\n".join(cell.source for cell in cells if cell.cell_type == "markdown")


@pytest.mark.parametrize("path", NOTEBOOKS + APPENDICES, ids=lambda path: path.stem)
def test_links_work_in_jupyterlab(path):
    for file, anchor in re.findall(r"\]\((?!https?:)([^)#\s]*)#?([^)\s]*)\)", prose(path)):
        target = CHAPTERS / file if file else path
        assert target.exists()
        shown = re.sub(r"\[([^\]]*)\]\([^)]*\)", r"\1", prose(target))  # a heading may be a link
        headings = re.findall(r"(?m)^#+ (.*)", shown)
        assert not anchor or unquote(anchor) in [text.replace(" ", "-") for text in headings]


@each_notebook
def test_no_myst_syntax_shows_raw(path):
    assert not re.findall(r"```\{|:::|\{[a-z]+\}`|^\(.*\)=$", prose(path), re.MULTILINE)


@each_notebook
def test_stored_outputs_are_text_and_pictures(path):
    notebook = nbformat.read(path, 4)
    assert "widgets" not in notebook.metadata
    for output in (output for cell in notebook.cells for output in cell.get("outputs", [])):
        assert output.get("name") == "stdout" or set(output.data) <= {"text/plain", "image/png"}


def test_storing_keeps_a_widgets_text_alone(tmp_path):
    drill = "from linreg_helpers import practice; practice('rmse-from-residuals')"
    path = tmp_path / "draft.ipynb"
    nbformat.write(new_notebook(cells=[new_markdown_cell("# Draft"), new_code_cell(drill)]), path)
    store(path, tmp_path)
    (output,) = nbformat.read(path, 4).cells[-1].outputs
    assert list(output.data) == ["text/plain"]


@each_notebook
def test_the_first_cell_is_the_install_check_for_the_books_address(path):
    first = next(cell for cell in nbformat.read(path, 4).cells if cell.cell_type == "code")
    assert first.source == install_check(), "run python -m tools.store"


@pytest.mark.parametrize(
    ("url", "advice"),
    [
        ("", "pip install -r requirements.txt"),
        ("https://github.com/A/B.git", "\n%pip install git+https://github.com/A/B@trunk"),
    ],
)
def test_without_the_helpers_the_check_says_how_to_get_them(url, advice, tmp_path, monkeypatch):
    config = tmp_path / "_config.yml"
    config.write_text(f"repository: {{url: '{url}', branch: trunk}}")
    monkeypatch.setitem(sys.modules, "linreg_helpers", None)
    with pytest.raises(ModuleNotFoundError, match=re.escape(advice)):
        exec(install_check(config), {})
