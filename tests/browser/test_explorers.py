"""Explorers in the built page."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from linreg_helpers import fit
from linreg_helpers.simulate import noisy_line, ten_predictors

CHAPTERS = [
    path.stem
    for path in sorted(Path(__file__).parents[2].glob("chapters/*.ipynb"))
    if "explore(" in path.read_text()
]
EVERY_STOP = """explorer => [...explorer.querySelectorAll("[data-texts]")].map(input => {
  const start = input.value;
  const seen = JSON.parse(input.dataset.texts).map((_, stop) => {
    input.value = stop;
    input.dispatchEvent(new Event("input", {bubbles: true}));
    const frame = explorer.querySelector(".explorer-frame").innerHTML;
    return [frame, explorer.querySelector("output").textContent, explorer.offsetHeight];
  });
  input.value = start;
  return seen;
})"""


def ready(explorer):
    explorer.scroll_into_view_if_needed()
    expect(explorer).to_have_attribute("data-ready", "")
    return explorer


@pytest.mark.parametrize("scheme", ["http", "file"])
def test_the_noise_explorer_shows_what_python_computes(page, site, site_url, scheme):
    page.goto((site_url if scheme == "http" else f"{site.as_uri()}/") + "chapters/03-noise.html")
    explorer = ready(page.locator(".explorer"))
    expect(explorer).to_contain_text("m = 0.388   b = 2.815")
    for label, key, announced, position in [
        ("Noise", "ArrowRight", "±7.5", (50, 7.5, 0)),
        ("Sample", "End", "5", (50, 7.5, 5)),
        ("Points", "Home", "10", (10, 7.5, 5)),
        ("Noise", "Home", "±0", (10, 0, 5)),
    ]:
        explorer.get_by_label(label).press(key)
        model = fit(*noisy_line(*position))
        b, m = model.coefficients
        expect(explorer.locator("output")).to_have_text(
            f"m = {m:.3f} b = {b:.3f} RMSE = {model.rmse:.3f} R² = {model.r_squared:.3f}"
        )
        expect(explorer.get_by_label(label)).to_have_attribute("aria-valuetext", announced)
        ends_and_points = explorer.locator("polyline").get_attribute("points").split()
        assert len(ends_and_points) == 2 + position[0]


def test_the_ten_predictor_explorer_starts_at_the_example(page, site_url):
    page.goto(site_url + "chapters/07-ten-predictors.html")
    explorer = ready(page.locator(".explorer").first)
    expect(explorer.locator("output")).to_contain_text("0.99996")
    explorer.get_by_label("Noise").press("End")
    predictors, y, _ = ten_predictors(noise=1000)
    expect(explorer.locator("output")).to_contain_text(f"{fit(predictors, y).r_squared:.5f}")


@pytest.mark.parametrize("chapter", CHAPTERS)
def test_every_control_moves_its_picture_and_nothing_else(page, site_url, chapter):
    page.set_viewport_size({"width": 375, "height": 667})
    page.goto(f"{site_url}chapters/{chapter}.html")
    assert (explorers := page.locator(".explorer").all())
    for explorer in explorers:
        for seen in ready(explorer).evaluate(EVERY_STOP):
            frames, readouts, heights = zip(*seen, strict=True)
            assert len(set(frames)) > 1
            assert len(set(heights)) == 1
            assert not {"nan", "inf", "None"} & set(" ".join(readouts).split())


def test_an_explorer_says_that_it_is_loading_or_failed_and_tries_again(page, site_url):
    held = []
    page.route("**/figures/**/*.js", lambda route: held.append(route), times=1)
    page.goto(site_url + "chapters/00-welcome.html", wait_until="domcontentloaded")
    explorer = page.locator(".explorer")
    expect(explorer.get_by_text("Loading…")).to_be_visible()
    held[0].abort()
    expect(explorer.get_by_text("could not load")).to_be_visible()
    page.get_by_label("Noise", exact=True).press("Home")
    expect(explorer.locator("output")).to_contain_text("ŷ = 0.400x + 3.000")
    expect(explorer.locator(".explorer-status")).to_be_empty()


def assert_layers_line_up(explorer):
    assert explorer.locator("img").bounding_box() == pytest.approx(
        explorer.locator(".explorer-frame > svg").bounding_box(), abs=1
    )


# A laptop at 200% zoom, and a phone on its side.
@pytest.mark.parametrize(("width", "height"), [(640, 330), (844, 340)])
def test_on_a_short_screen_the_picture_stays_large_beside_its_controls(
    page, site_url, width, height
):
    page.set_viewport_size({"width": width, "height": height})
    page.goto(site_url + "chapters/03-noise.html")
    explorer = ready(page.locator(".explorer").first)
    assert explorer.locator("img").bounding_box()["height"] > 240
    assert explorer.bounding_box()["height"] <= height
    assert_layers_line_up(explorer)


@pytest.mark.parametrize("has_full_screen", [True, False], ids=["laptop", "iPhone"])
def test_full_screen_enlarges_an_explorer_and_gives_the_page_back(page, site_url, has_full_screen):
    if not has_full_screen:
        page.add_init_script("delete Element.prototype.requestFullscreen")
    page.goto(site_url + "chapters/03-noise.html")
    explorer = ready(page.locator(".explorer").first)
    button, picture = explorer.get_by_role("button", name="Full screen"), explorer.locator("img")
    place, height = explorer.bounding_box(), picture.bounding_box()["height"]
    readout = explorer.locator("output").text_content()

    for leave in [button.click, lambda: page.keyboard.press("Escape")]:
        button.click()
        expect(page.locator(":fullscreen.explorer")).to_have_count(int(has_full_screen))
        assert picture.bounding_box()["height"] > 1.2 * height
        assert_layers_line_up(explorer)
        explorer.get_by_label("Noise").press("ArrowRight")
        expect(explorer.locator("output")).not_to_have_text(readout)
        leave()
        expect(button).to_have_attribute("aria-pressed", "false")
        expect(button).to_be_focused()
        expect(page.locator(":fullscreen")).to_have_count(0)
        assert explorer.bounding_box() == place
