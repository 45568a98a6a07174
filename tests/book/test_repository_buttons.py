"""One address in _config.yml brings the Colab, Binder and source links. Without it, none."""

import shutil
from pathlib import Path

import pytest
import yaml
from bs4 import BeautifulSoup
from linreg_book.repository import repository_name
from sphinx.errors import ConfigError

from tools.build import build_book

ROOT = Path(__file__).parents[2]
PAGE = "chapters/00-welcome"


def build(folder, repository):
    """The front page, built with `repository` in its settings and without running its code."""
    config = yaml.safe_load((ROOT / "_config.yml").read_text())
    config["repository"] = repository
    config["execute"]["execute_notebooks"] = "off"
    config["sphinx"]["local_extensions"]["linreg_book"] = str(ROOT / "_ext")
    (folder / "_config.yml").write_text(yaml.safe_dump(config))
    (folder / "_toc.yml").write_text(f"format: jb-book\nroot: {PAGE}\n")
    (folder / "chapters").mkdir(exist_ok=True)
    shutil.copy(ROOT / f"{PAGE}.ipynb", folder / "chapters")
    build_book(folder, "-q")
    html = (folder / f"_build/html/{PAGE}.html").read_text()
    return BeautifulSoup(html, "html.parser")


def outside_links(page):
    return [link["href"] for link in page.select("a[href^=http]:not(article a)")]


def test_the_links_appear_when_the_address_is_set(tmp_path):
    # With no url at all, Jupyter Book offers its own.
    assert outside_links(build(tmp_path, {"branch": "main"})) == []
    page = build(tmp_path, {"url": "https://github.com/OWNER/NAME", "branch": "main"})
    assert outside_links(page) == [
        f"https://colab.research.google.com/github/OWNER/NAME/blob/main/{PAGE}.ipynb",
        f"https://mybinder.org/v2/gh/OWNER/NAME/main?urlpath=lab/tree/{PAGE}.ipynb",
        f"https://github.com/OWNER/NAME/blob/main/{PAGE}.ipynb",
    ]
    assert "%pip install git+https://github.com/OWNER/NAME@main" in page.header.text


@pytest.mark.parametrize("ending", ["", "/", ".git"])
def test_an_address_may_be_pasted_in_its_usual_forms(ending):
    assert repository_name(f"https://github.com/OWNER/NAME{ending}") == "OWNER/NAME"


@pytest.mark.parametrize("url", ["", None])
def test_a_blank_address_is_no_address(url):
    assert repository_name(url) is None


@pytest.mark.parametrize("url", ["OWNER/NAME", "https://github.com/OWNER", "git@github.com:A/B"])
def test_any_other_address_is_an_error_that_names_the_setting(url):
    with pytest.raises(ConfigError, match=r"repository\.url in _config\.yml"):
        repository_name(url)
