// [batch][rows][cols] to [batch][cols][rows], for the tensors of an NCHW problem. A task is up to 64 rows by 64
// columns, so that both its rows and its columns stay in L1.

#include "cpu/vectors.h"
#include "cpu/tasks.h"

static void transpose_matrices(long tasks, long threads, const float* source, float* target, long batch, long rows,
                               long cols) {
  const long side = 64, down = ceil_div(rows, side), across = ceil_div(cols, side), pieces = batch * down * across;
  // At a pitch that is a multiple of 512 bytes, lines evict one another, so each is used whole when it is read.
  const long together = cols % 128 ? kLanes : 16;
  EACH_TASK for (long piece = task * pieces / tasks; piece < (task + 1) * pieces / tasks; ++piece) {
    const long image = piece / down / across, top = piece % down * side, left = piece / down % across * side;
    const long bottom = smaller(top + side, rows), right = smaller(left + side, cols);
    const float* from = source + image * rows * cols;
    float* to = target + image * rows * cols;
    for (long first = left; first < right; first += together)
      for (long row = top; row < bottom; row += kLanes)
        for (long col = first; col < smaller(first + together, right); col += kLanes)
          transpose_square(from + row * cols + col, cols, rows - row, cols - col, to + col * rows + row, rows, rows - row);
  }
}

#define TRANSPOSE(name)                                                                                        \
  void name(long tasks, long threads, const float* source, float* target, long batch, long rows, long cols) {  \
    transpose_matrices(tasks, threads, source, target, batch, rows, cols);                                     \
  }
TRANSPOSE(transpose_x)
TRANSPOSE(transpose_w)
TRANSPOSE(transpose_y)
