"""Typeset mathematics during the build, so that a page needs no script to show it."""

import json
import re
import shutil
from collections.abc import Iterator
from html import unescape
from pathlib import Path

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.util import logging

from linreg_book.node import NODE_MODULES, install_packages, run_node

# A formula as linreg_helpers/exercises/markup.py leaves it.
IN_HTML = re.compile(r'<(span|div) class="math \w+">\s*\\[(\[](.*?)\\[)\]]\s*</\1>', re.DOTALL)
RENDER = """
const katex = require("katex");
const formulas = JSON.parse(require("fs").readFileSync(0, "utf-8"));
console.log(JSON.stringify(formulas.map(([tex, displayMode]) => {
  try { return {html: katex.renderToString(tex, {displayMode, strict: "error"})}; }
  catch (error) { return {html: "", error: error.message}; }
})));
"""


def rendered(formulas: list[tuple[str, bool]], docname: str) -> Iterator[str]:
    """The HTML of each formula, which is given as its TeX and whether it has a line of its own."""
    results = json.loads(run_node("-e", RENDER, stdin=json.dumps(formulas)))
    for (_, is_block), result in zip(formulas, results, strict=True):
        if "error" in result:
            logging.getLogger(__name__).warning(result["error"], location=docname)
        yield f'<div class="formula">{result["html"]}</div>' if is_block else result["html"]


def typeset(app: Sphinx, doctree: nodes.document, docname: str) -> None:
    in_text = [*doctree.findall(nodes.math), *doctree.findall(nodes.math_block)]
    drills = [raw for raw in doctree.findall(nodes.raw) if IN_HTML.search(raw.astext())]
    formulas = [(formula.astext(), isinstance(formula, nodes.math_block)) for formula in in_text]
    for raw in drills:
        formulas += [(unescape(tex), tag == "div") for tag, tex in IN_HTML.findall(raw.astext())]
    markup = rendered(formulas, docname)
    for formula in in_text:
        formula.replace_self(nodes.raw("", next(markup), format="html"))
    for raw in drills:
        html = IN_HTML.sub(lambda _: next(markup), raw.astext())
        raw.replace_self(nodes.raw("", html, format="html"))


def skip(translator: object, formula: nodes.Element) -> None:
    raise nodes.SkipNode


def copy_fonts(app: Sphinx) -> None:
    install_packages()
    source, target = NODE_MODULES / "katex/dist", Path(app.outdir, "_static/katex")
    older_formats = shutil.ignore_patterns("*.ttf", "*.woff")
    shutil.copytree(source / "fonts", target / "fonts", ignore=older_formats, dirs_exist_ok=True)
    css = (source / "katex.min.css").read_text()
    css = re.sub(r",url\([^)]*\.(?:woff|ttf)\) format\([^)]*\)", "", css)
    (target / "katex.css").write_text(css)


def setup(app: Sphinx) -> None:
    app.add_css_file("katex/katex.css")
    # Naming a renderer of our own stops Sphinx from adding MathJax.
    app.add_html_math_renderer("katex", (skip, None), (skip, None))
    app.connect("builder-inited", copy_fonts)
    app.connect("doctree-resolved", typeset)
