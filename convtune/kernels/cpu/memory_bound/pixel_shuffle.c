// Moves channels into squares of pixels. Output (h, w, c) is in input pixel (h / kFactor, w / kFactor). With
// s = h % kFactor * kFactor + w % kFactor,  its channel there is  c * kFactor^2 + s,  or else  s * channels + c.

#include "cpu/memory_bound/gather.h"

// ---- Constants. convtune puts a kernel's own values in place of these. ----
#define kFactor 2L
#define kChannelsOuter true
// ---- End of the constants. ----

INLINE long shuffled_offset(const RowsParameters* p, long axis, AxisSizes sizes, long stride, long index) {
  if (axis == 0) return index * stride;
  return index / kFactor * stride + index % kFactor * (axis == 1 ? kFactor : 1) * (kChannelsOuter ? 1 : p->channels);
}

KERNEL(pixel_shuffle, RowsParameters) {
  gather(&p, task, shuffled_offset, kChannelsOuter ? kFactor * kFactor : 1, 0, (Run*)scratch);
}
