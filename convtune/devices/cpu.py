"""A CPU, as its kernels see it, and the description of this machine's."""

import ctypes
import math
import os
import platform
import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from convtune.devices.figures import Count, Figure
from convtune.devices.quota import quota_cores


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
    if "avx512f" in cpu_features() and "-mno-avx512f" not in os.environ.get("CONVTUNE_CFLAGS", "").split():
        extension, vectors = "avx512", (64, 32)
    elif "avx2" in cpu_features():
        extension, vectors = "avx2", (32, 16)
    else:
        extension, vectors = ("sse", (16, 16)) if platform.machine() == "x86_64" else ("neon", (16, 32))
    cores = _arm_cores()
    return Cpu(
        "-".join([*words[:8], *cores, extension]),
        " ".join([model, *cores, f"({extension})"]),  # a virtual machine may give several generations one name
        threads_in_environment() or available_cores(),
        *vectors,
        l1_kib=_cache_kib(0) or Cpu.l1_kib,
        l2_kib=_cache_kib(2) or Cpu.l2_kib,
        memory_gib=round(os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE") / 2**30, 1),
    )


def _arm_cores() -> list[str]:
    """Each kind of core as its implementer and part, such as 0x41.0xd0c, since Linux has no model name for them."""
    pattern = r"^CPU implementer\s*: (0x[0-9a-f]+)$.*?^CPU part\s*: (0x[0-9a-f]+)$"
    found = re.findall(pattern, _system_file("/proc/cpuinfo"), re.MULTILINE | re.DOTALL)
    return sorted({f"{implementer}.{part}" for implementer, part in found})


def without_arm_cores(text: str) -> str:
    """A CPU's name or model in its generic form, under which a stored table stands for every Arm CPU."""
    return re.sub(r"[- ]0x[0-9a-f]+\.0x[0-9a-f]+", "", text)


def threads_in_environment() -> int | None:
    asked = os.environ.get("OMP_NUM_THREADS", "").split(",")[0].strip()
    return int(asked) or None if asked.isdecimal() else None


def available_cores() -> int:
    """How many the process can keep busy."""
    cores = len(allowed_cores())
    return min(cores, quota_cores() or cores)


def allowed_cores() -> set[int]:
    if not hasattr(os, "sched_getaffinity"):
        return set(range(os.cpu_count() or 1))
    return _openmp_places() or os.sched_getaffinity(0)


def _openmp_places() -> set[int]:
    """Under OMP_PROC_BIND, loading GNU's runtime pins the thread to one core, and only the runtime knows the others."""
    try:
        runtime = ctypes.CDLL("libgomp.so.1", os.RTLD_NOLOAD)
    except OSError:
        return set()
    cores: set[int] = set()
    for place in range(runtime.omp_get_num_places()):
        numbers = (ctypes.c_int * runtime.omp_get_place_num_procs(place))()
        runtime.omp_get_place_proc_ids(place, numbers)
        cores.update(numbers)
    return cores


def _cpuinfo(field: str) -> str:
    match = re.search(rf"^(?:{field})\s*:(.*)", _system_file("/proc/cpuinfo"), re.MULTILINE)
    return match[1].strip() if match else ""


def _cache_kib(index: int) -> int:
    return int(_system_file(f"/sys/devices/system/cpu/cpu0/cache/index{index}/size").strip("K\n") or 0)


def _system_file(name: str) -> str:
    return Path(name).read_text() if Path(name).exists() else ""
