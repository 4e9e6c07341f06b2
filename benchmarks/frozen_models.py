"""What `models.py --frozen` measures: a frozen model beside the inference engines, eager PyTorch and Inductor."""

import copy
import ctypes
import gc
import math
import re
import statistics
import sys
import time
from contextlib import redirect_stdout
from functools import partial
from pathlib import Path
from unittest import mock

import engines
import torch

import convtune
import convtune.torch
from convtune.backends.cpu.runner import CpuProgram
from convtune.runtime import selector
from convtune.runtime.weights import PreparedWeights

FEWEST_ROUNDS = 5
SECONDS_FOR_A_SHARE = 1.0  # so that most calls come after the last contender's threads have stopped
SECONDS_TO_SETTLE = 0.06  # for which the last contender's threads go on spinning
SECONDS_PER_READING = 0.05


def milliseconds(run, on_gpu):
    """A GPU gets several calls, so that the host runs ahead of it as it would in a loop."""
    calls, wait = (10, torch.cuda.synchronize) if on_gpu else (1, lambda: None)

    def readings(seconds):
        times = []
        while sum(times) < seconds:
            start = time.perf_counter()
            for _ in range(calls):
                run()
            wait()
            times.append(time.perf_counter() - start)
        return times

    readings(SECONDS_TO_SETTLE)
    return 1e3 * statistics.median(readings(SECONDS_PER_READING)) / calls


def rounds_of(contenders, on_gpu, seconds):
    """Times the contenders in alternation, and returns the milliseconds of each in each round."""
    rounds, deadline = [], time.monotonic() + seconds
    while len(rounds) < FEWEST_ROUNDS or time.monotonic() < deadline:
        rounds.append({name: milliseconds(run, on_gpu) for name, run in contenders.items()})
    return rounds


def with_tables(frozen, x, *tables):
    """A call of a copy that keeps these tables, whichever the process has."""
    convtune.use_tables(*tables)
    own, library = copy.deepcopy(frozen), selector.current

    def run():
        selector.current = library
        return own(x)

    return run


def pytorch_share(run):
    """Returns the share of a call's time that is outside our native calls. Our own Python counts as outside."""
    native_seconds, run_packed = [], CpuProgram.run_packed

    def timed(program, parameters):
        start = time.perf_counter()
        run_packed(program, parameters)
        native_seconds.append(time.perf_counter() - start)

    def share():
        native_seconds.clear()
        start = time.perf_counter()
        run()
        return 1 - sum(native_seconds) / (time.perf_counter() - start)

    with mock.patch.object(CpuProgram, "run_packed", timed):
        shares, deadline = [], time.monotonic() + SECONDS_FOR_A_SHARE
        while len(shares) < FEWEST_ROUNDS or time.monotonic() < deadline:
            shares.append(share())
        return statistics.median(shares)


def megabytes(name):
    """Reads one of the process's figures, such as VmRSS."""
    return int(re.search(rf"{name}:\s*(\d+)", Path("/proc/self/status").read_text())[1]) * 1024 / 1e6


def peak_megabytes(run):
    """Returns the most memory that three calls, the first included, add to the process."""
    ctypes.CDLL(None).malloc_trim(0)
    Path("/proc/self/clear_refs").write_text("5")  # forgets the peak so far
    before = megabytes("VmRSS")
    for _ in range(3):
        run()
    return megabytes("VmHWM") - before


def prepared_copies():
    """Lists the bytes of each copy of prepared weights in the process."""
    gc.collect()
    return [sum(owner.nbytes for owner in kept.owners) for kept in gc.get_objects() if type(kept) is PreparedWeights]


def memory_of(eager, frozen):
    """Each model already has its own copy of the weights, so those are not counted."""
    eager_peak = peak_megabytes(eager)
    before = sum(prepared_copies())
    frozen_peak = peak_megabytes(frozen)
    prepared = sum(prepared_copies()) - before
    return {"eager": eager_peak, "frozen": frozen_peak, "prepared weights": prepared / 1e6}


@torch.no_grad()
def wrong_answers(model, x, outputs):
    """Returns how far off each contender with a wrong output is. A fast wrong answer is no result.

    They are judged against float32 on the CPU, since two right answers in 16 bits are further from each other than
    from that. Where eager PyTorch is itself far off, the others may be twice as far.
    """
    expected = copy.deepcopy(model).float().cpu()(x.float().cpu())
    errors = {
        name: float((torch.as_tensor(output).float().cpu() - expected).norm() / expected.norm())
        for name, output in outputs.items()
    }
    limit = 0.05 if x.is_cuda else 1e-3
    if math.isfinite(errors["PyTorch"]):
        limit = max(limit, 2 * errors["PyTorch"])
    return {
        name: f"its output is off by {error:.1e} of its size" for name, error in errors.items() if not error < limit
    }


@torch.no_grad()
def measure(model, x, tables, *, trials, untuned, named, seconds):
    frozen = convtune.torch.freeze(model, x)
    ours, summary = {}, None
    if trials:
        with redirect_stdout(sys.stderr):
            summary = convtune.torch.tune(frozen, x, tables, trials)
        ours["tuned"] = with_tables(frozen, x, tables)
    if untuned or not trials:
        ours["untuned"] = with_tables(frozen, x)
    first = next(iter(ours))  # Every other contender is compared with this one.
    baselines = {"PyTorch": partial(model, x)}
    memory = None if x.is_cuda else memory_of(baselines["PyTorch"], ours[first])
    if "torch.compile" in named:
        baselines["torch.compile"] = engines.inductor(model, x)
    if not x.is_cuda and (wanted := [name for name in engines.FROM_ONNX if name in named]):
        with engines.onnx_file(model, x) as path:
            baselines |= {name: engines.FROM_ONNX[name](path, x) for name in wanted}

    dropped = wrong_answers(model, x, {name: run() for name, run in (ours | baselines).items()})
    contenders = {name: run for name, run in (ours | baselines).items() if name not in dropped}
    rounds = rounds_of(contenders, x.is_cuda, seconds)

    def speedup(name, over):
        """Ratios are taken within each round, since the machine's speed drifts."""
        return statistics.median(times[over] / times[name] for times in rounds)

    return {
        "ms": {name: statistics.median(times[name] for times in rounds) for name in contenders},
        "speedup": {name: speedup(first, name) for name in contenders if name != first and first in contenders},
        "dropped": dropped,
        "megabytes": memory,
        "pytorch_share": None if x.is_cuda else pytorch_share(ours[first]),
        "convolutions": summary and summary.to_fields(),
    }


def in_words(result):
    def timed(name, ms):
        return f"{name} {ms:.1f} ms" + (f" ({result['speedup'][name]:.2f}x)" if name in result["speedup"] else "")

    times = (timed(name, ms) for name, ms in result["ms"].items())
    memory = (f"{name} {size:.0f} MB" for name, size in (result["megabytes"] or {}).items())
    share = [] if result["pytorch_share"] is None else [f"PyTorch's share {result['pytorch_share']:.1%}"]
    return "{model}, batch {batch}: ".format(**result) + "; ".join([*times, *share, *memory])
