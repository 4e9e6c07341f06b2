"""State, randomness and gradients are the model's, or `freeze` refuses it and leaves it as it was."""

import copy
import pickle
import random
from collections import deque
from functools import cache
from types import SimpleNamespace

import numpy as np
import pytest

from convtune.errors import InputError
from tests.freezing.models import Model, check, conv, images, nn, operators_in, torch

pytest.importorskip("torch")
from convtune.torch import freeze, tune
from convtune.torch.snapshot import attributes

CALLS = torch.zeros(())


def stateful(function, **state):
    model = Model(function, a=conv())
    vars(model).update(state)
    return model


def everything_in(model):
    return [(path, value.tolist() if torch.is_tensor(value) else repr(value)) for path, value in attributes(model)]


def counts(self, x):
    self.count += 1
    return self.a(x) * (self.count > 100)


def starts_from_none(self, x):
    self.last = self.a(x) if self.last is None else self.a(x) + 1e-7 * self.last
    return self.last


def remembers_the_first(self, x):
    self.first = x.clone() if self.first is None else self.first
    return self.a(x - self.first)


def delays(self, x):
    self.frames.append(x.mean())
    return self.a(x) + self.frames[0]


def holds_an_object(self, x):
    self.inner.sum = self.inner.sum + x.mean()
    return self.a(x) + self.inner.sum


def grows(self, x):
    self.seen = torch.cat([self.seen, x.mean()[None]])
    return self.a(x) + self.seen.sum()


def branches_on_its_state(self, x):
    self.counts[0] += 1
    return self.a(x) if self.counts[0] < 100 else x


def counts_globally(self, x):
    return self.a(x) * CALLS.add_(1)


def closes_over_its_state():
    state = {"sum": torch.zeros(())}

    def forward(self, x):
        state["sum"] = state["sum"] + x.mean()
        return self.a(x) + state["sum"]

    return stateful(forward)


REFUSED = {
    r"function.state\['sum'\]": closes_over_its_state,
    "count, which changes at every call": lambda: stateful(counts, count=0),
    "last, which one call leaves for the next": lambda: stateful(starts_from_none, last=None),
    "changes first as it runs": lambda: stateful(remembers_the_first, first=None),
    r"frames\[\d\]": lambda: stateful(delays, frames=deque([torch.zeros(())] * 9, maxlen=9)),
    "inner.sum": lambda: stateful(holds_an_object, inner=SimpleNamespace(sum=torch.zeros(()))),
    "seen, whose size": lambda: stateful(grows, seen=torch.zeros(1)),
    "tensor's value": lambda: stateful(branches_on_its_state, counts=[torch.zeros(())]),
    "a tensor outside the model": lambda: stateful(counts_globally),
    "Python's random": lambda: stateful(lambda m, x: m.a(x) * (random.random() < 0.999)),
    "numpy.random": lambda: stateful(lambda m, x: m.a(x) * (np.random.rand() < 0.999)),
    "rng, which changes": lambda: stateful(lambda m, x: m.a(x) * (m.rng.random() < 0.999), rng=random.Random(0)),
}


@pytest.mark.parametrize("cause", REFUSED)
def test_state_that_cannot_be_carried_is_named_and_left_as_it_was(cause):
    model, x = REFUSED[cause](), torch.zeros(2, 8, 6, 6)
    before, generators = everything_in(model), (random.getstate(), torch.get_rng_state().tolist())
    with pytest.raises(InputError, match=cause):
        freeze(model, x)
    assert (everything_in(model), float(CALLS)) == (before, 0)
    assert (random.getstate(), torch.get_rng_state().tolist()) == generators


def caches_and_stashes(self, x):
    if self.grid is None:
        self.grid = torch.arange(6.0)
    self.features["a"] = self.latest = self.a(x)
    return self.features["a"] + self.grid


