"""A bundle runs with no compiler, and one that cannot be trusted says why."""

import itertools
import json
import os
import re
import shutil
import subprocess
import sys
from dataclasses import replace
from importlib import metadata
from pathlib import Path

import numpy as np
import pytest

import convtune
from convtune.compiler import bundled, cc
from convtune.costmodel import best_config
from convtune.devices.cpu import cpu_features, lacking, this_cpu
from convtune.errors import InputError, Unavailable
from convtune.kernels.cpu.source import RUNNER
from convtune.problem import Problem, parse_shape
from convtune.tables.bundle import MANIFEST
from convtune.tables.table import Table
from tests import answers, commands
from tests.tables import H100, SHAPE, entry, stub, write_table

ROOT = Path(__file__).parents[2]
LAYER = "2x16x9x9:24x16x3x3:pad=1"
on_x86 = pytest.mark.skipif("avx2" not in cpu_features(), reason="its flags are for x86 with AVX2")


def cpu_table(path, device=None, ops=("fprop", "wgrad")):
    device, problems = device or this_cpu(), [Problem(parse_shape(LAYER), op, "float32") for op in ops]
    entries = {each: stub(each, best_config(each, device), validated="cpu") for each in problems}
    Table(device, entries).write(path)
    return path


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    folder = tmp_path_factory.mktemp("built")
    tables = cpu_table(folder / "cpu.yaml"), write_table(folder / "h100.yaml", entry())
    commands.convtune("build", *tables, "-o", folder / "bundle")
    return folder / "bundle"


@pytest.fixture
def bundle(built, folder):
    return shutil.copytree(built, folder / "bundle")


def check_layer(batch=2, dtype="float32", laid_out=answers.channels_last, image="9x9"):
    conv, x, w, dy = answers.operands(f"{batch}{LAYER[1:]}".replace("9x9", image), dtype)
    expected, (x, w, dy) = answers.fprop(conv, x, w), map(laid_out, (x, w, dy))
    answers.assert_equal(convtune.conv2d(x, w, np.ones(24, dtype), padding=1), expected + 1)
    answers.assert_equal(convtune.Conv2d(w, padding=1)(x), expected)
    answers.assert_equal(convtune.conv2d_weight(x, w.shape, dy, padding=1), answers.wgrad(conv, x, dy))


@pytest.mark.sweep(4)
@pytest.mark.parametrize("laid_out", [answers.channels_last, np.ascontiguousarray], ids=["nhwc", "nchw"])
@pytest.mark.parametrize("dtype", ["float32", "float16"])
@pytest.mark.parametrize("batch", [2, 1, 37])
def test_it_serves_any_batch_layout_and_dtype(batch, dtype, laid_out, bundle, lose_compilers, caplog):
    lose_compilers()
    convtune.use_tables(bundle)
    check_layer(batch, dtype, laid_out)
    assert "reference" not in caplog.text


@pytest.mark.parametrize("laid_out", [answers.channels_last, np.ascontiguousarray], ids=["nhwc", "nchw"])
def test_it_serves_any_image_size(laid_out, bundle, lose_compilers, caplog):
    lose_compilers()
    convtune.use_tables(bundle)
    for batch, image, dtype in itertools.product(
        (1, 5), ("1x1", "1x7", "6x1", "5x13", "50x41"), ("float32", "float16")
    ):
        check_layer(batch, dtype if len(image) == 3 else "float32", laid_out, image)
    assert not caplog.text


def test_a_layout_that_the_entrys_family_lacks_is_served_whatever_the_threads(folder, lose_compilers, caplog):
    device = replace(this_cpu(), threads=48)
    problem = Problem(parse_shape("1x8x12x12:8x1x3x3:pad=1:groups=8"), dtype="float32", layout="nchw")
    made = stub(problem, best_config(problem, device, {"kernel": "cpu_planar"}), validated="cpu")
    assert made.config.why_illegal(replace(problem, layout="nhwc"), device)
    Table(device, {problem: made}).write(Path("cpu.yaml"))
    commands.convtune("build", "cpu.yaml")
    lose_compilers()
    convtune.use_tables("bundle")
    conv, x, w, _ = answers.operands("3x8x5x31:8x1x3x3:pad=2,0:groups=8")
    for laid_out in (answers.channels_last, np.ascontiguousarray):
        answers.assert_equal(convtune.conv2d(laid_out(x), w, **answers.options(conv)), answers.fprop(conv, x, w))
        answers.assert_equal(convtune.Conv2d(w, **answers.options(conv))(laid_out(x)), answers.fprop(conv, x, w))
    assert "reference" not in caplog.text


