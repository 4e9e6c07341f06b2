// Resizes an image by copying the nearest pixel.

#include "cpu/memory_bound/coordinates.h"
#include "cpu/memory_bound/gather.h"

typedef enum { kFloor, kCeil, kRoundPreferFloor, kRoundPreferCeil } Rounding;

// ---- Constants. convtune puts a kernel's own values in place of these. ----
#define kRounding kFloor
// ---- End of the constants. ----

#define kNearlyATie (kDivides ? 1e-6 : 0)  // ONNX Runtime rounds what is so near to a half as if it were one.

INLINE bool rounds_up(double fraction) {
  if (kRounding == kRoundPreferFloor) return fraction > 0.5 + kNearlyATie;
  if (kRounding == kRoundPreferCeil) return fraction >= 0.5 - kNearlyATie;
  return kRounding == kCeil && fraction > 0;
}

INLINE long nearest_offset(const RowsParameters* p, long axis, AxisSizes sizes, long stride, long index) {
  if (is_copy(p)) return index * stride;
  const Coordinate coordinate = coordinate_of(axis, sizes, index, false);
  return (coordinate.pixel + rounds_up(coordinate.fraction)) * stride;
}

KERNEL(nearest, RowsParameters) { gather(&p, task, nearest_offset, 1, 0, (Run*)scratch); }
