"""A frozen model in one file: a zip, with nothing compressed, of

model.json     the format's version, the graphs, and the config of each layer
table.json     the tables' entries for its layers
binaries.zip   its kernels, as a bundle has them
weights/N      the bytes of each storage
"""

import io
import json
import os
import weakref
import zipfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import torch

from convtune.compiler import bundled, cc
from convtune.compiler.plans import files_of_binary, has_compiler
from convtune.devices import Cpu, Device
from convtune.devices.cpu import cpu_features, lacking
from convtune.errors import InputError, warn
from convtune.graph.program import Program, standard_plans
from convtune.graph.region import Region
from convtune.graph.summary import HostNode
from convtune.kernels.config import Config
from convtune.kernels.cpu.source import RUNNER, TARGET
from convtune.problem import Problem
from convtune.runtime.selector import ConfigSelector
from convtune.tables.entry import Entry
from convtune.tables.table import Table, table_from
from convtune.torch.freezing.compiled import CompiledGraph
from convtune.torch.freezing.describing import parts_of
from convtune.torch.freezing.encoding import Decoder, Encoder, MissingOperator
from convtune.torch.freezing.programs import Shared
from convtune.util.files import write_atomically
from convtune.version import VERSION

FORMAT = 1
_MODEL, _TABLE, _BINARIES = "model.json", "table.json", "binaries.zip"
_ZIP_START = b"PK\x03\x04"
_DAMAGE = zipfile.BadZipFile, EOFError, LookupError, TypeError, ValueError, AttributeError, RuntimeError, OSError


def write(path: Path, state: dict[str, Any], graphs: list[CompiledGraph]) -> None:
    encode, programs, device = Encoder(), list[Program](), None
    for partition, region in (part for graph in graphs for part in parts_of(graph) if not isinstance(part, HostNode)):
        regions = [region, *partition.regions_for_any_size()]
        programs += [
            other.program for other in regions if isinstance(other, Region) and other.backend is region.backend
        ]
        device = device or region.backend.device
    document = {"format": FORMAT, "convtune": VERSION, "torch": str(torch.__version__), "model": encode(state)}
    document |= {"tensors": encode.tensors, "configs": dict(_configs(programs))}
    members: dict[str, Any] = {_MODEL: json.dumps(document)}
    if device:
        table = Table(device, {entry.problem: entry for entry in _entries(programs, graphs[0].shared.tables, device)})
        members |= {_TABLE: table.to_json(), _BINARIES: _binaries(programs, table)}
    members |= {f"weights/{number}": block.cpu().numpy().data for number, block in enumerate(encode.blocks)}
    with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
        for name, content in members.items():
            archive.writestr(zipfile.ZipInfo(name), content)
    write_atomically(path, file.getvalue())


def _configs(programs: list[Program]) -> Iterator[tuple[str, Any]]:
    for program in programs:
        for stage in program.stages:
            if stage.choice and stage.choice.any_size:
                yield str(program.graph.typical_problem(stage.node)), stage.choice.config.as_dict()


def _entries(programs: list[Program], tables: ConfigSelector, device: Device) -> Iterator[Entry]:
    for program in programs:
        for problem in map(program.graph.typical_problem, program.graph.convolutions()):
            entries = tables.entries_of_layer(problem, device)
            yield from (entry for entry in entries if tables.entry(entry.problem, device) is entry)


def _binaries(programs: list[Program], table: Table) -> bytes:
    device = table.device
    plans = [stage.plan for program in programs for stage in program.stages]
    if has_compiler(device):  # They serve the tuned sizes, and the layouts, that the model has not met yet.
        plans += [
            *standard_plans(device),
            *(entry.config.plan(problem, device) for problem, entry in table.entries.items()),
        ]
    binaries = {bundled.key_of(plan.target, plan.source): files_of_binary(plan) for plan in plans}
    if not isinstance(device, Cpu):
        return bundled.pack(binaries, [])
    binaries[bundled.key_of(TARGET, RUNNER)] = {cc.LIBRARY: cc.binary_of(RUNNER)}
    return bundled.pack(binaries, cc.instructions() if has_compiler(device) else list(cpu_features()))


def read(path: str | os.PathLike[str]) -> dict[str, Any]:
    """Returns the state of the frozen model."""
    try:
        file = Path(path).open("rb")  # noqa: SIM115
    except OSError as error:
        raise InputError(f"cannot read {path}: {error.strerror}") from None
    with file:
        is_zip = file.read(len(_ZIP_START)) == _ZIP_START
        try:
            if not is_zip or _MODEL not in (archive := zipfile.ZipFile(file)).namelist():
                raise _Refused("is not a model that a frozen model's `save` wrote")
            return _state_in(archive, Path(path))
        except _Refused as error:
            raise InputError(f"{path} {error}") from None
        except _DAMAGE as error:
            raise InputError(f"{path} is damaged ({type(error).__name__}: {error}); copy or save it again") from None


class _Refused(Exception):
    """The file is whole, but cannot be used."""


def _state_in(archive: zipfile.ZipFile, path: Path) -> dict[str, Any]:
    if any(member.compress_type != zipfile.ZIP_STORED for member in archive.infolist()):
        raise zipfile.BadZipFile("a part is compressed")
    document = json.loads(archive.read(_MODEL))
    if document["format"] > FORMAT:
        raise _Refused(
            f"has format {document['format']}, which is newer than this convtune's {FORMAT}; upgrade convtune"
        )

    def read_block(number: int, device: torch.device) -> torch.Tensor:
        if device.type == "cuda" and (device.index or 0) >= torch.cuda.device_count():
            raise _Refused(f"has its weights on {device}, which this machine lacks; freeze the model for this one")
        block = torch.empty(archive.getinfo(name := f"weights/{number}").file_size, dtype=torch.uint8, device="cpu")
        block.numpy().data[:] = archive.read(name)
        return block.to(device)

    try:
        with torch.inference_mode(False):  # so that its tensors count the writes to them
            state = Decoder(document["tensors"], read_block)(document["model"])
    except MissingOperator as error:
        raise _Refused(f"needs the operator {str(error)!r}; import the library that has it first") from None
    shared = Shared()
    if _TABLE in archive.namelist():
        table, binaries = table_from(json.loads(archive.read(_TABLE)), _TABLE), archive.read(_BINARIES)
        if missing := lacking(bundled.instructions_of(binaries)):
            warn(
                f"{path} was saved on a CPU with instructions that this one lacks ({', '.join(missing)}), so its "
                "kernels are compiled again; save it here to keep them"
            )
        else:
            table.path, table.binaries = path, bundled.offer(binaries)
            weakref.finalize(table, bundled.withdraw, [table.binaries])
            configs = {Problem.parse(text): Config.of(values) for text, values in document["configs"].items()}
            shared = Shared(saved_table=table, saved_configs=configs)
    return state | {"shared": shared, "has_code": False, "attributes": {}}
