/* What a freestanding program lacks: short type names, vectors, logarithms and random numbers.
 *
 * All of it gives the same bits on every target. That is why the vectors have a fixed width, and
 * why the build forbids fused multiply-add.
 */
#ifndef XW_BASE_H
#define XW_BASE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef uint8_t u8;
typedef uint16_t u16;
typedef uint32_t u32;
typedef uint64_t u64;
typedef int64_t i64;

#define INLINE static inline __attribute__((always_inline))
#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))
#define ROUND_UP(n, step) (((n) + (step) - 1) / (step) * (step))
#define COPY(to, from, count) __builtin_memcpy(to, from, (size_t)(count) * sizeof *(to))
#define CLEAR(to, count) __builtin_memset(to, 0, (size_t)(count) * sizeof *(to))

enum { VECTOR_BYTES = 32 };
typedef u64 Bits __attribute__((vector_size(VECTOR_BYTES), may_alias));
typedef float Floats __attribute__((vector_size(VECTOR_BYTES), may_alias));

typedef int32_t Lanes __attribute__((vector_size(VECTOR_BYTES), may_alias));

#define LANE_SUM(v)                                                                                \
  ((((v)[0] + (v)[4]) + ((v)[2] + (v)[6])) + (((v)[1] + (v)[5]) + ((v)[3] + (v)[7])))
#if defined(__clang__)
#define ANY_BIT(bits) (__builtin_reduce_or(bits) != 0)
#else
#define ANY_BIT(bits) (((bits)[0] | (bits)[1] | (bits)[2] | (bits)[3]) != 0)
#endif

INLINE int count_bits(u64 bits) { return __builtin_popcountll(bits); }
INLINE int lowest_bit(u64 bits) { return __builtin_ctzll(bits); }
INLINE bool several_bits(u64 bits) { return (bits & (bits - 1)) != 0; }
INLINE u64 bit(int index) { return (u64)1 << index; }
INLINE u64 low_bits(int count) { return count >= 64 ? ~(u64)0 : bit(count) - 1; }
#define EACH_BIT(index, bits)                                                                      \
  for (u64 left_ = (bits), index; left_ && (index = (u64)lowest_bit(left_), 1); left_ &= left_ - 1)

/* Lays arrays out one after another. Starting from 0, it measures them instead. */
typedef struct {
  u64 next;
} Layout;

INLINE void *lay(Layout *layout, u64 bytes) {
  u64 start = ROUND_UP(layout->next, VECTOR_BYTES);
  layout->next = start + bytes;
  return (void *)(uintptr_t)start;
}
#define LAY(layout, array, count) ((array) = lay(layout, (u64)(count) * sizeof *(array)))

typedef union {
  float real;
  u32 bits;
} FloatBits;

/* The natural logarithm of a positive number, to about six digits. */
INLINE float natural_log(float x) {
  FloatBits parts = {x};
  int exponent = (int)(parts.bits >> 23) - 127;
  parts.bits = (parts.bits & 0x7fffff) | 0x3f800000;
  float t = (parts.real - 1) / (parts.real + 1), tt = t * t;
  float series = 2 + tt * (2.f / 3 + tt * (2.f / 5 + tt * (2.f / 7 + tt * (2.f / 9))));
  return (float)exponent * 0.69314718f + t * series;
}

/* The base-2 logarithm to within 0.09, which is enough for choosing. */
INLINE float rough_log2(float x) {
  FloatBits parts = {x};
  return (float)(int32_t)parts.bits * (1.f / (1 << 23)) - 127;
}

INLINE float exponential(float x) {
  double small = (double)x / 256, result = 1 + small * (1 + small * (.5 + small / 6));
  for (int i = 0; i < 8; i++) result *= result;
  return (float)result;
}

/* SplitMix64. */
INLINE u64 random_next(u64 *state) {
  u64 z = *state += 0x9e3779b97f4a7c15u;
  z = (z ^ z >> 30) * 0xbf58476d1ce4e5b9u;
  z = (z ^ z >> 27) * 0x94d049bb133111ebu;
  return z ^ z >> 31;
}
INLINE int random_below(u64 *state, int limit) {
  return (int)((random_next(state) >> 32) * (u64)limit >> 32);
}
INLINE float random_unit(u64 *state) {
  return ((float)(random_next(state) >> 41) + .5f) * (1.f / (1 << 23));
}
/* Added to logarithms of weights, it makes the greatest a fair draw by weight. */
INLINE float random_gumbel(u64 *state) {
  return -natural_log(1e-5f - natural_log(random_unit(state)));
}

#endif
