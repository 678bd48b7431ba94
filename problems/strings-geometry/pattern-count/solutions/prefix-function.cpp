#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);

    string text, pattern;
    cin >> text >> pattern;
    // No border can hold the #, so none is longer than the pattern.
    string s = pattern + '#' + text;

    // border[i] is the length of the longest border of the first i + 1 letters.
    vector<int> border(s.size());
    for (size_t i = 1; i < s.size(); i++) {
        int k = border[i - 1];
        while (k > 0 && s[i] != s[k]) k = border[k - 1];
        if (s[i] == s[k]) k++;
        border[i] = k;
    }
    cout << count(border.begin(), border.end(), (int)pattern.size()) << '\n';
}
