#include "file.h"

namespace {

// A file, or else a string. No conversion takes more than `width` bytes.
struct Input {
  FILE* file;
  const char* text;
  long taken = 0, width = 0;

  int peek() { return width == 0 ? EOF : file ? file->peek() : *text ? static_cast<unsigned char>(*text) : EOF; }
  char take() { return taken++, width--, file ? *(*file->next)++ : *text++; }
  bool takes(char lower) { return (peek() | 32) == lower && take(); }
  void skip_space() {
    width = -1;
    for (int byte; (byte = peek()) == ' ' || unsigned(byte - '\t') < 5;) take();
  }
};

unsigned digit_of(int byte) {
  if (unsigned(byte - '0') < 10) return byte - '0';
  return unsigned((byte | 32) - 'a') < 26 ? (byte | 32) - 'a' + 10 : 36;
}

bool scan_integer(Input& input, unsigned base, void* into, int size) {
  bool is_negative = (input.peek() == '-' || input.peek() == '+') && input.take() == '-', has_digit = false;
  if (base % 16 == 0 && input.peek() == '0') {
    input.take(), has_digit = true;
    base = input.takes('x') ? 16 : base ?: 8;
  }
  unsigned long value = 0;
  base = base ?: 10;
  for (; digit_of(input.peek()) < base; has_digit = true) value = value * base + digit_of(input.take());
  if (is_negative) value = -value;
  if (!has_digit || !into) return has_digit;
  if (size == 4) *static_cast<int*>(into) = value;
  else if (size == 8) *static_cast<long*>(into) = value;
  else memcpy(into, &value, size);
  return true;
}

bool scan_real(Input& input, void* into, int size) {
  std::string text;
  auto take_any = [&](const char* bytes) { return input.peek() > 0 && strchr(bytes, input.peek()) && (text += input.take(), true); };
  take_any("+-");
  while (take_any("0123456789")) {}
  if (take_any(".")) while (take_any("0123456789")) {}
  if (text.size() > 1 || digit_of(text[0]) < 10) {
    if (take_any("eE")) for (take_any("+-"); take_any("0123456789");) {}
  } else while (take_any("infatyINFATY")) {}
  char* end;
  double value = strtod(text.c_str(), &end);
  if (end == text.c_str() || !into) return end != text.c_str();
  if (size == 4) *static_cast<float*>(into) = strtof(text.c_str(), nullptr);
  else if (size == 8) *static_cast<double*>(into) = value;
  else *static_cast<long double*>(into) = strtold(text.c_str(), nullptr);
  return true;
}

bool scan_text(Input& input, char* into, bool is_ended, auto belongs) {
  long length = 0;
  for (; input.peek() != EOF && belongs(input.peek()); length++) {
    char byte = input.take();
    if (into) into[length] = byte;
  }
  if (into && is_ended && length > 0) into[length] = 0;
  return length > 0;
}

// `at` stands after the opening bracket.
std::bitset<256> set_at(const unsigned char*& at) {
  std::bitset<256> set;
  bool is_inverted = *at == '^' && at++;
  for (auto* first = at; *at && (*at != ']' || at == first); at++) {
    int from = *at;
    if (at[1] == '-' && at[2] && at[2] != ']') at += 2;
    while (from <= *at) set[from++] = true;
  }
  if (*at) at++;
  return is_inverted ? ~set : set;
}

int scan(Input input, const char* format, va_list arguments) {
  int assigned = 0;
  for (auto* at = reinterpret_cast<const unsigned char*>(format); *at;) {
    auto stopped = [&] { return input.width = -1, assigned == 0 && input.peek() == EOF ? EOF : assigned; };
    input.width = -1;
    if (*at <= ' ') {
      input.skip_space(), at++;
      continue;
    }
    if (*at != '%' || *++at == '%') {
      if (input.peek() != *at++) return stopped();
      input.take();
      continue;
    }
    void* into = *at == '*' ? (at++, nullptr) : va_arg(arguments, void*);
    long width = 0;
    while (digit_of(*at) < 10) width = 10 * width + digit_of(*at++);
    int size = 4;
    for (;; at++) {
      if (*at == 'h') size /= 2;
      else if (*at == 'l' || *at == 'z' || *at == 'j' || *at == 't' || *at == 'q') size = 8;
      else if (*at == 'L') size = 16;
      else if (at[0] == 'I' && at[1] == '6' && at[2] == '4') size = 8, at += 2;
      else break;
    }
    char kind = *at ? *at++ : 0;
    if (kind == 'n') {
      if (into) *static_cast<int*>(into) = input.taken;
      continue;
    }
    if (kind != 'c' && kind != '[') input.skip_space();
    input.width = width ?: kind == 'c' ? 1 : -1;
    char* text = static_cast<char*>(into);
    bool is_read;
    switch (kind) {
    case 'd': case 'u': is_read = scan_integer(input, 10, into, std::min(size, 8)); break;
    case 'i': case 'o': case 'x': case 'X': is_read = scan_integer(input, kind == 'i' ? 0 : kind == 'o' ? 8 : 16, into, std::min(size, 8)); break;
    case 'c': is_read = scan_text(input, text, false, [](int) { return true; }); break;
    case 's': is_read = scan_text(input, text, true, [](int byte) { return byte != ' ' && unsigned(byte - '\t') >= 5; }); break;
    case '[': is_read = scan_text(input, text, true, [set = set_at(at)](int byte) { return set[byte]; }); break;
    default: is_read = scan_real(input, into, size);
    }
    if (!is_read) return stopped();
    assigned += into != nullptr;
  }
  return assigned;
}

} // namespace

#define WITH_ARGUMENTS(input)                                                                      \
  va_list arguments;                                                                               \
  va_start(arguments, format);                                                                     \
  return scan(input, format, arguments)

extern "C" {
int vfscanf(FILE* file, const char* format, va_list arguments) { return scan({file}, format, arguments); }
int vsscanf(const char* text, const char* format, va_list arguments) { return scan({nullptr, text}, format, arguments); }
int scanf(const char* format, ...) { WITH_ARGUMENTS(Input(stdin)); }
int fscanf(FILE* file, const char* format, ...) { WITH_ARGUMENTS(Input(file)); }
int sscanf(const char* text, const char* format, ...) { WITH_ARGUMENTS(Input(nullptr, text)); }
}
