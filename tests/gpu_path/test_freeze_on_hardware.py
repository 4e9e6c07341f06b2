"""`freeze` on a real GPU, against the same model in float64 on the CPU."""

import copy

import pytest

import convtune
from tests.gpu_path.test_torch_on_hardware import DEVICE

pytestmark = pytest.mark.gpu


def frozen_pair(torch, dtype):
    from tests.freezing.models import images, small_resnet

    model = small_resnet()
    return copy.deepcopy(model).double(), convtune.torch.freeze(model.to(DEVICE, dtype), images(2, 3).to(DEVICE, dtype))


@pytest.mark.gpu(seconds=120)
@pytest.mark.parametrize("dtype", ["float16", "float32"])
def test_results_are_right_on_any_stream_and_at_any_batch(torch, dtype):
    from tests.freezing.models import operators_in

    judge, frozen = frozen_pair(torch, getattr(torch, dtype))
    for stream in (torch.cuda.current_stream(), torch.cuda.Stream()):
        with torch.cuda.stream(stream):
            for batch in (2, 2, 2, 2, 2, 1, 2):
                x = torch.randn(batch, 3, 6, 6).to(DEVICE, getattr(torch, dtype))
                torch.testing.assert_close(frozen(x).cpu().double(), judge(x.cpu().double()), rtol=2e-2, atol=2e-2)
            assert "convolution" not in operators_in(frozen, x)


@pytest.mark.gpu(seconds=120)
def test_a_users_graph_captures_it(torch):
    (judge, frozen), graph = frozen_pair(torch, torch.float16), torch.cuda.CUDAGraph()
    x = torch.zeros(2, 3, 6, 6, device=DEVICE, dtype=torch.float16)
    frozen(x)
    with torch.cuda.graph(graph):
        output = frozen(x)
    x.normal_()
    graph.replay()
    torch.testing.assert_close(output.cpu().double(), judge(x.cpu().double()), rtol=2e-2, atol=2e-2)
