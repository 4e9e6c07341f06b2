from types import SimpleNamespace

from convtune.problem import Problem, parse_shape
from convtune.tuning.workers.timing import rotation


def test_a_strided_layer_rotates_through_as_many_buffers_as_the_pixels_that_it_reads_need():
    timer = SimpleNamespace(rotation_bytes=100 << 20)
    strided, dense = "32x256x56x56:512x256x1x1:stride=2", "32x256x28x28:512x256x1x1"
    assert [rotation(timer, Problem(parse_shape(text), "fprop", "float16")) for text in (strided, dense)] == [3, 3]
