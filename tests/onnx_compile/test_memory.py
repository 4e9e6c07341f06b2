"""How much memory `convtune compile` needs to run a model."""

import re
from dataclasses import replace
from pathlib import Path

import numpy as np
import onnx
import pytest

from convtune.devices import this_cpu
from convtune.errors import InputError
from convtune.onnx import checking
from convtune.onnx.shapes import infer, measure
from convtune.onnx.source import Source
from tests.onnx_compile.models import Net, compiled

PROCESS = Path("/proc/self")


def peak_bytes():
    return 1024 * int(re.search(r"VmHWM:\s*(\d+)", (PROCESS / "status").read_text())[1])


@pytest.mark.skipif(not (PROCESS / "clear_refs").exists(), reason="the peak of memory cannot be reset here")
def test_finding_the_sizes_does_not_hold_every_tensor_at_once(tmp_path):
    net, x = Net(), np.ones((1, 1, 3000, 3000), np.float32)  # The C library unmaps a block this large when it is freed.
    names = [net.input(dims=x.shape)]
    for _ in range(20):
        names.append(net.Transpose(names[-1], perm=[0, 1, 3, 2]))
    onnx.save(net.model(names[-1]), path := tmp_path / "net.onnx")
    source = Source(path, tmp_path, fixes_weights=False)
    (PROCESS / "clear_refs").write_text("5")  # This resets the peak to what the process holds now.
    before = peak_bytes()
    shapes, _ = measure(source, infer(source), {"x": x}, names)
    assert peak_bytes() - before < 8 * x.nbytes
    assert [shapes[name].typical for name in names] == [x.shape] * len(names)


def test_a_size_that_is_too_large_to_check_is_refused_and_a_smaller_one_is_not(tmp_path, monkeypatch):
    monkeypatch.setattr(checking, "this_cpu", lambda: replace(this_cpu(), memory_gib=0.125))
    net = Net()
    model = net.model(net.conv(net.input(), k=64))
    with pytest.raises(InputError, match=r"would take 0\.1 GiB or more .* give smaller inputs with --example"):
        compiled(model, tmp_path, input_size=(448,))  # Two results of 64 x 448 x 448 floats are 0.096 GiB.
    assert not (tmp_path / "fast").exists()
    assert compiled(model, tmp_path, input_size=(12,)).summary.regions
