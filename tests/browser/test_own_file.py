"""The page that fits a reader's own file."""

import contextlib
import io
import re

import numpy as np
import pandas as pd
import pytest
from playwright.sync_api import expect

from linreg_helpers import read_table
from linreg_helpers.own_data import Report
from linreg_helpers.own_data.tables.files import MAX_BYTES
from tests.browser.reader import PATIENCE

PAGE = "chapters/fit-your-file.html"
AREA, ZONE, RENT = '<img src=x onerror="alert(1)">', "it's \\ $a$", "Rent <b>€</b>"


def flats():
    rng = np.random.default_rng(0)
    area, zone = rng.uniform(30, 120, 60).round(), np.resize(["<i>a", "b"], 60)
    rent = 300 + 8 * area + 0.2 * (area - 75) ** 2 + 90 * (zone == "b") + rng.normal(0, 30, 60)
    return pd.DataFrame({AREA: area, ZONE: zone, RENT: rent.round(2)})


@pytest.fixture(scope="module")
def form(browser, site_url):
    """One page for all the tests, because Python takes seconds to start."""
    with browser.new_context(permissions=["clipboard-read", "clipboard-write"]) as context:
        context.set_default_timeout(PATIENCE)
        page = context.new_page()
        page.requests = []
        context.on("request", lambda request: page.requests.append(request))
        page.goto(site_url + PAGE)
        assert not [each for each in page.requests if "/python/" in each.url]
        yield page


def shows(page, text, part="file"):
    expect(page.locator(f"#own-{part}")).to_contain_text(text, timeout=PATIENCE)


def choose_file(page, name, content):
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Choose a file").click()
    chooser.value.set_files({"name": name, "mimeType": "text/plain", "buffer": content})


def press(page, name):
    page.get_by_role("button", name=name, exact=True).first.click()


def fit_columns(page, response, predictors):
    page.get_by_label("Response").select_option(response)
    for name in predictors:
        page.get_by_role("group", name="Predictors").get_by_label(name).check()
    press(page, "Fit")
    expect(page.get_by_role("button", name="Save the report")).to_be_visible(timeout=PATIENCE)


def results(page):
    paragraphs = page.locator(":is(#own-report, #own-answer) p").all_inner_texts()
    return [
        text for text in paragraphs if re.match("Used|In these|Where|For|Pred|95%|The larg", text)
    ]


def test_the_page_its_python_and_the_saved_report_agree(form, site_url, tmp_path, monkeypatch):
    flats().assign(owner="Ada").to_csv(path := tmp_path / "my 'flats'.csv", index=False)
    choose_file(form, path.name, path.read_bytes())
    fit_columns(form, RENT, [AREA, ZONE])
    shows(form, f"The residuals curve with {AREA!r}")
    press(form, f"Add the square of {AREA!r}")
    form.locator("#own-report").get_by_role("textbox").fill("99.5")
    shows(form, "= 99.5", "answer")
    expect(form.locator("#own-report .chart")).to_have_count(7)
    expect(form.locator("#own-file :is(img, b, i)")).to_have_count(0)

    report = Report(read_table(path), RENT, [AREA, ZONE], square=AREA)
    parts = report.preparation(), report.reading(), report.diagnostics()
    notebook = "\n".join([*parts, report.prediction({AREA: 99.5})]).splitlines()
    shown = results(form)
    assert len(shown) == 11 and set(shown) <= set(notebook)

    press(form, "Copy the Python")
    shows(form, "Copied", "status")
    monkeypatch.chdir(tmp_path)
    with contextlib.redirect_stdout(io.StringIO()) as printed:
        exec(form.evaluate("navigator.clipboard.readText()"), {})
    assert set(shown) <= set(printed.getvalue().splitlines())

    with form.expect_download() as download:
        press(form, "Save the report")
    download.value.save_as(tmp_path / "report.html")
    assert all(r.method == "GET" and r.url.startswith((site_url, "blob:")) for r in form.requests)
    assert "Ada" not in (tmp_path / "report.html").read_text()
    before = len(form.requests)
    with form.context.new_page() as saved:
        saved.goto((tmp_path / "report.html").as_uri())
        assert set(shown) <= set(saved.locator("p").all_inner_texts())
        expect(saved.locator("svg")).to_have_count(7)
        expect(saved.locator("script, img, button, input")).to_have_count(0)
    assert len(form.requests) == before + 1


def test_a_workbook_is_read_once_its_sheet_is_named(form):
    with pd.ExcelWriter(file := io.BytesIO()) as writer:
        flats().to_excel(writer, sheet_name="Old", index=False)
        flats()[:20].to_excel(writer, sheet_name="New", index=False)
    choose_file(form, "flats.xlsx", file.getvalue())
    press(form, "Use sheet='New'")
    shows(form, "It has 20 rows and 3 columns")


def test_cells_can_be_pasted_or_dropped(form):
    form.get_by_text("Or paste cells").click()
    form.get_by_label("Copy the cells").fill("x\ty\n1\t2\n2\t5\n4\t6\n")
    press(form, "Read these cells")
    shows(form, "It has 3 rows and 2 columns")
    form.evaluate("""() => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File(["a,b\\n1,2\\n3,5\\n"], "dropped.csv"));
      dispatchEvent(new DragEvent("drop", {dataTransfer, cancelable: true}));
    }""")
    shows(form, "It has 2 rows and 2 columns")


def test_a_file_past_the_limit_is_refused_and_leaves_no_old_table(form):
    choose_file(form, "huge.csv", b"1" * (MAX_BYTES + 1))
    shows(form, "over the limit of 10 MB", "status")
    expect(form.locator("#own-parts table")).to_have_count(0)


def test_the_example_works_by_keyboard_on_a_phone(form):
    form.set_viewport_size({"width": 360, "height": 740})
    form.get_by_role("button", name="Use the example").press("Enter")
    form.get_by_label("Response").press("End")
    form.keyboard.press("Tab")
    form.keyboard.press("Space")
    form.get_by_role("button", name="Fit", exact=True).press("Enter")
    shows(form, "Predicted 'Energy used (kWh)'")
    expect(form.locator("#own-report")).to_be_focused()
    assert form.evaluate("document.documentElement.scrollWidth") <= 360
    form.get_by_role("checkbox", name="Road").first.press("Space")
    expect(form.locator("#own-file")).not_to_contain_text("Predicted")


def test_work_can_be_stopped_and_taken_up_again(page, site_url):
    page.goto(site_url + PAGE)
    press(page, "Use the example")
    press(page, "Stop")
    shows(page, "Stopped", "status")
    press(page, "Try again")
    shows(page, "It has 60 rows")


def test_opened_as_a_file_it_says_that_it_must_be_served(page, site):
    page.goto((site / PAGE).as_uri())
    shows(page, "needs the book to be served", "status")
    expect(page.get_by_role("button", name="Choose a file")).to_be_hidden()
