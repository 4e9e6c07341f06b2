"""Devices by name: the built-in cards, a user's own, and cards that only the driver knows."""

import math
import os
import re
from dataclasses import asdict
from functools import cache
from pathlib import Path
from typing import Any

from convtune.devices.cpu import Cpu, without_arm_cores
from convtune.devices.gpu import Gpu, architecture
from convtune.errors import InputError, excerpt, unknown
from convtune.problem import Problem
from convtune.util.files import is_yaml, read_yaml
from convtune.util.numerals import number_in
from convtune.util.schema import Schema, fields_of

Device = Gpu | Cpu

NAME_PATTERN = "[a-z0-9][a-z0-9_.-]{0,79}"  # a name becomes a file name
_ARCH = re.compile(r"(?:sm|compute|cc)?[_ -]?([0-9]{1,2})\.?([0-9])[af]?", re.IGNORECASE)  # sm_86, sm_90a or 8.6
SPEC_SCHEMAS = {kind: Schema(kind.__name__.lower(), fields_of(kind, without=["name"])) for kind in (Gpu, Cpu)}


def cards() -> dict[str, Gpu]:
    """Returns the built-in cards, and those in the files that CONVTUNE_DEVICES names."""
    known = dict(built_in_cards())
    for path in filter(None, os.environ.get("CONVTUNE_DEVICES", "").split(os.pathsep)):
        known |= read_cards(Path(path))
    return known


@cache
def built_in_cards() -> dict[str, Gpu]:
    return read_cards(Path(__file__).with_name("cards.yaml"))


def find_card(name: str) -> Gpu:
    """Finds a card by its name, or by the path of a YAML file that describes one card."""
    if is_yaml(name):
        described = read_cards(Path(name))
        if len(described) != 1:
            raise InputError(f"{name} has {len(described)} cards; put it in CONVTUNE_DEVICES and name one")
        return next(iter(described.values()))
    known = cards()
    if name.lower() not in known:
        raise InputError(
            f"{unknown('device', name, ['cpu', 'cuda', *known])} Any other card goes by a YAML file of its figures, "
            "such as --device card.yaml with `orin: {arch: 87, sms: 16, clock_mhz: 1300, tensor_tflops: 42, "
            "dram_gbs: 204, l2_mib: 4, memory_gib: 32}`; tensor_tflops is the dense float16 rate, with sums in float32"
        )
    return known[name.lower()]


def read_cards(path: Path) -> dict[str, Gpu]:
    document = read_yaml(path, limit=1 << 20)
    try:
        if not isinstance(document, dict):
            raise InputError("expected a mapping from each card's name to its figures")
        described = [_build(Gpu, str(name).lower(), _as_figures(spec)) for name, spec in document.items()]
        if len({card.name for card in described}) < len(described):
            raise InputError("two cards have names that differ only in their letters' case")
        return {card.name: card for card in described}
    except InputError as error:
        raise InputError(f"{path}: {error}") from None


def _as_figures(spec: object) -> object:
    """Normalises figures that were copied from a data sheet. Values that make no sense are left for the schema."""
    if not isinstance(spec, dict):
        return spec
    figures = dict(spec)
    if arch := _ARCH.fullmatch(str(spec.get("arch"))):
        figures["arch"] = int(arch[1] + arch[2])
    if isinstance(spec.get("products"), str):
        figures["products"] = [spec["products"]]
    for name in ("sms", "clock_mhz", "tensor_tflops", "dram_gbs", "l2_mib", "memory_gib"):
        if isinstance(spec.get(name), str) or name == "sms":
            number = number_in(str(spec.get(name)))
            figures |= {} if number is None else {name: number}
    return figures


def identify(product: str, arch: int, sms: int, **figures: float) -> Gpu:
    """Returns the card that the driver describes. A variant or a MIG slice gets a name of its own.

    A card that lists no products stands for any with its architecture and number of SMs.
    """
    known = [card for card in cards().values() if card.sms == sms]
    words = re.findall(r"[a-z0-9]+", re.sub(r"nvidia|geforce|tesla|(?<=rtx) ", "", product.lower()))
    listing = [card for card in known if product in card.products]
    alike = [card for card in known if not card.products and card.arch == arch]
    named = [card for card in alike if re.sub(r"[_.-]", "", card.name) in "".join(words)]
    if matches := listing or named or alike:
        return matches[0]
    tensor_tflops = round(2e-6 * architecture(arch).tensor_macs * sms * figures["clock_mhz"], 1)
    return Gpu(
        "-".join([*words, f"{sms}sm"]),
        arch,
        sms,
        tensor_tflops=tensor_tflops,
        products=(product,),
        source="the driver; the tensor rate is that of the architecture's slowest card",
        **figures,
    )


def describes(described: Device, device: Device) -> bool:
    """True if configs tuned for `described` apply to `device`, even if a card file has given it another name."""
    if described.name in (device.name, without_arm_cores(device.name)):
        return True
    if not isinstance(described, Gpu) or not isinstance(device, Gpu):
        return False
    if (described.arch, described.sms) != (device.arch, device.sms):
        return False
    if described.products and device.products:
        return not set(described.products).isdisjoint(device.products)
    # Two cards that list no products have only their names, and a built-in card is not whatever resembles it.
    return bool(device.products) or (bool(described.products) and described.name not in built_in_cards())


def most_similar_first(card: Gpu) -> list[Gpu]:
    """Returns the built-in cards of this card's architecture, the most similar first."""

    def distance(other: Gpu) -> float:
        return abs(math.log(other.sms / card.sms)) + abs(math.log(other.dram_gbs / card.dram_gbs))

    return sorted((other for other in built_in_cards().values() if other.arch == card.arch), key=distance)


def check_fits(problem: Problem, device: Device) -> None:
    if problem.bytes > device.memory_gib * 2**30:
        raise InputError(
            f"{problem} needs {problem.bytes / 2**30:,.1f} GiB, and {device.name} has {device.memory_gib:g} GiB; "
            "use a smaller batch"
        )


def to_spec(device: Device) -> dict[str, Any] | None:
    """Returns the figures that a table or store must keep for this device. A built-in card needs only its name."""
    if built_in_cards().get(device.name) == device:
        return None
    spec = {key: list(value) if isinstance(value, tuple) else value for key, value in asdict(device).items()}
    del spec["name"]
    return spec


def from_spec(name: str, spec: object) -> Device:
    if spec is None:
        return find_card(_checked_name(name))
    return _build(Cpu if isinstance(spec, dict) and "vector_bytes" in spec else Gpu, name, spec)


def _build(kind: type[Device], name: object, spec: object) -> Any:
    name = _checked_name(name)
    try:
        figures = SPEC_SCHEMAS[kind].checked(spec)
    except InputError as error:
        raise InputError(f"device {name}: {error}") from None
    values: dict[str, Any] = {key: tuple(value) if type(value) is list else value for key, value in figures.items()}
    return kind(name, **values)


def _checked_name(name: object) -> str:
    if not isinstance(name, str) or not re.fullmatch(NAME_PATTERN, name) or is_yaml(name):
        raise InputError(f"a device's name is lower-case letters, digits and `_.-`, not {excerpt(name)}")
    return name
