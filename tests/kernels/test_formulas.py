"""Formulas that are written as C give Python's answers, or say that they overflow."""

import itertools
import subprocess

import pytest

from convtune.kernels.cpu.formulas import FUNCTIONS, formulas_in_c
from convtune.util.expressions import Formulas, maximum, minimum, variable

LONGS = range(-(2**63), 2**63)
VALUES = (LONGS[0], -(2**32), -7, -2, -1, 0, 1, 3, 6, 2**31, 2**32, LONGS[-1])


def results_of(a, b):
    """Each is one operation, so it overflows only if its own value does."""
    return [a + b, a - b, a * b, 0 if b == 0 else a // b, a <= b, minimum(a, b), maximum(a, b), a * -3, a // 4, -5]


@pytest.mark.parametrize("language", ["c", "c++"])
def test_each_operation_agrees_with_python_at_any_values(language, tmp_path):
    blocks = []
    for size in results_of(variable("a"), variable("b")):
        statements, (result,), overflows = formulas_in_c(Formulas([size]), {"a": "values[0]", "b": "values[1]"})
        shown = f'if ({overflows}) puts("overflow"); else printf("%ld\\n", {result});'
        blocks.append("\n".join(["{", *statements, shown, "}"]))
    loop = f'for (long values[2]; scanf("%ld %ld", values, values + 1) == 2;) {{ {" ".join(blocks)} }}'
    source, program = f"#include <stdio.h>\n{FUNCTIONS}\nint main(void) {{ {loop} }}", tmp_path / "program"
    command = ["gcc", "-x", language, "-Wall", "-Werror", "-ftrapv", "-", "-o", program]
    subprocess.run(command, input=source, text=True, check=True)
    pairs = list(itertools.product(VALUES, repeat=2))
    printed = subprocess.check_output([program], input="\n".join(f"{a} {b}" for a, b in pairs), text=True)
    expected = [int(value) for pair in pairs for value in results_of(*pair)]
    assert printed.split() == [str(value) if value in LONGS else "overflow" for value in expected]
