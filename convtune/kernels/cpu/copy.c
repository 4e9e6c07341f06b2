// Copies between any two layouts and dtypes:  target[index] = source[index], divided by `divisor` if kDivides.
//
// A piece is up to kPieceRows x kPieceCols of the first two axes, and a task is kPiecesPerTask pieces.

#include "cpu/copy_constants.h"
#include "cpu/tasks.h"
#include "cpu/vector_transpose.h"

// A bfloat16 is the upper half of a float's bits.
INLINE float from_bfloat16(unsigned short upper) {
  const unsigned bits = (unsigned)upper << 16;
  float value;
  __builtin_memcpy(&value, &bits, sizeof value);
  return value;
}

// Rounds to the nearest, and a tie to even: adding just under a half, or a whole half if it is odd, carries into it.
INLINE unsigned short to_bfloat16(float value) {
  unsigned bits;
  __builtin_memcpy(&bits, &value, sizeof bits);
  const unsigned is_odd = (bits >> 16) & 1, under_half = 0x7fff, nan = 0x7fff;
  return value != value ? nan : (bits + under_half + is_odd) >> 16;
}

INLINE float load_element(const void* source, long at) {
#if kUsesFloat16
  if (kSourceDtype == kFloat16) return ((const _Float16*)source)[at];
#endif
  if (kSourceDtype == kBfloat16) return from_bfloat16(((const unsigned short*)source)[at]);
  return ((const float*)source)[at];
}

INLINE void store_element(void* target, long at, float value) {
#if kUsesFloat16
  if (kTargetDtype == kFloat16) ((_Float16*)target)[at] = value;
#endif
  if (kTargetDtype == kBfloat16) ((unsigned short*)target)[at] = to_bfloat16(value);
  if (kTargetDtype == kFloat32) ((float*)target)[at] = value;
}

// Pieces are numbered with axis 0 fastest.
INLINE void copy_piece(long piece, const void* source, void* target, long divisor) {
  const long across = ceil_div(kSizes[0], kPieceCols), down = ceil_div(kSizes[1], kPieceRows);
  const long first_col = piece % across * kPieceCols, cols = chunk_length(kSizes[0], kPieceCols, first_col);
  const long first_row = piece / across % down * kPieceRows, rows = chunk_length(kSizes[1], kPieceRows, first_row);
  long from = kSourceOrigin + first_col * kSourceStrides[0] + first_row * kSourceStrides[1];
  long to = kTargetOrigin + first_col * kTargetStrides[0] + first_row * kTargetStrides[1];
  long rest = piece / across / down;
  for (long axis = 2; axis < COUNT(kSizes); ++axis) {
    from += rest % kSizes[axis] * kSourceStrides[axis];
    to += rest % kSizes[axis] * kTargetStrides[axis];
    rest /= kSizes[axis];
  }

  if (kTransposesFloats) {  // the source's rows are the target's columns
    transpose_piece((const float*)source + from, kSourceStrides[0], cols, rows, (float*)target + to, kTargetStrides[1]);
    return;
  }
  for (long row = 0; row < rows; ++row)
#pragma omp simd
    for (long col = 0; col < cols; ++col) {
      const float value = load_element(source, from + row * kSourceStrides[1] + col * kSourceStrides[0]);
      store_element(target, to + row * kTargetStrides[1] + col * kTargetStrides[0], kDivides ? value / divisor : value);
    }
}

KERNEL copy(long tasks, long threads, const void* source, void* target, long divisor) {
  FOR_EACH_TASK(task, tasks, threads) {
    for (long piece = task * kPiecesPerTask; piece < min((task + 1) * kPiecesPerTask, kPieces); ++piece)
      copy_piece(piece, source, target, divisor);
  }
}
