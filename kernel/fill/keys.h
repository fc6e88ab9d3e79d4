/* A stack of keys that can say at once how often it holds one. */
#ifndef XW_KEYS_H
#define XW_KEYS_H

#include "base.h"

enum { KEY_HASH_BITS = 12 };

typedef struct {
  u32 key;
  int below; /* The next one down with the same hash, counted from 1. */
} StackedKey;

typedef struct {
  StackedKey *stack;
  int count;
  int tops[1 << KEY_HASH_BITS];
} Keys;

INLINE u32 key_hash(u32 key) { return key * 0x9e3779b1u >> (32 - KEY_HASH_BITS); }

INLINE void push_key(Keys *keys, u32 key) {
  keys->stack[keys->count] = (StackedKey){key, keys->tops[key_hash(key)]};
  keys->tops[key_hash(key)] = ++keys->count;
}

INLINE void pop_keys_to(Keys *keys, int count) {
  while (keys->count > count) {
    StackedKey top = keys->stack[--keys->count];
    keys->tops[key_hash(top.key)] = top.below;
  }
}

INLINE int occurrences(const Keys *keys, u32 key) {
  int found = 0;
  for (int at = keys->tops[key_hash(key)]; at; at = keys->stack[at - 1].below)
    found += keys->stack[at - 1].key == key;
  return found;
}

#endif
