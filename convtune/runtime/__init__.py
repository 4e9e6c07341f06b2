"""The public functions, and the core that runs them on CuPy, NumPy and PyTorch arrays."""

from convtune.runtime.emulation import emulate
from convtune.runtime.functions import (
    conv1d,
    conv1d_input,
    conv1d_weight,
    conv2d,
    conv2d_input,
    conv2d_weight,
    conv3d,
    conv3d_input,
    conv3d_weight,
    conv_transpose1d,
    conv_transpose2d,
    conv_transpose3d,
    mean_grad,
)
from convtune.runtime.layer import Conv1d, Conv2d, Conv3d
from convtune.runtime.selector import lookup, use_tables

__all__ = [
    "Conv1d",
    "Conv2d",
    "Conv3d",
    "conv1d",
    "conv1d_input",
    "conv1d_weight",
    "conv2d",
    "conv2d_input",
    "conv2d_weight",
    "conv3d",
    "conv3d_input",
    "conv3d_weight",
    "conv_transpose1d",
    "conv_transpose2d",
    "conv_transpose3d",
    "emulate",
    "lookup",
    "mean_grad",
    "use_tables",
]
