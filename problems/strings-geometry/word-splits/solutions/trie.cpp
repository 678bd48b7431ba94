#include <bits/stdc++.h>
using namespace std;

const int MODULUS = 1'000'000'007;

// The root is node 0, so 0 also means no child.
struct Node {
    array<int, 26> child = {};
    bool isWord = false;
};

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);

    string s;
    int k;
    cin >> s >> k;

    vector<Node> trie(1);
    for (int i = 0; i < k; i++) {
        string word;
        cin >> word;
        int node = 0;
        for (char letter : word) {
            if (trie[node].child[letter - 'a'] == 0) {
                trie[node].child[letter - 'a'] = trie.size();
                trie.emplace_back();
            }
            node = trie[node].child[letter - 'a'];
        }
        trie[node].isWord = true;
    }

    // ways[i] is the number of readings of the first i letters.
    int n = s.size();
    vector<int> ways(n + 1);
    ways[0] = 1;
    for (int start = 0; start < n; start++) {
        int node = 0;
        for (int i = start; i < n; i++) {
            node = trie[node].child[s[i] - 'a'];
            if (node == 0) break;
            if (trie[node].isWord) ways[i + 1] = (ways[i + 1] + ways[start]) % MODULUS;
        }
    }
    cout << ways[n] << '\n';
}
