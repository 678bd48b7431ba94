// Strings in a hash table.
#include <bits/stdc++.h>
using namespace std;

int main() {
    mt19937 random(1);
    unordered_map<string, int> counts;
    for (int step = 0; step < 3000000; step++) counts["key" + to_string(random() % 100000)]++;
    cout << counts.size() << ' ' << counts["key7"];
}
