import pytest

from convtune.workloads import Sizing, read_source


@pytest.fixture
def read(tmp_path):
    """Reads text as a file of the given name."""

    def read_as_file(text, name="shapes.txt", **sizing):
        path = tmp_path / name
        path.write_bytes(text.encode() if isinstance(text, str) else text)
        return read_source(str(path), Sizing(**sizing))

    return read_as_file
