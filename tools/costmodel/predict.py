"""Prints a timing file with the model's `predicted_us` added, and its scores to stderr.

python -m tools.costmodel.predict FILE
"""

import csv
import sys
from pathlib import Path

import click

from tools.costmodel import timings


@click.command(help=__doc__)
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
def main(file):
    rows, groups = timings.read(file)
    predicted = [timings.predict(group) for group in groups]
    for group, times in zip(groups, predicted, strict=True):
        for number, time in zip(group.rows, times, strict=True):
            rows[number]["predicted_us"] = f"{time:.7g}"
    writer = csv.DictWriter(sys.stdout, list(rows[0]), lineterminator="\n")
    writer.writeheader()
    writer.writerows(rows)
    if all(float(row.get("time_us") or 0) > 0 for row in rows):
        click.echo(timings.scores([timings.measured(rows, group) for group in groups], predicted), err=True)


if __name__ == "__main__":
    main()
