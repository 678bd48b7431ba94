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

} // namespace std

namespace __judge {

// Gives an array of run-time length the value of its braces. See compile/extensions.ts.
template <class _Item> _Item* __fill(_Item* __items, size_t __bytes, std::initializer_list<std::type_identity_t<_Item>> __first) {
  std::fill(std::copy(__first.begin(), __first.end(), __items), __items + __bytes / sizeof(_Item), _Item());
  return __items;
}

} // namespace __judge
