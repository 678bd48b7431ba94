// The life of a process. It does not use the precompiled header, which declares `stdin` constant.
#include "file.h"

extern "C" {
void* malloc(unsigned long);
void __wasm_call_ctors();
void __judge_main();

char *__heap_top, *__heap_end;
_Thread_local int errno;
int __variant;
}

_IO_FILE standard_files[3];
extern "C" {
_IO_FILE *stdin = standard_files, *stdout = standard_files + 1, *stderr = standard_files + 2;
}

static _IO_FILE* latest_written;

void _IO_FILE::open(int number, bool is_written) {
  descriptor = number, is_for_writing = is_written, is_at_end = false, done = 0;
  next = &own_next, end = &own_end;
  own_next = start(), own_end = start() + (is_written ? SIZE : 0);
  if (is_written) earlier = latest_written, latest_written = this;
}

bool _IO_FILE::refill() {
  if (is_for_writing) return false;
  long count = __judge_read(descriptor, start(), SIZE);
  if ((is_at_end = count == 0)) return false;
  *next = start(), *end = start() + count, done += count;
  return true;
}

void _IO_FILE::drain() {
  if (is_for_writing && *next > start()) __judge_write(descriptor, start(), *next - start());
  done += *next - start(), *next = start();
}

void _IO_FILE::write(const char* text, long count) {
  for (long at = 0; at < count; at++) put(text[at]);
}

void flush_all() {
  for (_IO_FILE* file = latest_written; file; file = file->earlier) file->drain();
}

struct AtExit {
  void (*run)(void*);
  void* argument;
  AtExit* earlier;
};
static AtExit* latest_at_exit;

extern "C" {

int __cxa_atexit(void (*run)(void*), void* argument, void*) {
  auto* entry = static_cast<AtExit*>(malloc(sizeof(AtExit)));
  *entry = {run, argument, latest_at_exit};
  latest_at_exit = entry;
  return 0;
}

int atexit(void (*run)()) {
  return __cxa_atexit([](void* function) { reinterpret_cast<void (*)()>(function)(); }, reinterpret_cast<void*>(run), nullptr);
}

[[noreturn]] void exit(int status) {
  while (AtExit* entry = latest_at_exit) latest_at_exit = entry->earlier, entry->run(entry->argument);
  __judge_exit(status);
}

[[noreturn]] void _Exit(int status) { __judge_exit(status); }
[[noreturn]] void _exit(int status) { __judge_exit(status); }
[[noreturn]] void quick_exit(int status) { __judge_exit(status); }
[[noreturn]] void abort() { __judge_abort("The program called abort()."); }

// However a run ends, the host calls this, so that no output is lost.
[[clang::export_name("flush")]] void __judge_flush() { flush_all(); }

[[clang::export_name("start")]] void __judge_start(bool has_one_output, char* heap, int variant) {
  __heap_top = __heap_end = heap, __variant = variant;
  for (int descriptor = 0; descriptor < 3; descriptor++) standard_files[descriptor].open(descriptor, descriptor > 0);
  if (has_one_output) stderr = stdout;
  __wasm_call_ctors();
  __judge_main();
}

[[clang::export_name("heapTop")]] char* __judge_heap_top() { return __heap_top; }
}
