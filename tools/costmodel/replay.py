"""Runs the product's sampler against a timing file, which stands in for the GPU.

    python -m tools.costmodel.replay FILE --trials 16

It prints JSON: for each shape, the rows (from 0) that were tried, in order. Scores go to stderr.
"""

import json
from collections import Counter
from pathlib import Path

import click
import optuna

from convtune.tuning.domain import Domain, Group
from convtune.tuning.sampler import make_sampler
from convtune.tuning.search import PAIR, PAIRS_IN_FLIGHT
from tools.costmodel import timings


def replay(group, times, trials, sampler, seed):
    """As in a measured search, a pair is asked for before the times of the pair before it are known."""
    domain = Domain([Group(group.library, group.tilings)], timings.predict(group))
    study, asked = optuna.create_study(sampler=make_sampler(sampler, domain, seed)), []
    for count in range(min(trials, len(times))):
        if count % PAIR == 0 and count >= PAIR * PAIRS_IN_FLIGHT:
            for trial, number in asked[-PAIR * PAIRS_IN_FLIGHT :][:PAIR]:
                study.tell(trial, times[number])
        trial = study.ask()
        asked.append((trial, domain.suggest(trial)))
    return [number for _, number in asked]


@click.command(help=__doc__)
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--trials", type=click.IntRange(1), default=16)
@click.option("--sampler", type=click.Choice(["model", "tpe", "random", "grid"]), default="model")
@click.option("--seed", type=int, default=0)
def main(file, trials, sampler, seed):
    rows, groups = timings.read(file)
    times = [timings.measured(rows, group) for group in groups]
    tried = [replay(group, measured, trials, sampler, seed) for group, measured in zip(groups, times, strict=True)]
    # A shape that the file has under several ops or dtypes needs them in its key.
    uses = Counter(group.problem.shape for group in groups)
    keys = [rows[group.rows[0]]["shape"] if uses[group.problem.shape] == 1 else str(group.problem) for group in groups]
    print(json.dumps({key: [group.rows[i] for i in own] for key, group, own in zip(keys, groups, tried, strict=True)}))
    for count in sorted({step for step in (1, 8, 16, trials) if step <= trials}):
        click.echo(f"after {count} trials: {timings.efficiency(times, [own[:count] for own in tried]):.3f}", err=True)


if __name__ == "__main__":
    main()
