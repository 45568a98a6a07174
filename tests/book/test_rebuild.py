"""A rebuild runs just what has changed, and a setting that cannot work is refused."""

import os
import shutil
import subprocess
from pathlib import Path

import nbformat
import pytest
import yaml

from tools.build import build_book

ROOT = Path(__file__).parents[2]


@pytest.fixture
def copy(site, tmp_path):
    """The project, with its front page alone. `site` has fetched what this copy shares."""
    for name in ["linreg_helpers", "chapters"]:
        shutil.copytree(ROOT / name, tmp_path / name)
    for file in filter(Path.is_file, ROOT.iterdir()):
        shutil.copy(file, tmp_path)
    (tmp_path / "_ext").symlink_to(ROOT / "_ext")
    (tmp_path / "_toc.yml").write_text("format: jb-book\nroot: chapters/00-welcome\n")
    return tmp_path


def build(folder, *options):
    environment = os.environ | {"PYTHONPATH": str(folder)}
    build_book(folder, "-q", *options, env=environment, capture_output=True, text=True)


def edit(path, old, new):
    text = path.read_text()
    assert old in text
    path.write_text(text.replace(old, new, 1))


def test_a_changed_room_reruns_the_chapters_that_use_it_and_no_others(copy):
    log = copy / "runs.txt"
    uses = {"fits": "fit", "reads": "read_table"}
    for name, helper in uses.items():
        code = f"from linreg_helpers import {helper}\nprint({name!r}, file=open({str(log)!r}, 'a'))"
        cells = [nbformat.v4.new_markdown_cell(f"# {name}"), nbformat.v4.new_code_cell(code)]
        metadata = nbformat.read(copy / "chapters/00-welcome.ipynb", 4).metadata
        notebook = nbformat.v4.new_notebook(cells=cells, metadata=metadata)
        nbformat.write(notebook, copy / f"chapters/{name}.ipynb")
    with (copy / "_toc.yml").open("a") as toc:
        toc.write("chapters:\n" + "".join(f"- file: chapters/{name}\n" for name in uses))

    def rerun():
        log.write_text("")
        build(copy)
        return sorted(log.read_text().split())

    def front_page():
        built = copy / "_build/html"
        files = [built / "chapters/00-welcome.html", *built.glob("_static/figures/**/*.js")]
        return [file.read_text() for file in files]

    assert rerun() == ["fits", "reads"]
    assert ["0.388x" in text for text in front_page()] == [True, True]
    for room in ["own_data", "exercises"]:
        edit(copy / f"linreg_helpers/{room}/__init__.py", '"""', '"""Edited. ')
    assert rerun() == ["reads"]
    edit(copy / "linreg_helpers/simulate.py", "+ errors", "+ errors + x")
    assert rerun() == ["fits", "reads"]
    assert ["1.388x" in text and "0.388x" not in text for text in front_page()] == [True, True]


def test_another_builder_is_refused_and_extra_extensions_are_loaded(copy):
    with pytest.raises(subprocess.CalledProcessError) as refusal:
        build(copy, "--builder", "latex")
    assert "make pdf" in refusal.value.stderr

    config = yaml.safe_load((copy / "_config.yml").read_text())
    config["sphinx"]["extra_extensions"] = ["stops"]
    (copy / "_config.yml").write_text(yaml.safe_dump(config))
    (copy / "stops.py").write_text("def setup(app): raise SystemExit('The extension is loaded.')")
    with pytest.raises(subprocess.CalledProcessError) as stop:
        build(copy)
    assert "The extension is loaded." in stop.value.stderr
