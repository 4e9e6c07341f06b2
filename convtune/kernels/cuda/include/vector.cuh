// Elements of Half, BFloat16 or float, packed in registers. All arithmetic is in float.
#pragma once
#include "cuda/include/ptx.cuh"

// Rounds both to nearest even. `first` goes in the low half.
template <class T> DEVICE unsigned round_pair(float first, float second) {
  unsigned pair;
  if constexpr (kArch >= 80 && is_same_v<T, Half>) {
    asm("cvt.rn.f16x2.f32 %0, %1, %2;" : "=r"(pair) : "f"(second), "f"(first));
  } else if constexpr (kArch >= 80) {
    asm("cvt.rn.bf16x2.f32 %0, %1, %2;" : "=r"(pair) : "f"(second), "f"(first));
  } else if constexpr (is_same_v<T, Half>) {
    asm("{ .reg .b16 l, h; cvt.rn.f16.f32 l, %1; cvt.rn.f16.f32 h, %2; mov.b32 %0, {l, h}; }"
        : "=r"(pair) : "f"(first), "f"(second));
  } else {
    auto to_bfloat16 = [](float value) {
      unsigned bits = __float_as_uint(value), odd = (bits >> 16) & 1;
      bool is_nan = (bits & 0x7fffffff) > 0x7f800000;
      return is_nan ? 0x7fff : (bits + 0x7fff + odd) >> 16;
    };
    pair = (to_bfloat16(second) << 16) | to_bfloat16(first);
  }
  return pair;
}

template <class T, int kCount> struct Vector {
  static constexpr int kBytes = kCount * sizeof(T);
  Bits<kBytes> bits;

  static DEVICE Vector load(const T* from, bool valid = true) { return {ld_global<kBytes>(from, valid)}; }
  DEVICE void store(T* to) const { st_global(to, bits); }

  static DEVICE Vector rounded(const float* values) {
    Vector result;
#pragma unroll
    for (int i = 0; i < ceil_div(kBytes, 4); ++i) {
      if constexpr (sizeof(T) == 4) result.bits.word[i] = __float_as_uint(values[i]);
      else result.bits.word[i] = round_pair<T>(values[2 * i], 2 * i + 1 < kCount ? values[2 * i + 1] : 0.0f);
    }
    return result;
  }

  DEVICE float operator[](int i) const {
    if constexpr (sizeof(T) == 4) {
      return __uint_as_float(bits.word[i]);
    } else if constexpr (is_same_v<T, BFloat16>) {
      return __uint_as_float(i % 2 ? (bits.word[i / 2] & 0xffff0000) : (bits.word[i / 2] << 16));
    } else {
      float value;
#define WIDEN(half)                                                                                    \
  asm("{ .reg .b16 l, h; mov.b32 {l, h}, %1; cvt.f32.f16 %0, " half "; }" : "=f"(value) : "r"(bits.word[i / 2]))
      if (i % 2) WIDEN("h");
      else WIDEN("l");
#undef WIDEN
      return value;
    }
  }

  DEVICE void widen(float* values) const {
#pragma unroll
    for (int i = 0; i < kCount; ++i) values[i] = (*this)[i];
  }

  DEVICE void add_to(float* sums) const {
#pragma unroll
    for (int i = 0; i < kCount; ++i) sums[i] += (*this)[i];
  }

  // The kLength elements from `first` on, which must be a multiple of kLength.
  template <int kLength> DEVICE Vector<T, kLength> slice(int first) const {
    if constexpr (kLength == 1) {
      return extract(first);
    } else {
      Vector<T, kLength> part;
#pragma unroll
      for (int i = 0; i < part.kBytes / 4; ++i) part.bits.word[i] = bits.word[first * sizeof(T) / 4 + i];
      return part;
    }
  }

  // Element `i`, with no conversion.
  DEVICE Vector<T, 1> extract(int i) const {
    return {sizeof(T) == 4 ? bits.word[i] : (bits.word[i / 2] >> (i % 2 * 16)) & 0xffff};
  }

  // Element `i` must be zero until now.
  DEVICE void insert(int i, Vector<T, 1> one) {
    int byte = i * sizeof(T);
    bits.word[byte / 4] |= one.bits.word[0] << (byte % 4 * 8);
  }
};

template <class T> DEVICE float load_float(const T* from, bool valid = true) {
  return Vector<T, 1>::load(from, valid)[0];
}

template <class To, class From> DEVICE Vector<To, 1> convert(Vector<From, 1> one) {
  if constexpr (is_same_v<To, From>) {
    return one;
  } else {
    float value = one[0];
    return Vector<To, 1>::rounded(&value).extract(0);
  }
}
