"""Find rows that hold the sum, mean, count or spread of other rows.

Evidence is counted in bits: 10 bits is a coincidence that real data would show about once in
2¹⁰ tries. Matching values give most of it, and an odd label or an empty line adds a little.
`values[j]` is a column of the table, so `values[:, i]` is a row.
"""

import re
from collections import Counter
from collections.abc import Iterator

import numpy as np

from linreg_helpers.own_data.tables.matching import NO_MATCH, match, rounding, without_copies

ASK, SURE = 8.5, 18  # bits at which to ask the reader, and at which to leave rows out unasked
_BLOCK = 12  # the most rows in a block of statistics

_TOTAL = r"(grand |sub-?)?total[es]?|sum|summe|suma|gesamt|totaal"
_CENTRE = r"mean|average|avg|median|mittelwert|moyenne"
_OTHER = r"(min|max)(imum)?|count|variance|sd|std?\.? ?dev"  # Max and SD may also be names.
_SUMMARY_WORD = re.compile(rf"(?i)\b({_TOTAL}|{_CENTRE}|{_OTHER})\b")
_ONLY_TOTAL = re.compile(rf"(?i)({_TOTAL})\W*(\(.*\))?")
_PLAIN_NAME = re.compile(rf"(?i)({_TOTAL}|{_CENTRE})\W*(\(.*\))?")
_WORD = re.compile(r"[\u3040-\u9fff]|[^\W\d]+")  # Chinese and Japanese have no spaces.

# The evidence, whether more than their values sets the rows apart, and the rows.
Proposal = tuple[float, bool, np.ndarray]


@np.errstate(all="ignore")  # An empty column or an overflow gives NaN, which matches nothing.
def find_summaries(
    values: np.ndarray, labels: list[list[str]], row_numbers: np.ndarray
) -> tuple[list[int], bool]:
    """Return the positions of the rows that look like summaries, and whether all surely are."""
    rows = everything = np.arange(len(row_numbers))
    sections, is_sure = row_numbers - rows, True  # A new section starts at each empty line.
    while len(rows) > 2 and len(values):  # Subtotals hide a grand total until they are gone.
        search = _Search(without_copies(values), labels, sections[rows])
        bits, is_clear, found = max(search.proposals(), key=lambda proposal: proposal[0])
        if bits < ASK:
            break
        is_sure &= bool(is_clear and bits >= SURE)
        rows, values = np.delete(rows, found), np.delete(values, found, axis=1)
        labels = [np.delete(np.array(cells, dtype=object), found).tolist() for cells in labels]
    return np.delete(everything, rows).tolist(), is_sure


