"""Prints a table's JSON Schema: `python -m convtune.tables.json_schema > docs/table.schema.json`."""

import json

import msgspec

from convtune.devices.catalog import SPEC_SCHEMAS
from convtune.tables.entry import ENTRY_SCHEMA
from convtune.tables.table import HEADER_SCHEMA


def json_schema() -> str:
    structs = [schema.struct for schema in (HEADER_SCHEMA, ENTRY_SCHEMA, *SPEC_SCHEMAS.values())]
    (_, entry, *specs), definitions = msgspec.json.schema_components(structs, ref_template="#/$defs/{name}")
    table = definitions.pop("table")
    # The reader checks these two apart from the header, so that its messages can name the entry or the device.
    table["properties"]["entries"]["items"] = entry
    table["properties"]["spec"]["anyOf"] = specs
    document = {"$schema": "https://json-schema.org/draft/2020-12/schema", **table, "$defs": definitions}
    return json.dumps(document | {"title": "convtune tiling table"}, indent=2)


if __name__ == "__main__":
    print(json_schema())
