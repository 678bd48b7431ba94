constexpr pair<char, int> STEPS[] = {{'U', -3}, {'D', 3}, {'L', -1}, {'R', 1}};

class Solution {
public:
    optional<string> solveEightPuzzle(vector<vector<int>>& board) {
        string start;
        for (const auto& row : board) {
            for (int tile : row) start += char('0' + tile);
        }
        if (!isSolvable(start)) return nullopt;

        // Each entry is the moves made plus those left, those left, the board and its route.
        using Entry = tuple<int, int, string, string>;
        priority_queue<Entry, vector<Entry>, greater<>> heap;
        unordered_map<string, int> fewest;
        auto offer = [&](const string& tiles, const string& route) {
            int moves = route.size();
            // A board may be found again by a shorter route, and must then be queued again.
            if (fewest.contains(tiles) && fewest[tiles] <= moves) return;
            fewest[tiles] = moves;
            int left = estimate(tiles);
            heap.emplace(moves + left, left, tiles, route);
        };

        offer(start, "");
        while (true) {
            auto [total, left, tiles, route] = heap.top();
            heap.pop();
            if (left == 0) return route;
            int gap = tiles.find('0');
            for (auto [letter, step] : STEPS) {
                int place = gap + step;
                if (place < 0 || place > 8 || apart(place, gap) != 1) continue;
                string next = tiles;
                swap(next[gap], next[place]);
                offer(next, route + letter);
            }
        }
    }

private:
    static int apart(int a, int b) {
        return abs(a / 3 - b / 3) + abs(a % 3 - b % 3);
    }

    // The rows and columns between each tile and its home. The gap is not a tile.
    static int estimate(const string& tiles) {
        int sum = 0;
        for (int place = 0; place < 9; place++) {
            if (tiles[place] != '0') sum += apart(place, tiles[place] - '1');
        }
        return sum;
    }

    static bool isSolvable(const string& tiles) {
        int inversions = 0;
        for (int i = 0; i < 9; i++) {
            for (int j = i + 1; j < 9; j++) {
                if (tiles[j] != '0' && tiles[j] < tiles[i]) inversions++;
            }
        }
        return inversions % 2 == 0;
    }
};
