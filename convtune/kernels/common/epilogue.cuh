// The epilogue of every kernel:  out = clamp(accumulator + bias, low, high), rounded once.
//
// A kernel starts its accumulators at `load_bias`, so the load overlaps its prologue and no add is left for the end.
#pragma once
#include "common/vector.cuh"

// Unlike fminf and fmaxf, this keeps a NaN.
DEVICE float clamp(float value, float low, float high) {
  if constexpr (kArch < 80) {
    return value < low ? low : value > high ? high : value;
  } else {
    asm("max.NaN.f32 %0, %0, %1; min.NaN.f32 %0, %0, %2;" : "+f"(value) : "f"(low), "f"(high));
    return value;
  }
}

template <class T> DEVICE unsigned clamp_pair(unsigned pair, unsigned lows, unsigned highs) {
#define CLAMP(type) asm("max.NaN." type " %0, %0, %1; min.NaN." type " %0, %0, %2;" : "+r"(pair) : "r"(lows), "r"(highs))
  if constexpr (is_same_v<T, Half>) CLAMP("f16x2");
  else CLAMP("bf16x2");
#undef CLAMP
  return pair;
}

// It is not enabled in wgrad, nor for the partial sums of split-K. There it only rounds.
template <class Element, bool enabled> struct Epilogue {
  static constexpr bool kEnabled = enabled;

  const Element* bias;  // may be null
  float low, high;

  DEVICE bool has_bias() const { return kEnabled && bias; }

  // Zeros, if there is none.
  template <int kCount> DEVICE Vector<Element, kCount> load_bias(unsigned channel, bool valid = true) const {
    if constexpr (kEnabled) return Vector<Element, kCount>::load(bias + channel, has_bias() && valid);
    else return {};
  }

  // The accumulators must include the bias.
  template <class Out, int kCount> DEVICE Vector<Out, kCount> finish(const float* acc) const {
    using Result = Vector<Out, kCount>;
    if constexpr (!kEnabled) {
      return Result::rounded(acc);
    } else if constexpr (sizeof(Out) == 4 || kArch < 80) {
      float clamped[kCount];
#pragma unroll
      for (int i = 0; i < kCount; ++i) clamped[i] = clamp(acc[i], low, high);
      return Result::rounded(clamped);
    } else {  // rounding is monotonic, so 16-bit values can be clamped after it, two at a time
      Result result = Result::rounded(acc);
      unsigned lows = round_pair<Out>(low, low), highs = round_pair<Out>(high, high);
#pragma unroll
      for (unsigned& pair : result.bits.word) pair = clamp_pair<Out>(pair, lows, highs);
      return result;
    }
  }
};
