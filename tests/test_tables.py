import re
import runpy
from functools import partial

import pytest
import yaml

from convtune.errors import InputError
from convtune.kernels.config import Config
from convtune.kernels.space import read_overlays, shipped_space
from convtune.tables.entry import Comparison
from convtune.tables.merge import merge_into
from convtune.tables.table import Table, read_table
from convtune.tables.writing import to_python, update
from convtune.util.files import MAX_FILE_BYTES, write_atomically
from tests.commands import convtune
from tests.tables import H100, MEASURED, entry, write_table

FORMAT_1 = """\
format: 1
device: h100
entries:
- op: dgrad
  dtype: float16
  shape: 32x64x56x56:64x64x3x3:pad=1
  config: {kernel: mma, block_m: 128, block_n: 64, block_k: 32, warps: 4, stages: 3, split_k: 1}
  time_us: 21.4
  timing: predicted
  validated: emulator
  fingerprint: sha256:3f9c1e0a
"""
BOMB = "a0: &a0 [x, x]\n" + "".join(f"a{i}: &a{i} [{f'*a{i - 1}, ' * 9}]\n" for i in range(1, 12))


def read(tmp_path, text):
    (tmp_path / "h100.yaml").write_bytes(text if isinstance(text, bytes) else text.encode())
    return read_table(tmp_path / "h100.yaml")


def test_a_format_1_table_with_only_the_required_fields(tmp_path):
    (only,) = read(tmp_path, FORMAT_1).entries.values()
    assert {**only.to_fields(), "spills": 0} == {**yaml.safe_load(FORMAT_1)["entries"][0], "spills": 0}
    assert only.config.why_illegal(only.problem, H100) is None


def test_files_as_people_save_them(tmp_path):
    document = yaml.safe_load(FORMAT_1)
    document["entries"][0]["config"]["warps_k"] = 1
    edited = "# ours\n" + yaml.dump(document, sort_keys=True).replace("21.4", "21.4  # slow?")
    assert read(tmp_path, b"\xef\xbb\xbf" + edited.replace("\n", "\r\n").encode()) == read(tmp_path, FORMAT_1)


def comments_above(text):
    """Maps the first line of the header, and the op of each entry, to the comments just above."""
    found = re.findall(r"((?:^#.*\n)*)^(?:(format): |- op: (\w+))", text, re.MULTILINE)
    return {header or op: comments.splitlines() for comments, header, op in found}


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_comments_stay_with_their_entries_when_a_table_is_rewritten(tmp_path, line_end):
    header, _, dgrad = FORMAT_1.partition("entries:\n")
    wgrad = dgrad.replace("dgrad", "wgrad").replace("21.4", "21.4  # slow?")
    wgrad += '  method: "größe # 1\n    é # 2"  # née "by hand"\n'
    dgrad = dgrad.replace("  timing", "  # inside\n  timing")
    text = f"# ours\nentries:  # all\n# first\n{wgrad}\n# second\n{dgrad}{header}# last"
    before = read(tmp_path, b"\xef\xbb\xbf" + text.replace("\n", line_end).encode())
    path, added = tmp_path / "h100.yaml", entry()

    for new in added, added.with_measurement(time_us=1):
        update(path, partial(merge_into, entries=[new]))
        assert read_table(path).entries == {**before.entries, new.problem: new}
        assert comments_above(path.read_text(encoding="utf-8")) == {
            "format": ["# ours", "# all", "# last"],
            "fprop": [],
            "dgrad": ["# second", "# inside"],
            "wgrad": ["# first", "# slow?", '# née "by hand"'],
        }


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("  dtype: float16\n", "  dtype: float16\n  dtype: tf32\n", "line 6: duplicate key 'dtype' in entry 1"),
        ("block_m", "blok_m", r"entry 1 \(dgrad float16 32x64.*'blok_m'. Did you mean block_m"),
        (", stages: 3", "", "entry 1 .* lacks stages"),
        ("warps: 4", "warps: four", "warps must be a whole number"),
        ("kernel: mma", "kernel: mmx", "unknown kernel"),
        ("  time_us", "<<<<<<< HEAD\n  time_us", "line 8, near entry 1: a merge-conflict marker"),
        ("format: 1", "format: 4\nnovelty: 1", "format 4 is newer"),
        ("21.4", ".nan", "time_us must be a positive number"),
        ("predicted", "guessed", "timing must be measured or predicted"),
        ("56x56:64x64", "56x56:64x63", "entry 1 .*the filter expects 63"),
        ("h100", "h101", "Did you mean h100"),
        ("entries:", "entries: [", "line 4"),
        ("entries:\n", "entries:\n" + FORMAT_1.partition("entries:\n")[2], "entry 2 .* a duplicate of entry 1"),
        ("format: 1", BOMB, "aliases expanded"),
        ("format: 1", "a: &a [*a]", "names nothing that ends before it"),
        ("format: 1", "a: " + "[" * 50 + "]" * 50, "nested past the limit"),
        ("format: 1", "a: " + "[" * 50_000, "nest"),
        ("format: 1", "format: !!python/object/apply:os.getcwd []", "the tag .* is not allowed"),
        (FORMAT_1, "", "not a table"),
    ],
    ids=lambda value: value[:20],
)
def test_a_broken_table_names_the_file_and_the_place(tmp_path, old, new, message):
    with pytest.raises(InputError, match=rf"h100\.yaml.*{message}"):
        read(tmp_path, FORMAT_1.replace(old, new))


