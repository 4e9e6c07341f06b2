// The transforms of Winograd's F(2x2, 3x3), which takes 16 multiplies for a patch of 4 outputs instead of 36.
// For a filter g and a square of inputs d, in the notation of Lavin and Gray:
//
//   out = At (U * V) A,  where U = G g Gt,  V = Bt d B,  and * multiplies element by element
//
// Each is its 1-D transform down the columns of a square, and then along the rows. Every lane is another channel.
#pragma once
#include "cpu/vectors.h"

#define kFilterSide 3L
#define kOutputSide 2L
#define kInputSide (kOutputSide + kFilterSide - 1)
#define kProducts (kInputSide * kInputSide)

// In these three, the elements that are read lie `from` apart, and those that are written `to` apart.

INLINE void multiply_by_g(const Vector* g, long from, Vector* u, long to) {
  u[0] = g[0];
  u[to] = (g[0] + g[from] + g[2 * from]) * 0.5f;
  u[2 * to] = (g[0] - g[from] + g[2 * from]) * 0.5f;
  u[3 * to] = g[2 * from];
}

INLINE void multiply_by_bt(const Vector* d, long from, Vector* v, long to) {
  v[0] = d[0] - d[2 * from];
  v[to] = d[from] + d[2 * from];
  v[2 * to] = d[2 * from] - d[from];
  v[3 * to] = d[from] - d[3 * from];
}

INLINE void multiply_by_at(const Vector* m, long from, Vector* out, long to) {
  out[0] = m[0] + m[from] + m[2 * from];
  out[to] = m[from] - m[2 * from] - m[3 * from];
}

INLINE void transform_filter(const Vector g[kFilterSide * kFilterSide], Vector u[kProducts]) {
  Vector half[kInputSide * kFilterSide];
  UNROLLED for (long col = 0; col < kFilterSide; ++col) multiply_by_g(g + col, kFilterSide, half + col, kFilterSide);
  UNROLLED for (long row = 0; row < kInputSide; ++row)
    multiply_by_g(half + row * kFilterSide, 1, u + row * kInputSide, 1);
}

INLINE void transform_input(const Vector d[kProducts], Vector v[kProducts]) {
  Vector half[kProducts];
  UNROLLED for (long col = 0; col < kInputSide; ++col) multiply_by_bt(d + col, kInputSide, half + col, kInputSide);
  UNROLLED for (long row = 0; row < kInputSide; ++row)
    multiply_by_bt(half + row * kInputSide, 1, v + row * kInputSide, 1);
}

// The products lie `step` apart.
INLINE void transform_output(const Vector* products, long step, Vector out[kOutputSide * kOutputSide]) {
  Vector half[kOutputSide * kInputSide];
  UNROLLED for (long col = 0; col < kInputSide; ++col)
    multiply_by_at(products + col * step, kInputSide * step, half + col, kInputSide);
  UNROLLED for (long row = 0; row < kOutputSide; ++row)
    multiply_by_at(half + row * kInputSide, 1, out + row * kOutputSide, 1);
}
