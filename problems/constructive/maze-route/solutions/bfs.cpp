#include <bits/stdc++.h>
using namespace std;

struct Way {
    char letter;
    int down, right;
};

const Way WAYS[] = {{'L', 0, -1}, {'R', 0, 1}, {'U', -1, 0}, {'D', 1, 0}};

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);

    int n, m;
    cin >> n >> m;
    // The cell in row r and column c is number r * m + c.
    string cells;
    for (string row; cin >> row;) cells += row;
    int start = cells.find('A'), goal = cells.find('B');

    // For each cell, the move that first entered it.
    vector<Way> entered(n * m);
    vector<bool> seen(n * m);
    seen[start] = true;
    queue<int> waiting;
    for (waiting.push(start); !waiting.empty(); waiting.pop()) {
        int cell = waiting.front();
        for (Way way : WAYS) {
            int r = cell / m + way.down, c = cell % m + way.right;
            if (r < 0 || r >= n || c < 0 || c >= m) continue;
            int next = r * m + c;
            if (cells[next] == '#' || seen[next]) continue;
            seen[next] = true;
            entered[next] = way;
            waiting.push(next);
        }
    }

    if (!entered[goal].letter) {
        cout << "NO\n";
        return 0;
    }
    string moves;
    for (int cell = goal; cell != start;) {
        Way way = entered[cell];
        moves += way.letter;
        cell -= way.down * m + way.right;
    }
    reverse(moves.begin(), moves.end());
    cout << "YES\n" << moves.size() << '\n' << moves << '\n';
}
