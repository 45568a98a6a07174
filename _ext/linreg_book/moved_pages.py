"""Keep a released chapter's address working after its number has changed."""

from pathlib import Path

from sphinx.application import Sphinx

# The chapters of version 1.0, in order.
RELEASED = """
a-line-through-data slope-and-intercept noise how-good-is-the-fit matrix-form ten-predictors
geometry curves-and-categories how-estimates-vary intervals-and-tests when-assumptions-fail
predicting how-computers-solve-it house-prices your-own-data
"""
REDIRECT = """<!DOCTYPE html><html lang="en"><meta charset="utf-8"><title>Moved</title>
<script>location.replace("{page}" + location.hash)</script>
<a href="{page}">This chapter has moved.</a>
"""


def write_redirects(app: Sphinx, error: Exception | None) -> None:
    pages = {Path(name).name.partition("-")[2]: Path(name).name for name in app.env.found_docs}
    for number, slug in enumerate(RELEASED.split(), start=1):
        old = f"{number:02}-{slug}"
        if not error and app.builder.name == "html" and pages.get(slug, old) != old:
            redirect = REDIRECT.format(page=f"{pages[slug]}.html")
            Path(app.outdir, "chapters", f"{old}.html").write_text(redirect)


def setup(app: Sphinx) -> None:
    app.connect("build-finished", write_redirects)
