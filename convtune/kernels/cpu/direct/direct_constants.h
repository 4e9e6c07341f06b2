// The constants of direct.c, beside those of the geometry, the segments and the tiling. convtune puts a kernel's own
// values in place of these.
#pragma once
#include "cpu/include/basics.h"

// When the weights are packed into panels. See direct_weights.h.
typedef enum {
  kPackNever,   // they are read where they lie. Only in dgrad do the GEMM's columns lie side by side there.
  kPackAhead,   // all at once, by a launch of direct_pack.c
  kPackInTask,  // a pass of a panel at a time, just before it is used. That suits problems of few pixels.
} Pack;

#define kPack kPackAhead
#define kBlockK 32L  // input channels in a pass, at most
#define kPanelsOuter true  // the order of a task's loops: see panels_outer and tiles_outer in direct.c
#define kPrefetchesWeights false  // those of the next panel, while this one is used
#define kMinTileM 1L  // no tile has fewer pixels, whatever the batch
