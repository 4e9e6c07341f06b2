"""A prepared layer can be copied, deep-copied and pickled."""

import copy
import pickle
from multiprocessing.reduction import ForkingPickler

import numpy as np
import pytest

import convtune
from tests import answers

CLONES = {"copy": copy.copy, "deepcopy": copy.deepcopy, "pickle": lambda layer: pickle.loads(pickle.dumps(layer))}


def as_library(name, *arrays):
    if name == "numpy":
        return arrays
    return map(pytest.importorskip("torch", reason="PyTorch is not installed").from_numpy, arrays)


def overwrite_memory(layer):
    """As if it had been freed, and used again."""
    for array in layer._arrays.values():
        array[...] = 7
    for prepared in filter(None, layer._prepared):
        prepared.owners[0][...] = 0xFF


@pytest.mark.parametrize("library", ["numpy", "torch"])
@pytest.mark.parametrize("clone", CLONES)
def test_a_twin_needs_nothing_of_the_original(clone, library):
    conv, x, w, _ = answers.operands("2x8x7x7:8x8x3x3:pad=1")
    x, w, bias = x.astype("f"), w.astype("f"), np.arange(8, dtype="f")
    expected = np.maximum(answers.fprop(conv, x, w) + bias[:, None, None], 0)
    x, w, bias = as_library(library, x, w, bias)
    layer = convtune.Conv2d(w, bias, padding=1, activation="relu", config={"kernel": "cpu_direct", "pack": 1})
    layer.label = "stem"
    layer(x)
    twin = CLONES[clone](layer)
    overwrite_memory(layer)
    assert np.array_equal(twin(x), expected)
    assert twin.label == "stem"


def test_sending_a_layer_to_another_process_does_not_move_its_weights():
    torch = pytest.importorskip("torch", reason="PyTorch is not installed")
    layer = convtune.Conv1d(torch.ones(4, 4, 3))
    twin = ForkingPickler.loads(ForkingPickler.dumps(layer))
    assert layer._pointers == [layer._arrays["w"].data_ptr()]
    assert twin(torch.ones(1, 4, 3)).flatten().tolist() == [12] * 4
