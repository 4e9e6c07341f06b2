"""The report as one self-contained page, with a section for each device."""

from collections import defaultdict
from html import escape
from pathlib import Path
from string import Template
from typing import NamedTuple

from plotly.offline import get_plotlyjs

from convtune.cli.display import counted, microseconds, op_text, short_config
from convtune.cli.report import plots
from convtune.devices import Device
from convtune.model.roofline import roofline_share, tflops
from convtune.tables.entry import Doubt, Entry
from convtune.tuning.records import Trial

_COLUMNS = ("op", "dtype", "shape", "tiling", "time, µs", "TFLOP/s", "roofline", "validated")
_UNUSABLE = (Doubt.ANOTHER_CONFIG, Doubt.DISTURBED)


class Row(NamedTuple):
    device: Device
    entry: Entry
    trials: list[Trial]


def page(rows: list[Row]) -> str:
    by_device: defaultdict[str, list[Row]] = defaultdict(list)
    for row in sorted(rows, key=lambda row: row.entry.problem.sort_key()):
        by_device[row.device.name].append(row)
    template = Template(Path(__file__).with_name("page.html").read_text(encoding="utf-8"))
    return template.substitute(plotly=get_plotlyjs(), sections="\n".join(map(_section, by_device.values())))


def _section(rows: list[Row]) -> str:
    device, entries = rows[0].device, [row.entry for row in rows]
    # A time that says nothing of the entry's tiling is listed as such, but not drawn.
    drawn = [entry for entry in entries if entry.doubt(device) not in _UNUSABLE]
    figures = [plots.roofline(device, drawn)] if drawn else []
    if searches := [(row.entry, row.trials) for row in rows if row.trials]:
        figures.append(plots.progress(searches))
    parts = [f"<h2>{escape(device.name)}</h2>", '<div class="pair">', *figures, "</div>"]
    if drawn:
        parts.append(plots.times(drawn))
    for timing in ("measured", "predicted"):
        if own := [entry for entry in entries if entry.timing == timing]:
            cards = sorted({entry.card for entry in own if entry.card})
            how = f"on {'; '.join(cards)}" if cards else ""
            if timing == "predicted":
                how = "by the cost model, not measured"
            parts.append(f"<h3>{counted(len(own), 'time')} {timing} {escape(how)}</h3>")
            parts.append(_table(device, own, timing))
    return "\n".join(parts)


def _table(device: Device, entries: list[Entry], timing: str) -> str:
    head = "".join(f"<th><button>{name}</button></th>" for name in _COLUMNS)
    lines = []
    for entry in entries:
        problem, time = entry.problem, entry.time_us
        rate, share = tflops(problem, time), roofline_share(problem, device, time)
        texts = (op_text(problem.to_fields()), problem.dtype, str(problem.shape), short_config(entry.config.as_dict()))
        doubt = entry.doubt(device)
        remark = f" ({doubt})" if doubt else ""
        numbers = [(time, f"{microseconds(time)} {timing}{remark}")]
        numbers += [(0, ""), (0, "")] if doubt in _UNUSABLE else [(rate, f"{rate:.3g}"), (share, f"{share:.0%}")]
        cells = [f"<td>{escape(text)}</td>" for text in texts]
        cells += [f'<td data-value="{value}">{text}</td>' for value, text in numbers]
        lines.append(f"<tr>{''.join(cells)}<td>{escape(entry.validated)}</td></tr>")
    body = "\n".join(lines)
    return f'<table class="{timing}"><thead><tr>{head}</tr></thead><tbody>\n{body}\n</tbody></table>'
