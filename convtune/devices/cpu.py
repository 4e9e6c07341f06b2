"""A CPU, as its kernels see it, and the description of this machine's."""

import math
import os
import platform
import re
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from functools import cache

from convtune.devices.cgroups import memory_limits, system_file
from convtune.devices.cores import available_cores, threads_in_environment
from convtune.util.schema import Count, Figure

# Linux's name for each instruction set, by the macro that a compiler defines for it. A compiler uses the other sets,
# such as AES, only where the source asks for them.
_SETS = {
    "x86_64": "x86_64",
    "SSE3": "pni",
    "LZCNT": "abm",
    "BMI": "bmi1",
    "APX_F": "apx",
    "AVXVNNI": "avx_vnni",
    **{name: name.lower() for name in ("SSSE3", "SSE4_1", "SSE4_2", "SSE4A", "POPCNT", "BMI2", "TBM", "MOVBE")},
    **{name: name.lower() for name in ("AVX", "AVX2", "F16C", "FMA", "FMA4", "XOP", "GFNI", "AMX_TILE")},
    "aarch64": "aarch64",
    "ARM_FEATURE_ATOMICS": "atomics",
    "ARM_FEATURE_RCPC": "lrcpc",
    "ARM_FEATURE_DOTPROD": "asimddp",
    "ARM_FEATURE_FP16_VECTOR_ARITHMETIC": "asimdhp",
    "ARM_FEATURE_BF16": "bf16",
    "ARM_FEATURE_SHA3": "sha3",
    "ARM_FEATURE_SVE": "sve",
    "ARM_FEATURE_SVE2": "sve2",
}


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
        """The nominal peak assumes two vector multiply-adds a clock."""
        return 4e-6 * self.lanes * self.clock_mhz * self.threads


@cache
def cpu_features() -> tuple[str, ...]:
    return tuple(sorted(_cpuinfo("flags|Features").split()))


@cache
def this_cpu() -> Cpu:
    """Describes this CPU. OMP_NUM_THREADS and -mno-avx512f in CONVTUNE_CFLAGS are read at the first call."""
    model = _cpuinfo("model name") or f"{platform.machine()} CPU"
    words = re.findall(r"[a-z0-9]+", re.sub(r"\((r|tm)\)|@.*|\d+-core|processor|cpu", " ", model.lower()))
    if "avx512f" in cpu_features() and "-mno-avx512f" not in os.environ.get("CONVTUNE_CFLAGS", "").split():
        extension, vectors = "avx512", (64, 32)
    elif "avx2" in cpu_features():
        extension, vectors = "avx2", (32, 16)
    else:
        extension, vectors = ("sse", (16, 16)) if platform.machine() == "x86_64" else ("neon", (16, 32))
    cores, installed_bytes = _arm_cores(), os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE")
    return Cpu(
        "-".join([*words[:8], *cores, extension]),
        " ".join([model, *cores, f"({extension})"]),  # a virtual machine may give several generations one name
        threads_in_environment() or available_cores(),
        *vectors,
        l1_kib=_cache_kib(0) or Cpu.l1_kib,
        l2_kib=_cache_kib(2) or Cpu.l2_kib,
        memory_gib=round(min([installed_bytes, *memory_limits()]) / 2**30, 1),
    )


def _arm_cores() -> list[str]:
    """Names each kind of Arm core by implementer and part, such as 0x41.0xd0c, since Linux has no model name."""
    pattern = r"^CPU implementer\s*: (0x[0-9a-f]+)$.*?^CPU part\s*: (0x[0-9a-f]+)$"
    found = re.findall(pattern, system_file("/proc/cpuinfo"), re.MULTILINE | re.DOTALL)
    return sorted({f"{implementer}.{part}" for implementer, part in found})


def without_arm_cores(text: str) -> str:
    """Returns a CPU's name or model in its generic form, under which a stored table stands for every Arm CPU."""
    return re.sub(r"[- ]0x[0-9a-f]+\.0x[0-9a-f]+", "", text)


def _cpuinfo(field: str) -> str:
    match = re.search(rf"^(?:{field})\s*:(.*)", system_file("/proc/cpuinfo"), re.MULTILINE)
    return match[1].strip() if match else ""


def _cache_kib(index: int) -> int:
    return int(system_file(f"/sys/devices/system/cpu/cpu0/cache/index{index}/size").strip("K\n") or 0)


def instruction_sets(definitions: str) -> list[str]:
    """Returns the instruction sets that a compiler may use, from what `cc -dM -E` prints."""
    macros = [name.strip("_") for name in re.findall(r"^#define (__\w+)", definitions, re.MULTILINE)]
    return sorted({_SETS.get(name, name.lower()) for name in macros if name in _SETS or name.startswith("AVX512")})


def vector_bytes(sets: Collection[str]) -> int:
    """Returns the size of the widest vectors that the kernels use with these instruction sets."""
    return 64 if "avx512f" in sets else 32 if "avx2" in sets else 16


def lacking(sets: Iterable[str]) -> list[str]:
    """Returns the sets that this CPU lacks. Linux puts an underscore in some AVX-512 names, and compilers in none."""
    present = {name.replace("_", "") for name in (platform.machine(), *cpu_features())}
    return [name for name in sets if name.replace("_", "") not in present]
