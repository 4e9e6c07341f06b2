// Pads or crops each axis of an image.

#include "cpu/memory_bound/gather.h"

typedef enum { kConstant, kReflect, kReplicate, kCircular } Mode;

// ---- Constants. convtune puts a kernel's own values in place of these. ----
#define kMode kReflect
#define kValue 0.0f
// ---- End of the constants. ----

INLINE long wrapped(long index, long period) { return (index % period + period) % period; }

NOINLINE long padded_offset(const RowsParameters* p, long axis, AxisSizes sizes, long stride, long index) {
  const long place = index - sizes.pad, last = sizes.input - 1;
  if (place >= 0 && place <= last) return place * stride;
  if (kMode == kConstant) return kOutside;
  if (kMode == kReplicate || last == 0) return max(min(place, last), 0) * stride;
  if (kMode == kReflect) return min(wrapped(place, 2 * last), wrapped(-place, 2 * last)) * stride;
  // As in PyTorch, only what is left after cropping is repeated.
  const Range kept = {min(max(-sizes.pad, 0), last), min(sizes.output - sizes.pad, sizes.input)};
  return (kept.first + wrapped(place - kept.first, max(length(kept), 1))) * stride;
}

KERNEL(pad, RowsParameters) { gather(&p, task, padded_offset, 1, kValue, (Run*)scratch); }
