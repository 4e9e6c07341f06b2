"""`summary`, `save` and `load`."""

import io
import json
import os
import subprocess
import sys
import zipfile
from collections import defaultdict, deque, namedtuple
from dataclasses import dataclass
from pathlib import Path
from types import ModuleType

import numpy as np
import pytest

from convtune.compiler import bundled
from convtune.errors import InputError
from tests.freezing.models import Model, check, conv, images, nn, operators_in, small_resnet, torch

pytest.importorskip("torch")
from convtune.torch import freeze, load, tune
from convtune.torch.freezing.encoding import Decoder

Pair = namedtuple("Pair", "boxes scores")


@dataclass
class Detections:
    pair: Pair
    label: str


@pytest.fixture(scope="module")
def saved(tmp_path_factory):
    torch.manual_seed(0)
    model, path = small_resnet(), tmp_path_factory.mktemp("saved") / "model.convtune"
    freeze(model, images(1, 3)).save(path)
    return path, model


def rewritten(path, target, name, change):
    with zipfile.ZipFile(path) as old, zipfile.ZipFile(target, "w") as new:
        for member in old.namelist():
            new.writestr(member, change(old.read(member)) if member == name else old.read(member))
    return target


def test_the_summary_lists_regions_and_says_what_was_left_and_why():
    def forward(self, x):
        y = self.a(x)
        return self.b(self.norm(y) + y).softmax(1), y.mean(1)

    text = freeze(Model(forward, a=conv(), b=conv(size=1), norm=nn.BatchNorm2d(8)), images()).summary()
    assert "region 1: layers 2" in text
    assert "2x8x6x6:8x8x3x3:pad=1 op=fprop dtype=float32 prepared=true  kernel=cpu_direct" in text
    assert "the scale or shift after it is not folded, since its result is also used as it is" in text
    assert "1 x softmax: convtune has no kernel for it" in text
    assert "1 x mean: " in text


def test_a_loaded_model_runs_every_size_with_no_compiler(saved, lose_compilers, caplog):
    path, model = saved
    lose_compilers()
    loaded = load(path)
    for x in images(1, 3), torch.randn(4, 3, 19, 8), images(2, 3).contiguous(memory_format=torch.channels_last):
        check(loaded, model, x)
        assert operators_in(loaded, x) <= {"empty_strided"}
    torch.testing.assert_close(loaded.state_dict(), model.state_dict(), rtol=0, atol=0)
    loaded.save(again := path.with_name("again.convtune"))
    assert load(again)(x).equal(loaded(x))
    assert not [record for record in caplog.records if record.name == "convtune"]


def test_another_process_needs_no_model_code_compiler_or_export(saved, tmp_path):
    path, model = saved
    x = torch.randn(2, 3, 11, 9)
    np.savez(tmp_path / "case.npz", x=x, y=model(x).detach())
    program = f"""if True:
        import sys, numpy, torch, convtune.torch
        case = numpy.load("case.npz")
        y = convtune.torch.load({str(path)!r})(torch.tensor(case["x"]))
        assert numpy.allclose(y, case["y"], atol=1e-4)
        assert not {{"torch._dynamo", "sympy", "optuna"}} & sys.modules.keys()
    """
    environment = os.environ | {"CC": "no-such-compiler", "CONVTUNE_CACHE": str(tmp_path / "empty")}
    result = subprocess.run([sys.executable, "-c", program], cwd=tmp_path, env=environment, capture_output=True)
    assert (result.returncode, result.stderr) == (0, b"")


def _up(x):
    return x + 1


def _down(x):
    return x - 1


def test_state_guards_branches_and_the_results_structure_are_saved(tmp_path):
    def forward(self, x):
        self.calls += 1
        y = self.a(x).view(x.shape[0], 8, -1, 2 * x.shape[3]) * self.calls
        return Detections(Pair(y, torch.cond(y.sum() > 0, _up, _down, (x.mean((2, 3)),))), "cat")

    model = Model(forward, a=conv())
    model.register_buffer("calls", torch.zeros(()))
    frozen = freeze(model, images())
    frozen(images()), model(images())
    frozen.save(tmp_path / "model")
    loaded, x = load(tmp_path / "model"), torch.randn(3, 8, 10, 5)
    actual, expected = loaded(x), model(x)
    assert (type(actual), type(actual.pair), actual.label) == (Detections, Pair, "cat")
    torch.testing.assert_close(actual.pair, expected.pair, rtol=1e-4, atol=1e-4)
    with pytest.raises(InputError, match="must"):
        loaded(torch.randn(3, 8, 7, 5))

    renamed = rewritten(
        tmp_path / "model", tmp_path / "other", "model.json", lambda text: text.replace(b"tests.", b"x.")
    )
    assert load(renamed)(x).pair.boxes.shape == expected.pair.boxes.shape


@pytest.mark.slow
def test_a_tuned_model_keeps_its_entries(folder, lose_compilers):
    import convtune

    model, x = Model(lambda m, x: m.a(x), a=conv(32, 32)), torch.randn(1, 32, 40, 40)
    tune(frozen := freeze(model, x), x, trials=2)
    frozen.save("model")
    expected = frozen.summary()
    convtune.use_tables()
    lose_compilers()
    assert load("model").summary() == expected


