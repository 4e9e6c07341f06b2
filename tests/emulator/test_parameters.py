"""Parameters that are read through a pointer, and operands that must be the same in every thread."""

import numpy as np
import pytest

from convtune.devices.tensor_map import TensorMap
from convtune.emulator import BoundMap, Fault, Program, Struct, Unsupported
from tests.emulator.harness import run

WORDS = np.arange(100, 164, dtype=np.uint32)
MAP = BoundMap(TensorMap("x", "float16", (8, 4), (8, 4), 0), 0)


def word_at(offset, maps):
    """Reads from a struct of 256 bytes. `offset` is a PTX operand."""
    ptx = f"""
    .entry kernel(.param .u64 out, .param .align 128 .b8 fields[256]) {{
        .reg .b32 %r<2>; .reg .b64 %rd<3>;
        mov.u32 %r0, {offset};
        cvt.u64.u32 %rd0, %r0;
        mov.b64 %rd1, fields;
        add.s64 %rd1, %rd1, %rd0;
        ld.param.u32 %r1, [%rd1];
        ld.param.u64 %rd2, [out];
        st.global.u32 [%rd2], %r1;
        ret;
    }}"""
    out = np.zeros(1, np.uint32)
    run(Program(ptx, "kernel"), out, Struct(WORDS.tobytes(), maps))
    return out[0]


@pytest.mark.parametrize(("offset", "maps"), [(0, {}), (252, {}), (124, {128: MAP}), (128, {0: MAP})])
def test_a_field_is_read_through_a_pointer(offset, maps):
    assert word_at(offset, maps) == WORDS[offset // 4]


@pytest.mark.parametrize(
    ("offset", "maps", "error", "reason"),
    [
        (256, {}, Fault, "out-of-bounds read of a parameter"),
        (128, {128: MAP}, Unsupported, "a tensor map's own bytes"),
        (124, {0: MAP}, Unsupported, "a tensor map's own bytes"),
        ("%tid.x", {}, Unsupported, "differs between threads"),
    ],
)
def test_reads_that_are_refused(offset, maps, error, reason):
    with pytest.raises(error, match=reason):
        word_at(offset, maps)
