"""What a report is made of, as plain data, and how each piece is written as text or HTML."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from html import escape
from typing import Any

from linreg_helpers.drawing.chart import Chart


@dataclass(frozen=True)
class Heading:
    text: str


@dataclass(frozen=True)
class Caution:
    """A doubt. `remedy` holds the keywords of `Report` that carry out `advice`, if any can."""

    text: str
    advice: str = ""
    remedy: Mapping[str, Any] = field(default_factory=dict)
    column: str | None = None  # set if only this predictor's comparisons are in doubt

    @property
    def keywords(self) -> str:
        return ", ".join(f"{name}={value!r}" for name, value in self.remedy.items())

    def __str__(self) -> str:
        advice = f" {self.advice}{f', with {self.keywords}' * bool(self.remedy)}." * bool(
            self.advice
        )
        return f"Caution: {self.text}{advice}"


@dataclass(frozen=True)
class Grid:
    """A table of text. The first cell of each row names that row."""

    title: str
    header: Sequence[str]
    rows: Sequence[Sequence[str]]

    def __str__(self) -> str:
        lines = [self.header, *self.rows]
        widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
        return "\n".join("  ".join(map(str.rjust, line, widths)) for line in lines)


Words = str | Caution | Grid  # a str is a paragraph
Block = Words | Heading | list[Chart]

# Grey and currentColor suit a light page, a dark page and JupyterLab alike.
STYLE = """<style>
.report-text { margin: 0.7em 0; line-height: 1.55; overflow-wrap: anywhere; }
.report-caution, .report-error { padding: 0.5em 0.8em; border-left: 4px solid #d55e00; }
.report-caution { background: #d55e0018; }
.report-error { white-space: pre-wrap; }
.report-grid { margin: 0.7em 0; overflow-x: auto; }
.report-grid table { margin: 0; border-collapse: collapse; line-height: 1.4; }
.report-grid :is(th, td) { padding: 0.25em 0.6em; border-bottom: 1px solid #8885; }
.report-grid :is(th, td) { text-align: right; vertical-align: bottom; }
.report-grid td:not(.report-long) { white-space: nowrap; }
.report-grid tr > :first-child { text-align: left; }
.report-charts { display: grid; gap: 0 0.6em; }
.report-charts { grid-template-columns: repeat(auto-fit, minmax(min(300px, 100%), 1fr)); }
.report-charts > * { min-width: 0; }
.report-code { padding: 0.7em; overflow-x: auto; background: #8881; line-height: 1.5; }
</style>"""


def as_text(blocks: Iterable[Words], between: str = "\n") -> str:
    return between.join(map(str, blocks))


def as_html(block: Words | Heading) -> str:
    """Everything may quote a reader's file, so everything is escaped."""
    match block:
        case Heading():
            return f"<h3>{escape(block.text)}</h3>"
        case Caution():
            # A form puts a remedy on a button.
            text = f"{block.text} {block.advice}." if block.advice and not block.remedy else None
            return (
                '<p class="report-text report-caution"><strong>Caution:</strong> '
                f"{escape(text or block.text)}</p>"
            )
        case Grid():
            head = "".join(f'<th scope="col">{escape(cell)}</th>' for cell in block.header)
            body = "".join(
                f'<tr><th scope="row">{escape(first)}</th>'
                + "".join(map(_data_cell, rest))
                + "</tr>"
                for first, *rest in block.rows
            )
            return (
                f'<div class="report-grid" role="region" aria-label="{escape(block.title)}" '
                f'tabindex="0"><table><thead><tr>{head}</tr></thead><tbody>{body}</tbody></table>'
                "</div>"
            )
    return f'<p class="report-text">{escape(block)}</p>'


def _data_cell(text: str) -> str:
    wraps = ' class="report-long"' if len(text) > 18 else ""
    return f"<td{wraps}>{escape(text)}</td>"
