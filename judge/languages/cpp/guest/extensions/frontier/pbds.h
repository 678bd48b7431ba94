// The parts of GNU's policy-based data structures that contest programs use. A program may have made
// `int` a macro by the time that it includes this, so that word is not used.
#pragma once
#include <bits/stdc++.h>

namespace __gnu_cxx {}

namespace __gnu_pbds {

struct null_type {};
struct rb_tree_tag {};
struct splay_tree_tag {};
struct ov_tree_tag {};
template <class, class, class, class> struct null_node_update {};
template <class, class, class, class> struct tree_order_statistics_node_update {};

// A treap in which each node knows the size of its subtree. It asks its comparator what GNU's tree
// asks, so `less_equal` makes the same kind of multiset.
template <class _Key, class _Mapped, class _Less = std::less<_Key>, class _Tag = rb_tree_tag,
          template <class, class, class, class> class _Update = null_node_update>
class tree {
  static constexpr bool __is_set = std::is_same_v<_Mapped, null_type>;
  using __update = _Update<void, void, void, void>;
  static_assert(std::is_same_v<__update, null_node_update<void, void, void, void>> ||
                    std::is_same_v<__update, tree_order_statistics_node_update<void, void, void, void>>,
                "the only node update here is tree_order_statistics_node_update");

public:
  using key_type = _Key;
  using value_type = std::conditional_t<__is_set, _Key, std::pair<const _Key, _Mapped>>;
  using size_type = size_t;

private:
  struct __link {
    __link *__child[2] = {}, *__parent = nullptr;
    unsigned __size = 1, __priority = -1;
    bool __side() const { return __parent->__child[1] == this; }
    void __adopt(bool __side, __link* __node) {
      if ((__child[__side] = __node)) __node->__parent = this;
    }
  };
  struct __node : __link {
    value_type __value;
  };

  // It stands for end(), and the root is its left child.
  __link __end;
  mutable _Less __less;
  unsigned __seed = 1;

  static size_t __size_of(const __link* __at) { return __at ? __at->__size : 0; }
  static const _Key& __key_in(const value_type& __value) {
    if constexpr (__is_set) return __value;
    else return __value.first;
  }
  static const _Key& __key_of(const __link* __at) { return __key_in(static_cast<const __node*>(__at)->__value); }

  static __link* __step(__link* __at, bool __side) {
    if (__link* __next = __at->__child[__side]) {
      while (__next->__child[!__side]) __next = __next->__child[!__side];
      return __next;
    }
    while (__at->__parent && __at->__side() == __side) __at = __at->__parent;
    return __at->__parent ?: __at;
  }

  static void __rotate_up(__link* __at) {
    __link* __above = __at->__parent;
    bool __side = __at->__side();
    __above->__parent->__adopt(__above->__side(), __at);
    __above->__adopt(__side, __at->__child[!__side]);
    __at->__adopt(!__side, __above);
    __at->__size = __above->__size;
    __above->__size = 1 + __size_of(__above->__child[0]) + __size_of(__above->__child[1]);
  }

  // The first node of which `__is_past` holds.
  __link* __first(auto __is_past) const {
    auto* __found = const_cast<__link*>(&__end);
    for (__link* __at = __end.__child[0]; __at;)
      __at = __is_past(__key_of(__at)) ? (__found = __at)->__child[0] : __at->__child[1];
    return __found;
  }

  static void __destroy(__link* __at) {
    if (!__at) return;
    __destroy(__at->__child[0]), __destroy(__at->__child[1]);
    delete static_cast<__node*>(__at);
  }

public:
  struct iterator {
    using iterator_category = std::bidirectional_iterator_tag;
    using value_type = tree::value_type;
    using difference_type = ptrdiff_t;
    using reference = std::conditional_t<__is_set, const value_type, value_type>&;
    using pointer = std::remove_reference_t<reference>*;
    __link* __at = nullptr;

    reference operator*() const {
      _LIBCPP_ASSERT(__at->__parent, "non-dereferenceable iterator");
      return static_cast<__node*>(__at)->__value;
    }
    pointer operator->() const { return &**this; }
    iterator& operator++() { return __at = __step(__at, 1), *this; }
    iterator& operator--() { return __at = __step(__at, 0), *this; }
    iterator operator++(signed) { return {std::exchange(__at, __step(__at, 1))}; }
    iterator operator--(signed) { return {std::exchange(__at, __step(__at, 0))}; }
    bool operator==(const iterator&) const = default;
  };
  using const_iterator = iterator;
  using point_iterator = iterator;
  using point_const_iterator = iterator;
  using reverse_iterator = std::reverse_iterator<iterator>;
  using const_reverse_iterator = reverse_iterator;

  tree() = default;
  tree(const _Less& __given) : __less(__given) {}
  template <class _From> tree(_From __from, _From __to) {
    for (; __from != __to; ++__from) insert(*__from);
  }
  tree(const tree& __other) : __less(__other.__less) {
    for (auto& __value : __other) insert(__value);
  }
  tree(tree&& __other) noexcept : __less(__other.__less) { swap(__other); }
  tree& operator=(tree __other) { return swap(__other), *this; }
  ~tree() { clear(); }

