"""What can be counted of the kernels without a GPU:  python -m tools.counts

Machine code is read from the compiler's output, and the rest is counted in the emulator, on a sample of the
blocks of the tilings that the runtime picks for an H100.
"""

import itertools
import math
import shutil
import subprocess
import tempfile
from collections import Counter, defaultdict
from importlib.metadata import distributions
from pathlib import Path

import click
import numpy as np

import convtune
from convtune.backends.base import Sequencer, load_steps
from convtune.backends.emulated import Emulated
from convtune.compiler.cache import cached
from convtune.compiler.nvrtc import compile_cuda
from convtune.costmodel import best_config
from convtune.devices import find_card
from convtune.kernels.config import Config
from convtune.kernels.layout import View
from convtune.kernels.registry import copy_plan
from convtune.problem import CONV_OPS, Problem, parse_shape
from convtune.tables.table import read_tables
from convtune.tuning.validation.cases import Indexing
from convtune.tuning.validation.sampled import count_blocks
from convtune.util.files import shipped
from convtune.util.integers import round_up
from convtune.workloads import read_source
from tools import sass

H100 = find_card("h100")
TILE = {"kernel": "mma", "block_m": 128, "block_n": 128, "block_k": 32, "warps": 4, "stages": 4, "split_k": 1}
PLANE, VOLUME = "32x256x14x14:256x256x3x3:pad=1", "8x128x8x28x28:128x128x3x3x3:pad=1"
# The shape, dtype and block_k of the main loops that are read beside CUTLASS's.
LOOPS = [(PLANE, "float16", 32), (PLANE, "float16", 64), (PLANE, "tf32", 32), (VOLUME, "float16", 32)]


def shapes_of(network):
    return list(dict.fromkeys(layer.shape for layer in read_source(network).layers))


def chosen_plan(problem):
    tiling = convtune.lookup(
        problem.shape, problem.op, problem.dtype, "h100", prepared=problem.prepared, layout=problem.layout
    )
    return Config.of(tiling.config).plan(problem, H100)


def counted(shape, op, blocks=8, **fields):
    """The main launch's counters, and what to multiply them by for its whole grid."""
    problem = Problem(shape, op, **fields)
    plan = chosen_plan(problem)
    counters, ran = count_blocks(plan, Indexing(problem, np.random.default_rng(0)), blocks)[op]
    return counters, next(math.prod(launch.grid) for launch in plan.launches if launch.kernel == op) / ran


def transpose_efficiency(dims, dtype):
    last = View.dense([dims[axis] for axis in (0, 2, 3, 1)], dtype).permuted((0, 3, 1, 2))
    for views in ((View.dense(dims, dtype), last), (last, View.dense(dims, dtype))):
        backend = Emulated(H100, counters={})
        memory = {name: backend.allocate(last.extent.bytes) for name in ("source", "target")}
        Sequencer(load_steps(backend, copy_plan(H100, *views)))(
            {name: buffer.pointer for name, buffer in memory.items()}
        )
        yield backend.counters["transpose"].sector_efficiency


def print_nchw_counts():
    """Prints the counts of the unit-stride 1x1 and depthwise layers in NCHW."""
    layers = defaultdict(list)
    for shape in dict.fromkeys(shapes_of("resnet50") + shapes_of("mobilenet_v2")):
        if shape.stride == (1, 1) and shape.h >= 14 and (shape.taps == 1 or shape.group_c == 1):
            layers["1x1" if shape.taps == 1 else "depthwise", "14x14" if shape.h == 14 else "larger"].append(shape)
    for ((kind, size), shapes), dtype, op in itertools.product(layers.items(), ("float16", "tf32"), CONV_OPS):
        shares = [counted(shape, op, 4, dtype=dtype, layout="nchw")[0].sector_efficiency for shape in shapes]
        plans = [chosen_plan(Problem(shape, op, dtype, "nchw")) for shape in shapes]
        launches = max(sum(launch.kernel != "split_sum" for launch in plan.launches) for plan in plans)
        print(
            f"NCHW {kind}, {size}, {dtype} {op}: {min(shares):.0%} to {max(shares):.0%} of sectors used in "
            f"{len(shapes)} layers, and at most {launches} launch besides split-K's"
        )


def print_counts_of_winners():
    """At batch 32."""
    counters, scale = counted(parse_shape("32x64x56x56:64x64x3x3:pad=1"), "fprop", blocks=256)
    print(f"the 3x3 layer of 64 channels loads {counters.loads.bytes * scale / 1e6:.1f} MB")
    for shape in (conv for conv in shapes_of("resnext50") if conv.group_c == 8):
        for op in CONV_OPS[:2]:
            counters, scale = counted(shape, op, blocks=256)
            print(f"{shape} {op}: {shape.flops / 2 / (counters.tensor_macs * scale):.0%} of tensor-core work is useful")
    stem, *others = shapes_of("resnet50")
    print("launches for the stem:", {op: len(chosen_plan(Problem(stem, op)).launches) for op in CONV_OPS})
    for problem in (Problem(shape) for shape in others if shape.taps == 9):
        tiles = best_config(problem, H100, {"kernel": "wgmma"}).bind(problem, H100).work_tiles
        print(f"{problem.shape}: wgmma fills {tiles / round_up(tiles, H100.sms):.0%} of the SMs, over all of its waves")


