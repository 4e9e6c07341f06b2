// Each axis of the output is cut into segments, so that a kernel need neither test for padding nor multiply by it.
// In a strided dgrad each phase is cut by itself.
#pragma once
#include "cpu/geometry.h"
#include "cpu/segment_constants.h"

// Where a segment's i-th output is, and what that reads through the segment's first tap.
INLINE long output_at(Axis axis, const Segment* segment, long i) {
  return segment->first_output + i * axis.output_step;
}

INLINE long input_at(Axis axis, const Segment* segment, long i) { return segment->first_input + i * axis.per_pixel; }

// The inverse of output_at.
INLINE long index_in(Axis axis, const Segment* segment, long output) {
  return (output - segment->first_output) / axis.output_step;
}

INLINE bool contains(Axis axis, const Segment* segment, long output) {
  const long i = index_in(axis, segment, output);
  return i >= 0 && i < segment->outputs && output_at(axis, segment, i) == output;
}

INLINE const Segment* segment_of_row(long row) {
  const Segment* segment = kRowSegments;
  while (!contains(kH, segment, row)) ++segment;
  return segment;
}

// From the first tap of a pair of segments to its tap (r, s): in the filter, and in the input.
INLINE long filter_tap_offset(long r, long s) { return r * kH.tap_step * kW.filter_size + s * kW.tap_step; }
INLINE long input_tap_offset(long r, long s) { return input_offset(0, r * kH.per_tap, s * kW.per_tap); }
