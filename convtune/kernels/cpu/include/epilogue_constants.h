// The part of the epilogue that is compiled in. convtune puts a kernel's own values in place of these.
#pragma once
#include "cpu/include/basics.h"

#define kActivation silu  // a function of activations.h
#define kClamps false  // whether that function is `clamp`
#define kHasResidual true
