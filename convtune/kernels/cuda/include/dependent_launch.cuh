// Programmatic dependent launch: a kernel's blocks may start while the kernel before it is still running.
#pragma once
#include "cuda/include/ptx.cuh"

// ---- Constants. convtune puts a kernel's own values in place of these. ----
constexpr bool kDependentLaunch = false;  // the parameter `pdl`, for every launch of a plan
// ---- End of the constants. ----

// Every thread of every kernel calls it, before it reads or writes any global memory and before it exits. Only then is
// the next kernel let in, so that no more than two are ever on the device. After an ordinary launch it does nothing.
DEVICE void await_earlier_launches() {
  if constexpr (kDependentLaunch && kArch >= 90)
    asm volatile("griddepcontrol.wait; griddepcontrol.launch_dependents;" ::: "memory");
}
