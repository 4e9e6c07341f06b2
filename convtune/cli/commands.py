"""Declares every command and its options. A command's module is loaded only when it runs, so --help is quick."""

import errno
import io
import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from typing import Any

import click

from convtune.cli import options
from convtune.cli.options import BAD_INPUT, FAILED, FILE, INTERRUPTED, PATH
from convtune.errors import ConvtuneError, KernelError, excerpt, missing_package
from convtune.version import VERSION

# Any other command runs from the module of its own name.
_MODULES = {
    "explain": "kernel",
    "merge": "export",
    "build": "tables",
    "diff": "tables",
    "cache": "machine",
    "devices": "machine",
}
_REQUESTS_TO_END = (signal.SIGTERM, signal.SIGHUP)


class _Command(click.Command):
    """Calls `run_<command>`, which returns the exit status. An expected error becomes one line."""

    def invoke(self, context: click.Context) -> None:
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(errors="backslashreplace")  # A name may have letters that the locale lacks.
        try:
            with interruptible():
                module = import_module(f"convtune.cli.{_MODULES.get(str(self.name), self.name)}")
                status = getattr(module, f"run_{self.name}")(**context.params)
        except ConvtuneError as error:
            status = _say(f"error: {error}", FAILED if isinstance(error, KernelError) else BAD_INPUT)
        except ModuleNotFoundError as error:
            status = _say(f"error: {missing_package(error)}", BAD_INPUT)
        except UnicodeEncodeError as error:  # It is a name that the file system or the store cannot take.
            fault = f"{excerpt(error.object)} cannot be encoded as {error.encoding}"
            status = _say(f"error: {fault}; use a UTF-8 locale, or set PYTHONUTF8=1", BAD_INPUT)
        except OSError as error:
            if error.errno == errno.EPIPE:
                raise
            place = f": {error.filename}" if error.filename else ""
            status = _say(f"error: {error.strerror or error}{place}", BAD_INPUT)
        except KeyboardInterrupt:
            hint = "; the same command resumes it" if self.name == "search" else ""
            status = _say(f"interrupted{hint}", INTERRUPTED)
        context.exit(status or 0)


@contextmanager
def interruptible() -> Iterator[None]:
    """Makes SIGTERM and SIGHUP end a command as Ctrl-C does. An ignored signal, as under `nohup`, stays ignored."""
    on_main_thread = threading.current_thread() is threading.main_thread()  # No other thread may handle signals.
    numbers = (signal.SIGINT, *_REQUESTS_TO_END) if on_main_thread else ()
    earlier = {number: handler for number in numbers if (handler := signal.getsignal(number)) != signal.SIG_IGN}
    interrupted = False

    def interrupt(number: int, _frame: object) -> None:
        nonlocal interrupted
        if interrupted and number in _REQUESTS_TO_END:
            return  # Supervisors often send two, and the second would cut the cleaning up short.
        interrupted = True
        raise KeyboardInterrupt

    for number in earlier:
        signal.signal(number, interrupt)
    try:
        yield
    finally:
        for number, handler in earlier.items():
            signal.signal(number, handler)


def _say(message: str, status: int) -> int:
    print(message, file=sys.stderr)
    return status


@click.group(context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110})
@click.version_option(VERSION, prog_name="convtune")
def main() -> None:
    """Tunes convolution kernels, and keeps their tilings in tables.

    A SOURCE is a shape (32x64x56x56:64x64x3x3:pad=1), a network (resnet50), one of its layers
    (resnet50/layer1.0.conv2), a file, or - for standard input.
    """


main.command_class = _Command


@main.command()
@options.sources(required=False)
@options.sizing
@options.as_json
@click.option("--csv", "as_csv", is_flag=True, help="Print the shapes as CSV.")
def shapes(**_: Any) -> None:
    """List distinct shapes, or the networks."""


@main.command()
@options.sources()
@options.selectors
@options.device()
@click.option(
    "--trials",
    type=click.IntRange(1),
    default=16,
    show_default=True,
    help="For each problem. Asking for more continues a search.",
)
@options.seconds("--timeout", "Start no trial of a problem after this long.")
@options.listed("--kernel", "kernels", str, "NAME", "Search only these families.")
@click.option("--space", type=FILE, help="A YAML file whose values replace the shipped ones.")
@click.option("--sampler", type=click.Choice(["model", "tpe", "random", "grid"]), default="model", show_default=True)
@click.option("--seed", type=click.IntRange(0, 2**32 - 1), metavar="N", help="For the samplers that draw at random.")
@options.seconds("--trial-timeout", "When a running candidate counts as hung.  [default: 5 or more, by size]")
@click.option("--fresh", is_flag=True, help="Start again, whatever the store has.")
@options.storage
@click.option("--scheduler", metavar="ADDRESS", help="Send the problems to this Dask cluster.")
@options.as_json
def search(**_: Any) -> None:
    """Tune, validate and store."""


@main.command()
@click.argument("dest", type=click.Path(path_type=PATH.type, file_okay=False))
@options.sources(required=False)
@options.selectors
@options.device("Export only this device.")
@click.option(
    "--format", "format_name", type=click.Choice(["yaml", "json", "python"]), default="yaml", show_default=True
)
@click.option("--replace", is_flag=True, help="Let the store win over the table.")
@options.storage
@options.as_json
def export(**_: Any) -> None:
    """Write the winners as DEST/<device>.yaml, merged with what is there."""


