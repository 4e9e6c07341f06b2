// The constants of fprop_dgrad.cu and wgrad.cu, beside those of depthwise/constants.cuh. A 1-D problem comes as one
// column, with W a UnitAxis, which lies in memory as one row does.
#pragma once

// A block's box: so many channels of x, planes of the output and rows of tiles, and every column.
constexpr int kBoxChannels = 1;
constexpr int kBoxPlanes = 1;
constexpr int kBoxTileRows = 28;

// The planes and rows of the input that a box needs, and where those start from its first tile's `base`.
constexpr int kPatchD = 1;
constexpr int kPatchH = 56;
constexpr int kPatchFront = 0;
constexpr int kPatchTop = 0;
