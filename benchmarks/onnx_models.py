"""Times `convtune compile` on five models, beside ONNX Runtime with all its optimisations, and OpenVINO.

It needs the `onnx` and `torch` extras, and `pip install openvino transformers`. The Piper voice is downloaded from
Hugging Face, and the other models have random weights. FOLDER keeps the exported models. A contender whose answer is
wrong is dropped, and if that is ours, the exit status is 1.
"""

import json
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
import warnings
from pathlib import Path

import click
import numpy as np

# Each model has a typical size, for which it is compiled, and another. Piper's is its number of phonemes.
SIZES = {
    "resnet50": [(1, 3, 224, 224), (2, 3, 160, 288)],
    "mobilenet_v2": [(1, 3, 224, 224), (2, 3, 160, 288)],
    "yolo": [(1, 3, 640, 640), (1, 3, 384, 480)],
    "detr": [(1, 3, 480, 640), (1, 3, 333, 500)],
    "piper": [(1, 100), (1, 37)],
}
VOICE = "rhasspy/piper-voices", "en/en_US/ljspeech/medium/en_US-ljspeech-medium.onnx"
OURS, THEIRS = "convtune", "ONNX Runtime"
FEWEST_ROUNDS, STARTS = 5, 3
SECONDS_PER_READING = 0.06

# It runs in a process of its own, which has nothing but NumPy and ONNX Runtime.
START = """
import json, re, sys, time, numpy, onnxruntime
def megabytes(name):
    return int(re.search(name + r":\\s*(\\d+)", open("/proc/self/status").read())[1]) * 1024 / 1e6
threads, inputs, model, *library = sys.argv[1:]
feed, before, start = dict(numpy.load(inputs)), megabytes("VmRSS"), time.perf_counter()
options = onnxruntime.SessionOptions()
options.intra_op_num_threads, options.log_severity_level = int(threads), 3
for path in library:
    options.register_custom_ops_library(path)
session = onnxruntime.InferenceSession(model, options, ["CPUExecutionProvider"])
session.run(None, feed)
seconds = time.perf_counter() - start
session.run(None, feed), session.run(None, feed)
print(json.dumps([seconds, megabytes("VmHWM") - before]))
"""


def detr():
    """DETR with a ResNet-50, as Hugging Face defines it."""
    import torch
    from transformers import DetrConfig, DetrForObjectDetection, ResNetConfig

    class Detector(DetrForObjectDetection):
        def forward(self, x):
            outputs = super().forward(pixel_values=x)
            return outputs.logits, outputs.pred_boxes

    torch.manual_seed(0)
    model = Detector(DetrConfig(backbone_config=ResNetConfig(out_features=["stage4"]), num_labels=91))
    for name, values in model.model.backbone.state_dict().items():
        if name.endswith("convolution.weight"):
            torch.nn.init.kaiming_normal_(values, nonlinearity="linear")  # so that the activations keep their size
        elif "normalization" in name:
            values += 0.1 * torch.rand_like(values)
    return model.eval()


def export(name, path):
    if name == "piper":
        from huggingface_hub import hf_hub_download

        shutil.copyfile(hf_hub_download(*VOICE), path)
        return
    import torch
    from torch_models import random_model

    model, axes = detr() if name == "detr" else random_model(name), {"x": {0: "batch", 2: "height", 3: "width"}}
    x = torch.randn(1, 3, 128, 160)
    with warnings.catch_warnings(action="ignore"):
        torch.onnx.export(model, (x,), path, input_names=["x"], dynamic_axes=axes, opset_version=17, dynamo=False)


def inputs_of(name, size):
    random = np.random.default_rng(0)
    if name != "piper":
        return {"x": random.standard_normal(size, np.float32)}
    # With no noise, every run says the same, at the same length.
    return {
        "input": random.integers(3, 120, size),
        "input_lengths": np.array(size[1:]),
        "scales": np.float32([0, 1, 0]),
    }


def compile_model(path, inputs, output):
    """Returns the summary, with the seconds that the command took from an empty kernel cache."""
    with tempfile.TemporaryDirectory() as cache:
        command = [sys.executable, "-m", "convtune", "compile", path, "-o", output, "--example", inputs, "--json"]
        variables = os.environ | {"CONVTUNE_CACHE": cache, "CONVTUNE_STORAGE": f"{cache}/none.db"}
        start = time.perf_counter()
        printed = subprocess.run(command, env=variables, stdout=subprocess.PIPE, check=True).stdout
        return json.loads(printed) | {"seconds": time.perf_counter() - start}


def onnx_runtime(threads, path, library=None):
    import onnxruntime

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads, options.log_severity_level = threads, 3
    if library:
        options.register_custom_ops_library(library)
    session = onnxruntime.InferenceSession(path, options, ["CPUExecutionProvider"])
    return lambda feed: session.run(None, feed)[0]


def openvino(threads, path):
    """Left alone, it computes in bfloat16 where the processor has that."""
    sys.modules["openvino_telemetry"] = None  # or its import reports to Intel
    from openvino import Core

    settings = {"PERFORMANCE_HINT": "LATENCY", "INFERENCE_PRECISION_HINT": "f32", "INFERENCE_NUM_THREADS": threads}
    request = Core().compile_model(path, "CPU", settings).create_infer_request()
    return lambda feed: request.infer(feed, share_inputs=True, share_outputs=True)[0]


