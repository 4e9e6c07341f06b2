// Each axis of the output is cut into segments, so that a kernel need neither test for padding nor multiply by it.
// In a strided dgrad each phase is cut by itself. geometry.py counts the same segments.
#pragma once
#include "cpu/include/geometry.h"

// A run of outputs along one axis, and some of their taps. In terms of its Axis:
//
//   its i-th output is   first_output + i * output_step
//   its t-th tap is      first_tap + t * tap_step
//   these two read       first_input + i * per_pixel + t * per_tap
typedef struct {
  long first_output, outputs, first_tap, taps, first_input;
} Segment;

// Returns the rest of an output's phase, with all the phase's taps. Unlike a segment, it may meet the padding.
INLINE Segment phase_from(Axis axis, AxisSizes sizes, long output) {
  const long outputs = ceil_div(sizes.output - output, axis.output_step);
  Segment phase = {output, outputs, 0, axis.filter_size, output * axis.per_pixel - sizes.pad};
  if (!kIsDgrad) return phase;
  // Tap t reads dy at (reach - t * dilation) / stride, where that is whole.
  const long reach = output - sizes.pad + (axis.filter_size - 1) * dilation(axis);
  const long first_taps = min(axis.tap_step, axis.filter_size);
  while (phase.first_tap < first_taps && (reach - phase.first_tap * dilation(axis)) % axis.output_step != 0)
    ++phase.first_tap;
  phase.taps = phase.first_tap < first_taps ? ceil_div(axis.filter_size - phase.first_tap, axis.tap_step) : 0;
  phase.first_input = (reach - phase.first_tap * dilation(axis)) / axis.output_step;
  return phase;
}

// Returns the outputs from this one on that meet the same taps within the input, and just those taps.
INLINE Segment segment_from(Axis axis, AxisSizes sizes, long output) {
  const Segment phase = phase_from(axis, sizes, output);
  // The taps are counted here in the order of their inputs, which in dgrad is from the last.
  const long step = kIsDgrad ? -axis.per_tap : axis.per_tap;
  const long lowest = kIsDgrad ? phase.first_input - (phase.taps - 1) * step : phase.first_input;
  const Range inside = range_inside(lowest, step, sizes.input);
  const long first = min(inside.first, phase.taps), end = min(inside.end, phase.taps);

  long outputs = phase.outputs;  // The segment ends where a tap enters the input, or leaves it.
  if (first > 0) outputs = min(outputs, ceil_div(-(lowest + (first - 1) * step), axis.per_pixel));
  if (end > first) outputs = min(outputs, ceil_div(sizes.input - (lowest + (end - 1) * step), axis.per_pixel));
  const long skipped = kIsDgrad ? phase.taps - end : first;
  const Segment segment = {output, outputs, phase.first_tap + skipped * axis.tap_step, end - first,
                           phase.first_input + skipped * axis.per_tap};
  return segment;
}

// These return the place of a segment's i-th output, and the input that it reads through the segment's first tap.
INLINE long output_at(Axis axis, Segment segment, long i) { return segment.first_output + i * axis.output_step; }
INLINE long input_at(Axis axis, Segment segment, long i) { return segment.first_input + i * axis.per_pixel; }

// Moves on to the next segment of the phase, or to the next phase. Returns false after the last.
INLINE bool next_segment(Axis axis, AxisSizes sizes, Segment* segment) {
  long output = output_at(axis, *segment, segment->outputs);
  if (output >= sizes.output) {
    output = output % axis.output_step + 1;
    if (output >= min(axis.output_step, sizes.output)) return false;
  }
  *segment = segment_from(axis, sizes, output);
  return true;
}

#define FOR_EACH_SEGMENT(name, axis, sizes) for (Segment name = {0, 0, 0, 0, 0}; next_segment(axis, sizes, &name);)

// Returns a segment's taps, as a constant if all segments have just one. So a 2-D kernel has no loop in depth.
INLINE long taps_met(Axis axis, AxisSizes constant, long taps) {
  if (axis.filter_size > 1 || axis.output_step > 1 || constant.pad != 0) return taps;
  return constant.input == kGiven || (constant.output - 1) * axis.per_pixel < constant.input ? 1 : taps;
}

// These return the distance from the first tap of some segments to their tap (t, r, s), in the filter and the input.
INLINE long filter_tap_offset(long t, long r, long s) {
  return tap_number(t * kD.tap_step, r * kH.tap_step, s * kW.tap_step);
}

INLINE long input_tap_offset(Sizes sizes, long t, long r, long s) {
  return input_offset(sizes, 0, t * kD.per_tap, r * kH.per_tap, s * kW.per_tap);
}
