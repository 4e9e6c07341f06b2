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
    """Tune convolution kernels, and keep the best configs in tables.

    A SOURCE is a shape (32x64x56x56:64x64x3x3:pad=1), a network (resnet50), one of its layers
    (resnet50/layer1.0.conv2), a file, or - for standard input. A problem is a shape with its op, dtype, layout and
    epilogue. A config, which the output also calls a tiling, is a kernel family with values for its parameters.
    """


main.command_class = _Command


@main.command()
@options.sources(required=False)
@options.sizing
@options.as_json
@click.option("--csv", "as_csv", is_flag=True, help="Print the shapes as CSV.")
def shapes(**_: Any) -> None:
    """List the distinct shapes in each SOURCE.

    Each comes with its layers, count, output size, FLOPs, bytes and arithmetic intensity. Bytes are counted in the
    layer's dtype, or else in float16. With no SOURCE, this lists the built-in networks.
    """


@main.command()
@options.sources()
@options.selectors
@options.device()
@click.option(
    "--trials",
    type=click.IntRange(1),
    default=16,
    show_default=True,
    help="How many configs to try for each problem. A larger number continues an earlier search.",
)
@options.seconds("--timeout", "Stop starting new trials for a problem after this long.")
@options.listed("--kernel", "kernels", str, "NAME", "Search only these kernel families, such as mma,simt.")
@click.option("--space", type=FILE, help="A YAML file of parameter values to try, in place of the usual ones.")
@click.option(
    "--sampler",
    type=click.Choice(["model", "tpe", "random", "grid"]),
    default="model",
    show_default=True,
    help="How to pick the configs to try. model follows the cost model, and the others exist for comparison.",
)
@click.option(
    "--seed",
    type=click.IntRange(0, 2**32 - 1),
    metavar="N",
    help="Seed the tpe and random samplers. A predicted search with the same seed gives the same winners.",
)
@options.seconds(
    "--trial-timeout",
    "Treat a kernel as hung after this long.  [default: 5, and more for large problems; 3600 in the emulator]",
)
@click.option("--fresh", is_flag=True, help="Start again, ignoring the store's earlier trials.")
@options.storage
@click.option("--scheduler", metavar="ADDRESS", help="Compile and time on this Dask cluster.")
@options.as_json
def search(**_: Any) -> None:
    """Find the fastest config for each problem.

    The trials and the validated winners are saved in the store, so the same command resumes an interrupted search.
    Afterwards, `convtune export` writes the winners to tables.
    """


@main.command()
@click.argument("dest", type=click.Path(path_type=PATH.type, file_okay=False))
@options.sources(required=False)
@options.selectors
@options.device("Export only this device's winners.")
@click.option(
    "--format",
    "format_name",
    type=click.Choice(["yaml", "json", "python"]),
    default="yaml",
    show_default=True,
    help="The file format. python writes a module as well as the YAML table.",
)
@click.option("--replace", is_flag=True, help="Replace existing entries, even if they seem better.")
@options.storage
@options.as_json
def export(**_: Any) -> None:
    """Write the store's winners to tables.

    Each device's winners are merged into DEST/<device>.yaml. A SOURCE, or an option such as --op, exports only the
    matching problems.
    """


@main.command()
@options.paths
@click.option(
    "--quick",
    is_flag=True,
    help="Do not compile or run anything, and compare at most 64 entries of each table with the cost model.",
)
@click.option(
    "--sample", type=click.IntRange(0), metavar="N", help="Run only N entries of each table. All are still compiled."
)
@click.option("--seed", type=int, default=0, help="Seed the random choice that --sample makes.")
@click.option(
    "--tolerance",
    default="10%",
    show_default=True,
    callback=options.fraction,
    metavar="SHARE",
    help="How much slower than its recorded time a measured entry may be.",
)
@click.option(
    "--patience",
    type=click.FloatRange(0, 1e6),
    default=8,
    show_default=True,
    metavar="SECONDS",
    help="How long to keep timing an entry that seems slower. It is timed at least five times.",
)
@click.option("--strict", is_flag=True, help="Also fail on stale entries, edited entries and disturbed times.")
@click.option(
    "--update",
    is_flag=True,
    help="Validate the entries again and rewrite them, keeping their configs. On their own card, also time them again. "
    "This adds any missing code_hash, so run it before you edit a kernel too.",
)
@click.option(
    "--covers",
    "sources",
    multiple=True,
    shell_complete=options.complete_source,
    metavar="SOURCE",
    help="Fail if a problem of SOURCE has no entry. The options from --op to --data-size apply to SOURCE.",
)
@options.selectors
@options.device("Check only this device's tables.")
@click.option("--junit", type=FILE, help="Also write the results to this file, as JUnit XML.")
@options.as_json
def check(**_: Any) -> None:
    """Check that tables are still correct and fast.

    Each PATH is a table, a folder of tables or a bundle. Every entry is compiled and validated, and a measured one is
    timed again if its card is installed.
    """


