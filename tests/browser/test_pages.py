"""Every page of the built site, as a reader meets it on a laptop and on a phone."""

import functools
import gzip
import re
import statistics
from pathlib import Path
from urllib.parse import unquote, urldefrag, urljoin, urlparse
from urllib.request import url2pathname

import pytest
import yaml
from bs4 import BeautifulSoup
from linreg_book.moved_pages import RELEASED
from linreg_book.node import NODE_MODULES
from playwright.sync_api import expect

from linreg_helpers import Model

ROOT = Path(__file__).parents[2]
TOC = yaml.safe_load((ROOT / "_toc.yml").read_text())
FRONT = f"{TOC['root']}.html"
PAGES = [FRONT, *(f"{each['file']}.html" for part in TOC["parts"] for each in part["chapters"])]
CHAPTERS = [name for name in PAGES[1:] if re.search(r"/\d", name)]
CHAPTER = "chapters/02-slope-and-intercept.html"
PHONE, LAPTOP = {"width": 375, "height": 667}, {"width": 1280, "height": 720}
RAW_MARKUP = re.compile(r"\\[a-zA-Z(\[]|\$\$|\$[^\s\d$][^$\n]*\$|\*\*|`|\]\(|</?[a-z]+>|[_^]\{")

SETTLE = """async () => {
  const frame = () => new Promise(requestAnimationFrame);
  await frame(); await document.fonts.ready; await frame(); await frame();
}"""
# axe-core would spend most of its time on thousands of elements that repeat their neighbours.
THIN_OUT = """() => {
  const repeats = ".katex, .explorer-frame, details.hide pre";
  [...document.querySelectorAll(repeats)].slice(20).forEach((each) => each.replaceChildren("x"));
}"""
AXE = """async (options) => (await axe.run({resultTypes: ["violations"], ...options}))
  .violations.filter((each) => ["serious", "critical"].includes(each.impact))
  .map((each) => `${each.id}: ${each.nodes.map((node) => node.html.slice(0, 150))}`)"""
UNMARKED_SCROLLERS = """() => [...document.querySelectorAll("article :is(div, pre)")]
  .filter((box) => !box.closest(".cm-editor"))
  .filter((box) => box.scrollWidth > box.clientWidth + 1)
  .filter((box) => getComputedStyle(box).overflowX === "auto")
  .filter((box) => !box.matches("[tabindex='0']") || getComputedStyle(box).boxShadow === "none")
  .map((box) => box.textContent.slice(0, 80))"""


def watch(page, site_url):
    """A list that fills with script errors, failed loads and requests to other hosts."""
    faults = []

    def refuse(route):
        faults.append(f"asked for {route.request.url}")
        route.abort()

    page.route(lambda url: not url.startswith(site_url), refuse)
    page.on("pageerror", lambda error: faults.append(str(error)))
    page.on("console", lambda line: line.type == "error" and faults.append(line.text))
    return faults


def layout_faults(page, size):
    page.set_viewport_size(size)
    page.evaluate(SETTLE)
    faults = [f"no cue or tab stop: {text}" for text in page.evaluate(UNMARKED_SCROLLERS)]
    if page.evaluate("document.documentElement.scrollWidth") > size["width"]:
        faults.append(f"the page is wider than {size['width']} px")
    room = size["height"] - page.locator(".top-bar").bounding_box()["height"]
    for explorer in page.locator(".explorer").all():
        if (height := explorer.bounding_box()["height"]) > room:
            faults.append(f"{explorer.get_attribute('id')} is {height:.0f} px tall at {size}")
    return faults


@pytest.mark.parametrize("name", [*PAGES, "search.html?q=line"])
def test_page_is_sound_in_both_themes_and_at_both_sizes(page, site_url, name):
    faults = watch(page, site_url)
    page.set_viewport_size(PHONE)
    assert page.goto(site_url + name).ok
    page.evaluate("document.querySelectorAll('details').forEach((fold) => (fold.open = true))")
    faults += layout_faults(page, PHONE) + layout_faults(page, LAPTOP)

    page.evaluate(THIN_OUT)
    page.evaluate((NODE_MODULES / "axe-core/axe.min.js").read_text() + ";0")
    faults += page.evaluate(AXE, {})
    page.locator("#dark-mode").click()
    faults += page.evaluate(AXE, {"runOnly": ["color-contrast", "link-in-text-block"]})
    assert not faults, "\n".join(faults)


@pytest.fixture(scope="module")
def documents(site):
    paths = [site.resolve() / name for name in [*PAGES, "search.html"]]
    return {path: BeautifulSoup(path.read_text(), "html.parser") for path in paths}


