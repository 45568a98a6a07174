"""Turn the figures and explorers that the helpers publish into page elements and files."""

import hashlib
import json
import os
from html import escape
from pathlib import Path
from typing import Any

from docutils import nodes
from sphinx.application import Sphinx

from linreg_helpers.drawing.frames import BUILD_VARIABLE, PAGE_MARKER

FOLDER = "_static/figures"
PIXELS_PER_INCH = 100
FULL_SCREEN_BUTTON = (
    '<button type="button" class="explorer-enlarge" aria-label="Full screen" title="Full screen"'
    ' aria-pressed="false"><svg class="icon" viewBox="0 0 24 24" aria-hidden="true">'
    '<path d="M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5"/><path d="M6 6l12 12M18 6L6 18"/>'
    "</svg></button>"
)


def packed(frames: list[tuple[list[str], str]]) -> dict[str, Any]:
    """Store each distinct piece of SVG once: most artists ignore some of the controls."""
    pieces: dict[str, int] = {}
    pictures = [[pieces.setdefault(piece, len(pieces)) for piece in svg] for svg, _ in frames]
    return {"pieces": list(pieces), "pictures": pictures, "readouts": [text for _, text in frames]}


def control_html(control: dict[str, Any], name: str) -> str:
    texts, start = control["texts"], control["start"]
    label = f'<label for="{name}">{escape(control["label"])}</label>'
    shared = f'id="{name}" data-texts="{escape(json.dumps(texts))}" autocomplete="off"'
    if control["is_menu"]:
        options = "".join(
            f'<option value="{index}"{" selected" * (index == start)}>{escape(text)}</option>'
            for index, text in enumerate(texts)
        )
        return f"{label}<select {shared}>{options}</select>"
    value = escape(texts[start])
    return (
        f'{label}<input type="range" {shared} min="0" max="{len(texts) - 1}" value="{start}" '
        f'aria-valuetext="{value}"><span aria-hidden="true">{value}</span>'
    )


def explorer_html(figure: dict[str, Any], image: str, script: str, name: str) -> str:
    controls = figure["controls"]
    start = 0
    for control in controls:
        start = start * len(control["texts"]) + control["start"]
    picture, readout = figure["frames"][start]
    inputs = "".join(control_html(control, f"{name}-{i}") for i, control in enumerate(controls))
    # Hidden copies of the longest texts reserve their room, so nothing shifts under a finger.
    longest_readout = max((text for _, text in figure["frames"]), key=len)
    widest_value = max(
        (len(t) for c in controls if not c["is_menu"] for t in c["texts"]), default=0
    )
    return (
        f'<div class="explorer" id="{name}" data-frames="{script}" role="group" '
        f'aria-label="Explorer" style="--value-width: {widest_value + 1}ch">'
        f'<div class="explorer-picture">{image}'
        f'<div class="explorer-frame">{"".join(picture)}</div>'
        '<p class="explorer-status" aria-live="polite"></p></div>'
        f'<div class="explorer-readout"><output>{escape(readout)}</output>'
        f'<span aria-hidden="true">{escape(longest_readout)}</span></div>'
        f'<div class="explorer-controls">{inputs}</div>{FULL_SCREEN_BUTTON}</div>'
    )


def place_figures(app: Sphinx, doctree: nodes.document, docname: str) -> None:
    folder = Path(app.outdir, FOLDER, docname)
    for old_file in folder.glob("*"):
        old_file.unlink()

    def save(content: str, suffix: str) -> str:
        # Named by content, so that a browser never pairs a new page with an old file.
        name = hashlib.sha256(content.encode()).hexdigest()[:12] + suffix
        folder.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(content)
        return "../" * docname.count("/") + f"{FOLDER}/{docname}/{name}"

    published = [raw for raw in doctree.findall(nodes.raw) if raw.astext().startswith(PAGE_MARKER)]
    for number, raw in enumerate(published, start=1):
        figure = json.loads(raw.astext().removeprefix(PAGE_MARKER))
        width, height = (round(inches * PIXELS_PER_INCH) for inches in figure["inches"])
        markup = (
            f'<img class="plot" src="{save(figure["background"], ".svg")}" '
            f'alt="{escape(figure["alt"])}" width="{width}" height="{height}" loading="lazy">'
        )
        if "frames" in figure:
            name = f"explorer-{number}"
            # A script, because a page opened from file:// may not fetch data.
            script = f'startExplorer("{name}", {json.dumps(packed(figure["frames"]))});'
            markup = explorer_html(figure, markup, save(script, ".js"), name)
        raw.replace_self(nodes.raw("", markup, format="html"))


def setup(app: Sphinx) -> None:
    os.environ[BUILD_VARIABLE] = "1"  # the notebooks' kernels inherit it
    app.add_css_file("explorer.css")
    app.add_js_file("scripts/explorer.js", loading_method="defer")
    app.connect("doctree-resolved", place_figures)