def test_caches_and_tensors_that_are_only_stored_are_no_state():
    model = stateful(caches_and_stashes, grid=None, features={})
    frozen = freeze(model, images())
    assert (model.grid, model.features) == (None, {})
    check(frozen, model, images(3))
    torch.testing.assert_close(frozen.latest, model.latest)


@pytest.mark.filterwarnings("ignore::FutureWarning")
@pytest.mark.parametrize("wrap", [nn.utils.weight_norm, nn.utils.spectral_norm])
def test_weights_that_a_hook_assigns_are_still_folded(wrap):
    model = Model(lambda m, x: m.a(x), a=wrap(conv()))
    frozen = freeze(model, images())
    check(frozen, model, images())
    assert "convolution" not in operators_in(frozen, images())


def streams(self, x):
    old, self.history = self.history, x.mean((0, 2, 3))
    self.calls += 1
    return self.a(x) * self.calls, old


def test_state_is_one_for_every_kind_of_call_and_tune_does_not_advance_it(folder):
    model = stateful(streams, history=torch.zeros(8))
    model.register_buffer("calls", torch.zeros(()))
    frozen = freeze(model, images())
    check(frozen, model, images())
    tune(frozen, images(), trials=1)
    x = images(3).requires_grad_()
    torch.testing.assert_close(frozen(x), model(x))
    check(frozen, model, images(1))
    frozen.history, model.history = torch.ones(8), torch.ones(8)
    check(frozen, model, images())
    frozen.history = torch.ones(3)
    with pytest.raises(InputError, match=r"history of size \[8\]"):
        frozen(images())


def test_a_global_cache_is_not_filled_with_fake_tensors():
    grid = cache(lambda size: torch.arange(float(size)))
    model = stateful(lambda m, x: m.a(x) + grid(x.shape[-1]))
    check(freeze(model, images()), model, images())
    assert type(grid(6)) is torch.Tensor


def test_a_model_that_writes_to_a_list_that_it_is_given_is_refused():
    def streams_through_a_list(self, frames):
        frames[1] = self.a(frames[0]) + frames[1]
        return frames[1]

    with pytest.raises(InputError, match="changes a list"):
        freeze(stateful(streams_through_a_list), ([images(), images()],))


def test_the_example_is_left_alone_by_a_model_that_writes_to_its_argument():
    model, x = stateful(lambda m, x: m.a(x.mul_(2))), images()
    kept, frozen = x.clone(), freeze(model, x)
    assert x.equal(kept)
    frozen(x)
    assert x.equal(2 * kept)


class StraightThrough(torch.autograd.Function):
    @staticmethod
    def forward(context, x):
        return x.tanh()

    @staticmethod
    def backward(context, gradient):
        return gradient


def stops_gradients(self, x):
    y = self.a(x)
    with torch.no_grad():
        gate = self.a(y).sigmoid()
        y.clamp_(-1, 1)
    return y * gate + x.detach().sin() * x + x.data


def gradient(model, x):
    return torch.autograd.grad(model(x.requires_grad_()).square().sum(), x)


@pytest.mark.parametrize("pickled", [False, True])
def test_gradients_stop_where_the_models_do(pickled):
    model, x = stateful(stops_gradients), images()
    frozen = freeze(model, x)
    frozen = pickle.loads(pickle.dumps(frozen)) if pickled else frozen
    torch.testing.assert_close(gradient(frozen, x), gradient(model, x))
    assert "convolution" not in operators_in(frozen, images())


def test_a_functions_own_backward_is_used_or_its_absence_named():
    model, x = stateful(lambda m, x: StraightThrough.apply(m.a(x))), images()
    frozen = freeze(model, x)
    torch.testing.assert_close(gradient(copy.deepcopy(frozen), x), gradient(model, x))
    without_code = pickle.loads(pickle.dumps(frozen))
    torch.testing.assert_close(without_code(x), model(x))
    with pytest.raises(InputError, match="StraightThrough's backward"):
        gradient(without_code, x)
