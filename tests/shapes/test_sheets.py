"""Sheets of every rank, and what spreadsheets do to them."""

import pytest

from convtune.errors import InputError
from tests.shapes.summaries import fields, shapes

HEADER = "name,N,C,H,W,K,R,S,stride"
ROWS = ["a,32,3,224,224,64,7,7,2", "b,32,64,56,56,64,3,3,2"]


@pytest.mark.parametrize(
    ("text", "shape"),
    [
        ("C,W,K,S,stride,pad\n4,9,8,3,2,1", "1x4x1x9:8x4x1x3:pad=0,1:stride=1,2"),
        ("C,length,K,kernel_size,pad_left,pad_right\n4,9,8,3,2,0", "1x4x1x9:8x4x1x3:pad=0,0,2,0"),
        ('C,size,K,kernel_size,dilation\n4,9,8,"(3,)","(2,)"', "1x4x1x9:8x4x1x3:dilation=1,2"),
        ("C,H,W,K,R,S,stride\n4,,9,8,,3,2", "1x4x1x9:8x4x1x3:stride=1,2"),
        ("C,size,K,kernel_size,pad,groups\n4,5x6x7,8,3,1,2", "1x4x5x6x7:8x2x3x3x3:pad=1:groups=2"),
        ('C,D,H,W,K,T,R,S,stride\n4,5,6,7,8,1,2,3,"1,2,3"', "1x4x5x6x7:8x4x1x2x3:stride=1,2,3"),
        ("ic,id,ih,iw,oc,kd,kh,kw,pd,ph,pw,od\n4,5,6,7,8,3,2,1,1,0,0,5", "1x4x5x6x7:8x4x3x2x1:pad=1,0,0"),
        ("C,depth,size,K,kernel_size,stride_d,stride\n4,5,9,8,3,1,2", "1x4x5x9x9:8x4x3x3x3:stride=1,2,2"),
        ("C,D,H,W,K,T,R,S\n4,1,6,7,8,1,2,3", "1x4x6x7:8x4x2x3"),
    ],
)
def test_the_columns_give_the_rank(read, text, shape):
    assert shapes(read(text, "a.csv")) == [shape]


def test_transposed_layers(read):
    entry = "{C: 4, size: [5, 6, 7], K: 6, kernel: 3, stride: 2, pad: 1, output_padding: 1, groups: 2, transposed: true"
    shape = "1x6x10x12x14:4x3x3x3x3:pad=1:stride=2:groups=2"
    listing = read(f"- {entry}}}\n- {entry}, op: dgrad}}", "a.yaml")
    assert fields(listing) == [(shape, "", 1, "dgrad", None), (shape, "", 1, "fprop", None)]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("C,D,H,W,K,R,S\n4,5,6,7,8,3,3", r"no column gives T \(kernel depth\)"),
        ("C,size,K,kernel,pad_h,pad_w\n4,5x6x7,8,3,1,1", "no column gives pad_d"),
        ("C,size,K,kernel\n4,5x6x7,8,3x3", "'kernel' takes 1 or 3 numbers"),
        ("C,size,K,kernel,transposed\n4,5,8,3,maybe", "true or false"),
        ("C,size,K,kernel\n3.25E+01,5,8,3", "whole number"),
        ("C;size;K;kernel\n16,000;5;8;3", "whole number"),
    ],
)
def test_refusals(read, text, message):
    with pytest.raises(InputError, match=f"line 2: .*{message}"):
        read(text, "a.csv")


@pytest.mark.parametrize("cell", ["1024", '"1,024"', '"1,024.00"', "1.024E+03", "1 024", "1\xa0024", "1'024"])
def test_a_number_in_any_format(read, cell):
    assert shapes(read(f"C,size,K,kernel\n{cell},{cell},8,3", "a.csv")) == ["1x1024x1024x1024:8x1024x3x3"]


def test_continental_numbers(read):
    assert shapes(read("N;C;H;W;K;R;S\n3,2E+01;1.024;9;9;8;3;3", "a.csv")) == ["32x1024x9x9:8x1024x3x3"]


@pytest.mark.parametrize(
    "rows",
    [
        [*ROWS, "Total,64,67,280,280,128,10,10,4"],
        [*ROWS, ",64,67,280,280,128,10,10,4"],
        [*ROWS, "合計,64,67,280,280,128,10,10,4"],
        [*ROWS, "Grand total:,,67,,,128,,,"],
        [*ROWS, "Average,32,33.5,140,140,64,5,5,2"],
        [*ROWS, "Max,32,64,224,224,64,7,7,2"],
        ["All,64,67,280,280,128,10,10,4", *ROWS],
        [ROWS[0], "Subtotal,32,3,224,224,64,7,7,2", ROWS[1]],
    ],
)
def test_a_row_that_sums_up_the_others(read, rows):
    listing = read("\n".join([HEADER, *rows]), "a.csv")
    assert [layer.name for layer in listing.layers] == ["a", "b"]
    assert ["sums up" in note for note in listing.skipped] == [True]
    assert not listing.left_out


@pytest.mark.parametrize(("name", "remarks"), [("sum_conv", 0), ("sum", 1)])
def test_a_layer_is_no_total_for_its_name_alone(read, name, remarks):
    listing = read("\n".join([HEADER, *ROWS, f"{name},32,64,28,28,128,1,1,1"]), "a.csv")
    assert (len(listing.layers), len(listing.remarks)) == (3, remarks)


@pytest.mark.parametrize(
    ("name", "text", "remark"),
    [
        ("a.csv", f"{HEADER}\n{ROWS[0]}\nb,,64,56,56,64,3,3,2", "line 3: column 'N' is blank"),
        ("a.csv", f"{HEADER}\n{ROWS[0]}\nb,32,4,9,9,4,3,3,\nc,32,4,9,9,4,3,3", "line 3 and 1 more: column 'stride'"),
        ("a.csv", "shape,dtype\n2x4x9:8x4x3,fp32\n2x4x8:8x4x3,", "line 3: column 'dtype' is blank"),
        ("a.csv", 'C,size,K,kernel\n1,"1,500",8,1', "line 2: column 'size' is taken as a height and a width"),
        (
            "a.yaml",
            "- {N: 32, C: 4, size: 9, K: 4, kernel: 3}\n- {C: 4, size: 9, K: 4, kernel: 3}",
            "2: it has no batch",
        ),
    ],
)
def test_a_guess_is_remarked_on(read, name, text, remark):
    (said,) = read(text, name).remarks
    assert remark in said


def test_no_guess_is_made_of_an_empty_column_or_a_batch_that_is_given(read):
    assert not read(f"{HEADER},pad\n{ROWS[0]},\nb,,64,56,56,64,3,3,2,", "a.csv", batch=8).remarks
