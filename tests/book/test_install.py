"""The helpers install outside the checkout, and run a chapter there."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import nbformat
import pytest

ROOT = Path(__file__).parents[2]


def pip(*args):
    # The dependencies are those of the running tests, which spares a long download.
    subprocess.run([sys.executable, "-m", "pip", *args, "--quiet", "--no-deps"], check=True)


@pytest.fixture
def wheel(tmp_path):
    # From a copy, because setuptools would pack whatever an earlier run left in build/.
    source = tmp_path / "source"
    shutil.copytree(ROOT / "linreg_helpers", source / "linreg_helpers")
    for name in ["pyproject.toml", "LICENSE"]:
        shutil.copy(ROOT / name, source)
    pip("wheel", source, "--wheel-dir", tmp_path)
    return next(tmp_path.glob("*.whl"))


@pytest.fixture
def git_url():
    return f"git+{ROOT.as_uri()}"


@pytest.fixture
def archive(site):
    return site / "notebooks.zip"


@pytest.mark.parametrize("route", ["wheel", "git_url", "archive"])
def test_an_installed_copy_runs_a_chapter(route, request, tmp_path):
    installed = tmp_path / "installed"
    pip("install", request.getfixturevalue(route), "--target", installed)

    # This chapter also needs a data file from the package.
    cells = nbformat.read(ROOT / "chapters/09-curves-and-categories.ipynb", 4).cells
    code = [cell.source for cell in cells if cell.cell_type == "code"]
    script = tmp_path / "chapter.py"
    script.write_text("\n".join([*code, "print(linreg_helpers.__file__)"]))
    environment = os.environ | {"PYTHONPATH": str(installed), "MPLBACKEND": "agg"}
    printed = subprocess.check_output([sys.executable, script], cwd=tmp_path, env=environment)
    assert Path(printed.splitlines()[-1].decode()).is_relative_to(installed)
