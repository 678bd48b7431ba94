// A queue, and a grid of strings.
#include <bits/stdc++.h>
using namespace std;

int main() {
    mt19937 random(1);
    int n = 3000, regions = 0;
    vector<string> grid(n, string(n, '.'));
    for (auto& row : grid)
        for (char& cell : row) cell = random() % 3 ? '.' : '#';
    queue<pair<int, int>> waiting;
    auto visit = [&](int r, int c) {
        if (min(r, c) >= 0 && max(r, c) < n && grid[r][c] == '.') grid[r][c] = 'o', waiting.emplace(r, c);
    };
    for (int cell = 0; cell < n * n; cell++) {
        visit(cell / n, cell % n);
        for (regions += waiting.size(); !waiting.empty(); waiting.pop()) {
            auto [r, c] = waiting.front();
            visit(r + 1, c), visit(r - 1, c), visit(r, c + 1), visit(r, c - 1);
        }
    }
    cout << regions;
}
