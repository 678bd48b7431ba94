// Allocation, over either build's malloc. Past the limit, a run ends: nothing here returns null.
#include "heap.h"

extern "C" void* calloc(size_t count, size_t size) { return memset(malloc(count * size), 0, count * size); }

extern "C" void* realloc(void* block, size_t size) {
  void* moved = malloc(size);
  if (block) memcpy(moved, block, std::min(size, size_of_block(block)));
  free(block);
  return moved;
}

const std::nothrow_t std::nothrow{};

// WebAssembly reads at any alignment, so none is kept beyond 16.
#define OPERATORS(new, delete)                                                                     \
  [[gnu::weak]] void* operator new(size_t size) { return malloc(size); }                           \
  [[gnu::weak]] void* operator new(size_t size, const std::nothrow_t&) noexcept { return operator new(size); } \
  [[gnu::weak]] void* operator new(size_t size, std::align_val_t) { return operator new(size); }   \
  [[gnu::weak]] void* operator new(size_t size, std::align_val_t, const std::nothrow_t&) noexcept { return operator new(size); } \
  [[gnu::weak]] void operator delete(void* block) noexcept { free(block); }                        \
  [[gnu::weak]] void operator delete(void* block, size_t) noexcept { operator delete(block); }     \
  [[gnu::weak]] void operator delete(void* block, std::align_val_t) noexcept { operator delete(block); } \
  [[gnu::weak]] void operator delete(void* block, size_t, std::align_val_t) noexcept { operator delete(block); }
OPERATORS(new, delete)
OPERATORS(new[], delete[])
