// Copies between any two layouts and dtypes:  target[index] = source[index], divided by `divisor` if kDivides.
//
// Loop 0, the columns, is the target's most contiguous. Loop 1, the rows, is the source's, if that is another.
// A piece is a rectangle of those two, and a task is an equal share of the pieces. Strides are in elements.

#include "cpu/layout/halves.h"
#include "cpu/include/tasks.h"
#include "cpu/include/vector_transpose.h"

typedef enum { kFloat32, kFloat16, kBfloat16 } Dtype;

// No size is a constant, so a new batch or shape reuses a binary.
// ---- Constants. convtune puts a kernel's own values in place of these. ----
#define kSourceDtype kBfloat16
#define kTargetDtype kFloat32
#define kDivides false  // by the argument `divisor`
#define kMostLoops 5L  // Only a mean of a tensor with more axes needs more.
#define kSourceColsAdjoin false  // whether the stride of the columns is 1
#define kTargetColsAdjoin true
#define kSourceColsRepeat false  // whether it is 0
#define kTransposesFloats false  // it does nothing but transpose rows and columns of adjacent floats
// ---- End of the constants. ----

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

typedef struct {
  long size, source, target;  // the last two are strides
} Loop;

typedef struct {
  const void* source;
  void* target;
  long divisor, pieces;
  long source_origin, target_origin;  // from the lowest address to the first element, if a stride is negative
  long piece_cols, piece_rows, loop_count;
  Loop loops[kMostLoops];
} CopyParameters;

// Pieces are numbered with loop 0 fastest.
INLINE void copy_piece(const CopyParameters* p, long piece, const void* source, void* target, long divisor) {
  Loop cols = p->loops[0], rows = p->loops[1];
  if (kSourceColsAdjoin || kSourceColsRepeat) cols.source = kSourceColsAdjoin;
  if (kTargetColsAdjoin) cols.target = 1;
  const long across = ceil_div(cols.size, p->piece_cols), down = ceil_div(rows.size, p->piece_rows);
  const long first_col = piece % across * p->piece_cols, width = min(p->piece_cols, cols.size - first_col);
  const long first_row = piece / across % down * p->piece_rows;
  const long height = min(p->piece_rows, rows.size - first_row);
  long from = p->source_origin + first_col * cols.source + first_row * rows.source;
  long to = p->target_origin + first_col * cols.target + first_row * rows.target;
  long rest = piece / across / down;
  for (const Loop* loop = p->loops + 2; loop < p->loops + p->loop_count; ++loop) {
    from += rest % loop->size * loop->source;
    to += rest % loop->size * loop->target;
    rest /= loop->size;
  }

  if (kTransposesFloats) {  // the source's rows are the target's columns
    transpose_piece((const float*)source + from, cols.source, width, height, (float*)target + to, rows.target);
    return;
  }
  for (long row = 0; row < height; ++row, from += rows.source, to += rows.target)
#pragma omp simd
    for (long col = 0; col < width; ++col)
      copy_element(source, from + col * cols.source, target, to + col * cols.target, divisor);
}

KERNEL(copy, CopyParameters) {
  for (long piece = task * p.pieces / tasks; piece < (task + 1) * p.pieces / tasks; ++piece)
    copy_piece(&p, piece, p.source, p.target, p.divisor);
}
