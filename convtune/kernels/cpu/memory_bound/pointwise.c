// Evaluates a list of steps at each element. A task is a range of the output's pixels, which it cuts into runs along
// the innermost loop. Each element is read before it is written and never after, so the output may be an input.

#include "cpu/include/tasks.h"
#include "cpu/memory_bound/functions.h"

// ---- Constants. convtune puts a kernel's own values in place of these. ----
#define kInputs 2L
static const bool kHasOneChannel[] = {false, false};  // for each input: whether that is broadcast to all channels
#define kValues 4L  // the inputs, and then the results of the steps
#define kSteps v[2] = step_mul(v[0], v[1]); v[3] = silu(v[2], scalars_of(0, 0, 0));
// ---- End of the constants. ----

#define kLoops 4
#define kRepeatedFloats 1024L  // the most in a wide pixel
static_assert(kInputs * kRepeatedFloats * kFloatBytes <= kScratchBytes, "there are too many inputs");

typedef struct {
  long origin;           // of its first element, from its pointer
  long strides[kLoops];  // 0 where it is broadcast
} Layout;

typedef struct {
  const float* inputs[kInputs];
  float* output;
  long pixels, task_pixels, channels, pitch;
  long joined;         // So many pixels of a run are taken as one wide pixel. If more than 1, the operands are dense.
  long sizes[kLoops];  // of the loops over the pixels, innermost first
  Layout layouts[kInputs];
} PointwiseParameters;

INLINE void evaluate(float* out, const float* const* in, long at, long count) {
  Vector v[kValues];
  UNROLLED for (long i = 0; i < kInputs; ++i)
    v[i] = kHasOneChannel[i] ? broadcast(*in[i]) : load_partial(in[i] + at, count);
  kSteps
  store_partial(out + at, v[kValues - 1], count);
}

INLINE void evaluate_run(const PointwiseParameters* p, float* out, const float** in, long pixels, float* scratch) {
  const long joined = min(p->joined, pixels), width = joined * p->channels;
  if (joined > 1) {
    UNROLLED for (long i = 0; i < kInputs; ++i) {
      if (p->layouts[i].strides[0] || kHasOneChannel[i]) continue;
      repeat_pixel(scratch + i * kRepeatedFloats, in[i], p->channels, joined);
      in[i] = scratch + i * kRepeatedFloats;
    }
  }
  for (long left = pixels * p->channels; left > 0; left -= width) {
    const long count = min(width, left);
    long at = 0;
    for (; at + kLanes <= count; at += kLanes) evaluate(out, in, at, kLanes);
    if (at < count) evaluate(out, in, at, min(count - at, kLanes - 1));
    out += joined * p->pitch;
    UNROLLED for (long i = 0; i < kInputs; ++i) in[i] += joined * p->layouts[i].strides[0];
  }
}

KERNEL(pointwise, PointwiseParameters) {
  const Range pixels = share_of(task, p.task_pixels, p.pixels);
  long place[kLoops] = {0};
  for (long loop = 0, rest = pixels.first; rest; rest /= p.sizes[loop++]) place[loop] = rest % p.sizes[loop];
  for (long pixel = pixels.first; pixel < pixels.end;) {
    const float* in[kInputs + 1];
    UNROLLED for (long i = 0; i < kInputs; ++i) {
      in[i] = p.inputs[i] + p.layouts[i].origin;
      UNROLLED for (long loop = 0; loop < kLoops; ++loop) in[i] += place[loop] * p.layouts[i].strides[loop];
    }
    const long run = min(p.sizes[0] - place[0], pixels.end - pixel);
    evaluate_run(&p, p.output + pixel * p.pitch, in, run, (float*)scratch);
    pixel += run;
    place[0] += run;
    for (long loop = 0; loop + 1 < kLoops && place[loop] == p.sizes[loop]; ++loop) place[loop] = 0, ++place[loop + 1];
  }
}
