// Copies between any two layouts and dtypes:  target[index] = source[index], divided by `divisor` if kDivides.
//
// A piece is up to kPieceRows x kPieceCols of the first two axes, and a task is kPiecesPerTask pieces.

#include "cpu/copy_constants.h"
#include "cpu/halves.h"
#include "cpu/tasks.h"
#include "cpu/vector_transpose.h"

INLINE float load_element(const void* source, long at) {
  if (kSourceDtype == kFloat16) return from_float16(((const Bits16*)source)[at]);
  if (kSourceDtype == kBfloat16) return from_bfloat16(((const Bits16*)source)[at]);
  return ((const float*)source)[at];
}

INLINE void store_element(void* target, long at, float value) {
  if (kTargetDtype == kFloat16) ((Bits16*)target)[at] = to_float16(value);
  else if (kTargetDtype == kBfloat16) ((Bits16*)target)[at] = to_bfloat16(value);
  else ((float*)target)[at] = value;
}

INLINE void copy_element(const void* source, long from, void* target, long to, long divisor) {
  if (kDivides) store_element(target, to, load_element(source, from) / divisor);
  else if (kSourceDtype != kTargetDtype) store_element(target, to, load_element(source, from));
  else if (kSourceDtype == kFloat32) ((float*)target)[to] = ((const float*)source)[from];
  else ((Bits16*)target)[to] = ((const Bits16*)source)[from];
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
    for (long col = 0; col < cols; ++col)
      copy_element(source, from + row * kSourceStrides[1] + col * kSourceStrides[0], target,
                   to + row * kTargetStrides[1] + col * kTargetStrides[0], divisor);
}

KERNEL copy(long tasks, long threads, const void* source, void* target, long divisor) {
  FOR_EACH_TASK(task, tasks, threads) {
    for (long piece = task * kPiecesPerTask; piece < min((task + 1) * kPiecesPerTask, kPieces); ++piece)
      copy_piece(piece, source, target, divisor);
  }
}
