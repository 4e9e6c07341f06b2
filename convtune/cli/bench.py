"""Runs `convtune bench` and prints its results."""

from contextlib import closing
from importlib.util import find_spec
from pathlib import Path
from types import ModuleType
from typing import Any

from convtune.backends.discovery import has_gpu, resolve
from convtune.cli.options import FAILED
from convtune.commands.bench import Failure, Result, Series, in_words, kind_in_words, means, totals
from convtune.commands.choice import jobs_on
from convtune.commands.terminal import (
    counted,
    microseconds,
    notice,
    op_text,
    print_json,
    print_left_out,
    print_table,
    progress_bar,
    skipped,
)
from convtune.errors import InputError, Unavailable
from convtune.problem import Problem
from convtune.util.files import is_yaml
from convtune.workloads import Selection


def run_bench(
    device: str,
    tables: tuple[Path, ...],
    untuned: bool,
    as_json: bool,
    kernels: tuple[str, ...] = (),
    log: Path | None = None,
    records: bool = False,
    **selectors: Any,
) -> int:
    if records and not tables:
        raise InputError("--record writes into tables, so name them with --tables")
    selection = Selection(**selectors)
    if device.startswith("cuda") and not is_yaml(device) and not has_gpu():
        raise Unavailable("bench measures, and this machine has no GPU to use; --device cpu measures on its CPU")
    listing, target = selection.listing(skipped), resolve(device)[0]
    if target.place is None:
        raise InputError(f"bench measures, so it needs --device cuda or cpu; {device} only names a card")
    if find_spec("torch") is None:
        raise Unavailable("bench compares with PyTorch: pip install 'convtune[torch]'")
    counts = {job.problem: job.repeats for job in jobs_on(selection, listing.layers, target.device)}
    with closing(Series(target, _pytorch, tables=tables, untuned=untuned, kernels=kernels, log=log)) as series:
        outcomes = _run_with_progress(series, list(counts))
        results = [outcome for outcome in outcomes if isinstance(outcome, Result)]
        failures = [outcome for outcome in outcomes if isinstance(outcome, Failure)]
        setting = series.setting | {"layout": ", ".join(dict.fromkeys(problem.layout for problem in counts))}
        sums, card = totals(results, counts), target.hardware().card.in_words()
        if as_json:
            rows, errors = [result.row() for result in results], [failure.row() for failure in failures]
            print_json(
                {
                    **setting,
                    "timing": "measured",
                    "results": rows,
                    "means": means(results),
                    "errors": errors,
                    "totals": sums,
                }
            )
        elif results:
            _print_results(setting | {"card": card}, results, sums)
            if failures:
                print(f"{counted(len(failures), 'problem')} failed, and the means and totals leave that out")
            print_left_out(listing.left_out)
        if records:
            failures += _record(series, results, card)
    return FAILED if failures else 0


def _pytorch() -> ModuleType:
    """Only the worker calls this, since PyTorch is slow to import."""
    from convtune.torch import benchmark

    return benchmark


def _run_with_progress(series: Series, problems: list[Problem]) -> list[Result | Failure]:
    outcomes = {}
    with progress_bar() as bar:
        for outcome in bar.track(series.run(problems), total=len(problems), description="timing"):
            outcomes[outcome.problem] = outcome
            if isinstance(outcome, Failure):
                notice(f"error: {outcome.problem}: {outcome.error}")
            else:
                notice(f"[{len(outcomes)}/{len(problems)}] {outcome.problem}: {outcome.speedup():.2f}x")
    return [outcomes[problem] for problem in problems]


def _record(series: Series, results: list[Result], card: str) -> list[Failure]:
    recorded, failures = series.record([result.problem for result in results])
    for failure in failures:
        notice(f"error: {failure.problem} is not recorded: {failure.error}")
    for path, count in recorded.items():
        notice(f"{path}: the peer's time is now in {counted(count, 'entry', 'entries')}")
    if (left := len(results) - len(failures) - sum(recorded.values())) > 0:
        notice(f"{counted(left, 'result')} not recorded, for want of an entry measured on {card}")
    return failures


def _print_results(setting: dict[str, str], results: list[Result], sums: list[dict[str, Any]]) -> None:
    names = list(dict.fromkeys(name for result in results for name in result.times))
    columns = ["shape", "op", "dtype", "tiling from", *(f">{name} us" for name in names), ">TFLOP/s", ">speed-up"]
    if results[0].peak_tflops:
        columns.append(">of FMA peak")
    print_table(columns, [_cells(result, names) for result in results])
    print("\nMeasured on {card} ({method}), {layout}. The peer is {peer}.".format_map(setting))
    print("A speed-up is the peer's time over convtune's: above 1, convtune is faster.")
    for mean in means(results):
        print(in_words(mean))
    for total in sums:
        ours, theirs = (total["time_us"][name] for name in ("convtune", "peer"))
        times = f"{microseconds(ours)} us against the peer's {microseconds(theirs)} us"
        layers = counted(total["layers"], "layer")
        print(f"total for {kind_in_words(total)}, {layers}: {times}, or {theirs / ours:.2f}x its speed")


def _cells(result: Result, names: list[str]) -> list[str]:
    row = result.row()
    times = [microseconds(result.times[name].median_us) if name in result.times else "" for name in names]
    cells = [
        row["shape"],
        op_text(row),
        row["dtype"],
        result.origin,
        *times,
        f"{row['tflops']:.3g}",
        f"{result.speedup():.2f}x",
    ]
    return [*cells, f"{row['of_peak']:.0%}"] if result.peak_tflops else cells
