"""The steps, in order of worth. A family is proved right before any step that times it.

A step is anything with a `name` and a `run(session)` that returns an `Outcome`. It starts its work through
`session.command`, which stops it when the call is over, and the next call runs it again. So a long step saves
what it has as it goes, in `session.journal` or a store. For more layers, one `compared` or `tuned` line is enough.
"""

from collections import Counter
from dataclasses import replace
from typing import NamedTuple

from convtune.devices import Gpu
from convtune.kernels.family import PDL
from convtune.kernels.registry import FAMILIES
from convtune.problem import CONV_OPS, Problem, parse_shape
from convtune.workloads import read_source
from tools.gpu_suite import figures
from tools.gpu_suite.checks import Check, Sanitizers, Tests
from tools.gpu_suite.measurements import Bench, ChangingSizes, FrozenModel, Probes, RandomTrials, Search, WholeModel


class Size(NamedTuple):
    dense: list[str]  # sources
    depthwise: list[str]  # sources, of which the depthwise layers are taken
    grouped: list[str]  # the same, of those with several channels in each group
    means: list[str]
    volumes: list[str]  # these and the next three keep their own batches
    depthwise_volumes: list[str]
    unusual: list[str]  # where cuDNN is known to be weak
    fused: list[str]
    model: str  # of torch_models.py
    light_model: str  # one with depthwise layers
    batches: tuple[int, int, int]  # the smallest, the usual and the largest
    first_trials: int  # for each layer, before the other families are proved
    trials: int
    random_problems: int  # for each family
    sanitized_draws: int
    tests: int | None  # the most in a step
    tolerance: str  # of `check`. A rehearsal must not fail on times, which drift with the machine's load.


FULL = Size(
    dense=["resnet50"],
    depthwise=["mobilenet_v2"],
    grouped=["resnext50"],
    means=["32x7x7x2048:mean=1,2", "32x56x56x96:mean=1,2", "32x512x28x28:mean=2,3"],
    volumes=["r3d_18"],
    depthwise_volumes=[
        "8x56x16x56x56:56x1x3x3x3:pad=1:groups=56",
        "8x216x16x14x14:216x1x3x3x3:pad=1:groups=216",
        "8x64x32x32x32:64x1x5x5x5:pad=2:groups=64",
    ],
    unusual=[
        "32x512x1000:512x1x31:pad=15:groups=512",
        "32x256x4096:256x1x127:pad=126,0:groups=256",
        "32x3x224x224:768x3x16x16:stride=16",
        "8x3x16x224x224:768x3x2x16x16:stride=2,16,16",
    ],
    fused=["resnet50/layer1.0.conv3", "resnet50/layer3.1.conv2", "resnet50/layer4.0.conv3"],
    model="resnet50",
    light_model="mobilenet_v2",
    batches=(1, 32, 256),
    first_trials=8,
    trials=16,
    random_problems=8,
    sanitized_draws=6,
    tests=None,
    tolerance="10%",
)
SMALL = Size(
    dense=["1x64x5x5:64x64x3x3:pad=1"],
    depthwise=["1x16x6x6:16x1x3x3:pad=1:groups=16"],
    grouped=["1x32x5x5:32x8x3x3:pad=1:groups=4"],
    means=["1x4x4x16:mean=1,2"],
    volumes=["1x16x3x4x4:16x16x3x3x3:pad=1"],
    depthwise_volumes=["1x8x3x4x4:8x1x3x3x3:pad=1:groups=8"],
    unusual=["1x8x40:8x1x15:pad=7:groups=8", "1x3x8x8:16x3x4x4:stride=4"],
    fused=["1x16x5x5:32x16x1x1"],
    model="toy",
    light_model="toy",
    batches=(1, 2, 3),
    first_trials=1,
    trials=2,
    random_problems=1,
    sanitized_draws=1,
    tests=2,
    tolerance="100000%",
)
KERNEL_SECONDS = 30  # to compile one small kernel on a cold machine, and run it
# pytest's arguments, on a GPU and for a rehearsal on a CPU.
FAMILY_TESTS = (
    ("-m", "gpu", "tests/kernels/test_properties.py"),
    ("tests/kernels/test_properties.py::test_cpu_families",),
)
OTHER_TESTS = {
    "the runtime": (("tests/gpu_path/test_on_hardware.py",), ("-k", "cpu", "tests/runtime/test_arrays.py")),
    "hard cases": (
        ("-m", "gpu", "tests/kernels/test_hard_cases.py"),
        ("tests/kernels/test_hard_cases.py::test_hard_shapes_on_the_cpu",),
    ),
    "NaN and infinity": (
        ("-m", "gpu", "tests/kernels/test_not_finite.py"),
        ("-k", "cpu_direct", "tests/kernels/test_not_finite.py::test_random_problems"),
    ),
    "run-time sizes": (
        ("-m", "gpu", "tests/kernels/test_any_size_on_gpu.py"),
        ("tests/kernels/test_any_size.py::test_one_binary_is_right_at_every_size",),
    ),
    "memory-bound operators": (
        ("-m", "gpu", "tests/kernels/memory_bound"),
        ("tests/kernels/memory_bound/test_kernels.py::test_on_a_cpu",),
    ),
    "convtune.torch": (
        tuple(f"tests/gpu_path/test_{name}_on_hardware.py" for name in ("torch", "enable", "freeze")),
        ("tests/runtime/test_torch.py",),
    ),
}


