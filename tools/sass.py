"""Reads a cubin's machine code. It needs the nvidia-cuda-nvdisasm package."""

import re
import subprocess
import tempfile
from importlib.metadata import files
from itertools import pairwise
from pathlib import Path


def kernels(cubin: bytes) -> dict[str, list[str]]:
    """The instructions and labels of each."""
    tool = next(path for path in files("nvidia-cuda-nvdisasm") if path.name == "nvdisasm").locate()
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "kernel.cubin").write_bytes(cubin)
        text = subprocess.check_output([tool, "-c", "kernel.cubin"], cwd=folder, text=True)
    _, *sections = re.split(r"^\.text\.(\w+):", text, flags=re.MULTILINE)
    line = re.compile(r"^(\.L_\w+:)|/\*[0-9a-f]{4,}\*/\s+(.*?)\s*;", re.MULTILINE)
    named = zip(sections[::2], sections[1::2], strict=True)
    return {name: [label or code for label, code in line.findall(section)] for name, section in named}


def disassemble(cubin: bytes) -> list[str]:
    return [line for code in kernels(cubin).values() for line in code]


def count(code: list[str], opcode: str) -> int:
    return sum(bool(re.match(rf"(@\S+ )?{opcode}\b", line)) for line in code)


def main_loop(code: list[str], opcode: str) -> list[str]:
    """The instructions of the shortest loop that has this opcode."""
    labels = {line[:-1]: at for at, line in enumerate(code) if line.endswith(":")}
    branches = ((at, re.search(r"BRA.*\((\.L_\w+)\)", line)) for at, line in enumerate(code))
    loops = (code[labels[match[1]] : at + 1] for at, match in branches if match)
    return [line for line in min((loop for loop in loops if count(loop, opcode)), key=len) if not line.endswith(":")]


def longest_run_without(loop: list[str], opcode: str) -> int:
    """The most instructions between two with this opcode, also across the loop's back edge."""
    places = [at for at, line in enumerate(loop + loop) if count([line], opcode)]
    return max(later - earlier - 1 for earlier, later in pairwise(places))


def least_load_distance(loop: list[str], opcode: str) -> int:
    """The fewest instructions with this opcode between a load from shared memory and the first use of its result.

    At 0, nothing hides that load's latency. The use may be in the next iteration.
    """
    distances = []
    for at, line in enumerate(loop):
        if loaded := _loaded_registers(line):
            after = loop[at + 1 :] + loop[: at + 1]
            use = next(steps for steps, later in enumerate(after) if loaded & _named_registers(later))
            distances.append(count(after[:use], opcode))
    return min(distances)


def _loaded_registers(line: str) -> set[int]:
    """A wide load names only the first of its registers."""
    if not (load := re.match(r"(?:@\S+ )?LDSM?(\S*) R(\d+),", line)):
        return set()
    width = {"2": 2, "4": 4, "64": 2, "128": 4}.get(load[1].rpartition(".")[2], 1)
    return set(range(int(load[2]), int(load[2]) + width))


def _named_registers(line: str) -> set[int]:
    return {int(number) for number in re.findall(r"\bR(\d+)", line)}
