"""Runs variants of the model in ONNX Runtime, and turns its failures into ours."""

import uuid
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import onnx
import onnxruntime

from convtune.devices import this_cpu
from convtune.errors import InputError, printable

Feed = Mapping[str, Any]
_FATAL = 4  # The log would repeat each error that we report.


class Refused(InputError):
    """ONNX Runtime would not load or run a model."""


class Session:
    """`folder` has the model's external data."""

    def __init__(
        self, model: onnx.ModelProto | Path, folder: Path, library: Path | None = None, *, optimised: bool = True
    ) -> None:
        options = onnxruntime.SessionOptions()
        options.log_severity_level, options.intra_op_num_threads = _FATAL, this_cpu().threads
        # Sessions are timed in turn, so none may leave its threads spinning.
        options.add_session_config_entry("session.force_spinning_stop", "1")
        if not optimised:
            options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
            options.enable_cpu_mem_arena = False
            # This runs each Shape node as soon as it can. The default order runs them last, and holds their inputs.
            options.execution_order = onnxruntime.ExecutionOrder.PRIORITY_BASED
        path = model if isinstance(model, Path) else folder / f"{uuid.uuid4().hex}.onnx"
        if not isinstance(model, Path):
            path.write_bytes(model.SerializeToString())
        with _reported():
            if library:
                options.register_custom_ops_library(str(library))
            self._session = onnxruntime.InferenceSession(
                str(path), options, ["CPUExecutionProvider"], enable_fallback=0
            )
            self._names = [output.name for output in self._session.get_outputs()]
        self._options = onnxruntime.RunOptions()
        self._options.log_severity_level = _FATAL

    def run(self, feed: Feed) -> dict[str, Any]:
        with _reported():
            return dict(zip(self._names, self._session.run(None, feed, self._options), strict=True))


@contextmanager
def _reported() -> Iterator[None]:
    try:
        yield
    except Exception as error:  # ONNX Runtime's errors have no base class of their own.
        raise Refused(printable(" ".join(str(error).split())[:600])) from None
