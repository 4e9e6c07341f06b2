// [batch][kRows][kCols] to [batch][kCols][kRows], a tile at a time through shared memory, with a conversion.

#include "cuda/include/dependent_launch.cuh"
#include "cuda/include/vector.cuh"

// ---- Constants. convtune puts a kernel's own values in place of these. ----
// These take 64x56x56 images from NCHW to NHWC.
using From = Half;
using To = Half;
using Index = Index32;
constexpr int kThreads = 256;
constexpr int kRows = 64;
constexpr int kCols = 3136;
constexpr int kTileRows = 64;
constexpr int kTileCols = 64;
constexpr int kPitch = 66;  // of the tile in shared memory: an odd number of banks
// ---- End of the constants. ----

// Deals the vectors of a kTileOuter x kTileInner tile of a [batch][kOuter][kInner] tensor among a block's threads.
//
// The tile is made of runs that are contiguous in global memory: its rows or, if those are whole, all of it.
// Plainly, slot i of a run would be its elements from i * kVector on. But a run may start anywhere in a sector, and
// each warp would then straddle one sector more than it fills. So slots count from the start of that sector.
template <class T, int kOuter, int kInner, int kTileOuter, int kTileInner> struct TileAccess {
  static constexpr bool kOneRun = kTileInner == kInner;
  static constexpr int kRuns = kOneRun ? 1 : kTileOuter, kRunLength = kTileOuter * kTileInner / kRuns;
  static constexpr int kSector = kSectorBytes / sizeof(T);
  // Every run's start and length are multiples of this many elements.
  static constexpr int kRunPitch = (kOneRun ? kOuter % kSector : 1) * (kInner % kSector);  // modulo a sector
  static constexpr int kAlignment = const_gcd(kRunLength, const_gcd(kRunPitch, kSector));
  static constexpr int kVector = const_min(kAlignment, kMaxAccessBytes / sizeof(T));
  static constexpr int kSlots = round_up(kRunLength + kSector - kAlignment, kSector) / kVector;  // in a run
  static constexpr int kTurns = ceil_div(kRuns * kSlots, kThreads);

  // Calls visit(turn, offset in the tensor, index in the tile, valid) for each vector of this thread.
  template <class Visit> static DEVICE void for_each(Index image, int outer, int inner, Visit visit) {
    int rows = min(kOuter - outer, kTileOuter);
    unsigned length = kOneRun ? rows * kInner : min(kInner - inner, kTileInner);
#pragma unroll
    for (int turn = 0; turn < kTurns; ++turn) {
      unsigned slot = turn * kThreads + threadIdx.x, run = slot / kSlots;
      Index start = (image * kOuter + outer + run) * kInner + inner;
      unsigned misalignment = kAlignment < kSector ? unsigned(start % kSector) : 0;
      unsigned along = slot % kSlots * kVector - misalignment;  // before the run, it wraps round and is not valid
      visit(turn, start + along, run * kTileInner + along, (run < (kOneRun ? 1 : rows)) & (along < length));
    }
  }
};

extern "C" __global__ void __launch_bounds__(kThreads) transpose_tiles(const From* from, To* to) {
  await_earlier_launches();
  using Reading = TileAccess<From, kRows, kCols, kTileRows, kTileCols>;
  using Writing = TileAccess<To, kCols, kRows, kTileCols, kTileRows>;
  constexpr int kTilesAcross = ceil_div(kCols, kTileCols), kTilesDown = ceil_div(kRows, kTileRows);
  int first_col = blockIdx.x % kTilesAcross * kTileCols;
  int first_row = blockIdx.x / kTilesAcross % kTilesDown * kTileRows;
  Index image = blockIdx.x / kTilesAcross / kTilesDown;
  auto address = [](unsigned row, unsigned col) { return smem_base() + (row * kPitch + col) * unsigned(sizeof(To)); };

  Vector<From, Reading::kVector> loaded[Reading::kTurns];
  Reading::for_each(image, first_row, first_col, [&](int turn, Index offset, unsigned, bool valid) {
    loaded[turn] = Vector<From, Reading::kVector>::load(from + offset, valid);
  });
  Reading::for_each(image, first_row, first_col, [&](int turn, Index, unsigned index, bool valid) {
    if (!valid) return;
#pragma unroll
    for (int e = 0; e < Reading::kVector; ++e)
      st_shared(address((index + e) / kTileCols, (index + e) % kTileCols), convert<To>(loaded[turn].extract(e)).bits);
  });
  __syncthreads();
  Writing::for_each(image, first_col, first_row, [&](int, Index offset, unsigned index, bool valid) {
    if (!valid) return;
    Vector<To, Writing::kVector> gathered = {};
#pragma unroll
    for (int e = 0; e < Writing::kVector; ++e)
      gathered.insert(e, {ld_shared<sizeof(To)>(address((index + e) % kTileRows, (index + e) / kTileRows))});
    gathered.store(to + offset);
  });
}
