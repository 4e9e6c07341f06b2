// The functions of a pointwise step, as problem/memory_bound/operators.py lists them. Each keeps a NaN, and is good to
// a few units in the last place of its own value. cpu/memory_bound/functions.h explains the formulas.
#pragma once
#include "cuda/include/activations.cuh"

DEVICE float not_a_number() { return __int_as_float(0x7fffffff); }

// From sm_80 on, `clamp` itself keeps a NaN in one of its bounds.
DEVICE bool clamp_loses(float bound) { return kArch < 80 && (__float_as_uint(bound) << 1) > 0xff000000; }

DEVICE Scalars scalars_of(float low, float high, float slope) { return {low, high, slope}; }

template <class Activation> DEVICE float activate(float x, Scalars scalars) {
  if constexpr (is_same_v<Activation, Clamp>) return clamp(x, fminf(scalars.low, scalars.high), scalars.high);
  else return Activation::of(x, scalars);
}

DEVICE float two_to(int n) { return __uint_as_float((unsigned(n) + 127) << 23); }

// exp(x) = 2^n * (1 + fraction)
struct Exponential {
  int n;
  float fraction;
};

DEVICE Exponential split_exponential(float x) {
  constexpr float kShift = 0x1.8p23f;
  float shifted = fmaf(x, 1.44269504f, kShift), n = shifted - kShift;
  float r = fmaf(n, 2.12194440e-4f, fmaf(n, -0.693359375f, x));
  float series = (((r * 1.39492482e-3f + 8.36820435e-3f) * r + 4.16662432e-2f) * r + 1.66665301e-1f) * r + 0.5f;
  return {int(__float_as_uint(shifted) - __float_as_uint(kShift)), series * r * r + r};
}

DEVICE float exp_minus_one(float x) {
  Exponential parts = split_exponential(clamp(x, -64, 64));
  return parts.fraction * two_to(parts.n) + (two_to(parts.n) - 1);
}

DEVICE float step_constant(float value) { return value; }
DEVICE float step_add(float a, float b) { return a + b; }
DEVICE float step_sub(float a, float b) { return a - b; }
DEVICE float step_mul(float a, float b) { return __fmul_rn(a, b); }  // which is never made part of a multiply-add
DEVICE float step_div(float a, float b) { return a / b; }
DEVICE float step_maximum(float a, float b) { return clamp_loses(b) ? b : clamp(a, b, infinity()); }
DEVICE float step_minimum(float a, float b) { return clamp_loses(b) ? b : clamp(a, -infinity(), b); }
DEVICE float step_prelu(float x, float slope) { return x > 0 ? x : slope * x; }
DEVICE float step_neg(float x) { return -x; }
DEVICE float step_abs(float x) { return fabsf(x); }
DEVICE float step_sqrt(float x) { return sqrtf(x); }
DEVICE float step_erf(float x) { return erff(x); }
DEVICE float step_elu(float x, float alpha) { return x > 0 ? x : alpha * exp_minus_one(x); }
DEVICE float step_hardsigmoid(float x, float alpha, float beta) { return clamp(alpha * x + beta, 0, 1); }

DEVICE float step_exp(float x) {
  Exponential parts = split_exponential(clamp(x, -105, 89));
  int half = parts.n >> 1;
  return __fmul_rn((1 + parts.fraction) * two_to(half), two_to(parts.n - half));
}

DEVICE float step_tanh(float x) {
  float e = exp_minus_one(2 * fabsf(x));
  return copysignf(e / (e + 2), x);
}

DEVICE float step_mish(float x) {
  float e = step_exp(clamp(x, -infinity(), 20)), product = e * (e + 2);
  return x * (product / (product + 2));
}
