// A stream's state. Its locale is one pointer, and lies in `__loc_` itself.
_LIBCPP_BEGIN_NAMESPACE_STD

void ios_base::init(void* buffer) {
  __rdbuf_ = buffer, __rdstate_ = buffer ? goodbit : badbit, __exceptions_ = goodbit;
  __fmtflags_ = skipws | dec, __width_ = 0, __precision_ = 6, __loc_ = nullptr;
}

ios_base::~ios_base() {}
bool ios_base::sync_with_stdio(bool) { return true; }
locale ios_base::getloc() const { return reinterpret_cast<const locale&>(__loc_); }
locale ios_base::imbue(const locale& wanted) { return exchange(reinterpret_cast<locale&>(__loc_), wanted); }
void ios_base::__call_callbacks(event) {}

void ios_base::clear(iostate state) {
  __rdstate_ = __rdbuf_ ? state : state | badbit;
  if (__rdstate_ & __exceptions_) throw failure("ios_base::clear");
}

void ios_base::__set_badbit_and_consider_rethrow() {
  if ((__rdstate_ |= badbit) & __exceptions_ & badbit) throw;
}

void ios_base::__set_failbit_and_consider_rethrow() {
  if ((__rdstate_ |= failbit) & __exceptions_ & failbit) throw;
}

void ios_base::copyfmt(const ios_base& other) {
  __fmtflags_ = other.__fmtflags_, __precision_ = other.__precision_, __width_ = other.__width_, __loc_ = other.__loc_;
}

void ios_base::move(ios_base& other) {
  copyfmt(other), __rdstate_ = other.__rdstate_, __exceptions_ = other.__exceptions_, __rdbuf_ = nullptr;
}

void ios_base::swap(ios_base& other) noexcept {
  auto state = [](ios_base& of) { return tie(of.__fmtflags_, of.__precision_, of.__width_, of.__loc_, of.__rdstate_, of.__exceptions_); };
  auto own = state(*this), others = state(other);
  own.swap(others);
}

error_category::~error_category() noexcept {}
error_condition error_category::default_error_condition(int code) const noexcept { return {code, *this}; }
bool error_category::equivalent(int code, const error_condition& condition) const noexcept { return default_error_condition(code) == condition; }
bool error_category::equivalent(const error_code& code, int condition) const noexcept { return *this == code.category() && code.value() == condition; }
string error_code::message() const { return category().message(value()); }
string error_condition::message() const { return category().message(value()); }

#define CATEGORY(title, text)                                                                      \
  const error_category& title##_category() noexcept {                                              \
    struct Category : error_category {                                                             \
      const char* name() const noexcept override { return #title; }                                \
      string message(int code) const override { return text; }                                     \
    };                                                                                             \
    static const Category& category = *new Category;                                               \
    return category;                                                                               \
  }
CATEGORY(generic, strerror(code)) CATEGORY(system, strerror(code)) CATEGORY(iostream, "iostream error")

system_error::system_error(error_code code, const char* text) : runtime_error(text + (": " + code.message())), __ec_(code) {}
system_error::~system_error() noexcept {}
void __throw_system_error(int code, const char* text) { throw system_error({code, generic_category()}, text); }
ios_base::failure::failure(const char* text, const error_code& code) : system_error(code, text) {}
ios_base::failure::failure(const string& text, const error_code& code) : system_error(code, text.c_str()) {}
ios_base::failure::~failure() noexcept {}

// The headers are patched to try these two first. They spare whole numbers the way through the locale.
static bool is_plain(ios_base& stream) {
  return stream.good() && !stream.__loc_ && (stream.flags() & (ios::basefield | ios::skipws | ios::showpos)) == (ios::dec | ios::skipws);
}

bool __read_plainly(istream& stream, long& value, long least, long most) {
  if (!is_plain(stream)) return false;
  streambuf& buffer = *stream.rdbuf();
  char *at = buffer.gptr(), *end = buffer.egptr();
  while (at < end && (*at == ' ' || *at == '\n')) at++;
  bool is_negative = at < end && *at == '-';
  char* digits = at += is_negative;
  unsigned long size = 0;
  while (at < end && unsigned(*at - '0') < 10) size = 10 * size + (*at++ - '0');
  value = is_negative ? -size : size;
  if (at == digits || at == end || at - digits > 18 || value < least || value > most) return false;
  return buffer.gbump(at - buffer.gptr()), true;
}

bool __write_plainly(ostream& stream, long value) {
  streambuf* buffer = stream.rdbuf();
  if (!is_plain(stream) || stream.width() || buffer->epptr() - buffer->pptr() < 20) return false;
  return buffer->pbump(to_chars(buffer->pptr(), buffer->epptr(), value).ptr - buffer->pptr()), true;
}

template class basic_ios<char>;
template class basic_streambuf<char>;
template class basic_istream<char>;
template class basic_ostream<char>;
template class basic_iostream<char>;

_LIBCPP_END_NAMESPACE_STD
