"""One problem's race with PyTorch's cuDNN or oneDNN: same tensors, same timer, in alternation."""

from collections import deque
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from typing import Any

import torch

from convtune.backends.cpu.backend import Native
from convtune.backends.discovery import Target, cuda
from convtune.backends.timer import Contender, Reading, alternate
from convtune.commands.bench.results import Race
from convtune.commands.bench.variants import kernel_problem, races_prepared
from convtune.costmodel import best_config
from convtune.errors import ConvtuneError, KernelError, Unavailable
from convtune.problem import Problem
from convtune.runtime import selector
from convtune.torch.bench import contenders
from convtune.torch.bench.contenders import Tensors, TimedCall
from convtune.tuning.workers import timing

_ROUNDS = 15
_CUDNN_PLANS = 10  # PyTorch's default `benchmark_limit`, so what its users get


def peer_name(target: Target) -> str:
    _check_peer(target)
    if target.place == "cpu":
        return f"oneDNN through PyTorch {torch.__version__}"
    plans = f"the fastest of its first {_CUDNN_PLANS} plans"
    return f"cuDNN {torch.backends.cudnn.version()} through PyTorch {torch.__version__}, with {plans}"


def race(problem: Problem, target: Target, untuned: bool = False) -> Race:
    _check_peer(target)
    hardware = target.hardware()
    torch.backends.cudnn.benchmark = True
    torch.backends.cudnn.benchmark_limit = _CUDNN_PLANS
    torch.backends.cudnn.allow_tf32 = problem.dtype == "tf32"
    if threads := getattr(target.device, "threads", None):
        torch.set_num_threads(threads)
    makers: dict[str, Callable[[Problem, Tensors], TimedCall]] = {
        "convtune": contenders.ours,
        "peer": contenders.theirs,
    }
    if races_prepared(problem, target):
        makers |= {"convtune prepared": contenders.ours_prepared, "peer prepacked": contenders.theirs_prepacked}
    if untuned:
        makers["convtune untuned"] = partial(
            contenders.ours, config=best_config(kernel_problem(problem, target), target.device).as_dict()
        )
    with _pytorch_on(target), hardware.guarded(), torch.no_grad():
        count = timing.rotation(hardware.timer, problem)
        sets = [contenders.random_tensors(problem, str(target.place)) for _ in range(count)]
        calls = {name: [make(problem, tensors) for tensors in sets] for name, make in makers.items()}
        _check_results(problem, {name: torch.as_tensor(each[0]()) for name, each in calls.items()})
        if isinstance(hardware, Native):
            timings, peak = hardware.timer.time_beside_peak(list(calls.values()), _ROUNDS)
        else:
            readings = [_captured(each, timing.cycled_bytes(problem, count)) for each in calls.values()]
            timings, peak = alternate(readings, _ROUNDS), None
    origin = selector.current.choose(kernel_problem(problem, target), target.device)[1]
    return Race(problem, origin, dict(zip(calls, timings, strict=True)), peak)


def _check_peer(target: Target) -> None:
    if target.place != "cpu" and not torch.cuda.is_available():
        raise Unavailable("this build of PyTorch has no CUDA, so it has no cuDNN to compare with")


@contextmanager
def _pytorch_on(target: Target) -> Iterator[None]:
    """PyTorch may keep a current device of its own. Its faults, and cuDNN's refusals, are RuntimeErrors."""
    try:
        with torch.cuda.device(-1 if target.place == "cpu" else target.place):
            yield
    except ConvtuneError:
        raise
    except RuntimeError as error:
        reason = str(error).partition("\n")[0]
        raise KernelError(f"PyTorch failed: {reason}", context_lost=True) from None


def _check_results(problem: Problem, results: Mapping[str, Any]) -> None:
    """A fast wrong answer is no result, and nor is one that spares itself the asked layout."""
    for name, result in results.items():
        if problem.shape.has_layout and not result.movedim(1, -1 if problem.layout == "nhwc" else 1).is_contiguous():
            raise KernelError(f"the result of {name} is not {problem.layout}, so the race would be unfair")
        common = tuple(slice(min(pair)) for pair in zip(result.shape, results["peer"].shape, strict=True))
        ours, theirs = result[common].float(), results["peer"][common].float()
        if not (ours - theirs).norm() <= 0.05 * theirs.norm():
            raise KernelError(f"{name} and PyTorch disagree on {problem}")


def _captured(calls: Contender, cycled_bytes: int) -> Reading:
    """By the backend's own timer, but PyTorch must do the capture, since its allocator takes part."""
    timer = cuda(torch.cuda.current_device()).timer
    stream, graph = torch.cuda.ExternalStream(timer.stream.ptr), torch.cuda.CUDAGraph()
    repeated = timer.repeated(calls)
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

    return timer.time_replay(replay, len(repeated), cycled_bytes)
