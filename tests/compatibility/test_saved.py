"""A saved model of format 1 opens whole, and gives the answers of the model that it was made from."""

import pytest

from convtune.errors import InputError
from tests.compatibility.copies import COPIES

torch = pytest.importorskip("torch", reason="PyTorch is not installed")
from convtune.torch import load  # noqa: E402
from tests.compatibility.pickled import with_fixed_weights  # noqa: E402
from tests.compatibility.saved import Detector, Found, image  # noqa: E402
from tests.freezing.models import operators_in  # noqa: E402


def test_it_keeps_its_weights_state_sizes_and_results_and_can_be_saved_again(tmp_path):
    loaded, model = load(COPIES / "format1.convtune"), with_fixed_weights(Detector())
    model.calls += 1
    torch.testing.assert_close(loaded.state_dict(), model.state_dict())
    assert loaded.classes == model.classes
    for dims in (2, 3, 8, 8), (1, 3, 11, 6), (3, 3, 5, 20):
        actual, expected = loaded(image(*dims)), model(image(*dims))
        assert (list(actual), type(actual["found"]), actual["found"].label) == (["found", "scores"], Found, "cat")
        torch.testing.assert_close(actual["found"].boxes, expected["found"].boxes, rtol=1e-4, atol=1e-4)
        torch.testing.assert_close(actual["scores"], expected["scores"], rtol=1e-4, atol=1e-4)
        loaded.save(tmp_path / "again")
        loaded = load(tmp_path / "again")
    assert "convolution" not in operators_in(loaded, image(2, 3, 8, 8))
    with pytest.raises(InputError, match="H <= 100 must hold"):
        loaded(image(2, 3, 101, 8))
