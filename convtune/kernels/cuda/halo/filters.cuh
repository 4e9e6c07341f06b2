// A block's weights, which stay in shared memory for all its patches.
//
// They lie as in KRSC: a row for each filter, with the chunks of each tap in turn. An odd pitch keeps 8 rows in
// distinct banks. Fprop takes those 8 filters as columns of B, and dgrad, through a transposing ldmatrix, as its rows.
#pragma once
#include "cuda/halo/patch.cuh"

constexpr int kFilterRows = kOp == kFprop ? kBlockN : kBlockGroups * kGroupInputs;
constexpr int kTapChunks = (kOp == kFprop ? kGroupInputs : kBlockGroupOutputs) / kChunk;
constexpr int kFilterChunks = kFilterTaps * kTapChunks, kFilterPitch = kFilterChunks | 1;
constexpr int kFilterBytes = kFilterRows * kFilterPitch * kChunkBytes, kBiasBytes = kBlockN * sizeof(float);

// The chunk at which the filters of these 8 output channels start, counted within the block.
CONSTEXPR unsigned filters_of_tile(unsigned tile) {
  if (kOp == kFprop) return tile * kChunk * kFilterPitch;
  return tile / kTapChunks * kGroupInputs * kFilterPitch + tile % kTapChunks;
}

// Returns the further offset to these 8 input channels.
CONSTEXPR unsigned filters_of_chunk(unsigned chunk) { return kOp == kFprop ? chunk : chunk * kChunk * kFilterPitch; }

// Finds an element of a widened filter in w. Merged groups lie on the diagonal, with zeros beside them.
DEVICE Offset plain_weight(unsigned filter, unsigned tap, unsigned j) {
  unsigned part = j / kPlainChannels, c = j % kPlainChannels;
  unsigned r = tap / W::kTaps, s = tap % W::kTaps * kFold + (kIsNarrow ? part : 0);
  bool valid = is_weight(filter % kGroupFilters, tap, j);
  if constexpr (kWChannelsFirst) return {((Index(filter) * kPlainChannels + c) * H::kTaps + r) * kPlainTaps + s, valid};
  else return {((Index(filter) * H::kTaps + r) * kPlainTaps + s) * kPlainChannels + c, valid};
}

DEVICE void stage_filters(unsigned to, const Element* w, int first_n) {
  const unsigned first_filter = kOp == kFprop ? first_n : first_n / kGroupOutputs * kGroupFilters;
  const unsigned first_channel = kOp == kFprop ? 0 : first_n % kGroupOutputs;
  auto filter = [&](unsigned i) { return first_filter + i / kFilterChunks; };
  auto tap = [](unsigned i) { return i % kFilterChunks / kTapChunks; };
  auto channel = [&](unsigned i) { return first_channel + i % kTapChunks * kChunk; };
  auto address = [&](unsigned i) { return to + (i / kFilterChunks * kFilterPitch + i % kFilterChunks) * kChunkBytes; };
  if constexpr (kIsNarrow || kMerged > 1) {
    auto load = [&](unsigned i) {
      return gather(w, [&](int e) { return plain_weight(filter(i), tap(i), channel(i) + e); });
    };
    stage_by_hand<kFilterRows * kFilterChunks>(load, address);
  } else {
    // A thread is spent on each row's padding, so that neighbours write neighbouring banks even around its end.
#pragma unroll 2
    for (unsigned place = threadIdx.x; place < kFilterRows * kFilterPitch; place += kThreads) {
      if (place % kFilterPitch >= kFilterChunks) continue;
      unsigned i = place / kFilterPitch * kFilterChunks + place % kFilterPitch;
      Index offset = (Index(filter(i)) * H::kTaps * W::kTaps + tap(i)) * kGroupChannels + channel(i);
      cp_async<kChunkBytes, false>(to + place * kChunkBytes, w + offset, false);
    }
  }
}

// Stages the bias as floats, or zeros if there is none.
DEVICE void stage_bias(unsigned to, const EpilogueOp& epilogue, int first_n) {
  for (unsigned n = threadIdx.x; n < kBlockN; n += kThreads) {
    float bias = epilogue.load_bias<1>(kIsNarrow && kOp == kDgrad ? (first_n + n) % kPlainChannels : first_n + n)[0];
    st_shared(to + n * sizeof(float), Vector<float, 1>::rounded(&bias).bits);
  }
}
