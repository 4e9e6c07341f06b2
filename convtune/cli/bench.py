"""convtune bench"""

from contextlib import closing
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from convtune.backends.discovery import Target, has_gpu, resolve
from convtune.cli.options import FAILED
from convtune.commands.bench.recording import record
from convtune.commands.bench.results import Failure, Race, Standings, in_words, kind_in_words, means, totals
from convtune.commands.bench.series import Series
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
    with closing(Series(target, tables=tables, untuned=untuned, kernels=kernels, log=log)) as series:
        standings = Standings.of(series.setting, _race(series, list(counts)))
    sums = totals(standings.races, counts)
    if as_json:
        print_json({**standings.to_fields(), "totals": sums})
    elif standings.races:
        _print_results(standings, sums, target)
        print_left_out(listing.left_out)
    if records:
        _record(standings, tables, target)
    return FAILED if standings.failures else 0


def _race(series: Series, problems: list[Problem]) -> list[Race | Failure]:
    outcomes = {}
    with progress_bar() as bar:
        for outcome in bar.track(series.run(problems), total=len(problems), description="timing"):
            outcomes[outcome.problem] = outcome
            if isinstance(outcome, Failure):
                notice(f"error: {outcome.problem}: {outcome.error}")
            else:
                notice(f"[{len(outcomes)}/{len(problems)}] {outcome.problem}: {outcome.speedup():.2f}x")
    return [outcomes[problem] for problem in problems]


def _record(standings: Standings, tables: tuple[Path, ...], target: Target) -> None:
    recorded = dict(record(standings, tables, target))
    for path, count in recorded.items():
        notice(f"{path}: the peer's time is now in {counted(count, 'entry', 'entries')}")
    if (left := len(standings.races) - sum(recorded.values())) > 0:
        card = target.hardware().card.in_words()
        notice(f"{counted(left, 'race')} not recorded, for want of an entry measured on {card}")


def _print_results(standings: Standings, sums: list[dict[str, Any]], target: Target) -> None:
    setting, races, failures = standings
    names = list(dict.fromkeys(name for each in races for name in each.times))
    columns = ["shape", "op", "dtype", "tiling from", *(f">{name} us" for name in names), ">TFLOP/s", ">speed-up"]
    if races[0].peak_tflops:
        columns.append(">of FMA peak")
    print_table(columns, [_cells(each, names) for each in races])
    card = {"card": target.hardware().card.in_words()}
    print("\nMeasured on {card} ({method}), {layout}. The peer is {peer}.".format_map(setting | card))
    print("A speed-up is the peer's time over convtune's: above 1, convtune is faster.")
    for mean in means(races):
        print(in_words(mean))
    for total in sums:
        ours, theirs = (total["time_us"][name] for name in ("convtune", "peer"))
        times = (
            f"{microseconds(ours)} us against the peer's {microseconds(theirs)} us, or {theirs / ours:.2f}x its speed"
        )
        print(f"total for {kind_in_words(total)}, {counted(total['layers'], 'layer')}: {times}")
    if failures:
        print(f"{counted(len(failures), 'problem')} failed, and the means and totals leave that out")


def _cells(race: Race, names: list[str]) -> list[str]:
    row = race.row()
    times = [microseconds(race.times[name].median_us) if name in race.times else "" for name in names]
    cells = [
        row["shape"],
        op_text(row),
        row["dtype"],
        race.origin,
        *times,
        f"{row['tflops']:.3g}",
        f"{race.speedup():.2f}x",
    ]
    return [*cells, f"{row['of_peak']:.0%}"] if race.peak_tflops else cells
