"""The progress page: what is done, export and import."""

import json
import re
from datetime import datetime, timedelta
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.reader import Exercise

PROGRESS = "chapters/progress.html"
NUMBER = "rmse-by-hand"
RELEASED_EXPORT = Path(__file__).with_name("export_version_1.json").read_text()


def record(answer, time=1, done=False):
    return {"answer": answer, "done": done, "time": time, "earlier": []}


def export_file(exercises, **changes):
    return json.dumps(
        {"format": "linreg-book-progress", "version": 1, "exercises": exercises} | changes
    )


def import_file(page, text):
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Import from a file").click()
    chooser.value.set_files({"name": "work.json", "mimeType": "text/json", "buffer": text.encode()})
    return page.locator("#progress-message")


def export(page):
    with page.expect_download() as download:
        page.get_by_role("button", name="Export my work").click()
    return download.value.path().read_text()


def open_exercise(page):
    page.locator(f"[data-progress={NUMBER}] a").click()
    return page.locator(f"[data-exercise={NUMBER}]")


@pytest.fixture
def progress(page, site_url):
    page.goto(site_url + PROGRESS)
    return page


def test_it_lists_every_exercise_in_the_book(progress, site):
    pages = (path.read_text() for path in sorted(site.glob("chapters/*.html")))
    in_book = [name for html in pages for name in re.findall(r'data-exercise="([^"]+)"', html)]
    listed = progress.locator("[data-progress]").evaluate_all("l => l.map(i => i.dataset.progress)")
    assert sorted(listed) == sorted(in_book)
    expect(progress.locator("#progress-total")).to_have_text(f"0 of {len(in_book)} done")


def test_work_is_counted_and_moves_to_another_browser(progress, browser, site_url):
    exercise = open_exercise(progress)
    exercise.get_by_role("textbox").fill("1,79")
    exercise.get_by_role("button", name="Check").click()
    progress.go_back()
    expect(progress.locator(f"[data-progress={NUMBER}] .progress-state")).to_contain_text("unaided")
    chapter = progress.locator(f".progress-chapter:has([data-progress={NUMBER}])")
    expect(chapter.locator(".progress-count")).to_contain_text("1 of")

    with browser.new_context() as elsewhere:
        page = elsewhere.new_page()
        page.goto(site_url + PROGRESS)
        expect(import_file(page, export(progress))).to_have_text(
            "Imported your work on 1 exercise."
        )
        expect(page.locator("#progress-total")).to_contain_text("1 of")
        expect(open_exercise(page).get_by_role("textbox")).to_have_value("1,79")


@pytest.mark.parametrize("order", [1, -1], ids=["newer file", "older file"])
def test_an_import_keeps_both_answers(progress, order):
    for each in [record("1.79", time=1, done=True), record("2.5", time=2)][::order]:
        progress.reload()
        expect(import_file(progress, export_file({NUMBER: each}))).to_contain_text("Imported")
    exercise = open_exercise(progress)
    expect(exercise.locator(".exercise-done")).to_be_visible()
    expect(exercise.get_by_role("textbox")).to_have_value("2.5")
    exercise.get_by_role("button", name="Bring back earlier answer").click()
    expect(exercise.get_by_role("textbox")).to_have_value("1.79")


@pytest.mark.parametrize("order", [1, -1], ids=["newer file", "older file"])
def test_an_import_keeps_a_passed_function_a_fresh_start_and_every_exam(progress, order):
    def exam(time, handed_in, *answers):
        questions = [{"answer": answer} for answer in answers]
        return record(None, time) | {"exam": {"questions": questions, "handedIn": handed_in}}

    older = json.loads(RELEASED_EXPORT)["exercises"]
    older |= {"exam:1": exam(1, False, "A", "B"), "exam:2": exam(2, True)}
    now = older["write-rmse"]["time"] + 1
    newer = {"write-rmse": record("def rmse(", now), NUMBER: record(None, now, done=True)}
    newer |= {
        "exam:1": exam(now, False, "C", ""),
        "exam:2": exam(now, False),
        "exam:3": exam(now, False),
    }
    for each in [older, newer][::order]:
        progress.reload()
        expect(import_file(progress, export_file(each))).to_contain_text("mock exams")
    merged = json.loads(export(progress))["exercises"]
    assert merged["write-rmse"]["passed"]["source"] == older["write-rmse"]["answer"]
    assert (merged[NUMBER]["answer"], merged[NUMBER]["earlier"]) == (None, ["1,79"])
    assert [merged[f"exam:{n}"]["exam"]["handedIn"] for n in "123"] == [False, True, False]
    assert merged["exam:1"]["exam"]["questions"] == [{"answer": "C"}, {"answer": "B"}]


def test_unknown_exercises_and_fields_survive_a_round_trip(progress):
    exercises = {"from-another-edition": record("42") | {"stars": 3}}
    expect(import_file(progress, export_file(exercises))).to_contain_text("Imported")
    assert json.loads(export(progress))["exercises"] == exercises


