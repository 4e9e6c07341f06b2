"""Layers as JSON and CSV, in forms that read back as the same layers."""

import csv
import io
import json
from collections.abc import Iterable, Sequence
from typing import Any

from convtune.problem import Problem, Shape, Variant
from convtune.workloads.layer import Layer

_COLUMNS = ("name", "shape", "count", "op", "dtype", "layers", "output", "flops", "bytes", "intensity")
_GUARD = "'"
# A spreadsheet takes the first four for a formula; our reader takes the others for a comment and a guard.
_SPECIAL_STARTS = ("=", "+", "-", "@", "#", _GUARD)


def describe(layer: Layer, names: Sequence[str]) -> dict[str, Any]:
    """`output` is the forward pass's, whatever the op. `intensity` is in FLOPs per byte."""
    shape = layer.shape
    size = Problem(shape, shape.default_op, layer.dtype or "float16").bytes
    stated = {"op": layer.op, "dtype": layer.dtype, **layer.variant._asdict()}
    return {
        "name": layer.name,
        "shape": str(shape),
        "count": layer.count,
        **{key: value for key, value in stated.items() if value is not None},
        "layers": list(names),
        "output": "x".join(map(str, _output_dims(shape))),
        "flops": shape.flops,
        "bytes": size,
        "intensity": shape.flops / size,
    }


def totals(rows: Sequence[dict[str, Any]]) -> dict[str, int]:
    """Adds up the rows that `describe` returned."""
    flops = sum(row["count"] * row["flops"] for row in rows)
    return {"layers": sum(row["count"] for row in rows), "distinct": len(rows), "flops": flops}


def to_json(rows: Iterable[dict[str, Any]]) -> str:
    return json.dumps(list(rows), indent=2) + "\n"


def to_csv(rows: Iterable[dict[str, Any]]) -> str:
    text, rows = io.StringIO(), list(rows)
    stated = [name for name in Variant._fields if any(name in row for row in rows)]
    writer = csv.DictWriter(text, [*_COLUMNS, *stated], lineterminator="\n")
    writer.writeheader()
    for row in rows:
        writer.writerow({**row, "name": _guarded(row["name"]), "layers": _guarded(" ".join(row["layers"]))})
    return text.getvalue()


def unguarded(cell: str) -> str:
    """Returns the name in a cell: exactly the one that `to_csv` guarded, or else the cell's text."""
    return cell[1:] if _guarded(cell[1:]) == cell else cell.strip()


def _guarded(name: str) -> str:
    return _GUARD + name if name.startswith(_SPECIAL_STARTS) or name != name.strip() else name


def _output_dims(shape: Shape) -> tuple[int, ...]:
    dims = shape.tensors["y"]
    return (dims[0], dims[-1], *dims[1:-1]) if shape.has_layout else dims
