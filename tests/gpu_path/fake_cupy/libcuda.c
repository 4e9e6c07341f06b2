// This is a fake driver. A tensor map is the arguments that made it, which the fake CuPy reads back.
#include <stdint.h>
#include <string.h>

enum { kSuccess = 0, kInvalidValue = 1, kInvalidContext = 201 };

typedef struct {
  uint64_t address, strides[4];
  uint32_t dims[5], box[5];
  int8_t steps[5], lower[3], upper[3];
  int8_t type, rank, swizzle, im2col;
} Map;

static __thread int has_context;
static int refuses;

void fake_cupy_bind_context(void) { has_context = 1; }
int fake_cupy_has_context(void) { return has_context; }
void fake_cupy_refuse_maps(void) { refuses = 1; }

static int encode(Map* map, int type, uint32_t rank, void* address, const uint64_t* dims, const uint64_t* strides,
                  const uint32_t* steps, int interleave, int swizzle, int promotion, int fill) {
  if (!has_context) return kInvalidContext;
  if (refuses || (uintptr_t)map % 64 || (uintptr_t)address % 16 || rank < 1 || rank > 5) return kInvalidValue;
  if (interleave || swizzle < 0 || swizzle > 3 || promotion < 0 || promotion > 3 || fill) return kInvalidValue;
  memset(map, 0, 128);
  *map = (Map){.address = (uintptr_t)address, .type = type, .rank = rank, .swizzle = swizzle};
  for (uint32_t axis = 0; axis < rank; ++axis) {
    map->dims[axis] = dims[axis];
    map->steps[axis] = steps[axis];
    if (axis) map->strides[axis - 1] = strides[axis - 1];
  }
  return kSuccess;
}

int cuTensorMapEncodeTiled(Map* map, int type, uint32_t rank, void* address, const uint64_t* dims,
                           const uint64_t* strides, const uint32_t* box, const uint32_t* steps, int interleave,
                           int swizzle, int promotion, int fill) {
  int status = encode(map, type, rank, address, dims, strides, steps, interleave, swizzle, promotion, fill);
  if (status == kSuccess) memcpy(map->box, box, rank * sizeof *box);
  return status;
}

int cuTensorMapEncodeIm2col(Map* map, int type, uint32_t rank, void* address, const uint64_t* dims,
                            const uint64_t* strides, const int* lower, const int* upper, uint32_t channels,
                            uint32_t pixels, const uint32_t* steps, int interleave, int swizzle, int promotion,
                            int fill) {
  if (rank < 4) return kInvalidValue;
  int status = encode(map, type, rank, address, dims, strides, steps, interleave, swizzle, promotion, fill);
  if (status != kSuccess) return status;
  for (uint32_t axis = 0; axis < rank - 2; ++axis) {
    map->lower[axis] = lower[axis];
    map->upper[axis] = upper[axis];
  }
  map->box[0] = channels;
  map->box[1] = pixels;
  map->im2col = 1;
  return kSuccess;
}
