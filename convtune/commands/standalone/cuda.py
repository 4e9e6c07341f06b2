"""Writes a GPU's plan as a CUDA file that drops into a program. NVRTC takes it too, and sees only the kernels."""

import re
from collections.abc import Iterator
from typing import Any, ClassVar

from convtune.commands.standalone.batches import Batches
from convtune.commands.standalone.host import HostCode, template
from convtune.devices import Gpu
from convtune.devices.tensor_map import TensorMap
from convtune.kernels.config import Config
from convtune.kernels.plan import Launch
from convtune.problem import Problem

_KERNEL = re.compile(r'^extern "C" (__global__ .*?\) \{\n)(.*?)^\}', re.MULTILINE | re.DOTALL)
_GUARDED = "KERNEL_LINKAGE \\1#if WRONG_ARCHITECTURE\n  __trap();\n#else\n\\2#endif\n}"
_DATA_TYPES = {"float16": "FLOAT16", "float32": "FLOAT32", "bfloat16": "BFLOAT16", "tf32": "TFLOAT32"}


def cuda_file(problem: Problem, device: Gpu, config: Config, name: str, description: str) -> str:
    host = _OnGpu(name, Batches(problem, device, config))
    plan = host.plan
    is_exact = plan.target.endswith("a")  # its instructions are of one architecture alone
    return template("file.cu.in").substitute(
        name=name,
        description=description,
        target=plan.target,
        arch=device.arch,
        is_wrong=f"!defined(__CUDA_ARCH_FEAT_SM{device.arch}_ALL)" if is_exact else f"__CUDA_ARCH__ < {device.arch}0",
        usage=host.usage(),
        launches="\n".join(f"//   {line}" for line in map(_in_words, plan.launches)),
        source=_KERNEL.sub(_GUARDED, plan.source),
        encoder=template("encode_map.in").substitute() if plan.uses_tma else "",
        host=host.functions(),
    )


def _in_words(launch: Launch) -> str:
    arguments = (
        f"a tensor map of {value.tensor}" if isinstance(value, TensorMap) else value for value in launch.arguments
    )
    shape = f"grid {launch.grid}, {launch.threads} threads, {launch.shared_bytes} bytes shared"
    return f"{launch.kernel}: {shape}, arguments {', '.join(map(str, arguments))}"


class _OnGpu(HostCode):
    element, status, success, bad_batch = "void", "cudaError_t", "cudaSuccess", "cudaErrorInvalidValue"
    allocation = "cudaMalloc(&workspace, {});"
    last_parameters: ClassVar = {"stream": "cudaStream_t"}

    def statements(self, index: int, launch: Launch) -> list[str]:
        statements, arguments, kernel = list[str](), [], launch.kernel
        for position, argument in enumerate(launch.arguments):
            if isinstance(argument, TensorMap):
                arguments.append(f"{kernel}_map_{position}")
                maps = [sized.arguments[position] for sized in self.launches(index)]
                statements += self._encoding(arguments[-1], maps)
            else:
                arguments.append(self.argument(index, position))
        sizes = zip(*((*sized.grid, sized.threads, sized.shared_bytes) for sized in self.launches(index)), strict=True)
        names = (f"{kernel}_{name}" for name in ("grid_x", "grid_y", "grid_z", "threads", "shared_bytes"))
        shape = f"{{{', '.join(map(self.batches.expression, names, sizes))}, {str(launch.dependent).lower()}}}"
        call = f"CHECKED(launch({self.name}_kernels::{kernel}_kernel::{kernel}, {shape}, stream,"
        return [*statements, call, f"               {', '.join(arguments)}));"]

    def _encoding(self, name: str, maps: list[Any]) -> Iterator[str]:
        def listed(field: str) -> str:
            columns = enumerate(zip(*(getattr(tensor_map, field) for tensor_map in maps), strict=True))
            values = (self.batches.expression(f"{name}_{field}_{axis}", column) for axis, column in columns)
            return f"{{{', '.join(values)}}}"

        first = maps[0]
        swizzle = f"CU_TENSOR_MAP_SWIZZLE_{f'{first.swizzle}B' if first.swizzle else 'NONE'}"
        data_type = f"CU_TENSOR_MAP_DATA_TYPE_{_DATA_TYPES[first.dtype]}"
        yield f"CUtensorMap {name};"
        yield f"CHECKED(encode_map(&{name}, {self.named(first.tensor)}, {data_type}, {swizzle},"
        yield f"                   {', '.join(map(listed, ('dims', 'strides', 'box', 'lower', 'upper', 'steps')))}));"