def test_every_link_and_anchor_leads_somewhere(documents):
    ids = {path: {tag["id"] for tag in soup.find_all(id=True)} for path, soup in documents.items()}
    broken = []
    for path, soup in documents.items():
        broken += [(path.name, lost.text) for lost in soup.select("article span.xref")]
        for link in soup.find_all("a", href=True):
            address, anchor = urldefrag(urljoin(path.as_uri(), link["href"]))
            target = Path(url2pathname(urlparse(address).path))
            if address.startswith("file:") and not (
                unquote(anchor) in ids.get(target, ()) if anchor else target.is_file()
            ):
                broken.append((path.name, link["href"]))
    assert broken == []


def test_no_page_shows_raw_tex_or_markup(documents):
    verbatim = ["code", "pre", "textarea", "annotation", "script", "style"]
    raw = [
        (path.name, text.strip()[:120])
        for path, soup in documents.items()
        for text in soup.article.strings
        if RAW_MARKUP.search(text) and not text.find_parent(verbatim)
    ]
    assert raw == []


def test_the_median_chapter_loads_in_200_kb_gzipped(browser, site, site_url):
    gzipped = functools.cache(lambda file: len(gzip.compress(file.read_bytes(), 6)))

    def first_load(name):
        urls = set()
        with browser.new_context(viewport=LAPTOP) as context:
            context.on("request", lambda request: urls.add(request.url))
            context.new_page().goto(site_url + name, wait_until="networkidle")
        files = [site / url.removeprefix(site_url).split("?")[0] for url in urls]
        return sum(map(gzipped, files))

    sizes = {name: first_load(name) for name in CHAPTERS}
    print(f"median {statistics.median(sizes.values())}, largest {max(sizes.values())} bytes")
    assert statistics.median(sizes.values()) <= 200_000, sizes


@pytest.mark.parametrize("size", [PHONE, LAPTOP], ids=["phone", "laptop"])
def test_nothing_moves_as_pictures_and_frames_arrive(page, site_url, size):
    boxes = """() => [...document.querySelectorAll("h2, .plot, .explorer, .explorer label")]
      .map((each) => [each.offsetTop, each.offsetLeft, each.offsetWidth, each.offsetHeight])"""
    address = site_url + "chapters/03-noise.html"
    page.set_viewport_size(size)
    page.goto(address)
    for explorer in page.locator(".explorer").all():
        explorer.scroll_into_view_if_needed()
        expect(explorer).to_have_attribute("data-ready", "")
    page.evaluate(SETTLE)
    loaded = page.evaluate(boxes)

    page.route("**/figures/**", lambda route: None)  # never answered
    page.goto("about:blank")
    page.goto(address, wait_until="domcontentloaded")
    expect(page.locator(".explorer[data-ready]")).to_have_count(0)
    page.wait_for_function(f"(loaded) => String(({boxes})()) === String(loaded)", arg=loaded)


@pytest.mark.parametrize("size", [PHONE, LAPTOP], ids=["phone", "laptop"])
def test_the_first_screen_holds_the_first_explorer(page, site_url, size):
    page.set_viewport_size(size)
    page.goto(site_url)
    expect(page.locator(".explorer")).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize("hand", ["touch", "keyboard"])
@pytest.mark.parametrize(
    ("menu", "link", "destination"),
    [("Chapters", "3. Noise", r"03-noise\.html$"), ("On this page", "Exercises", "#exercises$")],
)
def test_both_sidebars_open_on_a_phone(browser, site_url, hand, menu, link, destination):
    with browser.new_context(viewport=PHONE, has_touch=True, is_mobile=True) as context:
        page = context.new_page()
        page.goto(site_url + CHAPTER)
        button = page.get_by_role("button", name=menu)
        sidebar = page.get_by_role("navigation", name=menu)
        target = sidebar.get_by_role("link", name=link)
        expect(sidebar).to_be_hidden()
        if hand == "touch":
            button.tap()
            target.tap()
        else:
            button.press("Enter")
            page.keyboard.press("Tab")
            expect(sidebar.get_by_role("link").first).to_be_focused()
            page.keyboard.press("Escape")
            expect(button).to_be_focused()
            button.press("Enter")
            target.press("Enter")
        expect(page).to_have_url(re.compile(destination))
        expect(sidebar).to_be_hidden()


@pytest.mark.parametrize("menu", ["Chapters", "On this page", "Download"])
def test_the_tap_that_closes_a_menu_presses_nothing_behind_it(browser, site_url, menu):
    with browser.new_context(viewport=PHONE, has_touch=True, is_mobile=True) as context:
        page = context.new_page()
        page.goto(site_url + CHAPTER)
        page.evaluate("""document.body.insertAdjacentHTML("beforeend",
          '<input type="checkbox" id="behind" style="position: fixed; bottom: 0; width: 100%">')""")
        behind = page.locator("#behind")
        box = behind.bounding_box()
        beside_the_menu = (20 if menu == "On this page" else 360, box["y"] + box["height"] / 2)
        page.get_by_role("button", name=menu).tap()
        page.touchscreen.tap(*beside_the_menu)
        expect(page.locator(":popover-open")).to_have_count(0)
        page.evaluate(SETTLE)
        expect(behind).not_to_be_checked()
        page.touchscreen.tap(*beside_the_menu)
        expect(behind).to_be_checked()


