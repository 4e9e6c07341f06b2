"""Refits the cost model to measured trials of convtune's own kernels, on GPUs or CPUs. It needs SciPy.

    python -m tools.costmodel.refit TRIALS.csv|STORE.db... [--probes FILE.json] [--write]

The shapes are dealt into four folds, with all their batches, ops and dtypes, and each fold is scored by a fit to
the other three. The constants that are printed, and written, are fitted to all four.
"""

import json
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import asdict, dataclass, fields, replace
from pathlib import Path
from typing import Any

import click
import numpy as np
import yaml

from convtune.costmodel import cpu, estimate, estimates, gpu
from convtune.devices import Cpu, Device, Gpu
from convtune.errors import ConvtuneError, InputError, excerpt
from convtune.kernels.plan import Array, Sweep
from convtune.problem import Problem
from convtune.util.files import read_text, read_yaml, write_atomically
from tools.costmodel import fitting, timings, trials
from tools.costmodel.trials import Row

FOLDS = 4
PROBES = ("launch_us", "dependent_launch_us", "l2_gbs", "dram_gbs", "sm_clock_mhz")


@dataclass(frozen=True)
class Timed:
    """A config's median time, and the work that its family claims for each launch."""

    row: Row
    time_us: float
    launches: list[Any]


class Sample:
    """Timed configs, with their launches stacked so that the model sizes them all in a few calls."""

    def __init__(self, model: Any, timed: Sequence[Timed]) -> None:
        self.model, self.timed = model, timed
        self.times = np.array([measured.time_us for measured in timed])
        alike = defaultdict(list)
        for number, measured in enumerate(timed):
            for work in measured.launches:
                alike[measured.row.device, getattr(work, "sweep", None) is None].append((number, work))
        self._stacks = [
            (device, [number for number, _ in launches], _stacked([work for _, work in launches]))
            for (device, _), launches in alike.items()
        ]

    def predict(self, constants: Any, clock_mhz: float | None = None) -> Array:
        total = np.zeros(len(self.timed))
        for device, numbers, work in self._stacks:
            running = device if clock_mhz is None else _at_clock(device, clock_mhz)
            np.add.at(total, numbers, self.model.estimate(work, running, constants).time)
        return total

    def contests(self, family: str | None = None) -> list[list[int]]:
        """The configs whose times may be compared with one another, of one family or of all."""
        rivals = defaultdict(list)
        for number, measured in enumerate(self.timed):
            if family in (None, measured.row.trial.config.kernel):
                rivals[measured.row.study].append(number)
        return list(rivals.values())


def _stacked(launches: list[Any]) -> Any:
    first = launches[0]
    names = [field.name for field in fields(first) if field.name not in ("kernel", "sweep")]
    columns: dict[str, Any] = {name: np.array([getattr(work, name) for work in launches]) for name in names}
    if getattr(first, "sweep", None) is not None:
        columns["sweep"] = Sweep(*np.array([work.sweep for work in launches], float).T)
    return replace(first, **columns)


def _at_clock(device: Gpu, clock_mhz: float) -> Gpu:
    return replace(device, clock_mhz=clock_mhz, tensor_tflops=device.tensor_tflops * clock_mhz / device.clock_mhz)


def usable(rows: Sequence[Row], keep_changed: bool = False) -> tuple[list[Timed], Counter[str]]:
    """Also counts the trials that are left out, by reason."""
    repeats, left_out = defaultdict(list), Counter[str]()
    for row in rows:
        trial = row.trial
        if row.card is None:
            left_out["predicted"] += 1
        elif trial.config.why_illegal(row.problem, row.device):
            left_out["no longer legal"] += 1
        elif not keep_changed and row.code_changed:
            left_out["of code that has changed"] += 1
        else:
            repeats[row.study, trial.config].append(row)
    timed = []
    for same in repeats.values():
        times = [row.trial.time_us for row in same if row.trial.time_us is not None]
        if same[-1].trial.time_us is None:  # it may have been timed, and then have failed validation
            times = []
        left_out["failed"] += len(same) - len(times)
        if times:
            timed.append(Timed(same[-1], float(np.median(times)), _launches(same[-1])))
    return timed, +left_out


