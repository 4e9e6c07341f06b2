"""What `convtune compile` prints, decides, writes and refuses."""

import os
import re
import shutil
import zipfile
from dataclasses import replace
from pathlib import Path

import numpy as np
import onnx
import pytest
from onnx import TensorProto, helper

from convtune.errors import KernelError
from convtune.onnx import compiling, importing, output
from convtune.onnx.checking import difference
from convtune.onnx.compiling import Request, compile_model
from convtune.tables.table import read_tables
from tests.commands import as_json, convtune
from tests.onnx_compile.models import Net, assert_same, compiled, favouring_ours, images, session

SMALL = "--input-size", 12, "--keep-slower"


def one_layer(seed=0, **options):
    net = Net(seed=seed)
    return net.model(net.Softsign(net.conv(net.input(**options), name="layer")))


@pytest.fixture
def source(folder):
    onnx.save(one_layer(), "net.onnx")
    return Path("net.onnx")


def files_in(folder):
    return {str(path.relative_to(folder)): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def refused(*arguments):
    """Returns the message. Nothing is written."""
    before = sorted(Path().rglob("*"))
    message = convtune("compile", *arguments, status=2).stderr
    assert sorted(Path().rglob("*")) == before
    return message


def test_the_summary_says_what_was_taken_and_left_and_both_times(source):
    before = source.read_bytes()
    result = convtune("compile", source, "-o", "deep/fast", "--batch", 2, "--input-size", "6x10", "--keep-slower")
    for text in [
        "region 1: layers 1",
        "layer  2x8x6x10:8x8x1x1",
        "1 x Softsign (t4): convtune has no kernel for it",
        "checked at x 2x8x6x10; x 3x8x7x9; x 2x8x38x42",
        "wrote deep/fast/model.onnx and deep/fast/kernels.so",
    ]:
        assert text in result.stdout
    assert "measured" in result.stdout and result.stdout.count(" ms") == 2
    assert "compiling 1 layer in 1 region" in result.stderr
    assert source.read_bytes() == before
    assert Path("deep/fast").stat().st_mode == Path("deep").stat().st_mode


def test_a_size_that_is_not_given_is_assumed_aloud(folder):
    net = Net()
    onnx.save(net.model(net.Sin(net.input(dims=[None] * 4))), "net.onnx")
    result = convtune("compile", "net.onnx")
    assert "Taking 'x' as 1x3x224x224 to be typical" in result.stderr
    assert "took 0 layers" in result.stdout and "the model is as it was" in result.stdout
    assert session("fast/model.onnx", "fast/kernels.so").run(None, {"x": images(1, 1, 1, 1)})


def test_the_manual_s_example_serves_it(source):
    convtune("compile", source, *SMALL)
    (code,) = re.findall(r"```py\n(.*?)```", (Path(__file__).parents[2] / "docs" / "onnx.md").read_text(), re.DOTALL)
    exec(code, variables := {})
    feed = {"x": images(1, 8, 3, 3)}
    assert_same(variables["session"].run(None, feed), session(source).run(None, feed))


# ---- Decisions ----


def three_regions():
    """The first is too small to be timed within the model."""
    net = Net()
    x = net.conv(net.input(), name="small")
    for name in "second", "third":
        x = net.conv(net.Softsign(x), taps=(3, 3), name=name)
    return net.model(x)


@pytest.mark.parametrize(
    ("slow", "kept"),
    [({"Region1"}, ["second", "third"]), ({"Region3"}, ["small", "second"]), ({"Region1", "Region2", "Region3"}, [])],
)
def test_a_region_that_is_not_faster_is_left_as_it_was(slow, kept, tmp_path):
    def timer(contenders, seconds):
        assert all(contender.run() for contender in contenders)
        return [10 + sum(1 if name in slow else -2 for name in contender.operators) for contender in contenders]

    fast = compiled(three_regions(), tmp_path, timer=timer)
    assert [program.graph.convolutions()[0].name for program in fast.summary.regions] == kept
    assert fast.left.count("Conv") == 3 - len(kept)
    assert fast.reasons["Conv"] == (
        "its region was not faster" if kept else "with its region, the model took 1.10 times as long"
    )
    assert fast.summary.times == (10, 6 if kept else 11)
    assert bool(fast.summary.weight_bytes) == bool(kept)
    fast.check((2, 8, 5, 5))


def test_a_loss_that_a_longer_timing_does_not_confirm_is_ignored(tmp_path):
    durations = []

    def timer(contenders, seconds):
        durations.append(seconds)
        return [1, 2] if len(durations) == 1 else [2, 1]

    assert compiled(one_layer(), tmp_path, timer=timer).left == ["Softsign"]
    assert len(durations) == 2 and durations[1] > durations[0]


@pytest.mark.parametrize("refuses", [False, True])
def test_a_region_that_is_wrong_at_another_size_is_left(refuses, monkeypatch, folder):
    """The fault is to take the example's width for every width."""

    def fixed_resize(builder, call):
        builder.require(call.x.dims[3] <= 12 if refuses else True, "it is too wide")
        return builder.resize(call.x, importing.Resize("nearest", "asymmetric"), [call.x.dims[2], 24])

    monkeypatch.setitem(importing.HANDLERS, "Resize", fixed_resize)
    net = Net()
    onnx.save(net.model(net.Resize(net.conv(net.input()), "", [1.0, 1, 1, 2])), "net.onnx")
    result = convtune("compile", "net.onnx", *SMALL)
    assert "warning" in result.stderr and "1 x Conv (t3): its region's result differed" in result.stdout
    assert session("fast/model.onnx").run(None, {"x": images(1, 8, 3, 3)})[0].shape == (1, 8, 3, 6)


def test_nothing_is_written_if_the_whole_model_is_wrong(monkeypatch, source):
    save = compiling.Source.save

    def with_another_node(self, model, path):
        model.graph.node[-1].op_type = "Tanh"
        save(self, model, path)

    monkeypatch.setattr(compiling.Source, "save", with_another_node)
    with pytest.raises(KernelError, match="the output 't4' differs from the original's"):
        compile_model(Request(source, Path("fast")), favouring_ours)
    assert list(Path().iterdir()) == [source]


def test_an_output_that_magnifies_rounding_is_named_with_its_difference(tmp_path):
    net = Net()
    last_bits = net.Mod(net.Mul(net.conv(net.input()), np.float32(2**20)), np.float32(1), fmod=1)
    summary = compiled(net.model(last_bits), tmp_path).summary
    (error,) = re.findall(r"the output '\w+' differs by (\S+) of its size, since", "\n".join(summary.lines()))
    assert 0.1 < float(error) < 3  # Both results lie between -1 and 1.
    assert summary.to_fields()["differing_outputs"] == [last_bits]


def test_what_counts_as_a_difference():
    x = np.float32([1, np.nan, -4, np.inf])
    assert difference(x, x) == difference([{"a": 1.0}], [{"a": 1.0}]) == difference(x[:0], x[:0]) == 0
    assert difference(x + 1, x) == 0.25
    assert difference(np.nan_to_num(x), x) == difference(x[:2], x) == difference([1], [2]) == np.inf


@pytest.mark.slow
def test_trials_search_store_and_write_tables_as_other_commands_do(source):
    def origins(*options):
        summary = as_json("compile", source, *SMALL, *options)
        return [(layer["origin"], layer["config"]) for layer in summary["regions"][0]["layers"]]

    tuned = origins("--trials", 1, "--tables", "tables")
    (entry,) = read_tables([Path("tables")])[0].entries.values()
    assert tuned == [("table", entry.config.as_dict())] and entry.problem.prepared
    assert origins() == tuned  # from the store
    assert origins("--tables", "tables", "--storage", "none.db") == tuned
    feed = {"x": images(2, 8, 5, 9)}
    assert_same(session("fast/model.onnx", "fast/kernels.so").run(None, feed), session(source).run(None, feed))


# ---- The output ----


@pytest.mark.parametrize("has_other_files", [False, True])
def test_compiling_again_replaces_the_pair_under_a_running_session(has_other_files, source):
    request, feed = Request(source, Path("fast"), compiling.Sizing(input_size=(4,))), {"x": images(1, 8, 4, 4)}
    compile_model(request, favouring_ours)
    running = session("fast/model.onnx", Path("fast/kernels.so").resolve())
    before, others = running.run(None, feed), ["config.json"] * has_other_files
    for name in *others, "model.onnx.data":
        Path("fast", name).write_text("{}")
    onnx.save(one_layer(seed=1), "new.onnx")
    compile_model(replace(request, model=Path("new.onnx")), favouring_ours)
    assert sorted(files_in(Path("fast"))) == [*others, "kernels.so", "model.onnx"]
    assert_same(running.run(None, feed), before)
    shutil.copytree("fast", "moved")
    assert_same(session("moved/model.onnx", "moved/kernels.so").run(None, feed), session("new.onnx").run(None, feed))


def test_an_interruption_leaves_the_old_output(monkeypatch, source, served):
    shutil.copytree(served.model.parent, "fast")
    before = files_in(Path())

    def interrupt(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr(output, "_exchange", interrupt)
    convtune("compile", source, *SMALL, status=130)
    assert files_in(Path()) == before


def test_neither_the_source_nor_another_model_is_replaced(source):
    Path("own").mkdir()
    shutil.copy(source, "own/model.onnx")
    assert "would replace the source" in refused("own/model.onnx", "-o", "own")
    assert "is not part of a compiled model" in refused(source, "-o", "own")
    assert "-o names a folder" in refused(source, "-o", source)


# ---- Bad input ----


@pytest.mark.parametrize("device", ["cuda", "h100"])
def test_a_gpu_is_refused(device, source):
    assert "not for a GPU" in refused(source, "--device", device)


def test_a_missing_compiler_is_named(source, lose_compilers):
    lose_compilers(Path(os.devnull, "none"))
    assert "need a C compiler" in refused(source, *SMALL)


def test_a_compiled_model_is_refused(served, folder):
    assert "compiled already" in refused(served.model)


def test_a_damaged_or_oversize_file_is_refused(source):
    whole = source.read_bytes()
    for content, cause in (whole[:200], "cut short"), (b"", "no graph"), (b"\xff" * 99, "not an ONNX model"):
        source.write_bytes(content)
        assert cause in refused(source)
    os.truncate(source, 2**31)
    assert "limit of 2 GiB" in refused(source)
    assert "cannot read it" in refused("missing.onnx")


def external(**fields):
    def change(graph):
        graph.initializer[0].ClearField("raw_data")
        graph.initializer[0].data_location = TensorProto.EXTERNAL
        for key, value in fields.items():
            graph.initializer[0].external_data.add(key=key, value=str(value))

    return change


DAMAGE = {
    "does not fit its shape": lambda graph: graph.initializer[0].dims.append(2**40),
    "is missing": external(location="weights.bin"),
    "must be in the model's folder": external(location="../net.onnx"),
    "may be cut short": external(location="net.onnx", length=2**50),
    "is no number": external(location="net.onnx", offset="x"),
    "cycle": lambda graph: graph.node[0].input.append(graph.node[1].output[0]),
    "cannot load it": lambda graph: graph.node[0].attribute.append(helper.make_attribute("strides", "wide")),
    "cannot run it": lambda graph: setattr(graph.input[0].type.tensor_type.shape.dim[1], "dim_value", 7),
    "too large to run": lambda graph: setattr(graph.input[0].type.tensor_type.shape.dim[0], "dim_value", 2**40),
    "has no shape": lambda graph: graph.input[0].type.tensor_type.ClearField("shape"),
}


@pytest.mark.parametrize("cause", DAMAGE)
def test_a_damaged_model_is_refused(cause, folder):
    DAMAGE[cause]((model := one_layer()).graph)
    Path("net.onnx").write_bytes(model.SerializeToString())
    assert cause in refused("net.onnx")


@pytest.mark.sweep(1)
@pytest.mark.parametrize("seed", range(12))
def test_a_file_with_changed_bytes_is_compiled_or_refused(seed, source):
    random, whole, outcomes = np.random.default_rng(seed), source.read_bytes(), []
    for _ in range(15):
        damaged = bytearray(whole)
        damaged[random.choice([*range(150), *range(-150, 0)])] = random.integers(256)
        source.write_bytes(damaged)
        try:
            outcomes.append(compile_model(Request(source, Path("fast"), compiling.Sizing(None, (4,))), favouring_ours))
        except compiling.InputError as error:
            assert str(error).startswith("net.onnx: ")
            outcomes.append(None)
    assert None in outcomes


def test_a_bad_example_is_refused(source):
    for arrays, cause in [
        ({"xx": images(1, 8, 4, 4)}, "Did you mean x?"),
        ({"x": images(1, 7, 4, 4)}, "has the shape 1x7x4x4, but the model takes ?x8x?x?"),
        ({"x": np.array(["text"])}, "but the model takes float32"),
        ({"x": np.array([None])}, "not a file of arrays"),
    ]:
        np.savez("inputs.npz", **arrays)
        assert cause in refused(source, "--example", "inputs.npz")
    np.savez("inputs.npz", x=images(1, 8, 4, 4))
    assert "leave out --batch" in refused(source, "--example", "inputs.npz", "--batch", 2)
    assert "not a file of arrays" in refused(source, "--example", source)
    assert "No such file" in refused(source, "--example", "missing.npz")
    with zipfile.ZipFile("inputs.npz", "w") as archive:
        archive.writestr("x", b"no array")
    assert "has the type bytes" in refused(source, "--example", "inputs.npz")


def test_a_fixed_size_cannot_be_changed(folder):
    onnx.save(one_layer(dims=[1, 8, 4, 4]), "net.onnx")
    assert "its input size is fixed" in refused("net.onnx", "--input-size", 9)
