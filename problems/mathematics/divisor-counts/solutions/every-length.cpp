#include <bits/stdc++.h>
using namespace std;

int main() {
    int n;
    cin >> n;
    for (int i = 0; i < n; i++) {
        int size;
        cin >> size;
        int count = 0;
        for (int length = 1; length <= size; length++) count += size % length == 0;
        cout << count << '\n';
    }
}
