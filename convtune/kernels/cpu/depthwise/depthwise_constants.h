// The constants of depthwise.c and depthwise_wgrad.c, beside those of the geometry and the segments. convtune puts a
// kernel's own values in place of these.
#pragma once
#include "cpu/include/basics.h"

#define kTileW 4L  // accumulators: for neighbouring pixels of a row or, in wgrad, for neighbouring taps
#define kLeastPiece 128L  // a row of no more pixels is never shared among tasks
#define kPrefetchesNextRow false  // wgrad never does
