// Conversions between float and the 16-bit dtypes, which round to the nearest, and a tie to even.
//
// They work on the bits and have no branches. So a loop of them is vectorised, and no compiler needs _Float16.
#pragma once
#include "cpu/include/basics.h"

typedef unsigned short Bits16;

INLINE unsigned bits_of(float value) {
  unsigned bits;
  __builtin_memcpy(&bits, &value, sizeof bits);
  return bits;
}

INLINE float float_of(unsigned bits) {
  float value;
  __builtin_memcpy(&value, &bits, sizeof value);
  return value;
}

// condition ? a : b. Written that way, GCC would make it a branch around the arithmetic on floats.
INLINE unsigned choose(bool condition, unsigned a, unsigned b) {
  const unsigned mask = -(unsigned)condition;
  return (a & mask) | (b & ~mask);
}

// bits / 2^dropped, rounded. What is added carries if the dropped bits are over a half, or a half of an odd number.
INLINE unsigned shift_rounded(unsigned bits, int dropped) {
  const unsigned under_half = (1u << (dropped - 1)) - 1, is_odd = (bits >> dropped) & 1;
  return (bits + under_half + is_odd) >> dropped;
}

// A bfloat16 is the upper half of a float.
INLINE float from_bfloat16(Bits16 bits) { return float_of((unsigned)bits << 16); }
INLINE Bits16 to_bfloat16(float value) { return value != value ? 0x7fff : shift_rounded(bits_of(value), 16); }

// A float16 has 10 bits of fraction where a float has 23, and its exponent's bias is 15 and not 127.
#define kExtraFractionBits (23 - 10)
#define kExtraBias ((127u - 15) << 23)
#define kFloat16Sign 0x8000u
#define kFloat16LeastNormal 0x0400u  // 2^-14. Below it are the subnormals, which count multiples of 2^-24.
#define kFloat16Infinity 0x7c00u
#define kFloat16Nan 0x7e00u

INLINE float from_float16(Bits16 bits) {
  const unsigned sign = bits & kFloat16Sign, magnitude = bits - sign;
  const unsigned normal = (magnitude << kExtraFractionBits) + kExtraBias;
  unsigned result = choose(magnitude < kFloat16LeastNormal, bits_of((int)magnitude * (1.0f / (1 << 24))), normal);
  result = choose(magnitude >= kFloat16Infinity, normal | bits_of(__builtin_inff()), result);
  return float_of((sign << 16) | result);
}

INLINE Bits16 to_float16(float value) {
  const unsigned sign = (bits_of(value) >> 16) & kFloat16Sign;
  const float magnitude = __builtin_fabsf(value);
  const unsigned normal = shift_rounded(bits_of(magnitude) - kExtraBias, kExtraFractionBits);
  // Floats just above 0.5 lie 2^-24 apart, so the addition rounds to a subnormal's count.
  const unsigned subnormal = bits_of(magnitude + 0.5f) - bits_of(0.5f);
  unsigned result = choose(magnitude < from_float16(kFloat16LeastNormal), subnormal, normal);
  result = choose(result > kFloat16Infinity, kFloat16Infinity, result);
  return sign | choose(value != value, kFloat16Nan, result);
}
