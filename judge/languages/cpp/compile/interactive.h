// The library never flushes standard output, as nothing reads it before the end. An interactor does, so
// here it leaves its buffer when it would on Linux. These definitions take the place of the library's.
#include <algorithm>
#include <cstdio>
#include <iostream>
#include <vector>

void flush_all();

namespace __judge {

static bool __is_unbuffered;

struct __Flushing : std::streambuf {
  int overflow(int __byte) override { return __byte == EOF ? 0 : putchar(__byte); }
  std::streamsize xsputn(const char* __text, std::streamsize __count) override { return fwrite(__text, 1, __count, stdout); }
  int sync() override { return flush_all(), 0; }
};

[[gnu::constructor(102)]] static void __tie_streams() {
  std::cout.rdbuf(new __Flushing);
  std::cin.tie(&std::cout), std::cerr.tie(&std::cout);
}

extern "C" {

int __fflush(FILE*) asm("fflush");
int __fflush(FILE* __file) {
  if (!__file || __file == stdout) flush_all();
  return 0;
}

int __setvbuf(FILE*, char*, int, size_t) asm("setvbuf");
int __setvbuf(FILE* __file, char*, int __mode, size_t) {
  if (__file == stdout) __is_unbuffered = __mode != _IOFBF;
  return 0;
}

void __setbuf(FILE*, char*) asm("setbuf");
void __setbuf(FILE* __file, char* __buffer) { __setvbuf(__file, __buffer, __buffer ? _IOFBF : _IONBF, 0); }

// A pipe gives what it has, and does not wait for the rest.
long __read(int, void*, size_t) asm("read");
long __read(int __descriptor, void* __into, size_t __most) {
  if (__descriptor != 0) return -1;
  size_t __count = 0;
  for (int __byte = 0; __byte != '\n' && __count < __most && (__byte = getchar()) != EOF;) static_cast<char*>(__into)[__count++] = __byte;
  return __count;
}

long __write(int, const void*, size_t) asm("write");
long __write(int __descriptor, const void* __from, size_t __count) {
  return fwrite(__from, 1, __count, __descriptor == 1 ? stdout : stderr), flush_all(), __count;
}

// The linker puts this in front of each read from the host.
long __real___judge_read(int, void*, long);
long __wrap___judge_read(int __descriptor, void* __into, long __most) {
  if (__is_unbuffered) flush_all();
  return __real___judge_read(__descriptor, __into, __most);
}
}

} // namespace __judge

// A comparison may be a question here, and people count on n log n of them from `stable_sort`. libc++ sorts
// runs of 128 numbers by insertion, which asks several times as many. Being constrained, this one is preferred.
namespace std {
template <class _Iterator, class _Compare>
  requires random_access_iterator<_Iterator>
void stable_sort(_Iterator __first, _Iterator __last, _Compare __less) {
  if (__last - __first < 2) return;
  _Iterator __middle = __first + (__last - __first) / 2;
  std::stable_sort<_Iterator, _Compare&>(__first, __middle, __less);
  std::stable_sort<_Iterator, _Compare&>(__middle, __last, __less);
  vector<iter_value_t<_Iterator>> __left(make_move_iterator(__first), make_move_iterator(__middle));
  for (auto __next = __left.begin(); __next != __left.end();)
    if (__middle != __last && __less(*__middle, *__next)) *__first++ = std::move(*__middle++);
    else *__first++ = std::move(*__next++);
}

template <class _Iterator>
  requires random_access_iterator<_Iterator>
void stable_sort(_Iterator __first, _Iterator __last) { std::stable_sort(__first, __last, less<>()); }
} // namespace std
