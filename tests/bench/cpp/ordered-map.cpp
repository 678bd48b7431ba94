// A balanced tree, and the allocator.
#include <bits/stdc++.h>
using namespace std;

int main() {
    mt19937 random(1);
    map<int, int> counts;
    for (int step = 0; step < 1500000; step++) {
        counts[random() % 200000]++;
        if (auto next = counts.lower_bound(random() % 200000); step % 2 && next != counts.end()) counts.erase(next);
    }
    cout << counts.size();
}
