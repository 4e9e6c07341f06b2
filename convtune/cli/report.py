"""Runs `convtune report`, which writes one self-contained page with a summary and a section for each device."""

from collections.abc import Iterable, Sequence
from html import escape
from importlib.util import find_spec
from pathlib import Path
from string import Template
from typing import NamedTuple

from convtune.commands.report import Review, ReviewedLayer, Workload, review_store, review_tables, workloads_of
from convtune.commands.terminal import counted, gain_in_words, microseconds, op_text, short_config
from convtune.errors import InputError, Unavailable
from convtune.tuning.store import Store
from convtune.util.files import write_atomically

_COLUMNS = ("op", "dtype", "shape", "tiling", "time, µs", "TFLOP/s", "roofline", "validated")
_COSTLIEST = 8


class Cell(NamedTuple):
    text: str
    value: float | None = None  # A numeric cell is sorted by this.


def run_report(paths: tuple[Path, ...], output: Path, storage: str | None) -> None:
    if find_spec("plotly") is None:
        raise Unavailable("the report is drawn with Plotly: pip install 'convtune[report]'")
    by_device = review_tables(paths) if paths else review_store(Store(storage, create=False))
    if not by_device:
        raise InputError("there is nothing to report; run `convtune search` first")
    write_atomically(output, _page(by_device))
    print(output)


def _page(by_device: list[list[Review]]) -> str:
    from convtune.cli import plots  # This needs Plotly.

    template = Template(Path(__file__).with_name("report.html").read_text(encoding="utf-8"))
    summaries = "\n".join(map(_summary, by_device))
    sections = "\n".join(_section(reviews, plots.figures(reviews)) for reviews in by_device)
    return template.substitute(plotly=plots.get_plotlyjs(), summaries=summaries, sections=sections)


def _section(reviews: list[Review], figures: list[str]) -> str:
    parts = [f"<h2>{escape(reviews[0].device.name)}, in detail</h2>", *figures]
    for timing in ("measured", "predicted"):
        if own := [review for review in reviews if review.entry.measurement.timing == timing]:
            cards = sorted({card.in_words() for review in own if (card := review.entry.measurement.card)})
            how = f"on {'; '.join(cards)}" if cards else ""
            if timing == "predicted":
                how = "by the cost model, not measured"
            parts.append(f"<h3>{counted(len(own), 'time')} {timing} {escape(how)}</h3>")
            parts.append(_html_table(_COLUMNS, map(_cells, own), timing))
    return "\n".join(parts)


def _cells(review: Review) -> list[Cell]:
    entry, problem = review.entry, review.entry.problem
    texts = (op_text(problem.to_fields()), problem.dtype, str(problem.shape), short_config(entry.config.as_dict()))
    remark = f" ({review.doubt})" if review.doubt else ""
    numbers = [Cell(f"{microseconds(entry.time_us)} {entry.measurement.timing}{remark}", entry.time_us)]
    if review.is_telling:
        share = review.roofline_share
        numbers += [Cell(f"{review.tflops:.3g}", review.tflops), Cell(f"{share:.0%}", share)]
    else:
        numbers += [Cell("", 0)] * 2
    return [*map(Cell, texts), *numbers, Cell(entry.validation.backend)]


def _summary(reviews: list[Review]) -> str:
    workloads = workloads_of(reviews)
    columns = "network", "work", "layers", "total, µs", "gain over untuned", "gain over the peer"
    parts = [f"<h2>{escape(reviews[0].device.name)}</h2>", _html_table(columns, map(_totals, workloads))]
    parts.append(f'<p class="note">{escape(" ".join(_notes(reviews, workloads)))}</p>')
    return "\n".join([*parts, "<h3>The layers that cost most</h3>", _costliest(workloads)])


def _costliest(workloads: Sequence[Workload]) -> str:
    layers = [(workload, layer) for workload in workloads for layer in workload.layers]
    rows = [_layer_cells(*pair) for pair in sorted(layers, key=lambda pair: -pair[1].time_us)[:_COSTLIEST]]
    columns = "of", "layer", "shape", "tiling", "count", "in all, µs", "of the total", "roofline"
    first = 0 if len(workloads) > 1 else 1  # With one workload, there is no need to say which.
    return _html_table(columns[first:], (row[first:] for row in rows))


def _layer_cells(workload: Workload, layer: ReviewedLayer) -> list[Cell]:
    entry, share = layer.review.entry, layer.time_us / workload.time_us
    return [
        Cell(", ".join(filter(None, [workload.network, workload.kind]))),
        Cell(layer.name),
        Cell(str(entry.problem.shape)),
        Cell(short_config(entry.config.as_dict())),
        Cell(str(layer.repeats), layer.repeats),
        Cell(f"{microseconds(layer.time_us)} {workload.timing}", layer.time_us),
        Cell(f"{share:.0%}", share),
        Cell(f"{layer.review.roofline_share:.0%}", layer.review.roofline_share),
    ]


def _totals(workload: Workload) -> list[Cell]:
    gains = {"not recorded": workload.gain_over_untuned, "not compared": workload.gain_over_baseline}
    return [
        Cell(workload.network or "each problem once"),
        Cell(workload.kind),
        Cell(str(workload.layer_count), workload.layer_count),
        Cell(f"{microseconds(workload.time_us)} {workload.timing}", workload.time_us),
        *(
            Cell(gain_in_words(gain, workload.layer_count), gain.ratio) if gain else Cell(why, 0)
            for why, gain in gains.items()
        ),
    ]


def _notes(reviews: list[Review], workloads: Sequence[Workload]) -> list[str]:
    notes = ["A gain is the other's time over ours, so above 1 ours is faster. Untuned is the cost model's own choice."]
    if baselines := sorted({review.entry.comparison.baseline for review in reviews if review.entry.comparison} - {""}):
        notes.append(f"The peer is {'; '.join(baselines)}.")
    else:
        notes.append("convtune.torch.tune and convtune bench --record compare a table with PyTorch, its peer.")
    if any(workload.timing == "predicted" for workload in workloads):
        notes.append("Predicted times, and their gains, are the cost model's, and were not measured.")
    if any("winograd" in review.entry.config.kernel for review in reviews):
        notes.append("The roofline counts a direct convolution's multiplies, so Winograd's method can pass 100%.")
    if unsound := sum(not review.is_telling for review in reviews):
        notes.append(f"The totals leave out {counted(unsound, 'unsound time')}.")
    return notes


def _html_table(columns: Sequence[str], rows: Iterable[Sequence[Cell]], style: str = "") -> str:
    listed = list(rows)
    classes = [' class="number"' * (cell.value is not None) for cell in (listed[0] if listed else map(Cell, columns))]
    head = "".join(
        f"<th{style_attribute}><button>{name}</button></th>"
        for name, style_attribute in zip(columns, classes, strict=True)
    )
    body = "\n".join(f"<tr>{''.join(map(_cell, row))}</tr>" for row in listed)
    return f'<table class="{style}"><thead><tr>{head}</tr></thead><tbody>\n{body}\n</tbody></table>'


def _cell(cell: Cell) -> str:
    value = "" if cell.value is None else f' data-value="{cell.value}"'
    return f"<td{value}>{escape(cell.text)}</td>"
