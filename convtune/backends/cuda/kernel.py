"""Launches a function that is loaded on a GPU."""

from collections.abc import Sequence
from typing import Any

import cupy

from convtune.backends.base import Stream
from convtune.backends.cuda.driver import KernelNode, launch_dependent
from convtune.backends.cuda.encode_map import encode_map
from convtune.backends.cuda.modules import Module
from convtune.devices.tensor_map import TensorMap
from convtune.errors import KernelError
from convtune.kernels.plan import Launch


def bind_context(index: int) -> None:
    """A new thread, such as autograd's, has a current device but no context, and the driver's calls need one."""
    cupy.cuda.runtime.setDevice(index)


class CudaKernel:
    """A loaded launch. A call gives the address of a tensor in place of its tensor map, which is made here."""

    def __init__(self, index: int, module: Module, launch: Launch) -> None:
        self._index, self.module, self._launch = index, module, launch
        self._block = launch.threads, 1, 1
        self._maps = {at: value.fields for at, value in enumerate(launch.arguments) if isinstance(value, TensorMap)}
        module.allow_shared(launch.kernel, launch.shared_bytes)

    @property
    def _function(self) -> Any:
        return self.module.functions[self._launch.kernel]

    def __call__(self, arguments: tuple[Any, ...], stream: Stream) -> None:
        launch, queue = self._launch, stream or cupy.cuda.get_current_stream()
        self.module.owner.note_launch([self.module], queue)
        if self._maps or launch.dependent:
            bind_context(self._index)
            arguments = self._with_maps(arguments)
        arguments = launch.as_parameters(arguments)
        if launch.dependent:
            launch_dependent(self._function.ptr, launch, arguments, queue.ptr)
        else:
            self._function(launch.grid, self._block, arguments, shared_mem=launch.shared_bytes, stream=stream)

    def node(self, arguments: Sequence[Any]) -> KernelNode:
        """Returns this launch as a node of a graph. The thread must have a context."""
        return KernelNode(self._function.ptr, self._launch, self._launch.as_parameters(self._with_maps(arguments)))

    def argument_for(self, position: int, address: int) -> Any:
        """Returns the address itself, or the tensor map that the kernel takes there. The thread must have a context."""
        if position not in self._maps:
            return address
        try:
            return encode_map(address, *self._maps[position])
        except RuntimeError as error:
            raise KernelError(str(error)) from None

    def _with_maps(self, arguments: Sequence[Any]) -> tuple[Any, ...]:
        encoded = list(arguments)
        for position in self._maps:
            encoded[position] = self.argument_for(position, arguments[position])
        return tuple(encoded)
