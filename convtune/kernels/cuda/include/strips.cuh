// A lane's accumulators are scattered in short runs. They pass through shared memory a strip at a time, so that
// global memory is accessed in wide vectors along its contiguous direction. Each kind of strips provides:
//
//   for_each_run(number, visit)    visit(i, j, shared address) for each run of kRun accumulators, from acc[i][j] on
//   slot(number, turn)             this thread's vector of kVector in each of kTurns turns
//   sync()                         the barrier between the two
#pragma once
#include "cuda/include/vector.cuh"

template <class Index> struct Slot {
  unsigned shared;
  Predicated<Index> global;
  bool exists;  // the last turn may have too few for every thread
};

// The way of `store_tile`, backwards. Several strips' loads are issued together, so that they share one latency.
template <class Strips, class EpilogueOp, int kAccM, int kAccN>
DEVICE void add_residual(float (&acc)[kAccM][kAccN], const Strips& strips, const EpilogueOp& epilogue) {
  using Element = typename EpilogueOp::Value;
  using Run = Vector<Element, Strips::kRun>;
  constexpr int kLoadsInFlight = 16;
  constexpr int kAhead = const_min(Strips::kCount, const_max(kLoadsInFlight / Strips::kTurns, 1));
  Vector<Element, Strips::kVector> loaded[kAhead][Strips::kTurns];
  auto load = [&](int number) {
#pragma unroll
    for (int turn = 0; turn < Strips::kTurns; ++turn) {
      auto global = strips.slot(number, turn).global;
      loaded[number % kAhead][turn] = epilogue.template load_residual<Strips::kVector>(global.offset, global.valid);
    }
  };
#pragma unroll
  for (int number = 0; number < kAhead; ++number) load(number);
#pragma unroll
  for (int number = 0; number < Strips::kCount; ++number) {
#pragma unroll
    for (int turn = 0; turn < Strips::kTurns; ++turn)
      if (auto slot = strips.slot(number, turn); slot.exists)
        st_shared(slot.shared, loaded[number % kAhead][turn].bits);
    if (number + kAhead < Strips::kCount) load(number + kAhead);
    strips.sync();
    strips.for_each_run(number, [&](int i, int j, unsigned shared) {
      Run{ld_shared<Run::kBytes>(shared)}.add_to(&acc[i][j]);
    });
    strips.sync();
  }
}

template <class Strips, class EpilogueOp, class Out, int kAccM, int kAccN>
DEVICE void store_tile(const float (&acc)[kAccM][kAccN], const Strips& strips, const EpilogueOp& epilogue, Out* out) {
  const auto results = epilogue.template finish<Out, kAccM * kAccN>(&acc[0][0]);
#pragma unroll
  for (int number = 0; number < Strips::kCount; ++number) {
    strips.for_each_run(number, [&](int i, int j, unsigned shared) {
      st_shared(shared, results.template slice<Strips::kRun>(i * kAccN + j).bits);
    });
    strips.sync();
#pragma unroll(Strips::kTurns <= 8 || Strips::kVector >= 4 ? Strips::kTurns : 2)  // narrow ones are too many
    for (int turn = 0; turn < Strips::kTurns; ++turn) {
      auto slot = strips.slot(number, turn);
      if (!slot.exists) break;
      auto bits = ld_shared<Strips::kVector * sizeof(Out)>(slot.shared);
      if (slot.global.valid) st_global(out + slot.global.offset, bits);
    }
    strips.sync();
  }
}
