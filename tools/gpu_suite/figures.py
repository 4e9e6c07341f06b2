"""The figures in targets.md that a bench's means do not give. Each yields lines for the summary."""

import json
from statistics import geometric_mean

from convtune.problem import Problem, parse_shape

_LARGE_BYTES = 20e6


def stem(rows, session):
    for row in rows:
        if parse_shape(row["shape"]).c == 3:
            yield f"the stem's {row['op']}: {row['speedup']:.2f}x the baseline's speed"


def wide_3x3(rows, session):
    def is_wide(conv):
        return (conv.r, conv.s) == (3, 3) and conv.stride == (1, 1) and conv.c >= 256

    for op, rates in _by_op((row for row in rows if is_wide(parse_shape(row["shape"]))), "tflops").items():
        yield f"unit-stride 3x3 layers of 256 channels or more, {op}: {geometric_mean(rates):.0f} TFLOP/s"


def share_of_copy_bandwidth(rows, session):
    path = session.out / "probes.json"
    large = (row for row in rows if row["gbs"] * row["time_us"]["convtune"] * 1e3 > _LARGE_BYTES)
    for op, rates in _by_op(large, "gbs").items():
        rate = geometric_mean(rates)
        share = f", {rate / json.loads(path.read_text())['dram_gbs']:.0%} of copy bandwidth" if path.exists() else ""
        yield f"{len(rates)} layers over 20 MB, {op}: {rate:.0f} GB/s{share}"


def at_defaults(rows, session):
    """For float32, PyTorch lets cuDNN use TF32 unless it is told not to, and convtune uses it only if it is told to."""
    exact = {row["shape"]: row["time_us"]["convtune"] for row in rows if row["dtype"] == "float32"}
    with_tf32 = (row for row in rows if row["dtype"] == "tf32" and row["shape"] in exact)
    if speedups := [row["time_us"]["peer"] / exact[row["shape"]] for row in with_tf32]:
        yield f"at each side's defaults, our float32 against TF32: {geometric_mean(speedups):.2f}x the baseline's speed"


def each_layer(rows, session):
    for row in rows:
        yield f"{Problem.from_fields(row)}: {_beside(row['time_us']['convtune'], row['time_us']['peer'])}"


def network_total(rows, counts):
    """The rows are of one op, and `counts` says how often the network has each shape."""
    repeats = [counts[parse_shape(row["shape"])] for row in rows]

    def total(contender):
        return sum(count * row["time_us"][contender] for count, row in zip(repeats, rows, strict=True))

    return f"{sum(repeats)} of {counts.total()} layers take {_beside(total('convtune'), total('peer'))}"


def _beside(our_us, baseline_us):
    return f"{our_us:.1f} us against the baseline's {baseline_us:.1f} us, {baseline_us / our_us:.2f}x its speed"


def _by_op(rows, column):
    values = {}
    for row in rows:
        values.setdefault(row["op"], []).append(row[column])
    return values
