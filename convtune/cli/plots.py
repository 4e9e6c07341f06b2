"""Draws the report's plots as HTML. Measured times are solid, and predicted ones are not."""

from html import escape
from itertools import cycle
from typing import Any

import plotly.graph_objects as go
from plotly.offline import get_plotlyjs as get_plotlyjs

from convtune.commands.report import Review, roofs
from convtune.commands.terminal import op_text
from convtune.tables.entry import Entry
from convtune.util.grouping import grouped

_COLOURS = {
    "fprop": "#0072b2",
    "dgrad": "#d55e00",
    "wgrad": "#009e73",
    "mean_grad": "#cc79a7",
    "expand_depthwise": "#e69f00",
}
_LINE_COLOURS = (*_COLOURS.values(), "#222222")
_VARIANT_SYMBOLS = ("square", "diamond", "triangle-up", "triangle-down", "star")  # A plain problem is a circle.
_TICKS = [digit * 10.0**power for power in range(-4, 6) for digit in (1, 2, 5)]


def figures(reviews: list[Review]) -> list[str]:
    """Entries whose times are unsound are left out of the plots of times."""
    drawn, searched = (
        [review for review in reviews if review.is_telling],
        [review for review in reviews if review.trials],
    )
    pair = [plot(shown) for plot, shown in ((_roofline, drawn), (_progress, searched)) if shown]
    return ['<div class="pair">', *pair, "</div>", *([_times(drawn)] if drawn else [])]


def _roofline(reviews: list[Review]) -> str:
    figure = go.Figure()
    for dtype, (intensities, roof) in roofs(reviews).items():
        figure.add_scatter(x=intensities, y=roof, name=f"{dtype} roofline", line_color="#555", hoverinfo="name")
    variants = sorted({str(review.entry.problem.variant) for review in reviews} - {""})
    symbols = {"": "circle", **dict(zip(variants, cycle(_VARIANT_SYMBOLS)))}
    for name, group in grouped(reviews, lambda review: _series_name(review.entry)).items():
        first = group[0].entry
        symbol = symbols[str(first.problem.variant)]
        figure.add_scatter(
            x=[review.intensity for review in group],
            y=[review.tflops for review in group],
            text=[str(review.entry.problem) for review in group],
            name=name,
            mode="markers",
            marker={"color": _colour(first), "size": 9, "symbol": symbol if first.measured else f"{symbol}-open"},
        )
    figure.update_xaxes(type="log", title="FLOP per byte", tickvals=_TICKS)
    figure.update_yaxes(type="log", title="TFLOP/s", tickvals=_TICKS)
    return _html(figure, "Roofline")


def _times(reviews: list[Review]) -> str:
    """Draws a row for each shape, dtype and variant, with a bar for each op."""
    drawn = [review.entry for review in reviews]
    bars = grouped(drawn, lambda entry: f"{entry.problem.op}, {entry.measurement.timing}")
    figure = go.Figure()
    for name, entries in bars.items():
        figure.add_bar(
            y=list(map(_row_label, entries)),
            x=[entry.time_us for entry in entries],
            name=name,
            orientation="h",
            marker={"color": _colour(entries[0]), "pattern_shape": "" if entries[0].measured else "/"},
        )
    figure.update_xaxes(title="µs")
    figure.update_yaxes(autorange="reversed", type="category")
    rows = len(set(map(_row_label, drawn)))
    return _html(figure, "Time per layer", height=min(180 + rows * (10 + 7 * len(bars)), 6000))


def _progress(reviews: list[Review]) -> str:
    """Draws the searches that gained most, as many as there are colours to tell them apart."""
    figure = go.Figure()
    furthest = sorted(reviews, key=lambda review: -max(filter(None, review.progress()), default=1))
    for review, colour in zip(furthest, _LINE_COLOURS, strict=False):
        entry = review.entry
        figure.add_scatter(
            x=list(range(1, len(review.trials) + 1)),
            y=review.progress(),
            text=str(entry.problem),
            name=escape(f"{review.name or entry.problem.shape} {_series_name(entry)}"),
            mode="lines+markers",
            line={"color": colour, "shape": "hv", "dash": "solid" if entry.measured else "dot"},
        )
    figure.update_layout(legend={"orientation": "h", "y": -0.2})
    figure.update_xaxes(title="trial")
    figure.update_yaxes(title="best so far, over the final best")
    return _html(figure, "The searches that gained most")


def _series_name(entry: Entry) -> str:
    return f"{op_text(entry.problem.to_fields())}, {entry.measurement.timing}"


def _row_label(entry: Entry) -> str:
    return f"{entry.problem.shape} {entry.problem.dtype} {entry.problem.variant}".rstrip()


def _colour(entry: Entry) -> str:
    return _COLOURS[entry.problem.op]


def _html(figure: Any, title: str, height: int = 420) -> str:
    margin = {"l": 60, "r": 10, "t": 50, "b": 50}
    figure.update_layout(title=title, template="plotly_white", height=height, margin=margin, showlegend=True)
    return str(figure.to_html(full_html=False, include_plotlyjs=False, config={"displaylogo": False}))
