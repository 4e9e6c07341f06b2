"""What the report opens with: each workload's total and gains, and the layers that cost most."""

from collections.abc import Sequence
from html import escape

from convtune.cli.report.tables import Cell, html_table
from convtune.commands.review import Review, ReviewedLayer, Workload, workloads_of
from convtune.commands.terminal import counted, gain_in_words, microseconds, short_config

_COSTLIEST = 8


def summary(reviews: list[Review]) -> str:
    """Of one device."""
    workloads = workloads_of(reviews)
    columns = "network", "work", "layers", "total, µs", "gain over untuned", "gain over the peer"
    parts = [f"<h2>{escape(reviews[0].device.name)}</h2>", html_table(columns, map(_totals, workloads))]
    parts.append(f'<p class="note">{escape(" ".join(_notes(reviews, workloads)))}</p>')
    return "\n".join([*parts, "<h3>The layers that cost most</h3>", _costliest(workloads)])


def _costliest(workloads: Sequence[Workload]) -> str:
    layers = [(each, layer) for each in workloads for layer in each.layers]
    rows = [_cells(*pair) for pair in sorted(layers, key=lambda pair: -pair[1].time_us)[:_COSTLIEST]]
    columns = "of", "layer", "shape", "tiling", "count", "in all, µs", "of the total", "roofline"
    first = 0 if len(workloads) > 1 else 1  # with one workload, there is no need to say which
    return html_table(columns[first:], (row[first:] for row in rows))


def _cells(workload: Workload, layer: ReviewedLayer) -> list[Cell]:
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
    gains = {"not recorded": workload.gain_over_untuned, "not raced": workload.gain_over_baseline}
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
    if peers := sorted({review.entry.comparison.baseline for review in reviews if review.entry.comparison} - {""}):
        notes.append(f"The peer is {'; '.join(peers)}.")
    else:
        notes.append("convtune.torch.tune and convtune bench --record race a table against PyTorch, its peer.")
    if any(each.timing == "predicted" for each in workloads):
        notes.append("Predicted times, and their gains, are the cost model's, and were not measured.")
    if any("winograd" in each.entry.config.kernel for each in reviews):
        notes.append("The roofline counts a direct convolution's multiplies, so Winograd's method can pass 100%.")
    if unsound := sum(not each.is_telling for each in reviews):
        notes.append(f"The totals leave out {counted(unsound, 'unsound time')}.")
    return notes
