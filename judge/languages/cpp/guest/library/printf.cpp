// Arguments are 64 bits wide here, so formats are read here. The support module writes the numbers.
#include "file.h"

extern "C" {
int __support_print_integer(char* into, int size, const char* format, int width, int precision, long long);
int __support_print_real(char* into, int size, const char* format, int width, int precision, double);
int __support_print_long_real(char* into, int size, const char* format, int width, int precision, const long double*);
}

namespace {

// A file, or else a buffer that takes what fits.
struct Output {
  FILE* file;
  char* buffer;
  size_t size, length = 0;

  void write(const char* text, size_t count) {
    if (file) file->write(text, count);
    else if (length + 1 < size) memcpy(buffer + length, text, std::min(count, size - 1 - length));
    length += count;
  }
  void pad(long count) {
    while (count-- > 0) write(" ", 1);
  }
};

int number_at(const char*& at, va_list& arguments) {
  if (*at == '*') return at++, va_arg(arguments, int);
  int number = 0;
  while (unsigned(*at - '0') < 10) number = 10 * number + *at++ - '0';
  return number;
}

void write_with(Output& output, auto print) {
  char text[128];
  int length = print(text, sizeof text);
  if (length < int(sizeof text)) return output.write(text, std::max(length, 0));
  std::unique_ptr<char[]> longer(new char[length + 1]);
  output.write(longer.get(), print(longer.get(), length + 1));
}

// `at` stands after a percent sign.
void convert(Output& output, const char*& at, va_list& arguments) {
  char format[16] = "%", *tail = format + 1;
  for (; *at == '-' || *at == '+' || *at == ' ' || *at == '#' || *at == '0' || *at == '\''; at++)
    if (!strchr(format, *at)) *tail++ = *at;
  int width = number_at(at, arguments), precision = *at == '.' ? number_at(++at, arguments) : -1;
  bool is_bare = tail == format + 1 && width == 0 && precision < 0, is_long_real = false;
  int bits = 32;
  for (;; at++) {
    if (*at == 'h') bits /= 2;
    else if (*at == 'l' || *at == 'z' || *at == 'j' || *at == 't' || *at == 'q') bits = 64;
    else if (*at == 'L') bits = 64, is_long_real = true;
    else if (at[0] == 'I' && at[1] == '6' && at[2] == '4') bits = 64, at += 2;
    else break;
  }
  char kind = *at ? *at++ : '%';
  auto format_with = [&](const char* length) { return strncat(strcat(strcpy(tail, "*.*"), length), &kind, 1), format; };

  switch (kind) {
  case 'p': *tail++ = '#', kind = 'x', bits = 64; [[fallthrough]];
  case 'd': case 'i': case 'u': case 'x': case 'X': case 'o': {
    long value = bits == 64 ? va_arg(arguments, long) : long(va_arg(arguments, int)) << (64 - bits);
    value = kind == 'd' || kind == 'i' ? value >> (64 - bits) : long(size_t(value) >> (64 - bits));
    char digits[24];
    if (is_bare && kind == 'd') return output.write(digits, std::to_chars(digits, digits + 24, value).ptr - digits);
    format_with("ll");
    return write_with(output, [&](char* into, int size) { return __support_print_integer(into, size, format, width, precision, value); });
  }
  case 'f': case 'F': case 'e': case 'E': case 'g': case 'G': case 'a': case 'A': {
    format_with(is_long_real ? "L" : "");
    if (is_long_real) {
      long double value = va_arg(arguments, long double);
      return write_with(output, [&](char* into, int size) { return __support_print_long_real(into, size, format, width, precision, &value); });
    }
    double value = va_arg(arguments, double);
    return write_with(output, [&](char* into, int size) { return __support_print_real(into, size, format, width, precision, value); });
  }
  case 'c': case 's': {
    char letter = kind == 'c' ? va_arg(arguments, int) : 0;
    const char* text = kind == 'c' ? &letter : va_arg(arguments, const char*) ?: "(null)";
    long length = kind == 'c' ? 1 : precision < 0 ? strlen(text) : strnlen(text, precision);
    bool is_left = width < 0 || (!is_bare && strchr(format, '-'));
    if (!is_left) output.pad(width - length);
    output.write(text, length);
    return output.pad(is_left ? std::abs(width) - length : 0);
  }
  case 'n': *va_arg(arguments, int*) = output.length; return;
  default: output.write(&kind, 1);
  }
}

int print(Output output, const char* format, va_list arguments) {
  for (const char* at = format; *at;) {
    const char* start = at;
    while (*at && *at != '%') at++;
    output.write(start, at - start);
    if (*at) convert(output, ++at, arguments);
  }
  if (output.size > 0) output.buffer[std::min(output.length, output.size - 1)] = 0;
  return output.length;
}

} // namespace

#define WITH_ARGUMENTS(call)                                                                       \
  va_list arguments;                                                                               \
  va_start(arguments, format);                                                                     \
  return call

extern "C" {
int vfprintf(FILE* file, const char* format, va_list arguments) { return print({file}, format, arguments); }
int vprintf(const char* format, va_list arguments) { return print({stdout}, format, arguments); }
int vsnprintf(char* into, size_t size, const char* format, va_list arguments) { return print({nullptr, into, size}, format, arguments); }
int vsprintf(char* into, const char* format, va_list arguments) { return vsnprintf(into, INT_MAX, format, arguments); }
int vasprintf(char** made, const char* format, va_list arguments) {
  size_t size = vsnprintf(nullptr, 0, format, arguments) + 1;
  return vsnprintf(*made = static_cast<char*>(malloc(size)), size, format, arguments);
}
int printf(const char* format, ...) { WITH_ARGUMENTS(vprintf(format, arguments)); }
int fprintf(FILE* file, const char* format, ...) { WITH_ARGUMENTS(vfprintf(file, format, arguments)); }
int sprintf(char* into, const char* format, ...) { WITH_ARGUMENTS(vsprintf(into, format, arguments)); }
int snprintf(char* into, size_t size, const char* format, ...) { WITH_ARGUMENTS(vsnprintf(into, size, format, arguments)); }
}
