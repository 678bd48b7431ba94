// This is precompiled, and comes before every program.
#include <bits/stdc++.h>
#include <frontier/harness.h>

// Never called. It has the containers that most programs use instantiated ahead of time.
namespace __judge {

template <class _Item> void __use_sequences(_Item __item) {
  using namespace std;
  vector<_Item> __a(1), __b(1, __item), __c{__item}, __d(__a.begin(), __a.end());
  __a = __b, __a = std::move(__c), __a.push_back(__item), __a.push_back(_Item()), __a.pop_back();
  __a.resize(1), __a.resize(1, __item), __a.assign(1, __item), __a.reserve(1), __a.clear();
  __a[0] = __a.front(), __a.back() = __item, (void)(__a.empty() || __a == __b);
  sort(__a.begin(), __a.end()), reverse(__a.begin(), __a.end());
  for (auto& __each : __a) __item = std::max(__each, std::min(__each, __item));
  queue<_Item> __queue;
  __queue.push(__item), __queue.push(_Item()), __item = __queue.front(), __queue.pop();
}

template <class _Key> void __use_tables(_Key __key) {
  using namespace std;
  auto __set = [&](auto __s) { __s.insert(__key), __s.erase(__key), (void)(__s.count(__key) || __s.find(__key) == __s.end()); };
  auto __map = [&](auto __m) { __m[__key]++, __m.erase(__key), (void)(__m.count(__key) || __m.find(__key) == __m.end()); };
  __set(set<_Key>()), __set(unordered_set<_Key>());
  __map(map<_Key, int>()), __map(unordered_map<_Key, int>());
}

template <class _Item> void __use_heaps(_Item __item) {
  using namespace std;
  auto __heap = [&](auto __h) { __h.push(__item), __h.push(_Item()), __item = __h.top(), __h.pop(); };
  __heap(priority_queue<_Item>()), __heap(priority_queue<_Item, vector<_Item>, greater<_Item>>());
  __heap(priority_queue<_Item, vector<_Item>, greater<>>()), __heap(stack<_Item>());
}

inline void __use_all() {
  using namespace std;
  __use_sequences(0), __use_sequences(0LL), __use_sequences('a'), __use_sequences(string());
  __use_sequences(vector<int>()), __use_sequences(pair<int, int>());
  __use_tables(0), __use_tables(string()), __use_heaps(0), __use_heaps(pair<int, int>());
  vector<vector<bool>> __seen(1, vector<bool>(1, false));
  __seen[0][0] = true;
}

} // namespace __judge
