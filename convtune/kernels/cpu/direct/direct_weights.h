// The weights as direct.c's operand B, and their packing into panels of kPanel output channels.
//
//   w, in fprop   [group][output channel][tap][input channel]
//   w, in dgrad   [group][input channel][tap][output channel]
//                 In KCRS, the last two change places.
//   packed        [group][panel][tap][input channel][kPanel], with zeros past the last output channel
#pragma once
#include "cpu/include/geometry.h"
#include "cpu/include/microkernel.h"
#include "cpu/include/vector_transpose.h"

// When the weights are packed into panels.
typedef enum {
  kPackNever,   // they are read where they lie. Only in dgrad do the GEMM's columns lie side by side there.
  kPackAhead,   // all at once, by a launch of direct_pack.c
  kPackInTask,  // a pass of a panel at a time, just before it is used. That suits problems of few pixels.
} Pack;

// ---- Constants. convtune puts a kernel's own values in place of these. ----
#define kPack kPackAhead
#define kBlockK 32L  // input channels in a pass, at most
#define kPanelsOuter true  // the order of a task's loops: see panels_outer and tiles_outer in direct.c
#define kPrefetchesWeights false  // those of the next panel, while this one is used
#define kJoinsTaps false  // whether a row of the filter is one run along K, which spares few channels their short loops
#define kMinTileM 1L  // no tile has fewer pixels, whatever the batch
// ---- End of the constants. ----

#define kPanels ceil_div(kGroupOut, kPanel)  // in a group
#define kPassChannels (kGroupIn < kBlockK ? kGroupIn : kBlockK)
#define kGroupWeights (kTaps * kGroupIn * kGroupOut)
#define kPanelWeights (kTaps * kGroupIn * kPanel)

// The distances between two input channels, and between two taps, of the weights that the microkernel reads.
INLINE long channel_pitch(void) { return kPack == kPackNever ? kTaps * kGroupOut : kPanel; }

INLINE long tap_pitch(void) {
  if (kPack == kPackNever) return kGroupOut;
  if (kPack == kPackInTask) return kPassChannels * kPanel;
  return kGroupIn * kPanel;
}

// Returns the start of a panel in the parameter `weights`, which is w itself unless they were packed ahead.
INLINE long panel_offset(long group, long panel) {
  if (kPack == kPackAhead) return (group * kPanels + panel) * kPanelWeights;
  return group * kGroupWeights + panel * (kIsDgrad ? kPanel : kPanelWeights);
}

// These return what is `left` for a square, as a constant if all squares are whole, so no code is made for cut ones.
INLINE long outputs_left(long left) { return kGroupOut % kPanel == 0 ? kLanes : left; }
INLINE long inputs_left(long left) { return kGroupIn % kLanes == 0 && kPassChannels % kLanes == 0 ? kLanes : left; }

// Packs from KCRS, where a filter's taps lie side by side. In fprop, so do those of all its input channels.
INLINE void pack_panel_from_kcrs(const float* group_w, long first_out, long first_in, long channels, float* packed) {
  const long width = kGroupOut - first_out, filter_pitch = kIsDgrad ? kTaps : kGroupIn * kTaps;
  for (long n = 0; n < kPanel; n += kLanes) {
    const float* filters = group_w + (first_out + n) * filter_pitch;
    if (kIsDgrad) {
      for (long c = 0; c < channels; ++c)
        for (long tap = 0; tap < kTaps; tap += kLanes)
          transpose_padded_square(filters + (first_in + c) * kGroupOut * kTaps + tap, filter_pitch, width - n,
                                  kTaps - tap, packed + tap * tap_pitch() + c * kPanel + n, tap_pitch());
      continue;
    }
    // Whole lines of each filter are transposed at a time, and their floats then go each to its own tap.
    for (long at = 0; at < channels * kTaps; at += kLanes) {
      const long count = min(kLanes, inputs_left(channels * kTaps - at)), outputs = outputs_left(width - n);
      Vector square[kLanes];
      transpose_padded_square(filters + first_in * kTaps + at, filter_pitch, outputs, count, (float*)square, kLanes);
      float* to = packed + at % kTaps * tap_pitch() + at / kTaps * kPanel + n;
      for (long i = 0, tap = at % kTaps; i < count; ++i) {
        store(to, square[i]);
        tap = tap + 1 < kTaps ? tap + 1 : 0;
        to += tap > 0 ? tap_pitch() : kPanel - (kTaps - 1) * tap_pitch();
      }
    }
  }
}

// Packs all taps of `channels` input channels from `first_in` on, for the panel that starts at output `first_out`.
static inline void pack_panel(const float* group_w, long first_out, long first_in, long channels, float* packed) {
  const long width = kGroupOut - first_out;
  if (kWeightsAreKcrs) {
    pack_panel_from_kcrs(group_w, first_out, first_in, channels, packed);
    return;
  }
  if (kIsDgrad) {
    for (long c = 0; c < channels; ++c)
      for (long tap = 0; tap < kTaps; ++tap) {
        const float* from = group_w + ((first_in + c) * kTaps + tap) * kGroupOut + first_out;
        float* to = packed + tap * tap_pitch() + c * kPanel;
        UNROLLED for (long n = 0; n < kPanel; n += kLanes) store(to + n, load_partial(from + n, width - n));
      }
    return;
  }
  // Each tap's channels are one run in w. If these are all the channels, the taps' runs join into one.
  const long runs = channels == kGroupIn ? 1 : kTaps, run_length = channels * kTaps / runs;
  for (long n = 0; n < kPanel; n += kLanes)
    for (long run = 0; run < runs; ++run) {
      const float* from = group_w + ((first_out + n) * kTaps + run) * kGroupIn + first_in;
      float* to = packed + run * tap_pitch() + n;
      for (long k = 0; k < run_length; k += kLanes)
        transpose_padded_square(from + k, kTaps * kGroupIn, outputs_left(width - n), inputs_left(run_length - k),
                                to + k * kPanel, kPanel);
    }
}
