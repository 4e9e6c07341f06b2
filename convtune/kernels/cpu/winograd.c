// A 3x3 convolution of unit stride by Winograd's F(2x2, 3x3): 16 multiplies for 4 outputs instead of 36.
// Dgrad is the same with the filter turned around. Along one axis, for inputs d and taps g:
//
//   m0 = (d0 - d2) g0    m1 = (d1 + d2) (g0 + g1 + g2) / 2    out0 = m0 + m1 + m2
//   m3 = (d1 - d3) g2    m2 = (d2 - d1) (g0 - g1 + g2) / 2    out1 = m1 - m2 - m3
//
// The sum over channels makes each of the 4x4 products a GEMM. A task transforms kBlockM x kTileM patches
// once, and multiplies them by kBlockN panels of transformed weights.

#include "cpu/vectors.h"
#include "cpu/tasks.h"

#define kPanel (kTileV * kLanes)
#define kPanels ceil_div(kOutWidth, kPanel)
#define kPanelSize (16 * kSourceWidth * kPanel)
#define kPatches (kBlockM * kTileM)
#define kPitch (kSourceWidth + 16)  // keeps a tile's rows out of one cache set
#define kPatchesDown ceil_div(kOutH, 2)
#define kPatchesAcross ceil_div(kOutW, 2)

INLINE void transform_taps(const Vector* g, long from, Vector* u, long to) {
  u[0] = g[0];
  u[to] = (g[0] + g[from] + g[2 * from]) * 0.5f;
  u[2 * to] = (g[0] - g[from] + g[2 * from]) * 0.5f;
  u[3 * to] = g[2 * from];
}

// To [panel][product][source channel][kPanel].
void pack_w(long tasks, long threads, const float* w, float* packed) {
  EACH_TASK for (long c = 0; c < kSourceWidth; c += kLanes)
    for (long n = 0; n < kPanel; n += kLanes) {
      const long first = task * kPanel + n;
      Vector taps[kLanes][9];
      for (long tap = 0; tap < 9; ++tap) {
        if (kDgrad)
          for (long i = 0; i < kLanes; ++i)
            taps[i][8 - tap] = load_some(w + ((c + i) * 9 + tap) * kOutWidth + first, kOutWidth - first);
        else
          transpose_square(w + (first * 9 + tap) * kSourceWidth + c, 9 * kSourceWidth, kOutWidth - first, kLanes,
                           (float*)&taps[0][tap], 9 * kLanes, kLanes);
      }
      for (long i = 0; i < kLanes; ++i) {
        Vector rows[12], products[16];
        UNROLLED for (long s = 0; s < 3; ++s) transform_taps(taps[i] + s, 3, rows + s, 3);
        UNROLLED for (long r = 0; r < 4; ++r) transform_taps(rows + 3 * r, 1, products + 4 * r, 1);
        UNROLLED for (long p = 0; p < 16; ++p)
          store(packed + task * kPanelSize + (p * kSourceWidth + c + i) * kPanel + n, products[p]);
      }
    }
}

typedef struct { long image, top, left; } Patch;

INLINE Patch patch_numbered(long number) {
  long line = number / kPatchesAcross;
  return (Patch){line / kPatchesDown, line % kPatchesDown * 2, number % kPatchesAcross * 2};
}

INLINE void transform_inputs(const Vector* d, long from, Vector* v, long to) {
  v[0] = d[0] - d[2 * from];
  v[to] = d[from] + d[2 * from];
  v[2 * to] = d[2 * from] - d[from];
  v[3 * to] = d[from] - d[3 * from];
}

static void transform_patch(const float* source, Patch patch, int exists, float* transformed) {
  static const float zeros[kSourceWidth];
  const float* pixels[16];
  for (long i = 0; i < 16; ++i) {
    long h = patch.top + i / 4 - kPadTop, w = patch.left + i % 4 - kPadLeft;
    int inside = exists && h >= 0 && h < kSourceH && w >= 0 && w < kSourceW;
    pixels[i] = inside ? source + ((patch.image * kSourceH + h) * kSourceW + w) * kSourceWidth : zeros;
  }
  for (long c = 0; c < kSourceWidth; c += kLanes) {
    Vector inputs[16], rows[16], products[16];
    UNROLLED for (long i = 0; i < 16; ++i) inputs[i] = load(pixels[i] + c);
    UNROLLED for (long s = 0; s < 4; ++s) transform_inputs(inputs + s, 4, rows + s, 4);
    UNROLLED for (long r = 0; r < 4; ++r) transform_inputs(rows + 4 * r, 1, products + 4 * r, 1);
    UNROLLED for (long p = 0; p < 16; ++p) store(transformed + p * (kPatches * kPitch + 16) + c, products[p]);
  }
}

