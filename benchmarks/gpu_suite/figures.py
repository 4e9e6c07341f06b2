"""The figures in docs/benchmarks.md's targets that a bench's means do not give. Each yields lines for the summary."""

import json
from statistics import geometric_mean

from convtune.problem import parse_shape

_LARGE_BYTES = 20e6


def stem(rows, session):
    for row in rows:
        if parse_shape(row["shape"]).c == 3:
            yield f"the stem's {row['op']}: {row['speedup']:.2f}x the peer's speed"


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


def _by_op(rows, column):
    values = {}
    for row in rows:
        values.setdefault(row["op"], []).append(row[column])
    return values
