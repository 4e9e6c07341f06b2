"""convtune merge"""

from pathlib import Path

from convtune.cli.export import account, warnings
from convtune.commands.terminal import notice
from convtune.tables.merge import combine


def run(paths: tuple[Path, ...], output: Path | None) -> None:
    for merged in combine(paths, output):
        if merged.path is None:
            print(merged.table.to_yaml(), end="", flush=True)
        for line in (*account(merged), *warnings(merged)):
            notice(line)
