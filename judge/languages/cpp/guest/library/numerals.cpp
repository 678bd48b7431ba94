// Numbers to text, and back.
namespace {

template <class Number> Number parse(const char* name, const std::string& text, size_t* length, auto read, auto... base) {
  char* end;
  int before = std::exchange(errno, 0);
  auto value = read(text.c_str(), &end, base...);
  if (end == text.c_str()) throw std::invalid_argument(name);
  if (std::exchange(errno, before) == ERANGE || (sizeof...(base) && Number(value) != value)) throw std::out_of_range(name);
  if (length) *length = end - text.c_str();
  return value;
}

std::string printed(const char* format, auto... values) {
  std::string text(snprintf(nullptr, 0, format, values...), 0);
  snprintf(text.data(), text.size() + 1, format, values...);
  return text;
}

std::to_chars_result copied(char* first, char* last, const std::string& text) {
  if (long(text.size()) > last - first) return {last, std::errc::value_too_large};
  return {std::copy(text.begin(), text.end(), first), {}};
}

std::string in_format(long double value, std::chars_format format, int precision) {
  using enum std::chars_format;
  std::string text = printed(format == fixed ? "%.*Lf" : format == scientific ? "%.*Le" : format == hex ? "%.*La" : "%.*Lg", precision, value);
  return format == hex && std::isfinite(value) ? text.erase(text.find("0x"), 2) : text;
}

// With the fewest digits that read back as the same number.
template <class Real> std::string shortest(Real value, std::chars_format format) {
  for (int precision = 0;; precision++) {
    std::string text = in_format(value, format, format == std::chars_format::hex ? -1 : precision);
    Real back = std::is_same_v<Real, double> ? strtod(text.c_str(), nullptr) : strtold(text.c_str(), nullptr);
    if (format == std::chars_format::hex || !std::isfinite(value) || back == value) return text;
  }
}

std::string shortest(auto value) {
  std::string fixed = shortest(value, std::chars_format::fixed), scientific = shortest(value, std::chars_format::scientific);
  return scientific.size() < fixed.size() ? scientific : fixed;
}

} // namespace

_LIBCPP_BEGIN_NAMESPACE_STD

#define INTEGER(type, name, read) type name(const string& text, size_t* length, int base) { return parse<type>(#name, text, length, read, base); }
INTEGER(int, stoi, strtol) INTEGER(long, stol, strtol) INTEGER(long long, stoll, strtol)
INTEGER(unsigned long, stoul, strtoul) INTEGER(unsigned long long, stoull, strtoul)

#define TO_STRING(type)                                                                            \
  string to_string(type value) {                                                                   \
    char digits[24];                                                                               \
    return string(digits, to_chars(digits, digits + 24, value).ptr);                               \
  }
TO_STRING(int) TO_STRING(unsigned) TO_STRING(long) TO_STRING(unsigned long) TO_STRING(long long) TO_STRING(unsigned long long)

#define REAL(type, name, read, format)                                                             \
  type name(const string& text, size_t* length) { return parse<type>(#name, text, length, read); } \
  string to_string(type value) { return printed(format, value); }                                  \
  to_chars_result to_chars(char* first, char* last, type value) { return copied(first, last, shortest(value)); } \
  to_chars_result to_chars(char* first, char* last, type value, chars_format as) { return copied(first, last, shortest(value, as)); } \
  to_chars_result to_chars(char* first, char* last, type value, chars_format as, int precision) {  \
    return copied(first, last, in_format(value, as, precision));                                   \
  }
REAL(float, stof, strtof, "%f") REAL(double, stod, strtod, "%f") REAL(long double, stold, strtold, "%Lf")

_LIBCPP_END_NAMESPACE_STD
