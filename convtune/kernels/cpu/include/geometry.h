// The convolution as every family sees it, and where its pixels lie.
//
// The input is the tensor that the filter slides over, and the output has a pixel for each place where it stops.
// They are x and y in fprop, dy and dx in dgrad, and x and dy in wgrad. Channels come last, unless stated below.
#pragma once
#include "cpu/include/basics.h"

// One spatial axis. In fprop and wgrad, output o, tap t reads the input at  o * per_pixel + t * per_tap - pad.
//
// A strided dgrad would insert zeros into dy. It is cut instead into phases, each a dense convolution of dy that has
// every output_step-th output and every tap_step-th tap. Its taps go backwards through dy. See segments.h.
typedef struct {
  long input_size, output_size, filter_size;
  long pad;                    // before the input. In dgrad, that which the filter would need if it were turned around.
  long per_pixel, per_tap;     // steps in the input: outside dgrad, the stride and the dilation
  long output_step, tap_step;  // 1 outside dgrad
} Axis;

// ---- Constants. convtune puts a kernel's own values in place of these. ----
static const Axis kD = {1, 1, 1, 0, 1, 1, 1, 1};  // a 2-D convolution has one plane
static const Axis kH = {14, 14, 3, 1, 1, 1, 1, 1};
static const Axis kW = {14, 14, 3, 1, 1, 1, 1, 1};
#define kTaps 9L  // in the whole filter
#define kIsDgrad false
#define kGroups 1L
#define kGroupIn 64L  // channels of the input in a group
#define kGroupOut 64L  // channels of the output in a group
#define kInputIsNchw false
#define kOutputIsNchw false
#define kWeightsAreKcrs false  // and not KRSC
// ---- End of the constants. ----

#define kInChannels (kGroups * kGroupIn)
#define kOutChannels (kGroups * kGroupOut)
#define kInPixels (kD.input_size * kH.input_size * kW.input_size)  // in an image
#define kOutPixels (kD.output_size * kH.output_size * kW.output_size)

// The distances between two neighbouring pixels, and between two channels. All offsets are in floats.
#define kInPixelPitch (kInputIsNchw ? 1 : kInChannels)
#define kInChannelPitch (kInputIsNchw ? kInPixels : 1)
#define kOutPixelPitch (kOutputIsNchw ? 1 : kOutChannels)
#define kOutChannelPitch (kOutputIsNchw ? kOutPixels : 1)

// These return the offset of a pixel's first channel.
INLINE long input_offset(long image, long d, long h, long w) {
  return image * kInPixels * kInChannels + ((d * kH.input_size + h) * kW.input_size + w) * kInPixelPitch;
}

INLINE long output_offset(long image, long d, long h, long w) {
  return image * kOutPixels * kOutChannels + ((d * kH.output_size + h) * kW.output_size + w) * kOutPixelPitch;
}

INLINE long tap_number(long t, long r, long s) { return (t * kH.filter_size + r) * kW.filter_size + s; }

// The convolution's own, in every op.
INLINE long dilation(Axis axis) { return kIsDgrad ? -axis.per_tap * axis.output_step / axis.tap_step : axis.per_tap; }

// 0 <= at < input_size, in one comparison: a negative number is a large unsigned one.
INLINE bool is_inside(Axis axis, long at) { return (unsigned long)at < (unsigned long)axis.input_size; }
INLINE bool in_input(long d, long h, long w) { return is_inside(kD, d) && is_inside(kH, h) && is_inside(kW, w); }

typedef struct {
  long planes, rows, cols;
} Grid;

// A place in a batch of grids.
typedef struct {
  long image, plane, row, col;
} Pixel;

INLINE Grid output_grid(void) {
  const Grid grid = {kD.output_size, kH.output_size, kW.output_size};
  return grid;
}

INLINE Grid filter_grid(void) {
  const Grid grid = {kD.filter_size, kH.filter_size, kW.filter_size};
  return grid;
}

INLINE Pixel unravel(long number, Grid grid) {
  const long line = number / grid.cols, plane = line / grid.rows;
  const Pixel pixel = {plane / grid.planes, plane % grid.planes, line % grid.rows, number % grid.cols};
  return pixel;
}

// Moves a pixel from unravel(number) to unravel(number + 1), with no division.
INLINE void advance(Pixel* pixel, Grid grid) {
  if (++pixel->col < grid.cols) return;
  pixel->col = 0;
  if (++pixel->row < grid.rows) return;
  pixel->row = 0;
  if (grid.planes > 1 && ++pixel->plane < grid.planes) return;
  pixel->plane = 0;
  ++pixel->image;
}
