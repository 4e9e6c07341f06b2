// [batch][rows][cols] to [batch][cols][rows], for the tensors of an NCHW problem. The sizes are arguments, so that one
// copy of the code serves all three tensors. A task is an equal share of the pieces.

#include "cpu/tasks.h"
#include "cpu/vector_transpose.h"

NOINLINE void transpose(long tasks, long threads, const float* source, float* target, long batch, long rows, long cols,
                        long piece_rows, long piece_cols) {
  const long down = ceil_div(rows, piece_rows), across = ceil_div(cols, piece_cols), pieces = batch * down * across;
  FOR_EACH_TASK(task, tasks, threads) {
    for (long piece = task * pieces / tasks; piece < (task + 1) * pieces / tasks; ++piece) {
      // Pieces are numbered in the target's order.
      const long top = piece % down * piece_rows, left = piece / down % across * piece_cols;
      const long matrix = piece / down / across * rows * cols;
      transpose_piece(source + matrix + top * cols + left, cols, min(piece_rows, rows - top),
                      min(piece_cols, cols - left), target + matrix + left * rows + top, rows);
    }
  }
}

// Each launch of a plan has a name of its own.
#define TRANSPOSE_KERNEL(name)                                                                            \
  KERNEL name(long tasks, long threads, const float* source, float* target, long batch, long rows, long cols, \
              long piece_rows, long piece_cols) {                                                         \
    transpose(tasks, threads, source, target, batch, rows, cols, piece_rows, piece_cols);                 \
  }
TRANSPOSE_KERNEL(transpose_x)
TRANSPOSE_KERNEL(transpose_w)
TRANSPOSE_KERNEL(transpose_y)
TRANSPOSE_KERNEL(transpose_residual)