def test_limits_on_size_and_encoding(tmp_path):
    with pytest.raises(InputError, match="limit of 32 MiB"):
        read(tmp_path, "#" * (MAX_FILE_BYTES + 1))
    with pytest.raises(InputError, match="save it as UTF-8"):
        read(tmp_path, b"\x08\x07\x12\xff" + FORMAT_1.encode())
    assert read(tmp_path, FORMAT_1.encode("utf-32")) == read(tmp_path, FORMAT_1)
    assert read(tmp_path, FORMAT_1.encode("utf-16")) == read(tmp_path, FORMAT_1)


def test_writing_is_sorted_and_reads_back(tmp_path):
    entries = [
        entry("16x32x8x8:32x32x1x1", **MEASURED),
        entry(op="wgrad"),
        entry("2x32x8x8:32x32x1x1"),
        entry("4x8x7x7:mean=2,3", "mean_grad"),
    ]
    text = write_table(tmp_path / "a.yaml", *entries).read_text()
    assert text == write_table(tmp_path / "b.yaml", *reversed(entries)).read_text()
    assert text.index("shape: 2x32x8x8:32x32x1x1") < text.index("shape: 16x") < text.index("op: wgrad")
    table = read_table(tmp_path / "a.yaml")
    assert list(table.entries.values()) == [entries[at] for at in (2, 0, 1, 3)]
    assert read(tmp_path, table.to_json()) == table


def test_the_python_format_tells_groups_apart(tmp_path):
    dense, grouped = entry("1x64x56x56:64x64x3x3:pad=1", "dgrad"), entry("1x64x56x56:64x32x3x3:pad=1:groups=2", "dgrad")
    (tmp_path / "h100.py").write_text(to_python(Table(H100, {each.problem: each for each in (dense, grouped)})))
    module = runpy.run_path(tmp_path / "h100.py")
    key = str(((1, 64, 56, 56), (64, 64, 3, 3), (1, 1, 1, 1), (1, 1), (1, 1)))
    names = module["PARAMETERS"][module["KERNELS"]["DGRAD_FLOAT16"][key]]
    values = dict(zip(names, module["DGRAD_FLOAT16"][key], strict=True))
    assert Config.of({"kernel": dense.config.kernel, **values}) == dense.config
    assert list(module["DGRAD_FLOAT16"]) == [key.replace("(64, 64, 3", "(64, 32, 3"), key]


