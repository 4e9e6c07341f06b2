"""Compiles Triton kernels with no GPU. Import it only after `pytest.importorskip("triton")`."""

import multiprocessing
import re
import tempfile
from dataclasses import dataclass
from functools import cached_property
from types import SimpleNamespace
from typing import Any

import numpy as np
import triton
from triton.backends.compiler import GPUTarget
from triton.compiler import ASTSource
from triton.experimental.gluon._runtime import GluonASTSource

from convtune.devices.tensor_map import TensorMap
from convtune.emulator import Program
from tests.emulator import harness

_SCRATCH_POINTERS = (0, 0)  # Triton appends these parameters to every kernel


@dataclass
class TritonKernel:
    ptx: str
    metadata: Any

    @cached_property
    def program(self):
        return Program(self.ptx, self.metadata.name)

    def has(self, pattern):
        """Whether some instruction's opcode starts with this regular expression."""
        return any(re.match(pattern, step.instruction.opcode) for step in self.program.steps)

    def descriptor(self, number, array, **im2col):
        """The arguments that stand for a tensor descriptor, with the box and swizzle that Triton chose for it."""
        chosen = self.metadata.tensordesc_meta[number]
        box, swizzle = tuple(chosen["block_size"][::-1]), (0, 32, 64, 128)[chosen["swizzle"]]
        tensor = TensorMap(f"descriptor {number}", array.dtype.name, array.shape[::-1], box, swizzle, **im2col)
        strides = [stride // array.itemsize for stride in array.strides]
        return harness.Mapped(tensor, array), *map(np.int32, array.shape), *strides

    def run(self, grid, *arguments, **options):
        harness.run(
            self.program,
            *arguments,
            *_SCRATCH_POINTERS,
            grid=grid,
            threads=int(re.search(r"\.reqntid (\d+)", self.ptx)[1]),
            shared_bytes=self.metadata.shared,
            **options,
        )


def compile_triton(function, types, constants, *, aligned=(), capability=80, **options):
    """`types` gives Triton's type of each run-time argument, by name.

    `aligned` names those that are multiples of 16; without that promise Triton emits no wide copies.
    """
    signature = {name: types.get(name, "constexpr") for name in function.arg_names}
    hints = {(function.arg_names.index(name),): [["tt.divisibility", 16]] for name in aligned}
    options.setdefault("enable_fp_fusion", True)  # the default differs between versions
    source = (GluonASTSource if function.is_gluon() else ASTSource)(function, signature, constants, hints)
    # Gluon leaks objects as it compiles, and lists them when Python exits. A forked child ends with no such list.
    forking = multiprocessing.get_context("fork")
    receiver, sender = forking.Pipe(duplex=False)
    child = forking.Process(target=_compile, args=(source, GPUTarget("cuda", capability, 32), options, sender))
    child.start()
    sender.close()
    kernel = receiver.recv()
    child.join()
    return kernel


def _compile(source, target, options, sender):
    with tempfile.TemporaryDirectory() as folder:
        triton.knobs.cache.dir = folder
        compiled = triton.compile(source, target=target, options=options)
    sender.send(TritonKernel(compiled.asm["ptx"], SimpleNamespace(**compiled.metadata._asdict())))