def cutlass_cubin(problem, arch, block_k):
    """Returns None if nvcc or CUTLASS's headers are missing."""
    if not shutil.which("nvcc") or not (installed := next(iter(distributions(name="nvidia-cutlass")), None)):
        return None
    source, axes = Path(__file__).with_name("cutlass_conv.cu"), len(problem.conv.axes)
    flags = [
        *("-std=c++17", "--expt-relaxed-constexpr", "-DNDEBUG", "-w", "-cubin", f"-arch=sm_{arch}"),
        f"-I{installed.locate_file('cutlass_library/source/include')}",
        f"-DKERNEL=DefaultConv{axes}d{problem.op.title()}",
        f"-DLAYOUT={'TensorNDHWC' if axes == 3 else 'TensorNHWC'}",
        f"-DELEMENT={'float' if problem.dtype == 'tf32' else 'half_t'}",
        *(f"-DBLOCK_K={block_k}", f"-DSTAGES={TILE['stages']}"),
        *(["-DUNIT_STRIDE"] if problem.op == "dgrad" else []),
    ]

    def build():
        with tempfile.TemporaryDirectory() as folder:
            subprocess.run(["nvcc", *flags, "-o", "kernel.cubin", source], cwd=folder, check=True)
            return {"kernel.cubin": Path(folder, "kernel.cubin").read_bytes()}

    version = subprocess.check_output(["nvcc", "--version"], text=True)
    return cached((version, installed.version, *flags, source.read_text()), build)["kernel.cubin"]


def loop_figures(code):
    loop = sass.main_loop(code, "HMMA")
    run, distance = sass.longest_run_without(loop, "HMMA"), sass.least_load_distance(loop, "HMMA")
    # A short filter is unrolled in full, and then the only loop is the one over tiles.
    remark = " (with the epilogue)" if sass.count(loop, "STG") else ""
    return f"{run:4} {distance:3} {len(loop) / sass.count(loop, 'HMMA'):5.2f}{remark}"


def our_loop_figures(problem, card, config):
    plan = Config.of(config).plan(problem, card)
    cubin = compile_cuda(plan.source, plan.target)
    return f"{loop_figures(sass.kernels(cubin.code)[problem.op])}, {cubin.spills} bytes spilled"


def print_main_loops():
    print("Main loops: longest run with no HMMA, fewest HMMAs between a shared load and its use, instructions per HMMA")
    for (text, dtype, block_k), card, op in itertools.product(LOOPS, (find_card("a100"), H100), CONV_OPS):
        problem = Problem(parse_shape(text), op, dtype)
        ours, baseline = (
            our_loop_figures(problem, card, {**TILE, "block_k": block_k}),
            cutlass_cubin(problem, card.arch, block_k),
        )
        theirs = (
            loop_figures(sass.disassemble(baseline))
            if baseline
            else "needs nvcc, and pip install --no-deps nvidia-cutlass"
        )
        print(f"{text:36} {dtype:7} block_k={block_k} sm_{card.arch} {op}: ours {ours}; CUTLASS {theirs}", flush=True)
    for table in read_tables([shipped("tables")]):
        for problem, entry in table.entries.items():
            if entry.config.kernel == "halo" and not problem.prepared:
                figures = our_loop_figures(problem, table.device, entry.config.as_dict())
                print(f"halo, {table.device.name}, {problem}: {figures}")


@click.command(help=__doc__)
@click.option("--loops", "only_loops", is_flag=True, help="Only read the main loops' machine code.")
def main(only_loops):
    print_main_loops()
    if only_loops:
        return
    print_counts_of_winners()
    print_nchw_counts()

    entries = [entry for table in read_tables([shipped("tables")]) for entry in table.entries.values()]
    print(f"shipped winners that spill: {sum(entry.validation.spills > 0 for entry in entries)} of {len(entries)}")

    resnet = shapes_of("resnet50")
    runs = [counted(shape, op, blocks=1)[0] for shape in resnet for op in CONV_OPS]
    past_stem = runs[len(CONV_OPS) :]  # three channels do not allow wide accesses
    conflicts = sum(n for tally in runs for code, n in tally.bank_conflicts.items() if code.startswith(("ldm", "cp.")))
    widths = sum((tally.loads.bytes_by_width + tally.stores.bytes_by_width for tally in past_stem), Counter())
    print(f"ResNet-50: {conflicts} bank conflicts in main loops")
    print(f"past its stem, {widths[16] / widths.total():.2%} of global bytes move in 16-byte accesses")

    for op in CONV_OPS:
        counters, scale = counted(resnet[0], op, blocks=2)
        print(
            f"{op}: {resnet[0].flops / 2 / (counters.tensor_macs * scale):.0%} of the stem's tensor-core work is useful"
        )
        shares = [counted(shape, op)[0].sector_efficiency for shape in shapes_of("mobilenet_v2") if shape.group_c == 1]
        print(f"{op}: MobileNetV2's depthwise kernels use at least {min(shares):.0%} of their sectors")

    planes = {(1, *sides) for conv in resnet for sides in ((conv.c, conv.h, conv.w), (conv.k, conv.p, conv.q))}
    shares = [
        share for dims in planes for dtype in ("float16", "float32") for share in transpose_efficiency(dims, dtype)
    ]
    print(f"transposes of ResNet-50's activations use at least {min(shares):.0%} of their sectors")


if __name__ == "__main__":
    main()
