// Kernels that do one thing each, as fast as the card can.

extern "C" __global__ void nothing(const uint4* source, uint4* target) {}

extern "C" __global__ void wait(const uint4* source, uint4* target) {
#if __CUDA_ARCH__ >= 900
  asm volatile("griddepcontrol.wait; griddepcontrol.launch_dependents;");
#endif
}

// Reads the source kPasses times past L1, with kLoads loads of each thread in flight.
extern "C" __global__ void reread(const uint4* source, uint4* target) {
  const unsigned thread = blockIdx.x * kThreads + threadIdx.x;
  unsigned seen = 0;
#pragma unroll 1
  for (int pass = 0; pass < kPasses; ++pass) {
    uint4 values[kLoads];
#pragma unroll
    for (int load = 0; load < kLoads; ++load) {
      uint4& value = values[load];
      // Each pass starts elsewhere, so that no compiler can keep the last one's values.
      const uint4* address = source + (thread + (pass + load * kReaders / kThreads) * kThreads) % (kLoads * kReaders);
      asm volatile("ld.global.cg.v4.u32 {%0, %1, %2, %3}, [%4];"
                   : "=r"(value.x), "=r"(value.y), "=r"(value.z), "=r"(value.w)
                   : "l"(address));
    }
#pragma unroll
    for (const uint4& value : values) seen += value.x ^ value.y ^ value.z ^ value.w;
  }
  if (seen == 1) target[thread].x = seen;  // almost never, but it keeps the loads
}

extern "C" __global__ void copy(const uint4* source, uint4* target) {
  const unsigned thread = blockIdx.x * kThreads + threadIdx.x;
  target[thread] = source[thread];
}
