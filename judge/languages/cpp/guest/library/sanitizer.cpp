// The checked build's allocator, and what AddressSanitizer's instrumentation calls. One shadow byte
// tells of 8: 0 if all may be used, 1 to 7 if only the first so many, and otherwise why none may.
#include "heap.h"

enum Poison : unsigned char { LEFT_OF_ARRAY = 0xca, RIGHT_OF_ARRAY = 0xcb, GLOBAL = 0xf9, HEAP = 0xfa, FREED = 0xfd };

constexpr size_t RED_ZONE = 64;
constexpr size_t NULL_PAGE = 65536;

static int fill;
static char* stack_top;

extern "C" {

size_t __asan_shadow_memory_dynamic_address;

static signed char* shadow_of(const void* address) {
  return reinterpret_cast<signed char*>(__asan_shadow_memory_dynamic_address + reinterpret_cast<size_t>(address) / 8);
}

// Poisons from `used` bytes into a stretch, to its end.
static void poison_tail(char* start, size_t used, size_t size, Poison poison) {
  memset(shadow_of(start + used), poison, size / 8 - used / 8);
  if (used % 8) *shadow_of(start + used) = used % 8;
}

static void check(const void* address, size_t size, bool is_write) {
  auto at = reinterpret_cast<size_t>(address);
  if (size == 0) return;
  if (at < NULL_PAGE || at > __asan_shadow_memory_dynamic_address || size > __asan_shadow_memory_dynamic_address - at)
    __judge_bad_access(address, size, is_write, 0);
  for (size_t last = at + size - 1; at <= last; at = (at | 7) + 1) {
    signed char* shadow = shadow_of(reinterpret_cast<void*>(at));
    if (*shadow && *shadow <= long(std::min(last, at | 7) % 8))
      __judge_bad_access(reinterpret_cast<void*>(at), size, is_write, static_cast<unsigned char>(shadow[*shadow > 0]));
  }
}

[[clang::export_name("sanitize")]] void __judge_sanitize(size_t shadow, char* stack, int filling) {
  __asan_shadow_memory_dynamic_address = shadow, stack_top = stack, fill = filling;
}

// Nothing is used twice, so that a dangling pointer always shows.
[[clang::export_name("malloc")]] void* malloc(size_t wanted) {
  size_t size = (std::min(wanted, size_t(1) << 40) + 15 & -16) + RED_ZONE;
  char* block = fresh_memory(RED_ZONE + size) + RED_ZONE - 8;
  memset(shadow_of(block - RED_ZONE + 8), HEAP, RED_ZONE / 8 - 1);
  poison_tail(block, wanted, size, HEAP);
  size_of_block(block) = wanted;
  return memset(block, fill, wanted);
}

void free(void* block) {
  if (!block) return;
  if (static_cast<unsigned char>(*shadow_of(block)) == FREED) __judge_abort("The same memory is freed twice.");
  if (static_cast<unsigned char>(shadow_of(block)[-1]) != HEAP) __judge_abort("Memory is freed that new or malloc did not give.");
  memset(shadow_of(block), FREED, (size_of_block(block) + 7) / 8);
}

#define ACCESSES(size)                                                                             \
  void __asan_load##size(void* address) { check(address, size, false); }                           \
  void __asan_store##size(void* address) { check(address, size, true); }
ACCESSES(1) ACCESSES(2) ACCESSES(4) ACCESSES(8) ACCESSES(16)
void __asan_loadN(void* address, size_t size) { check(address, size, false); }
void __asan_storeN(void* address, size_t size) { check(address, size, true); }

void* __asan_memmove(void* to, const void* from, size_t size) {
  check(from, size, false), check(to, size, true);
  return memmove(to, from, size);
}
void* __asan_memcpy(void* to, const void* from, size_t size) { return __asan_memmove(to, from, size); }
void* __asan_memset(void* to, int byte, size_t size) { return check(to, size, true), memset(to, byte, size); }

#define SET_SHADOW(byte) void __asan_set_shadow_##byte(void* shadow, size_t size) { memset(shadow, 0x##byte, size); }
SET_SHADOW(00) SET_SHADOW(f1) SET_SHADOW(f2) SET_SHADOW(f3) SET_SHADOW(f5) SET_SHADOW(f8)

struct Global {
  char* start;
  size_t size, size_with_red_zone, unused[5];
};

void __asan_register_globals(Global* globals, size_t count) {
  for (Global& global : std::span(globals, count)) poison_tail(global.start, global.size, global.size_with_red_zone, GLOBAL);
}

void __asan_alloca_poison(char* start, size_t size) {
  memset(shadow_of(start - 32), LEFT_OF_ARRAY, 4);
  poison_tail(start, size, (size + 31 & -32) + 32, RIGHT_OF_ARRAY);
}

void __asan_allocas_unpoison(char* low, char* high) {
  if (low && low < high) memset(shadow_of(low), 0, (high - low) / 8);
}

// A throw leaves frames without their cleaning up after themselves.
void __asan_handle_no_return() { __asan_allocas_unpoison(static_cast<char*>(__builtin_frame_address(0)), stack_top); }

void __asan_poison_cxx_array_cookie(void*) {}
size_t __asan_load_cxx_array_cookie(size_t* cookie) { return *cookie; }
void __asan_unregister_globals(Global*, size_t) {}
void __asan_before_dynamic_init(const char*) {}
void __asan_after_dynamic_init() {}
void __asan_init() {}
void __asan_version_mismatch_check_v8() {}
}
