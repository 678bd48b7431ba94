// Sorting with a comparator.
#include <bits/stdc++.h>
using namespace std;

int main() {
    mt19937 random(1);
    vector<pair<int, int>> items(3000000);
    for (auto& [a, b] : items) a = random() % 100000, b = random() % 100000;
    sort(items.begin(), items.end(), [](auto& x, auto& y) { return x.second != y.second ? x.second < y.second : x.first > y.first; });
    cout << items[12345].first;
}
