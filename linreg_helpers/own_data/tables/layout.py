"""Find the names and the rows of data among titles, descriptions and notes."""

import re
from itertools import filterfalse, pairwise

import numpy as np

from linreg_helpers.own_data.tables.asking import Question
from linreg_helpers.own_data.tables.cells import is_missing, is_number, is_quantity
from linreg_helpers.own_data.tables.grid import Grid

_NOTE = re.compile(r"(?i)[#*] |(notes?|sources?)\b")
_SPLIT_MONEY = re.compile(r"[$£€]\d{1,3},000")
_YEAR = re.compile(r"(1[6-9]|2[01])\d\d")


class Layout:
    """`names` has a cell for each column. `heading` and `body` list rows of the grid."""

    def __init__(self, grid: Grid, header: int | None, find_footer: bool) -> None:
        if header is not None and header is not False and header not in grid.numbers:
            raise Question(f"There are no names in row {header}. Rows count from 1.", "header")
        self.grid, self.has_row_names = grid, False
        start = int(np.searchsorted(grid.numbers, header)) if header else grid.start
        start, end = _one_table(grid, start, is_chosen=header is not None)
        self.start = start
        # The top left corner is enough to show which columns hold numbers.
        self.top = grid.cells[start:end][:100, :200]
        self.is_number = np.vectorize(is_number, otypes=[bool])(self.top)
        self.is_word = ~self.is_number & ~np.vectorize(is_missing, otypes=[bool])(self.top)
        words = self.is_word[self.is_number.any(axis=1)].sum(axis=0)
        self.numeric = self.is_number.sum(axis=0) >= np.maximum(words, 1)

        self.heading = [start] if header else self._find_heading() if header is None else []
        first = max([start, *(row + 1 for row in self.heading)])
        self.body = np.arange(first, end if find_footer else len(grid.cells))
        self.names = self._read_names() if self.heading else [""] * grid.cells.shape[1]
        if find_footer:
            self._drop_notes()
        if not len(self.body):
            raise ValueError("There are no rows of data under the column names.")
        if self.heading and grid.separator:
            self._check_long_rows()
            self._check_split_money()

    def _find_heading(self) -> list[int]:
        """Return the first row of the block of words that best names the columns of numbers."""
        grid, start, filled = self.grid, self.start, (self.top != "").sum(axis=1)
        unnamed = int("" in self.top[:1, 0])  # A column of row labels often has no name.
        if not self.numeric[unnamed:].any():
            filled[:1] += unnamed
            return (start + np.flatnonzero(2 * filled > filled.max(initial=0))[:1]).tolist()
        numbers, words = (k[:, self.numeric].sum(axis=1) for k in (self.is_number, self.is_word))
        is_full = filled >= np.median(filled[numbers > 0])
        scores = {}
        for row, cells in enumerate(self.top):
            if self._holds_years(row):
                numbers[row], words[row] = 0, numbers[row] + words[row]
            if numbers[row] > words[row] and is_full[row]:
                break
            if words[row] > numbers[row] and (any(cells[1:]) or filled.max() == 1):  # not a title
                scores[row] = self.is_word[row].sum() + 2 * words[row] + (cells[0] == "")
        if scores:
            best = max(reversed(scores), key=scores.__getitem__)
            # Pairs of words above the names of two columns of numbers are settings.
            has_settings = best > 1 and filled.max() == self.numeric.sum() == 2
            while not has_settings and (
                best - 1 in scores
                and grid.numbers[start + best] == grid.numbers[start + best - 1] + 1
                and (filled[best - 1] >= filled[best] or _are_halves(*self.top[best - 1 :][:2]))
            ):
                best -= 1
            return [start + best]
        if start == grid.start > 0:  # Either a last comment holds the names, or there are none.
            width = np.median(grid.widths[start:])
            return [row for row in range(start)[-2:] if grid.widths[row] == width][:1]
        row = int(np.argmax(numbers > 0))
        number = grid.numbers[row]
        raise Question(
            f"No row of column names was found: row {number} starts with {grid.preview(row)}. "
            f"If it holds the names, set header={number}. If there are none, set header=False.",
            "header",
        )

    def _holds_years(self, row: int) -> bool:
        """Say whether the row's numbers are years that name columns of something else."""
        here = self.top[row : row + 2, self.is_number[row]]
        if [all(map(_YEAR.fullmatch, cells)) for cells in here] != [True, False]:
            return False
        steps = np.diff(sorted(set(map(int, here[0]))))
        is_series = len(steps) and np.median(steps) <= 10
        return bool(is_series or (self.is_word[row] & self.numeric).any())

    def _read_names(self) -> list[str]:
        """Take the names from one row or two, and pass over descriptions, units and repeats."""
        cells = self.grid.cells
        first = cells[self.heading[0]]
        names = list(first)
        for at in self.body[:-1][self.body[:-1] < self.start + len(self.top)].tolist():
            row = at - self.start
            has_numbers = self.is_number[row].any()
            has_values = has_numbers or all(map(is_quantity, self.top[row, self.numeric]))
            words = (self.is_word[row] & self.numeric).sum()
            is_names = self._holds_years(row) if has_numbers else bool(words)
            # Under "Trial", 1, 2 and 3 name columns if the first column has no value beside them.
            is_names |= has_numbers and "" in first[self.numeric.nonzero()] and _is_alone(cells, at)
            if is_names and at == self.heading[0] + 1 and _are_halves(first, cells[at]):
                self.heading.append(at)
                group = ""
                for column, (upper, lower) in enumerate(cells[self.heading].T):
                    group = upper or (group if lower else "")
                    names[column] = lower if lower == group else f"{group} {lower}".strip()
            # "Ann, 4O" and "Ann, 1.2M, 850K" are rows of data with bad cells.
            elif has_values or words < 1 + (self.is_word[row] & ~self.numeric).any():
                break
            self.body = self.body[1:]
        if self.numeric.any():  # Printed tables repeat the names every so often.
            column = int(np.argmax(first != ""))
            again = self.body[cells[self.body, column] == first[column]]
            self.body = self.body[~np.isin(self.body, again[(cells[again] == first).all(axis=1)])]
        return names

    def _drop_notes(self) -> None:
        """Drop comments, and the last rows, from the first of them that is a note."""
        cells, numbers, numeric = self.grid.cells, self.grid.numbers, np.flatnonzero(self.numeric)
        if "# " in "".join(cells[:, 0].tolist()):
            marked = [row for row in self.body if cells[row, 0].startswith("# ")]
            notes = [row for row in marked if not any(map(is_number, cells[row]))]
            self.body = self.body[~np.isin(self.body, notes)]
        body = self.body
        for position in range(len(body) - 1, max(0, len(body) - 200), -1):
            row = body[position]
            label, *others = filter(None, cells[row])
            has_numbers = any(map(is_number, cells[row, numeric]))
            words = {cell for cell in cells[row, numeric] if not is_missing(cell)}
            # In "slope, 6.4" a word stands where a number should be.
            is_misplaced = label in words and not is_number(label)
            if (has_numbers and not is_misplaced) or (others and not len(numeric)):
                break
            above = cells[body[:position][-200:], np.argmax(cells[row] != "")]
            is_odd = is_misplaced or ": " in label or len(label) > 1.5 * max(map(len, above)) + 5
            is_sentence = " " in label and is_odd and not others
            is_apart = numbers[row] > numbers[row - 1] + 1 and len(others) < 2
            is_remark = len(words) > 1 and not has_numbers  # Mean, 4.5 ± 2.1, 69 ± 14
            if cells.shape[1] > 1 and (is_sentence or is_apart or is_remark or _NOTE.match(label)):
                self.body = body[:position]

    def _check_long_rows(self) -> None:
        """Refuse a row that spills past the names, unless R put a row name before every row."""
        grid = self.grid
        width, widths = grid.widths[self.heading].max(), grid.widths[self.body]
        named = max(at for at, name in enumerate(self.names, start=1) if name)
        long = self.body[widths > width]
        long = long[(grid.cells[long, named:] != "").any(axis=1)]
        if not len(long):
            return
        if grid.separator == " " and len(long) < len(self.body):  # Remarks follow some rows.
            return
        rows = grid.cells[self.body]
        # Unquoted, "Ann,1,65" more likely ends in a decimal comma or a thousands separator.
        ends = map(",".join, rows[:, width - 1 : width + 1])
        is_split = grid.separator == "," and not grid.has_quotes and all(map(is_number, ends))
        # Unquoted, numbers that do not count from 1 are more likely data, such as years.
        is_data = not grid.has_quotes and is_number(rows[0, 0]) and rows[0, 0] not in ("0", "1")
        if is_split or is_data or (widths != width + 1).any() or len(set(rows[:, 0])) < len(rows):
            raise ValueError(
                f"Row {grid.numbers[long[0]]} has {grid.widths[long[0]]} cells, but the header in "
                f"row {grid.numbers[self.heading[0]]} has {width}. Put quotation marks round any "
                "value that contains the separator, or add the missing name."
            )
        self.names, self.has_row_names = ["", *self.names[:-1]], True

    def _check_split_money(self) -> None:
        """Unquoted, $250,000 can spill into an empty column without making its row too long."""
        for row in self.body[:100] if self.grid.separator == "," else []:
            for pair in pairwise(self.grid.cells[row, :200]):
                if _SPLIT_MONEY.fullmatch(amount := ",".join(pair)):
                    raise ValueError(
                        f"Row {self.grid.numbers[row]}: the comma splits {amount} between two "
                        "columns. Put quotation marks round each amount, or remove its commas."
                    )


