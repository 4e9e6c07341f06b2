import pytest

from convtune.workloads import Sizing, read_source

pytest.importorskip("onnx")
torch = pytest.importorskip("torch")
nn = torch.nn
pytestmark = pytest.mark.filterwarnings("ignore")  # the exporters' own

EXPECTED = [
    ("4x3x16x24:8x3x3x3:pad=1:stride=2", None),
    ("4x8x10x14:8x1x3x3:groups=8", None),
    ("4x4x16x24:8x4x3x3:pad=1:stride=2", "dgrad"),
    ("4x4x1x384:6x4x1x5:pad=0,2", None),
]


class Network(nn.Module):
    def __init__(self):
        super().__init__()
        self.stem = nn.Conv2d(3, 8, 3, stride=2, padding=1)
        self.depthwise = nn.Conv2d(8, 8, 3, padding=1, groups=8, padding_mode="reflect")
        self.up = nn.ConvTranspose2d(8, 4, 3, stride=2, padding=1, output_padding=1)
        self.signal = nn.Conv1d(4, 6, 5, padding=2)

    def forward(self, x):
        x = self.depthwise(self.stem(x))
        n, c, h, w = x.shape
        shuffled = x.view(n, 2, c // 2, h, w).transpose(1, 2).reshape(n, -1, h, w)
        return self.signal(self.up(shuffled).flatten(2))


def exported_layers(path, example, sizing, **options):
    torch.onnx.export(Network().eval(), (torch.zeros(example),), path, input_names=["x"], **options)
    listing = read_source(str(path), sizing)
    assert not listing.skipped
    return [(str(layer.shape), layer.op) for layer in listing.layers]


def test_a_traced_model(tmp_path):
    assert exported_layers(tmp_path / "model.onnx", (4, 3, 16, 24), Sizing(), dynamo=False) == EXPECTED


@pytest.mark.parametrize("dynamo", [False, True])
def test_a_model_with_dynamic_dimensions(tmp_path, dynamo):
    if dynamo:
        pytest.importorskip("onnxscript")
    axes = {0: "batch", 2: "height", 3: "width"}
    options = {"dynamic_shapes": (axes,)} if dynamo else {"dynamic_axes": {"x": axes}}
    path, sizing = tmp_path / "model.onnx", Sizing(4, (16, 24))
    assert exported_layers(path, (2, 3, 32, 32), sizing, dynamo=dynamo, **options) == EXPECTED