@main.command()
@options.paths
@click.option(
    "-o", "--output", type=PATH, default="bundle", show_default=True, metavar="DIR", help="The bundle's folder."
)
@options.as_json
def build(**_: Any) -> None:
    """Compile tables into a bundle that needs no compiler."""


@main.command("compile")
@click.argument("model", type=FILE)
@click.option(
    "-o",
    "--output",
    type=PATH,
    default="fast",
    show_default=True,
    metavar="DIR",
    help="The folder for model.onnx and kernels.so.",
)
@options.input_size("The typical size of a dynamic input. One number applies to every axis.")
@click.option("--batch", type=click.IntRange(1, 2**30), metavar="N", help="The typical batch size.  [default: 1]")
@click.option(
    "--example", type=FILE, metavar="INPUTS.npz", help="Typical inputs, for a model that cannot take random ones."
)
@options.tables
@click.option("--trials", type=click.IntRange(1), help="First tune each layer, with this many trials.")
@options.storage
@click.option("--keep-slower", is_flag=True, help="Keep even the regions that are slower than ONNX Runtime here.")
@click.option("--fix-weights", is_flag=True, help="Treat the weights that the model lists as inputs as constants.")
@options.device("The device to compile for. Only cpu is supported.")
@options.as_json
def compile_(**_: Any) -> None:
    """Speed up an ONNX model for ONNX Runtime on a CPU."""


@main.command()
@options.one_problem
@click.option(
    "--emit",
    type=click.Choice(["cuda", "ptx", "cubin", "python", "c"]),
    help="What to write. cuda and c are source files for your own program, and python is a module that needs only "
    "CuPy.  [default: cuda, or c for a CPU]",
)
@click.option("--any-size", is_flag=True, help="Make the image size and padding arguments, as the batch size is.")
@click.option("--name", metavar="NAME", help="Name the C or CUDA functions NAME_run and NAME_workspace_bytes.")
@click.option("-o", "--output", type=FILE, help="The file to write.  [default: standard output]")
def kernel(**_: Any) -> None:
    """Write one kernel as source code or a binary."""


@main.command()
@options.one_problem
@click.option(
    "--runners-up",
    type=click.IntRange(0, 20),
    default=2,
    show_default=True,
    metavar="N",
    help="How many other configs to show.",
)
@click.option("--profile", is_flag=True, help="Also count instructions and memory accesses in the emulator.")
@options.as_json
def explain(**_: Any) -> None:
    """Show why a config is chosen, and what limits it."""


@main.command()
@options.sources()
@options.selectors
@click.option(
    "--device", default="cuda", show_default=True, metavar="DEVICE", help="Where to measure: cuda, cuda:1 or cpu."
)
@options.tables
@click.option("--untuned", is_flag=True, help="Also time the untuned config, which the cost model picks.")
@options.listed(
    "--kernel",
    "kernels",
    str,
    "NAME",
    "Run only these kernel families. A problem whose config is from another family fails.",
)
@click.option(
    "--log",
    type=FILE,
    help="Append each result to this file as a line of JSON. A later run reuses the results whose card, baseline, "
    "compiler and kernels are the same, and retries the failures.",
)
@click.option(
    "--record",
    "records",
    is_flag=True,
    help="Also compare the measured entries of --tables with PyTorch, and save the times in them.",
)
@options.as_json
def bench(**_: Any) -> None:
    """Time convtune against cuDNN or oneDNN.

    The baseline is PyTorch's operator, which the output calls the peer. cuDNN picks the fastest of its first 10 plans,
    as in PyTorch's benchmark mode. PyTorch's conv1d has no channels-last form, so a 1-D problem in nhwc is compared
    with conv2d. If a 3-D kernel of PyTorch's cannot return channels last, its time includes the copy.
    """


@main.command()
@click.argument("paths", nargs=-1, type=PATH, metavar="[TABLE...]")
@click.option("-o", "--output", type=FILE, default="report.html", show_default=True, help="The file to write.")
@options.storage
def report(**_: Any) -> None:
    """Write an HTML report on the store, or on tables."""


@main.command()
@click.argument("old", type=PATH)
@click.argument("new", type=PATH)
@click.option("--markdown", is_flag=True, help="Print Markdown, for a pull request.")
@options.as_json
def diff(**_: Any) -> None:
    """Compare two tables, or two folders of tables.

    The totals leave out the times that are disturbed, are from older code, or belong to an edited entry.
    """


@main.command()
@options.paths
@click.option(
    "-o",
    "--output",
    type=PATH,
    help="The .yaml file or folder to merge into. Its own entries take part.  [default: standard output]",
)
def merge(**_: Any) -> None:
    """Combine tables, keeping each problem's best entry."""


@main.command()
@options.as_json
def devices(**_: Any) -> None:
    """List the known cards, and this machine's devices."""


@main.command()
@click.option("--clear", is_flag=True, help="Delete the compiled kernels.")
def cache(**_: Any) -> None:
    """Show or clear the cache of compiled kernels."""
