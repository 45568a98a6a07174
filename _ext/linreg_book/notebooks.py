"""Adapt a notebook written for JupyterLab before MyST-NB reads it.

Other parts of the extension join in through the `notebook-read` event.
"""

import json
import re
from pathlib import Path
from typing import Any
from urllib.parse import unquote

import nbformat
from myst_parser.mdit_to_docutils.base import default_slugify
from sphinx.application import Sphinx

BOX_TAGS = ["goals", "key", "try", "trap", "recap"]
# A kernel sends printed text on a timer, and MyST-NB breaks the line wherever it was cut.
PRINT_IN_ONE_PIECE = "import sys; sys.stdout.flush_interval = 3600"
SECTION_LINK = re.compile(r"(\]\((?:[\w-]+\.(?:ipynb|md))?#)([^)\s]+)")


def myst_links(markdown: str) -> str:
    """Turn JupyterLab's `#The-normal-equations` into MyST's `#the-normal-equations`."""
    return SECTION_LINK.sub(lambda link: link[1] + default_slugify(unquote(link[2])), markdown)


def name_fold(cell: nbformat.NotebookNode) -> None:
    """A cell folded with its output shows nothing else, so its opening comment is its prompt."""
    if comment := re.match(r"# (.*?)\.?$", cell.source, re.MULTILINE):
        prompts = dict.fromkeys(["code_prompt_show", "code_prompt_hide"], comment[1])
        cell.metadata["mystnb"] = prompts | cell.metadata.get("mystnb", {})


def adapt(app: Sphinx, docname: str, source: list[str]) -> None:
    if not str(app.env.doc2path(docname)).endswith(".ipynb"):
        source[0] = myst_links(source[0])
        return
    notebook = nbformat.reads(source[0], as_version=4)
    for cell in notebook.cells:
        if cell.cell_type == "markdown":
            cell.source = myst_links(cell.source)
            for tag in set(BOX_TAGS).intersection(cell.metadata.get("tags", [])):
                cell.source = f'<div class="box box-{tag}">\n\n{cell.source}\n\n</div>'
        elif "hide-cell" in cell.metadata.get("tags", []):
            name_fold(cell)
    hidden = {"tags": ["remove-cell"]}
    notebook.cells.insert(1, nbformat.v4.new_code_cell(PRINT_IN_ONE_PIECE, metadata=hidden))
    app.emit("notebook-read", docname, notebook)
    source[0] = nbformat.writes(notebook)


def write_saving_script(app: Sphinx, page: str, _: str, context: dict[str, Any], __: Any) -> None:
    """From file:// a browser shows a linked notebook as text, so book.js loads this instead."""
    if context.get("page_source_suffix") == ".ipynb":
        notebook = Path(app.env.doc2path(page))
        script = Path(app.outdir, "_sources", f"{page}.ipynb.js")
        script.parent.mkdir(parents=True, exist_ok=True)
        arguments = json.dumps([notebook.name, notebook.read_bytes().decode()])
        script.write_text(f"saveNotebook(...{arguments});")


def setup(app: Sphinx) -> None:
    app.add_event("notebook-read")
    app.connect("source-read", adapt)
    app.connect("html-page-context", write_saving_script)
