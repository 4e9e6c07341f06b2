// The swizzled layout of one k-tile of an operand in shared memory.
#pragma once
#include "cuda/igemm/block_tile.cuh"

// kExtent is the block's M or N. Rows are contiguous as in global memory: along K if kKMajor, else along M or N.
// They are cut into panels of at most 128 bytes, which lie one after the other.
template <bool k_major, int kExtent> struct SmemTile {
  static constexpr bool kKMajor = k_major;
  static constexpr int kRows = kKMajor ? kExtent : kBlockK;
  static constexpr int kColumns = kKMajor ? kBlockK : kExtent;
  static constexpr int kBytes = kRows * kColumns * sizeof(Element);
  static constexpr int kPanelRowBytes = const_gcd(kColumns * sizeof(Element), kBankRowBytes);
  static constexpr int kPanelColumns = kPanelRowBytes / sizeof(Element);
  static constexpr int kPanelBytes = kRows * kPanelRowBytes;
  // ldmatrix reads 8 rows of 16 bytes. It cannot transpose 32-bit elements, so there we read 4 rows of 32 bytes.
  static constexpr int kChunkBytes = sizeof(Element) == 4 && !kKMajor ? 32 : 16;
  static constexpr int kSwizzlePeriod = 8;  // rows
  static_assert(kPanelRowBytes >= kChunkBytes);

  // The swizzle XORs a chunk's number in its row with the number of its 128-byte line, so that both a row and a
  // column of chunks fall in distinct banks. For full panels of 16-byte chunks that is CuTe's Swizzle<3, 4, 3>:
  //
  //   offset = panel * kPanelBytes + row * 128 + (chunk ^ (row % 8)) * 16 + the byte within the chunk
  //
  // `more_rows` is a constant to add to `row`. Whole periods of it become the instruction's immediate.
  static DEVICE unsigned offset(unsigned row, unsigned column, int more_rows = 0) {
    unsigned linear = (row + more_rows % kSwizzlePeriod) * kPanelRowBytes + column % kPanelColumns * sizeof(Element);
    unsigned line = linear / kBankRowBytes;
    unsigned swizzled = linear ^ ((line * kChunkBytes) & (kPanelRowBytes - kChunkBytes));
    unsigned immediate = more_rows / kSwizzlePeriod * kSwizzlePeriod * kPanelRowBytes;
    return keep_in_register(swizzled + column / kPanelColumns * kPanelBytes) + immediate;
  }
};
