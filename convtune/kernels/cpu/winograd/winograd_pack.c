// Packs the weights of winograd.c and winograd_nonfused.c, and has the guard judge them. See winograd_patches.h.

#include "cpu/include/tasks.h"
#include "cpu/include/vector_transpose.h"
#include "cpu/winograd/winograd_guard.h"

// The filters from kLanes input channels to kLanes output channels, with the latter along the vectors.
INLINE void load_filters(const float* w, long first_in, long first_out, Vector filters[kLanes][kTaps]) {
  const long outputs = kOutChannels % kPanel == 0 ? kLanes : kOutChannels - first_out;  // a constant compiles sooner
  if (kIsDgrad) {
    for (long c = 0; c < kLanes; ++c) {
      const float* from = w + (first_in + c) * kTaps * kOutChannels;
      for (long tap = 0; tap < kTaps; tap += kWeightsAreKcrs ? kLanes : 1) {
        float* to = (float*)&filters[c][tap];
        if (kWeightsAreKcrs)
          transpose_cut_square(from + first_out * kTaps + tap, kTaps, outputs, kTaps - tap, to, kLanes);
        else
          store(to, load_partial(from + tap * kOutChannels + first_out, outputs));
      }
    }
    return;
  }
  const long pitch = kTaps * kInChannels;
  const float* from = w + first_out * pitch;
  for (long square = 0; square < kTaps; ++square) {
    if (kWeightsAreKcrs) {
      float* to = (float*)filters + square * kLanes * kLanes;
      transpose_padded_square(from + first_in * kTaps + square * kLanes, pitch, outputs, kLanes, to, kLanes);
    } else {
      float* to = (float*)&filters[0][square];
      transpose_padded_square(from + square * kInChannels + first_in, pitch, outputs, kLanes, to, kTaps * kLanes);
    }
  }
}

// A task's working memory.
typedef struct {
  Vector filters[kTileV][kLanes][kTaps];
  FilterStatistics statistics[kTapPlanes][kTileV];
} PackScratch;
static_assert(sizeof(PackScratch) <= kScratchBytes, "the rules of the family keep it smaller");

// Writes a panel's U and its inner taps, and gathers its statistics.
INLINE void pack_panel(PackScratch* scratch, const float* w, long panel, float* packed) {
  for (long t = 0; t < kTapPlanes; ++t)
    for (long v = 0; v < kTileV; ++v) scratch->statistics[t][v] = no_filters();
  for (long first_in = 0; first_in < kInChannels; first_in += kLanes) {
    for (long v = 0; v < kTileV; ++v) load_filters(w, first_in, panel * kPanel + v * kLanes, scratch->filters[v]);
    for (long t = 0; t < kTapPlanes; ++t)
      for (long c = 0; c < kLanes; ++c)
        for (long v = 0; v < kTileV; ++v) {  // innermost, so that each line is written whole before it is evicted
          Vector g[kPlaneTaps], u[kProducts];
          UNROLLED for (long i = 0; i < kPlaneTaps; ++i)
            g[i] = scratch->filters[v][c][kIsDgrad ? kTaps - 1 - (t * kPlaneTaps + i) : t * kPlaneTaps + i];
          add_filter(&scratch->statistics[t][v], g);
          transform_filter(g, u);
          const long k = t * kInChannels + first_in + c;
          float* to = packed + v * kLanes;
          UNROLLED for (long product = 0; product < kProducts; ++product)
            store(to + panel * kPanelWeights + product * kProductWeights + k * kPanel, u[product]);
          UNROLLED for (long tap = 0; tap < kPlaneTaps; ++tap)
            if (!is_corner(tap)) store(to + weight_offset(panel, tap, k), g[tap]);
        }
  }
}

// Goes over the filters of one tap in depth again, now that their totals are known. It writes the panel's importance of
// each input channel, and counts each output channel's strong filters.
INLINE void weigh_filters(const FilterStatistics statistics[kTileV], long panel, long t, float* packed,
                          IntVector strong_filters[kTileV]) {
  Vector per_total[kTileV];
  for (long v = 0; v < kTileV; ++v) per_total[v] = 1 / larger(total_energy(&statistics[v]), broadcast(kLeastEnergy));
  for (long first_k = t * kInChannels; first_k < (t + 1) * kInChannels; first_k += kLanes) {
    Vector shares[kLanes] = {{0}};
    for (long k = 0; k < kLanes; ++k)
      for (long v = 0; v < kTileV; ++v) {
        Vector g[kPlaneTaps];
        UNROLLED for (long tap = 0; tap < kPlaneTaps; ++tap)
          g[tap] = load(packed + weight_offset(panel, tap, first_k + k) + v * kLanes);
        const Vector share = filter_energy(g) * per_total[v];
        strong_filters[v] -= is_strong(share);  // a true comparison is -1
        shares[k] = larger(shares[k], share);
      }
    transpose_vectors(shares);
    UNROLLED for (long lane = 1; lane < kLanes; ++lane) shares[0] = larger(shares[0], shares[lane]);
    store(packed + kPanelImportanceAt + panel * kGemmK + first_k, shares[0]);
  }
}

// An output channel whose weights are all zero, such as one that fills up the last panel, suits either method.
INLINE Method choose_method(const PackScratch* scratch, long panel, float* packed) {
  IntVector unsuited[kTileV] = {{0}}, has_weights[kTileV] = {{0}}, not_finite = {0}, needs_direct = {0};
  for (long t = 0; t < kTapPlanes; ++t) {
    IntVector strong_filters[kTileV] = {{0}};
    weigh_filters(scratch->statistics[t], panel, t, packed, strong_filters);
    for (long v = 0; v < kTileV; ++v) {
      const FilterStatistics* statistics = &scratch->statistics[t][v];
      unsuited[v] |= ~suits_winograd(statistics, strong_filters[v]);
      has_weights[v] |= statistics->lowest < statistics->highest;
      not_finite |= ~(total_energy(statistics) < __builtin_inff());
    }
  }
  for (long v = 0; v < kTileV; ++v) needs_direct |= unsuited[v] & has_weights[v];
  return any(not_finite) ? kDirectByPixel : any(needs_direct) ? kDirect : kWinograd;
}

// A task is a panel.
KERNEL(pack_w, PackParameters) {
  pack_panel((PackScratch*)scratch, p.w, task, p.packed);
  p.packed[kMethodsAt + task] = choose_method((PackScratch*)scratch, task, p.packed);
}

typedef struct {
  float* packed;
} MergeParameters;

// Gives each input channel the highest importance that it has in any of Winograd's panels. There is one task.
KERNEL(merge_importance, MergeParameters) {
  for (long k = 0; k < kGemmK; k += kLanes) {
    Vector importance = {0};
    for (long panel = 0; panel < kPanels; ++panel)
      if (method_of(p.packed, panel) == kWinograd)
        importance = larger(importance, load(p.packed + kPanelImportanceAt + panel * kGemmK + k));
    store(p.packed + kImportanceAt + k, importance);
  }
}