@pytest.mark.parametrize("variant", [{"layout": "nchw"}, {"prepared": True}], ids=["nchw", "prepared"])
def test_an_entry_of_another_variant_serves_a_plain_call(variant, folder, lose_compilers, caplog):
    problem = Problem(parse_shape(LAYER), dtype="float32", **variant)
    made = stub(problem, best_config(problem, this_cpu()), validated="cpu")
    Table(this_cpu(), {problem: made}).write(Path("cpu.yaml"))
    commands.convtune("build", "cpu.yaml")
    lose_compilers()
    convtune.use_tables("bundle")
    conv, x, w, _ = answers.operands(LAYER, "float32")
    for laid_out in (answers.channels_last, np.ascontiguousarray):
        np.testing.assert_allclose(convtune.conv2d(laid_out(x), w, padding=1), answers.fprop(conv, x, w), atol=1e-3)
    assert "reference" not in caplog.text


def test_another_batch_size_takes_the_nearest_entrys_tiling(bundle, lose_compilers):
    lose_compilers()
    convtune.use_tables(bundle)
    own, other = (convtune.lookup(f"{batch}{LAYER[1:]}", "wgrad", device="cpu") for batch in (2, 4096))
    assert (own.origin, other.origin, other.config) == ("table", "nearest", own.config)


def test_lookup_names_the_tiling_that_runs_whatever_the_cache_has(folder, lose_compilers, monkeypatch):
    shape = "1x16x12x12:16x1x3x3:pad=1:groups=16"
    problem = Problem(parse_shape(shape), dtype="float32")
    made = stub(problem, best_config(problem, this_cpu()), validated="cpu")
    Table(this_cpu(), {problem: made}).write(Path("cpu.yaml"))
    commands.convtune("build", "cpu.yaml")
    conv, x, w, _ = answers.operands(shape, "float32")
    x, w = map(np.ascontiguousarray, (x, w))
    convtune.conv2d(x, w, padding=1, groups=16)  # This leaves the model's choice for NCHW in the cache.
    sources, load = [], cc.load
    monkeypatch.setattr(cc, "load", lambda source: sources.append(source) or load(source))
    for cache in (os.environ["CONVTUNE_CACHE"], folder / "empty"):
        lose_compilers(cache)
        convtune.use_tables("bundle")
        sources.clear()
        assert convtune.lookup(shape, device="cpu", layout="nchw").config == made.config.as_dict()
        answers.assert_equal(convtune.conv2d(x, w, padding=1, groups=16), answers.fprop(conv, x, w))
        assert made.config.plan_at_any_size(replace(problem, layout="nchw"), this_cpu()).source in sources


def test_a_bundle_that_other_tables_have_replaced_leaves_no_binary_behind(bundle):
    convtune.use_tables(bundle)
    convtune.use_tables(bundle)
    assert bundled.has("cpu", RUNNER)
    convtune.use_tables()
    assert not bundled.has_any()


def test_any_other_miss_falls_back_and_says_so(bundle, lose_compilers, caplog):
    lose_compilers()
    convtune.use_tables(bundle)
    conv, x, w, _ = answers.operands("1x5x6x6:3x5x1x1")
    answers.assert_equal(convtune.conv2d(x, w), answers.fprop(conv, x, w))
    assert re.search("no bundle has all the kernels of 1x5x6x6:3x5x1x1.* NumPy reference", caplog.text)
    with convtune.emulate("h100"), pytest.raises(Unavailable, match=r"no bundle has.*NVRTC"):
        convtune.conv2d(x, w)


@pytest.mark.parametrize("laid_out", [answers.channels_last, np.ascontiguousarray], ids=["nhwc", "nchw"])
@pytest.mark.parametrize("size", ["2x32x8x8", "3x32x8x8", "1x32x5x11"])
def test_cuda_kernels_need_no_nvrtc(size, laid_out, bundle, lose_compilers):
    lose_compilers()
    convtune.use_tables(bundle / "h100.yaml")
    conv, x, w, _ = answers.operands(SHAPE.replace("2x32x8x8", size), "float16")
    with convtune.emulate("h100"):
        answers.assert_equal(convtune.Conv2d(w, padding=1)(laid_out(x)), answers.fprop(conv, x, w))
        answers.assert_equal(convtune.conv2d(laid_out(x), laid_out(w), padding=1), answers.fprop(conv, x, w))


def test_an_entry_whose_family_has_no_run_time_form_gets_another_for_other_sizes(folder, lose_compilers):
    problem = Problem(parse_shape("2x32x8x8:32x32x3x3:pad=1"))
    write_table(Path("h100.yaml"), stub(problem, best_config(problem, H100, {"kernel": "halo"})))
    commands.convtune("build", "h100.yaml")
    lose_compilers()
    convtune.use_tables("bundle")
    for size, kernel in (("5x32x8x8", "halo"), ("5x32x3x13", "mma")):
        conv, x, w, _ = answers.operands(f"{size}:32x32x3x3:pad=1", "float16")
        with convtune.emulate("h100"):
            assert convtune.lookup(conv).config["kernel"] == kernel
            answers.assert_equal(convtune.conv2d(answers.channels_last(x), w, padding=1), answers.fprop(conv, x, w))


