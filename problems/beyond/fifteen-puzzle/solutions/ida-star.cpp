constexpr pair<int, int> STEPS[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

class Solution {
public:
    int fifteenPuzzle(vector<vector<int>>& board) {
        int gap = 0;
        int estimate = 0;
        for (int place = 0; place < 16; place++) {
            tiles[place] = board[place / 4][place % 4];
            if (tiles[place] == 0) gap = place;
            else estimate += fromHome(tiles[place], place);
        }
        if (!isSolvable(gap)) return -1;

        // Each slide changes the estimate by one, so the answer exceeds it by an even number.
        int bound = estimate;
        while (!search(gap, -1, estimate, bound)) bound += 2;
        return bound;
    }

private:
    array<int, 16> tiles{};

    // The rows and columns between a tile at this place and its home.
    static int fromHome(int tile, int place) {
        int home = tile - 1;
        return abs(place / 4 - home / 4) + abs(place % 4 - home % 4);
    }

    // No slide changes whether this total is odd or even, and the solved board's is 0.
    bool isSolvable(int gap) const {
        int total = 3 - gap / 4;
        for (int i = 0; i < 16; i++) {
            for (int j = i + 1; j < 16; j++) {
                if (tiles[j] != 0 && tiles[j] < tiles[i]) total++;
            }
        }
        return total % 2 == 0;
    }

    // Can the board be solved in at most `spare` more slides?
    bool search(int gap, int lastGap, int estimate, int spare) {
        if (estimate > spare) return false;
        if (estimate == 0) return true;
        for (auto [dr, dc] : STEPS) {
            int r = gap / 4 + dr;
            int c = gap % 4 + dc;
            if (r < 0 || r > 3 || c < 0 || c > 3) continue;
            int place = r * 4 + c;
            if (place == lastGap) continue;

            int tile = tiles[place];
            int change = fromHome(tile, gap) - fromHome(tile, place);
            swap(tiles[gap], tiles[place]);
            if (search(place, gap, estimate + change, spare - 1)) return true;
            swap(tiles[gap], tiles[place]);
        }
        return false;
    }
};
