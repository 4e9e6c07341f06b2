"""convtune report"""

from importlib.util import find_spec
from pathlib import Path

from convtune.commands.review import review_store, review_tables
from convtune.errors import InputError, Unavailable
from convtune.tuning.store import Store
from convtune.util.files import write_atomically


def run(paths: tuple[Path, ...], output: Path, storage: str | None) -> None:
    if find_spec("plotly") is None:
        raise Unavailable("the report is drawn with Plotly: pip install 'convtune[report]'")
    from convtune.cli.report.page import page

    by_device = review_tables(paths) if paths else review_store(Store(storage, create=False))
    if not by_device:
        raise InputError("there is nothing to report; run `convtune search` first")
    write_atomically(output, page(by_device))
    print(output)
