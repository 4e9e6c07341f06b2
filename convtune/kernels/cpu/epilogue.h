// The epilogue of every fprop and dgrad kernel:  out = clamp(accumulator + bias, low, high).
//
// A kernel that can starts its accumulators at `load_bias`, so that no add is left for the end.
#pragma once
#include "cpu/vectors.h"

typedef struct {
  const float* bias;  // may be null
  float low, high;
} Epilogue;

// Of `count` channels, as in load_partial. Zeros, if there is none.
INLINE Vector load_bias(Epilogue epilogue, long channel, long count) {
  return epilogue.bias ? load_partial(epilogue.bias + channel, count) : broadcast(0);
}

// If not, `activate` would change nothing, and a kernel skips it.
INLINE bool has_activation(Epilogue epilogue) {
  return epilogue.low > -__builtin_inff() || epilogue.high < __builtin_inff();
}

// The value must include the bias. A NaN fails both comparisons, and so is kept.
INLINE Vector activate(Epilogue epilogue, Vector value) {
  value = blend(value < epilogue.low, broadcast(epilogue.low), value);
  return blend(value > epilogue.high, broadcast(epilogue.high), value);
}

// For `count` outputs that have just been stored, and so are still in L1.
INLINE void activate_in_place(Epilogue epilogue, float* out, long count) {
  for (long at = 0; at < count; at += kLanes)
    store_partial(out + at, activate(epilogue, load_partial(out + at, count - at)), count - at);
}
