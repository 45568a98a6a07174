"""The boxes for the keywords of `read_table` and `Report`, and what their entries mean."""

from collections.abc import Mapping
from typing import Any

from linreg_helpers.own_data.chosen import MAX_CATEGORIES
from linreg_helpers.own_data.forms.controls import Field, Values, line, menu, same, ticks
from linreg_helpers.own_data.tables.cells import Style
from linreg_helpers.own_data.tables.files import ENCODINGS
from linreg_helpers.own_data.tables.reading import CHOICES
from linreg_helpers.own_data.tables.table import Table
from linreg_helpers.own_data.time_order import holds_dates
from linreg_helpers.own_data.variables import is_text
from linreg_helpers.own_data.wording import plain

UNSET = {"": "work it out"}
NONE = {"": "none"}


def reading_fields(values: Values) -> list[Field]:
    """Each label opens with its keyword, because that is what a message names."""
    answers = {keyword: UNSET | same(choices) for keyword, choices in CHOICES.items()}
    return [
        line(values, "sheet", "sheet= the sheet's name, without quotes"),
        line(values, "header", "header= the number of the row of names, or False"),
        line(values, "last_row", "last_row= the number of the last row of data"),
        menu(values, "decimal", "decimal= the decimal mark", UNSET | {".": "point", ",": "comma"}),
        menu(values, "summaries", "summaries= totals and means", answers["summaries"]),
        menu(values, "none", 'none= what "None" means', answers["none"]),
        Field("text", "text= columns of labels, one name a line", "lines", values.get("text", "")),
        menu(values, "encoding", "encoding= if letters look wrong", UNSET | same(ENCODINGS)),
    ]


def reading_keywords(values: Values) -> dict[str, Any]:
    keywords = {each.key: each.value for each in reading_fields(values) if each.value.strip()}
    for key in keywords.keys() & {"header", "last_row"}:
        no_header = key == "header" and keywords[key].strip().lower() == "false"
        keywords[key] = False if no_header else _row_number(key, keywords[key].strip())
    if "text" in keywords:
        keywords["text"] = [name.strip() for name in keywords["text"].splitlines() if name.strip()]
    return keywords


def remedy_fields(values: Values, table: Table, response: str, xs: list[str]) -> list[Field]:
    """Only the remedies that these columns can take."""
    text = [name for name in xs if is_text(table.columns[name])]
    numbers = [name for name in [response, *xs] if name and not is_text(table.columns[name])]
    dates = [name for name, cells in table.columns.items() if holds_dates(cells)]
    trends = [name for name in dates if name in xs or name in values.get("trend", [])]
    categories = {name: sorted(set(table.columns[name].tolist()) - {""}) for name in text}
    categories = {name: each for name, each in categories.items() if len(each) <= MAX_CATEGORIES}
    curves = [name for name in [*numbers, *trends] if name != response]
    others = [name for name in table.columns if name != response]
    blocks = NONE | same(map(str, [4, 6, 10, 20]))
    fields = [
        ticks(values, "log", "Use the logarithm of", numbers),
        ticks(values, "square", "Add the square of", curves),
        ticks(values, "trend", "Use as a trend over time", dates),
        *(
            menu(values, f"baseline:{name}", f"Baseline of {name}", {"": "commonest"} | same(each))
            for name, each in categories.items()
        ),
        menu(values, "separate_slopes", "Separate slopes for each", NONE | same(categories)),
        ticks(values, "groups", "Group rows that have the same", others),
        menu(values, "blocks", "Or cut a series into this many blocks", blocks),
        *(
            line(values, f"missing:{name}", f"Codes for unknown {name}, with spaces between")
            for name in numbers
        ),
        line(values, "leave_out", "Data rows to leave out, with spaces between"),
    ]
    least_options = {"line": 0, "ticks": 1, "menu": 2}
    return [each for each in fields if len(each.options) >= least_options[each.kind]]


def remedy_keywords(fields: list[Field], table: Table) -> dict[str, Any]:
    keywords: dict[str, Any] = {}
    for each in fields:
        keyword, _, column = each.key.partition(":")
        value: Any = each.value.split() if each.kind == "line" else each.value
        if not value:
            continue
        if keyword == "missing":
            value = [table.styles.get(column, Style()).read(cell.rstrip(",")) for cell in value]
        elif keyword == "leave_out":
            value = [_row_number(keyword, cell.rstrip(",")) for cell in value]
        elif keyword == "blocks":
            value = int(value)
        keywords[keyword] = keywords.get(keyword, {}) | {column: value} if column else value
    return keywords


def as_entries(remedy: Mapping[str, Any], table: Table) -> Values:
    """What a reader would enter to get these keywords of `Report`."""
    entries = dict(remedy)
    for name, codes in entries.pop("missing", {}).items():
        style = table.styles.get(name, Style())
        typed = " ".join(plain(code * (100 if style.percent else 1)) for code in codes)
        entries[f"missing:{name}"] = typed.replace(".", style.decimal)
    if "leave_out" in entries:
        entries["leave_out"] = " ".join(map(str, entries["leave_out"]))
    if "blocks" in entries:
        entries["blocks"] = str(entries["blocks"] or "")
    return entries


def _row_number(keyword: str, text: str) -> int:
    if not text.isdecimal() or int(text) == 0:
        raise ValueError(f"{keyword}= needs a row's number, counting from 1. It got {text!r}.")
    return int(text)