def test_a_bad_file_is_refused_whole(progress):
    expect(import_file(progress, export_file({NUMBER: record("1")}))).to_contain_text("Imported")
    before = progress.evaluate("({...localStorage})")
    good = {NUMBER: record("2", time=9)}
    for text, words in [
        (export_file(good)[:-9], "The file is damaged, or"),
        ("null", "not an export from this book"),
        (export_file(good, version=2), "newer version"),
        (export_file([]), "list of exercises is missing"),
        (export_file(good | {"<b>x</b>": record(5)}), 'damaged at the exercise "<b>x</b>"'),
    ]:
        message = import_file(progress, text)
        expect(message).to_contain_text(words)
        expect(message).to_contain_text("your work is unchanged")
        assert progress.evaluate("({...localStorage})") == before


def test_newer_work_is_mentioned(progress):
    progress.evaluate("localStorage['linreg-book:v2:anything'] = '{}'")
    progress.reload()
    expect(progress.locator("#progress-storage")).to_contain_text("newer version")


def test_blocked_storage_is_explained(progress):
    progress.add_init_script(
        "Object.defineProperty(window, 'localStorage', {get() { throw new DOMException('no'); }})"
    )
    progress.reload()
    expect(progress.locator("#progress-storage")).to_contain_text("blocks storage")
    message = import_file(progress, export_file({NUMBER: record("1")}))
    expect(message).to_contain_text("Only 0 of 1 could be saved")


def check(exercise, *answers):
    for answer in answers:
        exercise.get_by_role("textbox").fill(answer)
        exercise.get_by_role("button", name="Check").click()


def test_guesses_the_solution_and_unaided_work_are_told_apart(progress):
    exercise = open_exercise(progress)
    badge, afresh = exercise.locator(".exercise-done"), exercise.get_by_text("Try afresh")
    check(exercise, "3.2", "1.79")
    expect(badge).to_have_text("solved after wrong tries")
    afresh.click()
    expect(exercise.get_by_role("textbox")).to_be_empty()
    exercise.locator(".solution > summary").click()
    check(exercise, "1.789")
    expect(badge).to_have_text("solved with the solution")
    afresh.click()
    check(exercise, "1.789")  # from memory, a moment later
    expect(badge).to_have_text("solved with the solution")
    progress.clock.set_fixed_time(datetime.now() + timedelta(days=1))
    afresh.click()
    expect(exercise.locator(".solution")).not_to_have_attribute("open", "")
    exercise.get_by_text("Hint").click()
    check(exercise, "not a number", "1.7889")
    exercise.locator(".solution > summary").click()
    expect(badge).to_have_text("solved unaided")
    exercise.get_by_text("Bring back earlier answer").click()
    expect(exercise.get_by_role("textbox")).to_have_value("1.789")


@pytest.mark.parametrize("route", ["import", "storage"])
def test_the_first_releases_work_opens_whole(progress, route):
    records = json.loads(RELEASED_EXPORT)["exercises"]
    if route == "import":
        expect(import_file(progress, RELEASED_EXPORT)).to_contain_text("4 exercises")
    else:
        stored = {f"linreg-book:v1:{name}": json.dumps(each) for name, each in records.items()}
        progress.evaluate("(stored) => { Object.assign(localStorage, stored) }", stored)
        progress.reload()
    assert json.loads(export(progress))["exercises"] == records
    expect(progress.locator("#progress-total")).to_contain_text("3 of")
    exercise = open_exercise(progress)
    expect(exercise.get_by_role("textbox")).to_have_value("1,79")
    expect(progress.locator("[data-exercise=noise-and-r-squared] [value=B]")).to_be_checked()
    notes, code = (Exercise(progress, name) for name in ["biased-instrument", "write-rmse"])
    expect(notes.field).to_have_value(records["biased-instrument"]["answer"])
    expect(code.editor.locator(".cm-line")).to_have_text(
        records["write-rmse"]["answer"].split("\n")
    )
    # Checking the answer that is already filled in proves nothing new.
    exercise.get_by_role("button", name="Check").click()
    expect(exercise.locator(".exercise-done")).to_have_text("done")


def test_attempts_from_two_computers_are_merged(progress):
    def attempt(start, wrong=0):
        return {"start": start, "wrong": wrong, "solution": False, "solved": start + 1}

    skill = "skill:rmse-from-residuals"
    here, there = [attempt(10), attempt(30)], [attempt(10), attempt(20, wrong=2)]
    for attempts in [here, there, there]:
        progress.reload()
        file = export_file({skill: record(None) | {"attempts": attempts}})
        expect(import_file(progress, file)).to_contain_text("1 skill")
    merged = json.loads(export(progress))["exercises"][skill]["attempts"]
    assert merged == [attempt(10), attempt(20, wrong=2), attempt(30)]


def test_it_offers_the_section_last_read(progress, site_url):
    expect(progress.locator("#progress-continue")).to_contain_text("Start the book")
    progress.goto(f"{site_url}chapters/03-noise.html")
    progress.locator("#turn-up-the-noise").evaluate("(section) => section.scrollIntoView()")
    progress.wait_for_function("localStorage['linreg-book:v1:place:last']")
    progress.goto(site_url + PROGRESS)
    expect(progress.locator("#progress-continue")).to_contain_text("3. Noise › Turn up the noise")
    progress.get_by_role("link", name="Continue where you stopped").click()
    expect(progress.locator("#turn-up-the-noise > h2")).to_be_in_viewport()
