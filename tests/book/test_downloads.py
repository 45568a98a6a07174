"""What a reader downloads is what is committed, and the archive is complete."""

import re
import subprocess
import sys
from pathlib import Path
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

ROOT = Path(__file__).parents[2]


@pytest.fixture(scope="module")
def unpacked(site, tmp_path_factory):
    folder = tmp_path_factory.mktemp("archive")
    with ZipFile(site / "notebooks.zip") as archive:
        archive.extractall(folder)
    (only_folder,) = folder.iterdir()
    return only_folder


def download(page, name):
    with page.expect_download() as started:
        page.get_by_role("link", name=name).click()
    return started.value.suggested_filename, started.value.path().read_bytes()


def test_every_chapter_offers_its_committed_notebook_and_the_archive(site, unpacked):
    for notebook in (ROOT / "chapters").glob("*.ipynb"):
        page = site / "chapters" / f"{notebook.stem}.html"
        offered = re.findall(r'<a href="([^"]+)" download>', page.read_text())
        assert (page.parent / offered[0]).read_bytes() == notebook.read_bytes()
        assert (page.parent / offered[1]).samefile(site / "notebooks.zip")
        assert (unpacked / "chapters" / notebook.name).read_bytes() == notebook.read_bytes()


def test_the_front_page_saves_both_files(page, site, site_url):
    page.goto(site_url + "chapters/00-welcome.html")
    archive = ("notebooks.zip", (site / "notebooks.zip").read_bytes())
    assert download(page, "archive of all the notebooks") == archive
    page.get_by_role("button", name="Download").click()
    name, content = download(page, "This notebook")
    assert content == (ROOT / "chapters" / name).read_bytes()
    expect(page.locator("#downloads")).to_be_hidden()


def test_links_between_notebooks_stay_inside_the_archive(unpacked):
    targets = {
        target
        for page in (unpacked / "chapters").iterdir()
        for target in re.findall(r"\]\(([\w./-]+\.\w+)[#)]", page.read_text())
    }
    assert "progress.md" in targets
    assert [target for target in targets if not (unpacked / "chapters" / target).exists()] == []


def test_the_archives_requirements_install_the_helpers(unpacked):
    assert (unpacked / "LICENSE").exists()
    pip = [sys.executable, "-m", "pip", "install", "--dry-run", "--no-deps", "--ignore-installed"]
    printed = subprocess.check_output([*pip, "-r", "requirements.txt"], cwd=unpacked, text=True)
    assert re.search("Would install linreg.helpers", printed)
