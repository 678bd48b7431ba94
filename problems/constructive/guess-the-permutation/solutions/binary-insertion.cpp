#include <bits/stdc++.h>
using namespace std;

bool isLess(int i, int j) {
    // endl flushes, so the judge sees the question.
    cout << "? " << i << ' ' << j << endl;
    string reply;
    cin >> reply;
    return reply == "YES";
}

int main() {
    int n;
    cin >> n;

    // The places so far, in the order of their values.
    vector<int> sorted;
    for (int place = 1; place <= n; place++)
        sorted.insert(lower_bound(sorted.begin(), sorted.end(), place, isLess), place);

    vector<int> values(n);
    for (int rank = 0; rank < n; rank++) values[sorted[rank] - 1] = rank + 1;
    cout << '!';
    for (int value : values) cout << ' ' << value;
    cout << endl;
}
