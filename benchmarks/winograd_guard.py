"""What the guard on Winograd's method costs on this CPU:  python benchmarks/winograd_guard.py

Each layer runs on one thread with the model's choice among the Winograd kernels. In alternation it is timed as it is,
with the guard compiled out, with a causal mask that sends it all to the fallback, and as `cpu_direct`. The layers are
ResNet-50's on photographs, and the second ones of a VGG and a U-Net with random weights.

It needs torch, transformers, scikit-image (for its photographs) and the network.
"""

import time
from collections.abc import Callable, Iterator
from dataclasses import replace

import click
import skimage.data
import torch
from torch import Tensor, nn
from transformers import ResNetForImageClassification

from convtune.backends.base import Sequencer, load_steps
from convtune.backends.cpu.backend import native_with
from convtune.costmodel import best_config
from convtune.kernels.plan import Plan
from convtune.problem import Problem, parse_shape

CPU = native_with(1)
MEAN, DEVIATION = torch.tensor([[0.485, 0.456, 0.406], [0.229, 0.224, 0.225]])[:, :, None, None]
# These edits leave a kernel that trusts every patch and every panel.
WITHOUT_GUARD = {
    "plane && !patch_suits_winograd(": "false && !patch_suits_winograd(",
    "= choose_method((PackScratch*)scratch, task, p.packed)": "= kWinograd",
    "add_filter(&scratch->statistics[t][v], g);": "",
    "if (!is_corner(tap)) store(": "if (false) store(",
    "return method != kWinograd || v[": "return false && v[",
    "return (Method)(int)weights[kMethodsAt + panel];": "return kWinograd;",
}


def photographs() -> Tensor:
    """The astronaut has black regions, which are the guard's hardest case."""
    pixels = [
        torch.tensor(image).permute(2, 0, 1)[None] for image in (skimage.data.chelsea(), skimage.data.astronaut())
    ]
    return torch.cat([nn.functional.interpolate(image / 255, 224, mode="bilinear", antialias=True) for image in pixels])


def layers() -> Iterator[tuple[str, Tensor, Tensor]]:
    """Yields a name, the input and the weights of each."""
    model, inputs = ResNetForImageClassification.from_pretrained("microsoft/resnet-50").eval(), {}
    for module in model.modules():
        if isinstance(module, nn.Conv2d) and (module.kernel_size, module.stride) == ((3, 3), (1, 1)):
            module.register_forward_pre_hook(lambda conv, arguments: inputs.update({conv: arguments[0].clone()}))
    images = (photographs() - MEAN) / DEVIATION
    model(images)
    for number, (conv, x) in enumerate(inputs.items(), 1):
        yield f"ResNet-50, {number}", x, conv.weight
    torch.manual_seed(0)
    for channels in 64, 32, 16:
        first, second = nn.Conv2d(3, channels, 3, padding=1), nn.Conv2d(channels, channels, 3)
        yield "VGG", first(images).relu(), second.weight
        yield "U-Net", nn.BatchNorm2d(channels)(first(images)).relu(), second.weight


def without_guard(plan: Plan) -> Plan:
    source = plan.source
    for old, new in WITHOUT_GUARD.items():
        assert old in source, old
        source = source.replace(old, new)
    return replace(plan, source=source)


def bind(plan: Plan, tensors: dict[str, Tensor]) -> Callable[[], None]:
    """Prepares the weights if the plan does, and returns the rest of it."""
    pointers = {name: tensor.data_ptr() for name, tensor in tensors.items()}
    steps = list(zip(plan.launches, load_steps(CPU, plan), strict=True))
    preparation = Sequencer([step for launch, step in steps if launch.prepares])
    call = Sequencer([step for launch, step in steps if not launch.prepares])
    preparation(pointers)
    return lambda: call(pointers)


def least_times(contenders: list[tuple[Plan, dict[str, Tensor]]], seconds: float) -> list[float]:
    """All use the same memory, since where its pages fall changes a time by more than the guard does."""
    least, deadline = [float("inf")] * len(contenders), time.perf_counter() + seconds
    while time.perf_counter() < deadline:
        for index, (plan, tensors) in enumerate(contenders):
            call = bind(plan, tensors)
            for _ in range(3):
                started = time.thread_time()
                call()
                least[index] = min(least[index], time.thread_time() - started)
    return least


def measure(x: Tensor, w: Tensor, prepared: bool, seconds: float) -> str:
    shape = parse_shape(f"{'x'.join(map(str, x.shape))}:{'x'.join(map(str, w.shape))}:pad=1")
    problem = Problem(shape, "fprop", "float32", prepared=prepared)
    if "winograd" not in (config := best_config(problem, CPU.device)).kernel:
        return f"{config.kernel} is the default"
    plan = config.plan(problem, CPU.device)
    direct = best_config(problem, CPU.device, {"kernel": "cpu_direct"}).plan(problem, CPU.device)
    x, w = x.permute(0, 2, 3, 1).contiguous(), w.permute(0, 2, 3, 1).contiguous()
    tensors = {"x": x, "w": w, "y": torch.empty(*x.shape[:3], len(w))}
    tensors |= {name: torch.empty(buffer.bytes // 4) for name, buffer in (direct.workspace | plan.workspace).items()}
    causal = tensors | {"w": w * torch.tensor([1, 1, 0])[:, None, None]}

    bind(without_guard(plan), tensors)()
    unguarded = tensors["y"].clone()
    bind(plan, tensors)()
    share = (tensors["y"] != unguarded).any(-1).float().mean()  # a direct sum rounds in another way

    contenders = [(plan, tensors), (without_guard(plan), tensors), (plan, causal), (direct, tensors)]
    guarded, bare, masked, plain = least_times(contenders, seconds)
    patch = config.all_values()["patch"]
    return (
        f"{config.kernel:22} F({patch}) {guarded * 1e3:6.2f} ms  guard {guarded / bare - 1:+6.1%}  "
        f"falls back {share:6.2%}  cpu_direct {plain / guarded:.2f}x  masked over cpu_direct {masked / plain:.2f}x"
    )


@click.command(help=__doc__)
@click.option("--unprepared", is_flag=True, help="Pack and judge the weights in every call.")
@click.option("--seconds", default=3.0, show_default=True, help="How long each layer is timed for.")
@torch.no_grad()
def main(unprepared: bool, seconds: float) -> None:
    torch.set_num_threads(1)
    for name, x, w in layers():
        click.echo(f"{name:14} {x.shape[1]:3} at {x.shape[2]:3}  {measure(x, w, not unprepared, seconds)}")


if __name__ == "__main__":
    main()
