class Solution {
public:
    int fifteenPuzzle(vector<vector<int>>& board) {
        // With each tile's number in one char, a board is a string, which can be hashed.
        string start;
        for (const auto& row : board) {
            for (int tile : row) start += char(tile);
        }
        if (!isSolvable(start)) return -1;

        // Each entry is the slides made plus those left, those left, and the board.
        using Entry = tuple<int, int, string>;
        priority_queue<Entry, vector<Entry>, greater<>> heap;
        unordered_map<string, int> fewest;
        auto offer = [&](const string& tiles, int slides) {
            // A board may be found again by a shorter route, and must then be queued again.
            if (fewest.contains(tiles) && fewest[tiles] <= slides) return;
            fewest[tiles] = slides;
            int left = estimate(tiles);
            heap.emplace(slides + left, left, tiles);
        };

        offer(start, 0);
        while (true) {
            auto [total, left, tiles] = heap.top();
            heap.pop();
            int slides = total - left;
            if (left == 0) return slides;
            int gap = tiles.find(GAP);
            for (int place : {gap - 4, gap + 4, gap - 1, gap + 1}) {
                if (place < 0 || place > 15 || apart(place, gap) != 1) continue;
                string next = tiles;
                swap(next[gap], next[place]);
                offer(next, slides + 1);
            }
        }
    }

private:
    static constexpr char GAP = 0;

    static int apart(int a, int b) {
        return abs(a / 4 - b / 4) + abs(a % 4 - b % 4);
    }

    // The rows and columns between each tile and its home. The gap is not a tile.
    static int estimate(const string& tiles) {
        int sum = 0;
        for (int place = 0; place < 16; place++) {
            if (tiles[place] != GAP) sum += apart(place, tiles[place] - 1);
        }
        return sum;
    }

    static bool isSolvable(const string& tiles) {
        int inversions = 0;
        for (int i = 0; i < 16; i++) {
            for (int j = i + 1; j < 16; j++) {
                if (tiles[j] != GAP && tiles[j] < tiles[i]) inversions++;
            }
        }
        int rowsBelowGap = 3 - tiles.find(GAP) / 4;
        return (inversions + rowsBelowGap) % 2 == 0;
    }
};
