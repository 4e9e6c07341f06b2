"""Counts the instructions of `mma`'s main loop in both of its forms:  python -m tools.run_time_loops

It takes ResNet-50's layers at batch 32, with the configs that the runtime picks from the shipped tables.
"""

import itertools
from typing import NamedTuple

import click

import convtune
from convtune.compiler.plans import cubin_of
from convtune.costmodel import best_config
from convtune.devices import find_card
from convtune.kernels.config import Config
from convtune.problem import CONV_OPS, Problem
from convtune.workloads import read_source
from tools import sass

CARDS = ("a100", "h100")


class Loop(NamedTuple):
    instructions: int
    registers: int
    spills: int


def mma_config(problem, card):
    """Returns the config that runs by default, or the cost model's best of `mma` if that is of another family."""
    config = Config.of(convtune.lookup(problem.shape, problem.op, problem.dtype, card).config)
    return config if config.kernel == "mma" else best_config(problem, find_card(card), {"kernel": "mma"})


def loops(problem, card):
    """Returns the exact form's loop and the run-time form's. They have no instructions if there is one k-tile."""
    config, device = mma_config(problem, card), find_card(card)
    return [_loop(cubin_of(plan(problem, device)), problem.op) for plan in (config.plan, config.plan_at_any_size)]


def _loop(cubin, kernel):
    try:
        instructions = len(sass.main_loop(sass.kernels(cubin.code)[kernel], "HMMA"))
    except ValueError:
        instructions = 0
    return Loop(instructions, cubin.registers[kernel], cubin.spills)


@click.command(help=__doc__)
@click.option("--op", "ops", type=click.Choice(CONV_OPS), multiple=True, default=CONV_OPS)
@click.option("--card", "cards", multiple=True, default=CARDS)
@click.option("--batch", default=32)
def main(ops, cards, batch):
    shapes = list(dict.fromkeys(layer.shape.with_batch(batch) for layer in read_source("resnet50").layers))
    for card, op in itertools.product(cards, ops):
        ratios, spilling = [], 0
        for shape in shapes:
            exact, run_time = loops(Problem(shape, op), card)
            print(f"  {shape!s:48} exact {tuple(exact)}, run-time {tuple(run_time)}", flush=True)
            spilling += run_time.spills > 0
            if exact.instructions:
                ratios.append(run_time.instructions / exact.instructions)
        print(
            f"{card} {op}: {min(ratios):.3f} to {max(ratios):.3f} times the instructions in {len(ratios)} loops, "
            f"{sum(ratios) / len(ratios):.3f} on average; {spilling} of {len(shapes)} kernels spill"
        )


if __name__ == "__main__":
    main()
