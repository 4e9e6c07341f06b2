"""What a fused epilogue costs on this CPU:  python benchmarks/cpu_epilogues.py

Each 3x3 layer of ResNet-50 is timed bare and fused, in alternation, with the model's choice of tiling for each.
"""

import statistics
from dataclasses import replace

import click

from convtune.backends.cpu.backend import native
from convtune.costmodel import best_config
from convtune.problem import LAYOUTS, Problem, parse_shape
from convtune.tuning.workers.timing import Arena

LAYERS = ((64, 56), (128, 28), (256, 14), (512, 7))  # channels, and the side of the image
REPEATS = 7  # each on fresh buffers, since where their pages fall can change a time by half
ROUNDS = 11


def extra_cost(fused: Problem) -> float:
    cpu = native()
    plans = [
        best_config(problem, cpu.device).plan(problem, cpu.device) for problem in (replace(fused, epilogue=None), fused)
    ]
    comparisons = (Arena(cpu, fused).time(plans, ROUNDS) for _ in range(REPEATS))
    return statistics.median(with_it.median_us / bare.median_us for bare, with_it in comparisons) - 1


@click.command(help=__doc__)
@click.option("--epilogue", default="residual+silu", show_default=True)
def main(epilogue: str) -> None:
    for layout in LAYOUTS:
        for batch in (1, 8):
            shapes = [parse_shape(f"{batch}x{c}x{side}x{side}:{c}x{c}x3x3:pad=1") for c, side in LAYERS]
            costs = [extra_cost(Problem(shape, "fprop", "float32", layout, epilogue)) for shape in shapes]
            mean = statistics.geometric_mean(1 + cost for cost in costs) - 1
            click.echo(f"{layout}, batch {batch}: {mean:+.1%}  ({', '.join(f'{cost:+.1%}' for cost in costs)})")


if __name__ == "__main__":
    main()
