"""Honour, or refuse, the two Jupyter Book choices that would otherwise go wrong in silence."""

from pathlib import Path

import yaml
from sphinx.application import Sphinx


def refuse_other_builders(app: Sphinx) -> None:
    if app.builder.name not in ("html", "linkcheck"):
        raise SystemExit(
            f"The {app.builder.name} builder would lose this book's mathematics, figures or"
            " exercises. Build the HTML book, or run `make pdf` to print it."
        )


def setup(app: Sphinx) -> None:
    app.connect("builder-inited", refuse_other_builders, priority=0)
    # Our own list of extensions replaces the one to which Jupyter Book adds these.
    config = yaml.safe_load(Path(app.srcdir, "_config.yml").read_text())
    extras = config["sphinx"].get("extra_extensions") or []
    for name in [extras] if isinstance(extras, str) else extras:
        app.setup_extension(name)
