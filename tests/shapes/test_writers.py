import csv
import io

import pytest

from convtune.problem import Variant, parse_shape
from convtune.workloads import Layer
from convtune.workloads.writers import describe, to_csv, to_json

CONV = parse_shape("2x4x9x9:8x2x3x3:pad=0,1,0,1:stride=2:groups=2")
MEAN = parse_shape("2x4x7x7:mean=2,3")
FORMULAS = ["=SUM(A1)", "+1", "-x", "@here", " =1"]
NAMES = ["", "a,b;c", 'say "hi"', "'", "'=kept", "# one", "007", "1,0", "no", " a ", "層\U0001f600", *FORMULAS]


def rows(layers):
    return [describe(layer, [layer.name, "other"]) for layer in layers]


def test_describe():
    size = 2 * 4 * 9 * 9 + 8 * 2 * 3 * 3 + 2 * 8 * 4 * 4
    assert list(describe(Layer(CONV, "a", 3, "dgrad", "float32"), ["a", "b"]).items()) == [
        ("name", "a"),
        ("shape", str(CONV)),
        ("count", 3),
        ("op", "dgrad"),
        ("dtype", "float32"),
        ("layers", ["a", "b"]),
        ("output", "2x8x4x4"),
        ("flops", 9216),
        ("bytes", 4 * size),
        ("intensity", pytest.approx(9216 / (4 * size))),
    ]


def test_what_is_not_stated_is_left_out():
    row = describe(Layer(MEAN), [])
    assert not {"op", "dtype"} & set(row)
    assert (row["output"], row["bytes"]) == ("2x4x1x1", 2 * (392 + 8))


@pytest.mark.parametrize(
    ("write", "name"), [(to_csv, "a.csv"), (to_json, "a.json"), (to_csv, "piped"), (to_json, "piped")]
)
def test_round_trip(read, write, name):
    layers = [Layer(CONV, each, count) for count, each in enumerate(NAMES, 1)]
    layers += [Layer(CONV, op="wgrad", dtype="tf32"), Layer(MEAN), Layer(MEAN, op="mean_grad")]
    for shape in ("2x4x9:8x2x3:pad=2,0:groups=2", "2x4x5x6x7:8x4x1x2x3:pad=0,1,2,3,4,5:stride=1,2,3"):
        layers.append(Layer(parse_shape(shape), op="dgrad", variant=Variant("nchw", "residual+gelu_tanh")))
    listing = read(write(rows(layers)), name)
    assert listing.layers == layers
    assert not listing.skipped
    assert read(write([]), name).layers == []


def test_no_cell_is_a_formula():
    text = to_csv(rows(Layer(CONV, name) for name in FORMULAS))
    cells = [cell for row in csv.reader(io.StringIO(text)) for cell in row]
    assert not any(cell.strip().startswith(("=", "+", "-", "@")) for cell in cells)
