// The tiling of every GEMM on microkernel.h. convtune puts a kernel's own values in place of these.
#pragma once

#define kTileM 6L  // rows in a tile, at most
#define kTileV 2L  // vectors in a panel of columns
#define kBlockM 4L  // tiles in a task
#define kBlockN 2L  // panels in a task
