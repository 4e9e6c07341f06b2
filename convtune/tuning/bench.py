"""Times the runtime beside PyTorch's cuDNN or oneDNN: same tensors, same timer, in alternation."""

import statistics
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from typing import Any, NamedTuple

import torch

from convtune import runtime
from convtune.backends.discovery import Target, cuda
from convtune.errors import KernelError, Unavailable
from convtune.model import best_config
from convtune.problem import Conv, Mean, Problem
from convtune.runtime import tilings
from convtune.tuning.timing import Stopwatch, Timing, alternate, rotation

Call = Callable[[], Any]
Tensors = dict[str, Any]

_ROUNDS = 15


class Race(NamedTuple):
    """`times` has "convtune" and "peer"; for a CPU's fprop also "convtune prepared" and "peer prepacked"."""

    problem: Problem
    origin: str
    times: dict[str, Timing]
    peak_tflops: float | None  # of a CPU, as it was in between

    def speedup(self, ours: str = "convtune", theirs: str = "peer") -> float:
        return self.times[theirs].median_us / self.times[ours].median_us


def geometric_mean(races: Sequence[Race], ours: str = "convtune", theirs: str = "peer") -> float:
    return statistics.geometric_mean(race.speedup(ours, theirs) for race in races)


def peer_name(target: Target) -> str:
    library = "oneDNN" if target.place == "cpu" else f"cuDNN {torch.backends.cudnn.version()}"
    return f"{library} through PyTorch {torch.__version__}"


def race(problem: Problem, target: Target, layout: str = "nhwc", untuned: bool = False) -> Race:
    hardware, on_cpu = target.hardware(), target.place == "cpu"
    if not on_cpu and not torch.cuda.is_available():
        raise Unavailable("this build of PyTorch has no CUDA, so it has no cuDNN to compare with")
    torch.backends.cudnn.benchmark = True
    torch.backends.cudnn.allow_tf32 = problem.dtype == "tf32"
    if threads := getattr(target.device, "threads", None):
        torch.set_num_threads(threads)
    contenders: dict[str, Callable[[Problem, Tensors], Call]] = {"convtune": _ours, "peer": _theirs}
    if on_cpu and problem.op == "fprop":
        contenders |= {"convtune prepared": _ours_prepared, "peer prepacked": _theirs_prepacked}
    if untuned:
        contenders["convtune untuned"] = partial(_ours, config=best_config(problem, target.device).as_dict())
    with hardware.guarded(), _pytorch_on(target), torch.no_grad():
        sets = [_tensors(problem, str(target.place), layout) for _ in range(rotation(hardware, problem))]
        _check_agreement(problem, _ours(problem, sets[0])(), _theirs(problem, sets[0])())
        capture = hardware.stopwatch if on_cpu else _graph_stopwatch
        cycled = len(sets) * problem.bytes
        watches = [capture([make(problem, each) for each in sets], cycled) for make in contenders.values()]
        if yardstick := hardware.yardstick(with_loads=False):
            watches.append(hardware.stopwatch([yardstick], 0))
        timings = alternate(watches, _ROUNDS)
    peak = yardstick() / timings[-1].median_us / 1e6 if yardstick else None
    origin = tilings.library.choose(problem, target.device)[1]
    return Race(problem, origin, dict(zip(contenders, timings, strict=False)), peak)


@contextmanager
def _pytorch_on(target: Target) -> Iterator[None]:
    """PyTorch may keep a current device of its own, and reports the device's faults in its own way."""
    try:
        with torch.cuda.device(-1 if target.place == "cpu" else target.place):
            yield
    except (torch.OutOfMemoryError, torch.AcceleratorError) as error:
        raise KernelError(f"CUDA failed: {str(error).splitlines()[0]}") from None


def _tensors(problem: Problem, place: str, layout: str) -> Tensors:
    tensors = {}
    for name, dims in problem.shape.tensors.items():
        tensor = (torch.randn(dims, device=place) * problem.depth**-0.25).to(getattr(torch, problem.storage))
        if isinstance(problem.shape, Conv):
            tensor = tensor.permute(0, 3, 1, 2)
        tensors[name] = tensor if layout == "nhwc" else tensor.contiguous()
    return tensors


def _as_users_have_them(tensors: Tensors) -> list[Any]:
    return [each if each is None or each.is_cuda else each.numpy() for each in map(tensors.get, "xwy")]


