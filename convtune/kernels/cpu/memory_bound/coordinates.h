// Where an output pixel of a resized image lies in the input. Each float operation is the one that the host makes,
// since another order would round some coordinates to another pixel.
#pragma once
#include "cpu/memory_bound/rows.h"

typedef enum { kAsymmetric, kHalfPixel, kPytorchHalfPixel, kAlignCorners } Coordinates;

// ---- Constants. convtune puts a kernel's own values in place of these. ----
#define kCoordinates kHalfPixel
#define kDivides false  // as ONNX Runtime does. PyTorch multiplies by the inverse of the scale.
static const double kScales[] = {0, 2, 2};  // 0 stands for the output's size over the input's.
// ---- End of the constants. ----

INLINE float unclamped_coordinate(long axis, AxisSizes sizes, long index, bool is_linear) {
  const float half = kCoordinates == kAsymmetric ? 0 : 0.5f, input = sizes.input, output = sizes.output;
  if (sizes.output == 1 && (kCoordinates == kAlignCorners || kCoordinates == kPytorchHalfPixel)) return 0;
  if (kDivides) {
    const float scale = kScales[axis] ? (float)kScales[axis] : output / input;
    if (scale == 1) return index;
    return kCoordinates == kAlignCorners ? index * (input - 1) / (output - 1) : (index + half) / scale - half;
  }
  // PyTorch ignores the scale at these sizes.
  const bool is_plain_nearest = !is_linear && kCoordinates == kAsymmetric;
  if (sizes.output == sizes.input && (is_linear || is_plain_nearest)) return index;
  if (sizes.output == 2 * sizes.input && is_plain_nearest) return index * 0.5f;
  if (kCoordinates == kAlignCorners) return index * ((input - 1) / (output - 1));
  const float inverse = kScales[axis] ? (float)(1 / kScales[axis]) : input / output;
  const double product = (double)(index + half) * inverse;  // which is exact
  return (is_linear ? product : (double)(float)product) - half;  // Its linear kernel has a multiply-add here.
}

typedef struct {
  long pixel;
  float fraction;  // of the way to the next. It is 0 at the last.
} Coordinate;

INLINE Coordinate coordinate_of(long axis, AxisSizes sizes, long index, bool is_linear) {
  const float place = unclamped_coordinate(axis, sizes, index, is_linear);
  const long pixel = min(max((long)place, 0), sizes.input - 1);
  const Coordinate coordinate = {pixel, place < 0 || pixel == sizes.input - 1 ? 0 : place - pixel};
  return coordinate;
}
