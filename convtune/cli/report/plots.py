"""The report's plots, as HTML. A colour is an op; measured times are solid, and predicted ones are not."""

import itertools
import math
from collections import defaultdict
from typing import Any

import numpy as np
import plotly.graph_objects as go

from convtune.devices import Device
from convtune.model.roofline import intensity, tflops
from convtune.tables.entry import Entry
from convtune.tuning.records import Trial

_COLOURS = {"fprop": "#0072b2", "dgrad": "#d55e00", "wgrad": "#009e73", "mean_grad": "#cc79a7"}
_TICKS = [digit * 10.0**power for power in range(-4, 6) for digit in (1, 2, 5)]


def roofline(device: Device, entries: list[Entry]) -> str:
    figure, intensities = go.Figure(), [intensity(entry.problem) for entry in entries]
    span = np.geomspace(min(intensities) / 2, max(intensities) * 2, 200)
    for dtype in sorted({entry.problem.dtype for entry in entries}):
        roof = np.minimum(device.peak_tflops(dtype), span * device.dram_gbs / 1e3)
        figure.add_scatter(x=span, y=roof, name=f"{dtype} roofline", line_color="#555", hoverinfo="name")
    for (op, timing), group in _series(entries).items():
        figure.add_scatter(
            x=[intensity(entry.problem) for entry in group],
            y=[tflops(entry.problem, entry.time_us) for entry in group],
            text=[str(entry.problem) for entry in group],
            name=f"{op}, {timing}",
            mode="markers",
            marker={"color": _COLOURS[op], "size": 9, "symbol": "circle" if timing == "measured" else "circle-open"},
        )
    figure.update_xaxes(type="log", title="FLOP per byte", tickvals=_TICKS)
    figure.update_yaxes(type="log", title="TFLOP/s", tickvals=_TICKS)
    return _html(figure, "Roofline")


def times(entries: list[Entry]) -> str:
    figure = go.Figure()
    for (op, timing), group in _series(entries).items():
        figure.add_bar(
            y=[f"{entry.problem.shape} {entry.problem.dtype} {entry.problem.variant}".rstrip() for entry in group],
            x=[entry.time_us for entry in group],
            name=f"{op}, {timing}",
            orientation="h",
            marker={"color": _COLOURS[op], "pattern_shape": "" if timing == "measured" else "/"},
        )
    figure.update_xaxes(title="µs")
    figure.update_yaxes(autorange="reversed", type="category")
    layers = len({(entry.problem.shape, entry.problem.dtype, entry.problem.variant) for entry in entries})
    return _html(figure, "Time per layer", height=min(180 + layers * (10 + 7 * len(figure.data)), 6000))


def progress(searches: list[tuple[Entry, list[Trial]]]) -> str:
    figure, named = go.Figure(), set()
    for entry, trials in searches:
        best = list(itertools.accumulate((trial.time_us or math.inf for trial in trials), min))
        name = f"{entry.problem.op}, {entry.timing}"
        figure.add_scatter(
            x=list(range(1, len(best) + 1)),
            y=[time / best[-1] if time < math.inf else None for time in best],
            text=str(entry.problem),
            name=name,
            legendgroup=name,
            showlegend=name not in named,
            mode="lines",
            line={"color": _COLOURS[entry.problem.op], "shape": "hv", "dash": "solid" if entry.measured else "dot"},
        )
        named.add(name)
    figure.update_xaxes(title="trial")
    figure.update_yaxes(title="best so far, over the final best")
    return _html(figure, "Each search's progress")


def _series(entries: list[Entry]) -> dict[tuple[str, str], list[Entry]]:
    series: defaultdict[tuple[str, str], list[Entry]] = defaultdict(list)
    for entry in entries:
        series[entry.problem.op, entry.timing].append(entry)
    return series


def _html(figure: Any, title: str, height: int = 420) -> str:
    margin = {"l": 60, "r": 10, "t": 50, "b": 50}
    figure.update_layout(title=title, template="plotly_white", height=height, margin=margin, showlegend=True)
    return str(figure.to_html(full_html=False, include_plotlyjs=False, config={"displaylogo": False}))
