"""Drills, the review, the mock exam and worksheets, worked as a reader works them."""

import json
import re
from datetime import datetime, timedelta

import pytest
from playwright.sync_api import expect

CHAPTER, SKILL = "chapters/03-noise.html", "rmse-from-residuals"
MONDAY = datetime(2027, 3, 1, 20)


def answer(box, rightly=True):
    """Fill in the right answer or a wrong one, going by the key that the page holds."""
    question = json.loads(box.locator(".problem").get_attribute("data-question"))
    if question["kind"] == "number":
        low, high, _ = question["bands"][0]
        box.get_by_role("textbox").fill(repr((low + high) / 2 + (0 if rightly else 1234.5)))
    else:
        verdicts, status = question["verdicts"], "correct" if rightly else "wrong"
        letter = next(letter for letter, verdict in verdicts.items() if verdict[0] == status)
        box.locator(f"[value={letter}]").check()


def solve(box, rightly=True):
    answer(box, rightly)
    box.get_by_role("button", name="Check").click()
    expect(box.get_by_role("status")).to_contain_text("Correct" if rightly else "Not yet")


def another(box):
    old = box.locator(".problem").element_handle()
    box.get_by_role("button", name="Try another").click()
    old.wait_for_element_state("hidden")


def statement(box):
    return box.locator(".problem > p").first.text_content()


def drill_on(page, skill=SKILL):
    box = page.locator(f'.drill[data-skill="{skill}"]')
    box.scroll_into_view_if_needed()
    return box


@pytest.fixture
def book(page, site):
    """Opens a page from file://, where all of this must work, with no Python and no error."""
    faults = []
    page.on("pageerror", lambda error: faults.append(error))
    page.on("request", lambda request: "/python/" in request.url and faults.append(request.url))
    yield lambda name: page.goto((site / name).resolve().as_uri())
    assert not faults


def test_a_drill_checks_explains_and_deals_problems_not_yet_tried(page, book):
    book(CHAPTER)
    box, seen = drill_on(page), []
    for _ in range(3):
        seen.append(statement(box))
        residuals = box.locator(".problem > p annotation").first.text_content().split(",")
        mse = sum(int(residual) ** 2 for residual in residuals) / len(residuals)
        for typed, words in [(mse, "mean squared error"), (mse**0.5, "Correct.")]:
            box.get_by_role("textbox").fill(f"{typed:.2f}")
            page.keyboard.press("Enter")
            expect(box.get_by_role("status")).to_contain_text(words)
        another(box)
        expect(box.get_by_role("textbox")).to_be_focused()
        expect(box.get_by_role("status")).to_be_empty()
    assert len(set(seen)) == 3
    page.reload()
    box = drill_on(page)
    expect(box.locator(".problem > p").first).not_to_have_text(seen[0])
    assert statement(box) not in seen


def test_every_problem_in_stock_typesets_and_every_link_lands(page, book, site):
    book("chapters/review.html")
    chapters = json.loads(page.locator("#syllabus").text_content())
    page.add_script_tag(path=site / "_static/scripts/typeset.js")
    for chapter in chapters:
        html = (site / "chapters" / chapter["page"]).read_text()
        for skill in chapter["skills"]:
            assert f'id="{skill["at"]}"' in html and f'id="drill-{skill["id"]}"' in html
            page.add_script_tag(path=site / f"_static/drills/{skill['id']}.js")
    texts = page.evaluate(
        """() => Object.entries(linregStock).map(([skill, stock]) => {
          const box = Object.assign(document.createElement("div"), {innerHTML: stock.join("")});
          linregTypeset(box);
          box.querySelectorAll(".katex").forEach((formula) => formula.remove());
          return [skill, stock.length, box.textContent];
        })"""
    )
    assert len(texts) >= 40
    for skill, size, text in texts:
        assert size >= 20, skill
        assert not re.search(r"\\[a-z(]|\$\$|\| ---", text), f"{skill} shows raw markup"


def test_a_picture_is_drawn_for_each_problem(page, book, site):
    path = next(
        p for p in site.glob("chapters/[0-9]*.html") if "problem-chart" in p.read_text("utf-8")
    )
    book(path)
    box = drill_on(
        page, page.locator(".drill:has(.problem-chart)").first.get_attribute("data-skill")
    )
    first = box.locator(".problem-chart svg").last.inner_html()
    solve(box)
    another(box)
    assert box.locator(".problem-chart svg").last.inner_html() != first


def test_a_slip_makes_a_skill_weak_until_it_is_solved_unaided(page, book):
    book(CHAPTER)
    box = drill_on(page)
    box.get_by_text("Solution").click()
    solve(box)
    book("chapters/progress.html")
    expect(page.locator(f"[data-practised={SKILL}]")).to_contain_text("0 of 1 unaided")
    page.locator("#progress-weak a").click()
    expect(page.locator(f"section:target .drill[data-skill={SKILL}]")).to_have_count(1)
    another(box := drill_on(page))
    solve(box)
    book("chapters/progress.html")
    expect(page.locator("#progress-weak")).to_contain_text("No skill")


