// GNU's heap whose items can be changed. It has its own header, as its name clashes with the standard's.
#pragma once
#include <frontier/pbds.h>

namespace __gnu_pbds {

struct pairing_heap_tag {};
struct binary_heap_tag {};
struct binomial_heap_tag {};
struct rc_binomial_heap_tag {};
struct thin_heap_tag {};

template <class _Item, class _Less = std::less<_Item>, class _Tag = pairing_heap_tag>
struct priority_queue : std::multiset<_Item, _Less> {
  using __base = std::multiset<_Item, _Less>;
  using point_iterator = typename __base::iterator;

  point_iterator push(const _Item& __item) { return this->insert(__item); }
  const _Item& top() const {
    _LIBCPP_ASSERT(!this->empty(), "top() of an empty vector");
    return *this->rbegin();
  }
  void pop() { (void)top(), this->erase(std::prev(this->end())); }
  // The node stays where it is in memory, so `__place` goes on pointing at it.
  void modify(point_iterator __place, const _Item& __item) {
    auto __node = this->extract(__place);
    __node.value() = __item;
    this->insert(std::move(__node));
  }
  void join(priority_queue& __other) {
    if (this->size() < __other.size()) this->swap(__other);
    this->merge(__other);
  }
};

} // namespace __gnu_pbds
