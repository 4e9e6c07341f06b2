import pytest

from convtune.errors import InputError
from tests.shapes.summaries import passes, shapes

SMALL = "-n 2 -c 4 -H 10 -W 10 -k 8 -y 3 -x 3"


def test_long_and_short_flags_agree(read):
    short = "-n 2 -c 4 -H 20 -W 30 -k 6 -y 3 -x 5 -p 1 -q 2 -u 2 -v 3 -l 2 -j 1 -g 2 -F 1 -# 1 -t 1"
    long = (
        "--batchsize 2 --in_channels 4 --in_d 1 --in_h 20 --in_w 30 --out_channels 6 --fil_h 3 --fil_w 5 \\\n"
        "--pad_h 1 --pad_w 2 --conv_stride_h 2 --conv_stride_w 3 --conv_stride_d 0 --dilation_h 2 \\\n"
        "--group_count 2 --forw 1 --mode conv --pad_mode default --out_layout NCHW 2>&1 | tee log"
    )
    listing = read(f"./bin/MIOpenDriver conv {short} # why\nMIOpenDriver.exe conv {long}\nconv {short}")
    assert shapes(listing) == ["2x4x20x30:6x2x3x5:pad=1,2:stride=2,3:dilation=2,1:groups=2"] * 3


@pytest.mark.parametrize(
    ("flag", "ops"),
    [("", "fprop dgrad wgrad"), ("-F 0", "fprop dgrad wgrad"), ("-F 2", "dgrad"), ("-F 5", "fprop wgrad")],
)
def test_forw_is_a_mask(read, flag, ops):
    assert [each.op for each in read(f"MIOpenDriver conv {SMALL} {flag}").layers] == ops.split()


@pytest.mark.parametrize(("driver", "dtype"), [("conv", "float32"), ("convfp16", "float16"), ("convbfp16", "bfloat16")])
def test_the_driver_gives_the_dtype(read, driver, dtype):
    assert passes(read(f"MIOpenDriver {driver} {SMALL} -F 1")) == [("fprop", dtype)]


@pytest.mark.parametrize(
    ("flags", "options"),
    [
        ("-z same", ":pad=1"),
        ("-z same -u 2 -v 2", ":stride=2"),
        ("-z valid -p 1 -q 1", ""),
        ("-z same -l 2 -j 2", ":dilation=2"),
    ],
)
def test_pad_modes_follow_the_driver(read, flags, options):
    assert shapes(read(f"MIOpenDriver conv {SMALL} -F 1 {flags}")) == [f"2x4x10x10:8x4x3x3{options}"]


def test_transposed_mode_swaps_the_passes(read):
    listing = read(f"MIOpenDriver conv {SMALL} -m trans -u 2 -v 2 -p 1 -q 1 -Y 1 -g 2")
    assert shapes(listing) == ["2x8x20x19:4x4x3x3:pad=1:stride=2:groups=2"] * 3
    assert [each.op for each in listing.layers] == ["dgrad", "fprop", "wgrad"]


@pytest.mark.parametrize(
    ("flags", "shape"),
    [
        ("--spatial_dim 3", "2x4x32x10x10:8x4x3x3x3"),
        ("-_ 3 -! 9 -@ 2 -$ 1 -# 2 -^ 3 -g 2", "2x4x9x10x10:8x2x2x3x3:pad=1,0,0:stride=2,1,1:dilation=3,1,1:groups=2"),
        ("-_ 3 --in_d 4 --conv_stride_d 2 -% 1 -m trans", "2x8x10x12x12:4x8x3x3x3:stride=2,1,1"),
    ],
)
def test_three_dimensions(read, flags, shape):
    assert shapes(read(f"MIOpenDriver conv {SMALL} -F 1 {flags}")) == [shape]


def test_a_log(read):
    prefix = "MIOpen(HIP): Command [LogCmdConvolution] ./bin/MIOpenDriver"
    lines = [
        "Epoch 1: it's starting",
        "MIOpen(HIP): Info [FindSolution] done",
        f"{prefix} convfp16 {SMALL} -F 4",
        f"{prefix} poolfp16 -M 0 --input 1x2x3x3",
        f"{prefix} convint8 {SMALL}",
        f"{prefix} convfp16 {SMALL} --in_cast_type fp8",
        "---------",
    ]
    listing = read("\n".join(lines), "train.log")
    assert passes(listing) == [("wgrad", "float16")]
    notes = ["1 and 1 more: no shape", "4: MIOpenDriver 'poolfp16'", "5: int8", "6: --in_cast_type"]
    for note, expected in zip(listing.skipped, notes, strict=True):
        assert f"train.log, line {expected}" in note


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("-n", "-n has no value"),
        ("-n -c 3", "-n has no value"),
        ("-n two", "batchsize .* whole number"),
        ("--batchsiz 2", "Did you mean --batchsize"),
        ("rubbish", "unknown MIOpenDriver flag"),
        ("-F 8", "--forw"),
        ("-u 0 -z same", "conv_stride_h"),
        ("-m sideways", "--mode"),
        ("-m trans -n 0", "1 or more"),
    ],
)
def test_malformed(read, flags, cause):
    with pytest.raises(InputError, match=f"line 1: .*{cause}"):
        read(f"MIOpenDriver conv {flags}")
