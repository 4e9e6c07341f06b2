// The activations, in float. Each is named after its row of ACTIVATIONS in problem/epilogue.py, and keeps a NaN.
#pragma once
#include "cuda/include/ptx.cuh"

constexpr float kSqrtHalf = 0.707106781f, kSqrt2OverPi = 0.797884561f;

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

// The numbers that an activation may take at run time.
struct Scalars {
  float low, high, slope;
};

struct Clamp {};  // The epilogue applies this one itself, since it may skip it, or clamp two values at once.

struct Sigmoid {
  static DEVICE float of(float x, Scalars) { return sigmoid(x); }
};
struct Silu {
  static DEVICE float of(float x, Scalars) { return x * sigmoid(x); }
};
struct Gelu {
  static DEVICE float of(float x, Scalars) { return 0.5f * x * (1 + erff(kSqrtHalf * x)); }
};
struct GeluTanh {  // x / 2 * (1 + tanh(u)) is x * sigmoid(2 u).
  static DEVICE float of(float x, Scalars) { return x * sigmoid(2 * kSqrt2OverPi * x * (1 + 0.044715f * x * x)); }
};
struct Hardswish {
  static DEVICE float of(float x, Scalars) { return x * __saturatef(x * (1.0f / 6) + 0.5f); }
};
struct LeakyRelu {
  static DEVICE float of(float x, Scalars scalars) { return x < 0 ? scalars.slope * x : x; }
};
