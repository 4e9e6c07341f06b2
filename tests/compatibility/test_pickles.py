"""Pickles of commit 25ebddf open, and give the answers of the models that they were made from."""

import pickle

import numpy as np
import pytest

from tests.compatibility.copies import COPIES

torch = pytest.importorskip("torch", reason="PyTorch is not installed")
from tests.compatibility import pickled  # noqa: E402
from tests.freezing.models import check, operators_in  # noqa: E402


def load(name):
    return torch.load(COPIES / "pickles" / name, weights_only=False)


def test_a_frozen_model_keeps_its_weights_and_its_state_and_can_be_pickled_again():
    frozen, model = load("frozen.pt"), pickled.with_fixed_weights(pickled.Streaming())
    model.calls += 1
    for batch in 2, 5:
        check(frozen, model, *pickled.streaming_arguments(batch))
    check(pickle.loads(pickle.dumps(frozen)), model, *pickled.streaming_arguments(3))
    assert "convolution" not in operators_in(frozen, *pickled.streaming_arguments(2))
    check(load("frozen.pt"), pickled.with_fixed_weights(pickled.Streaming()), *pickled.streaming_arguments(1))


def test_a_converted_model_stays_converted():
    converted, (x, _) = load("converted.pt"), pickled.streaming_arguments(2)
    check(converted, pickled.plain(), x)
    assert "convolution" not in operators_in(converted, x)


def test_a_prepared_layer_keeps_its_weights_and_options():
    layer, (x, _) = pickle.loads((COPIES / "pickles" / "layer.pickle").read_bytes()), pickled.streaming_arguments(2)
    sums = torch.conv2d(x, torch.tensor(pickled.WEIGHT), torch.tensor(pickled.BIAS), padding=1)
    np.testing.assert_allclose(layer(x.numpy()), torch.nn.functional.leaky_relu(sums, 0.1), atol=1e-5)
