"""A program written against commit 709017c. Its numbers are small integers, so it prints the same on any machine."""

import dataclasses
import hashlib
import pickle
from pathlib import Path

import numpy as np

import convtune
from convtune.devices import find_card
from convtune.kernels.config import Config
from convtune.problem import Axis, Conv, Mean, Problem, conv_text, make_conv, parse_shape
from convtune.shapes import Selection
from convtune.tables.difference import changes, totals
from convtune.tables.entry import Entry
from convtune.tables.table import Table, read_table

TABLES = Path(__file__).with_name("released") / "tables"


def numbers(*shape, dtype=np.float32):
    return (np.arange(np.prod(shape)) ** 2 % 7 - 3).reshape(shape).astype(dtype)


def show(name, *results):
    for result in results:
        digest = hashlib.sha256(result.astype(np.int32).tobytes()).hexdigest()[:12]
        print(name, result.shape, result.dtype, "C" if result.flags.c_contiguous else "channels last", digest)


def convolve():
    """Every option has another value, so that two which changed places would show."""
    x, w, bias, dy = numbers(2, 8, 9, 8), numbers(12, 2, 3, 2), numbers(12), numbers(2, 12, 6, 5)
    options = {"stride": 2, "padding": (3, 2), "dilation": (2, 3), "groups": 4}
    ordered = (2, (3, 2), (2, 3), 4)
    show(
        "conv2d",
        convtune.conv2d(x, w, bias, *ordered, activation="relu6"),
        convtune.conv2d(x=x, w=w, bias=bias, **options, activation=(-2, 5), tf32=False, out=np.empty_like(dy)),
        convtune.conv2d(x.transpose(0, 2, 3, 1).copy().transpose(0, 3, 1, 2), w, **options, config=None),
    )
    show(
        "conv2d_input",
        convtune.conv2d_input(x.shape, w, dy, *ordered),
        convtune.conv2d_input(input_shape=x.shape, w=w, dy=dy, **options),
    )
    show(
        "conv2d_weight",
        convtune.conv2d_weight(x, w.shape, dy, *ordered),
        convtune.conv2d_weight(
            x=x.astype("f2"), weight_shape=w.shape, dy=dy.astype("f2"), **options, out_dtype=np.float32
        ),
    )
    show(
        "conv_transpose2d",
        convtune.conv_transpose2d(dy, w, bias[:8], 2, (3, 2), (0, 0), 4, (2, 3)),
        convtune.conv_transpose2d(x=dy, w=w, bias=None, output_padding=(1, 0), **options, activation="relu"),
    )
    show(
        "Conv2d",
        convtune.Conv2d(w, bias, *ordered)(x),
        convtune.Conv2d(w=w, bias=bias, **options, activation="relu")(x=x, out=np.empty_like(dy)),
    )
    show(
        "mean_grad",
        convtune.mean_grad(4 * numbers(2, 3), (2, 3, 2, 2), (2, 3), False),
        convtune.mean_grad(dy=4 * numbers(2, 3, 1, 1), input_shape=(2, 3, 2, 2), axis=(2, 3), keepdims=True),
    )


def look_up():
    shape = "1x16x6x6:16x16x3x3:pad=1"
    convtune.use_tables(TABLES, strict=True)
    print(convtune.lookup(shape, "dgrad", "float16", "h100"))
    print(convtune.lookup(shape=parse_shape(shape), op="wgrad", dtype="float16", device="h100").config)
    try:
        convtune.lookup("1x8x5x5:8x8x1x1", device="h100")
    except LookupError as miss:
        print(type(miss).__name__)
    x, w = numbers(1, 16, 6, 6, dtype=np.float16), numbers(16, 16, 3, 3, dtype=np.float16)
    with convtune.emulate(device="h100"):  # none of these is a miss, though each is NCHW
        y = convtune.Conv2d(w, padding=1)(x)
        show("strict", y, convtune.conv2d_weight(x, w.shape, y, padding=1, out_dtype=np.float32))
    convtune.use_tables()


def describe_shapes():
    rows, cols = Axis(9, 3, 1, 0, 2, 1), Axis(size=8, taps=2, before=2, after=3, stride=1, dilation=3)
    conv = Conv(2, 8, 9, 8, 12, 3, 2, (1, 0, 2, 3), (2, 1), (1, 3), 4)
    same = [
        Conv(n=2, c=8, h=9, w=8, k=12, r=3, s=2, pad=(1, 0, 2, 3), stride=(2, 1), dilation=(1, 3), groups=4),
        Conv.from_axes(2, 8, 12, rows, cols, 4),
        make_conv((2, 8, 9, 8), (12, 2, 3, 2), (2, 1), (1, 0, 2, 3), (1, 3), 4),
        parse_shape(conv_text(2, 8, 12, rows, cols, 4)),
        pickle.loads(pickle.dumps(conv)),
    ]
    print(conv, len({conv, *same}), conv.rows, conv.cols, conv.p, conv.q, conv.flops, conv.tensors)
    print(conv.h, conv.w, conv.r, conv.s, conv.pad, conv.stride, conv.dilation, conv.group_c, conv.group_k)
    print(Conv(1, 2, 5, 4, 3, 1, 2), dataclasses.replace(conv, h=20, stride=(3, 3)), conv.with_batch(5))
    for problem in (Problem(conv, "wgrad", "tf32"), Problem(shape=Mean((2, 3, 4), (-1,)), op="mean_grad")):
        print(problem, problem.inputs, problem.output, problem.bytes, problem.depth, problem.storage)
    selection = Selection(["lenet"], ["fprop", "dgrad"], ["bfloat16"], [4], 2)
    print(*((str(problem), *rest) for problem, *rest in selection.jobs(selection.layers(print), "float16")))


def edit_a_table():
    old, card = read_table(TABLES / "h100.yaml"), find_card("h100")
    first = next(entry for entry in old.sorted_entries() if entry.problem.op == "wgrad")
    config = Config.of(first.config.as_dict())
    print(config, config.objection(first.problem, card))
    for plan in (config.plan(first.problem, card), config.plan(first.problem, card, "float32")):
        print(plan.operands["w"])
    entry = Entry(
        first.problem, config, 7.5, "measured", "gpu", "sha256:0", 8, "nvrtc", 0.1, 0.9, "how", "card", "x", 2
    )
    new = Table(card, old.entries | {entry.problem: entry})
    print(entry.to_fields(), Entry.from_fields(entry.to_fields()) == entry)
    listed = changes(old.entries, new.entries)
    print([change.kind for change in listed], totals(listed))


def main():
    convolve()
    look_up()
    describe_shapes()
    edit_a_table()


if __name__ == "__main__":
    main()
