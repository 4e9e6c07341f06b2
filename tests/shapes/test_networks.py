import math

import pytest

from convtune.errors import InputError
from convtune.workloads import Selection, Sizing, distinct_layers, read_source
from tests.shapes.summaries import shapes

SHAPE = "8x4x9x9:8x4x3x3"
CONVNEXT_LINEAR = sum(8 * (96 << stage) ** 2 * (56 >> stage) ** 2 * n for stage, n in enumerate((3, 3, 9, 3)))


# Published totals include the Linear layers, which are added here.
@pytest.mark.parametrize(
    ("network", "layers", "linear", "giga_multiply_adds"),
    [
        ("resnet18", 20, 512_000, 1.81),
        ("resnet34", 36, 512_000, 3.66),
        ("resnet50", 53, 2_048_000, 4.09),
        ("resnet101", 104, 2_048_000, 7.80),
        ("resnet152", 155, 2_048_000, 11.51),
        ("resnext50", 53, 2_048_000, 4.23),
        ("vgg16", 13, (25088 + 4096 + 1000) * 4096, 15.47),
        ("alexnet_torchvision", 5, (9216 + 4096 + 1000) * 4096, 0.71),
        ("mobilenet_v1", 27, 1_024_000, 0.57),
        ("mobilenet_v2", 52, 1_280_000, 0.30),
        ("convnext_tiny", 22, CONVNEXT_LINEAR + 768_000, 4.46),
        ("efficientnet_b0", 81, 1_280_000, 0.39),
        ("r3d_18", 20, 204_800, 40.70),
    ],
)
def test_published_totals(network, layers, linear, giga_multiply_adds):
    found = read_source(network).layers
    multiply_adds = sum(each.shape.with_batch(1).flops // 2 for each in found) + linear
    assert len(found) == layers
    assert round(multiply_adds / 1e9, 2) == giga_multiply_adds


# Counted by hooks on the models of transformers; for unet3d, the 31.2 million of its definition.
@pytest.mark.parametrize(
    ("network", "layers", "weights", "last_output"),
    [
        ("wav2vec2", 8, 8_918_016, (8, 1, 500, 768)),
        ("whisper_tiny", 2, 534_528, (32, 1, 1500, 384)),
        ("unet3d", 28, 31_181_760, (2, 128, 128, 128, 3)),
    ],
)
def test_weights_and_last_output(network, layers, weights, last_output):
    found = [each.shape.tensors for each in read_source(network).layers]
    assert (len(found), sum(math.prod(each["w"]) for each in found), found[-1]["y"]) == (layers, weights, last_output)


@pytest.mark.parametrize(
    ("layer", "size", "shape"),
    [
        ("whisper_tiny/encoder.conv1", (500,), "32x80x1x500:384x80x1x3:pad=0,1"),
        ("whisper_tiny/encoder.conv1", (1, 500), "32x80x1x500:384x80x1x3:pad=0,1"),
        ("resnet18/conv1", (64,), "32x3x64x64:64x3x7x7:pad=3:stride=2"),
        ("r3d_18/layer1.0.conv1.0", (8, 32, 64), "8x64x8x16x32:64x64x3x3x3:pad=1"),
        ("r3d_18/layer1.0.conv1.0", (32, 64), "8x64x16x16x32:64x64x3x3x3:pad=1"),
        ("unet3d/upsample.4.upsample_conv.0", (64,), "2x32x64x64x64:64x32x2x2x2:stride=2"),
    ],
)
def test_an_input_size_at_each_rank(layer, size, shape):
    assert shapes(read_source(layer, Sizing(input_size=size))) == [shape]


@pytest.mark.parametrize(
    ("name", "distinct", "total"),
    [("lenet", 2, 2), ("alexnet", 5, 5), ("resnet50", 23, 53), ("akg", 69, 69), ("conformer", 27, 97)],
)
def test_distinct_layers(name, distinct, total):
    merged = distinct_layers(read_source(name).layers)
    assert (len(merged), sum(layer.count for layer, _ in merged)) == (distinct, total)


def test_one_layer_at_another_input_size():
    listing = read_source("ResNet50/layer1.0.conv2", Sizing(input_size=(256, 128)))
    assert shapes(listing) == ["32x64x64x32:64x64x3x3:pad=1"]


@pytest.mark.parametrize(
    ("source", "size", "message"),
    [
        ("lenet/conv3", None, "unknown layer"),
        ("lenet", (8, 8), "at layer conv2"),
        ("akg", (8, 8), "fixed list"),
        ("lenet", (8, 32, 32), "it is 2-D, so give a size such as 32x32"),
        ("wav2vec2", (400, 400), "it is 1-D"),
        ("unet3d", (48,), "multiple of 32"),
    ],
)
def test_refusals(source, size, message):
    with pytest.raises(InputError, match=message):
        read_source(source, Sizing(input_size=size))


def problems(*sources, **flags):
    selection = Selection(sources, **flags)
    return [(str(job.problem), job.repeats) for job in selection.jobs(selection.layers(print), "float16")]


def test_what_a_source_states_is_kept():
    assert problems(f"{SHAPE} op=wgrad dtype=float32", SHAPE, f"{SHAPE} count=2") == [
        (f"{SHAPE} op=wgrad dtype=float32", 1),
        (f"{SHAPE} op=fprop dtype=float16", 3),
    ]


def test_flags_override_the_source_and_count_a_layer_once():
    every_op = "MIOpenDriver conv -n 8 -c 4 -H 9 -W 9 -k 8 -F 0"
    assert problems(every_op, ops=["dgrad"], dtypes=["bfloat16"], batches=[4, 16], data_parallel=2) == [
        ("2x4x9x9:8x4x3x3 op=dgrad dtype=bfloat16", 1),
        ("8x4x9x9:8x4x3x3 op=dgrad dtype=bfloat16", 1),
    ]


def test_a_mean_keeps_its_one_op():
    assert problems("2x4x7x7:mean=2,3", ops=["fprop"]) == [("2x4x7x7:mean=2,3 op=mean_grad dtype=float16", 1)]


def test_a_batch_must_divide_among_the_devices():
    with pytest.raises(InputError, match="among 3 devices"):
        problems(SHAPE, data_parallel=3)


def test_a_source_with_nothing_to_run_says_why():
    notes = []
    with pytest.raises(InputError, match="no shape that convtune can run"):
        Selection([f"{SHAPE} dtype=int8"]).layers(notes.append)
    assert "int8" in notes[0]
