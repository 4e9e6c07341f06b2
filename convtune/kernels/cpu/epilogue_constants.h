// The part of the epilogue that is compiled in. convtune puts a kernel's own values in place of these.
#pragma once
#include "cpu/basics.h"

typedef enum { kClamp, kSilu, kGelu, kGeluTanh, kHardswish, kSigmoid, kLeakyRelu } Activation;

#define kActivation kSilu
#define kHasResidual true
