// A kernel computes one task of a launch, as a CUDA kernel computes one block. The host owns the threads, and deals
// the tasks to them. Tasks write disjoint memory, so results do not depend on which thread runs which.
#pragma once
#include <stddef.h>
#include "cpu/include/basics.h"

// Every kernel has this type. The thread's working memory is `scratch`, since its stack may be small.
typedef void Kernel(const void* parameters, long task, long tasks, void* scratch);

#define kScratchBytes (1L << 20)  // aligned to a line. Only the pages that a task uses are touched.

typedef struct {
  long input, output;
  long pad;  // before the input. In dgrad, that which the filter would need if it were turned around.
} AxisSizes;

// The sizes that a kernel is given. `known` in geometry.h replaces those that are compiled in.
typedef struct {
  long batch;
  AxisSizes d, h, w;
  long input_pitch, output_pitch;  // from pixel to pixel with channels last, which may be more than the channels
} Sizes;

typedef struct {
  const float* w;
  float* packed;
} PackParameters;

typedef struct {
  const float *dy, *x;
  float* dw;  // With split sums, this points to the slabs that a later launch adds.
  Sizes sizes;
} WgradParameters;

#if !defined(KERNEL_LINKAGE) && defined(__cplusplus)
#define KERNEL_LINKAGE extern "C"
#elif !defined(KERNEL_LINKAGE)
#define KERNEL_LINKAGE
#endif

// Defines a Kernel. The body that follows sees `task`, `tasks`, `scratch`, and the parameters as `p`. That is a copy,
// so the compiler knows that no store changes it.
#define KERNEL(name, Parameters)                                                                     \
  typedef Parameters name##_parameters;                                                              \
  INLINE void name##_task(Parameters, long, long, void*);                                            \
  KERNEL_LINKAGE void name(const void* parameters, long task, long tasks, void* scratch) {           \
    name##_task(*(const Parameters*)parameters, task, tasks, __builtin_assume_aligned(scratch, 64)); \
  }                                                                                                  \
  INLINE void name##_task(Parameters p, long task, long tasks, void* scratch)

// convtune ends a source with one of these for each field that a launch declares, so a mismatch does not compile.
#define CHECK_FIELD(kernel, field, type, offset)                                                                   \
  static_assert(offsetof(kernel##_parameters, field) == offset &&                                                  \
                    sizeof(((kernel##_parameters*)0)->field) == sizeof(type) &&                                    \
                    __builtin_classify_type(((kernel##_parameters*)0)->field) == __builtin_classify_type((type)0), \
                "the launch declares another type or place for " #field)
