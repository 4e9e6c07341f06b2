"""convtune devices"""

from dataclasses import asdict

from convtune.backends.discovery import has_gpu, resolve
from convtune.cli.display import notice, print_json, print_table
from convtune.devices import Gpu, cards
from convtune.errors import ConvtuneError, printable

_COLUMNS = ("name", "arch", ">SMs", ">MHz", ">fp16 TFLOP/s", ">fp32 TFLOP/s", ">GB/s", ">L2 MiB", ">GiB", ">shared KiB")


def run(as_json: bool) -> None:
    try:
        installed = resolve("cuda:all") if has_gpu() else []
    except ConvtuneError as error:
        notice(str(error))
        installed = []
    known = cards() | {each.device.name: each.device for each in installed if isinstance(each.device, Gpu)}
    if as_json:
        places = {name: [each.place for each in installed if each.device.name == name] for name in known}
        return print_json([{**asdict(card), "installed": places[name]} for name, card in known.items()])
    print_table(_COLUMNS, map(_cells, known.values()))
    print("\nSources:")
    for card in known.values():
        print(f"  {card.name}: {printable(card.source) or 'none given'}")
    print("\nOn this machine:")
    for target in (*installed, *resolve("cpu")):
        print(f"  {target.place}: {target.device.name} ({target.hardware().card})")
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
    return [card.name, f"sm_{card.arch}", card.sms, *(f"{each:g}" for each in figures), card.limits.shared_kib]
