// The microkernel of direct.c, wgrad.c and winograd.c:  acc[rows, kPanel] += A[rows, K] * B[K, kPanel].
//
// The accumulators stay in registers. Each step along K loads a row of B as kTileV vectors, and multiplies it by one
// broadcast element of A for each row. A is never packed: it is read where it lies, through an array of pointers.
#pragma once
#include "cpu/include/vectors.h"

// ---- Constants. convtune puts a kernel's own values in place of these. ----
#define kTileM 6L  // rows in a tile, at most
#define kTileV 2L  // vectors in a panel of columns
#define kBlockM 4L  // tiles in a task
#define kBlockN 2L  // panels in a task
// ---- End of the constants. ----

#define kPanel (kTileV * kLanes)  // columns

typedef Vector Accumulators[kTileM][kTileV];

typedef enum {
  kPointerPerRow,  // A[i][k] = pointers[i][offset + k * pitch]
  kPointerPerK,    // A[i][k] = pointers[k][offset + i * pitch]
} Indirection;

typedef struct {
  Indirection indirection;
  const float* const* pointers;
  long offset, pitch;
} OperandA;

// B[k][n] = start[k * pitch + n], for so many vectors of columns: kTileV at most.
typedef struct {
  const float* start;
  long pitch, vectors;
} OperandB;

// Brings in the B of a later call, a little at each step along K.
typedef struct {
  const char* next;
  long bytes_per_step;
} Prefetcher;

INLINE float element_of(OperandA a, long i, long k) {
  if (a.indirection == kPointerPerRow) return a.pointers[i][a.offset + k * a.pitch];
  return a.pointers[k][a.offset + i * a.pitch];
}

// `rows`, a.indirection and b.vectors must be constants. So must be whether there is a prefetcher.
INLINE void microkernel(Accumulators acc, long rows, long k_steps, OperandA a, OperandB b, Prefetcher* prefetcher) {
#pragma GCC unroll 2
  for (long k = 0; k < k_steps; ++k) {
    if (prefetcher) {
      prefetcher->next += prefetcher->bytes_per_step;
      prefetch_to_l2(prefetcher->next);
    }
    // Each k has a line of its own there, which no hardware foresees. Later tiles read the line after it.
    if (a.indirection == kPointerPerK && KNOWN(a.pitch == 1)) prefetch(a.pointers[k] + a.offset + kLineFloats);

    Vector b_row[kTileV];
    UNROLLED for (long v = 0; v < b.vectors; ++v)
      b_row[v] = keep_in_register(load(b.start + k * b.pitch + v * kLanes));
    UNROLLED for (long i = 0; i < rows; ++i) {
      const float a_ik = element_of(a, i, k);
      UNROLLED for (long v = 0; v < b.vectors; ++v) acc[i][v] += a_ik * b_row[v];
    }
  }
}

INLINE void clear(Accumulators acc, long rows) {
  UNROLLED for (long i = 0; i < rows; ++i)
    UNROLLED for (long v = 0; v < kTileV; ++v) acc[i][v] = broadcast(0);
}

// The first `width` columns of a row of accumulators. With `adds`, each gets its `addend`, which may be `out` itself.
INLINE void store_row(float* out, const Vector row[kTileV], long width, bool adds, const float* addend) {
  UNROLLED for (long v = 0; v < kTileV; ++v) {
    const long n = v * kLanes;
    if (n >= width) break;
    Vector sum = row[v];
    if (adds) sum += load_partial(addend + n, width - n);
    store_partial(out + n, sum, width - n);
  }
}
