"""Put the pages' scripts, and the Python that they run, into the site."""

import json
import shutil
from pathlib import Path

import nbformat
from sphinx.application import Sphinx

from linreg_book import python_archives
from linreg_book.exercise_cells import read_exercises
from linreg_book.node import NODE_MODULES, install_packages, run_node
from linreg_helpers.exercises import keys
from linreg_helpers.exercises.checks import topics
from linreg_helpers.exercises.questions import Code

CHAPTERS = Path(__file__).parents[2] / "chapters"
# Not every server knows that .mjs is JavaScript, and a browser refuses a module of another type.
PYODIDE_FILES = {
    "pyodide.mjs": "pyodide.js",
    "pyodide.asm.mjs": "pyodide.asm.js",
    "pyodide.asm.wasm": "pyodide.asm.wasm",
}
DOWNLOADS = ["pyodide.asm.wasm", "libraries.bin", "helpers.bin"]
BUNDLE = 'require("esbuild").buildSync(JSON.parse(require("fs").readFileSync(0, "utf-8")))'


def code_exercises() -> dict[str, dict[str, str]]:
    """What the page must know of each code exercise, so that it imports no key it does not use."""
    names = {
        each.id: each.checked_name
        for path in CHAPTERS.glob("*.ipynb")
        for each in read_exercises(nbformat.read(path, as_version=4))
    }
    return {
        key: {"name": names[key], "library": question.library or "", "topic": topic.__name__}
        for topic in topics(keys)
        for key, question in topic.EXERCISES.items()
        if isinstance(question, Code) and key in names
    }


def install(app: Sphinx) -> None:
    static = Path(app.outdir, "_static")
    python = static / "python"
    install_packages()
    shutil.rmtree(python, ignore_errors=True)  # what an earlier build shipped
    # Files are copied with their dates, so that a reader's cached copies stay valid.
    libraries = python_archives.libraries()
    for folder in libraries, python_archives.helpers(code_exercises()):
        shutil.copytree(folder, python, dirs_exist_ok=True)
    for source, name in PYODIDE_FILES.items():
        shutil.copy2(NODE_MODULES / "pyodide" / source, python / name)

    lock = json.loads((NODE_MODULES / "pyodide/pyodide-lock.json").read_text())
    runtime = {
        "version": libraries.name,
        "sizes": {name: (python / name).stat().st_size for name in DOWNLOADS},
        "lock": {"info": lock["info"], "packages": {}},
    }
    # Bundled into classic scripts, because browsers refuse to load modules from file://.
    options = {
        "entryPoints": ["scripts/entries/*.mjs"],
        "outdir": str(static / "scripts"),
        "define": {"RUNTIME": json.dumps(runtime)},
        "bundle": True,
        "minify": True,
    }
    run_node("-e", BUNDLE, stdin=json.dumps(options))


def setup(app: Sphinx) -> None:
    app.connect("builder-inited", install)