// The weights of the next product are fetched meanwhile, from `ahead` on.
static __attribute__((noinline)) void multiply(const float* inputs, const float* weights, Vector (*results)[16][kTileV],
                                               const char* ahead) {
  Vector sums[kTileM][kTileV] = {0};
  _Pragma("GCC unroll 2") for (long c = 0; c < kSourceWidth; ++c) {
    __builtin_prefetch(ahead + c * ceil_div(kPanel * 4, kBlockM), 0, 2);
    Vector row[kTileV];
    UNROLLED for (long v = 0; v < kTileV; ++v) row[v] = held(load(weights + c * kPanel + v * kLanes));
    UNROLLED for (long i = 0; i < kTileM; ++i)
      UNROLLED for (long v = 0; v < kTileV; ++v) sums[i][v] += inputs[i * kPitch + c] * row[v];
  }
  UNROLLED for (long i = 0; i < kTileM; ++i)
    UNROLLED for (long v = 0; v < kTileV; ++v) results[i][0][v] = sums[i][v];
}

INLINE void transform_products(const Vector* m, long from, Vector* out, long to) {
  out[0] = m[0] + m[from] + m[2 * from];
  out[to] = m[from] - m[2 * from] - m[3 * from];
}

INLINE void finish_patch(Vector products[16][kTileV], Patch patch, long first_n, float* out, const float* bias,
                         float low, float high) {
  UNROLLED for (long v = 0; v < kTileV; ++v) {
    const long n = first_n + v * kLanes, count = kOutWidth % kPanel ? kOutWidth - n : kLanes;
    Vector rows[8], outputs[4], start = bias ? load_some(bias + n, count) : splat(0);
    UNROLLED for (long s = 0; s < 4; ++s) transform_products(&products[s][v], 4 * kTileV, rows + s, 4);
    UNROLLED for (long r = 0; r < 2; ++r) transform_products(rows + 4 * r, 1, outputs + 2 * r, 1);
    UNROLLED for (long i = 0; i < 4; ++i) {
      long h = patch.top + i / 2, w = patch.left + i % 2;
      Vector result = clamps(low, high) ? clamp(outputs[i] + start, low, high) : outputs[i] + start;
      if (h < kOutH && w < kOutW)
        store_some(out + ((patch.image * kOutH + h) * kOutW + w) * kOutWidth + n, result, count);
    }
  }
}

void convolve(long tasks, long threads, const float* source, const float* weights, float* out, const float* bias,
              float low, float high, long batch) {
  const long blocks_n = ceil_div(kPanels, kBlockN);
  EACH_TASK {
    const long first = task / blocks_n * kPatches, first_panel = task % blocks_n * kBlockN;
    const long patches = smaller(kPatches, batch * kPatchesDown * kPatchesAcross - first);
    const long tiles = ceil_div(patches, kTileM);
    float transformed[16][kPatches * kPitch + 16] __attribute__((aligned(64)));
    Vector products[kPatches][16][kTileV];
    for (long i = 0; i < tiles * kTileM; ++i)
      transform_patch(source, patch_numbered(first + i), i < patches, transformed[0] + i * kPitch);
    for (long panel = first_panel; panel < smaller(first_panel + kBlockN, kPanels); ++panel) {
      for (long p = 0; p < 16; ++p) {
        const float* own = weights + panel * kPanelSize + p * kSourceWidth * kPanel;
        for (long tile = 0; tile < tiles; ++tile)
          multiply(transformed[p] + tile * kTileM * kPitch, own, (void*)products[tile * kTileM][p],
                   (const char*)(own + kSourceWidth * kPanel + tile * kSourceWidth * kPanel / kBlockM));
      }
      for (long i = 0; i < patches; ++i)
        finish_patch(products[i], patch_numbered(first + i), panel * kPanel, out, bias, low, high);
    }
  }
}
