"""The report as one self-contained page, with a section for each device."""

from html import escape
from pathlib import Path
from string import Template

from plotly.offline import get_plotlyjs

from convtune.cli.report import plots
from convtune.console.display import counted, microseconds, op_text, short_config
from convtune.tuning.review import Review

_COLUMNS = ("op", "dtype", "shape", "tiling", "time, µs", "TFLOP/s", "roofline", "validated")


def page(by_device: list[list[Review]]) -> str:
    template = Template(Path(__file__).with_name("page.html").read_text(encoding="utf-8"))
    return template.substitute(plotly=get_plotlyjs(), sections="\n".join(map(_section, by_device)))


def _section(reviews: list[Review]) -> str:
    drawn = [each for each in reviews if each.is_telling]  # the others are only listed
    figures = [plots.roofline(drawn)] if drawn else []
    if searched := [each for each in reviews if each.trials]:
        figures.append(plots.progress(searched))
    parts = [f"<h2>{escape(reviews[0].device.name)}</h2>", '<div class="pair">', *figures, "</div>"]
    if drawn:
        parts.append(plots.times(drawn))
    for timing in ("measured", "predicted"):
        if own := [each for each in reviews if each.entry.timing == timing]:
            cards = sorted({each.entry.card for each in own if each.entry.card})
            how = f"on {'; '.join(cards)}" if cards else ""
            if timing == "predicted":
                how = "by the cost model, not measured"
            parts.append(f"<h3>{counted(len(own), 'time')} {timing} {escape(how)}</h3>")
            parts.append(_table(own, timing))
    return "\n".join(parts)


def _table(reviews: list[Review], timing: str) -> str:
    head = "".join(f"<th><button>{name}</button></th>" for name in _COLUMNS)
    body = "\n".join(map(_line, reviews))
    return f'<table class="{timing}"><thead><tr>{head}</tr></thead><tbody>\n{body}\n</tbody></table>'


def _line(review: Review) -> str:
    entry, problem = review.entry, review.entry.problem
    texts = (op_text(problem.to_fields()), problem.dtype, str(problem.shape), short_config(entry.config.as_dict()))
    remark = f" ({review.doubt})" if review.doubt else ""
    numbers = [(entry.time_us, f"{microseconds(entry.time_us)} {entry.timing}{remark}")]
    if review.is_telling:
        numbers += [(review.tflops, f"{review.tflops:.3g}"), (review.roofline_share, f"{review.roofline_share:.0%}")]
    else:
        numbers += [(0, ""), (0, "")]
    cells = [f"<td>{escape(text)}</td>" for text in texts]
    cells += [f'<td data-value="{value}">{text}</td>' for value, text in numbers]
    return f"<tr>{''.join(cells)}<td>{escape(entry.validated)}</td></tr>"