def test_a_cpu_that_lacks_the_instructions_compiles_again_and_says_so(saved, tmp_path, caplog):
    def for_another_cpu(binaries):
        archive = bundled.Archive(binaries)
        keys = {name.partition("/")[0] for name in zipfile.ZipFile(io.BytesIO(binaries)).namelist() if "/" in name}
        return bundled.pack({key: dict.fromkeys(archive.files(key), b"") for key in keys}, ["amx_fp8"])

    path, model = saved
    loaded = load(rewritten(path, tmp_path / "other", "binaries.zip", for_another_cpu))
    check(loaded, model, images(2, 3))
    assert "convolution" not in operators_in(loaded, images(2, 3))
    assert "instructions that this one lacks (amx_fp8), so its kernels are compiled again" in caplog.text


def test_a_damaged_or_newer_file_gets_a_clear_error(saved, tmp_path):
    path, model = saved
    whole, target, rng = path.read_bytes(), tmp_path / "damaged", np.random.default_rng(0)
    x = images(1, 3)
    expected, refused = load(path)(x), 0
    for at in rng.integers(len(whole), size=30).tolist():
        target.write_bytes(whole[:at] + bytes([whole[at] ^ 1 << at % 8]) + whole[at + 1 :])
        try:
            assert load(target)(x).equal(expected)  # A zip has some bytes, such as dates, that mean nothing here.
        except InputError:
            refused += 1
    assert refused > 20
    target.write_bytes(whole[: len(whole) // 2])
    with pytest.raises(InputError, match="is damaged"):
        load(target)
    torch.save(model.state_dict(), target)
    with pytest.raises(InputError, match="is not a model that a frozen model's `save` wrote"):
        load(target)
    with pytest.raises(InputError, match=r"cannot read .*missing"):
        load(tmp_path / "missing")
    newer = rewritten(path, target, "model.json", lambda text: json.dumps(json.loads(text) | {"format": 2}))
    with pytest.raises(InputError, match="has format 2, which is newer than this convtune's 1; upgrade convtune"):
        load(newer)


def test_numpys_numbers_pytorchs_named_results_and_other_containers_are_saved(tmp_path):
    model = Model(lambda m, x: (m.a(x) * m.gain).topk(2, 1), a=conv())
    model.gain, model.history, model.counts = np.sqrt(2), deque([1, 2]), defaultdict(int, calls=3)
    freeze(model, x := images()).save(tmp_path / "model")
    loaded = load(tmp_path / "model")
    assert (loaded.gain, loaded.history, loaded.counts) == (model.gain, model.history, model.counts)
    torch.testing.assert_close(loaded(x).values, model(x).values)


def _with_node(path, target, node):
    def change(text):
        document = json.loads(text)
        (captured,) = dict(pair["tuple"] for pair in document["model"]["dict"])["captures"]
        captured["capture"]["graph"]["graph"]["nodes"].insert(2, {"tuple": node})
        return json.dumps(document)

    return rewritten(path, target, "model.json", change)


@pytest.mark.parametrize(
    ("op", "target", "argument", "keyword"),
    [
        ("call_function", {"operator": "import_module"}, "this", "name"),
        ("call_method", "upper", "text", "name"),
        ("placeholder", "y=print()", 1, "name"),
        ("call_function", {"function": "round"}, 1, "ndigits=print(), number"),
        ("call_function", {"function": "round"}, {"formula": "print()"}, "ndigits"),
        ("call_function", {"function": "round"}, {"dataclass": ["none:print", {"end": ""}]}, "ndigits"),
    ],
    ids=range(6),
)
def test_a_file_cannot_call_what_it_names(saved, tmp_path, op, target, argument, keyword):
    node = ["odd", op, target, {"tuple": [argument]}, {"dict": [{"tuple": [keyword, 1]}]}]
    with pytest.raises(InputError, match=r"is damaged .*the node 'odd' is not one that `save` writes"):
        load(_with_node(saved[0], tmp_path / "model", node))


def test_a_file_names_the_operator_that_it_lacks(saved, tmp_path):
    node = ["odd", "call_function", {"operator": "absent.nms.default"}, {"tuple": []}, {"dict": []}]
    with pytest.raises(InputError, match=r"needs the operator 'absent.nms.default'; import the library"):
        load(_with_node(saved[0], tmp_path / "model", node))


def test_a_file_cannot_make_a_lazy_module_import(monkeypatch):
    lazy, asked = ModuleType("lazy"), []
    lazy.__getattr__ = asked.append
    monkeypatch.setitem(sys.modules, "lazy", lazy)
    assert Decoder([], lambda number, device: None)({"namedtuple": ["lazy:Pair", {"boxes": 1}]}).boxes == 1
    assert not asked


def test_a_save_that_fails_leaves_the_old_file(saved, tmp_path, monkeypatch):
    def full(descriptor):
        raise OSError(28, "No space left on device")

    (target := tmp_path / "model").write_bytes(b"old")
    loaded = load(saved[0])
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(OSError, match="No space left"):
        loaded.save(target)
    assert {file.name: file.read_bytes() for file in Path(tmp_path).iterdir()} == {"model": b"old"}
