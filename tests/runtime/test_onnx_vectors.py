"""The Conv and ConvTranspose cases of ONNX's backend tests, as the onnx package defines them."""

import numpy as np
import pytest

import convtune

onnx = pytest.importorskip("onnx")
from onnx.backend.test.case import node  # noqa: E402
from onnx.backend.test.case.node import conv, convtranspose  # noqa: E402, F401 (importing defines the cases)

CASES = [
    case
    for case in node._NodeTestCases
    if case.name.startswith(("test_conv_", "test_basic_conv", "test_convtranspose"))
]
CASES = [case for case in CASES if case.data_sets[0][0][0].ndim == 4]


def run_onnx(op, attributes, x, w, bias, output_shape):
    stride, dilation = (attributes.get(name, [1, 1]) for name in ("strides", "dilations"))
    options = {"stride": stride, "dilation": dilation, "groups": attributes.get("group", 1)}
    top, left, bottom, right = attributes.get("pads", [0] * 4)
    pads, extras = [top, bottom, left, right], []
    for axis in (0, 1):
        short, long = sorted((x.shape[2 + axis], output_shape[2 + axis]))
        reach = (short - 1) * stride[axis] + (w.shape[2 + axis] - 1) * dilation[axis] + 1
        if "auto_pad" in attributes:
            first = (reach - long + ("LOWER" in str(attributes["auto_pad"]))) // 2
            pads[2 * axis : 2 * axis + 2] = first, reach - long - first
        extras.append(long - reach + sum(pads[2 * axis : 2 * axis + 2]))
    if op == "Conv":
        return convtune.conv2d(x, w, bias, padding=pads, **options)
    return convtune.conv_transpose2d(x, w, bias, padding=pads, output_padding=extras, **options)


def test_there_are_cases():
    assert len(CASES) >= 15


@pytest.mark.sweep(12)
@pytest.mark.usefixtures("anywhere")
@pytest.mark.parametrize("case", CASES, ids=lambda case: case.name)
def test_onnx_case(case):
    (x, w, *bias), (y,) = case.data_sets[0]
    (step,) = case.model.graph.node
    attributes = {each.name: onnx.helper.get_attribute_value(each) for each in step.attribute}
    np.testing.assert_allclose(
        run_onnx(step.op_type, attributes, x, w, *bias or [None], y.shape), y, rtol=1e-5, atol=1e-5
    )
