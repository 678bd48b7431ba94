#include <bits/stdc++.h>
using namespace std;

int main() {
    string text, pattern;
    cin >> text >> pattern;

    int count = 0;
    for (size_t start = 0; start + pattern.size() <= text.size(); start++) {
        // Up to m comparisons, at every position.
        if (text.compare(start, pattern.size(), pattern) == 0) count++;
    }
    cout << count << '\n';
}
