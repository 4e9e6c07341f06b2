"""Everything that needs a GPU: tests, probes, searches and comparisons with cuDNN. It needs only convtune's
dependencies, pytest and PyTorch.

\b
    python benchmarks/gpu_run.py OUT

It begins with the main job: it proves the mma family right, tunes ResNet-50's forward layers with it, and prints
their time beside cuDNN's. The other steps follow in order of worth.

Each call stops within --seconds, and the next goes on from what OUT holds, on any machine with such a card.
OUT/summary.txt has the results, and names what failed or is unfinished.

\b
Exit status:
    0  all done
    1  all done, but something failed
    2  bad input, or missing packages
    3  unfinished: call it again
    4  unfinished, and something failed
"""

import signal
import sys
import time
from pathlib import Path

STARTED = time.monotonic()
sys.path.insert(0, str(Path(__file__).resolve().parents[1]))  # this checkout's convtune, installed or not

from tools.gpu_suite import packages  # noqa: E402

if missing := packages.missing(on_gpu="--device cpu" not in " ".join(sys.argv).replace("=", " ")):
    print(f"error: {sys.executable} lacks these packages: {' '.join(missing)}", file=sys.stderr)
    sys.exit(2)

import click  # noqa: E402

from convtune.errors import ConvtuneError, unknown  # noqa: E402
from convtune.kernels.family import PDL  # noqa: E402
from convtune.kernels.registry import FAMILIES  # noqa: E402
from tools.gpu_suite import plan, summary  # noqa: E402
from tools.gpu_suite.session import open_session  # noqa: E402


@click.command(help=__doc__)
@click.argument("out", type=click.Path(file_okay=False, resolve_path=True, path_type=Path))
@click.option("--seconds", default=520, type=click.IntRange(0), show_default=True, help="For this call.")
@click.option("--only", multiple=True, metavar="TEXT", help="Only the steps whose name has this in it.")
@click.option("--device", default="cuda", show_default=True, help="cuda, cuda:1 or, to rehearse, cpu.")
@click.option("--small", is_flag=True, help="Rehearse, with tiny shapes and few tests and trials.")
@click.option("--retry", is_flag=True, help="Do again what failed.")
@click.option("--trust", multiple=True, type=click.Choice([*FAMILIES, PDL]), help="Use it despite a failed check.")
def main(out, seconds, only, device, small, retry, trust):
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        with open_session(out, device, STARTED + seconds, small=small, trusted=trust) as session:
            steps = list(plan.steps(session.target, plan.SMALL if small else plan.FULL))
            names = [step.name for step in steps]
            for text in only:
                if not any(text in name for name in names):
                    raise unknown("step", text, names)
            wanted = [step for step in steps if not only or any(text in step.name for text in only)]
            if retry:
                session.forget_failures()
            session.work_through(steps, wanted, summary.write)
            print(summary.write(session, steps))
            status = summary.exit_status(session, steps, wanted)
    except (ConvtuneError, OSError) as error:
        print(f"error: {error}", file=sys.stderr)
        status = 2
    sys.exit(status)


if __name__ == "__main__":
    main()