OTHER = {"stages": 9}


@pytest.mark.parametrize(
    ("better", "worse"),
    [
        (entry(time_us=9), entry(tiling={"block_m": 17}, **MEASURED)),
        (entry(time_us=9, fingerprint="old", **MEASURED), entry()),
        (entry(time_us=9), entry(tiling=OTHER, fingerprint="old")),
        (entry(time_us=9, **MEASURED), entry(tiling=OTHER, **MEASURED, timed_fingerprint="old")),
        (entry(time_us=4), entry(tiling=OTHER)),
        (entry(time_us=9), entry(tiling=OTHER, spills=16)),
        (entry(time_us=4, spills=16, **MEASURED), entry(tiling=OTHER, **MEASURED)),
    ],
    ids=["legal", "measured", "fresh", "freshly timed", "faster", "predicted with no spills", "faster despite spills"],
)
def test_which_entry_wins_either_way_round(better, worse):
    for order in ((better, worse), (worse, better)):
        merge_into(table := Table(H100), order)
        assert list(table.entries.values()) == [better]
    merge_into(table, [worse], replace=True)
    assert list(table.entries.values()) == [worse]


def test_a_new_time_replaces_the_old_but_another_cards_does_not():
    merge_into(table := Table(H100), [entry(**MEASURED), slower := entry(time_us=8, **MEASURED)])
    (decision,) = merge_into(table, [entry(time_us=1, **{**MEASURED, "card": "another"})])
    assert list(table.entries.values()) == [slower]
    assert "not compared" in decision.reason


def test_a_failed_write_leaves_the_old_file_and_no_draft(tmp_path, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    (tmp_path / "h100.yaml").write_text("old")
    monkeypatch.setattr("os.fsync", full)
    with pytest.raises(OSError, match=r"No space left.*h100\.yaml"):
        write_atomically(tmp_path / "h100.yaml", "new")
    assert [path.read_text() for path in tmp_path.iterdir()] == ["old"]


@pytest.mark.parametrize(
    "text",
    [
        "\ufeffblock_m: [128, 64]  # ours\r\nstages: 3\r\n",
        "kernel: mma\nstages: [3]\nblock_m: [64, 128]",
        "mma: {block_m: [64, 128], stages: [3]}",
    ],
)
def test_a_space_overlays_parameter_by_parameter(tmp_path, text):
    (tmp_path / "space.yaml").write_bytes(text.encode())
    assert read_overlays(tmp_path / "space.yaml")["mma"] == {
        **shipped_space("mma"),
        "block_m": (64, 128),
        "stages": (3,),
    }


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("blockm: [64]", "Did you mean block_m"),
        ("kernel: mma\nblock_m: [100]", "multiple of 16"),
        ("block_m: []", "has no values"),
        ("block_m: [64.5]", "whole number"),
        ("block_m: [64]\nblock_m: [32]", "duplicate key"),
        (f"kernel: mma\nsplit_k: {list(range(1, 4000))}", "the limit is 5,000,000"),
        ("- 64", "expected parameters"),
        (BOMB, "aliases expanded"),
    ],
    ids=lambda value: value[:20],
)
def test_a_broken_space(tmp_path, text, message):
    (tmp_path / "space.yaml").write_text(text)
    with pytest.raises(InputError, match=rf"space\.yaml.*{message}"):
        read_overlays(tmp_path / "space.yaml")


def test_diff_says_when_a_comparison_takes_an_entry_out_of_service(tmp_path):
    old = write_table(tmp_path / "old.yaml", entry(**MEASURED))
    new = write_table(tmp_path / "new.yaml", entry(**MEASURED).with_comparison(Comparison("cuDNN", 4.0, 6.0)))
    report = convtune("diff", old, new).stdout
    assert "1 raced" in report
    assert "now loses to its peer" in report
    assert "no longer loses to its peer" in convtune("diff", new, old).stdout
