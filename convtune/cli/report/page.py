"""The report as one self-contained page, with a summary and a section for each device."""

from html import escape
from pathlib import Path
from string import Template

from plotly.offline import get_plotlyjs

from convtune.cli.report import plots
from convtune.cli.report.summary import summary
from convtune.cli.report.tables import Cell, html_table
from convtune.commands.review import Review
from convtune.commands.terminal import counted, microseconds, op_text, short_config

_COLUMNS = ("op", "dtype", "shape", "tiling", "time, µs", "TFLOP/s", "roofline", "validated")


def page(by_device: list[list[Review]]) -> str:
    template = Template(Path(__file__).with_name("page.html").read_text(encoding="utf-8"))
    summaries, sections = ("\n".join(map(part, by_device)) for part in (summary, _section))
    return template.substitute(plotly=get_plotlyjs(), summaries=summaries, sections=sections)


def _section(reviews: list[Review]) -> str:
    drawn = [each for each in reviews if each.is_telling]  # the others are only listed
    figures = [plots.roofline(drawn)] if drawn else []
    if searched := [each for each in reviews if each.trials]:
        figures.append(plots.progress(searched))
    parts = [f"<h2>{escape(reviews[0].device.name)}, in detail</h2>", '<div class="pair">', *figures, "</div>"]
    if drawn:
        parts.append(plots.times(drawn))
    for timing in ("measured", "predicted"):
        if own := [each for each in reviews if each.entry.measurement.timing == timing]:
            cards = sorted({card.in_words() for each in own if (card := each.entry.measurement.card)})
            how = f"on {'; '.join(cards)}" if cards else ""
            if timing == "predicted":
                how = "by the cost model, not measured"
            parts.append(f"<h3>{counted(len(own), 'time')} {timing} {escape(how)}</h3>")
            parts.append(html_table(_COLUMNS, map(_cells, own), timing))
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
