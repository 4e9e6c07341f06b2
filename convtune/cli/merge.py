"""convtune merge"""

from pathlib import Path

from convtune.cli.display import notice
from convtune.cli.export import contests, summary, warnings
from convtune.tables.combining import combine


def run(paths: tuple[Path, ...], output: Path | None) -> None:
    for path, table, meetings in combine(paths, output):
        if path is None:
            print(table.to_yaml(), end="", flush=True)
        total = summary(path or table.device.name, len(table.entries), meetings)
        for line in (*contests(meetings), total, *warnings(table, meetings)):
            notice(line)
