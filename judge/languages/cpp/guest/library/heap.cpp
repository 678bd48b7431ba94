// The allocator of the optimised build: a free list for each size. Above 1 KB, sizes are an eighth apart.
#include "heap.h"

static void* free_lists[640];

// Rounds the size up, to one that has a list.
static void*& list_for(size_t& size) {
  if (size <= 1024) return free_lists[(size = (size + 15) & -16) / 16];
  int shift = std::__lg(size - 1) - 3;
  size_t eighths = ((size - 1) >> shift) + 1;
  size = eighths << shift;
  return free_lists[64 + 8 * shift + eighths];
}

extern "C" [[clang::export_name("malloc")]] void* malloc(size_t wanted) {
  size_t size = std::min(wanted, size_t(1) << 40) + 8;
  void*& list = list_for(size);
  if (void* block = list) return list = *static_cast<void**>(block), block;
  // The heap starts 8 bytes short of a multiple of 16.
  void* block = fresh_memory(size) + 8;
  size_of_block(block) = size - 8;
  return block;
}

extern "C" void free(void* block) {
  if (!block) return;
  size_t size = size_of_block(block) + 8;
  void*& list = list_for(size);
  *static_cast<void**>(block) = list;
  list = block;
}
