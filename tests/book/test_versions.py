"""The build names the version that it needs."""

import sys
from pathlib import Path

import linreg_book
import pytest


def test_an_older_python_is_refused_before_the_build_starts(monkeypatch):
    needed = (Path(__file__).parents[2] / ".python-version").read_text().strip()
    major, minor = map(int, needed.split("."))
    with monkeypatch.context() as patch, pytest.raises(SystemExit, match=f"needs Python {needed}"):
        patch.setattr(sys, "version_info", (major, minor - 1, 9))
        linreg_book.setup(app=None)
