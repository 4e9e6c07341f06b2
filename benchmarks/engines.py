"""The inference engines that a frozen model is compared with. Each turns a model and its input into a call."""

import os
import sys
import tempfile
import warnings
from contextlib import contextmanager
from pathlib import Path

import torch


@contextmanager
def onnx_file(model, x):
    """Exports the model with every size fixed, which suits the engines best."""
    with tempfile.TemporaryDirectory() as folder, warnings.catch_warnings(action="ignore"):
        path = str(Path(folder, "model.onnx"))
        torch.onnx.export(model, (x,), path, input_names=["x"], dynamo=False)
        yield path


def onnx_runtime(path, x):
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    import onnxruntime

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = torch.get_num_threads()
    session, feed = onnxruntime.InferenceSession(path, options, ["CPUExecutionProvider"]), {"x": x.numpy()}
    return lambda: session.run(None, feed)[0]


def openvino(path, x):
    """Left alone, it computes in bfloat16 where the processor has that."""
    sys.modules["openvino_telemetry"] = None  # or its import reports to Intel
    from openvino import Core

    settings = {
        "PERFORMANCE_HINT": "LATENCY",
        "INFERENCE_PRECISION_HINT": "f32",
        "INFERENCE_NUM_THREADS": torch.get_num_threads(),
    }
    request, feed = Core().compile_model(path, "CPU", settings).create_infer_request(), [x.numpy()]
    return lambda: request.infer(feed, share_inputs=True, share_outputs=True)[0]


def inductor(model, x):
    """Compiles the model with freezing and, on a GPU, with CUDA graphs."""
    torch.compiler.reset()
    options = {"freezing": True, "triton.cudagraphs": x.is_cuda}
    compiled = torch.compile(model, dynamic=False, options=options)
    with torch._inductor.config.patch(freezing=True):  # Dynamo must know of it too, to take weights as constants
        compiled(x)
    return lambda: compiled(x)


FROM_ONNX = {"ONNX Runtime": onnx_runtime, "OpenVINO": openvino}
