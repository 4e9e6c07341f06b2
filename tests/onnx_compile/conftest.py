import pytest

pytest.importorskip("onnx", reason="the onnx extra is not installed")
pytest.importorskip("onnxruntime", reason="the onnx extra is not installed")

from tests.onnx_compile.models import compiled, detector


@pytest.fixture(scope="session")
def served(tmp_path_factory):
    """A compiled model that is large enough for its launches to be shared among threads."""
    return compiled(detector(), tmp_path_factory.mktemp("served"), input_size=(64,))
