"""Files from `torch.export.save`, against what reaches PyTorch's operator when the model runs."""

import itertools
import json
import random
import subprocess
import sys
import zipfile
from collections import Counter
from pathlib import Path

import pytest

from convtune.errors import InputError
from convtune.workloads import Selection, aten, read_source
from convtune.workloads.readers import pt2

torch = pytest.importorskip("torch", reason="PyTorch is not installed")
nn = torch.nn
from torch._prims_common import suggest_memory_format  # noqa: E402

from convtune.torch.tracing import trace_convolutions  # noqa: E402

pytestmark = pytest.mark.filterwarnings("ignore::UserWarning", "ignore::FutureWarning")


class Everything(nn.Module):
    def __init__(self):
        super().__init__()
        self.stem = nn.Sequential(nn.Conv2d(3, 4, (2, 3), padding="same"), nn.Conv2d(4, 4, 1), nn.Conv2d(4, 4, 1))
        self.half_precision = nn.Conv2d(4, 4, 3, stride=(2,), padding=1, padding_mode="reflect")
        self.frozen = nn.ConvTranspose2d(4, 4, 3, 2, 1, 1, groups=2).to(memory_format=torch.channels_last)
        self.branch = nn.Conv2d(4, 4, 3, padding=2, dilation=2)
        self.signal = nn.Sequential(nn.Conv1d(4, 2, 5, padding="valid"), nn.ConvTranspose1d(2, 2, 2, 2))
        self.volume = nn.Sequential(nn.Conv3d(2, 2, 3, padding=1), nn.ConvTranspose3d(2, 2, 2))

    def forward(self, x):
        x = self.stem(x)
        with torch.autocast("cpu", torch.bfloat16):
            x = self.half_precision(x)
        with torch.no_grad():
            x = self.frozen(x.float())
        x = self.branch(x)
        return self.signal(x.flatten(2)), self.volume(x[0].contiguous().unflatten(0, (2, 2)))


def saved(model, example, path, **options):
    torch.export.save(torch.export.export(model, (example,), **options), path)
    return str(path)


def jobs_of(path, **flags):
    selection = Selection([str(path)], **flags)
    return selection.jobs(selection.layers(pytest.fail), "float16")


@pytest.fixture(scope="module")
def small(tmp_path_factory):
    model = nn.Sequential(nn.Conv2d(3, 4, 3, padding=1))
    sizes = ({0: torch.export.Dim.AUTO, 3: torch.export.Dim.AUTO},)
    return saved(model, torch.ones(2, 3, 8, 6), tmp_path_factory.mktemp("pt2") / "small.pt2", dynamic_shapes=sizes)


@pytest.mark.parametrize("decomposed", [False, True])
def test_the_problems_are_those_that_run(folder, decomposed):
    model, x = Everything(), torch.ones(2, 3, 8, 10)
    program = torch.export.export(model, (x,))
    torch.export.save(program.run_decompositions() if decomposed else program, "model.pt2")
    expected, names = Counter(), {}
    for seen, count in trace_convolutions(model, x, train=False).items():
        expected[problem := seen.site.problem("output")] += count
        names[problem] = (*names.get(problem, ()), seen.layer)
    jobs = jobs_of("model.pt2")
    assert {job.problem: job.repeats for job in jobs} == expected
    assert {(each.dtype, each.layout) for each in expected} == {
        ("float32", "nchw"),
        ("float32", "nhwc"),
        ("bfloat16", "nchw"),
    }
    if not decomposed:  # which loses the names in autocast's region
        assert {job.problem: job.names for job in jobs} == names


def test_dynamic_sizes_are_the_examples_and_batch_replaces_them(small):
    assert [str(job.problem.shape) for job in jobs_of(small)] == ["2x3x8x6:4x3x3x3:pad=1"]
    assert [job.problem.shape.batch for job in jobs_of(small, batches=[1, 32])] == [1, 32]
    with pytest.raises(InputError, match="--input-size cannot change"):
        jobs_of(small, input_size=(16,))


def test_a_listing_says_that_it_is_from_pytorch(small):
    assert Selection(["lenet", small]).listing(pytest.fail).from_pytorch
    assert not Selection(["lenet"]).listing(pytest.fail).from_pytorch


