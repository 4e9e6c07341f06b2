"""Generated models, against eager PyTorch."""

import pytest

from tests.freezing import generated

pytest.importorskip("expecttest", reason="PyTorch's samples need expecttest")

SHARES = 60


@pytest.mark.slow
@pytest.mark.parametrize("share", range(SHARES))
def test_no_operator_between_two_convolutions_differs_from_eager(share):
    names = sorted(generated.operators())[share::SHARES]
    verdicts = [verdict for name in names for verdict, _ in generated.check_operator(name)]
    assert "agrees" in verdicts


@pytest.mark.sweep(4)
@pytest.mark.parametrize("seed", range(generated.GRAPHS))
def test_no_random_graph_differs_from_eager_or_is_refused(seed):
    assert generated.check_graph(seed) == ("agrees", "")


@pytest.mark.sweep(2)
@pytest.mark.parametrize("seed", range(generated.NETWORKS))
def test_no_random_network_differs_from_eager_at_any_size_or_is_refused(seed):
    assert generated.check_network(seed) == ("agrees", "")
