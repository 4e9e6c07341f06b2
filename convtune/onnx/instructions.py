"""Says how a library finds out, as it is loaded, whether the CPU has the instructions of its kernels."""

from collections.abc import Iterable, Iterator

_EAX, _EBX, _ECX, _EDX = range(4)
_SSE, _AVX, _AVX512, _APX = 0, 0x6, 0xE6, 0x80000  # the registers that the system must save
_HWCAP, _HWCAP2 = 16, 26

# These are the fields of an InstructionSet in instructions.h, with the bit of each set that has them.
_PLACES: dict[tuple[int, int, int, int], dict[str, int]] = {
    (1, 0, _ECX, _SSE): {"pni": 0, "ssse3": 9, "sse4_1": 19, "sse4_2": 20, "movbe": 22, "popcnt": 23},
    (1, 0, _ECX, _AVX): {"fma": 12, "avx": 28, "f16c": 29},
    (0x80000001, 0, _ECX, _SSE): {"abm": 5, "sse4a": 6, "tbm": 21},
    (0x80000001, 0, _ECX, _AVX): {"xop": 11, "fma4": 16},
    (7, 0, _EBX, _SSE): {"bmi1": 3, "bmi2": 8},
    (7, 0, _EBX, _AVX): {"avx2": 5},
    (7, 0, _EBX, _AVX512): {"avx512f": 16, "avx512dq": 17, "avx512ifma": 21, "avx512pf": 26, "avx512er": 27}
    | {"avx512cd": 28, "avx512bw": 30, "avx512vl": 31},
    (7, 0, _ECX, _SSE): {"gfni": 8},
    (7, 0, _ECX, _AVX512): {"avx512vbmi": 1, "avx512vbmi2": 6, "avx512vnni": 11, "avx512bitalg": 12}
    | {"avx512vpopcntdq": 14},
    (7, 0, _EDX, _AVX512): {"avx5124vnniw": 2, "avx5124fmaps": 3, "avx512vp2intersect": 8, "avx512fp16": 23},
    (7, 1, _EAX, _AVX): {"avx_vnni": 4},
    (7, 1, _EAX, _AVX512): {"avx512bf16": 5},
    (7, 1, _EDX, _APX): {"apx": 21},
    (_HWCAP, 0, 0, 0): {"atomics": 8, "asimdhp": 10, "lrcpc": 15, "sha3": 17, "asimddp": 20, "sve": 22},
    (_HWCAP2, 0, 0, 0): {"sve2": 1, "bf16": 14},
}


def instruction_rows(sets: Iterable[str]) -> Iterator[str]:
    """Yields an initialiser for each set. The loader itself checks the architecture, and no kernel uses AMX."""
    for name in sets:
        for (leaf, subleaf, word, state), bits in _PLACES.items():
            if name in bits:
                yield f'{{"{name}", {leaf}u, {subleaf}, {word}, {bits[name]}, {state}}}'
