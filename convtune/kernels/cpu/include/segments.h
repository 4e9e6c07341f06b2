// Each axis of the output is cut into segments, so that a kernel need neither test for padding nor multiply by it.
// In a strided dgrad each phase is cut by itself.
#pragma once
#include "cpu/include/geometry.h"

// A run of outputs along one axis that all meet the same taps, and so never the padding. In terms of its Axis:
//
//   its i-th output is   first_output + i * output_step
//   its t-th tap is      first_tap + t * tap_step
//   these two read       first_input + i * per_pixel + t * per_tap
typedef struct {
  long first_output, outputs, first_tap, taps, first_input;
} Segment;

// ---- Constants. convtune puts a kernel's own values in place of these. ----
static const Segment kPlaneSegments[] = {{0, 1, 0, 1, 0}};
static const Segment kRowSegments[] = {{0, 1, 1, 2, 0}, {1, 12, 0, 3, 0}, {13, 1, 0, 2, 12}};
static const Segment kColSegments[] = {{0, 1, 1, 2, 0}, {1, 12, 0, 3, 0}, {13, 1, 0, 2, 12}};
// ---- End of the constants. ----

// These return the place of a segment's i-th output, and the input that it reads through the segment's first tap.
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

// Returns one output as a segment of its own. `segments` are all those of its axis.
INLINE Segment segment_of(Axis axis, const Segment* segments, long output) {
  if (axis.output_size > 1)
    while (!contains(axis, segments, output)) ++segments;
  const Segment own = {output, 1, segments->first_tap, segments->taps,
                       input_at(axis, segments, index_in(axis, segments, output))};
  return own;
}

// A segment's taps in depth, written so that a 2-D kernel has no loop over them.
INLINE long tap_planes(long taps) { return COUNT(kPlaneSegments) == 1 ? kPlaneSegments[0].taps : taps; }

// These return the distance from the first tap of some segments to their tap (t, r, s), in the filter and the input.
INLINE long filter_tap_offset(long t, long r, long s) {
  return tap_number(t * kD.tap_step, r * kH.tap_step, s * kW.tap_step);
}

INLINE long input_tap_offset(long t, long r, long s) {
  return input_offset(0, t * kD.per_tap, r * kH.per_tap, s * kW.per_tap);
}
