// The functions of a pointwise step, as problem/memory_bound/operators.py lists them. Each keeps a NaN, and is good to
// a few units in the last place of its own value.
#pragma once
#include "cpu/include/activations.h"
#include "cpu/memory_bound/pixels.h"

INLINE Scalars scalars_of(float low, float high, float slope) {
  const Scalars scalars = {low, high, slope};
  return scalars;
}

INLINE Vector with_sign_of(Vector size, Vector x) { return (Vector)((IntVector)size | ((IntVector)x & ~0x7fffffff)); }
INLINE Vector two_to(IntVector n) { return (Vector)(((UnsignedVector)n + 127) << 23); }

// exp(x) = 2^n * (1 + fraction)
typedef struct {
  IntVector n;
  Vector fraction;
} Exponential;

// x = n * log(2) + r,  where log(2) is in two parts, the first so short that its product with n is exact.
INLINE Exponential split_exponential(Vector x) {
  const float shift = 0x1.8p23f;  // Adding it rounds, and leaves n in the low bits.
  const Vector shifted = x * 1.44269504f + shift, n = shifted - shift;
  const Vector r = (x - n * 0.693359375f) + n * 2.12194440e-4f;
  Vector series = r * 1.39492482e-3f + 8.36820435e-3f;  // the minimax polynomial of (exp(r) - 1 - r) / r^2
  series = series * r + 4.16662432e-2f;
  series = series * r + 1.66665301e-1f;
  series = series * r + 0.5f;
  const Exponential parts = {(IntVector)((UnsignedVector)shifted - (UnsignedVector)broadcast(shift)),
                             series * r * r + r};
  return parts;
}

// exp(x) - 1, for an x of at most 87.
INLINE Vector exp_minus_one(Vector x) {
  const Exponential parts = split_exponential(at_least(x, -kLargestExponent));
  return parts.fraction * two_to(parts.n) + (two_to(parts.n) - 1);
}

INLINE Vector step_constant(float value) { return broadcast(value); }
INLINE Vector step_add(Vector a, Vector b) { return a + b; }
INLINE Vector step_sub(Vector a, Vector b) { return a - b; }
INLINE Vector step_mul(Vector a, Vector b) { return rounded(a * b); }  // or else a * a - a * a could be negative
INLINE Vector step_div(Vector a, Vector b) { return a / b; }
INLINE Vector step_maximum(Vector a, Vector b) { return blend(b != b, b, larger(a, b)); }
INLINE Vector step_minimum(Vector a, Vector b) { return blend(b != b, b, smaller(a, b)); }
INLINE Vector step_prelu(Vector x, Vector slope) { return blend(x > 0, x, slope * x); }
INLINE Vector step_neg(Vector x) { return -x; }
INLINE Vector step_abs(Vector x) { return magnitude(x); }
INLINE Vector step_elu(Vector x, float alpha) { return blend(x > 0, x, alpha * exp_minus_one(at_most(x, 0))); }
INLINE Vector step_hardsigmoid(Vector x, float alpha, float beta) { return at_most(at_least(alpha * x + beta, 0), 1); }

INLINE Vector step_sqrt(Vector x) {
#if defined(VECTOR_IS_X86_REGISTER) && defined(__AVX__)
  __asm__("vsqrtps %0, %0" : "+v"(x));
#else
  UNROLLED for (long lane = 0; lane < kLanes; lane += 4)
    store_quad((float*)&x + lane, quad_square_root(load_quad((const float*)&x + lane)));
#endif
  return x;
}

// The power of two is applied in halves, so that the result overflows, or becomes denormal, just where it should.
INLINE Vector step_exp(Vector x) {
  const Exponential parts = split_exponential(at_most(at_least(x, -105), 89));
  const IntVector half = parts.n >> 1;
  return rounded((1 + parts.fraction) * two_to(half) * two_to(parts.n - half));
}

INLINE Vector step_tanh(Vector x) {
  const Vector e = exp_minus_one(2 * at_most(magnitude(x), 10));
  return with_sign_of(e / (e + 2), x);
}

// tanh(log(1 + e)) = e (e + 2) / (e (e + 2) + 2)
INLINE Vector step_mish(Vector x) {
  const Vector e = step_exp(at_most(x, 20)), product = e * (e + 2);
  return x * (product / (product + 2));
}

// The minimax polynomials are of erf(x) / x - 1 up to 1, and of log(1 - erf(x)) from there to 4.
INLINE Vector step_erf(Vector x) {
  const Vector size = at_most(magnitude(x), 4), square = size * size, past = size - 1;
  Vector near = square * 7.8541103e-5f - 8.01027578e-4f;
  near = near * square + 5.18833799e-3f;
  near = near * square - 2.68538184e-2f;
  near = near * square + 1.12835854e-1f;
  near = near * square - 3.7612626e-1f;
  near = near * square + 1.28379166e-1f;
  Vector far = past * 1.66829515e-4f - 1.76108978e-3f;
  far = far * past + 9.81144514e-3f;
  far = far * past - 4.14590687e-2f;
  far = far * past - 8.43127429e-1f;
  far = far * past - 2.63896608f;
  far = far * past - 1.84960556f;
  return with_sign_of(blend(size > 1, 1 - exponential(far), near * size + size), x);
}
