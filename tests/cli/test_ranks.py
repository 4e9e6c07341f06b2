"""Every command takes 1-D, 3-D and fused problems."""

import json

import jsonschema
import pytest

from convtune.problem import Problem
from convtune.tables.json_schema import json_schema
from convtune.workloads import read_source
from tests.commands import as_json, convtune

VOLUME = "1x16x3x4x5:16x16x3x1x3:pad=1,0,1:stride=2,1,1"
PROBLEMS = [
    f"{VOLUME} op=fprop dtype=float16",
    f"{VOLUME} op=dgrad dtype=float16 epilogue=residual+gelu_tanh",
    "1x8x1x40:8x1x1x5:pad=0,2:groups=8 op=fprop dtype=float16 layout=nchw epilogue=leaky_relu prepared=true",
]


@pytest.fixture(scope="module")
def searched(tmp_path_factory):
    folder = tmp_path_factory.mktemp("ranks")
    (folder / "shapes.txt").write_text("\n".join(PROBLEMS))
    storage = "--storage", folder / "trials.db"
    convtune("search", folder / "shapes.txt", "--device", "a100", "--trials", 1, *storage)
    for form in ("yaml", "json", "python"):
        convtune("export", folder / form, "--format", form, *storage)
    convtune("export", folder / "plain", VOLUME, "--op", "fprop", *storage)
    return folder


@pytest.mark.sweep(1)
@pytest.mark.parametrize("table", ["yaml/a100.yaml", "json/a100.json", "python/a100.py"])
def test_each_export_reads_back_as_its_problems(searched, table):
    layers = read_source(str(searched / table)).layers
    found = {Problem(each.shape, each.op, each.dtype, **each.variant.to_fields()) for each in layers}
    assert found == set(map(Problem.parse, PROBLEMS))


def test_a_table_with_a_depth_is_of_the_second_format_and_fits_the_schema(searched):
    assert (searched / "plain/a100.yaml").read_text().startswith("format: 2")
    jsonschema.validate(json.loads((searched / "json/a100.json").read_text()), json.loads(json_schema()))


def test_covers_tells_epilogues_apart(searched):
    check = "check", searched / "yaml", "--quick"
    assert "epilogue=silu" in convtune(*check, "--covers", VOLUME, "--epilogue", "silu", status=1).stdout
    gaps = as_json("check", searched / "plain", "--quick", "--covers", searched / "shapes.txt", status=1)
    assert "residual+gelu_tanh" in json.dumps(gaps)
    assert "it is not given" in convtune(*check, "--epilogue", "silu", status=2).stderr


def test_diff_and_report_name_the_epilogue(searched):
    assert "residual+gelu_tanh" in convtune("diff", searched / "plain", searched / "yaml").stdout
    pytest.importorskip("plotly", reason="the report needs plotly")
    convtune("report", searched / "yaml", "-o", searched / "report.html")
    assert "epilogue=residual+gelu_tanh" in (searched / "report.html").read_text()


def test_explain_gives_the_gradients_in_three_dimensions():
    text = convtune("explain", VOLUME, "--device", "a100", "--epilogue", "residual+silu").stdout
    assert "1x16x3x4x5:16x16x3x1x3:pad=1,0,1\n" in text  # backward data
    assert "16x1x3x4x5:16x1x2x4x5:pad=1,0,1:dilation=2,1,1" in text