@main.command()
@options.paths
@click.option("--quick", is_flag=True, help="Compile and run nothing.")
@click.option("--sample", type=click.IntRange(0), metavar="N", help="Run only N entries of each table.")
@click.option("--seed", type=int, default=0, help="Which entries --sample takes.")
@click.option(
    "--tolerance",
    default="10%",
    show_default=True,
    callback=options.fraction,
    metavar="SHARE",
    help="The slowdown that a measured entry may show.",
)
@click.option(
    "--patience",
    type=click.FloatRange(0, 1e6),
    default=8,
    show_default=True,
    metavar="SECONDS",
    help="How long an entry that seems slower is timed again.",
)
@click.option("--strict", is_flag=True, help="Fail on stale entries and disturbed times.")
@click.option("--update", is_flag=True, help="Revalidate the entries, keep their tilings, and rewrite the tables.")
@click.option(
    "--covers",
    "sources",
    multiple=True,
    shell_complete=options.complete_source,
    metavar="SOURCE",
    help="Fail if it has untuned layers.",
)
@options.selectors
@options.device("Check only this device's tables.")
@click.option("--junit", type=FILE, help="Also write JUnit XML.")
@options.as_json
def check(**_: Any) -> None:
    """Verify tables, as a team's CI would."""


@main.command()
@options.paths
@click.option("-o", "--output", type=PATH, default="bundle", show_default=True, metavar="DIR")
@options.as_json
def build(**_: Any) -> None:
    """Compile tables into a bundle, which runs with no compiler."""


@main.command("compile")
@click.argument("model", type=FILE)
@click.option("-o", "--output", type=PATH, default="fast", show_default=True, metavar="DIR")
@options.input_size("The typical size of a dynamic input. One number is for every axis.")
@click.option("--batch", type=click.IntRange(1, 2**30), metavar="N", help="The typical batch.  [default: 1]")
@click.option("--example", type=FILE, metavar="INPUTS.npz", help="Typical inputs, where random numbers will not do.")
@options.tables
@click.option("--trials", type=click.IntRange(1), help="Search each layer first, with so many trials.")
@options.storage
@click.option("--keep-slower", is_flag=True, help="Keep every region, whatever its time is on this machine.")
@click.option("--fix-weights", is_flag=True, help="Make constants of the weights that the model lists as inputs.")
@options.device("Only cpu.")
@options.as_json
def compile_(**_: Any) -> None:
    """Make an ONNX model faster, inside ONNX Runtime on a CPU."""


@main.command()
@options.one_problem
@click.option(
    "--emit",
    type=click.Choice(["cuda", "ptx", "cubin", "python", "c"]),
    help="cuda and c drop into a program; python is a module that needs only CuPy.  [default: cuda; c for a CPU]",
)
@click.option("--any-size", is_flag=True, help="Take the image's size and padding at run time, as well as the batch.")
@click.option("--name", help="Of the functions in C or CUDA: NAME_run and NAME_workspace_bytes.")
@click.option("-o", "--output", type=FILE, help="[default: standard output]")
def kernel(**_: Any) -> None:
    """Write one kernel."""


@main.command()
@options.one_problem
@click.option("--runners-up", type=click.IntRange(0, 20), default=2, show_default=True, metavar="N")
@click.option("--profile", is_flag=True, help="Add the emulator's counters.")
@options.as_json
def explain(**_: Any) -> None:
    """Show why a tiling is chosen, and what limits it."""


@main.command()
@options.sources()
@options.selectors
@click.option("--device", default="cuda", show_default=True, metavar="DEVICE", help="cuda, cuda:1 or cpu.")
@options.tables
@click.option("--untuned", is_flag=True, help="Also time the model's own choice.")
@options.listed(
    "--kernel", "kernels", str, "NAME", "Run only these families. A problem whose tiling is of another fails."
)
@click.option("--log", type=FILE, help="Add each result here as a line of JSON, and resume from those that it has.")
@click.option("--record", "records", is_flag=True, help="Write both times into the entries of --tables.")
@options.as_json
def bench(**_: Any) -> None:
    """Time the runtime beside cuDNN or oneDNN."""


@main.command()
@click.argument("paths", nargs=-1, type=PATH, metavar="[TABLE...]")
@click.option("-o", "--output", type=FILE, default="report.html", show_default=True)
@options.storage
def report(**_: Any) -> None:
    """Write an HTML page on the store, or on tables."""


@main.command()
@click.argument("old", type=PATH)
@click.argument("new", type=PATH)
@click.option("--markdown", is_flag=True, help="Print Markdown, for a pull request.")
@options.as_json
def diff(**_: Any) -> None:
    """Show what changes from one table, or folder of them, to another."""


@main.command()
@options.paths
@click.option(
    "-o",
    "--output",
    type=PATH,
    help="A .yaml file or a folder, whose entries are merged too.  [default: standard output]",
)
def merge(**_: Any) -> None:
    """Combine tables. Where entries meet, the better one wins."""


@main.command()
@options.as_json
def devices(**_: Any) -> None:
    """List the known cards, and this machine's devices."""


@main.command()
@click.option("--clear", is_flag=True, help="Delete the compiled kernels.")
def cache(**_: Any) -> None:
    """Show or clear the cache of compiled kernels."""
