// The epilogue of every kernel:  out = activation(accumulator + bias + residual), in float, rounded once.
//
// A kernel adds the bias and the residual itself, and then calls `finish`. One with a main loop loads the bias before
// that loop, so that its latency is hidden. The residual may be the output itself.
#pragma once
#include "cuda/include/activations.cuh"
#include "cuda/include/vector.cuh"

// Every kernel takes these parameters, and initialises its Epilogue with these arguments. They are not one struct,
// since CuPy, the emulator and CUDA graphs all set a kernel's parameters one number or pointer at a time.
#define EPILOGUE_PARAMETERS const Element* bias, const Element* residual, float low, float high, float slope
#define EPILOGUE_ARGUMENTS {bias, residual, {low, high, slope}}

// The epilogue only rounds where it is not enabled: in wgrad, and for sums that a later launch finishes.
template <class Element, bool enabled, bool has_residual, class Activation> struct Epilogue {
  using Value = Element;
  static constexpr bool kEnabled = enabled, kHasResidual = enabled && has_residual;

  const Element* bias;  // may be null
  const Element* residual;
  Scalars scalars;

  DEVICE bool has_bias() const { return kEnabled && bias; }

  // Returns zeros if there is no bias.
  template <int kCount> DEVICE Vector<Element, kCount> load_bias(unsigned channel, bool valid = true) const {
    if constexpr (kEnabled) return Vector<Element, kCount>::load(bias + channel, has_bias() && valid);
    else return {};
  }

  template <int kCount, class Index> DEVICE Vector<Element, kCount> load_residual(Index offset, bool valid) const {
    return Vector<Element, kCount>::load(residual + offset, valid);
  }

  // The sums must include the bias and the residual. Give it many at once, since it branches once for them all.
  template <class Out, int kCount> DEVICE Vector<Out, kCount> finish(const float* sums) const {
    // Rounding is monotonic, so 16-bit values can be clamped after it, two at a time.
    constexpr bool kClamps = kEnabled && is_same_v<Activation, Clamp>, kInPairs = sizeof(Out) == 2 && kArch >= 80;
    const float low = scalars.low, high = scalars.high;
    const bool has_bounds = low > -infinity() || high < infinity();  // the same in every thread

    float values[kCount];
#pragma unroll
    for (int i = 0; i < kCount; ++i) {
      if constexpr (kEnabled && !kClamps) values[i] = Activation::of(sums[i], scalars);
      else values[i] = sums[i];
    }
    if (kClamps && !kInPairs && has_bounds) {
#pragma unroll
      for (float& value : values) value = clamp(value, low, high);
    }
    auto result = Vector<Out, kCount>::rounded(values);
    if constexpr (kClamps && kInPairs) {
      if (has_bounds) {
        unsigned lows = round_pair<Out>(low, low), highs = round_pair<Out>(high, high);
#pragma unroll
        for (unsigned& pair : result.bits.word) pair = clamp_pair<Out>(pair, lows, highs);
      }
    }
    return result;
  }
};