def wait_for_idle_threads():
    """The last contender's threads go on spinning, and would slow the next."""
    for _ in range(200):
        before = time.process_time()
        time.sleep(0.02)
        if time.process_time() - before < 0.001:
            return


def milliseconds(run, feed):
    def readings():
        times = []
        while sum(times) < SECONDS_PER_READING:
            start = time.perf_counter()
            run(feed)
            times.append(time.perf_counter() - start)
        return times

    wait_for_idle_threads()
    readings()
    return 1e3 * statistics.median(readings())


def is_right(got, expected):
    return got.shape == expected.shape and np.linalg.norm(got - expected) <= 1e-3 * np.linalg.norm(expected)


def race(contenders, feed, seconds):
    """Ratios are taken within each round, since the machine's speed drifts."""
    expected = contenders[THEIRS](feed)
    right = {name: run for name, run in contenders.items() if is_right(run(feed), expected)}
    rounds, deadline = [], time.monotonic() + seconds
    while len(rounds) < FEWEST_ROUNDS or time.monotonic() < deadline:
        rounds.append({name: milliseconds(run, feed) for name, run in right.items()})
    others = [name for name in right if name != OURS and OURS in right]
    return {
        "ms": {name: statistics.median(times[name] for times in rounds) for name in right},
        "speedup": {name: statistics.median(times[name] / times[OURS] for times in rounds) for name in others},
        "dropped": [name for name in contenders if name not in right],
    }


def start_up(threads, inputs, files):
    """Returns each contender's seconds to its first result, and the most megabytes that three runs add."""
    commands = {name: [sys.executable, "-c", START, str(threads), inputs, *own] for name, own in files.items()}
    runs = [{name: json.loads(subprocess.check_output(own)) for name, own in commands.items()} for _ in range(STARTS)]
    medians = {name: np.median([run[name] for run in runs], axis=0).tolist() for name in files}
    return {name: {"seconds": seconds, "megabytes": megabytes} for name, (seconds, megabytes) in medians.items()}


def measure(name, folder, seconds, with_openvino):
    if not (path := folder / f"{name}.onnx").exists():
        export(name, draft := path.with_suffix(".draft"))
        draft.rename(path)
    np.savez(inputs := folder / f"{name}.npz", **inputs_of(name, SIZES[name][0]))
    summary = compile_model(path, inputs, folder / name)
    threads, files = summary["threads"], {OURS: [summary["model"], summary["library"]], THEIRS: [str(path)]}
    start = start_up(threads, inputs, files)
    contenders = {contender: onnx_runtime(threads, *own) for contender, own in files.items()}
    if with_openvino:
        try:
            contenders["OpenVINO"] = openvino(threads, str(path))
        except RuntimeError as error:
            print(f"OpenVINO cannot load {name}: {str(error)[-300:]}", file=sys.stderr)
    return {
        "model": name,
        "threads": threads,
        "regions": len(summary["regions"]),
        "compile_seconds": summary["seconds"],
        "prepared_megabytes": summary["prepared_weight_bytes"] / 1e6,
        "start": start,
        "sizes": {"x".join(map(str, size)): race(contenders, inputs_of(name, size), seconds) for size in SIZES[name]},
    }


def lines_of(result):
    yield "{model}: regions {regions}, compiled in {compile_seconds:.0f} s, on {threads} threads".format(**result)
    for size, own in result["sizes"].items():
        ratios = {name: f" ({ratio:.2f}x)" for name, ratio in own["speedup"].items()}
        times = [f"{name} {ms:.1f} ms{ratios.get(name, '')}" for name, ms in own["ms"].items()]
        yield f"  {size}: " + "; ".join([*times, *(f"{name} is wrong" for name in own["dropped"])])
    ours, theirs = result["start"][OURS], result["start"][THEIRS]
    ratio, prepared = ours["seconds"] / theirs["seconds"], result["prepared_megabytes"]
    yield f"  session and first run: {ours['seconds']:.2f} s against {theirs['seconds']:.2f} s ({ratio:.2f} of it)"
    yield f"  peak: {ours['megabytes']:.0f} MB against {theirs['megabytes']:.0f} MB; prepared weights {prepared:.0f} MB"


@click.command(help=__doc__)
@click.argument("folder", type=click.Path(path_type=Path, file_okay=False))
@click.argument("models", nargs=-1, type=click.Choice(SIZES))
@click.option("--seconds", default=6.0, show_default=True, help="For each model at each size.")
@click.option("--openvino/--no-openvino", "with_openvino", default=True)
def main(folder, models, seconds, with_openvino):
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    (folder := folder.resolve()).mkdir(parents=True, exist_ok=True)
    results = []
    for name in models or SIZES:
        results.append(measure(name, folder, seconds, with_openvino))
        print("\n".join(lines_of(results[-1])), flush=True)
        (folder / "results.json").write_text(json.dumps(results, indent=1))
    races = [own for result in results for own in result["sizes"].values()]
    for peer in THEIRS, "OpenVINO":
        if ratios := [own["speedup"][peer] for own in races if peer in own["speedup"]]:
            mean = statistics.geometric_mean(ratios)
            print(f"over {peer}: geometric mean {mean:.2f}x, slowest {min(ratios):.2f}x, in {len(ratios)} cases")
    sys.exit(any(OURS in own["dropped"] for own in races))


if __name__ == "__main__":
    main()
