"""Winograd's method is as good as a direct sum on any input. Every form is compared with a float64 sum."""

import itertools
from dataclasses import dataclass
from functools import cache

import numpy as np
import pytest

from convtune.backends.base import POISON, Sequencer, load_steps
from convtune.backends.cpu.backend import native, native_with
from convtune.costmodel import best_config
from convtune.problem import Problem, parse_shape, reference

# Both are by the side of a patch, and are factors of the norms of an output's window and of its filter.
STATED_BOUND_PER_TERM = {2: 2.0**-24, 4: 2.0**-22}  # as in docs/kernels.md
BOUND_FOR_RANDOM_WEIGHTS = {2: 2.0**-19, 4: 2.0**-16}  # tighter, since their terms mostly cancel


@dataclass(frozen=True)
class Form:
    """A kernel, seen as fprop. Its input is [n, *image, c], and its weights are [k, *taps, c]."""

    kernel: str
    patch: int
    shape: str
    op: str = "fprop"
    layout: str = "nhwc"

    def __str__(self):
        return f"{self.kernel}-{self.patch}-{self.op}-{self.layout}-{self.shape}"

    @property
    def problem(self):
        return Problem(parse_shape(self.shape), self.op, "float32", self.layout, prepared=self.patch == 4)

    def draw(self, rng):
        problem = self.problem
        x, w = (rng.standard_normal(problem.tensors[name], np.float32) for name in (problem.inputs[0], "w"))
        return x, self.turned(w).copy()

    def turned(self, w):
        """Converts between dgrad's weights and those of the fprop that does the same."""
        return np.flip(w.swapaxes(0, -1), range(1, w.ndim - 1)) if self.op == "dgrad" else w

    def run(self, x, w, bias=None, threads=None):
        problem, plan = self.problem, plan_of(self)
        given = {problem.inputs[0]: x, "w": self.turned(w)}
        arrays = {name: np.ascontiguousarray(each.transpose(problem.stored_axes(name))) for name, each in given.items()}
        arrays[problem.output] = np.full(problem.elements(problem.output), np.nan, np.float32)
        if bias is not None:
            arrays["bias"] = bias
        backend = native_with(threads) if threads else native()
        workspace = {name: backend.allocate(extent.bytes) for name, extent in plan.workspace.items()}
        for name, memory in workspace.items():
            backend.fill(memory.pointer, POISON, plan.workspace[name].bytes)
        pointers = {name: each.ctypes.data for name, each in arrays.items()}
        Sequencer(load_steps(backend, plan))(pointers | {name: each.pointer for name, each in workspace.items()})
        return reference.channels_last(problem, problem.output, arrays[problem.output])

    def exact(self, x, w):
        """Adds up one tap at a time, and leaves the padding out."""
        y = np.zeros((*self.problem.tensors[self.problem.output][:-1], len(w)))
        pads = (np.array(y.shape[1:-1]) - x.shape[1:-1] + w.shape[1:-1] - 1) // 2
        for tap in np.ndindex(w.shape[1:-1]):
            shifts = tap - pads
            first, end = np.maximum(-shifts, 0), np.minimum(y.shape[1:-1], x.shape[1:-1] - shifts)
            inputs = x[:, *map(slice, first + shifts, end + shifts)].astype(float)
            with np.errstate(invalid="ignore"):
                y[:, *map(slice, first, end)] += np.einsum("...c,kc->...k", inputs, w[:, *tap].astype(float))
        return y

    def window_norms(self, x, w):
        return np.sqrt(self.exact(x.astype(float) ** 2, np.ones((1, *w.shape[1:]))))

    def assert_within_bound(self, x, w, bound=None):
        """An output's error depends on its own window and its own filter alone."""
        y, exact, bound = self.run(x, w), self.exact(x, w), bound or BOUND_FOR_RANDOM_WEIGHTS[self.patch]
        finite = np.isfinite(exact)
        np.testing.assert_array_equal(y[~finite], exact[~finite])
        filter_norms = np.linalg.norm(w.reshape(len(w), -1).astype(float), axis=1)
        with np.errstate(invalid="ignore"):
            errors, allowed = np.abs(y - exact), bound * self.window_norms(x, w) * filter_norms
        assert (errors <= allowed + 2.0**-126)[finite].all()

    def assert_as_good_as_a_sum(self, x, w):
        """This stricter bound depends on the output's own terms alone, so a large value times zero adds nothing."""
        errors = np.abs(self.run(x, w) - self.exact(x, w))
        assert (errors <= 2.0**-15 * self.exact(np.abs(x), np.abs(w))).all()