class _Search:
    def __init__(self, values: np.ndarray, labels: list[list[str]], sections: np.ndarray) -> None:
        self.values, self.sections, self.rows = values, sections, np.arange(len(sections))
        self.known = np.isfinite(values)
        self.zeroed = np.where(self.known, values, 0)
        self.hints = np.zeros(len(sections))  # the evidence in each row's label
        self.alone, self.called_so, self.sums_only = np.zeros((3, len(sections)), dtype=bool)
        # A family is rows that stand apart in the same way, such as by ending a section.
        self.families = [sections != np.roll(sections, -1)]
        for cells in labels:
            self._study(cells)

    def _study(self, cells: list[str]) -> None:
        def among(chosen: set[str]) -> np.ndarray:
            return np.fromiter(map(chosen.__contains__, cells), bool) if chosen else self.rows < 0

        counts = Counter(cells)
        once = {label for label, count in counts.items() if count == 1}
        named = set(filter(_SUMMARY_WORD.search, counts))
        # Subtotals share a word, and one of them is near an end.
        words = {w for ws in map(_WORD.findall, cells[:2] + cells[-3:]) for w in ws[:1] + ws[-1:]}
        sharing = [{label for label in counts if word in label} for word in sorted(words)]
        for at, chosen in enumerate([{""} & counts.keys(), once, named, *sharing]):
            size = sum(counts[label] for label in chosen)
            if 0 < size <= len(cells) / 2:
                self.families.append(among(chosen))
                if at < 2:  # A blank or one-off label is a hint in itself.
                    rarity = min(np.log2(len(cells) / size), 5)
                    self.hints = np.maximum(self.hints, rarity * self.families[-1])
        self.alone |= among(once | {""})
        self.hints += 3 * among(named) + 3 * among(named & once)
        if 2 * counts[""] < len(cells):  # A column that is mostly empty holds notes at the side.
            self.called_so |= among(set(filter(_PLAIN_NAME.fullmatch, named & once)))
        # Beside Men and Women, a rate for Total is near their mean, yet it is data.
        self.sums_only |= among(set(filter(_ONLY_TOTAL.fullmatch, named - once)))

    def proposals(self) -> Iterator[Proposal]:
        for order in (self.rows, self.rows[::-1]):  # A summary may follow its rows, or lead them.
            yield from self._blocks_at_end(order)
            for rest in (order, order[1:]):  # The first row may be a grand total.
                yield self._subtotals(rest, np.flatnonzero(self._chain(rest)[rest]))
            for family in self.families:
                places = np.flatnonzero(family[order])
                yield self._subtotals(order, places)
                # If two rows follow the last group's mean, two may follow each: its SD and count.
                if len(places) > 1 and 1 < (size := len(order) - places[-1]) <= 4:
                    yield self._subtotals(order, np.unique(places[:, None] + np.arange(size)))
        yield from self._lone_rows()

    def _lone_rows(self) -> Iterator[Proposal]:
        """In a sorted table, a total or a mean can be anywhere."""
        half = self.zeroed.sum(axis=1, keepdims=True) / 2
        is_half = (np.abs(self.values - half) < 0.01 * np.abs(half)).any(axis=0)
        for row in [*np.flatnonzero(is_half)[:5], *np.flatnonzero(self.hints >= 4)[:5]]:
            bits = self._evidence(row, np.delete(self.rows, row)) - np.log2(len(self.rows)) / 2
            yield bits, self.hints[row] > 0, np.array([row])
        mean = 2 * half / self.known.sum(axis=1, keepdims=True)
        row = np.nan_to_num(np.abs(self.values / mean - 1), nan=1).max(axis=0).argmin()
        if self.alone[row]:  # Some row must be nearest to the means, so it takes more to tell.
            bits = self._evidence(row, np.delete(self.rows, row)) - np.log2(len(self.rows)) - 3
            yield bits, False, np.array([row])
        for row in np.flatnonzero(self.called_so):
            yield ASK, False, np.array([row])

    def _blocks_at_end(self, order: np.ndarray) -> Iterator[Proposal]:
        """Try each of the last rows as the first of a block of statistics of the rows before."""
        sums, counts = self.zeroed.sum(axis=1), self.known.sum(axis=1)
        is_growing = is_below = order[0] == 0
        few_sections = len(set(self.sections[order[-50:]])) <= 4
        for size in range(1, min(_BLOCK, len(order) - 2) + 1):
            block, above = order[-size:], order[:-size]
            first, hints = self.values[:, block[0]], self.hints[block]
            sums, counts = sums - self.zeroed[:, block[0]], counts - self.known[:, block[0]]
            gap = few_sections and self.sections[block[0]] != self.sections[above[-1]]
            # The full test is slow, so a block must grow from a match, or start with a sign of one.
            slack = rounding(first) + 1e-9 * np.abs(first)
            is_sum = (np.abs(first - sums) <= 0.01 * np.abs(sums) + slack).any()
            is_mean = 2 * (np.abs(first - sums / counts) <= slack).sum() >= np.isfinite(first).sum()
            has_sign = is_growing or is_sum or is_mean or (first == counts).any()
            if not (gap or hints[0] or has_sign and size <= len(above)):
                continue
            bits, oddness = self._match(block, above)
            matched, apart = bits > NO_MATCH, is_below & ((hints >= 3) | gap)
            is_growing = is_below and (matched.any() or oddness[0])
            own = hints + np.where(matched, bits, oddness * apart - 2)
            if size > 1 and own[0] < 5 - 4 * gap:  # A real row is often near a mean by luck.
                continue
            # Among statistics, a row with a label of its own may well be one that we do not know.
            has_begun = gap or own[0] > ASK
            others = np.where(matched | apart, own - 2, -7)
            others = np.maximum(others, np.where(self.alone[block] & has_begun, -1, -7))[1:]
            is_clear = has_begun and (matched | (hints >= 3)).all() and (gap or hints.any())
            yield own[0] + others.sum() + 4 * gap, is_clear and bits.max() > 2, block

    def _chain(self, order: np.ndarray) -> np.ndarray:
        """Mark rows that each hold the sum of the rows since the last, if they reach the end."""
        found: list[int] = []
        while len(order) > 2:
            for rows in (order[:50], order[:5000]):
                values, sums = self.values[:, rows[1:]], self.zeroed[:, rows[:-1]].cumsum(axis=1)
                equal = (np.abs(values - sums) <= 1e-4 * np.abs(sums)) & (sums != 0)
                hits = np.flatnonzero(2 * equal.sum(axis=0) > np.isfinite(values).sum(axis=0))
                if len(hits):
                    break
            if not len(hits) or len(found) > 2000:  # A column of 1s would go on and on.
                return self.rows < 0
            found.append(rows[hits[0] + 1])
            order = order[hits[0] + 2 :]
        return np.isin(self.rows, found)

    def _subtotals(self, order: np.ndarray, places: np.ndarray) -> Proposal:
        """Compare the row at each place with the run of other rows before it."""
        total, found, start, run, runs = 0.0, [], 0, order[:0], 0
        for place in places:
            if place > start:
                run, runs = order[start:place], runs + 1
            bits, start = self._evidence(order[place], run) if runs else NO_MATCH, place + 1
            total += bits - 2
            if bits > NO_MATCH:
                found.append(order[place])
            if total < -15:
                break
        total -= 3 * (runs == 1)  # There is no pattern to confirm it.
        return (total if 2 * len(found) >= len(places) else 0), runs > 1, np.array(found, dtype=int)

    def _evidence(self, row: int, covered: np.ndarray) -> float:
        bits = self._match(np.array([row]), covered)[0][0]
        # A label only adds weight to the values. Alone, it would pile up over many real rows.
        return bits + np.clip(2 * bits, 0, self.hints[row])

    def _match(self, rows: np.ndarray, covered: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """Return each row's evidence of being a statistic of those covered, and of being odd."""
        bits, sums, oddness = match(self.values[:, rows].T, self.values.take(covered, axis=1))
        return np.where(self.sums_only[rows], sums, bits), oddness
