#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);

    string s;
    cin >> s;
    // With a # in every gap, each palindrome has a middle, and its radius is its length in s.
    string t = "#";
    for (char letter : s) t += {letter, '#'};
    int size = t.size();
    vector<int> radius(size);

    int centre = 0;  // Of the palindrome that reaches furthest right.
    int best = 0;
    for (int i = 0; i < size; i++) {
        int right = centre + radius[centre];
        int r = i < right ? min(radius[2 * centre - i], right - i) : 0;
        while (r < i && i + r + 1 < size && t[i - r - 1] == t[i + r + 1]) r++;
        radius[i] = r;
        if (i + r > right) centre = i;
        if (r > radius[best]) best = i;
    }
    cout << s.substr((best - radius[best]) / 2, radius[best]) << '\n';
}
