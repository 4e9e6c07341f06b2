"""TMA's loads against published results, against a plain model of the manual, and against a Hopper card.

If `wgmma` fails on a card, suspect first what no published result covers: a stride above 1, unequal corners, five axes,
tf32, a box larger than its tensor, and the end of the batch. CUTLASS also clears one bit of the descriptor for tensors
under 128 KiB, to avoid a fault that NVIDIA ties to Blackwell. convtune does not.
"""

import itertools
import math
from typing import NamedTuple

import numpy as np
import pytest

from convtune.backends.base import Sequencer, load_steps
from convtune.backends.discovery import cuda
from convtune.backends.emulated import Emulated
from convtune.compiler.nvrtc import version
from convtune.devices import find_card
from convtune.devices.tensor_map import TensorMap
from convtune.emulator import Fault
from convtune.errors import InputError, Unavailable
from convtune.kernels.plan import Extent, Launch, Plan
from tests.emulator.harness import cuda_source

PARAMETERS = "const __grid_constant__ Map map, unsigned* out, long long bytes, long long skip"
# The tile starts as ones, so that a zero in it is one that TMA wrote.
BODY = """
    extern __shared__ __align__(1024) unsigned memory[];
    unsigned* tile = memory + skip / 4;
    unsigned barrier = shared_address(tile) + bytes;
    for (int i = t; i < bytes / 4; i += 32) tile[i] = ~0u;
    if (t == 0) asm volatile("mbarrier.init.shared.b64 [%0], 1;" :: "r"(barrier) : "memory");
    asm volatile("fence.proxy.async;" ::: "memory");
    __syncthreads();
    if (t == 0) {
        asm volatile("mbarrier.arrive.expect_tx.shared.b64 _, [%0], %1;" :: "r"(barrier), "r"(int(bytes)) : "memory");
        asm volatile("cp.async.bulk.tensor.RANKd.shared::cluster.globalMODE.mbarrier::complete_tx::bytes "
                     "[%0], [%1, {START}], [%2]OFFSETS;"
                     :: "r"(shared_address(tile)), "l"(&map), "r"(barrier) : "memory");
    }
    for (int over = 0; !over;)
        asm volatile("{ .reg .pred p; mbarrier.try_wait.parity.shared.b64 p, [%1], 0; selp.b32 %0, 1, 0, p; }"
                     : "=r"(over) : "r"(barrier) : "memory");
    for (int i = t; i < bytes / 4; i += 32) out[i] = tile[i];"""


def im2col(dims, box, lower=(0, 0), upper=(0, 0), steps=(1, 1), swizzle=0, dtype="float16"):
    return TensorMap("x", dtype, dims, box, swizzle, lower, upper, steps)


class Load(NamedTuple):
    map: TensorMap
    start: tuple[int, ...] = (0, 0, 0, 0)  # c, w, h, any d, n
    offsets: tuple[int, ...] = (0, 0)  # w, h, any d
    skip: int = 0  # bytes from a 1024-byte boundary to the tile

    @property
    def elements(self):
        """The bits of each are its number, from 1."""
        dims = self.map.dims
        return np.arange(1, 1 + math.prod(dims)).astype(f"u{self.map.itemsize}").reshape(dims[::-1])

    def run(self, backend, tensor):
        """The raw bytes of shared memory."""
        size = math.prod(self.map.box) * self.map.itemsize
        start, offsets = (", ".join(map(str, each)) for each in (self.start, self.offsets))
        mode, offsets = (".im2col", f", {{{offsets}}}") if self.map.is_im2col else ("", "")
        body = BODY.replace("RANK", str(len(self.start))).replace("MODE", mode)
        source = cuda_source(PARAMETERS, body.replace("START", start).replace("OFFSETS", offsets))
        arguments = (self.map, "y", size, self.skip)
        launch = Launch("kernel", (1, 1, 1), 32, self.skip + size + 8, arguments, ("x",), "y")
        operands = {"x": Extent(tensor.size, tensor.itemsize), "y": Extent(size, 1)}
        x, y = backend.allocate(tensor.nbytes), backend.allocate(size)
        backend.write(x.pointer, tensor)
        steps = load_steps(backend, Plan(source, "sm_90a", (launch,), operands=operands))
        Sequencer(steps)({"x": x.pointer, "y": y.pointer})
        return backend.read(y.pointer, size)


