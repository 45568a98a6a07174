"""Read a spreadsheet as people really save it."""

from __future__ import annotations

import codecs
import os
import re
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, BinaryIO

import numpy as np

from linreg_helpers.own_data.tables.asking import Question
from linreg_helpers.own_data.tables.cells import as_written, is_number
from linreg_helpers.own_data.tables.columns import MISSING_TEXT, Column
from linreg_helpers.own_data.tables.files import ENCODINGS, MAX_BYTES, text_grid
from linreg_helpers.own_data.tables.grid import Grid, check_size
from linreg_helpers.own_data.tables.layout import Layout
from linreg_helpers.own_data.tables.summaries import find_summaries
from linreg_helpers.own_data.tables.table import Table
from linreg_helpers.own_data.tables.workbooks import sheet_grid

if TYPE_CHECKING:
    import pandas as pd

CHOICES = {"summaries": ("drop", "keep"), "none": ("zero", "missing"), "decimal": (".", ",")}


def read_table(
    source: str | os.PathLike[str] | BinaryIO,
    *,
    sheet: str | None = None,
    header: int | None = None,
    last_row: int | None = None,
    summaries: str | None = None,
    none: str | None = None,
    decimal: str | None = None,
    text: str | Sequence[str] = (),
    encoding: str = "cp1252",
) -> pd.DataFrame:
    """Read a CSV, TSV or Excel (.xlsx) file of up to 10 MB into a pandas DataFrame.

    Usually `read_table("trips.csv")` is all you need. Each column comes back as numbers or as
    text, with NaN for a missing value. `1.234,50 €` becomes 1234.5, `12%` becomes 0.12, and a
    column of values like `5 km` loses its unit. Dates and codes like `02134` stay as text. Titles,
    notes, totals and averages are left out, and a printed line says so. A column of numbers with
    a bad cell stays as text, and a printed line names the cell.

    If the file could mean two things, you get a ValueError that says where, and which keyword
    settles it. Rows are numbered from 1, as in your spreadsheet.

    - `source`: the file's path, or a file opened in binary mode, such as an upload.
    - `sheet`: the name of the sheet to read, if a workbook has several.
    - `header`: the number of the row that holds the column names, or False if there is none.
    - `last_row`: the number of the last row of data. Every row up to it is kept.
    - `summaries`: "drop" or "keep", for rows that look like totals or averages of other rows.
    - `none`: "zero" or "missing", to say what `None` means in a column of numbers.
    - `decimal`: "." or ",", to say whether `1,234` is over a thousand (".") or just over one (",").
    - `text`: the names of columns to keep exactly as written, such as postcodes.
    - `encoding`: for a CSV file not saved as Unicode. The default suits Western European
      languages. If letters look wrong, try "cp1250" (Central European) or "cp1251" (Cyrillic).
    """
    content = _content(source)
    table = read_bytes(content, sheet, header, last_row, summaries, none, decimal, text, encoding)
    for note in table.notes:
        print(note)
    return table.to_frame()


def read_bytes(
    content: bytes,
    sheet: str | None = None,
    header: int | None = None,
    last_row: int | None = None,
    summaries: str | None = None,
    none: str | None = None,
    decimal: str | None = None,
    text: str | Sequence[str] = (),
    encoding: str = "cp1252",
) -> Table:
    """Do the work of `read_table` without pandas. For pasted cells, pass `pasted.encode()`."""
    check_size(len(content), MAX_BYTES, "bytes")
    for (keyword, choices), given in zip(CHOICES.items(), (summaries, none, decimal), strict=True):
        if given not in (None, *choices):
            message = f"{keyword} must be {choices[0]!r} or {choices[1]!r}, not {given!r}."
            raise Question(message, keyword, choices)
    if last_row is not None and last_row < 1:
        raise Question(f"last_row={last_row} leaves no rows. Rows count from 1.", "last_row")
    try:
        encoding = codecs.lookup(encoding).name
    except LookupError:
        raise Question(f"There is no encoding={encoding!r}.", "encoding", ENCODINGS) from None
    text = [text] if isinstance(text, str) else text

    notes: list[str] = []
    if content.startswith(b"PK\x03\x04"):  # An xlsx file is a zip archive.
        grid = sheet_grid(content, sheet, last_row)
        if grid.cells.shape[1] == 1 and all(
            re.search("[,;\t]", cell) for cell in grid.cells[:9, 0]
        ):
            # A spreadsheet that expects another separator puts each whole line in column A.
            lines = np.full(grid.numbers[-1], "", dtype=object)
            lines[grid.numbers - 1] = grid.cells[:, 0]
            grid = text_grid("\n".join(lines).encode(), encoding, last_row, notes)
    else:
        grid = text_grid(content, encoding, last_row, notes)
    layout = Layout(grid, header, find_footer=last_row is None)
    if header is None and not layout.heading:
        notes.append("No row of names was found, so the columns are numbered.")
    if layout.has_row_names:
        notes.append("One name is missing. It was taken to be the first, as in R's row names.")

    rows = layout.body
    columns = _columns(grid, layout.names, rows, decimal, text)
    if summaries == "drop" or (summaries is None and last_row is None):
        found, is_sure = _summaries(columns)
        if not is_sure and summaries is None:
            raise _summary_question(grid, rows[found])
        if found:  # They may have misled the reading of a column, so start again.
            rows = np.delete(rows, found)
            columns = _columns(grid, layout.names, rows, decimal, text)
    notes += _left_out(grid, np.r_[rows, layout.heading].astype(int))
    return _table(columns, notes, none, text)


