"""Fill the helpers' reference page from their docstrings, and the credits from the data's pages."""

import inspect
import re
from importlib.resources import files
from typing import Any

from sphinx.application import Sphinx

from linreg_helpers import Model

# A line such as <!-- reference: linreg_helpers.plot show legend -->
REQUEST = re.compile(r"<!-- reference: ([\w.]+) (.*?) -->")


def call(name: str, function: Any) -> str:
    """Write how to call a function, without the type annotations."""
    signature = inspect.signature(function)
    parameters = [p for p in signature.parameters.values() if p.name != "self"]
    plain = [parameter.replace(annotation=parameter.empty) for parameter in parameters]
    return f"{name}{inspect.Signature(plain)}"


def members(cls: type) -> str:
    """List a class's public properties and methods as a definition list."""
    entries = []
    bases = [base for base in reversed(cls.__mro__) if base.__module__.startswith("linreg_helpers")]
    for name, member in {k: v for base in bases for k, v in vars(base).items()}.items():
        if not name.startswith("_"):
            term = call(name, member) if callable(member) else name
            text = (inspect.getdoc(member) or "").replace("\n", "\n  ")
            entries.append(f"`{cls.__name__.lower()}.{term}`\n: {text}")
    return "\n\n".join(entries)


def entry(name: str, item: Any) -> str:
    listing = members(item) if inspect.isclass(item) else ""
    usage = "" if item is Model else f"```python\n{call(name, item)}\n```"  # only fit makes one
    return f"### {name}\n\n{usage}\n\n{inspect.getdoc(item)}\n\n{listing}"


def entries(request: re.Match[str]) -> str:
    names = request[2].split()
    module = __import__(request[1], fromlist=names)
    return "\n\n".join(entry(name, getattr(module, name)) for name in names)


def dataset_pages() -> str:
    pages = [p for p in (files("linreg_helpers") / "datasets").iterdir() if p.name.endswith(".md")]
    texts = [page.read_text().partition("\n") for page in pages]
    named = zip(texts, [page.name.removesuffix(".md") for page in pages], strict=True)
    return "\n".join(
        sorted(f'##{title}\n\n`load("{name}")`\n{body}' for (title, _, body), name in named)
    )


def fill(app: Sphinx, docname: str, source: list[str]) -> None:
    source[0] = REQUEST.sub(entries, source[0])
    source[0] = re.sub("<!-- datasets -->", lambda _: dataset_pages(), source[0])


def setup(app: Sphinx) -> None:
    app.connect("source-read", fill)
