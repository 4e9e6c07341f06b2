"""Builds a CUTLASS kernel with nvcc, asks its host code for a launch, and runs that launch in the emulator."""

import json
import re
import shutil
import subprocess
import tempfile
from dataclasses import dataclass
from importlib.metadata import PackageNotFoundError, distribution
from pathlib import Path

import pytest

from convtune.compiler.cache import cached
from convtune.devices.tensor_map import TensorMap
from convtune.emulator import ArrayBuffer, BoundMap, GlobalMemory, Program, Struct, launch

_HERE = Path(__file__).parent
_SWIZZLES = (0, 32, 64, 128)  # by their numbers in the driver's API

# What only CUTLASS needs, as rewritings of its PTX.
_SHIMS = {
    # A cluster is one block, so each rank is 0 and a peer's shared memory is the block's own.
    r"%cluster_ctarank|%cluster_ctaid\.[xyz]": "0",
    r"mapa\.shared::cluster\.u32\s+(\S+), (\S+), \S+;": r"mov.u32 \1, \2;",
    r"mbarrier\.arrive\.shared::cluster": "mbarrier.arrive.shared::cta",
    # Its epilogue writes over the stages as soon as one warp's wait for wgmma ends, taking that for the whole
    # warpgroup's. The emulator is stricter, and frees them only for warps that have heard from all four.
    r"wgmma\.wait_group\.sync\.aligned 0;": r"\g<0> bar.sync 15, 128;",
    # These serve split-K's semaphore and scales given by pointer. Neither is asked for, so none may be reached.
    r"(ld\.f32|ld\.global\.acquire|st\.global\.release|bar\.red)[^;]*;": "trap;",
}


@dataclass(frozen=True)
class StridedMap(TensorMap):
    """CUTLASS lists a filter's axes in another order than that of memory, so its maps have their own strides."""

    strides: tuple[int, ...] = ()


@dataclass(frozen=True)
class Kernel:
    program: Program
    host_program: Path

    def run(self, conv, a, b, out, change_map=lambda tensor_map: tensor_map):
        """The arrays are channels last. Each tensor map passes through `change_map` on its way to the kernel."""
        memory = GlobalMemory()
        names = {memory.map(name, ArrayBuffer(array)): name for name, array in {"a": a, "b": b, "out": out}.items()}
        sizes = (conv.n, conv.c, conv.h, conv.w, conv.k, conv.r, conv.s, conv.p, conv.q)
        words = map(str, (*sizes, *conv.pad, *conv.stride, *conv.dilation, *names))
        lines = subprocess.run([self.host_program, *words], stdout=subprocess.PIPE, check=True).stdout.splitlines()
        *encoded, described = map(json.loads, lines)

        params, maps = bytes.fromhex(described["params"]), {}
        for each in encoded:
            tensor_map = change_map(_tensor_map(names[each["address"]], each))
            maps[params.index(each["tag"].encode())] = BoundMap(tensor_map, each["address"])
        grid, arguments = tuple(described["grid"]), [Struct(params, maps)]
        launch(self.program, memory, grid, described["threads"], arguments, described["shared_bytes"])


def build(source, arch, folder, operator="kFprop"):
    """Skips the test if the tools are missing. The kernel's host program is put in `folder`."""
    if not shutil.which("nvcc"):
        pytest.skip("needs nvcc on the PATH, to build CUTLASS's host code")
    try:
        cutlass = distribution("nvidia-cutlass")
    except PackageNotFoundError:
        pytest.skip("needs CUTLASS's headers: pip install --no-deps nvidia-cutlass==4.2.0.0")
    root = cutlass.locate_file("cutlass_library/source")
    flags = ["-std=c++17", "--expt-relaxed-constexpr", "-DNDEBUG", f"-DOPERATOR={operator}", "-w"]
    flags += [f"-gencode=arch=compute_{arch},code=compute_{arch}"]
    includes = [f"-I{root}/include", f"-I{root}/tools/util/include"]

    def compile_both():
        with tempfile.TemporaryDirectory() as work:
            subprocess.run(["nvcc", *flags, *includes, "--keep", "-o", "host", _HERE / source], cwd=work, check=True)
            (ptx,) = Path(work).glob("*.ptx")
            return {"kernel.ptx": ptx.read_bytes(), "host": Path(work, "host").read_bytes()}

    nvcc = subprocess.check_output(["nvcc", "--version"], text=True)
    texts = [(_HERE / name).read_text() for name in (source, "describe.h")]
    files = cached((nvcc, cutlass.version, *flags, *texts), compile_both)

    host_program = folder / "host"
    host_program.write_bytes(files["host"])
    host_program.chmod(0o700)
    ptx = files["kernel.ptx"].decode()
    for pattern, replacement in _SHIMS.items():
        ptx = re.sub(pattern, replacement, ptx)
    return Kernel(Program(ptx, re.search(r"\.entry\s+(\w+)", ptx)[1]), host_program)


def _tensor_map(name, encoded):
    """From the arguments that CUTLASS gave to cuTensorMapEncodeTiled or cuTensorMapEncodeIm2col."""
    dims, strides, box, steps = (tuple(encoded[key]) for key in ("dims", "strides", "box", "steps"))
    im2col = {}
    if "lower" in encoded:
        im2col = {"lower": tuple(encoded["lower"]), "upper": tuple(encoded["upper"]), "steps": steps[1:3]}
        steps = (steps[0], steps[3])
    assert set(steps) == {1}, "only an im2col map's W and H may have steps"
    return StridedMap(name, "float16", dims, box, _SWIZZLES[encoded["swizzle"]], strides=strides, **im2col)
