// The constants of copy.c. convtune puts a kernel's own values in place of these, which take 8 images of 64x56x56
// from NCHW in bfloat16 to NHWC in float32.
#pragma once
#include "cpu/basics.h"

typedef enum { kFloat32, kFloat16, kBfloat16 } Dtype;

#define kSourceDtype kBfloat16
#define kTargetDtype kFloat32
#define kDivides false  // by the argument `divisor`

// Axis 0, the columns, is the target's most contiguous. Axis 1, the rows, is the source's, if that is another.
// Strides and origins are in elements.
static const long kSizes[] = {64, 3136, 8};
static const long kSourceStrides[] = {3136, 1, 200704};
static const long kTargetStrides[] = {1, 64, 200704};
#define kSourceOrigin 0L  // from the lowest address to the first element, which differ if a stride is negative
#define kTargetOrigin 0L
#define kTransposesFloats false  // it does nothing but transpose rows and columns of adjacent floats

#define kPieceRows 64L
#define kPieceCols 64L
#define kPieces 392L
#define kPiecesPerTask 8L