def test_review_waits_longer_each_time_and_starts_again_after_a_slip(page, book):
    def review_after(days):
        page.clock.set_fixed_time(MONDAY + timedelta(days=days))
        book("chapters/review.html")
        return page.locator("#review-status")

    expect(review_after(0)).to_contain_text("nothing to review yet")
    book(CHAPTER)
    solve(drill_on(page))
    another(drill_on(page))
    solve(drill_on(page))  # a second success on one day does not count twice
    for early, due, day in [(0, 1, "2 March"), (3, 4, "5 March"), (10, 11, "12 March")]:
        expect(review_after(early)).to_contain_text(re.compile(f"Nothing is due until.* {day}"))
        expect(review_after(due)).to_contain_text("1 of the 1")
        solve(drill_on(page), rightly=due < 11)
    expect(review_after(11)).to_contain_text("1 of the 1")


def test_review_deals_the_weakest_and_longest_unseen(page, book):
    book("chapters/review.html")
    chapters = json.loads(page.locator("#syllabus").text_content())
    skills = [skill["id"] for chapter in chapters for skill in chapter["skills"]][:9]
    for day, skill in enumerate(skills, start=1):
        attempt = {"start": day, "wrong": int(day > 7), "solution": False, "solved": day}
        record = {"answer": None, "done": False, "time": day, "earlier": [], "attempts": [attempt]}
        page.evaluate(f"localStorage['linreg-book:v1:skill:{skill}'] = `{json.dumps(record)}`")
    page.reload()
    expect(page.locator(".drill")).to_have_count(6)
    dealt = {box.get_attribute("data-skill") for box in page.locator(".drill").all()}
    assert dealt == {*skills[:4], *skills[7:]}


def test_the_exam_holds_back_feedback_survives_a_reload_and_is_marked(page, book):
    book("chapters/exam.html")
    page.get_by_role("button", name="Start a new exam").click()
    boxes = page.locator(".drill")
    expect(boxes).to_have_count(12)
    for place, box in enumerate(boxes.all()[:10]):
        answer(box, rightly=place < 7)
        page.keyboard.press("Enter")
    page.reload()
    expect(boxes).to_have_count(12)
    expect(page.locator(".drill :is(.solution, .exercise-feedback > *):visible")).to_have_count(0)
    page.get_by_role("button", name="Hand in").click()
    for _ in range(2):
        expect(page.locator("#exam-status")).to_contain_text("7 of 12")
        expect(page.locator(".solution:visible")).to_have_count(12)
        expect(page.locator(".solution[open]")).to_have_count(5)
        page.reload()
    book("chapters/progress.html")
    expect(page.locator("#progress-weak li")).to_have_count(5)


def test_an_exam_open_in_two_tabs_keeps_both_answers_and_is_handed_in_once(page, site_url):
    page.goto(f"{site_url}chapters/exam.html")
    page.get_by_role("button", name="Start a new exam").click()
    expect(page.locator(".drill")).to_have_count(12)
    other = page.context.new_page()
    other.goto(page.url)
    expect(other.locator(".drill")).to_have_count(12)
    old = other.locator(".drill").first.element_handle()
    answer(page.locator(".drill").nth(0))
    old.wait_for_element_state("hidden")
    answer(other.locator(".drill").nth(1))
    other.get_by_role("button", name="Hand in").click()
    expect(page.locator("#exam-status")).to_contain_text("2 of 12")
    expect(page.get_by_role("button", name="Hand in")).to_be_hidden()


def test_a_worksheet_depends_on_its_seed_alone_and_its_key_prints_apart(page, book):
    def sheet(seed):
        book("chapters/worksheet.html")
        page.get_by_label("3. Noise").check()
        page.get_by_label("Seed").fill(seed)
        page.get_by_role("button", name="Make the worksheet").click()
        expect(page.locator("#worksheet-print")).to_be_visible()
        return page.locator("#worksheet-sheet").text_content()

    assert sheet("7") == sheet("7") != (text := sheet("8"))
    assert "Answer:" not in text
    expect(page.locator("#worksheet-key").locator("strong", has_text="Answer:")).to_have_count(8)
    page.evaluate("window.print = () => {}")
    for button, shown, hidden in [("key", "key", "sheet"), ("worksheet", "sheet", "key")]:
        page.get_by_role("button", name=f"Print the {button}").click()
        page.emulate_media(media="print")
        expect(page.locator(f"#worksheet-{shown}")).to_be_visible()
        expect(
            page.locator(f"#worksheet-{hidden}, #worksheet-form").locator("visible=true")
        ).to_have_count(0)
        page.emulate_media(media="screen")
