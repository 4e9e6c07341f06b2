"""One pass of a call of PyTorch's operator, on one of our kernels."""

from typing import Any

from convtune.backends.base import Backend
from convtune.backends.host import HostMemory
from convtune.kernels.config import Config
from convtune.kernels.layout import View
from convtune.runtime.executable import Executable
from convtune.torch.adapter import TORCH
from convtune.torch.sites import CallSite, Part

_OPERANDS: dict[Part, tuple[Part, Part]] = {
    "output": ("input", "weight"),
    "input": ("output", "weight"),
    "weight": ("output", "input"),
}


class Pass:
    """An operand in another layout is copied by PyTorch, as for its own kernels. So only the problem is compiled."""

    def __init__(self, site: CallSite, part: Part, config: Config, backend: Backend, tensors: dict[Part, Any]) -> None:
        """Later calls' tensors must have the strides of these. A gradient goes by its tensor's name."""
        problem = site.problem(part)
        views = {name: View.dense(problem.stored_dims(name), problem.storage) for name in problem.tensors}
        if part == "output" and site.has_bias:
            views["bias"] = View.dense(site.view(part).dims[1:2], problem.storage)
        self._recipe = Executable(problem, views, backend, config)
        self._workspace = backend.reused if isinstance(backend, HostMemory) else TORCH.scratch
        self._on_gpu = site.device.type == "cuda"
        self._result_name, self._result = problem.output, site.view(part)
        self._operands = [
            (site.tensor_names[each], site.view(each), _lies_as(tensors[each], site.view(each)))
            for each in _OPERANDS[part]
        ]

    def __call__(self, first: Any, second: Any, bias: Any = None) -> Any:
        """The operands are in the order of `_OPERANDS`."""
        if self._on_gpu and (context := TORCH.elsewhere(first)):
            with context:
                return self(first, second, bias)
        recipe, result, copies = self._recipe, _empty(self._result, first), []
        scope = recipe.main.defaults.copy()
        scope[self._result_name] = result.data_ptr()
        for tensor, (name, view, is_dense) in zip((first, second), self._operands):  # noqa: B905, as it is slower
            scope[name] = pointer = tensor.data_ptr()
            if pointer & 15 or not is_dense:
                copies.append(_empty(view, first).copy_(tensor))
                scope[name] = copies[-1].data_ptr()
        if bias is not None:
            scope["bias"] = pointer = bias.data_ptr()
            if pointer & 15 or not bias.is_contiguous():
                copies.append(_empty(View.dense(bias.shape, ""), first).copy_(bias))
                scope["bias"] = copies[-1].data_ptr()
        if recipe.scratch.size:
            base, _alive = self._workspace(recipe.scratch.size, first)
            scope |= recipe.scratch.at(base)
        recipe.main.run(scope, TORCH.stream(first) if self._on_gpu else None)
        return result


def _empty(view: View, like: Any) -> Any:
    return like.new_empty_strided(view.dims, view.strides)


def _lies_as(tensor: Any, view: View) -> bool:
    return all(size == 1 or a == b for size, a, b in zip(view.dims, tensor.stride(), view.strides, strict=True))
