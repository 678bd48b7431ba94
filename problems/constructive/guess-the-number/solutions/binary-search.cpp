#include <bits/stdc++.h>
using namespace std;

bool isGreaterThan(int y) {
    // endl flushes, so the judge sees the question.
    cout << "? " << y << endl;
    string reply;
    cin >> reply;
    return reply == "YES";
}

int main() {
    // The number is always from low to high.
    int low = 1, high = 1'000'000'000;
    while (low < high) {
        int middle = midpoint(low, high);
        if (isGreaterThan(middle)) low = middle + 1;
        else high = middle;
    }
    cout << "! " << low << endl;
}
