// Recursion with little work in each call.
#include <bits/stdc++.h>
using namespace std;

int place(int all, int columns, int left, int right) {
    if (columns == all) return 1;
    int ways = 0;
    for (int open = all & ~(columns | left | right); open; open &= open - 1) {
        int bit = open & -open;
        ways += place(all, columns | bit, (left | bit) << 1, (right | bit) >> 1);
    }
    return ways;
}

int main() { cout << place((1 << 14) - 1, 0, 0, 0); }
