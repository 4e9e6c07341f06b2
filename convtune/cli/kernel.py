"""Runs `convtune explain` and `convtune kernel`, the commands about one kernel."""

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
    "time_us": ("predicted time, us", lambda row: microseconds(row["time_us"])),
    "roofline": ("share of the roofline", lambda row: f"{row['roofline']:.0%}"),
    "tile_use": ("useful part of each tile", lambda row: f"{row['tile_use']:.0%}"),
    "wave_fill": ("how full the waves are", lambda row: f"{row['wave_fill']:.0%}"),
    "efficiency": ("useful part of all the waves", lambda row: f"{row['efficiency']:.0%}"),
    "blocks": ("blocks, in waves", lambda row: f"{row['blocks']:,} in {row['waves']:,}"),
    "occupancy": ("occupancy", lambda row: f"{row['occupancy']:.0%}, {row['blocks_per_sm']} per SM"),
    "occupancy_limit": ("  limited by", lambda row: row["occupancy_limit"]),
    "registers": ("registers", lambda account: _registers(account)),
    "spills": ("spills, bytes", lambda row: row["spills"]),
    "shared_bytes": ("shared memory, KiB", lambda row: f"{row['shared_bytes'] / 1024:.1f}"),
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
    for form in facts["equivalents"]:
        print(f"{form['pass']} ({form['op']}): {form['note']}\n  as a convolution  {form['convolution']}")
        print(f"  as a GEMM         {_gemm(form['gemm'])}")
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
        rows = [[name.replace("_", " "), *(_count(launch[name]) for launch in facts["profile"])] for name in names]
        print_table(["", *(f">{launch['kernel']}" for launch in facts["profile"])], rows)
    return None


def _registers(account: dict[str, Any]) -> str:
    remark = "" if account["registers_from"] == COMPILED else " (estimate)"
    return f"{account['registers']}{remark}"


def _gemm(gemm: dict[str, Any]) -> str:
    repeats = "".join(f", for each of {gemm[name]} {name}" for name in ("groups", "phases") if gemm[name] > 1)
    return f"M={gemm['m']} N={gemm['n']} K={' or '.join(map(str, gemm['k']))}{repeats}"


def _print_configs(accounts: list[dict[str, Any]]) -> None:
    for number, account in enumerate(accounts, 1):
        print(f"  {number}: {','.join(f'{name}={value}' for name, value in account['config'].items())}")
    rows = [[label, *map(cell, accounts)] for key, (label, cell) in _ROWS.items() if key in accounts[0]]
    rows.append(["breakdown, us (the parts overlap)", *[""] * len(accounts)])
    for part in dict.fromkeys(name for account in accounts for name in account["breakdown_us"]):
        times = (account["breakdown_us"].get(part) for account in accounts)
        rows.append([f"  {part}", *(microseconds(time) if time else "" for time in times)])
    print()
    print_table(["", *(f">{number}" for number in range(1, len(accounts) + 1))], rows)
    print()
    for number, account in enumerate(accounts, 1):
        print(f"{number}: {account['bottleneck']}")


def _count(value: float) -> str:
    return f"{value:.0%}" if isinstance(value, float) else f"{value:,}"


def run_kernel(emit: str | None, any_size: bool, name: str | None, output: Path | None, **options: Any) -> None:
    chosen = choose_one(emit=emit, **options)
    chosen = chosen.for_any_size() if any_size else chosen
    content = source_in(chosen.problem, chosen.device, chosen.config, emit, name, any_size)
    if emit == "cubin" and output is None and sys.stdout.isatty():
        raise InputError("a cubin is binary; give -o FILE")
    notice(f"{title_of(chosen.problem, chosen.device, chosen.config)}, {chosen.in_words()}")
    if output:
        write_atomically(output, content)
    else:
        sys.stdout.buffer.write(content)
