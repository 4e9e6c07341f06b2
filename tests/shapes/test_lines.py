import io

import pytest

from convtune.errors import InputError
from convtune.workloads import read_source
from convtune.workloads.readers import collector
from tests.shapes.summaries import fields, shapes

SHAPE = "2x4x9x9:8x4x3x3:pad=1"
AKG_KEY = "((1, 64, 56, 48), (32, 64, 3, 5), (0, 1, 2, 3), (1, 2), (2, 1))"
AKG_SHAPE = "1x64x56x48:32x64x3x5:pad=0,1,2,3:stride=1,2:dilation=2,1"


def pipe(monkeypatch, data):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(data)))


def test_fields_and_comments(read):
    listing = read(
        f"# a list\n\n{SHAPE}\n"
        f'{SHAPE} count=7 name="stage #1 a" op=dgrad dtype=bfloat16  # why\n'
        f"{SHAPE} name=it's# C:\\\n"
        "2x4x7x7:mean=2,3 op=mean_grad\n"
    )
    assert fields(listing) == [
        (SHAPE, "", 1, None, None),
        (SHAPE, "stage #1 a", 7, "dgrad", "bfloat16"),
        (SHAPE, "it's", 1, None, None),
        ("2x4x7x7:mean=2,3", "", 1, "mean_grad", None),
    ]


def test_an_untidy_file_reads_as_a_clean_one(read):
    untidy = f"\ufeff  {SHAPE.upper()}\tCount=3.0 OP=WGRAD dtype=FP16,\r\n\r\n,,\r\n{SHAPE},"
    assert read(untidy) == read(f"{SHAPE} count=3 op=wgrad dtype=float16\n{SHAPE}\n")


@pytest.mark.parametrize(
    ("argument", "shape", "name"),
    [
        (f"{SHAPE} name=layer1.conv", SHAPE, "layer1.conv"),
        ("ic3ih9oc4kh3", "2x3x9x9:4x3x3x3", ""),
        ("ic3ih9oc4kh3nnet:conv2/dw", "2x3x9x9:4x3x3x3", "net:conv2/dw"),
        ("./bin/MIOpenDriver conv -n 1 -c 2 -H 5 -W 5 -k 4 -y 1 -x 1 -F 1", "1x2x5x5:4x2x1x1", ""),
        (AKG_KEY, AKG_SHAPE, ""),
        (AKG_KEY.replace(" ", "") + " name=a", AKG_SHAPE, "a"),
        ("1x2x8x8x8:4x1x3x3x3:groups=2 name=a", "1x2x8x8x8:4x1x3x3x3:groups=2", "a"),
        ("1x2x8:4x2x3:pad=2,0", "1x2x1x8:4x2x1x3:pad=0,0,2,0", ""),
        ("((1, 2, 8), (4, 1, 3), (1, 1), (2,), (1,))", "1x2x1x8:4x1x1x3:pad=0,1:stride=1,2:groups=2", ""),
        (
            "((1,2,6,7,8),(4,2,1,2,3),(0,1,2,3,4,5),(1,2,3),(1,1,1))",
            "1x2x6x7x8:4x2x1x2x3:pad=0,1,2,3,4,5:stride=1,2,3",
            "",
        ),
        (f"'{AKG_KEY}',", AKG_SHAPE, ""),
    ],
)
def test_an_argument_is_a_whole_line(argument, shape, name):
    assert [each[:2] for each in fields(read_source(argument))] == [(shape, name)]


@pytest.mark.parametrize(
    ("argument", "message"), [("resnet5", "Did you mean resnet50"), ("gone.csv", "there is no file"), (" ", "empty")]
)
def test_an_argument_that_is_no_shape(argument, message):
    with pytest.raises(InputError, match=message):
        read_source(argument)


def test_formats_mix(read):
    driver = "MIOpenDriver conv -n 1 -c 2 -H 5 -W 5 -k 4 -y 1 -x 1 -F 1"
    listing = read(f"{SHAPE}\nic3ih9oc4kh3\n{driver}\n{AKG_KEY}\n")
    assert shapes(listing) == [SHAPE, "2x3x9x9:4x3x3x3", "1x2x5x5:4x2x1x1", AKG_SHAPE]
    assert not listing.skipped


