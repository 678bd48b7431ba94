// libc++ expects `sort` for the built-in types to be compiled already.
_LIBCPP_BEGIN_NAMESPACE_STD

template <class Compare, class Item> void __sort(Item first, Item last, Compare) {
  if (first != last) __introsort<_ClassicAlgPolicy, ranges::less, Item, true>(first, last, {}, 2 * std::__lg(last - first));
}

#define SORT(type) template void __sort<__less<type>&, type*>(type*, type*, __less<type>&);
SORT(char) SORT(signed char) SORT(unsigned char) SORT(short) SORT(unsigned short) SORT(int) SORT(unsigned)
SORT(long) SORT(unsigned long) SORT(long long) SORT(unsigned long long) SORT(float) SORT(double) SORT(long double)

_LIBCPP_END_NAMESPACE_STD
