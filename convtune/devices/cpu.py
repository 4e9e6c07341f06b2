"""A CPU, as its kernels see it, and the description of this machine's."""

import math
import os
import platform
import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from convtune.devices.figures import Count, Figure


@dataclass(frozen=True)
class Cpu:
    name: str
    model: str
    threads: Count
    vector_bytes: Count
    vector_registers: Count
    # Where the system does not tell, a modest current core is assumed.
    l1_kib: Count = 32
    l2_kib: Count = 512
    clock_mhz: Figure = 3000.0
    memory_gib: Figure = 16.0

    default_dtype = "float32"
    dram_gbs = math.inf  # no system reports it, and timed data is in cache: the roofline is flat

    @property
    def lanes(self) -> int:
        return self.vector_bytes // 4

    def kernel_dtype(self, dtype: str) -> str:
        return "float32"

    def peak_tflops(self, dtype: str) -> float:
        """Nominal: two vector multiply-adds a clock."""
        return 4e-6 * self.lanes * self.clock_mhz * self.threads


@cache
def cpu_features() -> tuple[str, ...]:
    return tuple(sorted(_cpuinfo("flags|Features").split()))


@cache
def this_cpu() -> Cpu:
    """Threads follow OMP_NUM_THREADS, and -mno-avx512f in CONVTUNE_CFLAGS counts, as they are at the first call."""
    model = _cpuinfo("model name") or f"{platform.machine()} CPU"
    words = re.findall(r"[a-z0-9]+", re.sub(r"\((r|tm)\)|@.*|\d+-core|processor|cpu", " ", model.lower()))
    asked = os.environ.get("OMP_NUM_THREADS", "").split(",")[0].strip()
    threads = int(asked) if asked.isdecimal() and int(asked) > 0 else available_cores()
    if "avx512f" in cpu_features() and "-mno-avx512f" not in os.environ.get("CONVTUNE_CFLAGS", "").split():
        extension, vectors = "avx512", (64, 32)
    elif "avx2" in cpu_features():
        extension, vectors = "avx2", (32, 16)
    else:
        extension, vectors = ("sse", (16, 16)) if platform.machine() == "x86_64" else ("neon", (16, 32))
    return Cpu(
        "-".join([*words[:8], extension]),
        f"{model} ({extension})",  # a virtual machine may give several generations one name
        threads,
        *vectors,
        l1_kib=_cache_kib(0) or Cpu.l1_kib,
        l2_kib=_cache_kib(2) or Cpu.l2_kib,
        memory_gib=round(os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE") / 2**30, 1),
    )


def available_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _cpuinfo(field: str) -> str:
    match = re.search(rf"^(?:{field})\s*:(.*)", _system_file("/proc/cpuinfo"), re.MULTILINE)
    return match[1].strip() if match else ""


def _cache_kib(index: int) -> int:
    return int(_system_file(f"/sys/devices/system/cpu/cpu0/cache/index{index}/size").strip("K\n") or 0)


def _system_file(name: str) -> str:
    return Path(name).read_text() if Path(name).exists() else ""