def test_what_cannot_run_is_skipped_by_line(read):
    listing = read(f"{SHAPE} dtype=int8\n{SHAPE} dtype=fp8\n{SHAPE}\n")
    assert shapes(listing) == [SHAPE]
    assert "shapes.txt, line 1: int8" in listing.skipped[0]
    assert "shapes.txt, line 2: fp8" in listing.skipped[1]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("hello", "expected NxCxHxW"),
        ("2x4x9x9:8x3x3x3", "4 channels"),
        (f"{SHAPE} cuont=2", "Did you mean count"),
        (f"{SHAPE} count=0", "count must be between"),
        (f"{SHAPE} count=2.5", "whole number"),
        (f"{SHAPE} count=1.000", "whole number"),
        (f"{SHAPE} count=1 count=2", "twice"),
        (f"{SHAPE} op=mean_grad", "has no mean_grad"),
        (f"{SHAPE} dtype=float61", "unknown dtype"),
        (f'{SHAPE} name="open', "quotes"),
        (f"{SHAPE} {SHAPE}", "after the shape"),
        ("((1, 64, 56, 56), (64, 64, 3, 3))", "five tuples"),
        (AKG_KEY.replace("(0, 1, 2, 3)", "(1, 1)"), "4 numbers for the pads"),
        (AKG_KEY.replace("56", "7 * 8"), "whole number"),
        (AKG_KEY.replace("56", "len('ab')"), "five tuples"),
    ],
)
def test_a_malformed_line_gives_file_line_and_cause(read, line, cause):
    with pytest.raises(InputError, match=rf"shapes\.txt, line 3: .*{cause}"):
        read(f"# MIOpenDriver conv -n 1\n{SHAPE}\n{line}\n")


@pytest.mark.parametrize("unit", ["1x", "(", "((1, ", '"', "ic1", "a,", "[", "MIOpenDriver "])
def test_a_long_line_gets_a_short_refusal(read, unit):
    with pytest.raises(InputError) as refusal:
        read(unit * 50_000)
    assert len(str(refusal.value)) < 500


def test_a_long_file_is_refused_before_it_is_parsed(read):
    with pytest.raises(InputError, match="limit of 100,000 shapes"):
        read("malformed\n" * (collector.MAX_SHAPES + 1))


def test_the_limit_counts_what_options_multiply(read, monkeypatch):
    monkeypatch.setattr(collector, "MAX_SHAPES", 5)
    with pytest.raises(InputError, match="limit of 5 shapes"):
        read("--mb=1,2,3 --dir=FWD_B,BWD_D ic3ih9oc4kh3")


@pytest.mark.parametrize(
    ("name", "message"), [("shapes.txt", "UTF-8"), ("shapes.xlsx", "as CSV"), ("model.pt", "to ONNX")]
)
def test_a_binary_file(read, name, message):
    with pytest.raises(InputError, match=message):
        read(bytes(range(255, -1, -1)), name)


@pytest.mark.parametrize(
    "text",
    [
        f"# N, C, H, W, K, R, S\n{SHAPE}\n",
        f"\ufeff{SHAPE}\r\n",
        "Model: mine\r\nN;C;H;W;K;R;S;pad\r\n2;4;9;9;8;3;3;1\r\n",
        f"shape\n{SHAPE}\n",
        f"- {SHAPE}\n",
        f"---\nshapes:\n- shape: {SHAPE}\n",
        f'[\n  {{"shape": "{SHAPE}"}}\n]',
        "[rank0] start\nMIOpen: Command [Log] MIOpenDriver conv -n 2 -c 4 -H 9 -W 9 -k 8 -p 1 -q 1 -F 1\n",
    ],
)
def test_content_decides_where_there_is_no_suffix(read, monkeypatch, text):
    pipe(monkeypatch, text.encode())
    assert shapes(read_source("-")) == shapes(read(text, "list")) == [SHAPE]


@pytest.mark.parametrize(("data", "message"), [(b"\nx", "standard input, line 2"), (b"\x08\x07\x12\xff", "UTF-8")])
def test_bad_standard_input(monkeypatch, data, message):
    pipe(monkeypatch, data)
    with pytest.raises(InputError, match=message):
        read_source("-")


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16", "utf-16-le", "utf-8-sig"])
@pytest.mark.parametrize("name", ["é", "Größe “µ” €", "ÄÖÜ ÉÈ ñ"])
@pytest.mark.parametrize(
    "form", ["name;shape;;;;;;\r\n{name};{shape};;;;;;\r\n", '{shape} name="{name}"', "- {shape} name='{name}'"]
)
def test_text_as_windows_saves_it(read, monkeypatch, encoding, name, form):
    pipe(monkeypatch, data := form.format(name=name, shape=SHAPE).encode(encoding))
    assert fields(read(data)) == fields(read_source("-")) == [(SHAPE, name, 1, None, None)]


def test_many_skips_for_one_reason_are_one_notice(read):
    listing = read(f"{SHAPE}\n" + f"{SHAPE} dtype=int8\n" * 60)
    assert (len(listing.skipped), listing.left_out) == (1, 60)
    assert "line 2 and 59 more: int8" in listing.skipped[0]