def steps(target, size):
    device, on_gpu = target.device, isinstance(target.device, Gpu)
    smallest, usual, largest = size.batches

    def problems(shapes, batch=None, ops=CONV_OPS, dtypes=("float16",), **variant):
        shapes = [shape.with_batch(batch or shape.batch) for shape in shapes]
        listed = (Problem(shape, op, dtype, **variant) for dtype in dtypes for op in ops for shape in shapes)
        return list(dict.fromkeys(replace(problem, dtype=device.kernel_dtype(problem.dtype)) for problem in listed))

    def here(on_a_gpu, on_a_cpu):
        return on_a_gpu if on_gpu else on_a_cpu

    def proof(family):
        arguments = (*here(*FAMILY_TESTS), "-k", f"[{family}-")
        return Tests(f"kernels: {family}", arguments, size.tests, family, KERNEL_SECONDS)

    def tests(name):
        return Tests(f"tests: {name}", here(*OTHER_TESTS[name]), size.tests)

    def tuned(name, problems, figures=(), counts=None):
        yield Search(f"search: {name}", problems, size.trials)
        yield Bench(f"bench tuned: {name}", problems, "tuned", figures, counts=counts)

    def compared(name, problems, figures=()):
        yield Bench(f"bench shipped: {name}", problems, "shipped", figures)
        yield from tuned(name, problems, figures)

    def whole(model):
        return "--model", model, "--batch", str(usual), "--trials", str(size.trials), "--no-untuned"

    def frozen(name, model):
        options = *whole(model), "--frozen", "--layout", "channels_last", *here((), ("--peer", "PyTorch"))
        return FrozenModel(name, options, {"PyTorch": 1.8} | here({"torch.compile": 1.2}, {}))

    dense = _shapes(size.dense)
    depthwise = problems([shape for shape in _shapes(size.depthwise) if shape.group_c == 1], usual)
    means = [Problem(parse_shape(text), "mean_grad", device.default_dtype) for text in size.means]
    kinds = [problems(dense, usual, dtypes=["float32"]), problems(dense, usual), depthwise]
    in_nchw = [[replace(problem, layout="nchw") for problem in kind] for kind in kinds]
    families = _work_of_each_family(device, [*kinds, means, *in_nchw])
    counts = Counter(shape.with_batch(usual) for shape in dense)

    # The main job comes first, with the fewest families that can do it. Its untuned timing needs no search, so a call
    # that runs out of time in the search still ends with a figure.
    first = here(["mma"], ["cpu_direct", "cpu_wgrad"])
    forward, name = problems(dense, usual, ["fprop"]), f"forward at batch {usual}"
    yield from map(proof, first)
    yield Bench(f"bench untuned: {name}", forward, "untuned", kernels=first, counts=counts)
    yield Search(f"search: {name}", forward, size.first_trials, first)
    yield Bench(f"bench tuned: {name}", forward, "tuned", [figures.each_layer], first, counts)
    yield Check(f"check: {name}", size.tolerance)  # It is slow when times drift, so it follows the figure.

    gradients, name = problems(dense, usual, ["dgrad", "wgrad"]), f"gradients at batch {usual}"
    yield Search(f"search: {name}", gradients, size.first_trials, first)
    yield Bench(f"bench tuned: {name}", gradients, "tuned", [figures.stem], first, counts)

    # The same layers are searched further, once every family may take part.
    if "wgmma" in families:  # bare loads, such as of a box larger than its tensor, tell why that family would fail
        yield Tests("tests: TMA", ("-m", "gpu", "tests/emulator/test_im2col.py"), size.tests, seconds=KERNEL_SECONDS)
    yield from (proof(family) for family in families if family not in first)
    if on_gpu and device.has_dependent_launch:
        yield Tests(f"kernels: {PDL}", (*FAMILY_TESTS[0], "-k", f"[{PDL}-"), size.tests, PDL, KERNEL_SECONDS)
    yield from tuned(f"dense at batch {usual}", problems(dense, usual), [figures.stem], counts)

    if on_gpu:
        yield Probes("probes")
    yield tests("the runtime")
    yield tests("run-time sizes")  # A frozen model runs these kernels, and the next step's.
    yield tests("memory-bound operators")
    yield tests("convtune.torch")
    yield frozen("model: frozen", size.model)
    yield ChangingSizes("model: 50 sizes", size.model, 1.2)

    # The steps above are meant to fit three calls on an H100. Those below take whatever time is left.
    yield frozen("model: light and frozen", size.light_model)
    yield Bench(f"bench shipped: dense at batch {usual}", problems(dense, usual), "shipped", [figures.stem])
    yield tests("hard cases")
    yield tests("NaN and infinity")
    yield Sanitizers("sanitizers", list(families), size.sanitized_draws)
    yield from compared("depthwise", depthwise, [figures.share_of_copy_bandwidth])
    for family, served in families.items():
        yield RandomTrials(f"random trials: {family}", served, size.trials, family, size.random_problems)
    eager = *whole(size.model), *here(("--autocast",), ())
    yield WholeModel("model: eager inference", eager, {"PyTorch": 1.0})
    yield WholeModel("model: eager training", (*eager, "--train"), {"PyTorch": 1.0})
    yield from tuned(f"dense at batch {smallest}", problems(dense, smallest), [figures.stem])
    yield from tuned("grouped", problems([shape for shape in _shapes(size.grouped) if shape.groups > 1], usual))
    single = problems(dense, usual, ["fprop"], ["float32", "tf32"], layout="nchw")
    yield from tuned("float32 in NCHW", single, [figures.at_defaults])
    yield from tuned("3-D dense", problems(_shapes(size.volumes), ops=["fprop"]), [figures.stem])
    volumes = _shapes(size.depthwise_volumes)
    yield from tuned("3-D depthwise", problems(volumes, layout="nchw") + problems(volumes, ops=["fprop"]))
    unusual = problems(_shapes(size.unusual), ops=["fprop"], layout="nchw")
    fused = problems(_shapes(size.fused), ops=["fprop"], epilogue="residual+silu")
    yield from tuned("long filters, patches and epilogues", unusual + fused, [figures.each_layer])
    yield from tuned(f"dense at batch {largest}", problems(dense, largest), [figures.stem, figures.wide_3x3])


def _shapes(sources):
    """Each shape comes as often as its network has it."""
    return [layer.shape for source in sources for layer in read_source(source).layers for _ in range(layer.count)]


def _work_of_each_family(device, kinds):
    """Gives each of this device's families the problems that it serves, of the first kind that it serves at all."""
    work = {}
    for name, family in FAMILIES.items():
        for problems in kinds:
            if served := [problem for problem in problems if not family.why_unsupported(problem, device)]:
                work[name] = served
                break
    return work
