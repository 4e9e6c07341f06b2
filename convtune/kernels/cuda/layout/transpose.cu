// [batch][rows][cols] to [batch][cols][rows], a tile at a time through shared memory, with a conversion.

#include "cuda/include/dependent_launch.cuh"
#include "cuda/include/sizes.cuh"
#include "cuda/include/vector.cuh"

// One side of the matrices, and how a block accesses the tensor in which that side is the contiguous one.
//
// There a tile is made of runs that are contiguous in global memory: its rows or, if those are whole, all of it.
// Plainly, slot i of a run would be its elements from i * kVector on. But a run may start anywhere in a sector, and
// each warp would then straddle one sector more than it fills. So slots count from the start of that sector.
template <int size_, int tile_, int tiles_, int slots_, int alignment> struct Side {
  static constexpr int kAlignment = alignment;  // every run's start and length are multiples of so many elements
  static constexpr int kSize = size_, kTile = tile_, kSlots = slots_;

  Size<size_> size;
  Divisor<tile_> tile;
  Divisor<tiles_> tiles;
  Divisor<slots_> slots;  // in a run
};

// ---- Constants. convtune puts a kernel's own values in place of these. ----
// These take 64x56x56 images from NCHW to NHWC.
using From = Half;
using To = Half;
using Index = Index32;
constexpr int kThreads = 256;
using Rows = Side<64, 64, 1, 512, 16>;  // size, tile, tiles, slots, alignment
using Cols = Side<3136, 64, 49, 8, 16>;
constexpr int kPitch = 66;  // of the tile in shared memory: an odd number of banks
// ---- End of the constants. ----

constexpr bool kAnySize = Rows::kSize == kGiven || Cols::kSize == kGiven;

struct Sides {
  Rows rows;
  Cols cols;
  Size<kPitch> pitch;
};

// Deals the vectors of a tile of a [batch][outer][inner] tensor among a block's threads, in passes of kTurns each.
template <class T, class Outer, class Inner> struct TileAccess {
  static constexpr int kSector = kSectorBytes / sizeof(T);
  static constexpr int kVector = const_min(Inner::kAlignment, kMaxAccessBytes / sizeof(T));
  // The exact form makes one pass. The run-time form keeps 32 bytes of each thread in flight, in at most 8 accesses.
  static constexpr int kTurns =
      kAnySize ? const_min(32 / (kVector * sizeof(T)), 8)
               : ceil_div((Inner::kTile == Inner::kSize ? 1 : Outer::kTile) * Inner::kSlots, kThreads);

  Outer outer;
  Inner inner;
  Index image;
  int first_outer, first_inner;

  DEVICE bool is_one_run() const { return int(inner.tile) == int(inner.size); }
  DEVICE int rows() const { return min(outer.size - first_outer, int(outer.tile)); }
  DEVICE int runs() const { return is_one_run() ? 1 : rows(); }
  DEVICE int passes() const { return kAnySize ? ceil_div(unsigned(runs() * inner.slots), kTurns * kThreads) : 1; }

  // Calls visit(turn, offset in the tensor, index in the tile, valid) for each vector of this thread.
  template <class Visit> DEVICE void for_each(int pass, Visit visit) const {
    unsigned length = is_one_run() ? rows() * inner.size : min(inner.size - first_inner, int(inner.tile));
#pragma unroll
    for (int turn = 0; turn < kTurns; ++turn) {
      unsigned slot = (pass * kTurns + turn) * kThreads + threadIdx.x, run = slot / inner.slots;
      Index start = (image * outer.size + first_outer + run) * inner.size + first_inner;
      unsigned misalignment = Inner::kAlignment < kSector ? unsigned(start % kSector) : 0;
      unsigned along = slot % inner.slots * kVector - misalignment;  // before the run, it wraps round and is not valid
      visit(turn, start + along, run * inner.tile + along, (run < runs()) & (along < length));
    }
  }
};

extern "C" __global__ void __launch_bounds__(kThreads)
transpose_tiles(const From* from, To* to, Given<Sides, kAnySize> given) {
  await_earlier_launches();
  using Reading = TileAccess<From, Rows, Cols>;
  using Writing = TileAccess<To, Cols, Rows>;
  const Sides sides = sizes_of<Sides>(given);  // the grid says all about the count, which is the batch
  const Rows rows = sides.rows;
  const Cols cols = sides.cols;
  int first_col = blockIdx.x % cols.tiles * cols.tile;
  int first_row = blockIdx.x / cols.tiles % rows.tiles * rows.tile;
  Index image = blockIdx.x / cols.tiles / rows.tiles;
  auto address = [&](unsigned row, unsigned col) {
    return smem_base() + (row * sides.pitch + col) * unsigned(sizeof(To));
  };

  const Reading reading = {rows, cols, image, first_row, first_col};
#pragma unroll 1
  for (int pass = 0; pass < reading.passes(); ++pass) {
    Vector<From, Reading::kVector> loaded[Reading::kTurns];
    reading.for_each(pass, [&](int turn, Index offset, unsigned, bool valid) {
      loaded[turn] = Vector<From, Reading::kVector>::load(from + offset, valid);
    });
    reading.for_each(pass, [&](int turn, Index, unsigned index, bool valid) {
      if (!valid) return;
#pragma unroll
      for (int e = 0; e < Reading::kVector; ++e)
        st_shared(address((index + e) / cols.tile, (index + e) % cols.tile), convert<To>(loaded[turn].extract(e)).bits);
    });
  }
  __syncthreads();
  const Writing writing = {cols, rows, image, first_col, first_row};
#pragma unroll 1
  for (int pass = 0; pass < writing.passes(); ++pass)
    writing.for_each(pass, [&](int, Index offset, unsigned index, bool valid) {
      if (!valid) return;
      Vector<To, Writing::kVector> gathered = {};
#pragma unroll
      for (int e = 0; e < Writing::kVector; ++e)
        gathered.insert(e, {ld_shared<sizeof(To)>(address((index + e) % rows.tile, (index + e) / rows.tile))});
      gathered.store(to + offset);
    });
}
