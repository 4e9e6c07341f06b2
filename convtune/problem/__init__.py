"""Shapes and problems: frozen values that are valid once built, and their text."""

from convtune.problem.conv.axis import Axis
from convtune.problem.conv.shape import Conv, ConvOptions
from convtune.problem.dtypes import DTYPES
from convtune.problem.mean.shape import Mean
from convtune.problem.operator import Shape
from convtune.problem.problem import CHOICES, CONV_OPS, LAYOUTS, Problem, Variant
from convtune.problem.registry import OPS, check_op, parse_shape

__all__ = [
    "CHOICES",
    "CONV_OPS",
    "DTYPES",
    "LAYOUTS",
    "OPS",
    "Axis",
    "Conv",
    "ConvOptions",
    "Mean",
    "Problem",
    "Shape",
    "Variant",
    "check_op",
    "parse_shape",
]
