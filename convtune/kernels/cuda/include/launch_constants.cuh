// How all of a plan's kernels are launched. convtune puts the plan's own value in place of this.
#pragma once

constexpr bool kDependentLaunch = false;  // the parameter `pdl`
