"""A problem's optional fields: a call runs exactly the plan of its problem's entry, or borrows a plainer one's."""

import numpy as np
import pytest
import yaml

import convtune
from convtune.backends.cpu.backend import Native, native
from convtune.backends.emulated import Emulated
from convtune.errors import MissingEntry
from convtune.kernels.config import Config
from convtune.problem import Problem, parse_shape
from convtune.tables.table import read_table
from convtune.tuning.workers.timing import Arena, weight_rotation
from convtune.workloads import Selection
from tests import answers
from tests.commands import as_json
from tests.commands import convtune as command
from tests.tables import SHAPE, entry, write_table

SMALL = "2x16x6x6:32x16x3x3:pad=1"
VARIANTS = [
    ("fprop", {}),
    ("fprop", {"layout": "nchw"}),
    ("fprop", {"prepared": True}),
    ("fprop", {"layout": "nchw", "prepared": True}),
    ("dgrad", {"layout": "nchw"}),
    ("wgrad", {"out_dtype": "float32"}),
    ("wgrad", {"layout": "nchw", "out_dtype": "float32"}),
]


def call(problem):
    """As a user with such arrays would, and checks the answer."""
    conv, *arrays = answers.operands(str(problem.shape), problem.dtype)
    if problem.layout == "nhwc":
        arrays = [np.ascontiguousarray(each.transpose(0, 2, 3, 1)).transpose(0, 3, 1, 2) for each in arrays]
    x, w, dy = arrays
    if problem.op == "fprop":
        result = convtune.Conv2d(w, padding=1)(x) if problem.prepared else convtune.conv2d(x, w, padding=1)
        answers.assert_equal(result, answers.fprop(conv, x, w))
    elif problem.op == "dgrad":
        answers.assert_equal(convtune.conv2d_input(x.shape, w, dy, padding=1), answers.dgrad(conv, dy, w))
    else:
        result = convtune.conv2d_weight(x, w.shape, dy, padding=1, out_dtype=problem.out_dtype)
        answers.assert_equal(result, answers.wgrad(conv, x, dy))


@pytest.mark.sweep(3)
@pytest.mark.parametrize(("op", "variant"), VARIANTS)
def test_a_recorded_call_is_tuned_and_then_runs_the_plan_of_its_entry(op, variant, anywhere, folder, monkeypatch):
    device, dtype, backend = ("cpu", "float32", Native) if anywhere == "cpu" else ("a100", "float16", Emulated)
    problem = Problem(parse_shape(SMALL), op, dtype, **variant)
    monkeypatch.setenv("CONVTUNE_RECORD", "seen.txt")
    call(problem)
    assert (folder / "seen.txt").read_text() == f"{problem}\n"

    command("search", "seen.txt", "--device", device, "--trials", 1)
    command("export", "tables")
    (path,) = (folder / "tables").glob("*.yaml")
    assert yaml.safe_load(path.read_text())["format"] == (2 if problem.variant.to_fields() else 1)
    convtune.use_tables(path, strict=True)
    assert convtune.lookup(SMALL, op, dtype, device, **variant).origin == "table"

    loaded, load = [], backend.load
    monkeypatch.setattr(backend, "load", lambda self, plan: loaded.append(plan.fingerprint) or load(self, plan))
    call(problem)
    assert loaded == [read_table(path).entries[problem].validation.fingerprint]


def test_a_variant_borrows_the_likest_plainer_entry_which_is_no_miss(folder, caplog):
    entries = entry(tiling={"stages": 7}), entry(tiling={"stages": 8}, variant={"layout": "nchw"})
    only_variant = entry(op="dgrad", variant={"layout": "nchw"})
    convtune.use_tables(write_table(folder / "h100.yaml", *entries, only_variant), strict=True)

    def found(**variant):
        tiling = convtune.lookup(SHAPE, device="h100", **variant)
        return tiling.origin, tiling.config["stages"]

    assert found() == ("table", 7)
    assert found(layout="nchw") == ("table", 8)
    assert found(prepared=True) == ("nearest", 7)
    assert found(layout="nchw", prepared=True) == ("nearest", 8)
    assert not caplog.text
    with pytest.raises(MissingEntry, match="--op dgrad --dtype float16 --prepared --device h100"):
        found(op="dgrad", prepared=True)


def test_work_on_prepared_weights_is_neither_timed_nor_predicted(monkeypatch):
    cpu, ran = native(), []
    problem = Problem(parse_shape("1x48x6x6:48x48x3x3:pad=1"), "fprop", "float32", "nchw", prepared=True)
    config = Config.of(convtune.lookup(problem.shape, device="cpu", layout="nchw", prepared=True).config)
    monkeypatch.setattr(
        Native, "load", lambda self, plan: [lambda *_, name=each.kernel: ran.append(name) for each in plan.launches]
    )
    monkeypatch.setattr(type(cpu.timer), "time", lambda self, contenders, *_: [call() for call in contenders[0]])
    Arena(cpu, problem).time([config.plan(problem, cpu.device)], rounds=1)
    copies = weight_rotation(cpu.timer, problem)
    timed = ran[max(at for at, name in enumerate(ran) if name in ("pack_w", "merge_importance")) + 1 :]
    assert ran.count("pack_w") == copies == timed.count("convolve") == ran.count("convolve")
    assert {work.kernel for work in config.bind(problem, cpu.device).work()} == set(timed)


def test_flags_go_to_the_ops_that_have_them_and_override_a_file(folder):
    (folder / "shapes.txt").write_text(f"{SHAPE} layout=NCHW\n")
    selection = Selection(["shapes.txt"], ["fprop", "wgrad"], out_dtype="float32", prepared=True)
    problems = [str(job.problem.variant) for job in selection.jobs(selection.layers(print), "float16")]
    assert problems == ["layout=nchw prepared=true", "layout=nchw out_dtype=float32"]
    assert "layout" not in as_json("explain", "shapes.txt", "--layout", "nhwc", "--runners-up", 0)
    assert (
        "--prepared means nothing for wgrad" in command("search", SHAPE, "--op", "wgrad", "--prepared", status=2).output
    )


@pytest.mark.parametrize("form", ["--csv", "--json"])
def test_a_listing_of_variants_reads_back(folder, form):
    (folder / "a.txt").write_text(f"{SHAPE} layout=nchw prepared=true\n{SHAPE} op=wgrad out_dtype=fp32\n{SHAPE}\n")
    (folder / f"b.{form[2:]}").write_text(command("shapes", "a.txt", form).stdout)
    assert len(as_json("shapes", "a.txt")) == 3
    assert as_json("shapes", f"b.{form[2:]}") == as_json("shapes", "a.txt")
