"""Split a text file into cells."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice, repeat

from linreg_helpers.own_data.tables.cells import is_missing, is_number, is_quantity
from linreg_helpers.own_data.tables.grid import EMPTY, SAVE_AGAIN, Grid, plain_spaces

MAX_BYTES = 10_000_000
ENCODINGS = (*(f"cp125{digit}" for digit in "201347"), "mac_roman", "cp932", "gbk")

_MARKS = "\t;,|"  # A tie goes to the first: commas also turn up inside numbers and text.
# A cell between runs of spaces, and between runs of two or more.
_SPACED = {" ": re.compile(r'"([^"]*)"|(\S+)'), "  ": re.compile(r'"([^"]*)"|(\S+(?: \S+)*)')}
_COMMENT = re.compile(r'\s*$|\s*"?#(?!\d|"?[,;\t]"?\w)')
_RULED_LINE = re.compile(r"(?m)^(?:(?=.*(?:---|===|:--|--:))[-=+|: ]+|```\w*)$")
_OTHER_FORMAT = re.compile(r'\s*(<[!?ht]|%PDF|\{|\[\s*[\[{"])')


def text_grid(content: bytes, encoding: str, last_row: int | None, notes: list[str]) -> Grid:
    from bs4 import UnicodeDammit

    if not content.strip():
        raise ValueError(EMPTY)
    decoded = UnicodeDammit(content, user_encodings=["utf-8", encoding])
    text = plain_spaces(decoded.unicode_markup or "").rstrip("\x1a\r\n")  # \x1a ends a DOS file.
    if "\0" in text or _OTHER_FORMAT.match(text):
        raise ValueError(f"This is not a table in CSV or xlsx form. {SAVE_AGAIN}")
    is_guess = not str(decoded.original_encoding).startswith(("utf", encoding))
    if is_guess or decoded.contains_replacement_characters:
        row = next((at for at, line in enumerate(content.splitlines(), 1) if not line.isascii()), 1)
        notes.append(f"Row {row} and others may have wrong letters. If so, set encoding=.")
    text = text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text
    if any(rule in text for rule in ("--", "===", "```")):
        text = _RULED_LINE.sub("", text)

    lines = text.split("\n")
    top = next((at for at, line in enumerate(lines) if not _COMMENT.match(line)), 0)
    separator, width = _find_separator([line for line in lines[top : top + 100] if line.strip()])
    # A comment is one cell, whatever it holds, except that the last may be the names. If the
    # last two line up, they are names and units.
    flat, widths = [], []
    for at, line in enumerate(lines[:top]):
        is_last = at == top - 1 or (at == top - 2 and abs(len(line) - len(lines[at + 1])) < 2)
        names = next(_split(line.lstrip("# " * (separator in _SPACED)), separator), [])
        flat += (cells := names if is_last and len(names) == width else [line])
        widths.append(len(cells))

    text = text.split("\n", top)[-1]
    if separator in _MARKS and '"' not in text:  # With no quotes to mind, split all at once.
        flat += text.replace("\n", separator).split(separator)
        widths += [marks + 1 for marks in map(str.count, lines[top:], repeat(separator))]
    else:
        rows = islice(_split(text, separator, strict=True), last_row)
        try:
            for cells in _evened(list(rows), width, top) if separator in _SPACED else rows:
                flat += cells
                widths.append(len(cells))
        except csv.Error:
            raise ValueError(
                f'Row {len(widths) + 1} has a quotation mark (") that does not close at the end '
                "of its cell, or a very long cell. Mend that row in a text editor."
            ) from None
    if top or any(space in text for space in ' \t"'):
        flat = list(map(str.strip, flat))
    grid = Grid.of(flat, widths, last_row)
    grid.separator, grid.has_quotes = separator[0], '"' in text
    grid.start = int((grid.numbers <= top).sum())
    return grid


def _split(text: str, separator: str, strict: bool = False) -> Iterator[list[str]]:
    if separator in _SPACED:
        return (list(map("".join, _SPACED[separator].findall(line))) for line in text.split("\n"))
    if strict and '" ' in text:
        text = re.sub(rf'" +(?=[{re.escape(separator)}\n]|$)', '"', text)
    return csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=strict)


def _find_separator(lines: list[str]) -> tuple[str, int]:
    """Return the separator that splits most lines evenly and cleanly, and into how many cells."""
    scores: dict[tuple[str, int], float] = {}
    for separator in [*_MARKS, *_SPACED]:
        rows = [row for row in _split("\n".join(lines)[:100_000], separator) if any(row)]
        parted = [row for row in rows if sum(map(bool, row)) > 1]
        widths = Counter(map(len, reversed(parted)))
        width = max(widths, key=widths.__getitem__, default=0)
        even = [[cell.strip() for cell in row[:20]] for row in parted if len(row) == width]
        with_numbers = sum(any(is_number(c) and c[-1] not in ".," for c in row) for row in even)
        # Prose splits too, but unevenly, seldom into numbers, and with a full stop at the end.
        if separator in _SPACED:
            is_table = 2 * with_numbers >= len(even) > max(1, len(rows) / 3)
            is_table &= with_numbers > 1 or len(even) == len(rows)
            is_table &= not all(row[0].endswith(":") for row in even)  # a list of settings
        else:
            unstopped = sum(not row[-1].endswith(".") for row in even)
            is_table = with_numbers > 0 or 4 * unstopped >= 3 * len(rows) > 0
        if is_table:
            clean = sum(all(map(_is_one_cell, row, repeat(separator))) for row in even)
            scores[separator, width] = len(even) + clean - 0.5 * (separator in _SPACED)

    # A single column, perhaps of values such as 1,5 or 5 km, has nothing to split.
    values = [at for at, line in enumerate(lines) if is_quantity(line.strip(' "'))]
    if values and not (values[0] and set(_MARKS) & set(lines[values[0] - 1])):
        scores["\t", 1] = 2 * len(values) if values[0] else 0
    if not scores:
        raise ValueError(
            "This is not a table with names above rows of values. "
            "Put commas, semicolons or tabs between the columns."
        )
    return max(scores, key=scores.__getitem__)


def _is_one_cell(cell: str, separator: str) -> bool:
    holds_numbers = " " in cell and all(map(is_number, cell.split()))
    return is_number(cell) or not (holds_numbers or set(cell) & set(_MARKS) - {separator})


def _evened(rows: list[list[str]], width: int, rows_above: int) -> Iterator[list[str]]:
    """Spaces cannot mark an empty cell, so an uneven row is a title, a note or a mistake."""
    data = [at for at, row in enumerate(rows) if len(row) == width and any(map(is_number, row))]
    for at, row in enumerate(rows):
        if len(row) in (0, width) or not data or (at < data[0] and len(row) == width - 1):
            yield row
        elif at > data[0] and len(row) > width and _ends_in_a_remark(row, width):
            yield [*row[:width], " ".join(row[width:])]
        elif at > data[0] and (
            all(map(is_number, row))
            or (at <= data[-1] + 1 and (is_number(row[0]) or is_number(row[-1])))
        ):
            raise ValueError(
                f"Row {rows_above + at + 1} has {len(row)} values, but other rows have {width}. "
                "Write NA for a missing value, and put quotation marks round text that has "
                "spaces. If the data end above this row, set last_row=."
            )
        else:
            yield [" ".join(row)]


def _ends_in_a_remark(row: list[str], width: int) -> bool:
    """Say whether words follow a whole row of values, as in "2024 5 16.1 Provisional"."""
    has_digit = [any(map(str.isdigit, cell)) or is_missing(cell) for cell in row]
    return all(has_digit[:width]) and not any(has_digit[width:])
