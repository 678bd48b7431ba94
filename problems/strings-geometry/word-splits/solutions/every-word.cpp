#include <bits/stdc++.h>
using namespace std;

const int MODULUS = 1'000'000'007;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);

    string s;
    int k;
    cin >> s >> k;
    vector<string> words(k);
    for (string& word : words) cin >> word;

    // ways[i] is the number of readings of the first i letters.
    vector<int> ways(s.size() + 1);
    ways[0] = 1;
    for (size_t start = 0; start < s.size(); start++) {
        // All k words, at every position.
        for (const string& word : words) {
            if (s.compare(start, word.size(), word) != 0) continue;
            size_t end = start + word.size();
            ways[end] = (ways[end] + ways[start]) % MODULUS;
        }
    }
    cout << ways.back() << '\n';
}
