"""Hashes what a device runs for a plan: the instructions, the data that they read, and the launches.

Names are left out, so that the hash survives a rename. The binary is hashed and not the PTX, because the binary is
what was timed: another compiler may make other instructions of the same PTX.
"""

import hashlib
import re
import struct
from collections import Counter
from dataclasses import astuple

from convtune.compiler.nvrtc import Cubin
from convtune.devices.tensor_map import TensorMap
from convtune.kernels.plan import Argument, Plan

_ELF64 = b"\x7fELF\x02\x01"
_NO_BITS = 8  # the type of a section that has a size but no contents
_VARIABLE = re.compile(r"^\.(?:global|const) ([^=;\n]*) ([\w$]+)((?:\[\d*\])?(?: = [^;]*)?);", re.MULTILINE)


def cubin_hash(plan: Plan, cubin: Cubin) -> str:
    sections = _sections(cubin.code)
    # A kernel's own sections end in its name. Those of `.nv.info` hold symbol numbers, which any new constant moves.
    own = [
        [sections.get(f"{kind}.{launch.kernel}") for kind in (".text", ".nv.constant2", ".nv.shared")]
        for launch in plan.launches
    ]
    registers = [cubin.registers.get(launch.kernel) for launch in plan.launches]
    return _hash(plan, own, registers, _variables_in_use(cubin.ptx))


def library_hash(plan: Plan, library: bytes) -> str:
    if not library.startswith(_ELF64):
        return _hash(plan, library)
    sections = _sections(library)
    return _hash(plan, [sections.get(name) for name in (".text", ".rodata", ".data", ".bss")])


def _hash(plan: Plan, *code: object) -> str:
    numbered = {name: f"workspace {number}" for number, name in enumerate(plan.workspace)}

    def nameless(argument: Argument) -> object:
        parts = astuple(argument) if isinstance(argument, TensorMap) else (argument,)
        return [numbered.get(part, part) for part in parts]

    launches = [
        (launch.grid, launch.threads, launch.shared_bytes, *map(nameless, launch.arguments)) for launch in plan.launches
    ]
    sizes = [extent.bytes for extent in plan.workspace.values()]
    return "sha256:" + hashlib.sha256(repr((plan.target, launches, sizes, code)).encode()).hexdigest()[:16]


def _variables_in_use(ptx: str) -> list[tuple[str, str]]:
    """Returns the type and value of each variable that is used. NVRTC also emits every unused `constexpr`."""
    mentions = Counter(re.findall(r"[\w$]+", ptx))
    return [(kind, value) for kind, name, value in _VARIABLE.findall(ptx) if mentions[name] > 1]


def _sections(elf: bytes) -> dict[str, bytes | int]:
    """Returns each section's contents, or its size if it has none."""
    (table,) = struct.unpack_from("<Q", elf, 0x28)
    pitch, count, names_index = struct.unpack_from("<3H", elf, 0x3A)
    headers = [struct.unpack_from("<II16xQQ", elf, table + index * pitch) for index in range(count)]
    _, _, names, _ = headers[names_index]
    sections: dict[str, bytes | int] = {}
    for name_offset, kind, offset, size in headers:
        start = names + name_offset
        sections[elf[start : elf.index(0, start)].decode()] = size if kind == _NO_BITS else elf[offset : offset + size]
    return sections
