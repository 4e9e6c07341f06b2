// Transposes floats through registers, a square of kLanes x kLanes at a time:  to[col][row] = from[row][col].
// A pitch is the distance between two rows, in floats.
#pragma once
#include "cpu/include/vectors.h"

// A float at a time, along the longer side.
INLINE void transpose_floats(const float* from, long from_pitch, long rows, long cols, float* to, long to_pitch) {
  if (rows > cols) {
    for (long col = 0; col < cols; ++col)
#pragma GCC unroll 4
      for (long row = 0; row < rows; ++row) to[col * to_pitch + row] = from[row * from_pitch + col];
  } else {
    for (long row = 0; row < rows; ++row)
#pragma GCC unroll 4
      for (long col = 0; col < cols; ++col) to[col * to_pitch + row] = from[row * from_pitch + col];
  }
}

#if kLanes >= 4

// Shuffles that zip a half of vector a with the same half of b. The lanes of b are numbered after those of a.
// FLOATS zips single floats, within each quad of four lanes, and QUADS zips whole quads. Each is one instruction.
#if kLanes == 16
#define LOW_FLOATS 0, 16, 1, 17, 4, 20, 5, 21, 8, 24, 9, 25, 12, 28, 13, 29
#define HIGH_FLOATS 2, 18, 3, 19, 6, 22, 7, 23, 10, 26, 11, 27, 14, 30, 15, 31
#define LOW_QUADS 0, 1, 2, 3, 16, 17, 18, 19, 4, 5, 6, 7, 20, 21, 22, 23
#define HIGH_QUADS 8, 9, 10, 11, 24, 25, 26, 27, 12, 13, 14, 15, 28, 29, 30, 31
#elif kLanes == 8
#define LOW_FLOATS 0, 8, 1, 9, 4, 12, 5, 13
#define HIGH_FLOATS 2, 10, 3, 11, 6, 14, 7, 15
#define LOW_QUADS 0, 1, 2, 3, 8, 9, 10, 11
#define HIGH_QUADS 4, 5, 6, 7, 12, 13, 14, 15
#elif kLanes == 4
#define LOW_FLOATS 0, 4, 1, 5
#define HIGH_FLOATS 2, 6, 3, 7
#define LOW_QUADS 0, 1, 2, 3
#define HIGH_QUADS 4, 5, 6, 7
#endif

#ifdef __clang__
#define SHUFFLE(a, b, lanes) __builtin_shufflevector(a, b, lanes)
#else
#define SHUFFLE(a, b, lanes) __builtin_shuffle(a, b, (IntVector){lanes})
#endif

typedef enum { kZipFloats, kZipQuads } Zip;

// Zipping the first half of `count` rows with the second half, log2(count) times over, transposes them.
// There are at most four, and they lie `step` apart.
INLINE void zip_rows(Zip zip, Vector* rows, long count, long step) {
  UNROLLED for (long zipped = 1; zipped < count; zipped *= 2) {
    Vector next[4];
    UNROLLED for (long i = 0; i < count / 2; ++i) {
      const Vector a = rows[i * step], b = rows[(i + count / 2) * step];
      next[2 * i] = zip == kZipFloats ? SHUFFLE(a, b, LOW_FLOATS) : SHUFFLE(a, b, LOW_QUADS);
      next[2 * i + 1] = zip == kZipFloats ? SHUFFLE(a, b, HIGH_FLOATS) : SHUFFLE(a, b, HIGH_QUADS);
    }
    UNROLLED for (long i = 0; i < count; ++i) rows[i * step] = next[i];
  }
}

// First each 4x4 block is transposed where it lies, and then the blocks change places.
INLINE void transpose_vectors(Vector rows[kLanes]) {
  UNROLLED for (long first = 0; first < kLanes; first += 4) zip_rows(kZipFloats, rows + first, 4, 1);
  UNROLLED for (long first = 0; first < 4; ++first) zip_rows(kZipQuads, rows + first, kLanes / 4, 4);
}

#else  // a depthwise convolution of fewer than four channels has such narrow vectors

INLINE void transpose_vectors(Vector rows[kLanes]) {
  Vector before[kLanes];
  __builtin_memcpy(before, rows, sizeof before);
  transpose_floats((const float*)before, kLanes, kLanes, kLanes, (float*)rows, kLanes);
}

#endif

INLINE void transpose_square(const float* from, long from_pitch, float* to, long to_pitch) {
  Vector rows[kLanes];
  UNROLLED for (long i = 0; i < kLanes; ++i) {
    rows[i] = load(from);
    from += from_pitch;
  }
  transpose_vectors(rows);
  UNROLLED for (long i = 0; i < kLanes; ++i) {
    store(to, rows[i]);
    to += to_pitch;
  }
}

// Transposes a square that reaches past the `rows` and `cols` that are left. Each column that exists becomes a whole
// vector, with zeros for the missing rows.
NOINLINE void transpose_cut_square(const float* from, long from_pitch, long rows, long cols, float* to, long to_pitch) {
  Vector square[kLanes];
  for (long i = 0; i < kLanes; ++i) square[i] = i < rows ? load_lanes(from + i * from_pitch, 0, cols) : broadcast(0);
  transpose_vectors(square);
  for (long col = 0; col < min(cols, kLanes); ++col) store(to + col * to_pitch, square[col]);
}

// Transposes a square that may be whole or cut.
INLINE void transpose_padded_square(const float* from, long from_pitch, long rows, long cols, float* to,
                                    long to_pitch) {
  if (rows >= kLanes && cols >= kLanes) transpose_square(from, from_pitch, to, to_pitch);
  else transpose_cut_square(from, from_pitch, rows, cols, to, to_pitch);
}

// Returns how much of a side to cover with squares. The last may overlap the one before it, unless for a sliver.
INLINE long side_in_squares(long side) {
  const long rest = side % kLanes;
  return side > kLanes && rest > kLanes / 4 ? side : side - rest;
}

// Transposes a rectangle of any size, though it should fit in L1.
INLINE void transpose_piece(const float* from, long from_pitch, long rows, long cols, float* to, long to_pitch) {
  const long square_rows = side_in_squares(rows), square_cols = side_in_squares(cols);
  // At a pitch that is a multiple of 512 bytes, lines evict one another, so each is used whole when it is read.
  const long band = from_pitch % (512 / kFloatBytes) == 0 ? kLineFloats : kLanes;
  for (long left = 0; left < square_cols; left += band)
    for (long row = 0; row < square_rows; row += kLanes)
      for (long col = left; col < min(left + band, square_cols); col += kLanes) {
        const long r = min(row, rows - kLanes), c = min(col, cols - kLanes);
        transpose_square(from + r * from_pitch + c, from_pitch, to + c * to_pitch + r, to_pitch);
      }
  // The rest lies to the right of the squares, and below them.
  transpose_floats(from + square_cols, from_pitch, rows, cols - square_cols, to + square_cols * to_pitch, to_pitch);
  transpose_floats(from + square_rows * from_pitch, from_pitch, rows - square_rows, square_cols, to + square_rows,
                   to_pitch);
}
