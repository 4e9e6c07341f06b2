"""A program written against commit 709017c. Its numbers are small integers, so it prints the same on any machine."""

import hashlib
from pathlib import Path

import numpy as np

import convtune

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
    print(convtune.lookup(shape=shape, op="wgrad", dtype="float16", device="h100").config)
    try:
        convtune.lookup("1x8x5x5:8x8x1x1", device="h100")
    except LookupError as miss:
        print(type(miss).__name__)
    x, w = numbers(1, 16, 6, 6, dtype=np.float16), numbers(16, 16, 3, 3, dtype=np.float16)
    with convtune.emulate(device="h100"):  # none of these is a miss, though each is NCHW
        y = convtune.Conv2d(w, padding=1)(x)
        show("strict", y, convtune.conv2d_weight(x, w.shape, y, padding=1, out_dtype=np.float32))
    convtune.use_tables()


def main():
    convolve()
    look_up()


if __name__ == "__main__":
    main()
