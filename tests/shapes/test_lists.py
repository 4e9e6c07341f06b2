"""Shape lists in sheets and documents, and tables as sources."""

import pytest

from convtune.errors import InputError
from convtune.problem import Variant
from convtune.workloads import read_source
from tests.shapes.summaries import fields, passes, shapes

SHAPE = "2x4x9x7:8x4x3x1:pad=1"
HEADER = "N,C,H,W,K,R,S"
SCALE_SIM = "Layer name, IFMAP Height, IFMAP Width, Filter Height, Filter Width, Channels, Num Filter, Strides,"


@pytest.mark.parametrize(
    "text",
    [
        "name,N,C,H,W,K,R,S,pad\na,2,4,9,7,8,3,1,1\n",
        "\ufeffMy model;;;\r\n;;\r\nNAME;n;c;h;w;k;r;s;Pad;;\r\n\r\na;2;4;9;7;8;3;1;1;;\r\n;;;;\r\n",
        "sep=;\nname;N;C;H;W;K;R;S;pad\na;2,0;4,0;9,0;7,0;8,0;3,0;1,0;1,0",
        "name\tN\tC\tH\tW\tK\tR\tS\tpad\ra\t2.0\t4.0\t9\t7\t8\t3\t1\t1.00\r",
        ',Notes,Layer,Batch (N),in_channels,Height,Width,out_channels,kernel_size,padding\n0,"x,\ny",a,2,4,9,7,8,3x1,1',
        'name, batch, C_in, input_size, C_out, kernel, pad\n# a remark\na , 2, 4, "(9, 7)", 8, "[3, 1]", 1,,',
        "name,mb,ic,ih,iw,oc,kh,kw,ph,pw,oh,ow,stride\na,2,4,9,7,8,3,1,1,1,9,9,",
        f"name,shape\nname,shape\na,{SHAPE}",
    ],
)
def test_a_sheet_as_people_save_it(read, text):
    listing = read(text, "layers.CSV")
    assert fields(listing) == [(SHAPE, "a", 1, None, None)]
    assert not listing.skipped


@pytest.mark.parametrize(
    ("columns", "cells", "options"),
    [
        ("stride_h,stride_w,dilation", "2,1,2", ":stride=2,1:dilation=2"),
        ("U,V", "1,2", ":stride=1,2"),
        ("padding", "SAME", ":pad=1"),
        ("pad", '"0,1,2,3"', ":pad=0,1,2,3"),
        ("pad_left,pad_right,pad_top,pad_bottom", "2,3,0,1", ":pad=0,1,2,3"),
    ],
)
def test_option_columns(read, columns, cells, options):
    assert shapes(read(f"{HEADER},{columns}\n2,4,9,9,8,3,3,{cells}", "a.csv")) == [f"2x4x9x9:8x4x3x3{options}"]


def test_groups_count_op_and_dtype(read):
    listing = read(f"{HEADER},groups,count,op,dtype\n2,4,9,9,8,3,3,4,5,DGRAD,bf16", "a.csv")
    assert fields(listing) == [("2x4x9x9:8x1x3x3:groups=4", "", 5, "dgrad", "bfloat16")]


def test_scale_sim(read):
    rows = "Net,\nConv1 , 20, 30, 3, 5, 4, 8, 2,\nDP2, 9, 9, 3, 3, 4, 1, 1,#dw\nConv3, 9, 9, 3, 3, 4, 8, 1, 2,"
    listing = read(f"{SCALE_SIM}\n\n{rows}", "a.csv")
    assert shapes(listing) == ["1x4x20x30:8x4x3x5:stride=2", "1x4x9x9:4x1x3x3:groups=4", "1x4x9x9:8x4x3x3:stride=1,2"]
    assert "line 3: a row with no shape in it, 'Net'" in listing.skipped[0]


def test_rows_that_cannot_run(read):
    rows = "4,8,8,3,double\n4,8,8,3,int8\n4,8,8,3,"
    listing = read(f"C,size,K,kernel_size,dtype\n{rows}", "a.csv")
    assert shapes(listing) == ["1x4x8x8:8x4x3x3"]
    assert "line 2: double" in listing.skipped[0]
    assert "line 3: int8" in listing.skipped[1]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("1,2,3", "no row names the columns"),
        ("N,C,H,W,R,S", r"line 1: no column gives K \(out_channels\)"),
        ("N,C,H,K,R,S", r"no column gives W \(width\)"),
        (f"{HEADER},stride_h", "no column gives stride_w"),
        (SCALE_SIM.replace("IFMAP Height", "IFMAP Width"), r"2 \('IFMAP Width'\) and 3 .* ambiguous"),
        (f"{HEADER},out_channels", "'K'.*'out_channels'.*ambiguous"),
        (f"{HEADER},kernel_size", "'R' and 'kernel_size' overlap"),
        ("shape,stride", "'shape' and 'stride' overlap"),
        (f"{HEADER},stide", "Did you mean stride"),
        (f"{HEADER}\n\n2,4,9,9,8,3", "line 3: column 'S' is empty"),
        (f"{HEADER}\n2,4.5,9,9,8,3,3", "line 2: column 'C' must be a whole number"),
        (f'{HEADER}\n2,"1,02",9,9,8,3,3', "column 'C' must be a whole number"),
        (f"{HEADER}\n2,=2*2,9,9,8,3,3", "column 'C' must be a whole number"),
        (f"{HEADER},P\n2,4,9,9,8,3,3,9", "'P' is 9, but .* 7"),
        (f"{HEADER},groups\n2,4,9,9,8,3,3,3", "3 groups"),
        (f"name,shape\na,{SHAPE},2", "line 2: '2' lies past the last column"),
        (f'name,shape\n"a,{SHAPE}\nb,{SHAPE}', "line 2: .*quotes"),
    ],
)
def test_a_bad_sheet(read, text, message):
    with pytest.raises(InputError, match=rf"a\.csv.*{message}"):
        read(text, "a.csv")


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.yaml", f"- {SHAPE} name=a count=2"),
        ("a.yml", f"name: net\nlayers:\n- shape: {SHAPE}\n  name: a\n  count: 2"),
        ("a.yaml", "- {name: a, count: 2, N: 2, C: 4, H: 9, W: 7, K: 8, kernel_size: [3, 1], padding: 1}"),
        ("a.yaml", f"shape: {SHAPE}\nname: a\ncount: 2"),
        ("a.json", f'\ufeff[\r\n\t{{"Shape": "{SHAPE}", "name": "a", "count": 2.0, "op": null}}]'),
        ("a.json", f'{{"shapes": [{{"shape": "{SHAPE}", "name": "a", "count": 2,}},]}}'),
    ],
)
def test_documents(read, name, text):
    assert fields(read(text, name)) == [(SHAPE, "a", 2, None, None)]


