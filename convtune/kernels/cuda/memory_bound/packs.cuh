// A thread takes a pack, which is a few neighbouring channels of one pixel, and holds it as floats.
#pragma once
#include "cuda/include/vector.cuh"

// ---- Constants. convtune puts a kernel's own values in place of these. ----
constexpr int kThreads = 256;
constexpr int kPack = 8;  // channels: as many of the narrowest elements as one access moves
// ---- End of the constants. ----

using Size = long long;

DEVICE Index64 thread_in_grid() { return Index64(blockIdx.x) * kThreads + threadIdx.x; }

// Takes the lowest digit off a number. A division is slow, and most sizes beyond the first leave nothing to divide.
DEVICE Size next_digit(Index64& number, Size base) {
  Index64 quotient = number < Index64(base) ? 0 : number / Index64(base), digit = number - quotient * base;
  number = quotient;
  return digit;
}

// The channels of the pack that starts at `first`. A pixel's last pack may be short.
DEVICE int pack_length(Size first, Size channels) { return channels - first < kPack ? channels - first : kPack; }

DEVICE bool takes_vectors(const void* address, int count) {
  return count == kPack && Index64(address) % kMaxAccessBytes == 0;
}

// Reads `count` elements. The other values become zeros.
template <class T> DEVICE void load_pack(float* values, const T* from, int count) {
  constexpr int kEach = kMaxAccessBytes / sizeof(T);
  if (takes_vectors(from, count)) {
#pragma unroll
    for (int i = 0; i < kPack; i += kEach) Vector<T, kEach>::load(from + i).widen(values + i);
  } else {
#pragma unroll
    for (int i = 0; i < kPack; ++i) values[i] = load_float(from + i, i < count);
  }
}

template <class T> DEVICE void store_pack(T* to, const float* values, int count) {
  constexpr int kEach = kMaxAccessBytes / sizeof(T);
  if (takes_vectors(to, count)) {
#pragma unroll
    for (int i = 0; i < kPack; i += kEach) Vector<T, kEach>::rounded(values + i).store(to + i);
  } else {
#pragma unroll
    for (int i = 0; i < kPack; ++i)
      if (i < count) Vector<T, 1>::rounded(values + i).store(to + i);
  }
}
