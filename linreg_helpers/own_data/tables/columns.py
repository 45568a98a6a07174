"""Decide whether a column holds numbers or text, and which decimal mark it uses."""

import re
from collections import Counter
from collections.abc import Collection, Iterable

import numpy as np

from linreg_helpers.own_data.tables.asking import Question
from linreg_helpers.own_data.tables.cells import (
    CURRENCIES,
    MAY_BE_ZERO,
    NUMBER,
    UNIT,
    Style,
    as_written,
    is_missing,
    is_quantity,
)

MISSING_TEXT = {"", "NA", "N/A", "n/a", "#N/A", "NaN", "nan", "NULL", "null"}
_SHAPE = bytes.maketrans(b"23456789", b"11111111")
_DAY_AND_MONTH = re.compile(r"(0?[1-9]|[12]\d|3[01])\.(0[1-9]|1[012])")
_THOUSANDS_OF_DOLLARS = re.compile(r"[$£]1[01]{0,2},[01]{3}")  # a shape
# What else a cell with each mark might be: a date, a time or a version; a list of two choices.
_LOOKALIKE = {
    ".": re.compile(
        r"[0-5]?\d\.[0-5]\d|[1-9]\.\d|([12]\d|3[01])\.[1-9]|[12]\d{3}\.[01]?\d|\d\d?\.[12]\d{3}"
    ),
    ",": re.compile(r"([1-9]|1\d),(?!\1$)([1-9]|1\d)"),
}


def _shape(text: str) -> str:
    """Make each digit but 0 a 1. A long column has few shapes, so the rules look at those."""
    return text.encode().translate(_SHAPE).decode()


