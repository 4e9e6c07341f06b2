// The convolution as every family sees it, and where its pixels lie.
//
// The input is the tensor that the filter slides over, and the output has a pixel for each place where it stops.
// They are x and y in fprop, dy and dx in dgrad, and x and dy in wgrad. Channels come last, unless stated below.
#pragma once
#include "cpu/include/tasks.h"

// One spatial axis. In fprop and wgrad, output o, tap t reads the input at  o * per_pixel + t * per_tap - pad.
//
// A strided dgrad would insert zeros into dy. It is cut instead into phases, each a dense convolution of dy that has
// every output_step-th output and every tap_step-th tap. Its taps go backwards through dy. See segments.h.
typedef struct {
  long filter_size;
  long per_pixel, per_tap;     // steps in the input: outside dgrad, the stride and the dilation
  long output_step, tap_step;  // 1 outside dgrad
} Axis;

#define kGiven __LONG_MAX__  // stands for a size that is not compiled in

// ---- Constants. convtune puts a kernel's own values in place of these. ----
static const Sizes kSizes = {kGiven, {1, 1, 0}, {14, 14, 1}, {kGiven, kGiven, kGiven}, 64, kGiven};
static const Axis kD = {1, 1, 1, 1, 1};  // a 2-D convolution has one plane
static const Axis kH = {3, 1, 1, 1, 1};
static const Axis kW = {3, 1, 1, 1, 1};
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

INLINE long known_size(long constant, long given) { return constant == kGiven ? given : constant; }

INLINE AxisSizes known_axis(AxisSizes constant, AxisSizes given) {
  const AxisSizes sizes = {known_size(constant.input, given.input), known_size(constant.output, given.output),
                           known_size(constant.pad, given.pad)};
  return sizes;
}

// Every function that is not INLINE passes its sizes through this, so that the compiler sees those that are constants.
INLINE Sizes known(Sizes given) {
  const Sizes sizes = {given.batch, known_axis(kSizes.d, given.d), known_axis(kSizes.h, given.h),
                       known_axis(kSizes.w, given.w), known_size(kSizes.input_pitch, given.input_pitch),
                       known_size(kSizes.output_pitch, given.output_pitch)};
  return sizes;
}

// These count the pixels of one image.
INLINE long in_pixels(Sizes sizes) { return sizes.d.input * sizes.h.input * sizes.w.input; }
INLINE long out_pixels(Sizes sizes) { return sizes.d.output * sizes.h.output * sizes.w.output; }

// These return the distance between two channels. All offsets are in floats.
INLINE long in_channel_pitch(Sizes sizes) { return kInputIsNchw ? in_pixels(sizes) : 1; }
INLINE long out_channel_pitch(Sizes sizes) { return kOutputIsNchw ? out_pixels(sizes) : 1; }

// These return the offset of a pixel's first channel.
INLINE long input_offset(Sizes sizes, long image, long d, long h, long w) {
  const long first = image * in_pixels(sizes), pixel = (d * sizes.h.input + h) * sizes.w.input + w;
  return kInputIsNchw ? first * kInChannels + pixel : (first + pixel) * sizes.input_pitch;
}

INLINE long output_offset(Sizes sizes, long image, long d, long h, long w) {
  const long first = image * out_pixels(sizes), pixel = (d * sizes.h.output + h) * sizes.w.output + w;
  return kOutputIsNchw ? first * kOutChannels + pixel : (first + pixel) * sizes.output_pitch;
}

INLINE long tap_number(long t, long r, long s) { return (t * kH.filter_size + r) * kW.filter_size + s; }

// The convolution's own, in every op.
INLINE long dilation(Axis axis) { return kIsDgrad ? -axis.per_tap * axis.output_step / axis.tap_step : axis.per_tap; }

// 0 <= at < input, in one comparison: a negative number is a large unsigned one.
INLINE bool is_inside(AxisSizes axis, long at) { return (unsigned long)at < (unsigned long)axis.input; }

INLINE bool in_input(Sizes sizes, long d, long h, long w) {
  return is_inside(sizes.d, d) && is_inside(sizes.h, h) && is_inside(sizes.w, w);
}

typedef struct {
  long planes, rows, cols;
} Grid;

// A place in a batch of grids.
typedef struct {
  long image, plane, row, col;
} Pixel;

INLINE Grid output_grid(Sizes sizes) {
  const Grid grid = {sizes.d.output, sizes.h.output, sizes.w.output};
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
