// cin, cout and cerr. It does not use the precompiled header, since these are only storage until it has run.
#include "file.h"
#include <cstdio>
#include <istream>
#include <ostream>

namespace {

// It takes over a file's two pointers, so that stdio moves the stream's own.
struct Buffer : std::streambuf {
  FILE* file;

  explicit Buffer(FILE* file) : file(file) {
    if (file->is_for_writing) setp(*file->next, *file->end), file->next = &__nout_, file->end = &__eout_;
    else setg(file->bytes, *file->next, *file->end), file->next = &__ninp_, file->end = &__einp_;
  }
  int underflow() override { return file->peek(); }
  int overflow(int byte) override { return byte == EOF ? 0 : (file->put(byte), byte); }
  int pbackfail(int byte) override { return ungetc(byte, file); }
  std::streamsize xsputn(const char* text, std::streamsize count) override { return file->write(text, count), count; }
};

alignas(Buffer) char buffers[3][sizeof(Buffer)];

} // namespace

_LIBCPP_BEGIN_NAMESPACE_STD

alignas(istream) char cin[sizeof(istream)];
alignas(ostream) char cout[sizeof(ostream)], cerr[sizeof(ostream)], clog[sizeof(ostream)];

[[gnu::constructor(101)]] static void open_streams() {
  auto* output = new (buffers[1]) Buffer(stdout);
  auto* errors = stderr == stdout ? output : new (buffers[2]) Buffer(stderr);
  new (cin) istream(new (buffers[0]) Buffer(stdin));
  new (cout) ostream(output), new (cerr) ostream(errors), new (clog) ostream(errors);
}

FILE* __get_ostream_file(ostream&) { return nullptr; }
bool __is_posix_terminal(FILE*) { return false; }

_LIBCPP_END_NAMESPACE_STD
