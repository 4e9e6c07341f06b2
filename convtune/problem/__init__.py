"""Shapes and problems: frozen values that are valid once built, and their text."""

from convtune.problem.axis import Axis, Phase
from convtune.problem.dtypes import DTYPES, ITEMSIZE, check_dtype
from convtune.problem.notation import parse_shape
from convtune.problem.options import ConvOptions, make_conv
from convtune.problem.problem import CHOICES, CONV_OPS, LAYOUTS, OPS, Problem, Variant, check_op, ops_of
from convtune.problem.shapes import MAX_ELEMENTS, MAX_EXTENT, Conv, Mean, Shape, canonical_text, conv_text
from convtune.util.integers import ceil_div, round_up

__all__ = [
    "CHOICES",
    "CONV_OPS",
    "DTYPES",
    "ITEMSIZE",
    "LAYOUTS",
    "MAX_ELEMENTS",
    "MAX_EXTENT",
    "OPS",
    "Axis",
    "Conv",
    "ConvOptions",
    "Mean",
    "Phase",
    "Problem",
    "Shape",
    "Variant",
    "canonical_text",
    "ceil_div",
    "check_dtype",
    "check_op",
    "conv_text",
    "make_conv",
    "ops_of",
    "parse_shape",
    "round_up",
]
