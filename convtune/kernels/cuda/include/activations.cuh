// The activations, in float. Each keeps a NaN.
#pragma once
#include "cuda/include/ptx.cuh"

enum Activation { kClamp, kSilu, kGelu, kGeluTanh, kHardswish, kSigmoid, kLeakyRelu };

DEVICE float infinity() { return __int_as_float(0x7f800000); }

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
#define CLAMP(type)                                                                                    \
  asm("max.NaN." type " %0, %0, %1; min.NaN." type " %0, %0, %2;" : "+r"(pair) : "r"(lows), "r"(highs))
  if constexpr (is_same_v<T, Half>) CLAMP("f16x2");
  else CLAMP("bf16x2");
#undef CLAMP
  return pair;
}

// 1 / (1 + e^-x), in two special-function instructions. tanh.approx would be one, but has only 11 good bits.
DEVICE float sigmoid(float x) {
  constexpr float kLog2E = 1.442695041f;
  return rcp_approx(1 + ex2_approx(-kLog2E * x));
}

template <Activation kActivation> DEVICE float activate(float x, float slope) {
  constexpr float kSqrtHalf = 0.707106781f, kSqrt2OverPi = 0.797884561f;
  static_assert(kActivation != kClamp, "a clamp has bounds, and may be skipped");
  if constexpr (kActivation == kSigmoid) return sigmoid(x);
  if constexpr (kActivation == kSilu) return x * sigmoid(x);
  if constexpr (kActivation == kGelu) return 0.5f * x * (1 + erff(kSqrtHalf * x));
  if constexpr (kActivation == kHardswish) return x * __saturatef(x * (1.0f / 6) + 0.5f);
  if constexpr (kActivation == kLeakyRelu) return x < 0 ? slope * x : x;
  // x / 2 * (1 + tanh(u)) is x * sigmoid(2 u).
  if constexpr (kActivation == kGeluTanh) return x * sigmoid(2 * kSqrt2OverPi * x * (1 + 0.044715f * x * x));
}
