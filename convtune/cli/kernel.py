"""`convtune explain` and `convtune kernel`, the commands about one kernel."""

import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

from convtune.commands.choice import choose_one
from convtune.commands.emit import emit as source_in
from convtune.commands.emit import title_of
from convtune.commands.explain import COMPILED, explain
from convtune.commands.terminal import microseconds, notice, print_json, print_table
from convtune.errors import InputError
from convtune.util.files import write_atomically

# Each row is shown if the account has its key.
_ROWS: dict[str, tuple[str, Callable[[dict[str, Any]], object]]] = {
    "time_us": ("predicted time, us", lambda each: microseconds(each["time_us"])),
    "roofline": ("share of the roofline", lambda each: f"{each['roofline']:.0%}"),
    "tile_use": ("useful part of each tile", lambda each: f"{each['tile_use']:.0%}"),
    "wave_fill": ("how full the waves are", lambda each: f"{each['wave_fill']:.0%}"),
    "efficiency": ("useful part of all the waves", lambda each: f"{each['efficiency']:.0%}"),
    "blocks": ("blocks, in waves", lambda each: f"{each['blocks']:,} in {each['waves']:,}"),
    "occupancy": ("occupancy", lambda each: f"{each['occupancy']:.0%}, {each['blocks_per_sm']} per SM"),
    "occupancy_limit": ("  limited by", lambda each: each["occupancy_limit"]),
    "registers": ("registers", lambda each: _registers(each)),
    "spills": ("spills, bytes", lambda each: each["spills"]),
    "shared_bytes": ("shared memory, KiB", lambda each: f"{each['shared_bytes'] / 1024:.1f}"),
}


def run_explain(runners_up: int, profile: bool, as_json: bool, **options: Any) -> None:
    chosen = choose_one(**options)
    facts = explain(chosen, runners_up, profile)
    if as_json:
        return print_json(facts)
    print(f"{chosen.problem} on {facts['device']}")
    ridge = f"; DRAM bounds anything below {facts['ridge']:.0f}" if facts["ridge"] else ""
    print(
        f"{facts['flops'] / 1e9:.3g} GFLOP, with an arithmetic intensity of {facts['intensity']:.3g} FLOP/byte{ridge}\n"
    )
    for each in facts["equivalents"]:
        print(f"{each['pass']} ({each['op']}): {each['note']}\n  as a convolution  {each['convolution']}")
        print(f"  as a GEMM         {_gemm(each['gemm'])}")
    print(f"\nTiling 1 is {chosen.in_words()}.")
    if (entry := chosen.entry) and entry.measured:
        card = entry.measurement.card
        remark = f", but {doubt}" if (doubt := entry.doubt(chosen.device)) else ""
        print(f"It was measured at {microseconds(entry.time_us)} us on {card.in_words() if card else ''}{remark}.")
    if len(facts["configs"]) > 1:
        print(f"The runners-up are the model's best of {facts['candidates']:,} that differ in two parameters or more.")
    _print_configs(facts["configs"])
    if facts["profile"]:
        print("\nCounted in the emulator for tiling 1, and scaled to the whole grid:")
        names = list(facts["profile"][0])[1:]
        rows = [[name.replace("_", " "), *(_count(each[name]) for each in facts["profile"])] for name in names]
        print_table(["", *(f">{each['kernel']}" for each in facts["profile"])], rows)
    return None


def _registers(account: dict[str, Any]) -> str:
    remark = "" if account["registers_from"] == COMPILED else " (estimate)"
    return f"{account['registers']}{remark}"


def _gemm(gemm: dict[str, Any]) -> str:
    repeats = "".join(f", for each of {gemm[name]} {name}" for name in ("groups", "phases") if gemm[name] > 1)
    return f"M={gemm['m']} N={gemm['n']} K={' or '.join(map(str, gemm['k']))}{repeats}"


def _print_configs(accounts: list[dict[str, Any]]) -> None:
    for number, each in enumerate(accounts, 1):
        print(f"  {number}: {','.join(f'{name}={value}' for name, value in each['config'].items())}")
    rows = [[label, *map(cell, accounts)] for key, (label, cell) in _ROWS.items() if key in accounts[0]]
    rows.append(["breakdown, us (the parts overlap)", *[""] * len(accounts)])
    for part in dict.fromkeys(name for each in accounts for name in each["breakdown_us"]):
        times = (each["breakdown_us"].get(part) for each in accounts)
        rows.append([f"  {part}", *(microseconds(time) if time else "" for time in times)])
    print()
    print_table(["", *(f">{number}" for number in range(1, len(accounts) + 1))], rows)
    print()
    for number, each in enumerate(accounts, 1):
        print(f"{number}: {each['bottleneck']}")


def _count(value: float) -> str:
    return f"{value:.0%}" if isinstance(value, float) else f"{value:,}"


def run_kernel(emit: str | None, name: str | None, output: Path | None, **options: Any) -> None:
    chosen = choose_one(emit=emit, **options)
    content = source_in(chosen.problem, chosen.device, chosen.config, emit, name)
    if emit == "cubin" and output is None and sys.stdout.isatty():
        raise InputError("a cubin is binary; give -o FILE")
    notice(f"{title_of(chosen.problem, chosen.device, chosen.config)}, {chosen.in_words()}")
    if output:
        write_atomically(output, content)
    else:
        sys.stdout.buffer.write(content)