def test_a_new_process_needs_no_path_no_folder_to_write_in_and_few_packages(bundle):
    listed = re.search(r"pip install ([\w -]+) && pip install --no-deps", (ROOT / "docs/deploying.md").read_text())[1]
    (packages := Path("packages").resolve()).mkdir()
    for name in listed.split():
        for top in {file.parts[0] for file in metadata.files(name)} - {".."}:
            (packages / top).symlink_to(metadata.distribution(name).locate_file(top))
    code = """if True:
        import numpy, tempfile
        tempfile.tempdir = "/nonexistent"
        import convtune
        x, w = numpy.ones((2, 16, 9, 9), "f"), numpy.ones((24, 16, 3, 3), "f")
        assert convtune.conv2d(x, w, padding=1)[1, 5, 4, 4] == 144
        assert "memfd:convtune" in open("/proc/self/maps").read()
    """
    bare = {"PATH": "", "CONVTUNE_TABLES": bundle, "CONVTUNE_CACHE": "/proc/none", "PYTHONPATH": f"{ROOT}:{packages}"}
    flags = {"CONVTUNE_CFLAGS": os.environ.get("CONVTUNE_CFLAGS", "")}
    result = subprocess.run([sys.executable, "-S", "-c", code], env=bare | flags, capture_output=True, text=True)
    assert (result.returncode, result.stderr) == (0, "")


def test_a_frozen_model_runs_from_it(folder, lose_compilers, caplog):
    models = pytest.importorskip("tests.freezing.models")
    model, example = models.small_resnet(), models.images(2, 3)
    frozen = convtune.torch.freeze(model, example)
    problems = [each.problem for each in convtune.torch.tracing.trace_convolutions(frozen, example, train=False)]
    entries = {each: stub(each, best_config(each, this_cpu()), validated="cpu") for each in problems}
    Table(this_cpu(), entries).write(Path("tables/cpu.yaml"))
    commands.convtune("build", "tables")
    lose_compilers()
    convtune.use_tables("bundle")
    for batch in (2, 5):
        models.check(frozen, model, models.images(batch, 3))
        assert "convolution" not in models.operators_in(frozen, models.images(batch, 3))
    larger = models.torch.randn(2, 3, 10, 10)
    models.check(convtune.torch.freeze(model, larger), model, larger)
    assert not [record for record in caplog.records if record.name == "convtune"]
    other = models.torch.nn.Conv2d(3, 5, 2).eval()
    models.check(convtune.torch.freeze(other, larger), other, larger)
    assert "left to PyTorch" in caplog.text


@pytest.mark.slow
def test_a_model_is_frozen_where_there_is_no_temporary_folder():
    pytest.importorskip("torch", reason="PyTorch is not installed")
    code = """if True:
        import tempfile
        tempfile._candidate_tempdir_list = lambda: ["/proc"]  # which takes no file, even from root
        import torch, convtune.torch
        model, x = torch.nn.Conv2d(3, 8, 3).eval(), torch.randn(1, 3, 8, 8)
        torch.testing.assert_close(convtune.torch.freeze(model, x)(x), model(x))
    """
    environment = {"PYTHONPATH": ROOT, "PATH": os.environ["PATH"]}  # GCC finds its own parts through the path.
    result = subprocess.run([sys.executable, "-c", code], env=environment, capture_output=True, text=True)
    assert result.returncode == 0, result.stderr


