"""`freeze` traces a model on the backends that it really runs on, and leaves their settings alone."""

import subprocess
import sys

import pytest

from tests.freezing.models import Model, nn, torch

pytest.importorskip("torch")
from torch._subclasses.fake_tensor import FakeTensorMode

from convtune.torch.freezing import tracing


@pytest.mark.skipif(not torch.backends.cudnn.is_available(), reason="this build of PyTorch has no cuDNN")
def test_a_channels_last_convolution_is_traced_as_channels_last_on_cuda():
    """Fake CUDA tensors go through PyTorch's real choice of backend and layout, with no card."""

    def detection_head(self, x):
        y = self.a(x)
        return y, y.permute(0, 2, 3, 1).view(len(x), -1, 4)

    with FakeTensorMode(), torch.no_grad():
        model = Model(detection_head, a=nn.Conv2d(8, 8, 3, device="cuda"))
        x = torch.empty(2, 8, 6, 6, device="cuda", memory_format=torch.channels_last)
        expected = [each.stride() for each in model(x)]
        with tracing._on_the_real_backends():
            graph = torch.export.export(model, (x,), strict=False).graph
    assert expected[0] == (128, 1, 32, 8)
    assert [each.meta["val"].stride() for each in graph.output_node().args[0]] == expected


@pytest.mark.slow
def test_the_newer_tf32_setting_works_and_stays():
    program = """
import torch, convtune.torch
torch.backends.cudnn.conv.fp32_precision = "ieee"
x = torch.randn(2, 3, 8, 8)
convtune.torch.freeze(torch.nn.Conv2d(3, 4, 3).eval(), x)(x)
assert torch.backends.mkldnn.enabled and torch.backends.cudnn.enabled
assert torch.backends.cudnn.conv.fp32_precision == "ieee"
"""
    subprocess.run([sys.executable, "-c", program], check=True)