def _launches(row: Row) -> list[Any]:
    kernel = row.trial.config.bind(row.problem, row.device)
    try:
        return [work for work, _ in estimates(kernel, row.trial.registers)]
    except KeyError as error:
        raise InputError(f"the trial of {row.trial.config} on {row.problem} has no registers for {error}") from None


def read_probes(path: Path) -> dict[str, float]:
    try:
        document = json.loads(read_text(path))
    except json.JSONDecodeError as error:
        raise InputError(f"{path} is not JSON: {error}") from None
    if not isinstance(document, dict):
        raise InputError(f"{path}: expected an object with some of {', '.join(PROBES)}")
    probes = {name: document[name] for name in PROBES if document.get(name) is not None}
    for name, value in probes.items():
        if type(value) not in (int, float) or not 0 < value < 1e7:
            raise InputError(f"{path}: {name} must be a positive number, not {excerpt(value)}")
    return probes


def starting_point(start: Any, probes: dict[str, float], device: Device) -> Any:
    """A probe replaces the value from which its constant starts, and to which it is drawn."""
    values = {"launch_us": probes.get("launch_us", start.launch_us)}
    if isinstance(device, Gpu):
        values["dependent_launch_us"] = probes.get("dependent_launch_us", start.dependent_launch_us)
        if "dram_gbs" in probes:
            values["dram_efficiency"] = probes["dram_gbs"] / device.dram_gbs
        if "l2_gbs" in probes:
            per_clock = 1e3 * probes["l2_gbs"] / (device.sms * probes.get("sm_clock_mhz", device.clock_mhz))
            values["l2_efficiency"] = per_clock / device.limits.l2_bytes
    return replace(start, **values)


def fit(sample: Sample, contests: list[list[int]], start: Any, clock_mhz: float | None) -> Any:
    def misses(values: fitting.Values) -> list[Array]:
        predicted = sample.predict(replace(start, **values), clock_mhz)
        return [
            fitting.misses(predicted[contest], sample.times[contest], weight=1 / len(contests)) for contest in contests
        ]

    # Every launch pays both cold_start_us and launch_us, so trials show only their sum.
    values = fitting.fit({name: value for name, value in asdict(start).items() if name != "cold_start_us"}, misses)
    return replace(start, **{name: float(f"{value:.3g}") for name, value in values.items()})


def layer_of(problem: Problem) -> str:
    """A layer is identified by its shape without the batch."""
    return str(problem.shape).lstrip("0123456789")


def held_out(sample: Sample, start: Any, clock_mhz: float | None) -> Array:
    """Predicts each config's time by a fit that has seen nothing of its shape."""
    layers = sorted({layer_of(measured.row.problem) for measured in sample.timed})
    if len(layers) < FOLDS:
        raise InputError(f"holding shapes out takes trials of {FOLDS} or more, and these are of {len(layers)}")
    folds = np.array([layers.index(layer_of(measured.row.problem)) % FOLDS for measured in sample.timed])
    predicted = np.zeros(len(folds))
    for fold in range(FOLDS):
        training = [contest for contest in sample.contests() if folds[contest[0]] != fold]
        predicted[folds == fold] = sample.predict(fit(sample, training, start, clock_mhz))[folds == fold]
    return predicted


def report(sample: Sample, predictions: dict[str, Array]) -> None:
    """A problem of one config has a time error, but no first pick."""
    click.echo(
        f"{'':33}{'first-pick efficiency':>{10 * len(predictions)}}{'median time error':>{10 * len(predictions) + 4}}"
    )
    labels = "".join(f"{label:>10}" for label in predictions)
    click.echo(f"{'family':15}{'problems':>9}{'configs':>9}{labels}    {labels}")
    for family in (None, *sorted({measured.row.trial.config.kernel for measured in sample.timed})):
        contests = sample.contests(family)
        numbers, choices = np.concatenate(contests), [contest for contest in contests if len(contest) > 1]
        picks, errors = "", ""
        for predicted in predictions.values():
            times, firsts = (
                [sample.times[contest] for contest in choices],
                [[predicted[contest].argmin()] for contest in choices],
            )
            picks += f"{timings.efficiency(times, firsts):10.3f}" if choices else f"{'-':>10}"
            errors += f"{np.median(np.abs(predicted[numbers] / sample.times[numbers] - 1)):10.1%}"
        click.echo(f"{family or 'all':15}{len(contests):9}{len(numbers):9}{picks}    {errors}")


