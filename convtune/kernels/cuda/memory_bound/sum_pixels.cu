// Sums each channel over a chunk of one image's pixels, and divides by a number. The sums of several chunks are
// themselves an image, which a second launch averages.
//
// A block takes kColumns packs of channels, and each of its threads sums every kRows-th pixel.

#include "cuda/include/dependent_launch.cuh"
#include "cuda/memory_bound/packs.cuh"

// ---- Constants. convtune puts a kernel's own values in place of these. ----
using In = Half;
using Out = Half;
constexpr int kColumns = 8;
// ---- End of the constants. ----

constexpr int kRows = kThreads / kColumns;
constexpr int kBatch = 16;  // A thread's pixels are summed so many at a time, which rounds less.

DEVICE unsigned warp_sums_at(int warp, int column, int i) {
  return smem_base() + ((warp * kPack + i) * kColumns + column) * sizeof(float);
}

extern "C" __global__ void __launch_bounds__(kThreads)
    sum_pixels(const In* input, Out* output, Size input_pitch, Size output_pitch, Size pixels, Size channels,
               Size chunks, Size chunk_pixels, Size divisor) {
  await_earlier_launches();
  int column = threadIdx.x % kColumns, row = threadIdx.x / kColumns;
  Index64 rest = blockIdx.x;
  Size channel = (next_digit(rest, ceil_div(channels, kColumns * kPack)) * kColumns + column) * kPack;
  Size output_pixel = rest, first = next_digit(rest, chunks) * chunk_pixels;
  Size end = channel >= channels ? 0 : first + chunk_pixels < pixels ? first + chunk_pixels : pixels;
  int count = pack_length(channel, channels);
  const In* from = input + rest * pixels * input_pitch + channel;

  float sums[kPack] = {};
  for (Size pixel = first + row; pixel < end;) {
    float batch[kPack] = {};
#pragma unroll 4
    for (int turn = 0; turn < kBatch && pixel < end; ++turn, pixel += kRows) {
      float pack[kPack];
      load_pack(pack, from + pixel * input_pitch, count);
#pragma unroll
      for (int i = 0; i < kPack; ++i) batch[i] += pack[i];
    }
#pragma unroll
    for (int i = 0; i < kPack; ++i) sums[i] += batch[i];
  }

#pragma unroll
  for (int i = 0; i < kPack; ++i) {
#pragma unroll
    for (int distance = kColumns; distance < kWarpSize; distance *= 2)
      sums[i] += __shfl_xor_sync(~0u, sums[i], distance);
    if (threadIdx.x % kWarpSize < kColumns)
      st_shared(warp_sums_at(threadIdx.x / kWarpSize, column, i), Bits<4>{__float_as_uint(sums[i])});
  }
  __syncthreads();
  if (row > 0 || channel >= channels) return;
#pragma unroll
  for (int i = 0; i < kPack; ++i) {
#pragma unroll
    for (int warp = 1; warp < kThreads / kWarpSize; ++warp)
      sums[i] += __uint_as_float(ld_shared<4>(warp_sums_at(warp, column, i)).word[0]);
    sums[i] /= float(divisor);
  }
  store_pack(output + output_pixel * output_pitch + channel, sums, count);
}
