"""Tells who ran each convolution, by what PyTorch's profiler saw within its operator."""

from contextlib import contextmanager
from unittest import mock

import torch

from convtune.backends.base import Sequencer

_OPERATORS = {"aten::convolution": "forward", "aten::convolution_backward": "backward"}


@contextmanager
def servers():
    """Yields a list, which gains ("forward" or "backward", "convtune" or "pytorch") for each call of the operator."""
    calls, run = [], Sequencer.run

    def marked(*arguments):
        with torch.profiler.record_function("our launches"):
            run(*arguments)

    with mock.patch.object(Sequencer, "run", marked), torch.autograd.profiler.profile() as profile:
        yield calls
    for event in sorted(profile.function_events, key=lambda each: each.time_range.start):
        if event.name in _OPERATORS and not _contains(event, event.name):  # a transform calls it again, further down
            calls.append((_OPERATORS[event.name], "convtune" if _contains(event, "our launches") else "pytorch"))


def _contains(event, name):
    return any(child.name == name or _contains(child, name) for child in event.cpu_children)
