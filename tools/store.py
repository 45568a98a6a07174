"""Run chapters and store them with fresh outputs.

Give it notebooks, or drafts in jupytext's percent format (`03-noise.py`), which it stores
under the same name in `chapters`. Then it renumbers the book.
"""

import difflib
import json
import sys
import zlib
from itertools import pairwise
from pathlib import Path

import jupytext
import nbformat
import yaml
from nbclient import NotebookClient
from nbformat import NotebookNode

from linreg_helpers.drawing.live import WIDGET_VIEW
from tools.renumber import ROOT, renumber

sys.path.insert(0, str(ROOT / "_ext"))
from linreg_book.repository import install_line, repository_name  # noqa: E402

CHAPTERS = ROOT / "chapters"
KERNEL = {"name": "python3", "display_name": "Python 3", "language": "python"}
INSTALL_CHECK = """\
# This cell checks that the book's helpers are installed.
try:
    import linreg_helpers  # noqa: F401
except ModuleNotFoundError:
    raise ModuleNotFoundError(
{}
    ) from None"""
FROM_THE_ARCHIVE = [
    "This notebook needs the book's helpers. Download and unpack the archive of all ",
    "notebooks from the book's front page, run `pip install -r requirements.txt` in that ",
    "folder, then restart the kernel.",
]


def install_check(config: Path = ROOT / "_config.yml") -> str:
    """The first code cell of every notebook. It gives a `%pip` line if the book has an address."""
    repository = yaml.safe_load(config.read_text())["repository"]
    lines = FROM_THE_ARCHIVE
    if name := repository_name(repository.get("url")):
        lines = [
            "This notebook needs the book's helpers. Run this line in a new cell, then run ",
            "the notebook again:\n\n",
            install_line(name, repository["branch"]),
        ]
    return INSTALL_CHECK.format("\n".join(f"        {json.dumps(line)}" for line in lines))


def keep_ids(cells: list[NotebookNode], stored: list[NotebookNode]) -> None:
    """Give each unchanged or edited cell the id that it had, so that diffs and saved edits hold."""
    ids: dict[int, str] = {}
    before, after = ([cell.source for cell in each] for each in (stored, cells))
    matcher = difflib.SequenceMatcher(None, before, after, autojunk=False)
    for change, start, end, new_start, new_end in matcher.get_opcodes():
        unclaimed = {place: before[place] for place in range(start, end)}
        for place in range(new_start, new_end):
            if change == "equal":
                ids[place] = stored[start + place - new_start].id
            elif alike := difflib.get_close_matches(after[place], unclaimed.values(), n=1):
                old_place = next(key for key, source in unclaimed.items() if source == alike[0])
                ids[place] = stored[old_place].id
                del unclaimed[old_place]
    taken = {cell.id for cell in stored}
    for place, cell in enumerate(cells):
        code = zlib.crc32(cell.source.encode())
        while f"{code:08x}" in taken:
            code += 1
        cell.id = ids.get(place, f"{code:08x}")
        taken.add(cell.id)


def drop_widgets(cell: NotebookNode) -> None:
    """Keep only the picture or text of each widget's stand-in, which every viewer can show."""
    for stand_in, output in pairwise(cell.outputs):
        if WIDGET_VIEW in output.get("data", {}):
            stand_in.get("data", {}).pop("text/html", None)
    cell.outputs = [output for output in cell.outputs if WIDGET_VIEW not in output.get("data", {})]


def store(source: Path, folder: Path = CHAPTERS) -> None:
    notebook, target = jupytext.read(source), folder / f"{source.stem}.ipynb"
    cells = [
        cell for cell in notebook.cells if "install-check" not in cell.metadata.get("tags", [])
    ]
    tags = ["install-check", "remove-cell"]
    cells.insert(1, nbformat.v4.new_code_cell(install_check(), metadata={"tags": tags}))
    notebook.cells, notebook.nbformat_minor = cells, 5
    NotebookClient(notebook, kernel_name="python3", coalesce_streams=True).execute()

    notebook.metadata = {"kernelspec": KERNEL, "language_info": {"name": "python"}}
    keep_ids(notebook.cells, nbformat.read(target, 4).cells if target.exists() else [])
    for cell in notebook.cells:
        kept = {key: cell.metadata.get(key) for key in ["tags", "exercise", "given"]}
        cell.metadata = {key: value for key, value in kept.items() if value}
        if {"hide-input", "remove-cell"}.intersection(cell.metadata.get("tags", [])):
            cell.metadata["jupyter"] = {"source_hidden": True}
        if cell.cell_type == "code":
            drop_widgets(cell)
    nbformat.write(notebook, target)


if __name__ == "__main__":
    for path in [Path(name) for name in sys.argv[1:]] or sorted(CHAPTERS.glob("*.ipynb")):
        print(f"Running {path.name}")
        store(path)
    renumber()
