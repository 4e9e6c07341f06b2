"""Validates many random shapes and configs:  python -m tests.kernels.sweep --draws 1000 mma depthwise"""

import sys
from dataclasses import replace

import click

from convtune.backends import discovery
from convtune.backends.cpu.backend import Native
from convtune.backends.emulated import Emulated
from convtune.costmodel import best_config
from convtune.devices import find_card, this_cpu
from convtune.errors import KernelError
from convtune.kernels.registry import FAMILIES
from convtune.problem import CONV_OPS, Problem, parse_shape
from convtune.tuning.validation import Validator, whole
from tests.drawing import card_for, draw, dtypes_of
from tests.kernels import hard_cases

CARDS = ("a100", "h100", "t4", "rtx3090", "rtx4090", "b200", "rtx5090")


def drawn(kernel, seeds, cpu, gpu):
    for seed in seeds:
        card = card_for(kernel, seed, CARDS)
        backend = Native(cpu) if kernel.startswith("cpu") else gpu or Emulated(find_card(card))
        yield *draw(seed, kernel, backend.device, dtypes_of(kernel)), backend


def hard(cpu):
    for text in hard_cases.SHAPES.values():
        for shape in map(parse_shape, (text, hard_cases.depthwise(text))):
            for problem in (Problem(shape, op, "float32") for op in CONV_OPS):
                yield problem, best_config(problem, cpu), Native(cpu)


def open_gpu(pooled):
    """It is used at once, so that even a sweep of no draws shows whether a sanitizer can work with it."""
    import cupy

    if not pooled:
        cupy.cuda.set_allocator(None)
    gpu = discovery.cuda(0)
    gpu.allocate(1)
    return gpu


@click.command(help=__doc__)
@click.argument("kernels", nargs=-1, type=click.Choice(list(FAMILIES)))
@click.option("--draws", default=100, help="For each family.")
@click.option("--first", default=1000, help="The first seed.")
@click.option("--hard-cases", "with_hard_cases", is_flag=True, help="Also run those on the CPU.")
@click.option("--vectors", nargs=2, type=int, help="Pretend that the CPU has these bytes and registers.")
@click.option("--gpu", "on_gpu", is_flag=True, help="Run CUDA kernels on the first GPU, not in the emulator.")
@click.option("--unguarded", is_flag=True, help="No guard bands or pool, so that a sanitizer sees a buffer's ends.")
def main(kernels, draws, first, with_hard_cases, vectors, on_gpu, unguarded):
    cpu = replace(this_cpu(), vector_bytes=vectors[0], vector_registers=vectors[1]) if vectors else this_cpu()
    if unguarded:
        whole.GUARD = 0
    gpu = open_gpu(pooled=not unguarded) if on_gpu else None
    cases = [drawn(kernel, range(first, first + draws), cpu, gpu) for kernel in kernels or FAMILIES]
    if with_hard_cases:
        cases.append(hard(cpu))
    ran = failed = 0
    for source in cases:
        for problem, config, backend in source:
            ran += 1
            try:
                with backend.guarded():
                    Validator(problem, backend).validate(config)
            except KernelError as error:
                failed += 1
                print(f"{problem} on {backend.device.name} with {config}: {error}", flush=True)
    print(f"{ran} ran, {failed} failed")
    sys.exit(failed > 0)


if __name__ == "__main__":
    main()
