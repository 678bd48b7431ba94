// For each place on the flattened board, the places next to it.
const vector<vector<int>> NEIGHBOURS = {{1, 3}, {0, 2, 4}, {1, 5}, {0, 4}, {1, 3, 5}, {2, 4}};

class Solution {
public:
    int slidingPuzzle(vector<vector<int>>& board) {
        string start;
        int estimate = 0;
        for (int place = 0; place < 6; place++) {
            int tile = board[place / 3][place % 3];
            start += char('0' + tile);
            if (tile != 0) estimate += away(tile, place);
        }

        // The board that promises the shortest whole route comes out first.
        using Entry = tuple<int, int, string>;
        priority_queue<Entry, vector<Entry>, greater<>> heap;
        heap.emplace(estimate, 0, start);
        unordered_set<string> done;

        while (!heap.empty()) {
            auto [total, slides, state] = heap.top();
            heap.pop();
            if (state == "123450") return slides;
            if (done.contains(state)) continue;
            done.insert(state);

            int gap = state.find('0');
            for (int place : NEIGHBOURS[gap]) {
                int tile = state[place] - '0';
                string next = state;
                swap(next[gap], next[place]);
                if (done.contains(next)) continue;
                // Only one tile moved, so only its share of the estimate changes.
                int priority = total + 1 + away(tile, gap) - away(tile, place);
                heap.emplace(priority, slides + 1, next);
            }
        }
        return -1;
    }

private:
    // How many rows and columns a tile at this place is from its home.
    static int away(int tile, int place) {
        int home = tile - 1;
        return abs(place / 3 - home / 3) + abs(place % 3 - home % 3);
    }
};
