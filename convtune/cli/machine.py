"""Runs `convtune devices` and `convtune cache`, the commands about this machine."""

from dataclasses import asdict

from convtune.backends.discovery import installed_gpus, known_cards, resolve
from convtune.commands.terminal import counted, notice, print_json, print_table
from convtune.compiler import cache
from convtune.devices import Gpu
from convtune.errors import ConvtuneError, printable

_COLUMNS = ("name", "arch", ">SMs", ">MHz", ">fp16 TFLOP/s", ">fp32 TFLOP/s", ">GB/s", ">L2 MiB", ">GiB", ">shared KiB")


def run_devices(as_json: bool) -> None:
    try:
        installed = installed_gpus()
    except ConvtuneError as error:
        notice(str(error))
        installed = []
    known = known_cards(installed)
    if as_json:
        return print_json([{**asdict(card), "installed": places} for card, places in known.items()])
    print_table(_COLUMNS, map(_cells, known))
    print("\nfp16 TFLOP/s, a card file's tensor_tflops, is the tensor cores' dense rate with sums in float32.")
    print("\nSources:")
    for card in known:
        print(f"  {card.name}: {printable(card.source) or 'none given'}")
    print("\nOn this machine:")
    for target in (*installed, *resolve("cpu")):
        print(f"  {target.place}: {target.device.name} ({target.hardware().card.in_words()})")
    return None


def _cells(card: Gpu) -> list[object]:
    figures = (
        card.clock_mhz,
        card.tensor_tflops,
        round(card.fma_tflops, 1),
        card.dram_gbs,
        card.l2_mib,
        card.memory_gib,
    )
    return [card.name, f"sm_{card.arch}", card.sms, *(f"{figure:g}" for figure in figures), card.limits.shared_kib]


def run_cache(clear: bool) -> None:
    kernels, size = cache.usage()
    most = f"{cache.limit() / 1e6:,.0f} MB"
    line = f"{cache.folder()}: {counted(kernels, 'kernel')}, {size / 1e6:,.1f} MB of at most {most}"
    if clear:
        cache.clear()
        line += ", deleted"
    print(line)
