// The activations, on vectors. Each has the name of its row of ACTIVATIONS in problem/epilogue.py, and is accurate to a
// few units in the last place of its value or of 1.
//
// Each keeps a NaN, which fails every comparison here. Those that multiply x by a factor that falls to zero give NaN at
// minus infinity, as PyTorch's do.
#pragma once
#include "cpu/include/vectors.h"

#define kLargestExponent 64.0f  // exp(-64) is nothing beside 1, but so far from denormal that products stay fast

// The numbers that an activation may take at run time.
typedef struct {
  float low, high, slope;
} Scalars;

INLINE Vector at_least(Vector x, float low) { return larger(x, broadcast(low)); }
INLINE Vector at_most(Vector x, float high) { return smaller(x, broadcast(high)); }

// |x| must be at most 87.  exp(x) = 2^n * 2^f,  where n is the whole number nearest to x * log2(e).
INLINE Vector exponential(Vector x) {
  const float log2_e = 1.44269504f;
  const float shift = 0x1.8p23f + 127;  // adding it rounds, and leaves n + 127, a float's exponent, in the low bits
  const Vector shifted = x * log2_e + shift, f = x * log2_e - (shifted - shift);
  const Vector two_to_n = (Vector)((UnsignedVector)shifted << 23);
  Vector two_to_f = f * 1.32647e-3f + 9.67151e-3f;  // the minimax polynomial for |f| <= 1/2 that is exact at 0
  two_to_f = two_to_f * f + 5.550734e-2f;
  two_to_f = two_to_f * f + 2.4022242e-1f;
  two_to_f = two_to_f * f + 6.9314698e-1f;
  return (two_to_f * f + 1) * two_to_n;
}

// factor / (1 + exp(-x)).  At 89 the exponential's 2^n is infinite, so that the quotient is zero.
INLINE Vector times_sigmoid(Vector factor, Vector x) {
  return factor / (1 + exponential(-at_most(at_least(x, -89), kLargestExponent)));
}

INLINE Vector clamp(Vector x, Scalars s) { return at_most(at_least(x, s.low), s.high); }
INLINE Vector leaky_relu(Vector x, Scalars s) { return blend(x < 0, x * s.slope, x); }
INLINE Vector sigmoid(Vector x, Scalars s) { return times_sigmoid(broadcast(1), x); }
INLINE Vector silu(Vector x, Scalars s) { return times_sigmoid(x, x); }

// x/2 * (1 + tanh(u)) = x * sigmoid(2u),  where u = sqrt(2/pi) * (x + 0.044715 x^3)
INLINE Vector gelu_tanh(Vector x, Scalars s) { return times_sigmoid(x, x * (1.59576912f + 7.13548163e-2f * x * x)); }

// x * P(X < x) = max(x, 0) - |x| * P(X > |x|),  for a normal X. That tail is formula 26.2.17 of Abramowitz and Stegun.
INLINE Vector gelu(Vector x, Scalars s) {
  const Vector distance = blend(x < 0, -x, x), exponent = 0.5f * x * x;
  const Vector t = 1 / (1 + 0.2316419f * distance);
  Vector series = t * 1.330274429f - 1.821255978f;
  series = series * t + 1.781477937f;
  series = series * t - 0.356563782f;
  series = series * t + 0.319381530f;
  const Vector density = 0.39894228f * exponential(-exponent);
  return at_least(x, 0) - blend(exponent > kLargestExponent, at_most(x, 0) * 0, distance * density * series * t);
}

INLINE Vector hardswish(Vector x, Scalars s) {
  return x * blend(x <= -3, broadcast(0), at_most(x * (1.0f / 6) + 0.5f, 1));
}
