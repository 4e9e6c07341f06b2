// This chooses one of Winograd's methods. convtune puts a kernel's own value in place of it.
#pragma once

#define kOutputSide 4L  // of a patch: 2 for F(2x2, 3x3), and 4 for F(4x4, 3x3)
