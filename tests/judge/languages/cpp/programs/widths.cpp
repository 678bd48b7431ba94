// Longs, sizes and pointers have 64 bits.
#include <bits/stdc++.h>
using namespace std;

int main() {
    vector<int> none, many(70000);
    long long last = none.size() - 1;
    string text = "abc";
    long long found = text.find('z');
    size_t place = text.find('z');
    cout << (1L << 40) << ' ' << last << ' ' << many.size() * many.size() << ' ' << max(none.size(), 1UL) << '\n';
    cout << found << ' ' << (place == -1) << ' ' << string::npos << ' ' << SIZE_MAX << ' ' << LONG_MAX << '\n';
    cout << (many.end() - many.begin()) * count(many.begin(), many.end(), 0) << ' ' << max<int64_t>(1, 2) + max(int64_t(3), 4L) << '\n';
    cout << sizeof(long) << sizeof(void*) << sizeof(size_t) << sizeof(int_fast32_t) << ' ' << stol("9000000000") << ' ' << atol("-9000000000") << '\n';
    cout << labs(-5000000000L) << ' ' << lround(5e9) << ' ' << __builtin_popcountl(-1L) << ' ' << __builtin_clzl(1) << ' ' << strlen(text.c_str()) - 4 << '\n';
    printf("%ld %lu %zu %lx %" PRId64 "\n", 1L << 41, -1UL, many.size() << 20, 1L << 36, INT64_MIN);
    int wraps = INT_MAX - many[0];
    cout << wraps + 1 << '\n';
}
