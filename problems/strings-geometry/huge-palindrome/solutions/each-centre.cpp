#include <bits/stdc++.h>
using namespace std;

int main() {
    string s;
    cin >> s;
    int n = s.size();

    int start = 0, length = 0;
    // A centre is on a letter if its number is even, and between two if it is odd.
    for (int centre = 0; centre < 2 * n - 1; centre++) {
        int left = centre / 2, right = centre - left;
        // Up to n / 2 steps, for every centre.
        while (left >= 0 && right < n && s[left] == s[right]) {
            left--;
            right++;
        }
        if (right - left - 1 > length) {
            start = left + 1;
            length = right - left - 1;
        }
    }
    cout << s.substr(start, length) << '\n';
}