@pytest.mark.parametrize("size", [PHONE, LAPTOP], ids=["phone", "laptop"])
def test_the_sidebar_shows_the_current_page(page, site_url, size):
    page.set_viewport_size({**size, "height": 400 if size == PHONE else 600})
    page.goto(site_url + "chapters/glossary.html")
    if size == PHONE:
        page.get_by_role("button", name="Chapters").click()
    expect(page.locator("#chapters [aria-current]")).to_be_in_viewport(ratio=1)
    assert page.evaluate("scrollY") == 0


def test_tabbing_along_the_top_bar_leaves_the_page_still(page, site_url):
    page.goto(site_url + CHAPTER + "#exercises")
    page.evaluate(SETTLE)
    bar = page.locator(".top-bar").bounding_box()
    assert page.locator("#exercises").bounding_box()["y"] >= bar["height"]
    place = page.evaluate("scrollY")
    page.locator(".book-title").focus()
    for _ in range(3):
        page.keyboard.press("Tab")
    expect(page.locator("#dark-mode")).to_be_focused()
    assert page.evaluate("scrollY") == place > 0


def test_a_released_address_leads_to_its_chapter_and_section(page, site_url):
    number = RELEASED.split().index("matrix-form") + 1
    page.goto(f"{site_url}chapters/{number:02}-matrix-form.html#the-normal-equations")
    expect(page).to_have_url(f"{site_url}chapters/06-matrix-form.html#the-normal-equations")
    expect(page.locator(":target > h2")).to_be_in_viewport()


def test_a_notebook_is_saved_from_a_page_opened_as_a_file(page, site):
    page.goto((site / CHAPTER).resolve().as_uri())
    page.get_by_role("button", name="Download").click()
    with page.expect_download() as started:
        page.get_by_role("link", name="This notebook").click()
    notebook = (ROOT / CHAPTER).with_suffix(".ipynb")
    assert started.value.suggested_filename == notebook.name
    assert started.value.path().read_bytes() == notebook.read_bytes()


def test_a_folded_check_says_what_it_confirms(page, site_url):
    page.goto(site_url + CHAPTER)
    cell = page.locator(".tag_hide-cell").first
    expect(cell.locator(".cell_input")).to_be_hidden()
    cell.locator("summary").get_by_text(re.compile("^Confirm .*SymPy")).first.click()
    expect(cell.locator(".cell_input")).to_be_visible()


def test_the_reference_lists_every_public_member_of_a_model(documents, site):
    page = documents[site.resolve() / "chapters/helpers.html"]
    listed = {term.text.partition("(")[0] for term in page.select("dt")}
    assert {f"model.{name}" for name in dir(Model) if not name.startswith("_")} <= listed


def test_wide_code_scrolls_by_keyboard(page, site_url):
    page.set_viewport_size(PHONE)
    page.goto(site_url + CHAPTER)
    page.get_by_text("Show the code").first.click()
    code = page.locator("details[open] pre")
    expect(code).to_have_class("more-right")
    code.press("ArrowRight")
    expect(code).to_contain_class("more-left")


def test_dark_mode_follows_the_system_until_the_reader_chooses(page, site_url):
    page.emulate_media(color_scheme="dark")
    page.goto(site_url + FRONT)
    expect(page.locator("html")).to_have_css("color-scheme", "dark")
    page.get_by_role("button", name="Dark mode", pressed=True).click()
    page.reload()
    expect(page.locator("html")).to_have_css("color-scheme", "light")


def test_a_page_brought_back_from_the_cache_takes_the_latest_theme(page, site_url):
    page.goto(site_url + FRONT)
    # Playwright turns that cache off, so this does what leaving and coming back would do.
    page.evaluate("""() => {
      localStorage.setItem("linreg-theme", "dark");
      dispatchEvent(new PageTransitionEvent("pageshow", {persisted: true}));
    }""")
    expect(page.locator("html")).to_have_css("color-scheme", "dark")
    expect(page.get_by_role("button", name="Dark mode", pressed=True)).to_be_visible()


def test_headings_shrink_with_their_rank(page, site_url):
    page.goto(site_url + CHAPTER)
    size = "(heading) => parseFloat(getComputedStyle(heading).fontSize)"
    h1, h2, h3 = (page.locator(tag).first.evaluate(size) for tag in ["h1", "h2", "h3"])
    assert h1 > h2 > h3
