// Work that never changes: multiply-adds at the core's peak, dealt out to the threads in small tasks.
// Tables hold its time, so a change here needs a new name for the CPU's timing method.

#if defined(__AVX512F__)
#define kVectorBytes 64
#elif defined(__AVX__)
#define kVectorBytes 32
#else
#define kVectorBytes 16
#endif

typedef float Vector __attribute__((vector_size(kVectorBytes)));
enum { kVectors = 4096, kSums = 12, kTasksPerThread = 16 };

static volatile Vector data[kVectors + kSums];
volatile float sink;

static inline __attribute__((always_inline)) void multiply_add(const int with_loads) {
  Vector sums[kSums];
#pragma GCC unroll 12
  for (int j = 0; j < kSums; ++j) sums[j] = data[j];
  for (const volatile Vector* at = data; at < data + kVectors; ++at) {
    Vector value = at[0];
#pragma GCC unroll 12
    for (int j = 0; j < kSums; ++j) {
      if (with_loads && j) value = at[j];
      sums[j] = with_loads ? sums[j] + value * value : sums[j] * 0.5f + value;
    }
  }
#pragma GCC unroll 12
  for (int j = 1; j < kSums; ++j) sums[0] += sums[j];
  if (sums[0][0] < 0) sink = 1;
}

// Returns how many operations it did.
long calibration_kernel(int threads, int with_loads) {
  if (!data[0][0])
    for (int i = 0; i < kVectors + kSums; ++i) data[i] += 1.0f / (i + 2);
#pragma omp parallel for schedule(dynamic) num_threads(threads)
  for (int task = 0; task < kTasksPerThread * threads; ++task) with_loads ? multiply_add(1) : multiply_add(0);
  return 2L * kTasksPerThread * threads * kVectors * kSums * (sizeof(Vector) / 4);
}
