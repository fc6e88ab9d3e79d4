/* What the compiler and the loader expect of a library that links no libc. */
#include "base.h"
#include "crossword3d.h"

int32_t xw_has_avx2(void) {
#if defined(__x86_64__)
  enum { POPCNT = 1 << 23, OSXSAVE = 1 << 27, AVX = 1 << 28 };
  enum { BMI1 = 1 << 3, AVX2 = 1 << 5, BMI2 = 1 << 8, SAVES_YMM = 6 };
  u32 a, b, c, d;
  __asm__("cpuid" : "=a"(a), "=b"(b), "=c"(c), "=d"(d) : "a"(0), "c"(0));
  if (a < 7) return false;
  __asm__("cpuid" : "=a"(a), "=b"(b), "=c"(c), "=d"(d) : "a"(1), "c"(0));
  if (~c & (POPCNT | OSXSAVE | AVX)) return false;
  __asm__("xgetbv" : "=a"(a), "=d"(d) : "c"(0));
  if (~a & SAVES_YMM) return false;
  __asm__("cpuid" : "=a"(a), "=b"(b), "=c"(c), "=d"(d) : "a"(7), "c"(0));
  return !(~b & (BMI1 | AVX2 | BMI2));
#else
  return false;
#endif
}

/* WebAssembly has instructions for these, and a hosted build has its libc. */
#if !__STDC_HOSTED__ && !defined(__wasm__)
typedef u8 Chunk __attribute__((vector_size(VECTOR_BYTES), aligned(1), may_alias));

__attribute__((no_builtin)) void *memcpy(void *to, const void *from, size_t size) {
  size_t i = 0;
  for (; i + sizeof(Chunk) <= size; i += sizeof(Chunk))
    *(Chunk *)((u8 *)to + i) = *(const Chunk *)((const u8 *)from + i);
  for (; i < size; i++) ((u8 *)to)[i] = ((const u8 *)from)[i];
  return to;
}

__attribute__((no_builtin)) void *memset(void *to, int value, size_t size) {
  size_t i = 0;
  for (; i + sizeof(Chunk) <= size; i += sizeof(Chunk))
    *(Chunk *)((u8 *)to + i) = (Chunk){0} + (u8)value;
  for (; i < size; i++) ((u8 *)to)[i] = (u8)value;
  return to;
}
#endif

#if defined(_WIN32)
int _fltused;
int _DllMainCRTStartup(void *module, u32 reason, void *reserved) {
  (void)module, (void)reason, (void)reserved;
  return true;
}
#endif
