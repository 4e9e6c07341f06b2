// The convolution, as every family sees it. convtune puts a kernel's own values in place of these, which are for
// fprop of 1x64x14x14:64x64x3x3:pad=1.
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
