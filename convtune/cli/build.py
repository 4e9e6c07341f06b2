"""convtune build"""

from pathlib import Path

from convtune.commands.build import build
from convtune.commands.terminal import counted, notice, print_json, progress_bar


def run(paths: tuple[Path, ...], output: Path, as_json: bool) -> None:
    with progress_bar() as bar:
        parts = build(paths, output, lambda jobs, total: bar.track(jobs, total, description="compiling"))
    if as_json:
        return print_json({"path": str(output), "devices": [part._asdict() for part in parts]})
    for part in parts:
        contents = f"{counted(part.entries, 'entry', 'entries')}, {counted(part.binaries, 'binary', 'binaries')}"
        print(f"{part.device}: {contents}, {part.bytes / 1e6:,.1f} MB, compiled by {part.compiler}")
        if part.instructions:
            print(f"  for processors with {' '.join(part.instructions)}")
    return notice(f"Next: give {output} to a program, in CONVTUNE_TABLES or convtune.use_tables")
