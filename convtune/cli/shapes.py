"""Runs `convtune shapes` and prints its results."""

import sys
from typing import Any

from convtune.commands.terminal import counted, print_json, print_table, skipped
from convtune.errors import InputError
from convtune.problem import Variant
from convtune.workloads import Listing, Selection, distinct_layers, read_source, writers
from convtune.workloads.networks import NAMES


def run_shapes(as_json: bool, as_csv: bool, **selectors: Any) -> None:
    if as_json and as_csv:
        raise InputError("give --json or --csv, not both")
    if not selectors["sources"]:
        return _list_networks(as_json)
    listing = Selection(**selectors).listing(skipped)
    rows = _rows(listing)
    if as_json or as_csv:
        text = (writers.to_json if as_json else writers.to_csv)(rows).rstrip("\r\n")
        # The text is UTF-8 in any locale, so that the names read back as they were.
        sys.stdout.buffer.write(f"{text}\n".encode(errors="surrogateescape"))
        return None
    stated = [name for name in ("op", "dtype", *Variant._fields) if any(name in row for row in rows)]
    columns = ["shape", *stated, ">count", "output", ">MFLOP", ">MB", ">FLOP/byte", "layers"]
    cells = [_cells(row, stated) for row in rows]
    print_table(columns, cells)
    total = writers.totals(rows)
    layers = counted(total["layers"], "layer")
    left_out = f"; {listing.left_out:,} more skipped" if listing.left_out else ""
    return print(f"\n{layers}, {total['distinct']:,} distinct, {total['flops'] / 1e9:,.2f} GFLOP{left_out}")


def _rows(listing: Listing) -> list[dict[str, Any]]:
    return [writers.describe(*distinct) for distinct in distinct_layers(listing.layers)]


def _cells(row: dict[str, Any], stated: list[str]) -> list[object]:
    names = ", ".join(row["layers"][:3]) + (", ..." if len(row["layers"]) > 3 else "")
    figures = (f"{row['flops'] / 1e6:,.1f}", f"{row['bytes'] / 1e6:,.2f}", f"{row['intensity']:,.1f}")
    fields = (str(row.get(name, "")).lower() for name in stated)
    return [row["shape"], *fields, row["count"], row["output"], *figures, names]


def _list_networks(as_json: bool) -> None:
    rows = []
    for name in NAMES:
        total = writers.totals(_rows(read_source(name)))
        rows.append({"name": name, "layers": total["layers"], "distinct": total["distinct"]})
    if as_json:
        print_json(rows)
    else:
        print_table(["network", ">layers", ">distinct"], [list(row.values()) for row in rows])