@cache
def plan_of(form):
    settings = {"kernel": form.kernel, "patch": form.patch, "tile_m": 5, "tile_v": 2, "block_m": 4}
    if form.kernel == "cpu_winograd" and form.layout == "nchw":
        settings["copies"] = 0
    return best_config(form.problem, native().device, settings).plan(form.problem, native().device)


FORMS = [
    Form("cpu_winograd", 4, "2x32x18x21:40x32x3x3:pad=1"),
    Form("cpu_winograd", 2, "2x52x13x14:48x52x3x3", "dgrad", "nchw"),
    Form("cpu_winograd", 4, "2x16x4x9x10:36x16x3x3x3:pad=1", layout="nchw"),
    Form("cpu_winograd_nonfused", 4, "2x72x14x15:32x72x3x3:pad=1", "dgrad"),
    Form("cpu_winograd_nonfused", 2, "2x32x4x7x8:36x32x2x3x3:pad=1,3,0"),
]


@pytest.fixture(params=FORMS, ids=str)
def form(request):
    return request.param


@pytest.fixture
def rng():
    return np.random.default_rng(0)


def anywhere(rng, shape):
    return tuple(rng.integers(shape))


@pytest.mark.sweep(16)
@pytest.mark.parametrize("value", [30, 1e3, -1e6, 1e18, 1e30, np.inf, -np.inf, np.nan])
def test_an_outlier_reaches_only_its_own_outputs(form, rng, value):
    for _ in range(2):
        x, w = form.draw(rng)
        x[anywhere(rng, x.shape)] = value
        x[anywhere(rng, x.shape[:-1])] = value
        form.assert_within_bound(x, w)


@pytest.mark.parametrize("factor", [1, 4, 8, 16, 32])
def test_the_stated_bound_holds_up_to_the_limit_of_the_guard_where_no_terms_cancel(form, rng, factor):
    x, w = form.draw(rng)
    x = np.abs(x) + 1
    x[rng.random(x.shape[:-1]) < 0.03] *= factor
    form.assert_within_bound(x, w + 1, STATED_BOUND_PER_TERM[form.patch] * w[0].size)


@pytest.mark.parametrize("scale", [0, 1e-30, 1e-6, 0.1, 1e6])
def test_regions_of_another_scale_do_not_disturb_each_other(form, rng, scale):
    for axis in range(1, len(form.problem.tensors["x"]) - 1):
        x, w = form.draw(rng)
        x.swapaxes(0, axis)[rng.integers(1, x.shape[axis]) :] *= scale
        form.assert_within_bound(x, w)


@pytest.mark.parametrize(
    ("x_scale", "w_scale"), [(1e37, 1e-3), (1e-3, 1e37), (1e17, 1e6), (1e17, 1e19), (1e-25, 1), (1, 1e-30)]
)
def test_values_near_overflow_and_underflow(form, rng, x_scale, w_scale):
    x, w = form.draw(rng)
    form.assert_within_bound(x * np.float32(x_scale), w * np.float32(w_scale))


def test_a_loud_channel_with_small_weights_hides_no_outlier(form, rng):
    x, w = form.draw(rng)
    x[..., 0] *= 1e6
    w[..., 0] *= 1e-6
    x[(*anywhere(rng, x.shape[:-1]), 1)] = 1e5
    form.assert_as_good_as_a_sum(x, w)


@pytest.mark.parametrize("where", ["weight", "filter", "tap"])
def test_an_outlying_weight_reaches_only_outputs_whose_inputs_it_meets(form, rng, where):
    x, w = form.draw(rng)
    k, *tap, c = anywhere(rng, w.shape)
    w[{"weight": (k, *tap, c), "filter": (k, ..., c), "tap": (k, *tap)}[where]] *= 1e7
    x[..., c] *= rng.random(x.shape[:-1]) < 0.1
    form.assert_as_good_as_a_sum(x, w)


