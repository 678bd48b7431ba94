// What the library asks of the sandbox. sandbox/system.ts answers.
#pragma once

extern "C" {
long __judge_read(int file, char* into, long most) noexcept;
void __judge_write(int file, const char* from, long count) noexcept;
int __judge_open(const char* path, bool is_for_writing) noexcept;
long __judge_nanoseconds() noexcept;
long __judge_argument(int index, char* into) noexcept;
unsigned __judge_seed() noexcept;
// The heap is to end here. It does not return if that is past the limit.
void __judge_extend_heap(char* end) noexcept;
void __judge_throwing(const char* type, const char* what) noexcept;
[[noreturn]] void __judge_exit(int status) noexcept;
[[noreturn]] void __judge_abort(const char* why) noexcept;
[[noreturn]] void __judge_bad_access(const void* address, long size, bool is_write, int poison) noexcept;

// The sandbox sets these before anything runs.
extern char* __heap_top;
extern char* __heap_end;
}
