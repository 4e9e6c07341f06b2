// Vectors of kLanes floats in the compiler's own extension, so one source serves AVX-512, AVX2 and NEON.

typedef float Vector __attribute__((vector_size(kLanes * 4)));
typedef int Mask __attribute__((vector_size(kLanes * 4)));

#define INLINE static inline __attribute__((always_inline))
#define UNROLLED _Pragma("GCC unroll 32")

INLINE long ceil_div(long a, long b) { return (a + b - 1) / b; }
INLINE long smaller(long a, long b) { return a < b ? a : b; }

INLINE Vector load(const float* from) {
  Vector vector;
  __builtin_memcpy(&vector, from, sizeof vector);
  return vector;
}

// Holds a vector in a register here. Left alone, GCC loads an operand again for each multiply-add.
INLINE Vector held(Vector vector) {
#if defined(__x86_64__) && kLanes >= 4 && kLanes * 4 <= __BIGGEST_ALIGNMENT__
  __asm__("" : "+v"(vector));
#endif
  return vector;
}

INLINE void store(float* to, Vector vector) { __builtin_memcpy(to, &vector, sizeof vector); }

// For the end of a row. `count` may be anything; the missing lanes read as zeros.
INLINE Vector load_some(const float* from, long count) {
  if (count >= kLanes) return load(from);
  Vector vector = {0};
  if (count > 0) __builtin_memcpy(&vector, from, count * 4);
  return vector;
}

INLINE void store_some(float* to, Vector vector, long count) {
  if (count >= kLanes) store(to, vector);
  else if (count > 0) __builtin_memcpy(to, &vector, count * 4);
}

INLINE Vector splat(float value) { return value - (Vector){0}; }

INLINE Vector choose(Mask first, Vector a, Vector b) { return (Vector)(((Mask)a & first) | ((Mask)b & ~first)); }

INLINE int clamps(float low, float high) { return low > -__builtin_inff() || high < __builtin_inff(); }

// A NaN fails both comparisons, and so is kept.
INLINE Vector clamp(Vector vector, float low, float high) {
  vector = choose(vector < low, splat(low), vector);
  return choose(vector > high, splat(high), vector);
}

#ifdef __clang__
#define SHUFFLE(a, b, ...) __builtin_shufflevector(a, b, __VA_ARGS__)
#else
#define SHUFFLE(a, b, ...) __builtin_shuffle(a, b, (Mask){__VA_ARGS__})
#endif

// Interleaving the first half of `count` rows with the second, log2(count) times over, transposes them.
#define INTERLEAVE(rows, count, step, ZIP)                                                        \
  UNROLLED for (long round = 1; round < count; round *= 2) {                                      \
    Vector next[count];                                                                           \
    UNROLLED for (long i = 0; i < count / 2; ++i) {                                               \
      next[2 * i] = SHUFFLE((rows)[i * step], (rows)[(i + count / 2) * step], ZIP##_LOW);         \
      next[2 * i + 1] = SHUFFLE((rows)[i * step], (rows)[(i + count / 2) * step], ZIP##_HIGH);    \
    }                                                                                             \
    UNROLLED for (long i = 0; i < count; ++i) (rows)[i * step] = next[i];                         \
  }

// First within squares of four floats, and then of those squares, so that each shuffle is one instruction.
INLINE void transpose(Vector rows[kLanes]) {
  UNROLLED for (long first = 0; first < kLanes; first += 4) INTERLEAVE(rows + first, 4, 1, ZIP_FLOATS)
  UNROLLED for (long first = 0; first < 4; ++first) INTERLEAVE(rows + first, (kLanes / 4), 4, ZIP_QUADS)
}

// to[col][row] = from[row][col] for up to kLanes rows and columns. Each line of `to` gets `written` floats,
// which are zeros past the last row.
INLINE void transpose_square(const float* from, long from_pitch, long rows, long cols, float* to, long to_pitch,
                             long written) {
  Vector square[kLanes];
  if (kLanes >= 4 && rows >= kLanes && cols >= kLanes) {
    UNROLLED for (long i = 0; i < kLanes; ++i) square[i] = load(from + i * from_pitch);
    transpose(square);
    UNROLLED for (long i = 0; i < kLanes; ++i) store(to + i * to_pitch, square[i]);
    return;
  }
  for (long col = 0; col < smaller(cols, kLanes); ++col)
    for (long row = 0; row < smaller(written, kLanes); ++row)
      to[col * to_pitch + row] = row < rows ? from[row * from_pitch + col] : 0;
}
