// The transforms of Winograd's F(2x2, 3x3) and F(4x4, 3x3). They take 4 and 2.25 multiplies for an output instead of 9.
// For a filter g and a square of inputs d, in the notation of Lavin and Gray:
//
//   out = At (U * V) A,  where U = G g Gt,  V = Bt d B,  and * multiplies element by element
//
// Each is its 1-D transform down the columns of a square, and then along the rows. Every lane is another channel.
#pragma once
#include "cpu/include/vectors.h"

// ---- Constants. convtune puts a kernel's own values in place of these. ----
#define kOutputSide 4L  // of a patch: 2 for F(2x2, 3x3), and 4 for F(4x4, 3x3)
// ---- End of the constants. ----

#define kFilterSide 3L
#define kInputSide (kOutputSide + kFilterSide - 1)
#define kProducts (kInputSide * kInputSide)

// In the 1-D transforms, the elements that are read lie `from` apart, and those that are written `to` apart.
#if kOutputSide == 2  // at the points 0, 1, -1 and infinity

#define kGain 1.0f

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

#else  // at 0, 1, -1, 2, -2 and infinity

// G has thirds, which no float holds. So this is 3 G, and the outputs are divided by 9. Small integers then stay exact.
// The factors of its first and last rows, 3/4 and 3, are moved to At, so that U's corners are the filter's own.
#define kGain 9.0f

INLINE void multiply_by_g(const Vector* g, long from, Vector* u, long to) {
  const Vector even_at_1 = g[0] + g[2 * from], even_at_2 = g[0] + 4 * g[2 * from];
  u[0] = g[0];
  u[to] = (even_at_1 + g[from]) * -0.5f;
  u[2 * to] = (even_at_1 - g[from]) * -0.5f;
  u[3 * to] = (even_at_2 + 2 * g[from]) * 0.125f;
  u[4 * to] = (even_at_2 - 2 * g[from]) * 0.125f;
  u[5 * to] = g[2 * from];
}

INLINE void multiply_by_bt(const Vector* d, long from, Vector* v, long to) {
  const Vector even_at_1 = d[4 * from] - 4 * d[2 * from], odd_at_1 = d[3 * from] - 4 * d[from];
  const Vector even_at_2 = d[4 * from] - d[2 * from], odd_at_2 = d[3 * from] - d[from];
  v[0] = even_at_2 + 4 * (d[0] - d[2 * from]);
  v[to] = even_at_1 + odd_at_1;
  v[2 * to] = even_at_1 - odd_at_1;
  v[3 * to] = even_at_2 + 2 * odd_at_2;
  v[4 * to] = even_at_2 - 2 * odd_at_2;
  v[5 * to] = d[5 * from] - d[3 * from] - 4 * odd_at_2;
}

INLINE void multiply_by_at(const Vector* m, long from, Vector* out, long to) {
  const Vector even_at_1 = m[from] + m[2 * from], odd_at_1 = m[from] - m[2 * from];
  const Vector even_at_2 = m[3 * from] + m[4 * from], odd_at_2 = m[3 * from] - m[4 * from];
  out[0] = even_at_1 + even_at_2 + 0.75f * m[0];
  out[to] = odd_at_1 + 2 * odd_at_2;
  out[2 * to] = even_at_1 + 4 * even_at_2;
  out[3 * to] = odd_at_1 + 8 * odd_at_2 + 3 * m[5 * from];
}

#endif

INLINE void transform_filter(const Vector g[kFilterSide * kFilterSide], Vector u[kProducts]) {
  Vector half[kInputSide * kFilterSide];
  UNROLLED for (long col = 0; col < kFilterSide; ++col) multiply_by_g(g + col, kFilterSide, half + col, kFilterSide);
  UNROLLED for (long row = 0; row < kInputSide; ++row)
    multiply_by_g(half + row * kFilterSide, 1, u + row * kInputSide, 1);
}

// Transforms the vector that starts at channel `c` of each pixel. The results go `step` apart.
INLINE void transform_input(const float* const pixels[kProducts], long c, Vector* v, long step) {
  Vector half[kProducts];
  UNROLLED for (long col = 0; col < kInputSide; ++col) {
    Vector d[kInputSide];
    UNROLLED for (long row = 0; row < kInputSide; ++row) d[row] = load(pixels[row * kInputSide + col] + c);
    multiply_by_bt(d, 1, half + col, kInputSide);
  }
  UNROLLED for (long row = 0; row < kInputSide; ++row)
    multiply_by_bt(half + row * kInputSide, 1, v + row * kInputSide * step, step);
}

// The products lie `step` apart.
INLINE void transform_output(const Vector* products, long step, Vector out[kOutputSide * kOutputSide]) {
  Vector half[kOutputSide * kInputSide];
  UNROLLED for (long col = 0; col < kInputSide; ++col)
    multiply_by_at(products + col * step, kInputSide * step, half + col, kInputSide);
  UNROLLED for (long row = 0; row < kOutputSide; ++row)
    multiply_by_at(half + row * kInputSide, 1, out + row * kOutputSide, 1);
  UNROLLED for (long i = 0; kGain != 1 && i < kOutputSide * kOutputSide; ++i) out[i] = rounded(out[i] * (1 / kGain));
}
