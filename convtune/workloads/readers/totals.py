"""Tells a sheet's rows of totals and averages from its layers, by their arithmetic more than by their names."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence

from convtune.util.numerals import number_in
from convtune.workloads.readers.columns import LABELS
from convtune.workloads.readers.record import Record

_WORDS = (
    "(?:sub-?)?totals?|sums?|summe|gesamt|somme|suma|totale|totaal|average|avg|mean|median|max(?:imum)?|min(?:imum)?"
)
_LABEL = re.compile(
    rf"(?:.{{0,40}} )?(?:{_WORDS})(?::| \(.{{0,40}}\)| of .{{0,40}})?|(?:sub)?total .{{0,40}}", re.IGNORECASE
)
_LEAST_COLUMNS = 4  # This many columns must add up for an unlabelled row to be a total.

_ByField = dict[str, float]


def is_labelled(cells: Iterable[str]) -> bool:
    """True if a row's first words are those of a total. A layer may be called `mean` too."""
    words = next((cell.strip() for cell in cells if any(map(str.isalpha, cell))), "")
    return bool(_LABEL.fullmatch(words))


class _Tally:
    def __init__(self) -> None:
        self.rows, self.sums = 0, Counter[str]()
        self._least: _ByField = {}
        self._most: _ByField = {}

    def add(self, numbers: _ByField) -> None:
        self.rows += 1
        self.sums.update(numbers)
        for field, number in numbers.items():
            self._least[field] = min(number, self._least.get(field, number))
            self._most[field] = max(number, self._most.get(field, number))

    def sums_in(self, numbers: _ByField) -> int:
        return sum(number == self.sums[field] for field, number in numbers.items())

    def has_statistic(self, numbers: _ByField) -> bool:
        """True if a row's numbers are the rounded averages, or the extremes, of these layers."""
        averages = {field: total / self.rows for field, total in self.sums.items()}
        return any(
            all(abs(number - statistic.get(field, 0)) <= 0.5 for field, number in numbers.items())
            for statistic in (averages, self._least, self._most)
        )


class Totals:
    """Recognises a row that totals its section, all rows above it, or all other rows. It sees the layers in order."""

    def __init__(self, records: Sequence[Record]) -> None:
        self._section, self._above, self._whole = _Tally(), _Tally(), _Tally()
        self._numbers = {record: _numbers_of(record) for record in records}
        for numbers in filter(None, self._numbers.values()):
            self._whole.add(numbers)

    def add(self, record: Record) -> None:
        self._section.add(self._numbers[record])
        self._above.add(self._numbers[record])

    def end_section(self) -> None:
        self._section = _Tally()

    def is_summary(self, record: Record, labelled: bool) -> bool:
        numbers = self._numbers[record]
        doubled = {field: 2 * number for field, number in numbers.items()}  # since the whole includes this row
        sums = [(tally.rows, tally.sums_in(numbers)) for tally in (self._section, self._above)]
        sums.append((self._whole.rows - 1, self._whole.sums_in(doubled)))
        if any(rows > 1 and columns == len(numbers) >= _LEAST_COLUMNS for rows, columns in sums):
            return True
        if not labelled or not numbers:
            return False
        # The sum of one row is that row, and any two layers share some numbers, so then all must agree.
        if any(columns == len(numbers) or (rows > 1 and 2 * columns > len(numbers)) for rows, columns in sums):
            return True
        return any(tally.rows > 1 and tally.has_statistic(numbers) for tally in (self._section, self._above))


def _numbers_of(record: Record) -> _ByField:
    """Returns the numbers of a row's shape. A zero is left out, as it is the sum of any column of zeros."""
    numbers = ((field, number_in(str(value))) for field, value in record.values.items() if field not in LABELS)
    return {field: number for field, number in numbers if number}
