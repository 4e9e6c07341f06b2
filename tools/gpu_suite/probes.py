"""Measures what limits every kernel on the first GPU, by the timer of `convtune bench`, and prints it as JSON.

    python -m tools.gpu_suite.probes > probes.json

`launch_us` is an empty kernel's time in a graph, and `dependent_launch_us` the same with `pdl`, which `--no-pdl` omits.
`l2_gbs` is for rereading at most a quarter of L2, and `dram_gbs` for copying several times L2, bytes read and written
together. The clocks are read from nvidia-smi during that copy.
"""

import json
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import partial
from pathlib import Path

import cupy
import numpy as np

from convtune.backends.discovery import resolve
from convtune.backends.timer import alternate
from convtune.kernels.plan import Launch, Plan

THREADS, VECTOR_BYTES, LOADS, PASSES = 256, 16, 2, 32
READINGS = {
    "sm_clock_mhz": "clocks.sm",
    "memory_clock_mhz": "clocks.mem",
    "highest_sm_clock_mhz": "clocks.max.sm",
    "watts": "power.draw",
    "celsius": "temperature.gpu",
    "driver": "driver_version",
}


def read_card(index):
    """Empty if nvidia-smi cannot tell, which is no reason to lose the other figures."""
    query = f"--id={cupy.cuda.runtime.deviceGetPCIBusId(index)}", f"--query-gpu={','.join(READINGS.values())}"
    try:
        text = subprocess.check_output(["nvidia-smi", *query, "--format=csv,noheader,nounits"], text=True, timeout=20)
    except (OSError, subprocess.SubprocessError):
        return {}
    cells = dict(zip(READINGS, text.strip().split(", "), strict=True))
    return {name: cell if name == "driver" else float(cell) for name, cell in cells.items() if cell[0].isdigit()}


def probe(gpu, pdl):
    timer = gpu.timer
    l2_bytes = timer.rotation_bytes // 2
    readers = 2 ** int(np.log2(l2_bytes / 4 / LOADS / VECTOR_BYTES))  # a power of two makes the indexing cheap
    copied_bytes = 4 * l2_bytes
    blocks = {"nothing": 1, "reread": readers // THREADS, "copy": copied_bytes // VECTOR_BYTES // THREADS}
    constants = {"kThreads": THREADS, "kLoads": LOADS, "kPasses": PASSES, "kReaders": readers}
    source = "".join(f"constexpr unsigned {name} = {value};\n" for name, value in constants.items())
    source += Path(__file__).with_suffix(".cu").read_text()
    launches = [Launch(name, (count, 1, 1), THREADS, 0, ("x", "y"), ("x",), "y") for name, count in blocks.items()]
    if pdl:
        launches.insert(0, replace(launches[0], kernel="wait", dependent=True))
    kernels = gpu.load(Plan(source, f"sm_{gpu.device.arch}", tuple(launches)))

    idle = read_card(gpu.index)
    x, y = gpu.allocate(copied_bytes), gpu.allocate(copied_bytes)
    gpu.write(x.pointer, np.random.default_rng(0).integers(256, size=copied_bytes, dtype=np.uint8))
    # Claiming a whole rotation keeps the timer from emptying L2.
    calls = [partial(kernel, (x.pointer, y.pointer), None) for kernel in kernels]
    readings = [timer.capture([call], timer.rotation_bytes) for call in calls]
    *dependent, launch_us, reread_us, copy_us = (timing.median_us for timing in alternate(readings, timer.rounds))
    with ThreadPoolExecutor(1) as thread:
        busy = thread.submit(read_card, gpu.index)
        while not busy.done():
            readings[-1]()
    return {
        "card": str(gpu.card),
        "launch_us": round(launch_us, 3),
        "dependent_launch_us": round(dependent[0], 3) if pdl else None,
        "l2_gbs": round(PASSES * LOADS * readers * VECTOR_BYTES / reread_us / 1e3),
        "dram_gbs": round(2 * copied_bytes / copy_us / 1e3),
        **busy.result(),
        "idle_sm_clock_mhz": idle.get("sm_clock_mhz"),
    }


if __name__ == "__main__":
    hardware = resolve("cuda")[0].hardware()
    with hardware.guarded():
        print(
            json.dumps(probe(hardware, hardware.device.has_dependent_launch and "--no-pdl" not in sys.argv), indent=1)
        )
