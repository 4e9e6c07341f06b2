"""Times the model's first pick from the whole search space against the best trials of each problem.

    python -m tools.costmodel.first_picks TRIALS.csv|STORE.db... [--device cpu|cuda]

refit.py scores picks among the configs that were tried, and a fit may be wrong about those that were not. This runs
them, in alternation, so it needs the device. The trials should be of shapes that the model was not fitted to.
"""

from collections import defaultdict
from collections.abc import Callable, Sequence
from pathlib import Path

import click
import numpy as np

from convtune.backends.discovery import Target, resolve
from convtune.costmodel import best_config
from convtune.errors import ConvtuneError, InputError
from convtune.kernels.config import Config
from convtune.problem import Problem
from convtune.tuning.workers.timing import Arena
from tools.costmodel import trials

RIVALS = 3
ROUNDS = 25


def rivals_of(rows: Sequence[trials.Row], target: Target) -> dict[Problem, list[Config]]:
    timed = [row for row in rows if row.card and row.trial.time_us and row.device.name == target.device.name]
    if not timed:
        raise InputError(f"none of the {len(rows)} trials was measured on {target.device.name}")
    ranked = defaultdict(dict)
    for row in sorted(timed, key=lambda row: row.trial.time_us):
        if not row.trial.config.why_illegal(row.problem, target.device):
            ranked[row.problem].setdefault(row.trial.config)
    return {problem: list(configs)[:RIVALS] for problem, configs in ranked.items()}


def compare(
    target: Target, rivals: dict[Problem, list[Config]], pickers: dict[str, Callable[[Problem], Config]]
) -> None:
    """Prints the best time of all, over that of each picker's config."""
    shares = []
    for problem, known in rivals.items():
        picks = [pick(problem) for pick in pickers.values()]
        configs = list(dict.fromkeys([*picks, *known]))
        plans = [config.plan(problem, target.device) for config in configs]
        timings = Arena(target.hardware(), problem).time(plans, ROUNDS)
        times = {config: timing.median_us for config, timing in zip(configs, timings, strict=True)}
        shares.append([min(times.values()) / times[pick] for pick in picks])
        click.echo(f"{' '.join(f'{share:.3f}' for share in shares[-1])}  {problem}")
    for label, own in zip(pickers, np.transpose(shares), strict=True):
        mean = np.exp(np.log(own).mean())
        click.echo(f"{label}: first-pick efficiency {mean:.3f} on {len(own)} problems, and {own.min():.3f} at worst")


@click.command(help=__doc__)
@click.argument("sources", nargs=-1, required=True, type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--device", default="cpu", show_default=True, help="cpu, cuda or cuda:N.")
def main(sources: Sequence[Path], device: str) -> None:
    try:
        target = resolve(device)[0]
        if target.place is None:
            raise InputError(f"the picks are run, so --device is cpu or cuda, not {device}")
        rivals = rivals_of([row for source in sources for row in trials.read(source)], target)
        compare(target, rivals, {"model": lambda problem: best_config(problem, target.device)})
    except ConvtuneError as error:
        raise click.ClickException(str(error)) from None


if __name__ == "__main__":
    main()
