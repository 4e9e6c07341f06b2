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

// ONNX Runtime copies an image that keeps its size, whatever the scales.
INLINE bool is_copy(const RowsParameters* p) {
  const Sizes s = p->sizes;
  return kDivides && s.d.input == s.d.output && s.h.input == s.h.output && s.w.input == s.w.output;
}

INLINE float unclamped_coordinate(long axis, AxisSizes sizes, long index, bool is_linear) {
  const float half = kCoordinates == kAsymmetric ? 0 : 0.5f, input = sizes.input, output = sizes.output;
  if (sizes.output == 1 && (kCoordinates == kAlignCorners || kCoordinates == kPytorchHalfPixel)) return 0;
  if (kDivides) {
    const float scale = kScales[axis] ? (float)kScales[axis] : output / input;
    if (scale == 1) return index;
    return kCoordinates == kAlignCorners ? index * (input - 1) / (output - 1) : (index + half) / scale - half;
  }
  if (is_linear && sizes.output == sizes.input) return index;  // whatever the scale
  if (kCoordinates == kAlignCorners) return index * ((input - 1) / (output - 1));
  const float inverse = kScales[axis] ? (float)(1 / kScales[axis]) : input / output;
  if (is_linear) return (double)(index + half) * inverse - half;  // which rounds once, as a multiply-add does
  return rounded(broadcast((index + half) * inverse))[0] - half;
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
