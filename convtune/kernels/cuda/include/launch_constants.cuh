// This applies to every launch of a plan. convtune puts the plan's own value in place of it.
#pragma once

constexpr bool kDependentLaunch = false;  // the parameter `pdl`