class Column:
    """The cells under one name, with the row number of each for messages."""

    def __init__(self, name: str, cells: list[str], row_numbers: np.ndarray) -> None:
        self.name, self.cells, self.row_numbers = name, cells, row_numbers
        self.joined = "\0".join(cells)
        counts = Counter(_shape(self.joined).split("\0"))
        self.missing_marks = set(filter(is_missing, counts))
        self.shapes = {s: count for s, count in counts.items() if s not in self.missing_marks}
        self.currencies = sorted(filter(self.joined.__contains__, CURRENCIES), key=self.joined.find)
        self.unit = self._usual_unit()
        bare = {s: s.replace(self.unit, "", 1).strip() for s in self.shapes if self.unit in s}
        # For each decimal mark, the shapes that it cannot read.
        self.misfits = {
            mark: {shape for shape in self.shapes if not form.fullmatch(bare.get(shape, ""))}
            for mark, form in NUMBER.items()
        }
        self.words = self.misfits["."] & self.misfits[","]
        # 02134 is a code and 01.03 a date, while 02 may well be a month or an hour.
        has_codes = any(re.fullmatch(r"0[01]{2,}|0[01]\.[01]{2}", shape) for shape in self.shapes)
        self.is_numeric = not has_codes and 2 * self._count(self.words) <= self._count(self.shapes)
        # 1.2M, 850K and 950 are meant as numbers, while 1A, 2B and 3 are labels.
        self.is_numeric |= all(map(is_quantity, self.words)) and "." in "".join(self.words)
        self.is_numeric &= bool(self.shapes) or self.missing_marks <= MISSING_TEXT

    def proven_mark(self) -> str | None:
        """Return the decimal mark, if some cell can mean nothing else and none says otherwise."""
        for mark, other in (".,", ",."):
            if self.misfits[mark] < self.misfits[other]:
                telling = self._cells(self.misfits[other] - self.words)
                return None if all(map(_LOOKALIKE[mark].fullmatch, telling)) else mark
        return "." if any(map(_THOUSANDS_OF_DOLLARS.fullmatch, self.shapes)) else None

    def decimal_mark(self, proven: set[str], separator: str) -> tuple[str, bool]:
        """Return the likely mark, given those that the columns prove, and whether it is sure."""
        shared = min(proven) if len(proven) == 1 else None
        usual = shared or ("," if separator == ";" else ".")
        if self.misfits["."] != self.misfits[","]:
            own = min(".,", key=lambda mark: self._count(self.misfits[mark]))
            if own == ".":  # Where the comma is usual, 17.11 is a date.
                are_dates = all(map(_DAY_AND_MONTH.fullmatch, self._cells(self.shapes)))
                return usual if are_dates else own, True
            if self.proven_mark():
                return own, True
            return shared or own, bool(shared) or separator != ","  # 1,2 may be a list.
        # Now any mark has exactly three digits after it.
        numbers = self.shapes.keys() - self.words
        marked = {shape for shape in numbers if "." in shape or "," in shape}
        if not marked:
            return usual, True
        written, whole = "." if "." in min(marked) else ",", numbers - marked
        # Three decimals are odd in money, and beside whole numbers such as 850.
        if shared:
            has_hundreds = any(len(shape) > 2 for shape in whole)
            return shared, not (shared == written and (self.currencies or has_hundreds))
        is_round = all(cell.endswith(("00", "50")) for cell in self._cells(marked))
        is_odd = self.currencies or whole or (is_round and self._count(marked) > 2)
        return usual, written == "." and separator in (",", " ") and not (proven or is_odd)

    def read(self, mark: str, is_sure: bool) -> None:
        """Set `values`: int64 if all are whole numbers, or else floats with NaN where not read."""
        self.style, self.is_sure = Style("%" in "".join(self.shapes), self.unit, mark), is_sure
        cells = self.cells
        if (plain := self.style.plain(self.joined)) != self.joined:
            cells = plain.split("\0")
        if unread := self.missing_marks | self.misfits[mark]:
            cells = np.where(self._where(unread), "nan", np.array(cells, dtype=object)).tolist()
        try:
            self.values: np.ndarray = np.array(cells, dtype=np.int64)
        except (ValueError, OverflowError):
            self.values = np.fromiter(map(float, cells), dtype=float, count=len(cells))

    def bad_cell(self) -> str | None:
        """Describe the first cell that stops the column being read as numbers."""
        mark, (usual, *others) = self.style.decimal, self.currencies or [""]
        bare = {shape for shape in self.shapes if self.style.percent and "%" not in shape}
        foreign = {shape for shape in self.shapes if set(shape) & set(others)}
        advice = "Correct or empty the cell, or if the column holds labels, name it in text=."
        if not (self.is_sure or self.words):
            reason = "can be read in two ways. Is the decimal mark a point or a comma?"
            marked = {shape for shape in self.shapes if "." in shape or "," in shape}
            raise Question(self._about(marked, f"{reason} Set decimal=."), "decimal", ".,")
        for shapes, reason in [
            (self.words, "is not a number written like the rest of the column"),
            (self.misfits[mark], f"is not a number when the decimal mark (decimal=) is {mark!r}"),
            (bare, "has no % sign, but other cells do"),
            (foreign, f"is not in {usual} like the cells above"),
        ]:
            if shapes:
                return self._about(shapes, f"{reason}. {advice}")
        return None

    def numbers(self, none: str | None) -> np.ndarray:
        """Return floats. None, or a dash among money, may be zero unless zero is written as 0."""
        values, dashes = self.values.astype(float), {"-", "–", "—"} if self.currencies else set()
        doubtful = {s for s in self.missing_marks if MAY_BE_ZERO.fullmatch(s) or s in dashes}
        if doubtful and none == "zero":
            values[self._where(doubtful)] = 0
        elif doubtful and none is None and not (values == 0).any():
            reason = "may mean zero, or that the value is missing. Set none= to zero or missing."
            raise Question(self._about(doubtful, reason), "none", ["zero", "missing"])
        return values

    def labels(self, literal: bool) -> np.ndarray:
        """Return the cells as text, with "" where missing. If `literal`, no word means missing."""
        missing = set() if literal else self.missing_marks & MISSING_TEXT
        # Among codes of its own length, or sales regions, NA is Namibia or North America.
        codes = {cell for cell in self.shapes if re.fullmatch("[A-Z]{2}", cell)} - {"NO", "OK"}
        if 2 * len(codes) > len(self.shapes) or self.shapes.keys() & {"EU", "EMEA", "APAC"}:
            missing.discard("NA")
        labels = np.array(as_written(self.joined).split("\0"), dtype=object)
        for mark in missing:
            labels[labels == mark] = ""
        return labels

    def _usual_unit(self) -> str:
        """Return the unit, such as "km" or "CHF", that most cells have, or ""."""
        units: Counter[str] = Counter()
        for shape, count in self.shapes.items():
            if found := UNIT.search(shape):
                units[found[0]] += count
        filled = self._count(self.shapes)
        for unit, count in units.items():
            total = count + units[f" {unit}"]
            if total == filled or (2 * total > filled and len(unit) > 1):  # 1A, 2A, 1B are labels.
                return unit.strip()
        return ""

    def _count(self, shapes: Iterable[str]) -> int:
        return sum(self.shapes[shape] for shape in shapes)

    def _cells(self, shapes: Collection[str]) -> Iterable[str]:
        return (cell for cell in self.cells if _shape(cell) in shapes)

    def _where(self, shapes: set[str]) -> np.ndarray:
        return np.fromiter(map(shapes.__contains__, _shape(self.joined).split("\0")), dtype=bool)

    def _about(self, shapes: set[str], reason: str) -> str:
        at = self._where(shapes).argmax()
        cell = as_written(self.cells[at])[:60]
        return f"Row {self.row_numbers[at]}, column {self.name!r}: {cell!r} {reason}"
