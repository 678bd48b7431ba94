#pragma once
#include <frontier/host.h>

// A block's size stands in the word before it.
inline unsigned long& size_of_block(void* block) { return static_cast<unsigned long*>(block)[-1]; }

// Memory that has never been used. `size` is a multiple of 16.
inline char* fresh_memory(unsigned long size) {
  constexpr unsigned long PAST_ANY_LIMIT = 1ul << 32;
  char* start = __heap_top;
  __heap_top += size < PAST_ANY_LIMIT ? size : PAST_ANY_LIMIT;
  if (__heap_top > __heap_end) __judge_extend_heap(__heap_end = __heap_top + 65536);
  return start;
}
