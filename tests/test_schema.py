"""The fields of tables and cards: what the reader says of them, and that the published JSON Schema agrees."""

import json
import math
from datetime import UTC, datetime
from pathlib import Path

import jsonschema
import pytest

from convtune.devices import this_cpu, to_spec
from convtune.errors import InputError
from convtune.problem import Variant
from convtune.tables.json_schema import json_schema
from convtune.tables.table import table_from

PUBLISHED = (Path(__file__).parents[1] / "docs" / "table.schema.json").read_text()
VALIDATOR = jsonschema.Draft202012Validator(json.loads(PUBLISHED))
NOON = "2026-01-31T12:00:00+00:00"
ABSENT = ...
SPEC = {"arch": 87, "sms": 16, "clock_mhz": 1300, "tensor_tflops": 42, "dram_gbs": 204, "l2_mib": 4, "memory_gib": 32}
ENTRY = {
    "op": "fprop",
    "dtype": "float16",
    "shape": "2x8x8x8:8x8x1x1",
    "config": {"kernel": "mma", "block_m": 64, "block_n": 64, "block_k": 32, "warps": 4, "stages": 3, "split_k": 1},
    "time_us": 21,
    "timing": "measured",
    "validated": "gpu",
    "fingerprint": "sha256:3f9c1e0a",
    "spills": 0,
}


def document(header=None, spec=None, entry=None):
    def changed(fields, changes):
        return {name: value for name, value in (fields | (changes or {})).items() if value is not ABSENT}

    parts = {"spec": changed(SPEC, spec), "entries": [changed(ENTRY, entry)]}
    return changed({"format": 1, "device": "orin", **parts}, header)


def test_the_published_schema_is_current():
    assert json_schema() + "\n" == PUBLISHED, "run: python -m convtune.tables.json_schema > docs/table.schema.json"
    VALIDATOR.check_schema(VALIDATOR.schema)
    assert set(Variant._fields) <= set(VALIDATOR.schema["$defs"]["entry"]["properties"])


@pytest.mark.parametrize("spec", [SPEC | {"products": ["Orin"], "source": "a leaflet"}, to_spec(this_cpu())])
def test_every_field_is_accepted_and_keeps_its_value_and_type(spec):
    measured = {
        "compiler": "nvrtc 13.0",
        "spread_us": 0,
        "fastest": 1,
        "method": "graph replay",
        "card": "Orin",
        "timed_fingerprint": "sha256:00",
        "yardstick_us": 3.5,
        "timed_config": "sha256:01",
        "measured_at": NOON,
        "retimed": {"sha256:02": NOON},
        "code_hash": "sha256:03",
    }
    given = document({"spec": spec}, entry=measured)
    VALIDATOR.validate(given)
    assert json.dumps(table_from(given, "a").to_document(), sort_keys=True) == json.dumps(given, sort_keys=True)


@pytest.mark.parametrize(
    ("part", "field", "value", "message"),
    [
        ("header", "format", 0, "format must be 1, 2 or 3, not 0"),
        ("header", "format", True, "format must be 1, 2 or 3, not True"),
        ("header", "device", ABSENT, "it lacks device"),
        ("header", "device", "../x", "a device's name is lower-case letters"),
        ("header", "entries", None, "entries must be a list (an empty one is `entries: []`)"),
        ("header", "entries", [3], "entry 1: expected a mapping with op, dtype, shape, config, time_us"),
        ("header", "entrys", [], "unknown field 'entrys'. Did you mean entries?"),
        ("header", "spec", "fast", "device orin: expected a mapping with arch, sms"),
        ("spec", "sms", 16.5, "device orin: sms must be a positive whole number, not 16.5"),
        ("spec", "sms", ABSENT, "device orin: it lacks sms"),
        ("spec", "dram_gbs", 0, "device orin: dram_gbs must be a positive number, not 0"),
        ("spec", "products", "Orin", "device orin: products must be a list of names, not 'Orin'"),
        ("spec", "l2_mb", 4, "device orin: unknown field 'l2_mb'. Did you mean l2_mib?"),
        ("entry", "op", "fporp", "unknown op 'fporp'. Did you mean fprop?"),
        ("entry", "dtype", 16, "dtype must be text, not 16"),
        ("entry", "layout", "nhcw", "layout, 'nhcw'. Did you mean n"),
        ("entry", "prepared", "yes", "prepared must be true or false, not 'yes'"),
        ("entry", "config", "mma", "config must be a mapping such as {kernel: mma"),
        ("entry", "time_us", ABSENT, "entry 1 (fprop float16 2x8x8x8:8x8x1x1): it lacks time_us"),
        ("entry", "time_us", True, "time_us must be a positive number, not True"),
        ("entry", "time_us", math.inf, "time_us must be a positive number, not inf"),
        ("entry", "time_ms", 1, "unknown field 'time_ms'. Did you mean time_us?"),
        ("entry", "timing", "\ud800", "timing must be measured or predicted"),
        ("entry", "validated", "", "validated must be cpu, emulator, emulator-sample or gpu, not ''"),
        ("entry", "spills", -4, "spills must be a whole number of bytes, not -4"),
        ("entry", "spread_us", -1, "spread_us must be a number, 0 or more, not -1"),
        ("entry", "fastest", 1.5, "fastest must be a share between 0 and 1, not 1.5"),
        ("entry", "card", None, "card must be text, not None"),
        ("entry", "measured_at", datetime(2026, 1, 31, tzinfo=UTC), "must be a time with its zone, in quotes"),
        ("entry", "retimed", [NOON], "retimed must be a mapping from configs' hashes to times"),
        ("entry", 3, 1, "unknown field 3."),
    ],
    ids=ascii,
)
def test_the_reader_and_the_published_schema_both_refuse(part, field, value, message):
    broken = document(**{part: {field: value}})
    with pytest.raises(InputError, match=r"^a\.yaml") as refusal:
        table_from(broken, "a.yaml")
    assert message in str(refusal.value)
    assert not VALIDATOR.is_valid(broken)


@pytest.mark.parametrize("moment", ["2026-01-31T12:00:00", "2026-02-31T12:00:00+00:00", "9999-12-31T23:59:59+00:00"])
def test_a_time_needs_a_zone_and_a_possible_date(moment):
    for fields in ({"measured_at": moment}, {"retimed": {"sha256:02": moment}}):
        with pytest.raises(InputError, match="must be a"):
            table_from(document(entry=fields), "a.yaml")


@pytest.mark.parametrize("stated", [1, 2])
@pytest.mark.parametrize(
    ("fields", "written"),
    [
        ({}, 1),
        ({"layout": "nhwc", "prepared": False, "out_dtype": "float16"}, 1),
        ({"layout": "nchw"}, 2),
        ({"prepared": True}, 2),
        ({"op": "wgrad", "out_dtype": "float32"}, 2),
    ],
)
def test_either_format_reads_and_the_lowest_that_serves_is_written(stated, fields, written):
    given = document({"format": stated}, entry=fields)
    VALIDATOR.validate(given)
    again = table_from(given, "a.yaml").to_document()
    assert (again["format"], again["entries"]) == (written, [ENTRY | fields if written == 2 else ENTRY])
