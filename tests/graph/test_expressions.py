"""The formulas of a deep model."""

from convtune.util.expressions import Formulas, maximum, minimum, variable


def _deep(size, last):
    for _ in range(1000):
        size = maximum(size + 1, 0) - minimum(1, size) + size % 2
    return size // last


def test_a_deep_formula_whose_parts_are_shared_can_be_compared_and_evaluated():
    first, second, other = (_deep(variable("height"), last) for last in (2, 2, 3))
    assert [first == second, hash(first) == hash(second), first == other] == [True, True, False]
    assert Formulas([first, other])({"height": 41}) == [_deep(41, 2), _deep(41, 3)]
