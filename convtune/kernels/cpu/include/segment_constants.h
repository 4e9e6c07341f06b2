// The segments of each axis, which geometry.py works out. convtune puts a kernel's own in place of these, which are
// for the example in geometry_constants.h.
#pragma once

// A run of outputs along one axis that all meet the same taps, and so never the padding. In terms of its Axis:
//
//   its i-th output is   first_output + i * output_step
//   its t-th tap is      first_tap + t * tap_step
//   these two read       first_input + i * per_pixel + t * per_tap
typedef struct {
  long first_output, outputs, first_tap, taps, first_input;
} Segment;

static const Segment kPlaneSegments[] = {{0, 1, 0, 1, 0}};
static const Segment kRowSegments[] = {{0, 1, 1, 2, 0}, {1, 12, 0, 3, 0}, {13, 1, 0, 2, 12}};
static const Segment kColSegments[] = {{0, 1, 1, 2, 0}, {1, 12, 0, 3, 0}, {13, 1, 0, 2, 12}};