def test_a_mask_of_tiny_weights_counts_as_a_mask(form, rng):
    x, w = form.draw(rng)
    x[..., ::2] *= (rng.random(x.shape[:-1]) < 0.05)[..., None]
    k, *_, col, c = np.indices(w.shape)
    for mask in c % 2 == k % 2, (c + col) % 2 == 0:
        form.assert_as_good_as_a_sum(x, np.where(mask, w, w * 1e-9))


@pytest.mark.parametrize("value", [np.inf, -np.inf, np.nan])
def test_a_weight_that_is_not_finite(form, rng, value):
    x, w = form.draw(rng)
    w.flat[0] = w[anywhere(rng, w.shape)] = value
    y, exact = form.run(np.maximum(x, 0), w), form.exact(np.maximum(x, 0), w)
    np.testing.assert_allclose(y, exact, atol=1e-3)


def masks(rng, shape):
    """Each says which weights are kept."""
    k, *taps, c = np.indices(shape)
    order, centre = np.ravel_multi_index(taps, shape[1:-1]), np.prod(shape[1:-1]) // 2
    yield taps[0] < shape[1] - 1  # causal in rows, or in depth
    yield (order < centre) | ((order == centre) & (c % 3 < k % 3))  # PixelCNN's
    yield (order != centre) | (c != k)
    yield c % 2 == k % 2
    yield np.arange(k.size).reshape(shape) != rng.integers(k.size)


@pytest.mark.parametrize("factor", [1.5, 255, 1e30])
def test_an_output_is_bit_for_bit_independent_of_inputs_that_its_mask_hides(form, rng, factor):
    x, w = form.draw(rng)
    for mask in masks(rng, w.shape):
        k, *_, c = np.argwhere(~mask)[-1]
        changed = np.zeros(x.shape, bool)
        changed[..., c] = rng.random(x.shape[:-1]) < 0.1
        is_hidden = form.exact(changed, mask) == 0
        is_hidden &= ~mask.reshape(len(w), -1).all(axis=1)
        assert is_hidden[..., k].any()
        before, after = form.run(x, w * mask), form.run(np.where(changed, x * np.float32(factor), x), w * mask)
        np.testing.assert_array_equal(before[is_hidden], after[is_hidden])
        np.testing.assert_allclose(before, form.exact(x, w * mask), atol=1e-3)


@pytest.mark.parametrize("density", [0.001, 0.02, 0.2])
def test_a_sum_of_non_negative_terms_is_not_negative(form, rng, density):
    x, w = form.draw(rng)
    x = np.abs(x) * (rng.random(x.shape) < density)
    signs = np.where(np.arange(x.shape[-1]) % 2, 1, -1).astype(np.float32)  # so that the weights have both
    for power, sign in itertools.product((1, 8), (1, signs)):
        assert form.run(x * sign, np.abs(w) ** power * sign).min() >= 0


@pytest.mark.parametrize("density", [0, 0.02, 0.5])
def test_a_window_of_zeros_gives_exactly_the_bias(form, rng, density):
    x, w = form.draw(rng)
    x *= (rng.random(x.shape[:-1]) < density)[..., None]
    x[..., :5, :] = 0
    bias = rng.standard_normal(len(w), np.float32)
    is_blank = form.window_norms(x, w)[..., 0] == 0
    assert is_blank.any()
    assert (form.run(x, w, bias)[is_blank] == bias).all()
    form.assert_within_bound(x, w)


def test_a_result_depends_neither_on_threads_nor_on_the_other_image(form, rng):
    x, w = form.draw(rng)
    x *= np.exp(rng.standard_normal(x.shape[:-1], np.float32))[..., None]  # near the guard's limit
    y = form.run(x, w, threads=1)
    np.testing.assert_array_equal(form.run(x, w, threads=3), y)
    for other in 0, 1e6, np.nan:
        np.testing.assert_array_equal(form.run(np.stack([np.full_like(x[0], other), x[0]]), w)[1], y[0])