def test_a_document_skips_by_line(read):
    listing = read(f"shapes:\n- {SHAPE}\n- shape: {SHAPE}\n  dtype: int8", "a.yaml")
    assert shapes(listing) == [SHAPE]
    assert "a.yaml, line 3, entry 2: int8" in listing.skipped[0]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (f"- {SHAPE}\n\n- 7", "line 3, entry 2: expected a shape or a mapping"),
        ("- {c: 4, h: 9, w: 9, r: 3, s: 3}", "line 1, entry 1: no column gives K"),
        (f"- {{shape: '{SHAPE}', count: true}}", "whole number"),
        (f"- {{shape: '{SHAPE}', name: 1.10}}", "quotes"),
        (f'[{{"shape": "{SHAPE}", "count": 1, "count": 2}}]', "duplicate key"),
        (f"dtype: float32\nshapes: ['{SHAPE}']", "'dtype' stands outside the list"),
        (SHAPE, "expected a list"),
        ("other: 1", "expected a list"),
        ("- [unclosed", "line"),
        ("- !!python/name:os.getcwd ''", "line 1"),
    ],
)
def test_a_bad_document(read, text, message):
    with pytest.raises(InputError, match=rf"a\.yaml.*{message}"):
        read(text, "a.yaml")


@pytest.mark.parametrize(
    ("cell", "layout"),
    [
        *((cell, "nchw") for cell in ("NCHW", "channels_first", "contiguous", "torch.contiguous_format")),
        *((cell, "nhwc") for cell in ("NHWC", " nhwc ", "channels_last", "Channels last", "torch.channels_last")),
        ("", None),
    ],
)
def test_a_layout_column(read, cell, layout):
    listing = read(f'shape,Layout\n{SHAPE},{cell}\n"2x8x7x7:mean=2,3",{cell}\n', "a.csv")
    assert [layer.variant for layer in listing.layers] == [Variant(layout=layout), Variant()]


def test_the_other_optional_columns(read):
    listing = read(f"shape,op,Out dtype,prepared\n{SHAPE},wgrad,fp32,\n{SHAPE},fprop,,TRUE\n{SHAPE},,,no", "a.csv")
    expected = [Variant(out_dtype="float32"), Variant(prepared=True), Variant(prepared=False)]
    assert [layer.variant for layer in listing.layers] == expected


@pytest.mark.parametrize(
    ("heading", "cell", "message"),
    [
        ("layout", "NC4HW4", r"layout, 'NC4HW4'\..*Choose from: nhwc, nchw\. If the column means something else"),
        ("prepared", "by Ann", r"prepared, 'by Ann'\. Choose from: true, false\. If the column"),
        ("out_dtype", "float32", "out_dtype is for wgrad, not fprop"),
    ],
)
def test_an_optional_column_that_means_something_else(read, heading, cell, message):
    with pytest.raises(InputError, match=rf"a\.csv, line 2: .*{message}"):
        read(f"shape,op,dtype,{heading}\n{SHAPE},fprop,half,{cell}", "a.csv")


def test_a_layout_outside_the_list_is_reported_and_not_applied(read):
    listing = read(f"layout: NCHW\nshapes: ['{SHAPE}']", "a.yaml")
    assert [layer.variant for layer in listing.layers] == [Variant()]
    assert "a.yaml: 'layout' stands outside the list" in listing.skipped[0]


def table(device, *ops):
    config = "{kernel: mma, block_m: 128, block_n: 64, block_k: 32, warps: 4, stages: 3, split_k: 1}"
    rest = f"config: {config}, time_us: 2.5, timing: predicted, validated: emulator, fingerprint: 'sha256:00'"
    entries = "".join(f"- {{op: {op}, dtype: bfloat16, shape: '{SHAPE}', {rest}}}\n" for op in ops)
    return f"format: 1\ndevice: {device}\nentries:\n{entries}"


@pytest.mark.parametrize("name", ["h100.yaml", "h100"])
def test_a_table_gives_its_problems(read, name):
    listing = read(table("h100", "dgrad"), name)
    assert fields(listing) == [(SHAPE, "", 1, "dgrad", "bfloat16")]


def test_a_folder_of_tables_gives_each_problem_once(tmp_path):
    (tmp_path / "a100.yaml").write_text(table("a100", "fprop", "dgrad"))
    (tmp_path / "h100.yaml").write_text(table("h100", "dgrad", "wgrad"))
    assert passes(read_source(str(tmp_path))) == [(op, "bfloat16") for op in ("fprop", "dgrad", "wgrad")]