@pytest.fixture
def emulator():
    try:
        version()
    except Unavailable as error:
        pytest.skip(str(error))
    return Emulated(find_card("h100"))


@pytest.fixture
def hopper():
    if (card := cuda(0)).device.arch != 90:
        pytest.skip(f"needs a Hopper card (sm_90), and this is sm_{card.device.arch}")
    return card


@pytest.fixture(params=["emulator", pytest.param("hopper", marks=pytest.mark.gpu)])
def backend(request):
    return request.getfixturevalue(request.param)


def unswizzled(raw, span, skip=0):
    """The manual's rule: bits 4 to 6 of an address, as many as the span has, are flipped by bits 7 to 9."""
    addresses = range(skip, skip + len(raw))
    return raw[[(at ^ at // 128 % max(span // 16, 1) * 16) - skip for at in addresses]]


@pytest.mark.parametrize(
    ("images", "corner", "start", "offset", "pixels"),
    [
        (1, 0, (0, 0), 0, range(1, 17)),
        (1, -1, (-1, -1), 0, [0, 0, 0, 0, 0, 1, 2, 3, 0, 5, 6, 7, 0, 9, 10, 11]),
        (1, -1, (-1, -1), 1, range(1, 17)),
        (2, 0, (3, 1), 0, range(8, 24)),
        (2, -1, (2, 1), 0, [7, 0, 9, 10, 11, 0, 0, 0, 0, 0, 17, 18, 19, 0, 21, 22]),
    ],
    ids=["plain", "padded", "offset", "across images", "across padded images"],
)
def test_results_published_by_triton(backend, images, corner, start, offset, pixels):
    """The numbers are from triton-lang/triton, python/tutorials/gluon/13-conv-im2col.py."""
    tensor = im2col((32, 4, 4, images), (32, 16), (corner, corner), (corner, corner), swizzle=128, dtype="float32")
    values = np.arange(1, 1 + 16 * images, dtype=np.float32).repeat(32)

    raw = Load(tensor, (0, *start, 0), (offset, offset)).run(backend, values)

    np.testing.assert_array_equal(unswizzled(raw, 128).view(np.float32), np.repeat(pixels, 32))


@pytest.mark.parametrize(
    ("offsets", "pixels"),
    [
        ((0, 0), [0, 0, 0, 0, 0, 1, 2, 3, 0, 4, 5, 6, 0, 7, 8, 9]),
        ((1, 0), [0, 0, 0, 0, 1, 2, 3, 0, 4, 5, 6, 0, 7, 8, 9, 0]),
        ((0, 1), [0, 1, 2, 3, 0, 4, 5, 6, 0, 7, 8, 9, 0, 0, 0, 0]),
        ((1, 1), [1, 2, 3, 0, 4, 5, 6, 0, 7, 8, 9, 0, 0, 0, 0, 0]),
    ],
)
def test_results_published_by_cubecl(backend, offsets, pixels):
    """The numbers are from tracel-ai/cubecl, crates/cubecl-core/src/runtime_tests/tensormap.rs."""
    load = Load(im2col((8, 3, 3, 1), (8, 16), lower=(-1, -1)), (0, -1, -1, 0), offsets)
    values = np.arange(1, 73, dtype=np.float16).reshape(9, 8)

    raw = load.run(backend, values)

    np.testing.assert_array_equal(raw.view(np.float16).reshape(16, 8), np.pad(values, [(1, 0), (0, 0)])[pixels])


UNPUBLISHED = {
    "stride 2": Load(im2col((8, 7, 7, 3), (8, 32), (-1, -1), (-1, -1), (2, 2)), (0, 3, 1, 0), (2, 1)),
    "stride that overshoots the box": Load(im2col((8, 8, 6, 3), (8, 32), (-1, -1), (-1, -1), (2, 2)), (0, 1, -1, 0)),
    "unequal strides": Load(im2col((8, 19, 8, 5), (8, 32), steps=(8, 3)), (0, 8, 3, 0), (1, 0)),
    "unequal corners": Load(im2col((8, 6, 5, 3), (8, 64), (-2, 0), (1, -3)), (0, 4, 1, 0), (0, 2)),
    "positive corners": Load(im2col((8, 6, 5, 3), (8, 64), (1, 2), (2, 1)), (0, 1, 2, 0)),
    "a box of one pixel": Load(im2col((8, 3, 3, 20), (8, 16), upper=(-2, -2)), (0, 0, 0, 1), (2, 1)),
    "the greatest reach": Load(im2col((8, 200, 2, 2), (8, 256), (-128, 0), (-128, 0)), (0, -128, 0, 0), (255, 0)),
    "past the batch": Load(im2col((8, 4, 3, 2), (8, 64), (-1, -1), (-1, -1)), (0, 1, 0, 1), (1, 1)),
    "past the channels": Load(im2col((72, 4, 4, 2), (64, 16), swizzle=128), (64, 2, 3, 0)),
    "larger than the tensor": Load(im2col((8, 2, 2, 1), (64, 256), swizzle=128, dtype="bfloat16")),
    "swizzle 32": Load(im2col((16, 5, 5, 2), (16, 40), swizzle=32)),
    "swizzle 64": Load(im2col((32, 5, 5, 2), (32, 40), swizzle=64)),
    "swizzle 128": Load(im2col((64, 5, 5, 2), (64, 40), swizzle=128)),
    "swizzle from within its pattern": Load(im2col((64, 5, 5, 2), (64, 16), swizzle=128), skip=384),
    "five axes": Load(im2col((8, 5, 4, 3, 2), (8, 96), (-1, 0, -2), (0, -1, 1), (1, 1, 2)), (0, 2, 1, 0, 0), (2, 0, 1)),
    "five axes at the greatest reach": Load(
        im2col((8, 2, 2, 40, 1), (8, 128), (0, 0, -16), (0, 0, -15), (1, 1, 1)), (0, 0, 0, -16, 0), (0, 0, 31)
    ),
    "tiled, over the edges": Load(TensorMap("x", "float16", (72, 9, 5, 2), (64, 2, 8, 1)), (16, 8, -1, 1)),
    "tiled, larger than the tensor": Load(TensorMap("x", "float16", (8, 1, 8, 1), (64, 1, 256, 1))),
    "tiled, wholly outside": Load(TensorMap("x", "float16", (8, 1, 8, 1), (64, 1, 64, 1)), (64, 0, 0, 0)),
}


def places(load):
    """The (n, any d, h, w) of each row of the tile, one step at a time."""
    tensor, (_, *pixel, n) = load.map, load.start
    if not tensor.is_im2col:
        yield from itertools.product(
            *(range(at, at + side) for at, side in zip(load.start[:0:-1], tensor.box[:0:-1], strict=True))
        )
        return
    for _ in range(tensor.box[1]):
        yield n, *np.add(pixel, load.offsets)[::-1]
        for axis, step in enumerate(tensor.steps):
            pixel[axis] += step
            if pixel[axis] < tensor.dims[1 + axis] + tensor.upper[axis]:
                break
            pixel[axis] = tensor.lower[axis]
        else:
            n += 1


@pytest.mark.parametrize("load", UNPUBLISHED.values(), ids=UNPUBLISHED)
def test_emulator_follows_the_manual(emulator, load):
    elements, channels = load.elements, range(load.start[0], load.start[0] + load.map.box[0])
    by_index = dict(np.ndenumerate(elements))

    raw = load.run(emulator, elements)

    expected = [by_index.get((*place, channel), 0) for place in places(load) for channel in channels]
    np.testing.assert_array_equal(unswizzled(raw, load.map.swizzle, load.skip).view(elements.dtype), expected)


@pytest.mark.gpu
@pytest.mark.parametrize("load", UNPUBLISHED.values(), ids=UNPUBLISHED)
def test_emulator_agrees_with_hardware(hopper, emulator, load):
    np.testing.assert_array_equal(load.run(emulator, load.elements), load.run(hopper, load.elements))


def test_a_load_of_tf32_rounds_to_nearest_even(backend):
    """Tensor cores drop the low 13 bits, so only the others count."""
    unit = 2.0**-10
    values = np.float32(1 + unit * np.array([0, 0.25, 0.5, 0.75, 1, 1.5, 2.5, 2.75]))
    raw = Load(im2col((8, 1, 1, 1), (8, 1), dtype="tf32")).run(backend, values)
    assert ((raw.view(np.uint32) & 0xFFFFE000).view(np.float32) == 1 + unit * np.array([0, 0, 0, 1, 1, 2, 2, 3])).all()


@pytest.mark.parametrize(
    ("changes", "fault"),
    [
        ({"start": (0, -2, 0, 0)}, "starts outside its box"),
        ({"start": (0, 0, 3, 0)}, "starts outside its box"),
        ({"offsets": (0, 256)}, "offset past 255"),
        ({"start": (4, 0, 0, 0)}, "not a multiple of 16"),
        ({"skip": 64}, "not a multiple of 128"),
    ],
)
def test_loads_that_the_manual_forbids(emulator, changes, fault):
    load = Load(im2col((8, 4, 4, 1), (8, 16), (-1, -1), (-1, -1)), **changes)
    with pytest.raises(Fault, match=fault):
        load.run(emulator, load.elements)


TILED = {"tensor": "x", "dtype": "float16", "dims": (8, 4), "box": (8, 4), "swizzle": 0}
IM2COL = TILED | {"dims": (8, 300, 300, 1), "lower": (0, 0), "upper": (0, 0), "steps": (1, 1)}
VOLUME = TILED | {"dims": (8, 40, 40, 40, 1), "lower": (0,) * 3, "upper": (0,) * 3, "steps": (1,) * 3}


@pytest.mark.parametrize(
    ("others", "field", "allowed", "refused", "reason"),
    [
        (TILED, "dims", (8, 2**32), (8, 2**32 + 1), "longer than 2"),
        (TILED, "dims", (8, 1), (8, 0), "empty"),
        (TILED, "dims", (8, 4), (12, 4), "12 channels"),
        (TILED | {"dims": (4, 4)}, "dtype", "float32", "bfloat16", "4 channels"),
        (TILED | {"box": (8, 1, 1)}, "dims", (2**8, 2**31 - 1, 2), (2**8, 2**31, 2), "stride is 2"),
        (TILED | {"box": (8, 1, 1, 1, 1)}, "dims", (8,) * 5, (8,) * 6, "5 axes"),
        (TILED, "box", (256, 256), (256, 257), "1 to 256"),
        (TILED, "box", (256, 1), (264, 1), "1 to 256"),
        (TILED, "box", (8, 1), (8, 0), "1 to 256"),
        (TILED, "box", (8, 1), (8, 1, 1), "each axis"),
        (TILED, "box", (8, 1), (4, 1), "row is not a multiple of 16"),
        (TILED, "swizzle", 32, 16, "no 16-byte swizzle"),
        *((TILED | {"swizzle": 2 * side}, "box", (side, 1), (side + 8, 1), "its swizzle") for side in (16, 32, 64)),
        (IM2COL, "dims", (8, 1, 1, 1), (8, 1, 1), "NHWC"),
        (IM2COL, "box", (256, 1024), (264, 1024), "256 channels"),
        (IM2COL, "box", (256, 1024), (256, 1025), "1024 pixels"),
        (IM2COL | {"swizzle": 128}, "box", (64, 1), (72, 1), "its swizzle"),
        *((IM2COL, corner, (-128, 127), (-129, 127), "corners") for corner in ("lower", "upper")),
        *((IM2COL, corner, (-128, 127), (-128, 128), "corners") for corner in ("lower", "upper")),
        (IM2COL | {"dims": (8, 3, 5, 1)}, "upper", (-2, -4), (-3, -4), "corners is empty"),
        (IM2COL | {"dims": (8, 3, 5, 1)}, "lower", (2, 4), (2, 5), "corners is empty"),
        (VOLUME, "lower", (-16, 15, 0), (-17, 15, 0), "outside -16 to 15"),
        (VOLUME, "upper", (0, -16, 15), (0, -16, 16), "outside -16 to 15"),
        (IM2COL, "steps", (8, 8), (8, 9), "stride"),
        (IM2COL, "steps", (1, 1), (0, 1), "stride"),
    ],
)
def test_limits_of_a_tensor_map(others, field, allowed, refused, reason):
    TensorMap(**others | {field: allowed})
    with pytest.raises(InputError, match=reason):
        TensorMap(**others | {field: refused})
