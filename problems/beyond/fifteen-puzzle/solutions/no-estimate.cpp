class Solution {
public:
    int fifteenPuzzle(vector<vector<int>>& board) {
        for (auto& row : board) tiles.insert(tiles.end(), row.begin(), row.end());
        int gap = ranges::find(tiles, 0) - tiles.begin(), inversions = 0;
        for (int a = 0; a < 16; a++)
            for (int b = a + 1; b < 16; b++) inversions += 0 < tiles[b] && tiles[b] < tiles[a];
        if ((inversions + 3 - gap / 4) % 2) return -1;

        int slides = 0;
        while (!search(gap, -1, slides)) slides++;
        return slides;
    }

private:
    vector<int> tiles;

    // Nothing cuts a hopeless route short, so each slide about doubles the work.
    bool search(int gap, int lastGap, int spare) {
        if (spare == 0) return gap == 15 && is_sorted(tiles.begin(), tiles.end() - 1);
        for (int place : {gap - 4, gap + 4, gap % 4 ? gap - 1 : -1, gap % 4 < 3 ? gap + 1 : -1}) {
            if (place < 0 || place > 15 || place == lastGap) continue;
            swap(tiles[gap], tiles[place]);
            if (search(place, gap, spare - 1)) return true;
            swap(tiles[gap], tiles[place]);
        }
        return false;
    }
};
