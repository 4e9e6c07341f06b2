"""No class or type's name means two things."""

import ast
import re
from collections import defaultdict
from pathlib import Path

import convtune

# PyTorch's layer is the runtime's, and the emulator may not import the plan's name for NumPy's arrays.
ONE_MEANING = {"Conv2d", "Array"}


def types_in(path):
    for node in ast.parse(path.read_text()).body:
        if isinstance(node, ast.ClassDef):
            yield node.name.lstrip("_")
        # A plain name on the right is a released name that is kept, and a call makes a value or a type variable.
        elif isinstance(node, ast.Assign) and isinstance(node.value, ast.Subscript | ast.BinOp):
            yield from re.findall(r"^_?([A-Z][a-z]\w*)$", ast.unparse(node.targets[0]))


def test_each_is_defined_once():
    homes = defaultdict(list)
    for path in Path(convtune.__file__).parent.rglob("*.py"):
        for name in types_in(path):
            homes[name].append(str(path))
    twice = {name: paths for name, paths in homes.items() if len(paths) > 1}
    assert twice.keys() == ONE_MEANING, twice
