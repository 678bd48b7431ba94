// Compiled for 32 bits, and linked with the C library that comes with Clang. Programs call that
// library's pure functions directly, and these for what takes a list of arguments or sets errno.
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>

#define PRINTER(name, type, value)                                                                 \
  [[clang::export_name("__support_print_" #name)]]                                                 \
  int print_##name(char* into, int size, const char* format, int width, int precision, type given) { \
    return snprintf(into, size, format, width, precision, value);                                  \
  }
PRINTER(integer, long long, given)
PRINTER(real, double, given)
PRINTER(long_real, const long double*, *given)

#define PARSER(type, name, ...)                                                                    \
  [[clang::export_name("__support_" #name)]]                                                       \
  type parse_##name(const char* text, int* length, int* error, int base) {                         \
    char* end;                                                                                     \
    errno = *error;                                                                                \
    type value = name(text, &end __VA_OPT__(,) __VA_ARGS__);                                       \
    *length = end - text, *error = errno;                                                          \
    return value;                                                                                  \
  }
PARSER(long long, strtoll, base)
PARSER(unsigned long long, strtoull, base)
PARSER(float, strtof)
PARSER(double, strtod)
PARSER(long double, strtold)
