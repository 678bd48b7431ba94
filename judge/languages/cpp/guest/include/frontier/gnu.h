// The names of libstdc++ that contest programs use.
#pragma once

namespace std {

template <class _Number> constexpr _Number __gcd(_Number __a, _Number __b) {
  while (__b != 0) __a = std::exchange(__b, __a % __b);
  return __a;
}

template <class _Integer> constexpr _Integer __lg(_Integer __n) {
  return 63 - __builtin_clzll(static_cast<make_unsigned_t<_Integer>>(__n));
}

// libc++ lacks this part of C++23.
namespace ranges::views {
struct __enumerate : range_adaptor_closure<__enumerate> {
  template <class _Range> constexpr auto operator()(_Range&& __range) const {
    if constexpr (sized_range<_Range>) return zip(iota(0l, long(ranges::size(__range))), std::forward<_Range>(__range));
    else return zip(iota(0l), std::forward<_Range>(__range));
  }
};
inline constexpr __enumerate enumerate;
} // namespace ranges::views

} // namespace std

namespace __judge {

// Gives an array of run-time length the value of its braces. See compile/extensions.ts.
template <class _Item> nullptr_t __fill(_Item* __items, size_t __bytes, std::initializer_list<std::type_identity_t<_Item>> __first) {
  std::fill(std::copy(__first.begin(), __first.end(), __items), __items + __bytes / sizeof(_Item), _Item());
  return nullptr;
}

} // namespace __judge