  void swap(tree& __other) {
    __link* __root = __end.__child[0];
    __end.__adopt(0, __other.__end.__child[0]), __other.__end.__adopt(0, __root);
    std::swap(__seed, __other.__seed);
  }
  void clear() { __destroy(std::exchange(__end.__child[0], nullptr)); }
  size_t size() const { return __size_of(__end.__child[0]); }
  bool empty() const { return size() == 0; }

  iterator begin() const { return {__first([](auto&) { return true; })}; }
  iterator end() const { return {const_cast<__link*>(&__end)}; }
  reverse_iterator rbegin() const { return reverse_iterator(end()); }
  reverse_iterator rend() const { return reverse_iterator(begin()); }
  iterator lower_bound(const _Key& __key) const { return {__first([&](auto& __own) { return !__less(__own, __key); })}; }
  iterator upper_bound(const _Key& __key) const { return {__first([&](auto& __own) { return __less(__key, __own); })}; }
  iterator find(const _Key& __key) const {
    iterator __found = lower_bound(__key);
    return __found == end() || __less(__key, __key_of(__found.__at)) ? end() : __found;
  }

  size_t order_of_key(const _Key& __key) const {
    size_t __order = 0;
    for (__link* __at = __end.__child[0]; __at;) {
      bool __is_before = !__less(__key, __key_of(__at)) && __less(__key_of(__at), __key);
      if (__is_before) __order += 1 + __size_of(__at->__child[0]);
      __at = __at->__child[__is_before];
    }
    return __order;
  }

  iterator find_by_order(size_t __order) const {
    for (__link* __at = __end.__child[0]; __at;) {
      size_t __before = __size_of(__at->__child[0]);
      if (__order == __before) return {__at};
      __at = __at->__child[__order > __before];
      if (__order > __before) __order -= __before + 1;
    }
    return end();
  }

  std::pair<iterator, bool> insert(const value_type& __value) {
    const _Key& __key = __key_in(__value);
    __link *__above = &__end, *__next = &__end;
    bool __side = 0;
    while (__link* __at = __above->__child[__side])
      if (!(__side = __less(__key_of(__above = __at), __key))) __next = __at;
    if (__next != &__end && !__less(__key, __key_of(__next))) return {{__next}, false};
    __link* __made = new __node{{}, __value};
    __made->__priority = (__seed = __seed * 1664525 + 1013904223) >> 1;
    __above->__adopt(__side, __made);
    for (; __above != &__end; __above = __above->__parent) __above->__size++;
    while (__made->__priority > __made->__parent->__priority) __rotate_up(__made);
    return {{__made}, true};
  }

  iterator erase(iterator __place) {
    if (__place == end()) return __place;
    __link* __at = (__place++).__at;
    auto& [__left, __right] = __at->__child;
    while (__left && __right) __rotate_up(__left->__priority > __right->__priority ? __left : __right);
    __at->__parent->__adopt(__at->__side(), __left ?: __right);
    for (__link* __above = __at->__parent; __above != &__end; __above = __above->__parent) __above->__size--;
    delete static_cast<__node*>(__at);
    return __place;
  }
  bool erase(const _Key& __key) {
    iterator __found = find(__key);
    return __found != end() && (erase(__found), true);
  }

  _Mapped& operator[](const _Key& __key) { return insert({__key, _Mapped()}).first->second; }

  void join(tree& __other) {
    if (size() < __other.size()) swap(__other);
    for (auto& __value : __other) insert(__value);
    __other.clear();
  }
  // What is greater than the key goes to the other.
  void split(const _Key& __key, tree& __other) {
    __other.clear();
    for (iterator __at = upper_bound(__key); __at != end(); __at = erase(__at)) __other.insert(*__at);
  }
};

// The standard's tables call only a constant function.
template <class _Hash> struct __any_hash {
  mutable _Hash __hash;
  size_t operator()(const auto& __key) const { return __hash(__key); }
};

template <class _Key, class _Mapped, class _Hash = std::hash<_Key>, class _Equal = std::equal_to<_Key>, class... _Policies>
struct gp_hash_table : std::conditional_t<std::is_same_v<_Mapped, null_type>, std::unordered_set<_Key, __any_hash<_Hash>, _Equal>,
                                          std::unordered_map<_Key, _Mapped, __any_hash<_Hash>, _Equal>> {
  using point_iterator = typename gp_hash_table::iterator;
  gp_hash_table() = default;
  gp_hash_table(_Hash, _Equal, null_type, null_type, size_t __room) { this->reserve(__room); }
  void resize(size_t __room) { this->reserve(__room); }
};

template <class _Key, class _Mapped, class _Hash = std::hash<_Key>, class _Equal = std::equal_to<_Key>, class... _Policies>
struct cc_hash_table : gp_hash_table<_Key, _Mapped, _Hash, _Equal> {};

// These tune GNU's tables, and change no result.
template <class...> struct direct_mask_range_hashing {};
template <class...> struct linear_probe_fn {};
template <class...> struct hash_exponential_size_policy {};
template <bool = false, class...> struct hash_load_check_resize_trigger {};
template <class = void, class = void, bool = false, class...> struct hash_standard_resize_policy {};

} // namespace __gnu_pbds
