// [batch][rows][cols] to [batch][cols][rows], for the tensors of an NCHW problem. The sizes are arguments, so that one
// copy of the code serves all three tensors. A task is an equal share of the pieces.

#include "cpu/include/tasks.h"
#include "cpu/include/vector_transpose.h"

typedef struct {
  const float* source;
  float* target;
  long batch, rows, cols, piece_rows, piece_cols;
} TransposeParameters;

NOINLINE void transpose(TransposeParameters p, long task, long tasks) {
  const long down = ceil_div(p.rows, p.piece_rows), across = ceil_div(p.cols, p.piece_cols);
  const long pieces = p.batch * down * across;
  for (long piece = task * pieces / tasks; piece < (task + 1) * pieces / tasks; ++piece) {
    // Pieces are numbered in the target's order.
    const long top = piece % down * p.piece_rows, left = piece / down % across * p.piece_cols;
    const long matrix = piece / down / across * p.rows * p.cols;
    transpose_piece(p.source + matrix + top * p.cols + left, p.cols, min(p.piece_rows, p.rows - top),
                    min(p.piece_cols, p.cols - left), p.target + matrix + left * p.rows + top, p.rows);
  }
}

// Each launch of a plan has a name of its own.
KERNEL(transpose_x, TransposeParameters) { transpose(p, task, tasks); }
KERNEL(transpose_w, TransposeParameters) { transpose(p, task, tasks); }
KERNEL(transpose_y, TransposeParameters) { transpose(p, task, tasks); }
KERNEL(transpose_residual, TransposeParameters) { transpose(p, task, tasks); }