def _are_halves(upper: np.ndarray, lower: np.ndarray) -> bool:
    """Say whether neither row alone gives every column a name of its own."""
    columns = ((upper != "") | (lower != "")).sum()
    most_names = max(len({*upper} - {""}), len({*lower[lower != upper]} - {""}))
    return bool(most_names < columns and not upper[0].endswith(":"))  # "Date:" starts a title.


def _is_alone(cells: np.ndarray, at: int) -> bool:
    """Say whether this is the only row with no value of its own in the first column."""
    return cells[at, 0] in ("", cells[at - 1, 0]) and all(cells[at + 1 : at + 100, 0])


def _one_table(grid: Grid, start: int, is_chosen: bool) -> tuple[int, int]:
    """Return where the table at `start` ends, or else one that is by far the longest.

    Another table begins where, after numbers and an empty line, new names stand over numbers.
    """
    cells, starts = grid.cells, [start]
    gaps = np.flatnonzero(np.diff(grid.numbers[:-1]) > 1) + 1
    for at in gaps[gaps > start].tolist() if len(gaps) < min(50, len(cells) / 3) else []:
        above, here, below = (np.array(list(map(is_number, row))) for row in cells[at - 1 : at + 2])
        names = set(filterfalse(is_missing, cells[at, below]))
        is_new = not (cells[:at][:100] == cells[at]).all(axis=1).any()
        if above.any() and not here.any() and len(names) == below.sum() > 0 and is_new:
            starts.append(at)
    spans = list(pairwise([*starts, len(cells)]))
    *others, longest = sorted(sizes := [end - first for first, end in spans])
    if others and 2 * others[-1] > longest and not is_chosen:
        rows = ", ".join(map(str, grid.numbers[starts]))
        message = (
            f"Tables start in rows {rows}. Set header= to the row of names of the one you want."
        )
        raise Question(message, "header")
    return spans[0 if is_chosen else sizes.index(longest)]