def test_branches_symbolic_options_and_what_is_skipped(folder):
    class Odd(nn.Module):
        def forward(self, x):
            conv, w = nn.functional.conv2d, x.new_ones(2, 2, 1, 1)
            return (
                torch.cond(x.sum() > 0, lambda x, w: conv(x, w), lambda x, w: conv(-x, w), (x, w)),
                conv(x, w, padding=x.shape[0]),
                conv(x.double(), w.double()),
                conv(x[x.sum((1, 2, 3)) > 0], w, stride=2),
                torch.conv_tbc(x[0], x.new_ones(1, 4, 1), x.new_ones(1)),
            )

    path = saved(Odd(), torch.ones(3, 2, 4, 4), "odd.pt2", dynamic_shapes=({0: torch.export.Dim.AUTO},))
    listing = read_source(path)
    assert [str(layer.shape) for layer in listing.layers] == [*["3x2x4x4:2x2x1x1"] * 2, "3x2x4x4:2x2x1x1:pad=3"]
    assert listing.left_out == 3
    for note, reason in zip(listing.skipped, ["float64", "depend on the data", "conv_tbc"], strict=True):
        assert reason in note
    assert str(Selection([path], batches=[5]).layers(print)[-1].shape) == "5x2x4x4:2x2x1x1:stride=2"


def test_channels_last_is_judged_as_pytorch_does():
    for ndim in (4, 5):
        for dims, order in itertools.product(
            itertools.product((1, 2), repeat=ndim), itertools.permutations(range(ndim))
        ):
            tensor = torch.empty(dims).permute(order)
            expected = suggest_memory_format(tensor) != torch.contiguous_format
            assert aten.is_channels_last(tensor.shape, tensor.stride()) == expected


def graph_of(path):
    with zipfile.ZipFile(path) as archive:
        return archive.read("small/models/model.json")


def archive_of(members):
    with zipfile.ZipFile("edited.pt2", "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return "edited.pt2"


def test_it_needs_only_the_graph_and_no_pytorch(folder, small):
    path = archive_of({"m/models/model.json": graph_of(small), "m/data/sample_inputs/model.pt": "no pickle"})
    program = "import sys; sys.modules['torch'] = None; from convtune.cli import main; main()"
    output = subprocess.run([sys.executable, "-c", program, "shapes", "--json", path], capture_output=True, check=True)
    (row,) = json.loads(output.stdout)
    assert (row["shape"], row["dtype"], row["layout"], row["layers"]) == (
        "2x3x8x6:4x3x3x3:pad=1",
        "float32",
        "nchw",
        ["0"],
    )


def test_damaged_and_foreign_files(folder, small, monkeypatch):
    def refused(path, words):
        with pytest.raises(InputError, match=words):
            read_source(path)

    graph, name = graph_of(small), "m/models/model.json"
    refused("missing.pt2", "there is no file")
    (folder / "cut.pt2").write_bytes(Path(small).read_bytes()[:1000])
    refused("cut.pt2", "cut.pt2: not a file from torch.export.save")
    torch.save({}, "checkpoint.pt2")
    refused("checkpoint.pt2", "holds no exported graph")
    refused(archive_of({name: graph[:-9]}), "graph is damaged")
    refused(archive_of({name: '{"graph_module": ' + "[" * 100_000}), "graph is damaged")
    refused(archive_of({name: json.dumps(json.loads(graph) | {"schema_version": {"major": 9}})}), "schema 9")
    refused(archive_of({name: graph.replace(b'"name": "weight"', b'"name": "w"')}), "layer 0: .* the layer's weight")
    monkeypatch.setattr(pt2, "MAX_GRAPH_BYTES", len(graph) - 1)
    refused(small, "larger than the limit")


def test_any_damage_is_an_input_error(folder, small):
    rng, graph = random.Random(0), graph_of(small)
    whole = (folder / archive_of({"m/models/model.json": graph})).read_bytes()
    refusals = 0
    for _ in range(300):
        data = bytearray(whole)
        data[rng.randrange(len(data))] = rng.randrange(256)
        (folder / "flipped.pt2").write_bytes(data)
        document = json.loads(graph)
        holder, key = rng.choice(list(places_in(document["graph_module"]["graph"])))
        holder[key] = rng.choice([None, -1, 0, 2**70, "", [], {}, [1] * 7])
        for path in ("flipped.pt2", archive_of({"m/models/model.json": json.dumps(document)})):
            try:
                read_source(path)
            except InputError:
                refusals += 1
    assert refusals > 300


def places_in(value):
    if isinstance(value, dict | list):
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            yield value, key
            yield from places_in(item)
