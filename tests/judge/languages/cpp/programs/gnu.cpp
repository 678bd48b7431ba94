// GNU's own containers, and newer parts of the language.
#include <bits/stdc++.h>
#include <ext/pb_ds/assoc_container.hpp>
#include <ext/pb_ds/priority_queue.hpp>
#include <ext/pb_ds/tree_policy.hpp>
using namespace std;
using namespace __gnu_pbds;

template <class Less> using Ranked = tree<int, null_type, Less, rb_tree_tag, tree_order_statistics_node_update>;

struct Mixed {
    size_t operator()(uint64_t key) const { return key * 0x9e3779b97f4a7c15 >> 20; }
};

struct Careless {
    int key;
    bool operator<(Careless& other) { return key < other.key; }
    bool operator == (Careless other) { return key == other.key; }
};

struct Outside { int key; };
bool operator<(Outside& a, const Outside &b) { return a.key > b.key; }

template <class Less> void exercise() {
    Ranked<Less> items, greater;
    mt19937 random(1);
    unsigned long digest = 0;
    for (int step = 0; step < 3000; step++) {
        int key = random() % 200;
        if (random() % 3) items.insert(key);
        else if (random() % 2) digest += items.erase(key);
        else if (!items.empty()) items.erase(items.find_by_order(random() % items.size()));
        auto value = [&](auto at) { return at == items.end() ? -1 : *at; };
        for (long part : {long(items.order_of_key(key)), long(value(items.lower_bound(key))), long(value(items.upper_bound(key))), long(value(items.find(key)))})
            digest = 31 * digest + part;
    }
    cout << digest << ' ' << items.size() << ' ' << *items.begin() << ' ' << *items.rbegin() << ' ' << *prev(items.end()) << '\n';
}

int main() {
    exercise<less<int>>();
    exercise<less_equal<int>>();
    tree<string, int> named, later;
    named["b"] = 2, named["a"]++, named["c"] = 3;
    named.split("a", later);
    for (auto& [name, value] : later) cout << name << value;
    gp_hash_table<long, int, Mixed> counts({}, {}, {}, {}, {1 << 8});
    cc_hash_table<int, null_type> seen;
    for (int i = 0; i < 1000; i++) counts[i % 37 * (1L << 35)] += i, seen.insert(i % 11);
    cout << counts.size() << ' ' << counts[1L << 35] << ' ' << (seen.find(11) == seen.end()) << '\n';
    __gnu_pbds::priority_queue<int> heap;
    auto place = heap.push(1);
    heap.push(5), heap.modify(place, 9), heap.modify(place, 7);
    cout << heap.top() << '\n';
    vector items{3, 1, 2};
    for (int item : items | views::transform([](int a) { return a * a; }) | views::drop(1)) cout << item << ' ';
    cout << 5uz - 6 << ' ' << string("abc").contains('b') << ' ' << byteswap(1u) << '\n';
    __int128 product = 1;
    for (long i = 1; i < 30; i++) product *= -i;
    cout << long(product >> 64) << ' ' << long(product % 1000000007) << '\n';
    Careless few[] = {{3}, {1}, {3}};
    Outside two[] = {{1}, {2}};
    sort(few, few + 3);
    cout << few[0].key << unique(few, few + 3) - few << min_element(two, two + 2)->key << '\n';
}
