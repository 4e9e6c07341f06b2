// The constants of copy.c. convtune puts a kernel's own values in place of these, which go from NCHW in bfloat16 to
// NHWC in float32. No size is among them, so a new batch or shape reuses a binary.
#pragma once
#include "cpu/include/basics.h"

typedef enum { kFloat32, kFloat16, kBfloat16 } Dtype;

#define kSourceDtype kBfloat16
#define kTargetDtype kFloat32
#define kDivides false  // by the argument `divisor`
#define kMostLoops 5L  // Only a mean of a tensor with more axes needs more.

#define kSourceColsAdjoin false  // whether the stride of the columns is 1
#define kTargetColsAdjoin true
#define kSourceColsRepeat false  // whether it is 0
#define kTransposesFloats false  // it does nothing but transpose rows and columns of adjacent floats
