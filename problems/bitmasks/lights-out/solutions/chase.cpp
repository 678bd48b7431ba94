class Solution {
public:
    int minFlips(vector<vector<int>>& mat) {
        int cols = mat[0].size();
        unsigned wholeRow = (1u << cols) - 1;
        vector<unsigned> rows;
        for (const auto& lamps : mat) {
            unsigned row = 0;
            for (int lamp : lamps) row = (row << 1) | lamp;
            rows.push_back(row);
        }

        int best = INT_MAX;
        for (unsigned first = 0; first <= wholeRow; first++) {
            // The lamps pressed in the row above, and in this one.
            unsigned above = 0;
            unsigned here = first;
            int presses = 0;
            for (unsigned row : rows) {
                presses += popcount(here);
                // Whatever is still lit in this row can only be put out from below.
                unsigned below = (row ^ above ^ here ^ (here << 1) ^ (here >> 1)) & wholeRow;
                above = here;
                here = below;
            }
            // Nothing lies below the last row, so it must have come out dark.
            if (here == 0) best = min(best, presses);
        }
        return best == INT_MAX ? -1 : best;
    }
};
