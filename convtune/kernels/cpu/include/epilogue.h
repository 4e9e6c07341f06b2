// The epilogue of every fprop and dgrad kernel:  out = activation(accumulator + bias + residual). Each of those steps,
// which problem/epilogue.py lists, has a function here, and a kernel calls it wherever it costs least.
//
// A kernel that can starts its accumulators at `load_bias`, so that no add is left for the end. The residual may be the
// output itself, so each element of it must be read before that of the output is first written, and never after.
#pragma once
#include "cpu/include/activations.h"
#include "cpu/include/tasks.h"

// ---- Constants. convtune puts a kernel's own values in place of these. ----
#define kActivation silu  // a function of activations.h
#define kClamps false  // whether that function is `clamp`
#define kHasResidual true
// ---- End of the constants. ----

typedef struct {
  const float* bias;  // may be null
  const float* residual;
  Scalars scalars;
  const float* output;  // A place in the residual is found from the same place in this.
} Epilogue;

// The parameters of a kernel that does a whole fprop or dgrad.
typedef struct {
  const float *input, *weights;
  float* output;
  Epilogue epilogue;
  Sizes sizes;
} ConvolveParameters;

// Loads `count` channels of the bias, as load_partial does, or zeros if there is no bias.
INLINE Vector load_bias(Epilogue epilogue, long channel, long count) {
  return epilogue.bias ? load_partial(epilogue.bias + channel, count) : broadcast(0);
}

// Finds the element of the residual that goes with a place in the output. The two have the same layout.
INLINE const float* residual_for(Epilogue epilogue, const float* out) {
  return epilogue.residual + (out - epilogue.output);
}

// A kernel skips `activate` if this is false, since it would change nothing.
INLINE bool has_activation(Epilogue epilogue) {
  return !kClamps || epilogue.scalars.low > -__builtin_inff() || epilogue.scalars.high < __builtin_inff();
}

// The value must include the bias and the residual.
INLINE Vector activate(Epilogue epilogue, Vector value) { return kActivation(value, epilogue.scalars); }

// Activates `count` outputs that were just stored, and so are still in L1. One copy of it serves many unrolled stores.
INLINE void activate_in_place(Epilogue epilogue, float* out, long count) {
  for (long at = 0; at < count; at += kLanes)
    store_partial(out + at, activate(epilogue, load_partial(out + at, count - at)), count - at);
}
