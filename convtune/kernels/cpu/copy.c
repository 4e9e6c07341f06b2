// Copies between any two layouts, with a cast, dividing by `divisor` if kDivides.
//
// Axes are listed innermost first. Axis 0 is the target's most contiguous, and axis 1 the source's if that
// is another. A piece is up to kRows of axis 1 by kCols of axis 0, and a task is kPiecesPerTask of those.

#include "cpu/vectors.h"
#include "cpu/tasks.h"

typedef float float32;
typedef unsigned short bfloat16;
#if kUsesFloat16
typedef _Float16 float16;
INLINE float from_float16(float16 value) { return value; }
INLINE float16 to_float16(float value) { return value; }
#endif

typedef union { float value; unsigned bits; } Word;
INLINE float from_float32(float value) { return value; }
INLINE float to_float32(float value) { return value; }
INLINE float from_bfloat16(bfloat16 bits) { return (Word){.bits = (unsigned)bits << 16}.value; }
INLINE bfloat16 to_bfloat16(float value) {
  unsigned bits = (Word){value}.bits;
  return value != value ? 0x7fff : (bits + 0x7fff + (bits >> 16 & 1)) >> 16;
}

#define JOIN_(a, b) a##b
#define JOIN(a, b) JOIN_(a, b)

static const long sizes[] = kSizes, source_strides[] = kSourceStrides, target_strides[] = kTargetStrides;

void copy(long tasks, long threads, const kFrom* source, kTo* target, long divisor) {
  const long across = ceil_div(sizes[0], kCols), down = ceil_div(sizes[1], kRows);
  EACH_TASK for (long piece = task * kPiecesPerTask; piece < smaller((task + 1) * kPiecesPerTask, kPieces); ++piece) {
    long first_col = piece % across * kCols, first_row = piece / across % down * kRows;
    long cols = smaller(kCols, sizes[0] - first_col), rows = smaller(kRows, sizes[1] - first_row);
    const kFrom* from = source + kSourceOrigin + first_col * source_strides[0] + first_row * source_strides[1];
    kTo* to = target + kTargetOrigin + first_col * target_strides[0] + first_row * target_strides[1];
    long rest = piece / across / down;
    for (long axis = 2; axis < kRank; rest /= sizes[axis++]) {
      from += rest % sizes[axis] * source_strides[axis];
      to += rest % sizes[axis] * target_strides[axis];
    }
#if kTransposesFloats
    // At a pitch that is a multiple of 512 bytes, lines evict one another, so each is used whole when it is read.
    const long together = source_strides[0] % 128 ? kLanes : 16;
    for (long top = 0; top < rows; top += together)
      for (long col = 0; col < cols; col += kLanes)
        for (long row = top; row < smaller(top + together, rows); row += kLanes)
          transpose_square(from + col * source_strides[0] + row, source_strides[0], cols - col, rows - row,
                           to + row * target_strides[1] + col, target_strides[1], cols - col);
#else
    for (long row = 0; row < rows; ++row)
      _Pragma("omp simd") for (long col = 0; col < cols; ++col) {
        float value = JOIN(from_, kFrom)(from[row * source_strides[1] + col * source_strides[0]]);
        to[row * target_strides[1] + col * target_strides[0]] = JOIN(to_, kTo)(kDivides ? value / divisor : value);
      }
#endif
  }
}
