// The one locale is "C". A program may put facets of its own over it.
_LIBCPP_BEGIN_NAMESPACE_STD

class locale::__imp {
public:
  long id;
  const facet* own;
  __imp* under;
};

locale::locale() noexcept : __locale_(nullptr) {}
locale::locale(const char*) : locale() {}
locale::locale(const string&) : locale() {}
locale::locale(const locale& other) noexcept : __locale_(other.__locale_) {}
locale::~locale() {}
const locale& locale::operator=(const locale& other) noexcept { return __locale_ = other.__locale_, *this; }
bool locale::operator==(const locale& other) const { return __locale_ == other.__locale_; }
string locale::name() const { return __locale_ ? "*" : "C"; }
locale locale::global(const locale&) { return {}; }
const locale& locale::classic() {
  static const locale& classic = *new locale;
  return classic;
}
long locale::id::__get() { return reinterpret_cast<long>(this); }
locale::facet::~facet() {}
void locale::facet::__on_zero_shared() noexcept {}
void locale::__install_ctor(const locale& under, facet* own, long id) { __locale_ = new __imp{id, own, under.__locale_}; }

template <class Facet> static const locale::facet* standard(locale::id& wanted) {
  static const Facet* made;
  return &wanted != &Facet::id ? nullptr : made ?: made = new Facet;
}

static const locale::facet* facet_in(locale::__imp* top, locale::id& wanted) {
  for (; top; top = top->under)
    if (top->id == wanted.__get()) return top->own;
  return standard<std::ctype<char>>(wanted) ?: standard<numpunct<char>>(wanted) ?: standard<num_get<char>>(wanted)
      ?: standard<num_put<char>>(wanted) ?: standard<codecvt<char, char, mbstate_t>>(wanted) ?: standard<std::collate<char>>(wanted);
}

bool locale::has_facet(id& wanted) const { return facet_in(__locale_, wanted); }
const locale::facet* locale::use_facet(id& wanted) const { return facet_in(__locale_, wanted) ?: throw bad_cast(); }
locale_t __cloc() { return nullptr; }

locale::id ctype<char>::id, numpunct<char>::id, codecvt<char, char, mbstate_t>::id;

const ctype_base::mask* ctype<char>::classic_table() noexcept {
  static constexpr auto table = [] {
    array<mask, table_size> table{};
    auto mark = [&](int first, int last, mask kinds) { while (first <= last) table[first++] |= kinds; };
    mark(0, 31, cntrl), mark(127, 127, cntrl), mark(' ', '~', print), mark('\t', '\r', space);
    mark(' ', ' ', space | blank), mark('\t', '\t', blank), mark('0', '9', digit | xdigit);
    mark('a', 'z', alpha | lower), mark('A', 'Z', alpha | upper), mark('a', 'f', xdigit), mark('A', 'F', xdigit);
    for (int byte = '!'; byte <= '~'; byte++) table[byte] |= table[byte] & alnum ? 0 : punct;
    return table;
  }();
  return table.data();
}

ctype<char>::ctype(const mask* table, bool, size_t references) : facet(references), __tab_(table ?: classic_table()) {}
ctype<char>::~ctype() {}
char ctype<char>::do_toupper(char byte) const { return ::toupper(byte); }
char ctype<char>::do_tolower(char byte) const { return ::tolower(byte); }
const char* ctype<char>::do_toupper(char* first, const char* last) const { return transform(first, first + (last - first), first, ::toupper); }
const char* ctype<char>::do_tolower(char* first, const char* last) const { return transform(first, first + (last - first), first, ::tolower); }
char ctype<char>::do_widen(char byte) const { return byte; }
char ctype<char>::do_narrow(char byte, char) const { return byte; }
const char* ctype<char>::do_widen(const char* first, const char* last, char* to) const { return copy(first, last, to), last; }
const char* ctype<char>::do_narrow(const char* first, const char* last, char, char* to) const { return copy(first, last, to), last; }

numpunct<char>::numpunct(size_t references) : facet(references) {}
numpunct<char>::~numpunct() {}
char numpunct<char>::do_decimal_point() const { return '.'; }
char numpunct<char>::do_thousands_sep() const { return ','; }
string numpunct<char>::do_grouping() const { return ""; }
string numpunct<char>::do_truename() const { return "true"; }
string numpunct<char>::do_falsename() const { return "false"; }

using Bytes = codecvt<char, char, mbstate_t>;
codecvt<char, char, mbstate_t>::~codecvt() {}
Bytes::result Bytes::do_out(mbstate_t&, const char* from, const char*, const char*& read, char* to, char*, char*& written) const { return read = from, written = to, noconv; }
Bytes::result Bytes::do_in(mbstate_t&, const char* from, const char*, const char*& read, char* to, char*, char*& written) const { return read = from, written = to, noconv; }
Bytes::result Bytes::do_unshift(mbstate_t&, char* to, char*, char*& written) const { return written = to, noconv; }
int Bytes::do_encoding() const noexcept { return 1; }
bool Bytes::do_always_noconv() const noexcept { return true; }
int Bytes::do_length(mbstate_t&, const char* first, const char* last, size_t most) const { return min<size_t>(most, last - first); }
int Bytes::do_max_length() const noexcept { return 1; }

const char __num_get_base::__src[33] = "0123456789abcdefABCDEFxX+-pPiInN";

int __num_get_base::__get_base(ios_base& stream) {
  auto base = stream.flags() & ios::basefield;
  return base == ios::oct ? 8 : base == ios::hex ? 16 : base ? 10 : 0;
}

void __check_grouping(const string&, unsigned*, unsigned*, ios::iostate&) {}

void __num_put_base::__format_int(char* format, const char* length, bool is_signed, ios::fmtflags flags) {
  auto base = flags & ios::basefield;
  if (flags & ios::showpos && is_signed && base != ios::oct && base != ios::hex) *format++ = '+';
  if (flags & ios::showbase) *format++ = '#';
  *stpcpy(format, length) = base == ios::oct ? 'o' : base == ios::hex ? "xX"[bool(flags & ios::uppercase)] : "ud"[is_signed];
}

// Says whether the format takes a precision.
bool __num_put_base::__format_float(char* format, const char* length, ios::fmtflags flags) {
  auto style = flags & ios::floatfield;
  if (flags & ios::showpos) *format++ = '+';
  if (flags & ios::showpoint) *format++ = '#';
  if (style != ios::floatfield) format = stpcpy(format, ".*");
  const char* letters = style == ios::fixed ? "fF" : style == ios::scientific ? "eE" : style ? "aA" : "gG";
  *stpcpy(format, length) = letters[bool(flags & ios::uppercase)];
  return style != ios::floatfield;
}

char* __num_put_base::__identify_padding(char* first, char* last, const ios_base& stream) {
  auto side = stream.flags() & ios::adjustfield;
  if (side != ios::internal) return side == ios::left ? last : first;
  if (*first == '-' || *first == '+') return first + 1;
  return last - first >= 2 && first[0] == '0' && (first[1] | 32) == 'x' ? first + 2 : first;
}

template class collate<char>;
template struct __num_get<char>;
template struct __num_put<char>;
template class num_get<char>;
template class num_put<char>;

_LIBCPP_END_NAMESPACE_STD
