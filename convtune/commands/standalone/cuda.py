"""Writes a GPU's plan as a CUDA file that drops into a program. NVRTC takes it too, and sees only the kernels."""

import itertools
import re
from collections.abc import Iterator
from typing import Any, ClassVar

from convtune.commands.standalone.host import HostCode
from convtune.commands.standalone.sizes import Sizes, template
from convtune.devices import Gpu
from convtune.devices.tensor_map import TensorMap
from convtune.kernels.plan import Launch, Plan

_KERNEL = re.compile(r'^extern "C" (__global__ .*?\) \{\n)(.*?)^\}', re.MULTILINE | re.DOTALL)
_GUARDED = "KERNEL_LINKAGE \\1#if WRONG_ARCHITECTURE\n  __trap();\n#else\n\\2#endif\n}"
_DATA_TYPES = {"float16": "FLOAT16", "float32": "FLOAT32", "bfloat16": "BFLOAT16", "tf32": "TFLOAT32"}


def cuda_file(sizes: Sizes, device: Gpu, name: str, description: str) -> str:
    host = _OnGpu(name, sizes)
    plan = host.plan.at(sizes.parameters)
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


def _shape_of(launch: Launch) -> tuple[int, ...]:
    return *launch.grid, launch.threads, launch.shared_bytes


def _in_words(launch: Launch) -> str:
    arguments = (
        f"a tensor map of {value.tensor}" if isinstance(value, TensorMap) else value for value in launch.arguments
    )
    shape = f"grid {launch.grid}, {launch.threads} threads, {launch.shared_bytes} bytes shared"
    struct = f", the last {launch.struct_length} in one struct" if launch.struct_length else ""
    return f"{launch.kernel}: {shape}, arguments {', '.join(map(str, arguments))}{struct}"


class _OnGpu(HostCode):
    element, status, success, refusal = "void", "cudaError_t", "cudaSuccess", "cudaErrorInvalidValue"
    allocation = "cudaMalloc(&workspace, {});"
    last_parameters: ClassVar = {"stream": "cudaStream_t"}

    def statements(self, index: int, launch: Launch) -> list[str]:
        statements, arguments, kernel = list[str](), [], launch.kernel
        for position, argument in enumerate(launch.arguments):
            if isinstance(argument, TensorMap):
                arguments.append(f"{kernel}_map_{position}")
                statements += self._encoding(arguments[-1], index, position)
            else:
                arguments.append(self.argument(index, position))
        if count := launch.struct_length:
            arguments[-count:] = [f"Fields<{count}>{{{{{', '.join(arguments[-count:])}}}}}"]

        def number(place: int, name: str) -> str:
            return self.sizes.number(f"{kernel}_{name}", lambda plan: _shape_of(plan.launches[index])[place])

        numbers = itertools.starmap(number, enumerate(("grid_x", "grid_y", "grid_z", "threads", "shared_bytes")))
        shape = f"{{{', '.join(numbers)}, {str(launch.dependent).lower()}}}"
        call = f"CHECKED(launch({self.name}_kernels::{kernel}_kernel::{kernel}, {shape}, stream,"
        return [*statements, call, f"               {', '.join(arguments)}));"]

    def _encoding(self, name: str, index: int, position: int) -> Iterator[str]:
        def map_of(plan: Plan) -> Any:
            return plan.launches[index].arguments[position]

        def number(field: str, axis: int) -> str:
            return self.sizes.number(f"{name}_{field}_{axis}", lambda plan: getattr(map_of(plan), field)[axis])

        def listed(field: str) -> str:
            return f"{{{', '.join(number(field, axis) for axis in range(len(getattr(first, field))))}}}"

        first = map_of(self.plan)
        swizzle = f"CU_TENSOR_MAP_SWIZZLE_{f'{first.swizzle}B' if first.swizzle else 'NONE'}"
        data_type = f"CU_TENSOR_MAP_DATA_TYPE_{_DATA_TYPES[first.dtype]}"
        yield f"CUtensorMap {name};"
        yield f"CHECKED(encode_map(&{name}, {self.named(first.tensor)}, {data_type}, {swizzle},"
        yield f"                   {', '.join(map(listed, ('dims', 'strides', 'box', 'lower', 'upper', 'steps')))}));"
