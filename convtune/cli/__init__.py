"""The command line parses options with click and prints with rich. The work is done in `convtune.commands`."""

import sys

from convtune.errors import missing_package

try:
    from convtune.cli.commands import main
except ModuleNotFoundError as error:  # An install that only serves may leave out the command's packages.
    print(f"error: {missing_package(error)}", file=sys.stderr)
    raise SystemExit(2) from None

__all__ = ["main"]
