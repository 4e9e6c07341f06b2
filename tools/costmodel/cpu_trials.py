"""Times a sample of every CPU family's configs on this machine, for refit.py.

    python -m tools.costmodel.cpu_trials [FOLDER] [--compile-only] [--seconds N]

It writes cpu_fitted.csv, to fit to, and cpu_held_out.csv, of other shapes, to judge the fit by. Run again, it times
only the problems that are missing or whose kernels have changed. Trials of other machines stay while their code does.
On AVX-512, CONVTUNE_CFLAGS=-mno-avx512f gives trials of the AVX2 kernels.
"""

import math
import time
import zlib
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict
from pathlib import Path

import click
import numpy as np

from convtune.backends.cpu.backend import native
from convtune.compiler import cc
from convtune.compiler.plans import compiler_version
from convtune.costmodel import Ranking, cpu, predict
from convtune.devices import Cpu, this_cpu
from convtune.errors import ConvtuneError
from convtune.kernels.candidates import Candidates, default_spaces, list_candidates
from convtune.kernels.config import Config
from convtune.problem import Problem, parse_shape
from convtune.tuning.records import Trial
from convtune.tuning.workers.timing import Arena
from tools.costmodel import trials
from tools.costmodel.trials import Row

SHAPES = {
    "fitted": (
        "1x3x160x160:32x3x5x5:pad=2:stride=2",
        "1x64x56x56:64x64x3x3:pad=1",
        "2x128x28x28:128x128x3x3:pad=1",
        "1x512x7x7:512x512x3x3:pad=1",
        "1x256x28x28:256x256x3x3:pad=1:stride=2",
        "4x64x56x56:256x64x1x1",
        "1x1024x14x14:256x1024x1x1",
        "4x512x7x7:2048x512x1x1",
        "1x256x56x56:512x256x1x1:stride=2",
        "1x144x28x28:24x144x1x1",
        "2x128x28x28:128x16x3x3:pad=1:groups=8",
        "1x160x17x17:192x160x1x7:pad=0,3",
        "1x144x56x56:144x1x3x3:pad=1:groups=144",
        "8x96x56x56:96x1x3x3:pad=1:stride=2:groups=96",
        "2x672x14x14:672x1x5x5:pad=2:groups=672",
        "8x7x7x2048:mean=1,2",
        "2x28x28x48:mean=1,2",
    ),
    "held_out": (
        "2x3x128x128:48x3x7x7:pad=3:stride=2",
        "1x96x40x40:160x96x3x3:pad=1",
        "2x384x10x10:256x384x3x3:pad=1",
        "2x64x48x48:128x64x3x3:pad=1:stride=2",
        "2x768x12x12:512x768x1x1",
        "3x80x36x36:200x80x1x1",
        "4x192x40x40:192x1x3x3:pad=1:groups=192",
        "1x384x20x20:384x1x7x7:pad=3:groups=384",
        "4x10x10x1280:mean=1,2",
    ),
}
TOP_RANKED = 7  # for each family
SPREAD = 0.6  # of the logarithms of the constants that rank them
RANDOM_WITHIN = (1.1, 1.2, 1.4, 1.7, 3.0)  # a random config within each multiple of the least predicted time
ROUNDS = 21


def problems(name: str) -> Iterator[Problem]:
    for shape in map(parse_shape, SHAPES[name]):
        for op in shape.ops:
            yield Problem(shape, op, "float32")


def ranking_with(constants: cpu.CpuConstants, groups: list[Candidates], problem: Problem, device: Cpu) -> Ranking:
    times = []
    for group in groups:
        total = sum(cpu.estimate(work, device, constants).time for work in group.bind(problem, device).work())
        times.append(np.broadcast_to(total, len(group)))
    return Ranking(groups, np.concatenate(times))


def sample(problem: Problem, device: Cpu) -> list[Config]:
    """The top-ranked configs are the first picks under disturbed constants, since a fit may arrive at any such."""
    rng, configs = np.random.default_rng(zlib.crc32(str(problem).encode())), []
    start, candidates = cpu.CpuConstants(), list_candidates(problem, device, default_spaces())
    least = ranking_with(start, candidates, problem, device).times.min()
    for family in dict.fromkeys(group.family for group in candidates):
        groups = [group for group in candidates if group.family is family]
        ranking = ranking_with(start, groups, problem, device)
        configs.append(ranking.best())
        if ranking.times.min() > 2 * least:
            continue
        for _ in range(TOP_RANKED):
            disturbed = {name: value * rng.lognormal(0, SPREAD) for name, value in asdict(start).items()}
            configs.append(ranking_with(cpu.CpuConstants(**disturbed), groups, problem, device).best())
        for multiple in RANDOM_WITHIN:
            near = np.flatnonzero(ranking.times <= multiple * ranking.times.min())
            configs.append(ranking.config(int(rng.choice(near))))
    return list(dict.fromkeys(configs))


def measure(problem: Problem, configs: list[Config]) -> Iterator[Row]:
    hardware = native()
    device, plans = hardware.device, [config.plan(problem, hardware.device) for config in configs]
    for config, plan, timing in zip(configs, plans, Arena(hardware, problem).time(plans, ROUNDS), strict=True):
        times = {"time_us": timing.median_us, "predicted_us": predict(config.bind(problem, device))}
        trial = Trial(
            config,
            plan.fingerprint,
            str(compiler_version(device)),
            **{key: round(float(us), 1) for key, us in times.items()},
        )
        yield Row(device, str(hardware.card), hardware.method, problem, trial, round(timing.spread_us, 1))


def unchanged(rows: list[Row]) -> list[Row]:
    """A problem's configs are timed together, so they go together."""
    changed = {row.study for row in rows if row.trial.config.why_illegal(row.problem, row.device) or row.code_changed}
    return [row for row in rows if row.study not in changed]


def collect(folder: Path, compile_only: bool, seconds: float) -> None:
    device, deadline = this_cpu(), time.monotonic() + seconds
    folder.mkdir(parents=True, exist_ok=True)
    for name in SHAPES:
        path = folder / f"cpu_{name}.csv"
        rows = unchanged(trials.read(path)) if path.exists() else []
        done = {row.problem for row in rows if row.device == device}
        for problem in (listed for listed in problems(name) if listed not in done):
            if time.monotonic() > deadline:
                raise click.ClickException(f"out of time before {problem}; run it again to go on")
            configs = sample(problem, device)
            with ThreadPoolExecutor(device.threads) as pool:
                list(pool.map(cc.compile_c, [config.plan(problem, device).source for config in configs]))
            if not compile_only:
                rows += measure(problem, configs)
                trials.write_rows(rows, path)
            click.echo(f"{len(configs):3} configs of {problem}")


@click.command(help=__doc__)
@click.argument("folder", default=Path(__file__).with_name("data"), type=click.Path(file_okay=False, path_type=Path))
@click.option("--compile-only", is_flag=True, help="Only fill the kernel cache, which needs no idle machine.")
@click.option("--seconds", type=click.FloatRange(0), default=math.inf, help="Start no problem after this long.")
def main(folder: Path, compile_only: bool, seconds: float) -> None:
    try:
        collect(folder, compile_only, seconds)
    except ConvtuneError as error:
        raise click.ClickException(str(error)) from None


if __name__ == "__main__":
    main()
