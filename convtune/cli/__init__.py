"""The command line: click for the options and rich for the output, with no logic of its own."""

import sys

from convtune.errors import missing_package

try:
    from convtune.cli.commands import main
except ModuleNotFoundError as error:  # An install that only serves may leave out the command's packages.
    print(f"error: {missing_package(error)}", file=sys.stderr)
    raise SystemExit(2) from None

__all__ = ["main"]
