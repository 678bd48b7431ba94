#include <bits/stdc++.h>
using namespace std;

struct Way {
    char letter;
    int down, right;
};

const Way WAYS[] = {{'L', 0, -1}, {'R', 0, 1}, {'U', -1, 0}, {'D', 1, 0}};

int main() {
    int n, m;
    cin >> n >> m;
    string cells;
    for (string row; cin >> row;) cells += row;
    int start = cells.find('A'), goal = cells.find('B');

    vector<int> distance(n * m, -1);
    vector<Way> entered(n * m);
    distance[start] = 0;
    for (int d = 0, furthest = 0; d <= furthest; d++) {
        // The whole grid, for every distance.
        for (int cell = 0; cell < n * m; cell++) {
            if (distance[cell] != d) continue;
            for (Way way : WAYS) {
                int r = cell / m + way.down, c = cell % m + way.right;
                if (r < 0 || r >= n || c < 0 || c >= m) continue;
                int next = r * m + c;
                if (cells[next] == '#' || distance[next] >= 0) continue;
                distance[next] = furthest = d + 1;
                entered[next] = way;
            }
        }
    }

    if (distance[goal] < 0) {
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
