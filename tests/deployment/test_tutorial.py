"""The tutorial's blocks run in order, on the model that it names."""

import re
import shlex
from pathlib import Path

import numpy as np
import pytest

import convtune
from tests import commands

PAGE = (Path(__file__).parents[2] / "docs" / "tutorial.md").read_text()


@pytest.mark.slow(minutes=True)
def test_the_tutorial_gives_the_published_models_answers(folder):
    torch = pytest.importorskip("torch", reason="PyTorch is not installed")
    pytest.importorskip("transformers", reason="transformers is not installed")
    names = {}
    try:
        for language, code in re.findall(r"^```(\w+)\n(.*?)^```", PAGE, re.MULTILINE | re.DOTALL):
            if language == "python":
                exec(code, names)
            elif code.startswith("convtune"):
                commands.convtune(*shlex.split(code)[1:])
    finally:
        convtune.use_tables()
    images = torch.randn(2, 3, 96, 130)
    with torch.no_grad():
        expected = names["model"](images).logits
    np.testing.assert_allclose(names["served"](images).logits, expected, atol=1e-3)
    np.testing.assert_allclose(names["session"].run(None, {"image": images.numpy()})[0], expected, atol=1e-3)
