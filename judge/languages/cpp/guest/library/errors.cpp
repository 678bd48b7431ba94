// The standard's classes of exception.
#include <frontier/host.h>

#define NAMED(name, text)                                                                          \
  name::~name() noexcept {}                                                                        \
  const char* name::what() const noexcept { return text; }
#define CONSTRUCTED(name) name::name() noexcept {} NAMED(name, "std::" #name)

#define WITH_MESSAGE(name)                                                                         \
  name::name(const char* text) : __imp_(text) {}                                                   \
  name::name(const string& text) : __imp_(text.c_str()) {}                                         \
  name::name(const name& other) noexcept : __imp_(other.__imp_) {}                                 \
  name& name::operator=(const name& other) noexcept { return __imp_ = other.__imp_, *this; }       \
  NAMED(name, __imp_.c_str())

namespace std {

NAMED(exception, "std::exception") NAMED(bad_exception, "std::bad_exception") NAMED(bad_optional_access, "bad optional access")
CONSTRUCTED(bad_alloc) CONSTRUCTED(bad_array_new_length) CONSTRUCTED(bad_cast) CONSTRUCTED(bad_typeid)
WITH_MESSAGE(logic_error) WITH_MESSAGE(runtime_error)
const char* bad_variant_access::what() const noexcept { return "bad variant access"; }
const char* bad_any_cast::what() const noexcept { return "bad any_cast"; }
domain_error::~domain_error() noexcept {}
invalid_argument::~invalid_argument() noexcept {}
length_error::~length_error() noexcept {}
out_of_range::~out_of_range() noexcept {}
range_error::~range_error() noexcept {}
overflow_error::~overflow_error() noexcept {}
underflow_error::~underflow_error() noexcept {}
void __throw_bad_alloc() { throw bad_alloc(); }

} // namespace std

_LIBCPP_BEGIN_NAMESPACE_STD

NAMED(bad_function_call, "std::bad_function_call") NAMED(bad_weak_ptr, "bad_weak_ptr")
const char* bad_expected_access<void>::what() const noexcept { return "bad access to std::expected"; }

__libcpp_refstring::__libcpp_refstring(const char* text) : __imp_(strcpy(new char[strlen(text) + 1], text)) {}
__libcpp_refstring::__libcpp_refstring(const __libcpp_refstring& other) noexcept : __libcpp_refstring(other.__imp_) {}
__libcpp_refstring::~__libcpp_refstring() { delete[] __imp_; }
__libcpp_refstring& __libcpp_refstring::operator=(const __libcpp_refstring& other) noexcept {
  __libcpp_refstring copy(other);
  return std::swap(__imp_, copy.__imp_), *this;
}

void __throw_runtime_error(const char* text) { throw runtime_error(text); }
void __libcpp_verbose_abort(const char* text, ...) noexcept { __judge_abort(text); }

_LIBCPP_END_NAMESPACE_STD
