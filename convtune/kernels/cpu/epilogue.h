// The epilogue of every fprop and dgrad kernel:  out = activation(accumulator + bias + residual).
//
// A kernel that can starts its accumulators at `load_bias`, so that no add is left for the end. The residual may be the
// output itself, so each element of it must be read before that of the output is first written, and never after.
#pragma once
#include "cpu/activations.h"
#include "cpu/epilogue_constants.h"
#include "cpu/tasks.h"

typedef struct {
  const float* bias;  // may be null
  const float* residual;
  float low, high, slope;
  const float* output;  // A place in the residual is found from the same place in this.
} Epilogue;

// The parameters of a kernel that does a whole fprop or dgrad.
typedef struct {
  const float *input, *weights;
  float* output;
  Epilogue epilogue;
  Sizes sizes;
} ConvolveParameters;

// Of `count` channels, as in load_partial. Zeros, if there is none.
INLINE Vector load_bias(Epilogue epilogue, long channel, long count) {
  return epilogue.bias ? load_partial(epilogue.bias + channel, count) : broadcast(0);
}

// For a place in the output. The two lie alike.
INLINE const float* residual_for(Epilogue epilogue, const float* out) {
  return epilogue.residual + (out - epilogue.output);
}

// If not, `activate` would change nothing, and a kernel skips it.
INLINE bool has_activation(Epilogue epilogue) {
  return kActivation != kClamp || epilogue.low > -__builtin_inff() || epilogue.high < __builtin_inff();
}

// The value must include the bias and the residual.
INLINE Vector activate(Epilogue epilogue, Vector value) {
  switch (kActivation) {
    case kSilu: return times_sigmoid(value, value);
    case kGelu: return gelu(value);
    case kGeluTanh: return gelu_tanh(value);
    case kHardswish: return hardswish(value);
    case kSigmoid: return times_sigmoid(broadcast(1), value);
    case kLeakyRelu: return blend(value < 0, value * epilogue.slope, value);
    default: return clamp(value, epilogue.low, epilogue.high);
  }
}

// For `count` outputs that have just been stored, and so are still in L1. One copy of it serves many unrolled stores.
INLINE void activate_in_place(Epilogue epilogue, float* out, long count) {
  for (long at = 0; at < count; at += kLanes)
    store_partial(out + at, activate(epilogue, load_partial(out + at, count - at)), count - at);
}