def test_damage_to_any_file_is_named(bundle):
    rng = np.random.default_rng(0)
    for path in sorted(bundle.iterdir()):
        whole = path.read_bytes()
        flips = [(int(rng.integers(len(whole) - 1)), 1 << int(rng.integers(8))) for _ in range(12)]
        flipped = [whole[:at] + bytes([whole[at] ^ bit]) + whole[at + 1 :] for at, bit in flips]
        for content in (*flipped, whole[: len(whole) // 2], b"", None):
            path.unlink() if content is None else path.write_bytes(content)
            with pytest.raises(InputError, match=r"bundle .* is (damaged|for another version)"):
                convtune.use_tables(bundle)
        assert "is damaged" in commands.convtune("check", bundle, "--quick", status=2).stderr
        path.write_bytes(whole)
    convtune.use_tables(bundle)


def test_one_for_another_version_is_named_and_can_be_built_again(bundle, monkeypatch):
    monkeypatch.setattr("convtune.tables.bundle.VERSION", "9.9.9")
    with pytest.raises(InputError, match=r"for another version of convtune, 0\.\d.* this is 9\.9\.9"):
        convtune.use_tables(bundle)
    assert "another version" in commands.convtune("check", bundle, "--quick", status=2).stderr
    commands.convtune("build", bundle / "h100.yaml", "-o", bundle)
    convtune.use_tables(bundle)
    assert {path.name for path in bundle.iterdir()} == {MANIFEST, "h100.yaml", "h100.binaries.zip"}


def test_one_from_before_a_change_to_the_kernels_serves_with_the_binaries_that_still_fit(
    bundle, lose_compilers, caplog
):
    files = json.loads((bundle / MANIFEST).read_text())["files"]
    (bundle / MANIFEST).write_text(json.dumps({"version": f"{convtune.__version__}+00000000", "files": files}))
    lose_compilers()
    convtune.use_tables(bundle)
    check_layer()
    assert "some kernels have changed" in caplog.text
    assert "reference" not in caplog.text
    assert "another version" in commands.convtune("check", bundle, "--quick", status=2).stderr


def test_one_for_another_device_is_named(bundle, caplog):
    convtune.use_tables(bundle / "h100.yaml")
    convtune.lookup(SHAPE, device="a100")
    assert "h100.yaml is for h100: that is another device than a100" in caplog.text


@on_x86
def test_a_binary_is_not_loaded_on_a_processor_that_lacks_its_instructions(folder, monkeypatch, lose_compilers, caplog):
    monkeypatch.setenv("CONVTUNE_CFLAGS", "-march=bdver4")  # only AMD's Bulldozers had FMA4 and XOP
    (part,) = commands.as_json("build", cpu_table(Path("cpu.yaml"), ops=["fprop"]))["devices"]
    assert {"fma4", "xop", "avx2"} <= set(part["instructions"])
    lose_compilers()
    convtune.use_tables("bundle")
    assert re.search(r"instructions that this one lacks \(fma4.*xop\)", caplog.text)
    assert not bundled.has_any()
    check_layer()


@pytest.mark.slow
@on_x86
def test_one_for_a_common_target_runs_on_other_cpus(folder, monkeypatch, lose_compilers, caplog):
    monkeypatch.setenv("CONVTUNE_CFLAGS", "-march=x86-64")
    other = replace(this_cpu(), name="elder-sse", vector_bytes=16, vector_registers=16, threads=64)
    (part,) = commands.as_json("build", cpu_table(Path("cpu.yaml"), other))["devices"]
    assert part["instructions"] == ["x86_64"]
    lose_compilers()
    convtune.use_tables("bundle")
    check_layer()
    assert convtune.lookup(LAYER, device="cpu").origin == "table"
    assert [record.message.count("is for another device, elder-sse, but") for record in caplog.records] == [1]


@pytest.mark.slow
@on_x86
def test_a_build_for_narrower_vectors_than_the_tables_says_so(folder, monkeypatch, caplog):
    monkeypatch.setenv("CONVTUNE_CFLAGS", "-march=x86-64-v3")
    wide = replace(this_cpu(), name="wide", vector_bytes=64, vector_registers=32)
    result = commands.convtune("build", cpu_table(Path("cpu.yaml"), wide, ops=["wgrad"]))
    assert "wide has vectors of 64 bytes, but the compiler's target has 32" in result.stderr + caplog.text


def test_this_processor_has_what_its_own_compiler_uses():
    assert cc.instructions()
    assert not lacking(cc.instructions())


@pytest.mark.slow
def test_the_same_tables_give_the_same_bytes(bundle, monkeypatch):
    for name in ("first", "again"):
        monkeypatch.setenv("CONVTUNE_CACHE", f"{name}-cache")
        commands.convtune("build", bundle, "-o", name)
    assert Path("first", MANIFEST).read_text() == Path("again", MANIFEST).read_text()


def test_nothing_is_written_over(bundle):
    before = {path: path.read_bytes() for path in bundle.iterdir()}
    write_table(table := Path("tables/h100.yaml"), entry(op="dgrad"))
    assert "neither empty nor a bundle" in commands.convtune("build", table, "-o", "tables", status=2).stderr
    for command in (["merge", table, "-o", bundle], ["check", bundle, "--update"], ["export", bundle]):
        assert "is a bundle, which is sealed" in commands.convtune(*command, status=2).stderr
    write_table(table, entry(tiling={"stages": 99}))
    assert "is illegal" in commands.convtune("build", table, "-o", bundle, status=2).stderr
    assert {path: path.read_bytes() for path in bundle.iterdir()} == before
