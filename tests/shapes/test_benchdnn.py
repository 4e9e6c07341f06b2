import pytest

from convtune.errors import InputError
from tests.shapes.summaries import fields, passes, shapes

SMALL = "ic3ih9oc4kh3"


@pytest.mark.parametrize(
    ("descriptor", "shape"),
    [
        (SMALL, "2x3x9x9:4x3x3x3"),
        ("G2MB5_IC4IH9IW7_OC6_KH3KW1_SH2PH1", "5x4x9x7:6x2x3x1:pad=1,0:stride=2,1:groups=2"),
        ("ic3ih9oc4kh3dh1", "2x3x9x9:4x3x3x3:dilation=2"),
        ("ic3ih9oc4oh9kh5", "2x3x9x9:4x3x5x5:pad=2"),
        ("ic3ih9oc4oh9kh4", "2x3x9x9:4x3x4x4:pad=1,2,1,2"),
        ("ic3ih9oc4oh8kh3ph0", "2x3x9x9:4x3x3x3:pad=0,1,0,1"),
        ("ic3ih9oc4oh5kh3ph0", "2x3x9x9:4x3x3x3:pad=0,-2,0,-2"),
        ("ic3ih32oc4oh16kh7sh2ph3", "2x3x32x32:4x3x7x7:pad=3:stride=2"),
        ("ic3ih8oc4oh4kh1sh2", "2x3x8x8:4x3x1x1:stride=2"),
        ("ic3iw20oc4kw5sw2pw1", "2x3x1x20:4x3x1x5:pad=0,1:stride=1,2"),
        ("ic3id5oc4kd3pd1", "2x3x5x5x5:4x3x3x3x3:pad=1"),
        ("g2ic4id5ih6iw7oc4od5kd3kh1kw2sw2dh1", "2x4x5x6x7:4x2x3x1x2:pad=1,0,0:stride=1,1,2:dilation=1,2,1:groups=2"),
        ("--deconv ic8id4oc2kd2sd2", "2x2x8x8x8:8x2x2x2x2:stride=2"),
    ],
)
def test_descriptor(read, descriptor, shape):
    assert shapes(read(descriptor)) == [shape]


def test_a_name_holds_the_count(read):
    listing = read(f'{SMALL}_n"net:res#2*4" {SMALL}nplain  # {SMALL}')
    assert [each[1:] for each in fields(listing)] == [("net:res#2", 4, None, None), ("plain", 1, None, None)]


def test_options_hold_until_reset(read):
    listing = read(
        f"--dir=BWD_D --dt=bf16 --stag=axb --mb=0,8\n{SMALL}\n--mb= --dir=FWD_B,FWD_I,bwd_wb {SMALL}\n--reset {SMALL}"
    )
    assert [(each.shape.batch, each.op, each.dtype) for each in listing.layers] == [
        (2, "dgrad", "bfloat16"),
        (8, "dgrad", "bfloat16"),
        (2, "fprop", "bfloat16"),
        (2, "wgrad", "bfloat16"),
        (2, None, None),
    ]
    assert not listing.skipped


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ("--dt=f16:f16:f16", [(None, "float16")]),
        ("--cfg=bf16bf16f32", [(None, "bfloat16")]),
        ("--dir=BWD_W --dt=bf16:f32:bf16", [("wgrad", "bfloat16")]),
        ("--dt=f32 --attr-fpmath=tf32", [(None, "tf32")]),
        ("--dt=f16, \\\n  f32 \\\n --dir=BWD_D", [("dgrad", "float16"), ("dgrad", "float32")]),
        ("./benchdnn --conv -v1 --mode=P --dir=BWD_D", [("dgrad", None)]),
    ],
)
def test_ops_and_dtypes(read, options, expected):
    assert passes(read(f"{options} {SMALL}")) == expected


def test_deconvolution_is_the_forward_convolutions_dgrad(read):
    listing = read("--deconv ic8ih5oc4oh10kh3sh2ph1 --dir=BWD_D ic8ih5oc4kh3sh2ph1")
    assert shapes(listing) == ["2x4x10x10:8x4x3x3:pad=1:stride=2", "2x4x9x9:8x4x3x3:pad=1:stride=2"]
    assert passes(listing) == [("dgrad", None), ("fprop", None)]


@pytest.mark.parametrize(
    ("line", "kept", "reason"),
    [
        ("ic3ih9oc4oh3kh3", 0, "negative top"),
        ("ic1iw4294967311oc1kw1", 0, "2^30"),
        (f"--dt=u8:s8:u8,f32 {SMALL}", 1, "u8:s8:u8"),
        (f"--dt=f16:f16:s8 {SMALL}", 0, "f16:f16:s8"),
        (f"--match=.*a {SMALL}", 1, "--match"),
        (f"--attr-post-ops=relu+dw:k3s1p1 {SMALL}", 1, "depthwise"),
    ],
)
def test_skipped_visibly(read, line, kept, reason):
    listing = read(f"\n{line}")
    (note,) = listing.skipped
    assert len(listing.layers) == kept
    assert "line 2: " in note
    assert reason in note


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("ic3ih9kh3", "needs oc"),
        ("ic3ih9oc4", "needs kh"),
        ("ic3ih9oc4kh3sw2", "needs iw and kw"),
        ("ic3ih9oc4kh3sh0", "needs sh"),
        ("ic3ih9oc4kh3zz1", "zz1"),
        ("g2ic3ih9oc4kh3", "2 groups"),
        ("--dir=SIDEWAYS", "unknown --dir"),
        ("--dt=f17", "data type"),
        ("--mb=many", "whole number"),
        ("--batch=absent", "no file 'absent'"),
    ],
)
def test_malformed(read, line, cause):
    with pytest.raises(InputError, match=f"line 1: .*{cause}"):
        read(line)


def test_an_include_shares_the_settings_and_reports_its_own_lines(read, tmp_path):
    (tmp_path / "inner").write_text(f"{SMALL}\nic3ih9oc4oh3kh3\n--dt=f16\n")
    listing = read("--dir=BWD_D --batch=inner\n--batch=inner\n")
    assert passes(listing) == [("dgrad", None), ("dgrad", "float16")]
    assert "inner, line 2" in listing.skipped[0]


def test_a_cycle_of_includes(read, tmp_path):
    (tmp_path / "inner").write_text("--batch=./outer\n")
    with pytest.raises(InputError, match=r"outer, line 1: .*inner, line 1: .*outer includes itself"):
        read("--batch=inner\n", "outer")


@pytest.mark.parametrize(("levels", "width", "limit"), [(20, 1, "16 levels"), (8, 10, "5,000 files")])
def test_includes_are_bounded(read, tmp_path, levels, width, limit):
    for level in range(levels):
        (tmp_path / f"level{level}").write_text(f"--batch=level{level + 1}\n" * width)
    (tmp_path / f"level{levels}").write_text("")
    with pytest.raises(InputError, match=limit):
        read("--batch=level0")


def test_a_depth_needs_both_other_axes_or_neither(read):
    with pytest.raises(InputError, match="both a height and a width"):
        read("ic3id5ih5oc4kd3kh3")
