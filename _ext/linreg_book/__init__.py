"""The Sphinx extension that turns plain notebooks into the book's pages."""

import sys
from pathlib import Path

from sphinx.application import Sphinx

PARTS = [
    "settings",
    "notebooks",
    "freshness",
    "figures",
    "katex",
    "exercise_boxes",
    "drill_boxes",
    "python_runtime",
    "live_cells",
    "syllabus",
    "own_file",
    "playground_page",
    "page_scripts",
    "reference",
    "theme",
    "search",
    "archive",
    "repository",
    "moved_pages",
]
STATIC = Path(__file__).parents[1] / "static"


def setup(app: Sphinx) -> dict[str, bool]:
    if sys.version_info < (3, 15):  # noqa: UP036 (pip allows older ones, for the notebooks)
        raise SystemExit("Building the book needs Python 3.15 or later. The notebooks do not.")
    app.connect("config-inited", lambda _, config: config.html_static_path.append(str(STATIC)))
    app.add_css_file("book.css")
    for part in PARTS:
        app.setup_extension(f"{__name__}.{part}")
    return {"parallel_read_safe": False, "parallel_write_safe": False}
