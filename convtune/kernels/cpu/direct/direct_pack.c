// Packs all the weights for direct.c, ahead of it. Each task reads one contiguous part of w: a panel in fprop, and in
// dgrad a few input channels of every panel.

#include "cpu/direct/direct_weights.h"
#include "cpu/include/tasks.h"

KERNEL(pack_w, PackParameters) {
  const long tasks_per_group = tasks / kGroups;
  const long group = task / tasks_per_group, part = task % tasks_per_group;
  const float* group_w = p.w + group * kGroupWeights;
  if (kIsDgrad) {
    const long share = ceil_div(kGroupIn, tasks_per_group), first_in = part * share;
    for (long panel = 0; panel < kPanels; ++panel)
      pack_panel(group_w, panel * kPanel, first_in, min(share, kGroupIn - first_in),
                 p.packed + panel_offset(group, panel) + first_in * kPanel);
  } else {
    pack_panel(group_w, part * kPanel, 0, kGroupIn, p.packed + panel_offset(group, part));
  }
}
