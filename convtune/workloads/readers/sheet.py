"""CSV and TSV, as spreadsheets save them."""

import csv
import io
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from convtune.errors import InputError, excerpt
from convtune.workloads.layer import Listing, Sizing
from convtune.workloads.readers.collector import MAX_SHAPES, Collector
from convtune.workloads.readers.columns import LABELS, Columns, columns_of, field_of
from convtune.workloads.readers.record import Record
from convtune.workloads.readers.totals import Totals, is_labelled
from convtune.workloads.writers import unguarded

_DELIMITERS = "\t;,"  # a comma last, since the shapes in a sheet of one column may hold commas
_MAX_TITLE_ROWS = 50
_MAX_COLUMNS = 16_384  # as in Excel
_DECIMAL_COMMA = re.compile(r"[0-9]++,(?!000$)0++")
# Where semicolons part the cells, a comma is the decimal mark, and a point parts thousands.
_THREE_DECIMALS = re.compile(r"[0-9]++,000")
_POINTED_THOUSANDS = re.compile(r"[1-9][0-9]{0,2}\.(?!000$)[0-9]{3}(?:\.[0-9]{3})*+")
_SINGLE_NUMBERS = ("batch", "channels", "filters", "size_h", "size_w")


class _Row(NamedTuple):
    line: int
    cells: list[str]


class _Header(NamedTuple):
    row: _Row
    delimiter: str
    fields: set[str]


def recognises(text: str) -> bool:
    return _find_header(text) is not None


def read(text: str, origin: str, sizing: Sizing) -> Listing:
    if not (header := _find_header(text)):
        raise InputError(f"{origin}: no row names the columns; expected shape, or N,C,H,W,K,R,S")
    found = Collector()
    with found.at(f"{origin}, line {header.row.line}"):
        columns = columns_of(tuple(cell.strip() for cell in header.row.cells))
    rows = list(islice(_data_rows(text, origin, header), MAX_SHAPES + 1))
    found.expect(len(rows), origin)
    records = []
    for row in rows:
        with found.at(f"{origin}, line {row.line}"):
            records.append(_record(columns, row.cells, header.delimiter))
    totals, filled = Totals(records), {field for record in records for field in record.values}
    for row, record in zip(rows, records, strict=True):
        with found.at(f"{origin}, line {row.line}"):
            _read_row(found, record, row.cells, totals, sizing, filled)
    return found.listing


def _read_row(
    found: Collector, record: Record, cells: list[str], totals: Totals, sizing: Sizing, filled: set[str]
) -> None:
    labelled, first_cell = is_labelled(cells), next((cell.strip() for cell in cells if cell.strip()), "")
    if _is_title(record, cells):
        totals.end_section()
        return found.skip(f"a row with no shape in it, {excerpt(first_cell)}")
    layer = None
    if not totals.is_summary(record, labelled):
        with suppress(*[InputError] if labelled else []):
            layer = record.layer(sizing)
    if layer is None:
        totals.end_section()
        return found.skip(f"a row that sums up the others, {excerpt(first_cell)}")
    totals.add(record)
    found.add(layer)
    for remark in record.remarks(filled):
        found.remark(remark)
    if labelled and "shape" not in record.values:
        found.remark("it is named like a total, but its numbers are not one; it is read as a layer")
    return None


def _find_header(text: str) -> _Header | None:
    """Finds the row near the top, and the delimiter, that give the most known headings."""
    candidates = []
    for delimiter in _DELIMITERS:
        with suppress(InputError):  # under the wrong delimiter, quotes need not make sense
            for row in islice(_rows(text, "", delimiter), _MAX_TITLE_ROWS):
                fields = {field for cell in row.cells[:_MAX_COLUMNS] if (field := field_of(cell))}
                if "shape" in fields or len(fields) > 1:
                    candidates.append(_Header(row, delimiter, fields))
    return max(candidates, key=lambda each: (len(each.fields), len(each.row.cells)), default=None)


def _rows(text: str, origin: str, delimiter: str) -> Iterator[_Row]:
    """Yields the rows that are not blank."""
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=True)
    line = 1
    try:
        for cells in reader:
            if "".join(cells).strip():
                yield _Row(line, cells)
            line = reader.line_num + 1
    except csv.Error as error:
        raise InputError(f"{origin}, line {line}: {error}; check its quotes") from None


def _data_rows(text: str, origin: str, header: _Header) -> Iterator[_Row]:
    for row in _rows(text, origin, header.delimiter):
        if row.line > header.row.line and row.cells != header.row.cells and not row.cells[0].startswith("# "):
            yield row


def _record(columns: Columns, raw_cells: list[str], delimiter: str) -> Record:
    cells = [cell.strip() for cell in raw_cells]
    if delimiter == ";":
        cells = list(map(_without_continental_marks, cells))
    if (name := columns.positions.get("name", len(cells))) < len(cells):
        cells[name] = unguarded(raw_cells[name])
    if _has_decimal_commas(columns, cells):
        cells = [cell.replace(",", ".") if _DECIMAL_COMMA.fullmatch(cell) else cell for cell in cells]
    if columns.is_scale_sim:
        _join_second_stride(columns, cells)
    _check_overflow(columns, cells)
    return Record(columns, cells)


def _without_continental_marks(cell: str) -> str:
    """With decimal commas 16,000 may mean sixteen, so it becomes 16.000, which is refused as ambiguous."""
    if _THREE_DECIMALS.fullmatch(cell):
        return cell.replace(",", ".")
    return cell.replace(".", "") if _POINTED_THOUSANDS.fullmatch(cell) else cell


def _has_decimal_commas(columns: Columns, cells: list[str]) -> bool:
    """`1,0` is a pair of numbers, unless the row also writes a single number that way."""
    positions = (columns.positions.get(field, len(cells)) for field in _SINGLE_NUMBERS)
    return any(position < len(cells) and _DECIMAL_COMMA.fullmatch(cells[position]) for position in positions)


def _join_second_stride(columns: Columns, cells: list[str]) -> None:
    """SCALE-Sim takes a number after Strides, under no heading, as the stride along the width."""
    stride = columns.positions.get("stride", len(cells))
    if stride + 1 < len(cells) and cells[stride + 1].isdecimal() and not any(columns.headings[stride + 1 :]):
        cells[stride : stride + 2] = [f"{cells[stride]},{cells[stride + 1]}"]


def _check_overflow(columns: Columns, cells: list[str]) -> None:
    """A number past the last heading means that a cell was split, and the row is out of step."""
    for cell in cells[len(columns.headings) :]:
        if cell[:1].isdecimal():
            raise InputError(
                f"{excerpt(cell)} lies past the last column; a cell that holds a comma goes between quotes"
            )


def _is_title(record: Record, cells: list[str]) -> bool:
    """True for a row between the layers that is a section's name, or a total of the counts alone."""
    filled = [cell.strip() for cell in cells if cell.strip()]
    is_lone_text = len(filled) == 1 and not filled[0][0].isdecimal() and "shape" not in record.values
    return is_lone_text or all(field in LABELS for field in record.values)
