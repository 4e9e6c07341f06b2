"""Finds out what this machine has, and what a `--device` means on it."""

import ctypes
import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING

from convtune.backends.base import Backend, Hardware
from convtune.backends.cpu.backend import Native, native_with
from convtune.backends.emulated import Emulated
from convtune.devices import Device, Gpu, cards, describes, find_card, this_cpu
from convtune.errors import InputError, Unavailable
from convtune.util.files import is_yaml

if TYPE_CHECKING:
    from convtune.backends.cuda.backend import Cuda

DEFAULT_CARD = "h100"
_NO_DEVICE = 100  # cudaErrorNoDevice


@dataclass(frozen=True)
class Target:
    """A device, and where on this machine it is: `cuda:N`, `cpu`, or nowhere, if times are to be predicted."""

    device: Device
    place: str | None = None
    threads: int | None = None  # with which this machine's CPU runs it, if not those of the environment

    def backend(self) -> Backend:
        """Returns a backend that can validate the device's kernels. Any CPU's kernels also run on this CPU."""
        if self.place:
            return self.hardware()
        return Emulated(self.device) if isinstance(self.device, Gpu) else Native(self.device)

    def hardware(self) -> Hardware:
        assert self.place
        if self.place == "cpu":
            return native_with(self.threads or this_cpu().threads)
        return cuda(int(self.place.removeprefix("cuda:")))


def cpu_target(threads: int) -> Target:
    """Returns this machine's CPU as a target whose kernels are chosen, run and timed with this many threads."""
    if threads < 1:
        raise InputError(f"a CPU needs at least 1 thread, not {threads}")
    return Target(native_with(threads).device, "cpu", threads)


def resolve(text: str | None) -> list[Target]:
    """Reads a `--device`. None means the first GPU or, if there is no driver, predictions for the default card."""
    if text is None:
        return resolve("cuda" if has_gpu() else DEFAULT_CARD)
    if text == "cpu":
        return [Target(this_cpu(), "cpu")]
    if not text.startswith("cuda") or is_yaml(text):
        return [Target(find_card(text))]
    if not re.fullmatch(r"cuda(:all)?|cuda:[0-9]{1,4}(,(cuda:)?[0-9]{1,4})*", text):
        raise InputError(f"unknown device {text!r}; GPUs are cuda, cuda:1, cuda:0,cuda:1 or cuda:all")
    if not (count := gpu_count()):
        raise Unavailable(
            f"--device {text} needs an NVIDIA GPU and its driver, and this machine has no GPU to use. "
            f"To predict times without one, name a card: --device {DEFAULT_CARD}"
        )
    indices = range(count) if text == "cuda:all" else sorted(set(map(int, re.findall(r"\d+", text)))) or [0]
    if indices[-1] >= count:
        raise InputError(f"there is no cuda:{indices[-1]}: this machine has {count} GPU(s), counted from 0")
    return [Target(cuda(index).device, f"cuda:{index}") for index in indices]


def installed_gpus() -> list[Target]:
    return resolve("cuda:all") if has_gpu() else []


def known_cards(installed: Sequence[Target]) -> dict[Gpu, list[str | None]]:
    """Returns the cards of the catalogue and those installed, each with its places on this machine."""
    known = cards() | {target.device.name: target.device for target in installed if isinstance(target.device, Gpu)}
    return {card: [target.place for target in installed if target.device.name == name] for name, card in known.items()}


def locate(device: Device) -> Target:
    """Returns a target for the device, which has a place if the device is installed here."""
    if describes(device, this_cpu()):
        return Target(this_cpu(), "cpu")
    try:
        installed = installed_gpus()
    except (Unavailable, InputError):
        installed = []
    return next((target for target in installed if describes(device, target.device)), Target(device))


def meant_by(text: str, devices: Sequence[Device]) -> list[Device]:
    """Returns the devices that a `--device` selects among these, which come from tables or a store."""
    if named := [device for device in devices if device.name == text]:
        return named
    target = resolve(text)[0].device
    return [device for device in devices if describes(device, target)]


@cache
def cuda(index: int) -> "Cuda":
    from convtune.backends.cuda.backend import Cuda

    return Cuda(index)


def has_gpu() -> bool:
    return gpu_count() > 0


@cache
def gpu_count() -> int:
    """Returns 0 if there is no driver, or every GPU is hidden. A driver that cannot be used is an error."""
    if not _has_driver():
        return 0
    try:
        from convtune.backends.cuda.backend import device_count

        return device_count()
    except (ImportError, RuntimeError) as error:
        if getattr(error, "status", None) == _NO_DEVICE:
            return 0
        raise Unavailable(
            f"an NVIDIA driver is installed, but CuPy cannot use it ({' '.join(str(error).split())[:200]}). "
            "Install driver 580 or later for cupy-cuda13x, or cupy-cuda12x as the README says; "
            f"or predict with --device {DEFAULT_CARD}"
        ) from None


def _has_driver() -> bool:
    """Looks for the driver without importing CuPy, which takes over a second."""
    try:
        ctypes.CDLL("libcuda.so.1")
    except OSError:
        return False
    return True