def _ours(problem: Problem, tensors: Tensors, config: Any = None) -> Call:
    (x, w, y), shape = _as_users_have_them(tensors), problem.shape
    if isinstance(shape, Mean):
        return partial(runtime.mean_grad, y, shape.dims, shape.axes, config=config)
    functions: dict[str, Callable[..., Any]] = {
        "fprop": partial(runtime.conv2d, x, w, None),
        "dgrad": partial(runtime.conv2d_input, tuple(x.shape), w, y),
        "wgrad": partial(runtime.conv2d_weight, x, tuple(w.shape), y),
    }
    options = shape.stride, shape.pad, shape.dilation, shape.groups
    return partial(functions[problem.op], *options, tf32=problem.dtype == "tf32", config=config)


def _ours_prepared(problem: Problem, tensors: Tensors) -> Call:
    (x, w, _), conv = _as_users_have_them(tensors), problem.conv
    return partial(runtime.Conv2d(w, None, conv.stride, conv.pad, conv.dilation, conv.groups), x)


def _evenly_padded(conv: Conv, x: Any) -> tuple[Any, list[int]]:
    """PyTorch pads evenly. It is given the odd rows and columns beforehand, for free."""
    top, bottom, left, right = conv.pad
    if (top, left) != (bottom, right):
        x = torch.nn.functional.pad(x, (0, right - left, 0, bottom - top))
    return x, [top, left]


def _theirs(problem: Problem, tensors: Tensors) -> Call:
    shape = problem.shape
    if isinstance(shape, Mean):
        return lambda: tensors["y"].expand(shape.dims) / shape.count
    x, padding = _evenly_padded(shape, tensors["x"])
    options = list(shape.stride), padding, list(shape.dilation)
    if problem.op == "fprop":
        return partial(torch.nn.functional.conv2d, x, tensors["w"], None, *options, shape.groups)
    wanted = [problem.op == "dgrad", problem.op == "wgrad", False]
    arguments = tensors["y"], x, tensors["w"], None, *options, False, [0, 0], shape.groups, wanted
    return lambda: torch.ops.aten.convolution_backward.default(*arguments)[wanted.index(True)]


def _theirs_prepacked(problem: Problem, tensors: Tensors) -> Call:
    conv = problem.conv
    x, padding = _evenly_padded(conv, tensors["x"])
    options = padding, list(conv.stride), list(conv.dilation), conv.groups
    packed = torch.ops.mkldnn._reorder_convolution_weight(tensors["w"], *options, list(x.shape))
    return partial(torch.ops.mkldnn._convolution_pointwise.default, x, packed, None, *options, "none", [], "")


def _check_agreement(problem: Problem, ours: Any, theirs: Any) -> None:
    """A fast wrong answer is no result."""
    common = tuple(slice(min(pair)) for pair in zip(ours.shape, theirs.shape, strict=True))
    ours, theirs = torch.as_tensor(ours)[common].float(), theirs[common].float()
    if not (ours - theirs).norm() <= 0.05 * theirs.norm():
        raise KernelError(f"convtune and PyTorch disagree on {problem}")


def _graph_stopwatch(calls: Sequence[Call], cycled_bytes: int) -> Stopwatch:
    """The backend's own timer, but PyTorch must do the capture, since its allocator takes part."""
    gpu = cuda(torch.cuda.current_device())
    stream, graph, repeated = (torch.cuda.ExternalStream(gpu.stream.ptr), torch.cuda.CUDAGraph(), gpu.repeated(calls))
    torch.cuda.synchronize()
    with torch.cuda.stream(stream):
        for call in repeated[:3]:  # cuDNN picks its algorithm, and convtune loads its kernel
            call()
    with torch.cuda.graph(graph, stream=stream):
        # While an output lives, the next one lands elsewhere, so outputs rotate as inputs do.
        deque((call() for call in repeated), maxlen=len(calls))

    def replay() -> None:
        with torch.cuda.stream(stream):
            graph.replay()

    stopwatch = gpu.time_replay(replay, len(repeated), cycled_bytes)
    return partial(_keeping, calls, stopwatch)


def _keeping(_inputs: object, stopwatch: Stopwatch) -> float:
    """A graph does not keep its inputs alive."""
    return stopwatch()