def refit(section: str, timed: list[Timed], probes: dict[str, float]) -> dict[str, Any]:
    """Reports on one model, and returns its section of fitted.yaml."""
    device = timed[0].row.device
    model, in_use = (cpu, cpu.in_use(device)) if isinstance(device, Cpu) else (gpu, gpu.FITTED)
    unfitted = type(in_use)()
    sample, start = Sample(model, timed), starting_point(unfitted, probes, device)
    clock_mhz = probes.get("sm_clock_mhz") if isinstance(device, Gpu) else None
    predictions = {"before": sample.predict(in_use), "after": held_out(sample, start, clock_mhz)}
    constants = fit(sample, sample.contests(), start, clock_mhz)

    cards = sorted({str(measured.row.card) for measured in timed})
    source = f"{len(timed)} configs of {len(sample.contests())} problems, on {'; '.join(cards)}"
    click.echo(f"\nThe model for a {section}, on {source}.\nbefore: the constants in use. after: on shapes held out.")
    if unfitted != in_use:
        predictions = {"start": sample.predict(unfitted), **predictions}
        click.echo("start: those that a refit starts from. The ones in use may have been fitted to these very shapes.")
    if clock_mhz:
        click.echo(f"Fits are at the probed {clock_mhz:g} MHz, and scores at the card's listed {device.clock_mhz:g}.")
    report(sample, predictions)
    for name, value in asdict(constants).items():
        click.echo(f"  {name:20}{getattr(in_use, name):8g} -> {value:g}")
    return {"fitted_to": source, "constants": asdict(constants)}


def run(sources: Sequence[Path], probes_path: Path | None, write: bool, keep_changed: bool) -> None:
    probes = read_probes(probes_path) if probes_path else {}
    rows = [row for source in sources for row in trials.read(source)]
    timed, left_out = usable(rows, keep_changed)
    reasons = ", ".join(f"{count} {reason}" for reason, count in left_out.items()) or "none"
    if not timed:
        raise InputError(f"none of the {len(rows)} trials is a measured time of today's code. Left out: {reasons}")
    click.echo(f"{len(rows)} trials. Left out: {reasons}.")
    if probes and len({measured.row.device for measured in timed}) > 1:
        raise InputError(f"{probes_path} is of one device, and the trials are of several")
    by_section = defaultdict(list)
    for measured in timed:
        by_section[estimate.section_of(measured.row.device)].append(measured)
    sections = {section: refit(section, own, probes) for section, own in by_section.items()}
    if write:
        text = yaml.safe_dump(read_yaml(estimate.FITTED_PATH) | sections, sort_keys=False, width=120)
        write_atomically(estimate.FITTED_PATH, f"# Written by tools/costmodel/refit.py --write.\n{text}")
        click.echo(f"Wrote {estimate.FITTED_PATH}. Tables of predicted times are now out of date.")


@click.command(help=__doc__)
@click.argument("sources", nargs=-1, required=True, type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--probes", type=click.Path(path_type=Path), help=f"A JSON object with some of {', '.join(PROBES)}.")
@click.option("--write", is_flag=True, help="Store the constants where the model reads them.")
@click.option("--keep-changed", is_flag=True, help="Also use trials of kernels whose source has since been edited.")
def main(sources: Sequence[Path], probes: Path | None, write: bool, keep_changed: bool) -> None:
    try:
        run(sources, probes, write=write, keep_changed=keep_changed)
    except ConvtuneError as error:
        raise click.ClickException(str(error)) from None


if __name__ == "__main__":
    main()