def _columns(
    grid: Grid, names: list[str], rows: np.ndarray, decimal: str | None, text: Sequence[str]
) -> list[Column]:
    """Read some rows of the grid as columns, leaving any question until later."""
    is_run = rows[-1] - rows[0] + 1 == len(rows)  # A slice needs no copy.
    body = grid.cells[slice(rows[0], rows[-1] + 1) if is_run else rows]
    kept = [at for at, name in enumerate(names) if name or any(body[:, at])]
    names, numbers = _distinct([names[at] for at in kept]), grid.numbers[rows]
    if unknown := [name for name in text if name not in names]:
        message = f"There is no column {unknown[0]!r} to keep as text. Choose from {names}."
        raise Question(message, "text", names)
    columns = [Column(n, body[:, at].tolist(), numbers) for n, at in zip(names, kept, strict=True)]
    for column in columns:
        column.is_numeric &= column.name not in text
    numeric = [column for column in columns if column.is_numeric]
    proven = set(filter(None, map(Column.proven_mark, numeric)))
    for column in numeric:
        column.read(*((decimal, True) if decimal else column.decimal_mark(proven, grid.separator)))
    return columns


def _distinct(header: list[str]) -> list[str]:
    names: dict[str, None] = {}
    copies: dict[str, int] = {}
    for position, cell in enumerate(header, start=1):
        name = base = " ".join(as_written(cell).split()) or f"column {position}"
        while name in names:
            copies[base] = copies.get(base, 1) + 1
            name = f"{base} ({copies[base]})"
        names[name] = None
    return list(names)


def _summaries(columns: list[Column]) -> tuple[list[int], bool]:
    labels = []
    for column in columns[:4]:
        if not column.is_numeric:
            labels.append(column.cells)
        elif column.words or (column is columns[0] and column.missing_marks):
            # A label, or a gap, in a column such as the year
            labels.append(["0" if is_number(cell) else cell for cell in column.cells])
    values = np.array([column.values for column in columns if column.is_numeric], dtype=float)
    return find_summaries(values, labels, columns[0].row_numbers)


def _table(columns: list[Column], notes: list[str], none: str | None, text: Sequence[str]) -> Table:
    table = Table({}, columns[0].row_numbers, notes)
    unusual: set[str] = set()
    for column in columns:
        name = column.name
        if column.is_numeric and (bad_cell := column.bad_cell()):
            table.bad_cells[name] = bad_cell
            notes.append(f"Kept {name!r} as text. {bad_cell}")
        if not column.is_numeric or name in table.bad_cells:
            table.columns[name] = column.labels(literal=name in text)
            continue
        table.columns[name], table.styles[name] = column.numbers(none), column.style
        if column.values.dtype.kind == "i":
            table.integers[name] = column.values
        unusual |= column.missing_marks - MISSING_TEXT
    if unusual and none != "zero":
        notes.append(f"Among numbers, read {', '.join(map(repr, sorted(unusual)))} as missing.")
    return table


def _summary_question(grid: Grid, rows: np.ndarray) -> Question:
    first, *others = grid.numbers[rows].tolist()
    also = f" The same goes for row {', '.join(map(str, others[:10]))}." if others else ""
    is_at_end = rows[0] + len(rows) == len(grid.numbers)
    or_end = f", or set last_row={first - 1} if the data end there" if is_at_end else ""
    message = f"Row {first} looks like a total or other summary: {grid.preview(rows[0])}.{also}"
    advice = f"Set summaries= to drop or keep{or_end}."
    return Question(f"{message} {advice}", "summaries", CHOICES["summaries"])


def _left_out(grid: Grid, used: np.ndarray) -> list[str]:
    """Give a line for each row that was not used, or one line for a long run of them."""
    unused = np.delete(np.arange(len(grid.numbers)), used)
    notes = []
    for run in np.split(unused, np.flatnonzero(np.diff(unused) > 1) + 1):
        if len(run) > 5:
            span = " to ".join(map(str, grid.numbers[run[[0, -1]]]))
            notes.append(f"Left out rows {span}, which are not data: {grid.preview(int(run[0]))}")
            continue
        for row in run.tolist():
            notes.append(
                f"Left out row {grid.numbers[row]}, which is not data: {grid.preview(row)}"
            )
    return notes


def _content(source: str | os.PathLike[str] | BinaryIO) -> bytes:
    if isinstance(source, str | os.PathLike):
        with Path(source).expanduser().open("rb") as file:
            return _content(file)
    if source.seekable():
        source.seek(0)  # Running a cell twice reads the same upload twice.
    content = source.read(MAX_BYTES + 1)
    if isinstance(content, str):
        raise ValueError("The file is open as text. Pass its path, or open it with mode 'rb'.")
    return content
